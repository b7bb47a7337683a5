#include "keys.h"

static const char *const no_keys[] = {NULL};

LwKeySet lw_part_keys(LwPart part)
{
    static const char *const top[] = {
        "format",        "version",      "name",         "arena", "ship",       "port",
        "capsules",      "buildings",    "bridges",      "wind",  "wind_off",   "turrets",
        "blockades",     "rules",        "expect",       "pins",  "validation", "not_imported",
        "editor_groups", "editor_notes", "editor_image", NULL};
    static const char *const wind[] = {"zones", NULL};
    switch (part) {
    case LW_PART_ARENA:
        return (LwKeySet){lw_arena_fields(), no_keys};
    case LW_PART_WIND:
        return (LwKeySet){lw_wind_fields(), wind};
    case LW_PART_RULES:
        return (LwKeySet){lw_rule_fields(), no_keys};
    default:
        return (LwKeySet){.others = top};
    }
}

LwKeySet lw_kind_keys(LwKind kind)
{
    static const char *const others[] = {"id", "editor_group", NULL};
    return (LwKeySet){lw_kind_fields(kind), others};
}

LwKeySet lw_expect_keys(void)
{
    static const char *const others[] = {"verdict", "blind_share",   "gated",     "lucky_start", "wind_cost",
                                         "par",     "extra_seconds", "clearance", "novice",      "regular",
                                         "expert",  "safe_window",   NULL};
    return (LwKeySet){.others = others};
}

LwKeySet lw_pin_keys(void)
{
    static const char *const others[] = {"role", "name", "replay", "route", NULL};
    return (LwKeySet){.others = others};
}

LwKeySet lw_omission_keys(void)
{
    static const char *const others[] = {"what", "x", "y", "width", "height", NULL};
    return (LwKeySet){.others = others};
}

LwKeySet lw_replay_keys(void)
{
    static const char *const others[] = {"format", "version", "wind_start", "inputs", NULL};
    return (LwKeySet){.others = others};
}

const char *lw_keys_find(LwKeySet keys, const char *written)
{
    const LwField *field = lw_field_find(keys.table, written);
    if (field)
        return field->key;
    for (const char *const *key = keys.others; *key; key++)
        if (lw_json_key_matches(written, *key))
            return *key;
    return NULL;
}

bool lw_key_is_private(const char *written)
{
    return written[0] == '_' || written[0] == '$' || g_ascii_strncasecmp(written, "x-", 2) == 0;
}
