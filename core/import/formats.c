#include "formats.h"

#include "base/file.h"

#include <glib/gi18n.h>

/* Files that are known, and are not imported. */
typedef struct {
    const char *sign;
    const char *label;
} Foreign;

#define TILESET N_("Tiled tileset; import a map that uses it")
#define TEMPLATE N_("Tiled template; import a map that uses it")

static bool refuse(const char *name, const char *what, GError **error)
{
    /* Translators: %s is a kind of file, such as "Godot scene". */
    g_autofree char *cause = g_strdup_printf(_("Leeward does not import this kind of file (%s)"), what);
    g_set_error(error, LW_ERROR, LW_ERROR_OTHER_FORMAT, "%s: %s", name, cause);
    return false;
}

/* `format` takes the word that the file gives for itself. */
static bool refuse_as_stated(const char *name, const char *format, const char *word, GError **error)
{
    g_autofree char *shown = lw_name_dup(word), *what = g_strdup_printf(format, shown);
    return refuse(name, what, error);
}

static bool identify_xml(const LwTree *tree, LwImportFormat *format, GError **error)
{
    static const Foreign roots[] = {
        {"tileset", TILESET}, {"template", TEMPLATE}, {"svg", N_("SVG image")}, {"html", N_("web page")}};
    const LwXmlElement *root = tree->xml->root;
    bool is_map =
        g_str_equal(root->name, "map") && (lw_xml_get(root, "tilewidth") || lw_xml_get(root, "orientation"));
    *format = is_map ? LW_IMPORT_TILED : LW_IMPORT_SOKOBAN_XML;
    if (is_map || g_str_equal(root->name, "SokobanLevels"))
        return true;
    for (gsize i = 0; i < G_N_ELEMENTS(roots); i++)
        if (g_str_equal(root->name, roots[i].sign))
            return refuse(tree->name, _(roots[i].label), error);
    return refuse_as_stated(tree->name, _("XML that starts with <%s>"), root->name, error);
}

static const char *text_of(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(lw_json_get(object, key));
    return text ? text : "";
}

/* What a JSON file says that it is, or was written by; empty if it says nothing, or that it is a stage. */
static const char *find_statement(const cJSON *root)
{
    static const char *const keys[] = {"format", "file_type", "$schema", "app", "generator", "editor"};
    const cJSON *holders[] = {root, lw_json_get(root, "__header__"), lw_json_get(root, "header"),
                              lw_json_get(root, "meta"), lw_json_get(root, "asset")};
    for (gsize i = 0; i < G_N_ELEMENTS(holders); i++) {
        for (gsize k = 0; k < G_N_ELEMENTS(keys); k++) {
            const char *stated = text_of(holders[i], keys[k]);
            if (*stated)
                return g_regex_match_simple("sokoban|(\\b|_)(grid|stage|puzzle)s?(\\b|_)", stated,
                                            G_REGEX_CASELESS, 0)
                           ? ""
                           : stated;
        }
    }
    return "";
}

static bool identify_json(const LwTree *tree, LwImportFormat *format, GError **error)
{
    static const Foreign types[] = {{"tileset", TILESET},
                                    {"template", TEMPLATE},
                                    {"world", N_("Tiled world; import one of its maps")},
                                    {"FeatureCollection", "GeoJSON"},
                                    {"Feature", "GeoJSON"},
                                    {"Topology", "TopoJSON"}};
    static const Foreign keys[] = {{"ogmoVersion", "Ogmo Editor"},
                                   {"tilesetId", N_("RPG Maker map")},
                                   {"coordinates", "GeoJSON"},
                                   {"tilecount", TILESET},
                                   {"automappingRulesFile", N_("Tiled project; import one of its maps")},
                                   {"uniqueIdentifer", N_("LDtk's simplified export; import its project")}};
    const cJSON *root = tree->json->root;
    if (g_str_has_prefix(text_of(root, "format"), "leeward-") ||
        (lw_json_get(root, "arena") && lw_json_get(root, "port"))) {
        g_set_error(error, LW_ERROR, LW_ERROR_OTHER_FORMAT, "%s: %s", tree->name,
                    _("this is one of Leeward's own files, which needs no import"));
        return false;
    }
    *format = LW_IMPORT_LDTK;
    if (g_str_equal(text_of(lw_json_get(root, "__header__"), "app"), "LDtk") ||
        lw_json_get(root, "layerInstances") ||
        (lw_json_get(root, "jsonVersion") && lw_json_get(root, "defs")))
        return true;
    *format = LW_IMPORT_TILED;
    if (lw_json_get(root, "layers") &&
        (lw_json_get(root, "orientation") || cJSON_GetObjectItemCaseSensitive(root, "tilewidth") ||
         (lw_json_get(root, "tilewidth") && lw_json_get(root, "tilesets"))))
        return true;
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
        if (g_str_equal(text_of(root, "type"), types[i].sign))
            return refuse(tree->name, _(types[i].label), error);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        if (lw_json_get(root, keys[i].sign))
            return refuse(tree->name, _(keys[i].label), error);
    *format = LW_IMPORT_NUMBER_GRID;
    const char *stated = find_statement(root);
    return !*stated || refuse_as_stated(tree->name, _("it calls itself \"%s\""), stated, error);
}

