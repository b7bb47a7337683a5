#include "json-reader.h"

#include "file.h"
#include "input-limits.h"
#include "json-syntax.h"
#include "number.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>
#include <math.h>

enum { FEW_KEYS = 12, MAX_QUOTED = 40, FORMAT_VERSION = 1 };

/* ---- Where a value is. Worked out only for an error, so that reading pays nothing for it. ---- */

static void append_shortened(GString *out, const char *text)
{
    int count = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (count++ == MAX_QUOTED) {
            g_string_append(out, "…");
            break;
        }
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(out, g_unichar_iscntrl(c) ? 0xFFFD : c);
    }
}

/* Counts the values before `wanted` into `ordinal`, and builds its path. */
static bool locate(const cJSON *node, const cJSON *wanted, int *ordinal, GString *path)
{
    if (node == wanted)
        return true;
    ++*ordinal;
    int index = 0;
    for (const cJSON *child = node->child; child; child = child->next, index++) {
        if (!locate(child, wanted, ordinal, path))
            continue;
        g_autoptr(GString) step = g_string_new(child->string ? "." : NULL);
        if (child->string)
            append_shortened(step, child->string);
        else
            g_string_printf(step, "[%d]", index);
        g_string_prepend(path, step->str);
        return true;
    }
    return false;
}

bool lw_json_fail(const LwJson *json, const cJSON *node, GError **error, const char *format, ...)
{
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    int ordinal = 0;
    g_autoptr(GString) path = g_string_new(NULL);
    locate(json->root, node, &ordinal, path);
    if (path->len > 0)
        g_string_append(path, ": ");
    g_set_error(error, LW_ERROR, LW_ERROR_INVALID, "%s:%d: %s%s", json->name,
                lw_json_find_line(g_bytes_get_data(json->source, NULL), ordinal),
                path->str + (path->str[0] == '.'), cause);
    return false;
}

static bool recode(GError **error, LwError code)
{
    if (error)
        (*error)->code = (int)code;
    return false;
}

/* ---- Keys. ---- */

/* A leading underscore counts, since that is how people switch a key off. */
static int compare_loosely(const char *a, const char *b)
{
    while (*a && g_ascii_tolower(*a) == g_ascii_tolower(*b)) {
        do
            a++;
        while (*a == '_');
        do
            b++;
        while (*b == '_');
    }
    return (guchar)g_ascii_tolower(*a) - (guchar)g_ascii_tolower(*b);
}

bool lw_json_key_matches(const char *written, const char *key)
{
    return compare_loosely(written, key) == 0;
}

const cJSON *lw_json_get(const cJSON *object, const char *key)
{
    if (!cJSON_IsObject(object))
        return NULL;
    for (const cJSON *member = object->child; member; member = member->next)
        if (lw_json_key_matches(member->string, key))
            return cJSON_IsNull(member) ? NULL : member;
    return NULL;
}

typedef int (*KeyOrder)(const char *a, const char *b);

/* The first member whose key an earlier one has, or NULL. */
static const cJSON *find_repeat(const cJSON *object, KeyOrder order)
{
    if (cJSON_GetArraySize(object) <= FEW_KEYS) {
        for (const cJSON *later = object->child; later; later = later->next)
            for (const cJSON *earlier = object->child; earlier != later; earlier = earlier->next)
                if (order(earlier->string, later->string) == 0)
                    return later;
        return NULL;
    }
    g_autoptr(GTree) seen = g_tree_new((GCompareFunc)order);
    int count = 0;
    for (const cJSON *member = object->child; member; member = member->next) {
        g_tree_insert(seen, member->string, NULL);
        if (g_tree_nnodes(seen) < ++count)
            return member;
    }
    return NULL;
}

static bool refuse_repeats(const LwJson *json, const cJSON *object, KeyOrder order, GError **error)
{
    const cJSON *repeat = find_repeat(object, order);
    return !repeat || lw_json_fail(json, repeat, error, _("this is a duplicate key; keep only one"));
}

/* ---- Parsing. ---- */

/* cJSON is safe on any number of threads while its global error is not read. It allows for the locale's
 * decimal mark, but only if that is one byte long. */
static cJSON *parse_tree(const char *text)
{
    locale_t plain = strlen(nl_langinfo(RADIXCHAR)) > 1 ? newlocale(LC_ALL_MASK, "C", NULL) : NULL;
    locale_t users = uselocale(plain);
    cJSON *root = cJSON_ParseWithOpts(text, NULL, true);
    uselocale(users);
    g_clear_pointer(&plain, freelocale);
    return root;
}

