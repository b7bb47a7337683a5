#include "keyboard.h"

#include "base/key-places.h"

guint lw_latin_key(guint key, guint code)
{
    gunichar typed = gdk_keyval_to_unicode(key);
    char on_us = lw_key_place_on_us_layout(code);
    bool is_foreign = typed >= 0x80 || (g_ascii_isdigit(on_us) && g_ascii_ispunct((char)typed));
    return on_us && is_foreign ? gdk_unicode_to_keyval((guint32)on_us) : gdk_keyval_to_lower(key);
}

gunichar lw_key_cap(GdkDisplay *display, guint code)
{
    g_autofree guint *keys = NULL;
    int count = 0;
    gdk_display_map_keycode(display, code, NULL, &keys, &count);
    gunichar cap = count > 0 ? gdk_keyval_to_unicode(keys[0]) : 0;
    return g_unichar_toupper(cap ? cap : (gunichar)lw_key_place_on_us_layout(code));
}
