#include "page.h"

#include "config.h"
#include "escape.h"
#include "flight-player.h"
#include "publish-resources.h"

#include <glib/gi18n.h>

void lw_page_begin(GString *out, const char *title)
{
    g_string_append(out, "<!DOCTYPE html>\n<html");
    /* Translators: the code of your language, such as "ja". */
    lw_append_attribute(out, "lang", C_("language code", "en"));
    g_autofree char *script = lw_flight_player_dup_script_hash();
    g_string_append_printf(
        out,
        ">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src "
        "data:; style-src 'unsafe-inline'; script-src '%s'\">\n",
        script);
    lw_append_element(out, "title", title);
    g_autoptr(GBytes) style = g_resource_lookup_data(lw_publish_get_resource(), "/app/leeward/page.css",
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_string_append_printf(out, "\n<style>\n%s</style>\n</head>\n<body>\n<main>\n",
                           (const char *)g_bytes_get_data(style, NULL));
    lw_append_element(out, "p class=\"brand\"", _("Leeward mission report"));
}

void lw_page_end(GString *out)
{
    g_autofree char *credit = g_strdup_printf(
        _("Made by Leeward %s. Some of the game's rules are assumed, and every verdict rests on them."),
        LW_VERSION);
    lw_append_element(out, "footer", credit);
    g_string_append(out, "\n</main>\n</body>\n</html>\n");
}

void lw_page_add_table(GString *out, LwTable *table)
{
    lw_table_write_html(table, out);
    lw_table_free(table);
}

void lw_page_add_picture(GString *out, GBytes *picture, LwPictureFormat format, const char *description)
{
    g_string_append(out, "<img");
    lw_append_attribute(out, "alt", description);
    if (picture) {
        g_autofree char *data = g_base64_encode(g_bytes_get_data(picture, NULL), g_bytes_get_size(picture));
        g_string_append_printf(out, " src=\"data:image/%s;base64,%s\"",
                               format == LW_PICTURE_SVG ? "svg+xml" : "png", data);
    }
    g_string_append(out, ">\n");
}

void lw_page_add_drawing(GString *out, int width, int height, LwPictureFunc draw, const void *data,
                         const char *description)
{
    g_autoptr(GBytes) picture = lw_picture_encode(LW_PICTURE_SVG, width, height, draw, data, NULL);
    lw_page_add_picture(out, picture, LW_PICTURE_SVG, description);
}