/* Each keeps its digits, in `valuestring`, for saving. Fails if one stood where a key should. */
static bool restore_long_numbers(cJSON *node)
{
    if (cJSON_IsString(node) && *node->valuestring == LW_JSON_LONG_NUMBER) {
        memmove(node->valuestring, node->valuestring + 1, strlen(node->valuestring));
        node->type = cJSON_Number;
        cJSON_SetNumberHelper(node, g_ascii_strtod(node->valuestring, NULL));
    }
    for (cJSON *child = node->child; child; child = child->next)
        if ((child->string && *child->string == LW_JSON_LONG_NUMBER) || !restore_long_numbers(child))
            return false;
    return true;
}

static bool check_tree(const LwJson *json, const cJSON *node, int depth, GError **error)
{
    if (node->type == cJSON_Number && !isfinite(node->valuedouble))
        return lw_json_fail(json, node, error, _("the number is too large"));
    if (depth >= LW_MAX_JSON_DEPTH && node->type & (cJSON_Object | cJSON_Array)) {
        lw_json_fail(json, node, error, _("values are nested past the limit of %d deep"), LW_MAX_JSON_DEPTH);
        return recode(error, LW_ERROR_LIMIT);
    }
    if (node->type == cJSON_Object && !refuse_repeats(json, node, strcmp, error))
        return false;
    bool holds_missions = node == json->root && !lw_json_get(node, "arena");
    for (const cJSON *child = node->child; child; child = child->next) {
        bool missions = holds_missions && child->string && lw_json_key_matches(child->string, "missions");
        if (!check_tree(json, child, depth + 1 - (missions ? LW_JSON_CAMPAIGN_DEPTH : 0), error))
            return false;
    }
    return true;
}

LwJson *lw_json_parse(const char *text, gsize length, const char *name, GError **error)
{
    if (length > LW_MAX_FILE_BYTES) {
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("%s: the file is past the limit of %d MB"), name,
                    LW_MAX_FILE_BYTES >> 20);
        return NULL;
    }
    if (!lw_text_check(&text, &length, name, error))
        return NULL;
    char *own = g_strndup(length > 0 ? text : "", length);
    g_autoptr(LwJson) json = g_new0(LwJson, 1);
    json->name = g_strdup(name);
    json->source = g_bytes_new_take(own, length + 1);

    g_autofree char *screened = lw_json_screen(own, length);
    json->root = screened ? parse_tree(screened) : NULL;
    if (json->root && (!strchr(screened, LW_JSON_LONG_NUMBER) || restore_long_numbers(json->root)))
        return check_tree(json, json->root, 0, error) ? g_steal_pointer(&json) : NULL;
    if (!lw_json_find_fault(own, name, error))
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("%s: there is not enough memory to read it"), name);
    return NULL;
}

LwJson *lw_json_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = lw_file_read(path, error);
    if (!bytes)
        return NULL;
    g_autofree char *name = g_filename_display_name(path);
    return lw_json_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name, error);
}

void lw_json_free(LwJson *json)
{
    if (!json)
        return;
    cJSON_Delete(json->root);
    g_free(json->name);
    g_bytes_unref(json->source);
    g_free(json);
}

/* ---- Values. ---- */

static char *describe(const cJSON *node)
{
    if (cJSON_IsNumber(node))
        return g_strdup(lw_double_digits(node->valuedouble).text);
    if (cJSON_IsString(node)) {
        g_autoptr(GString) text = g_string_new(NULL);
        append_shortened(text, node->valuestring);
        return g_strdup_printf(_("the text \"%s\""), text->str);
    }
    if (cJSON_IsBool(node))
        return g_strdup(cJSON_IsTrue(node) ? "true" : "false");
    return g_strdup(cJSON_IsNull(node) ? "null" : cJSON_IsArray(node) ? _("a list") : _("an object"));
}

static bool mismatch(const LwJson *json, const cJSON *node, const char *expected, GError **error)
{
    g_autofree char *found = describe(node);
    return lw_json_fail(json, node, error, _("expected %s, but found %s"), expected, found);
}

bool lw_json_limit(const LwJson *json, const cJSON *list, int most, GError **error)
{
    int count = cJSON_GetArraySize(list);
    if (count <= most)
        return true;
    lw_json_fail(json, list, error, _("there are %d, which is past the limit of %d"), count, most);
    return recode(error, LW_ERROR_LIMIT);
}

const cJSON *lw_json_require(const LwJson *json, const cJSON *object, const char *key, GError **error)
{
    const cJSON *member = lw_json_get(object, key);
    if (!member)
        lw_json_fail(json, object, error, _("expected a value for the key \"%s\""), key);
    return member;
}

