#include "replay-origin.h"

#include "mission-file.h"

#include <glib/gi18n.h>

struct LwMissionVersions {
    char *name;
    GPtrArray *hashes;
};

static char *dup_hash_with_pins(const LwMission *mission, guint count)
{
    g_autoptr(GPtrArray) pins = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(pins, mission->pins->pdata[i]);
    LwMission earlier = *mission;
    earlier.pins = pins;
    return lw_mission_dup_hash(&earlier);
}

LwReplayOrigin lw_replay_origin_of(const LwMission *mission)
{
    return (LwReplayOrigin){g_strdup(mission->name), dup_hash_with_pins(mission, 0)};
}

void lw_replay_origin_clear(LwReplayOrigin *origin)
{
    g_clear_pointer(&origin->name, g_free);
    g_clear_pointer(&origin->hash, g_free);
}

LwMissionVersions *lw_mission_versions_new(const LwMission *mission)
{
    LwMissionVersions *versions = g_new(LwMissionVersions, 1);
    *versions = (LwMissionVersions){g_strdup(mission->name), g_ptr_array_new_with_free_func(g_free)};
    for (guint count = 0; count <= mission->pins->len; count++)
        g_ptr_array_add(versions->hashes, dup_hash_with_pins(mission, count));
    return versions;
}

void lw_mission_versions_free(LwMissionVersions *versions)
{
    g_free(versions->name);
    g_ptr_array_unref(versions->hashes);
    g_free(versions);
}

LwOriginMatch lw_replay_origin_match(const LwReplayOrigin *origin, const LwMissionVersions *versions)
{
    if (origin->hash && g_ptr_array_find_with_equal_func(versions->hashes, origin->hash, g_str_equal, NULL))
        return LW_ORIGIN_SAME;
    if (origin->name && !g_str_equal(origin->name, versions->name))
        return origin->hash ? LW_ORIGIN_OTHER_MISSION : LW_ORIGIN_UNKNOWN;
    return origin->hash ? LW_ORIGIN_OTHER_VERSION : origin->name ? LW_ORIGIN_SAME : LW_ORIGIN_UNKNOWN;
}

char *lw_replay_origin_dup_warning(const LwReplayOrigin *origin, const LwMission *mission)
{
    if (!origin->hash)
        return NULL;
    g_autoptr(LwMissionVersions) versions = lw_mission_versions_new(mission);
    LwOriginMatch match = lw_replay_origin_match(origin, versions);
    if (match == LW_ORIGIN_OTHER_MISSION)
        return g_strdup_printf(_("This replay was recorded on another mission, “%s”."), origin->name);
    return match == LW_ORIGIN_OTHER_VERSION
               ? g_strdup(_("This replay was recorded on another version of this mission."))
               : NULL;
}
