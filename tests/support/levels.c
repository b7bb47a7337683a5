#include "levels.h"

#include "mission/model/transform.h"

enum { MIRROR_X = 1, MIRROR_Y = 2, SWAP_AXES = 4 };

void lw_level_free(LwLevel *level)
{
    lw_mission_free(level->mission);
    for (GArray **way = level->witness; *way; way++)
        g_array_unref(*way);
    g_free(level);
}

bool lw_level_allows(const LwLevel *level, LwVerdict verdict)
{
    static const guint allowed[] = {
        [LW_TRUTH_GATED] = 1 << LW_VERDICT_PROVED | 1 << LW_VERDICT_LIKELY,
        [LW_TRUTH_SHORTCUT] = 1 << LW_VERDICT_SHORTCUT,
        [LW_TRUTH_SEALED] = 1 << LW_VERDICT_UNWINNABLE,
        [LW_TRUTH_STILL_AIR] = 1 << LW_VERDICT_WINNABLE,
        [LW_TRUTH_OPEN] = 1 << LW_VERDICT_PROVED | 1 << LW_VERDICT_LIKELY | 1 << LW_VERDICT_SHORTCUT,
    };
    return allowed[level->truth] >> verdict & 1;
}

LwVec lw_orient_point(LwVec point, LwVec size, int orientation)
{
    if (orientation & MIRROR_X)
        point.x = size.x - point.x;
    if (orientation & MIRROR_Y)
        point.y = size.y - point.y;
    return orientation & SWAP_AXES ? (LwVec){point.y, point.x} : point;
}

void lw_orient_mission(LwMission *mission, int orientation)
{
    if (orientation & MIRROR_X)
        lw_mission_transform(mission, LW_MIRROR_EAST_WEST);
    if (orientation & MIRROR_Y)
        lw_mission_transform(mission, LW_MIRROR_NORTH_SOUTH);
    if (orientation & SWAP_AXES) {
        lw_mission_transform(mission, LW_TURN_RIGHT);
        lw_mission_transform(mission, LW_MIRROR_EAST_WEST);
    }
}
