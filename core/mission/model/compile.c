/* From the document to the world that is flown. */
#include "mission.h"

static int count_within_limit(const LwMission *mission, LwKind kind)
{
    return MIN(lw_mission_count(mission, kind), lw_kind_limit(kind));
}

static LwVec place_of(const LwMission *mission, LwKind kind)
{
    if (lw_mission_count(mission, kind) == 0)
        return (LwVec){mission->width / 2, mission->height / 2};
    return lw_object_get_position(lw_mission_get(mission, kind, 0));
}

static LwRect *dup_rects(const LwMission *mission, LwKind kind, int *count)
{
    *count = lw_mission_count(mission, kind);
    LwRect *rects = g_new(LwRect, *count);
    for (int i = 0; i < *count; i++)
        rects[i] = lw_object_get_rect(lw_mission_get(mission, kind, i));
    return rects;
}

LwWorld *lw_mission_compile(const LwMission *mission)
{
    LwCapsule capsules[LW_MAX_CAPSULES];
    LwTurret turrets[LW_MAX_TURRETS];
    LwBlockade blockades[LW_MAX_BLOCKADES];
    LwWorldSpec spec = {
        .size = {mission->width, mission->height},
        .ship = place_of(mission, LW_KIND_SHIP),
        .port = place_of(mission, LW_KIND_PORT),
        .rules = mission->rules,
        .wind = mission->wind,
        .capsules = capsules,
        .turrets = turrets,
        .blockades = blockades,
        .capsule_count = count_within_limit(mission, LW_KIND_CAPSULE),
        .turret_count = count_within_limit(mission, LW_KIND_TURRET),
        .blockade_count = count_within_limit(mission, LW_KIND_BLOCKADE),
    };
    for (int i = 0; i < spec.capsule_count; i++) {
        const LwObject *capsule = lw_mission_get(mission, LW_KIND_CAPSULE, i);
        capsules[i] = (LwCapsule){lw_object_get_position(capsule), capsule->required};
    }
    for (int i = 0; i < spec.turret_count; i++) {
        const LwObject *turret = lw_mission_get(mission, LW_KIND_TURRET, i);
        turrets[i] =
            (LwTurret){lw_object_get_position(turret), turret->range, turret->period, turret->shell_speed};
    }
    for (int i = 0; i < spec.blockade_count; i++) {
        const LwObject *blockade = lw_mission_get(mission, LW_KIND_BLOCKADE, i);
        blockades[i] = (LwBlockade){lw_object_get_rect(blockade), blockade->period, blockade->warning,
                                    blockade->fire, blockade->offset};
    }
    g_autofree LwRect *buildings = dup_rects(mission, LW_KIND_BUILDING, &spec.building_count);
    g_autofree LwRect *bridges = dup_rects(mission, LW_KIND_BRIDGE, &spec.bridge_count);
    g_autofree LwRect *zones = dup_rects(mission, LW_KIND_ZONE, &spec.zone_count);
    spec.buildings = buildings;
    spec.bridges = bridges;
    spec.zones = zones;

    LwWorld *world = lw_world_new(&spec);
    if (!world)
        g_error("out of memory");
    return world;
}
