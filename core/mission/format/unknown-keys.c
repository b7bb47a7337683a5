/* Keeps the members that Leeward does not know, each as a line: "key": value */
#include "base/shared-string.h"
#include "keys.h"

static void replace(GRefString **unknown, const GString *lines)
{
    lw_shared_clear(unknown);
    *unknown = lines->len > 0 ? g_ref_string_new(lines->str) : NULL;
}

void lw_unknown_collect(GRefString **unknown, LwKeySet keys, const cJSON *object)
{
    g_autoptr(GString) lines = NULL;
    for (const cJSON *member = object->child; member; member = member->next) {
        if (lw_keys_find(keys, member->string))
            continue;
        if (!lines)
            lines = g_string_new(*unknown);
        lw_json_put_node(&(LwJsonWriter){.text = lines}, member->string, member);
        g_string_append_c(lines, '\n');
    }
    if (lines)
        replace(unknown, lines);
}

bool lw_unknown_next(const char **cursor, LwUnknownMember *member)
{
    if (!*cursor || !**cursor)
        return false;
    const char *key = *cursor + 1, *quote = key;
    while (*quote != '"')
        quote += *quote == '\\' ? 2 : 1;
    const char *value = quote + strlen("\": "), *end = strchr(value, '\n');
    *member = (LwUnknownMember){key, value, (gsize)(quote - key), (gsize)(end - value)};
    *cursor = end + 1;
    return true;
}

void lw_unknown_write(const char *unknown, LwJsonWriter *writer)
{
    LwUnknownMember member;
    for (const char *line = unknown; lw_unknown_next(&unknown, &member); line = unknown) {
        GString *text = lw_json_put_raw(writer, NULL);
        g_string_append_len(text, line, unknown - line - 1);
    }
}

char *lw_unknown_take(GRefString **unknown, const char *key)
{
    LwUnknownMember member;
    const char *cursor = *unknown;
    for (const char *line = cursor; lw_unknown_next(&cursor, &member); line = cursor) {
        if (member.key_length != strlen(key) || memcmp(member.key, key, member.key_length) != 0)
            continue;
        char *value = g_strndup(member.value, member.value_length);
        g_autoptr(GString) rest = g_string_new_len(*unknown, line - *unknown);
        g_string_append(rest, cursor);
        replace(unknown, rest);
        return value;
    }
    return NULL;
}

/* As the reader compares keys, which would refuse two that are spelt alike. */
static char *dup_folded(const char *key, gsize length)
{
    GString *folded = g_string_ascii_down(g_string_new_len(key, (gssize)length));
    g_string_replace(folded, "_", "", 0);
    return g_string_free(folded, false);
}

static GHashTable *gather_keys(const char *unknown)
{
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (LwUnknownMember member; lw_unknown_next(&unknown, &member);)
        g_hash_table_add(keys, dup_folded(member.key, member.key_length));
    return keys;
}

static void append_private(GString *lines, GHashTable *taken, LwUnknownMember member)
{
    g_autoptr(GString) key = g_string_append_len(g_string_new("x-"), member.key, (gssize)member.key_length);
    gsize stem = key->len;
    for (int number = 2; !g_hash_table_add(taken, dup_folded(key->str, key->len)); number++)
        g_string_append_printf(g_string_truncate(key, stem), "-%d", number);
    g_string_append_printf(lines, "\"%s\": %.*s\n", key->str, (int)member.value_length, member.value);
}

void lw_unknown_add_private(GRefString **unknown, const char *stem, const char *value)
{
    g_autoptr(GHashTable) taken = gather_keys(*unknown);
    g_autoptr(GString) lines = g_string_new(*unknown);
    append_private(lines, taken, (LwUnknownMember){stem, value, strlen(stem), strlen(value)});
    replace(unknown, lines);
}

void lw_unknown_make_private(GRefString **unknown, bool (*chosen)(LwUnknownMember member, void *data),
                             void *data)
{
    if (!*unknown)
        return;
    g_autoptr(GHashTable) taken = gather_keys(*unknown);
    g_autoptr(GString) lines = g_string_new(NULL);
    LwUnknownMember member;
    const char *cursor = *unknown;
    for (const char *line = cursor; lw_unknown_next(&cursor, &member); line = cursor) {
        if (chosen(member, data))
            append_private(lines, taken, member);
        else
            g_string_append_len(lines, line, cursor - line);
    }
    replace(unknown, lines);
}
