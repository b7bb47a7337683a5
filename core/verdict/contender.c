#include "contender.h"

#include "pilot/flight.h"
#include "pilot/rig.h"

/* Has no factor in common with a likely count of start times, so that stepping by it visits each. */
enum { SCATTER = 7919 };

LwContender lw_contender_try(const LwWorld *world, LwTow *tow, int moments, int most_hurt, gint64 *ticks)
{
    if (!tow)
        return (LwContender){0};
    int count = lw_count_start_times(&lw_world_get_spec(world)->wind);
    LwContender contender = {.tow = tow, .clean = g_new(bool, count)};
    for (int moment = 0; moment < moments && contender.hurt_count == 0; moment++) {
        g_autoptr(LwTowTrials) trials = lw_tow_trials_new(world, tow, moment * LW_START_STEP / moments);
        int enough = moment == 0 ? most_hurt : 0;
        for (int i = 0; i < count && contender.hurt_count <= enough; i++) {
            int start = (int)((gint64)i * SCATTER % count);
            LwTowTrial trial = lw_tow_trials_fly(trials, start);
            *ticks += trial.ticks;
            contender.clean[start] = trial.clean;
            if (!trial.clean && (contender.hurt_count++ == 0 || trial.ticks < contender.hurt.ticks))
                contender.hurt = trial;
        }
    }
    if (contender.hurt_count > most_hurt)
        lw_contender_clear(&contender);
    return contender;
}

void lw_contender_clear(LwContender *contender)
{
    g_clear_pointer(&contender->tow, lw_tow_unref);
    g_clear_pointer(&contender->clean, g_free);
}

bool lw_contender_is_safe(const LwContender *contender)
{
    return contender->tow && contender->hurt_count == 0;
}

int lw_contender_get_bar(const LwContender *contender)
{
    return contender->tow ? contender->hurt_count : G_MAXINT;
}

void lw_contender_keep_better(LwContender *best, LwContender *challenger)
{
    /* An equal one wins too, so that nudges can cross a plateau. */
    if (challenger->tow && challenger->hurt_count <= lw_contender_get_bar(best)) {
        lw_contender_clear(best);
        *best = *challenger;
        *challenger = (LwContender){0};
    }
    lw_contender_clear(challenger);
}

typedef struct {
    LwVec centre, shift;
    float reach, room, power;
} Nudge;

static Nudge choose_nudge(const LwContender *contender, const LwWorldSpec *spec, guint32 seed)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
    const LwRules *rules = &spec->rules;
    float cable = rules->cable_length;
    LwVec anywhere = {(float)g_rand_double_range(chance, -1, 1), (float)g_rand_double_range(chance, -1, 1)};
    LwVec way = g_rand_int_range(chance, 0, 3) ? lw_compass_vector(spec->wind.toward) : lw_unit(anywhere);
    float size = (float)g_rand_double_range(chance, -1, 1);
    Nudge nudge = {.shift = lw_scale(way, size * fabsf(size) * cable / 2)};
    nudge.centre =
        lw_lerp(contender->hurt.capsule, contender->hurt.ship, (float)g_rand_double_range(chance, -1, 1));
    nudge.reach = cable * (float)(1 << g_rand_int_range(chance, 0, 5));
    nudge.room =
        rules->ship_radius + (float)g_rand_double_range(chance, 0.4, 1.4) * (lw_drift_error(spec) + 0.04f);
    if (g_rand_int_range(chance, 0, 10) == 0)
        nudge.power = lw_top_speed(rules, true) * (float)g_rand_double_range(chance, 0.4, 1);
    return nudge;
}

static LwWaypoint apply_nudge(const Nudge *nudge, const LwSpace *space, LwWaypoint waypoint)
{
    float weight = lw_clamp(2 - 2 * lw_distance(waypoint.at, nudge->centre) / nudge->reach, 0, 1);
    if (weight == 0)
        return waypoint;
    if (nudge->power > 0 && waypoint.power == 0)
        waypoint.power = nudge->power;
    /* In small steps, so that a wall stops it and it ends up hugging that wall. */
    LwVec shift = lw_scale(nudge->shift, weight);
    int steps = (int)(lw_length(shift) / (nudge->room / 2)) + 1;
    for (int i = 0; i < steps; i++)
        waypoint.at = lw_space_settle(space, lw_along(waypoint.at, shift, 1 / (float)steps), nudge->room);
    return waypoint;
}

LwTow *lw_contender_nudge(const LwContender *contender, const LwWorld *world, guint32 seed)
{
    LwSpace space = lw_space_of(world);
    Nudge nudge = choose_nudge(contender, space.spec, seed);
    const GArray *old = contender->tow->waypoints;
    g_autoptr(GArray) moved = g_array_new(false, false, sizeof(LwWaypoint));
    g_array_append_vals(moved, old->data, 1);
    for (guint i = 1; i < old->len; i++) {
        LwWaypoint from = g_array_index(old, LwWaypoint, i - 1), to = g_array_index(old, LwWaypoint, i);
        bool near = lw_distance_to_segment(nudge.centre, from.at, to.at) < nudge.reach;
        int pieces = near ? (int)(lw_distance(from.at, to.at) / space.spec->rules.cable_length) + 1 : 1;
        for (int piece = 1; piece <= pieces; piece++) {
            LwWaypoint at = {lw_lerp(from.at, to.at, (float)piece / (float)pieces), to.power};
            at = apply_nudge(&nudge, &space, at);
            g_array_append_val(moved, at);
        }
    }
    const LwTolls none = {0};
    LwRig rig = lw_rig_new(&space, &none, 1);
    return lw_tow_new(&rig, contender->tow->capsule, moved);
}
