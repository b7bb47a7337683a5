#include "game-data.h"

#include "base/shared-string.h"

bool lw_key_is_for_game(const char *written)
{
    return g_str_equal(written, LW_MISSION_ID_KEY) || g_str_equal(written, LW_BRIEFING_KEY);
}

/* Without its escapes. */
static char *dup_key(LwUnknownMember member)
{
    if (!memchr(member.key, '\\', member.key_length))
        return g_strndup(member.key, member.key_length);
    g_autoptr(LwJson) json = lw_json_parse(member.key - 1, member.key_length + 2, "", NULL);
    return g_strdup(json ? json->root->valuestring : "");
}

GStrv lw_game_data_list_keys(const char *unknown)
{
    g_autoptr(GStrvBuilder) keys = g_strv_builder_new();
    LwUnknownMember member;
    while (lw_unknown_next(&unknown, &member)) {
        g_autofree char *key = dup_key(member);
        if (g_ascii_strncasecmp(key, "x-", 2) == 0)
            g_strv_builder_add(keys, key);
    }
    return g_strv_builder_end(keys);
}

static bool find(const char *unknown, const char *key, LwUnknownMember *member)
{
    while (lw_unknown_next(&unknown, member)) {
        g_autofree char *found = dup_key(*member);
        if (lw_json_key_matches(found, key))
            return true;
    }
    return false;
}

char *lw_game_data_dup_json(const char *unknown, const char *key)
{
    LwUnknownMember member;
    return find(unknown, key, &member) ? g_strndup(member.value, member.value_length) : NULL;
}

char *lw_game_data_dup_text(const char *unknown, const char *key)
{
    g_autofree char *json = lw_game_data_dup_json(unknown, key);
    g_autoptr(LwJson) value = json ? lw_json_parse(json, strlen(json), key, NULL) : NULL;
    if (value && cJSON_IsNumber(value->root))
        return lw_json_dup_text(value->root);
    return value ? g_strdup(cJSON_GetStringValue(value->root)) : NULL;
}

void lw_game_data_set(GRefString **unknown, const char *key, const char *json)
{
    g_autoptr(GString) lines = g_string_new(*unknown);
    g_autofree char *quoted = lw_game_data_quote(key);
    g_autofree char *line = json ? g_strdup_printf("%s: %s\n", quoted, json) : g_strdup("");
    gssize at = (gssize)lines->len;
    LwUnknownMember member;
    if (find(*unknown, key, &member)) {
        const char *start = member.key - 1, *end = member.value + member.value_length + 1;
        at = start - *unknown;
        g_string_erase(lines, at, end - start);
    }
    g_string_insert(lines, at, line);
    lw_shared_clear(unknown);
    *unknown = lines->len > 0 ? g_ref_string_new(lines->str) : NULL;
}

char *lw_game_data_quote(const char *text)
{
    LwJsonWriter writer = {0};
    lw_json_put_string(&writer, NULL, text);
    return g_strchomp(lw_json_finish(&writer));
}

char *lw_mission_dup_id(const LwMission *mission)
{
    return lw_game_data_dup_text(mission->unknown[LW_PART_TOP], LW_MISSION_ID_KEY);
}

void lw_mission_make_id(LwMission *mission)
{
    g_autofree char *json = g_strdup_printf("\"m-%08x\"", g_random_int());
    lw_game_data_set(&mission->unknown[LW_PART_TOP], LW_MISSION_ID_KEY, json);
}
