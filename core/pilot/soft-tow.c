#include "soft-tow.h"

#include "steering.h"
#include "tuning.h"

static LwVec get_gust(const LwSpace *space, LwVec at)
{
    const LwWind *wind = &space->spec->wind;
    return lw_scale(lw_compass_vector(wind->toward),
                    lw_world_is_exposed(space->world, at, wind->toward) ? wind->speed : 0);
}

static int count_held_ticks(const LwGuesser *guesser)
{
    return MAX(1, guesser->step_ticks / LW_SOFT_MOVES_PER_STEP);
}

/* Moves `aim` on, and returns the velocity to ask for. */
static inline LwVec pursue(const LwGuesser *guesser, const LwLine *line, LwAim *aim, LwVec ship, LwVec drift)
{
    LwVec from = line->points[aim->leg], to = line->points[aim->leg + 1];
    float length = lw_distance(from, to);
    LwVec way = lw_sub(lw_lerp(from, to, aim->along < length ? aim->along / length : 1), ship);
    aim->along += lw_max(0, LW_SOFT_LEAD * guesser->tow * guesser->step - lw_length(way));
    if (aim->along >= length)
        *aim = (LwAim){aim->leg + 1, aim->along - length};
    return lw_hold_course(lw_unit(way), drift, guesser->tow);
}

static inline void add_harm(LwSoftTow *tow, float depth)
{
    tow->harm += depth * depth;
    tow->deepest = lw_max(tow->deepest, depth);
}

static inline void fly_move(const LwSoftSpec *spec, const LwLine *line, LwSoftTow *tow)
{
    const LwGuesser *guesser = spec->guesser;
    const LwRules *rules = guesser->rules;
    const LwSpace *space = &guesser->rescue.space;
    LwVec drift = lw_scale(get_gust(space, tow->ship), rules->ship_drift),
          push = lw_scale(get_gust(space, tow->capsule), LW_DT), pushed = tow->capsule;
    LwVec gap = lw_sub(pursue(guesser, line, &tow->aim, tow->ship, drift), tow->velocity),
          turn = lw_unit(gap);
    float change = lw_length(gap), most = rules->acceleration * LW_DT;
    int ticks = count_held_ticks(guesser);
    for (int tick = 0; tick < ticks; tick++) {
        tow->velocity = lw_along(tow->velocity, turn, lw_clamp(change - (float)tick * most, 0, most));
        tow->ship = lw_along(tow->ship, lw_add(tow->velocity, drift), LW_DT);
        pushed = lw_add(tow->capsule, push);
        tow->capsule = lw_towed_to(rules, tow->ship, pushed);
    }
    tow->ticks += ticks;
    float radius = rules->capsule_radius + spec->buffer,
          margin = push.x != 0 || push.y != 0 ? guesser->rescue.margin : 0;
    add_harm(tow, lw_space_depth(space, tow->ship, rules->ship_radius + spec->buffer));
    add_harm(tow, lw_max(lw_space_depth(space, pushed, radius),
                         lw_space_depth(space, tow->capsule, radius + margin)));
}

static float get_way_left(const LwSoftSpec *spec, LwVec capsule)
{
    return lw_cost_field_get_slope(spec->guesser->rescue.home, capsule).cost - spec->goal;
}

int lw_soft_tow_fly(const LwSoftSpec *spec, LwSoftFlight *flight, int changed, float most)
{
    const LwLine *line = &flight->line;
    LwSoftTow tow = flight->before[changed];
    int began = tow.ticks, most_ticks = LW_SOFT_MOST_STEPS * spec->guesser->step_ticks;
    while (tow.aim.leg + 1 < line->count && tow.harm < most && tow.ticks < most_ticks) {
        int leg = tow.aim.leg;
        fly_move(spec, line, &tow);
        if (tow.aim.leg > leg && leg + 2 < line->count)
            flight->before[leg + 2] = tow;
    }
    for (int i = tow.aim.leg + 2; i < line->count && tow.harm < most; i++)
        flight->before[i] = tow;
    tow.harm += LW_SOFT_WAY_WEIGHT * lw_clamp(get_way_left(spec, tow.capsule), 0,
                                              LW_SOFT_MOST_WAY * spec->guesser->rules->cable_length);
    flight->end = tow;
    return tow.ticks - began;
}

bool lw_soft_tow_try(const LwSoftSpec *spec, const LwSoftFlight *flight, LwRun *run, GArray *moments)
{
    const LwGuesser *guesser = spec->guesser;
    const LwSpace *space = &guesser->rescue.space;
    const LwBody *capsule = &run->capsules[guesser->rescue.capsule];
    LwAim aim = {0};
    LwInput input = {0};
    for (int tick = 0; tick < flight->end.ticks && run->damage == 0; tick++) {
        if (tick % count_held_ticks(guesser) == 0) {
            if (aim.leg + 1 == flight->line.count || get_way_left(spec, capsule->at) <= 0)
                break;
            LwVec drift = lw_scale(get_gust(space, run->ship.at), guesser->rules->ship_drift);
            input = lw_ask_for(guesser->rules, pursue(guesser, &flight->line, &aim, run->ship.at, drift),
                               guesser->tow);
        }
        LwMoment moment = {run->ship.at, run->velocity, capsule->at, input};
        g_array_append_val(moments, moment);
        lw_run_step(run, space->world, input, NULL);
    }
    return run->damage == 0 && get_way_left(spec, capsule->at) < guesser->rules->cable_length / 2;
}
