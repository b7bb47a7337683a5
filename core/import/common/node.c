#include "node.h"

#include "base/input-limits.h"
#include "base/number.h"
#include "base/path.h"

#include <glib/gi18n.h>

bool lw_text_is_xml(const char *text)
{
    if (g_str_has_prefix(text, "\xEF\xBB\xBF"))
        text += 3;
    text += strspn(text, " \t\r\n");
    return text[0] == '<' && (text[1] == '?' || text[1] == '!' || g_ascii_isalpha(text[1]));
}

LwTree *lw_tree_parse(GBytes *bytes, const char *path, GError **error)
{
    gsize length;
    const char *text = g_bytes_get_data(bytes, &length);
    g_autoptr(LwTree) tree = g_new0(LwTree, 1);
    tree->name = g_filename_display_name(path);
    tree->folder = lw_path_dup_folder(path);
    if (length > 0 && lw_text_is_xml(text))
        tree->xml = lw_xml_parse(text, length, tree->name, error);
    else
        tree->json = lw_json_parse(text, length, tree->name, error);
    return tree->xml || tree->json ? g_steal_pointer(&tree) : NULL;
}

void lw_tree_free(LwTree *tree)
{
    if (!tree)
        return;
    g_free(tree->name);
    g_free(tree->folder);
    lw_json_free(tree->json);
    lw_xml_free(tree->xml);
    g_free(tree);
}

bool lw_reading_finish(LwReading *reading, GError **error)
{
    if (!reading->error)
        return true;
    g_propagate_error(error, g_steal_pointer(&reading->error));
    return false;
}

bool lw_node_exists(LwNode node)
{
    return (node.json || node.xml) && !node.reading->error;
}

static LwNode move_to(LwNode node, const cJSON *json, const LwXmlElement *xml)
{
    LwReading *reading = node.reading;
    bool good = !reading->error &&
                !g_cancellable_set_error_if_cancelled(reading->cancellable, &reading->error) &&
                lw_json_expect_object(node.tree->json, json, &reading->error);
    return (LwNode){node.tree, reading, good ? json : NULL, good ? xml : NULL};
}

LwNode lw_tree_get_root(const LwTree *tree, LwReading *reading)
{
    return move_to((LwNode){.tree = tree, .reading = reading}, tree->json ? tree->json->root : NULL,
                   tree->xml ? tree->xml->root : NULL);
}

LwNode lw_node_child(LwNode node, const char *key)
{
    return move_to(node, lw_json_get(node.json, key), node.xml ? lw_xml_find(node.xml->child, key) : NULL);
}

LwNode lw_node_first(LwNode node, const char *key, const char *element)
{
    if (node.xml)
        return move_to(node, NULL, element ? lw_xml_find(node.xml->child, element) : node.xml->child);
    const cJSON *list = lw_node_exists(node) ? lw_json_get(node.json, key) : NULL;
    bool listed = list && lw_json_expect_list(node.tree->json, list, &node.reading->error);
    return move_to(node, listed ? list->child : NULL, NULL);
}

LwNode lw_node_first_member(LwNode node)
{
    return move_to(node, node.json ? node.json->child : NULL, NULL);
}

LwNode lw_node_next(LwNode node, const char *element)
{
    if (node.xml)
        return move_to(node, NULL, element ? lw_xml_find(node.xml->next, element) : node.xml->next);
    return move_to(node, node.json ? node.json->next : NULL, NULL);
}