bool lw_json_expect_object(const LwJson *json, const cJSON *node, GError **error)
{
    if (!node)
        return true;
    if (!cJSON_IsObject(node))
        return mismatch(json, node, _("an object"), error);
    return lw_json_limit(json, node, LW_MAX_KEYS, error) &&
           refuse_repeats(json, node, compare_loosely, error);
}

bool lw_json_expect_list(const LwJson *json, const cJSON *node, GError **error)
{
    return !node || cJSON_IsArray(node) || mismatch(json, node, _("a list"), error);
}

static bool read_ranged(const LwJson *json, const cJSON *node, double min, double max, bool whole,
                        GError **error)
{
    double number = node->valuedouble;
    if (cJSON_IsNumber(node) && number >= min && number <= max && (!whole || number == floor(number)))
        return true;
    if (cJSON_IsString(node) && lw_number_parse(node->valuestring, &number))
        return mismatch(json, node, _("a number without quotes"), error);
    g_autofree char *expected =
        g_strdup_printf(whole ? _("a whole number from %s to %s") : _("a number from %s to %s"),
                        lw_double_digits(min).text, lw_double_digits(max).text);
    return mismatch(json, node, expected, error);
}

bool lw_json_read_number(const LwJson *json, const cJSON *node, double min, double max, double *value,
                         GError **error)
{
    if (!node)
        return true;
    if (!read_ranged(json, node, min, max, false, error))
        return false;
    *value = node->valuedouble;
    return true;
}

bool lw_json_read_int(const LwJson *json, const cJSON *node, int min, int max, int *value, GError **error)
{
    if (!node)
        return true;
    if (!read_ranged(json, node, min, max, true, error))
        return false;
    *value = (int)node->valuedouble;
    return true;
}

bool lw_json_read_bool(const LwJson *json, const cJSON *node, bool *value, GError **error)
{
    if (!node)
        return true;
    if (!cJSON_IsBool(node))
        return mismatch(json, node, _("true or false"), error);
    *value = cJSON_IsTrue(node);
    return true;
}

bool lw_json_read_string(const LwJson *json, const cJSON *node, const char **value, GError **error)
{
    if (!node)
        return true;
    if (!cJSON_IsString(node))
        return mismatch(json, node, _("text in double quotes"), error);
    if (strlen(node->valuestring) > LW_MAX_NAME_BYTES) {
        lw_json_fail(json, node, error, _("the text is past the limit of %d bytes"), LW_MAX_NAME_BYTES);
        return recode(error, LW_ERROR_LIMIT);
    }
    *value = node->valuestring;
    return true;
}

bool lw_json_read_word(const LwJson *json, const cJSON *node, const char *const *words, int count, int *value,
                       GError **error)
{
    if (!node)
        return true;
    for (int i = 0; i < count && cJSON_IsString(node); i++) {
        if (lw_json_key_matches(node->valuestring, words[i])) {
            *value = i;
            return true;
        }
    }
    g_autoptr(GString) choices = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(choices, "%s\"%s\"", i > 0 ? ", " : "", words[i]);
    g_autofree char *expected = g_strdup_printf(_("one of %s"), choices->str);
    return mismatch(json, node, expected, error);
}

bool lw_json_expect_format(const LwJson *json, const cJSON *object, const char *format, const char *telltale,
                           GError **error)
{
    if (!lw_json_expect_object(json, object, error))
        return cJSON_IsObject(object) ? false : recode(error, LW_ERROR_OTHER_FORMAT);
    const cJSON *stated = lw_json_get(object, "format");
    if (!stated && !lw_json_get(object, telltale)) {
        lw_json_fail(json, object, error, _("expected a file with \"format\": \"%s\""), format);
        return recode(error, LW_ERROR_OTHER_FORMAT);
    }
    if (stated && !(cJSON_IsString(stated) && lw_json_key_matches(stated->valuestring, format))) {
        g_autofree char *expected = g_strdup_printf("\"%s\"", format);
        mismatch(json, stated, expected, error);
        return lw_json_get(object, telltale) ? false : recode(error, LW_ERROR_OTHER_FORMAT);
    }
    const cJSON *version = lw_json_get(object, "version");
    if (cJSON_IsNumber(version) && version->valuedouble > FORMAT_VERSION)
        return lw_json_fail(
            json, version, error,
            _("the file is of version %s, which needs a newer Leeward; this one reads version %d"),
            lw_double_digits(version->valuedouble).text, FORMAT_VERSION);
    return !version || read_ranged(json, version, FORMAT_VERSION, FORMAT_VERSION, true, error);
}
