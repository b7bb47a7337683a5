/* Flies a generated level's witness: straight lines, slowing for each waypoint, with no eye on the wind. */
#include "levels.h"

#include "sim/geometry.h"

enum { PATIENCE = 60 * LW_TICKS_PER_SECOND };

typedef struct {
    const LwWorld *world;
    const LwRules *rules;
    LwRun run;
    bool boosts;
} Flight;

static bool is_going_well(const Flight *flight)
{
    return flight->run.outcome == LW_RUNNING && flight->run.damage == 0;
}

static void fly_line(Flight *flight, LwVec from, LwVec to)
{
    const LwRules *rules = flight->rules;
    LwRun *run = &flight->run;
    LwVec ahead = lw_unit(lw_sub(to, from)), aside = lw_perpendicular(ahead);
    float top = run->towed == LW_NO_CAPSULE ? rules->cruise_speed : rules->tow_speed;
    top *= flight->boosts ? rules->boost_factor : 1;
    for (int tick = 0; tick < PATIENCE && is_going_well(flight); tick++) {
        LwVec off = lw_sub(to, run->ship.at);
        float left = lw_dot(off, ahead);
        if (left < 0.02f)
            return;
        float sideways = lw_clamp(lw_dot(off, aside) * 14, -0.7f * top, 0.7f * top);
        float forward = lw_min(sqrtf(top * top - sideways * sideways), sqrtf(rules->acceleration * left));
        LwVec stick = lw_scale(lw_along(lw_scale(ahead, forward), aside, sideways), 100 / top);
        LwInput input = {(int8_t)lroundf(stick.x), (int8_t)lroundf(stick.y), .boost = flight->boosts};
        lw_run_step(run, flight->world, input, NULL);
    }
}

static void pause_for(Flight *flight, float seconds)
{
    for (int tick = 0; tick < lw_ticks(seconds); tick++)
        lw_run_step(&flight->run, flight->world, (LwInput){0}, NULL);
}

static void fetch(Flight *flight, const LwVec *way, int count)
{
    fly_line(flight, flight->run.ship.at, way[0]);
    for (int i = 1; i < count; i++)
        fly_line(flight, way[i - 1], way[i]);
    lw_run_step(&flight->run, flight->world, (LwInput){.hook = true}, NULL);
    for (int i = count - 1; i > 0; i--)
        fly_line(flight, way[i], way[i - 1]);
    LwVec past_port = lw_along(way[0], lw_unit(lw_sub(way[0], way[1])), flight->rules->cable_length / 2);
    fly_line(flight, way[0], past_port);
    pause_for(flight, flight->rules->dock_time + flight->rules->reconnect_time + 0.5f);
}

bool lw_level_witness_is_clean(const LwLevel *level, const LwWorld *world, int wind_start,
                               LwConditions conditions)
{
    Flight flight = {.world = world, .rules = &level->mission->rules, .boosts = level->witness_boosts};
    lw_run_start(&flight.run, world, wind_start, conditions);
    for (GArray *const *way = level->witness; *way; way++)
        fetch(&flight, (LwVec *)(*way)->data, (int)(*way)->len);
    return flight.run.outcome == LW_WON && flight.run.damage == 0;
}
