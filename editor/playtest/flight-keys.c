#include "flight-keys.h"

/* Named for the US layout. X11 and Wayland both give Linux's own code plus 8. */
enum {
    PLACE_W = 25,
    PLACE_E = 26,
    PLACE_R = 27,
    PLACE_P = 33,
    PLACE_A = 38,
    PLACE_S = 39,
    PLACE_D = 40,
    PLACE_M = 58
};

LwControl lw_control_of_key(guint key, guint code)
{
    static const struct {
        guint key, other_key, place;
    } keys[LW_CONTROL_COUNT] = {
        [LW_CONTROL_LEFT] = {GDK_KEY_Left, GDK_KEY_KP_Left, PLACE_A},
        [LW_CONTROL_RIGHT] = {GDK_KEY_Right, GDK_KEY_KP_Right, PLACE_D},
        [LW_CONTROL_UP] = {GDK_KEY_Up, GDK_KEY_KP_Up, PLACE_W},
        [LW_CONTROL_DOWN] = {GDK_KEY_Down, GDK_KEY_KP_Down, PLACE_S},
        [LW_CONTROL_BOOST] = {GDK_KEY_Shift_L, GDK_KEY_Shift_R, G_MAXUINT},
        [LW_CONTROL_HOOK] = {GDK_KEY_space, GDK_KEY_KP_Space, PLACE_E},
    };
    LwControl control = 0;
    while (control < LW_CONTROL_COUNT && key != keys[control].key && key != keys[control].other_key &&
           code != keys[control].place)
        control++;
    return control;
}

guint lw_latin_key(guint key, guint code)
{
    if (gdk_keyval_to_unicode(key) < 0x80)
        return gdk_keyval_to_lower(key);
    return code == PLACE_R ? GDK_KEY_r : code == PLACE_P ? GDK_KEY_p : code == PLACE_M ? GDK_KEY_m : key;
}
