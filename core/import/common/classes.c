#include "classes.h"

#include "mission/format/keys.h"
#include "mission/model/names.h"

LwKind lw_kind_named(const char *name)
{
    static const char *const other_names[LW_KIND_COUNT][13] = {
        [LW_KIND_SHIP] = {"player", "ship_start", "player_start", "艇"},
        [LW_KIND_PORT] = {"dock", "港"},
        [LW_KIND_CAPSULE] = {"カプセル", "救命カプセル"},
        [LW_KIND_BUILDING] = {"wall", "walls", "collision", "collisions", "collider", "colliders", "solid",
                              "solids", "obstacle", "obstacles", "建物", "壁"},
        [LW_KIND_BRIDGE] = {"low_bridge", "low_bridges", "架橋", "低い架橋"},
        [LW_KIND_ZONE] = {"wind", "wind_zone", "wind_zones", "横風"},
        [LW_KIND_TURRET] = {"砲台"},
        [LW_KIND_BLOCKADE] = {"封鎖砲撃"},
    };
    char key[48];
    if (!*name || g_strlcpy(key, name, sizeof key) >= sizeof key)
        return LW_KIND_COUNT;
    /* A Japanese keyboard types letters and kana in two widths. */
    g_autofree char *narrow = g_str_is_ascii(key) ? NULL : g_utf8_normalize(key, -1, G_NORMALIZE_NFKC);
    if (narrow)
        g_strlcpy(key, narrow, sizeof key);
    g_strdelimit(g_strstrip(key), " -", '_');
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        bool named =
            lw_json_key_matches(key, lw_kind_id(kind)) || lw_json_key_matches(key, lw_kind_key(kind));
        for (const char *const *other = other_names[kind]; *other && !named; other++)
            named = lw_json_key_matches(key, *other);
        if (named)
            return kind;
    }
    return LW_KIND_COUNT;
}

static bool word_is_doubtful(const char *word)
{
    /* The shorter names are too near other words for a slip to be told. */
    static const char *const long_names[] = {"building", "collision", "capsule", "turret",
                                             "blockade", "bridge",    NULL};
    LwKind kind = lw_kind_named(word);
    /* A mission with no ship or port says so itself, and "zone" is any game's word. */
    if (kind != LW_KIND_COUNT)
        return kind != LW_KIND_SHIP && kind != LW_KIND_PORT && g_ascii_strncasecmp(word, "zone", 4) != 0;
    const char *meant = lw_keys_find_meant((LwKeySet){.others = long_names}, word);
    return meant && g_ascii_tolower(word[0]) == meant[0];
}

bool lw_name_is_doubtful(const char *name)
{
    if (strstr(name, "壁") || strstr(name, "建物"))
        return true;
    enum { SHORTEST_WORD = 4, MOST_WORDS = 8 };
    int words = 0;
    for (const char *at = name; *at && words < MOST_WORDS;) {
        const char *end = at;
        while (g_ascii_isupper(*end))
            end++;
        while (g_ascii_islower(*end))
            end++;
        g_autofree char *word = end - at >= SHORTEST_WORD ? g_strndup(at, (gsize)(end - at)) : NULL;
        if (word && word_is_doubtful(word))
            return true;
        words += word != NULL;
        at = MAX(end, at + 1);
    }
    return false;
}

LwLayerRole lw_role_of_kind(LwKind kind, LwLayerRole otherwise)
{
    return kind == LW_KIND_BUILDING ? LW_LAYER_BUILDINGS
           : kind == LW_KIND_BRIDGE ? LW_LAYER_BRIDGES
                                    : otherwise;
}

LwKind lw_kind_of_role(LwLayerRole role)
{
    return role == LW_LAYER_BUILDINGS ? LW_KIND_BUILDING
           : role == LW_LAYER_BRIDGES ? LW_KIND_BRIDGE
                                      : LW_KIND_COUNT;
}