void lw_node_fail(LwNode node, const char *key, LwError code, const char *format, ...)
{
    GError **error = &node.reading->error;
    if (*error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (node.xml) {
        g_set_error(error, LW_ERROR, (int)code, "%s:%d: <%s%s%s>: %s", node.tree->name, node.xml->line,
                    node.xml->name, key ? " " : "", key ? key : "", cause);
    } else if (node.json) {
        const cJSON *member = key ? lw_json_get(node.json, key) : NULL;
        lw_json_fail(node.tree->json, member ? member : node.json, error, "%s", cause);
        (*error)->code = (int)code;
    } else {
        g_set_error(error, LW_ERROR, (int)code, "%s: %s", node.tree->name, cause);
    }
}

static const char *attribute_of(LwNode node, const char *key)
{
    return node.xml && !node.reading->error ? lw_xml_get(node.xml, key) : NULL;
}

static const cJSON *member_of(LwNode node, const char *key)
{
    return node.reading->error ? NULL : lw_json_get(node.json, key);
}

bool lw_node_has(LwNode node, const char *key)
{
    return attribute_of(node, key) || member_of(node, key);
}

LwNode lw_node_require(LwNode node, const char *key)
{
    if (lw_node_exists(node) && !lw_node_has(node, key))
        lw_node_fail(node, NULL, LW_ERROR_INVALID, _("expected a value for the key \"%s\""), key);
    return node;
}

static void fail_mismatch(LwNode node, const char *key, const char *expected)
{
    enum { MOST_QUOTED = 40 };
    const char *text = attribute_of(node, key);
    g_autofree char *shown = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MOST_QUOTED));
    g_autofree char *found = g_strdup_printf(_("the text \"%s\""), shown);
    lw_node_fail(node, key, LW_ERROR_INVALID, _("expected %s, but found %s"), expected, found);
}

static double read_attribute(LwNode node, const char *key, double min, double max, bool whole, double usual)
{
    const char *text = attribute_of(node, key);
    if (!text)
        return usual;
    char *end;
    double value = g_ascii_strtod(text, &end);
    if (end > text && !end[strspn(end, " ")] && value >= min && value <= max &&
        (!whole || value == floor(value)))
        return value;
    g_autofree char *expected =
        g_strdup_printf(whole ? _("a whole number from %s to %s") : _("a number from %s to %s"),
                        lw_double_digits(min).text, lw_double_digits(max).text);
    fail_mismatch(node, key, expected);
    return usual;
}

double lw_node_number(LwNode node, const char *key, double min, double max, double usual)
{
    lw_json_read_number(node.tree->json, member_of(node, key), min, max, &usual, &node.reading->error);
    return read_attribute(node, key, min, max, false, usual);
}

int lw_node_int(LwNode node, const char *key, int min, int max, int usual)
{
    lw_json_read_int(node.tree->json, member_of(node, key), min, max, &usual, &node.reading->error);
    return (int)read_attribute(node, key, min, max, true, usual);
}

bool lw_node_flag(LwNode node, const char *key)
{
    bool value = false;
    lw_json_read_bool(node.tree->json, member_of(node, key), &value, &node.reading->error);
    return read_attribute(node, key, 0, 1, true, value) == 1;
}

const char *lw_node_text(LwNode node, const char *key)
{
    const char *text = attribute_of(node, key);
    if (text && strlen(text) <= LW_MAX_NAME_BYTES)
        return text;
    if (text)
        lw_node_fail(node, key, LW_ERROR_LIMIT, _("the text is past the limit of %d bytes"),
                     LW_MAX_NAME_BYTES);
    text = "";
    lw_json_read_string(node.tree->json, member_of(node, key), &text, &node.reading->error);
    return text;
}

int lw_node_word(LwNode node, const char *key, const char *const *words)
{
    int count = (int)g_strv_length((char **)words), index = 0;
    lw_json_read_word(node.tree->json, member_of(node, key), words, count, &index, &node.reading->error);
    const char *text = attribute_of(node, key);
    if (!text)
        return index;
    for (int i = 0; i < count; i++)
        if (lw_json_key_matches(text, words[i]))
            return i;
    g_autofree char *choices = g_strjoinv("\", \"", (char **)words);
    g_autofree char *quoted = g_strconcat("\"", choices, "\"", NULL);
    g_autofree char *expected = g_strdup_printf(_("one of %s"), quoted);
    fail_mismatch(node, key, expected);
    return 0;
}
