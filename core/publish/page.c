#include "page.h"

#include "config.h"
#include "escape.h"
#include "flight-player.h"

#include <glib/gi18n.h>

static const char style[] =
    "*{box-sizing:border-box}\n"
    "body{margin:0;background:#eceef1;color:#23272e;font:15px/1.55 Cantarell,system-ui,'Noto Sans CJK "
    "JP',sans-serif}\n"
    "main{max-width:1060px;margin:0 auto;padding:32px 20px}\n"
    "section{background:#fafafa;border:1px solid #d5d8dd;border-radius:12px;padding:28px 32px;margin:0 0 "
    "24px}\n"
    "h2,h3,p,li,td{overflow-wrap:anywhere}\n"
    "h2{font-size:24px;line-height:1.2;margin:0}\n"
    "h3{font-size:17px;margin:30px 0 10px;padding-top:18px;border-top:1px solid #e1e3e7}\n"
    "p{margin:8px 0}\n"
    "header{display:flex;flex-wrap:wrap;gap:8px 12px;align-items:center}\n"
    "header h2{flex:1 1 240px}\n"
    ".brand{font-size:13px;font-weight:700;letter-spacing:.08em;text-transform:uppercase;color:#5a616c;"
    "margin:0 0 10px}\n"
    ".faint,footer{color:#5a616c;font-size:13px}\n"
    ".headline{font-size:19px;margin:14px 0}\n"
    ".badge{border-radius:99px;padding:3px 14px;font-weight:700;color:#fff;background:#5a616c}\n"
    ".proved,.winnable{background:#1f8449}.likely{background:#a86400}.shortcut{background:#c2257f}\n"
    ".unwinnable,.unusable{background:#d0222e}\n"
    ".passed{color:#1a7340;font-weight:700}.failed{color:#c01c28;font-weight:700}\n"
    ".passed::before{content:'\\2713\\a0'}.failed::before{content:'\\2715\\a0'}\n"
    "dl{display:flex;flex-wrap:wrap;gap:12px;margin:18px 0}\n"
    "dl div{flex:1 1 150px;background:#f0f1f3;border-radius:8px;padding:10px 14px}\n"
    "dt{font-size:13px;color:#5a616c}dd{margin:0;font-size:23px;font-weight:700}\n"
    "img{display:block;max-width:100%;height:auto}\n"
    ".map img{margin:0 auto;max-height:860px;object-fit:contain}\n"
    ".pair{display:flex;gap:12px}figure{flex:1;margin:0}figure img{margin:0 "
    "auto}figcaption{text-align:center}\n"
    "ul{list-style:none;padding:0;margin:12px 0}\n"
    "li{margin:6px 0;padding:6px 12px;border-left:4px solid "
    "#b9bec6;background:#f3f4f6;white-space:pre-line}\n"
    "li b{margin-right:10px}\n"
    "li.warning{border-color:#d98a12;background:#fcf3e1}li.failure{border-color:#d0222e;background:#fbeaea}\n"
    ".scroll{overflow-x:auto;margin:10px 0 16px}\n"
    "table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:6px 10px;text-align:left;border-bottom:1px solid #e1e3e7;overflow-wrap:normal}\n"
    "td:not(:last-child){white-space:nowrap}\n"
    "th{font-size:13px;color:#5a616c;border-bottom-color:#b9bec6}.number{text-align:right;white-space:nowrap}"
    "\n"
    ".strip{display:grid;grid-template-columns:2fr 7fr auto;gap:6px 12px;align-items:center}\n"
    "nav a{color:#1663c7;margin-right:16px;display:inline-block}\n"
    ".controls{display:flex;flex-wrap:wrap;gap:8px;margin:0 0 10px}.controls input{flex:1 1 160px}\n"
    ".controls select,.controls button{font:inherit;padding:4px 10px;max-width:100%}\n"
    ".controls button{min-width:6em}.status{font-variant-numeric:tabular-nums}\n"
    "canvas{display:block;margin:0 auto;max-width:100%;max-height:80vh;border:1px solid #b9bec6}\n"
    "summary{cursor:pointer;color:#1663c7}\n"
    "@media(max-width:600px){main{padding:16px 8px}section{padding:18px 14px}}\n"
    "@media "
    "print{.player{display:none}body{background:none}section{border:0;padding:0;background:none}section+"
    "section{break-before:page}"
    "h3{break-after:avoid}*{print-color-adjust:exact}}\n";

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
    g_string_append_printf(out, "\n<style>\n%s</style>\n</head>\n<body>\n<main>\n", style);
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
