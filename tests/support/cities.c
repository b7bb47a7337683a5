/* Large inputs for benchmarks. */
#include "site.h"

#include "sim/geometry.h"

enum { SIDE = 256, CELL = 2 };

typedef struct {
    bool open[SIDE][SIDE];
} Town;

static void lay_street(Town *town, LwVec from, LwVec to, int half_width)
{
    int steps = (int)lw_distance(from, to) * 2 + 1;
    for (int step = 0; step <= steps; step++) {
        LwVec at = lw_lerp(from, to, (float)step / (float)steps);
        for (int row = MAX((int)at.y - half_width, 0); row <= MIN((int)at.y + half_width, SIDE - 1); row++)
            for (int column = MAX((int)at.x - half_width, 0); column <= MIN((int)at.x + half_width, SIDE - 1);
                 column++)
                town->open[row][column] = true;
    }
}

static bool is_built_up(const Town *town, int row, int from, int to)
{
    for (int column = from; column < to; column++)
        if (town->open[row][column])
            return false;
    return true;
}

/* Uses the town up, by opening each cell that it has covered. */
static void raise_buildings(Town *town, LwMission *mission)
{
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++) {
            int east = column, south = row;
            while (east < SIDE && !town->open[row][east])
                east++;
            if (east == column)
                continue;
            for (; south < SIDE && is_built_up(town, south, column, east); south++)
                memset(&town->open[south][column], true, east - column);
            lw_site_put(mission, LW_KIND_BUILDING,
                        (LwRect){column * CELL, row * CELL, east * CELL, south * CELL});
        }
}

static void put_at_crossroads(LwMission *mission, LwKind kind, LwVec crossroads)
{
    LwVec at = {(floorf(crossroads.x) + 0.5f) * CELL, (floorf(crossroads.y) + 0.5f) * CELL};
    lw_site_put(mission, kind, lw_rect_around(at, 0));
}

LwMission *lw_generate_street_map(guint32 seed)
{
    enum { ROADS = 12, PITCH = SIDE / ROADS, LAST = ROADS - 1 };
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autofree Town *town = g_new0(Town, 1);
    LwVec crossroads[ROADS][ROADS];
    for (int row = 0; row < ROADS; row++)
        for (int column = 0; column < ROADS; column++) {
            LwVec *here = &crossroads[row][column];
            here->x = (float)(column * PITCH + g_rand_int_range(rand, 6, PITCH - 2));
            here->y = (float)(row * PITCH + g_rand_int_range(rand, 6, PITCH - 2));
            /* Each is joined to an earlier one, so that all are joined up. */
            int left_out = row && column ? g_rand_int_range(rand, 0, 6) : -1;
            if (column && left_out != 0)
                lay_street(town, crossroads[row][column - 1], *here, g_rand_int_range(rand, 1, 4));
            if (row && left_out != 1)
                lay_street(town, crossroads[row - 1][column], *here, g_rand_int_range(rand, 1, 4));
        }

    LwMission *mission = lw_mission_new(SIDE * CELL, SIDE * CELL);
    mission->wind = lw_default_wind;
    raise_buildings(town, mission);
    put_at_crossroads(mission, LW_KIND_SHIP, crossroads[1][1]);
    put_at_crossroads(mission, LW_KIND_PORT, crossroads[1][1]);
    put_at_crossroads(mission, LW_KIND_CAPSULE, crossroads[LAST][LAST]);
    put_at_crossroads(mission, LW_KIND_CAPSULE, crossroads[2][LAST]);
    put_at_crossroads(mission, LW_KIND_CAPSULE, crossroads[LAST][3]);
    return mission;
}

LwMission *lw_generate_big_city(int objects, guint32 seed)
{
    const float pitch = 8;
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(LwLevel) level = lw_level_generate(LW_FAMILY_CHANNEL, seed * LW_ORIENTATION_COUNT);
    LwMission *mission = lw_mission_copy(level->mission);
    LwSite site = {.rand = rand};
    /* A wall along the old south edge keeps the barrier whole. The city lies east of it and south of that. */
    float west = mission->width + 2;
    lw_site_put(mission, LW_KIND_BUILDING, (LwRect){0, mission->height, mission->width, mission->height + 2});
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        objects -= (int)mission->objects[kind]->len;
    int columns = (int)ceil(sqrt(MAX(objects, 1)));
    mission->width = ceilf(west + pitch * (float)columns);
    mission->height = ceilf(lw_max(mission->height + 2, pitch * (float)columns));
    for (int i = 0; i < objects; i++) {
        int column = i % columns, row = i / columns;
        LwVec corner = {west + pitch * (float)column, pitch * (float)row};
        LwVec size = {lw_site_pick(&site, 2, 5.5f), 0};
        size.y = lw_site_pick(&site, 2, 5.5f);
        lw_site_put(mission, i % 10 ? LW_KIND_BUILDING : LW_KIND_BRIDGE,
                    lw_rect_spanning(corner, lw_add(corner, size)));
    }
    return mission;
}
