#include "head-start.h"

#include "mission/model/placement.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

enum { BEARINGS = 32 };
/* Of the cable's length: taut if there is room, and else slack. */
static const float cable_shares[] = {1, 0.7f, 0.4f, 0};
/* The least notice of the gust, for a wind whose own warning is shorter. */
#define LEAST_NOTICE_SECONDS 1.0f

static bool find_trailing_place(const LwWorld *world, LwVec ship, LwVec *capsule)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    float astern = atan2f(ship.y - spec->port.y, ship.x - spec->port.x);
    for (gsize share = 0; share < G_N_ELEMENTS(cable_shares); share++) {
        for (int i = 0; i < BEARINGS; i++) {
            int turns = i % 2 ? -(i + 1) / 2 : i / 2;
            float bearing = astern + (float)(2 * G_PI * turns / BEARINGS);
            *capsule = lw_add(ship, lw_scale((LwVec){cosf(bearing), sinf(bearing)},
                                             cable_shares[share] * spec->rules.cable_length));
            if (lw_world_is_free(world, *capsule, spec->rules.capsule_radius) &&
                !lw_world_cable_blocked(world, ship, *capsule))
                return true;
        }
    }
    return false;
}

/* The first time of the wind's clock from which a gust is just that far off. */
static int find_eve_of_gust(const LwWind *wind)
{
    if (!wind->blows)
        return 0;
    int notice =
        lw_ticks(MAX(wind->warning, MIN(LEAST_NOTICE_SECONDS, wind->warning + wind->calm + wind->lull)));
    for (int clock = 0; clock < lw_wind_cycle_ticks(wind); clock++)
        if (lw_wind_at(wind, clock + notice).phase == LW_PHASE_GUST && notice > 0 &&
            lw_wind_at(wind, clock + notice - 1).phase != LW_PHASE_GUST)
            return clock;
    return 0;
}

bool lw_head_start_plan(LwHeadStart *start, const LwWorld *world, const LwMission *mission, LwVec place,
                        int capsule, GError **error)
{
    *start = (LwHeadStart){place, capsule, .wind_start = find_eve_of_gust(&mission->wind)};
    if (lw_mission_put_out(mission, &start->ship, mission->rules.ship_radius) &&
        find_trailing_place(world, start->ship, &start->capsule_at))
        return true;
    g_set_error_literal(error, LW_ERROR, LW_ERROR_REFUSED,
                        _("There is no room there for the ship and a capsule"));
    return false;
}

int lw_head_start_choose_capsule(const LwWorld *world, LwVec place)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    int best = 0;
    for (int i = 1; i < spec->capsule_count; i++) {
        bool is_nearer =
            lw_distance(spec->capsules[i].at, place) < lw_distance(spec->capsules[best].at, place);
        if (spec->capsules[i].required == spec->capsules[best].required ? is_nearer
                                                                        : spec->capsules[i].required)
            best = i;
    }
    return best;
}