static bool opens_with(const char *text, const char *pattern)
{
    enum { OPENING = 200 };
    g_autofree char *opening = g_strndup(text, OPENING);
    return g_regex_match_simple(pattern, opening, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_ANCHORED, 0);
}

/* Text in another encoding is to be saved again, as `cause` says. That is no advice for a picture.
 * g_content_type_guess() would need a database that a build machine may not have. */
static bool refuse_bytes(GBytes *bytes, const char *name, const GError *cause, GError **error)
{
    static const struct {
        gsize offset;
        const char *sign, *label;
    } signs[] = {{0, "\x89PNG", "PNG"},   {0, "\xFF\xD8\xFF", "JPEG"}, {0, "GIF8", "GIF"},
                 {8, "WEBP", "WebP"},     {0, "8BPS", "Photoshop"},    {4, "\xE0\xA5", "Aseprite"},
                 {0, "%PDF-", "PDF"},     {0, "PK\x03\x04", "ZIP"},    {0, "\x1F\x8B", "gzip"},
                 {0, "7z\xBC\xAF", "7z"}, {0, "Rar!", "RAR"}};
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
        if (size > signs[i].offset && g_str_has_prefix(data + signs[i].offset, signs[i].sign))
            return refuse(name, signs[i].label, error);
    bool is_wide_text = g_str_has_prefix(data, "\xFF\xFE") || g_str_has_prefix(data, "\xFE\xFF");
    gsize past_nul = strlen(data) + 1;
    if (!is_wide_text && past_nul < size && memchr(data + past_nul, 0, size - past_nul))
        return refuse(name, _("binary data, or text that is not UTF-8"), error);
    g_propagate_error(error, g_error_copy(cause));
    return false;
}

static bool identify_text(const char *first, const char *name, LwImportFormat *format, GError **error)
{
    static const Foreign openings[] = {
        {"\\[gd_(scene|resource)", N_("Godot scene or resource")},
        {"%YAML", N_("YAML, such as a Unity scene")},
        {"return\\s*\\{|\\(function\\s*\\(name", N_("map exported as a script")},
        {"(-?\\d+\\s*[,;]\\s*){2}-?\\d", "CSV"},
        {"#!\\s*/", N_("script")},
        {"%PDF-", "PDF"},
        {"\\{\\\\rtf", "RTF"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(openings); i++)
        if (opens_with(first, openings[i].sign))
            return refuse(name, _(openings[i].label), error);
    bool is_streets = opens_with(first, "type\\s+octile|(type\\s+\\S+\\s+)?(height|width)\\s+\\d");
    *format = is_streets ? LW_IMPORT_STREET_MAP : LW_IMPORT_SOKOBAN_TEXT;
    return true;
}

bool lw_import_identify(GBytes *bytes, const char *path, LwImportFormat *format, LwTree **tree,
                        GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    gsize length;
    const char *text = g_bytes_get_data(bytes, &length);
    if (length > 0 && lw_text_is_xml(text)) {
        if (opens_with(text, "[^<]*<(!doctype\\s+)?html"))
            return refuse(name, _("web page"), error);
        *tree = lw_tree_parse(bytes, path, error);
        return *tree && identify_xml(*tree, format, error);
    }
    g_autoptr(GError) cause = NULL;
    if (!lw_text_check(&text, &length, name, &cause))
        return refuse_bytes(bytes, name, cause, error);
    const char *first = text, *end = text + length;
    while (first < end && g_ascii_isspace(*first))
        first++;
    while (end > first && g_ascii_isspace(end[-1]))
        end--;
    if (first == end) {
        g_set_error(error, LW_ERROR, LW_ERROR_SYNTAX, "%s: %s", name, _("the file is empty"));
        return false;
    }
    /* Sokoban collections may open with a title in brackets, or with a comment. */
    if (!opens_with(first, "\\{(?!\\\\rtf)|\\[\\s*([][{/\"]|$)|```\\w*\\s*[[{]") &&
        !(*first == '/' && strchr("}]", end[-1])))
        return identify_text(first, name, format, error);
    *tree = lw_tree_parse(bytes, path, error);
    return *tree && identify_json(*tree, format, error);
}
