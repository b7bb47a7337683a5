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

void lw_unknown_remove_if(GRefString **unknown, bool (*doomed)(const char *key, void *data), void *data)
{
    g_autoptr(GString) rest = g_string_new(NULL);
    LwUnknownMember member;
    const char *cursor = *unknown;
    for (const char *line = cursor; lw_unknown_next(&cursor, &member); line = cursor) {
        g_autofree char *key = g_strndup(member.key, member.key_length);
        if (!doomed(key, data))
            g_string_append_len(rest, line, cursor - line);
    }
    replace(unknown, rest);
}
