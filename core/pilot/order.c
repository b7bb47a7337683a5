#include "order.h"

#include "plan/tow-model.h"

/* In ticks: a capsule that a gust catches gets about this much further before it has to be let go. */
enum { GRACE = 20 };
/* In ticks: what stopping and setting off again costs, on top of the wait. */
enum { RESTART = 35 };
/* Each pass tries every move once. Later ones seldom find anything. */
enum { MOST_PASSES = 3 };
/* Every order of three capsules, and a sample of those of more. */
enum { ORDERS_FOR_DELAY = 6 };

enum { STRETCH = GRACE / 2 };

/* What a gust toward each LwCompass would do to STRETCH ticks of the flight in still air. */
typedef struct {
    float delays[LW_WEST + 1]; /* in ticks, by carrying the ship along; below 0 with the wind behind it */
    bool hurts[LW_WEST + 1];   /* by swinging the capsule into a wall */
} Stretch;

struct LwTimetable {
    LwSpace space;
    int head_starts[LW_MAX_CAPSULES];
    int begins[LW_MAX_CAPSULES], ends[LW_MAX_CAPSULES]; /* each rescue, as if from the port */
    GArray *stretches;
    int last_rescue;
};

LwOrder lw_order_as_listed(const LwWorldSpec *spec, bool with_optional)
{
    LwOrder order = {0};
    int last_required = 0;
    for (int i = 0; i < spec->capsule_count; i++)
        if (with_optional || lw_must_be_rescued(spec, i)) {
            last_required = spec->capsules[i].required ? order.count : last_required;
            order.capsules[order.count++] = i;
        }
    lw_order_move(&order, spec, last_required, order.count - 1);
    return order;
}

bool lw_order_move(LwOrder *order, const LwWorldSpec *spec, int from, int to)
{
    int moved = order->capsules[from];
    for (int step = from < to ? 1 : -1; from != to; from += step)
        order->capsules[from] = order->capsules[from + step];
    order->capsules[to] = moved;
    return spec->capsules[order->capsules[order->count - 1]].required;
}

static bool is_at_risk(const LwSpace *space, const LwRun *run, LwCompass toward)
{
    LwVec at = run->capsules[run->towed].at, gust = lw_compass_vector(toward);
    float swing =
        lw_swing_share(space->spec, lw_unit(lw_sub(run->ship.at, at))) * space->spec->rules.cable_length;
    float radius = space->spec->rules.capsule_radius;
    return lw_world_is_exposed(space->world, at, toward) &&
           lw_space_room_along(space, at, lw_along(at, gust, swing), radius) < radius;
}

static float expect_drift_delay(const LwSpace *space, const LwRun *run, LwCompass toward)
{
    const LwRules *rules = &space->spec->rules;
    if (!lw_world_is_exposed(space->world, run->ship.at, toward))
        return 0;
    LwVec heading = lw_unit(run->velocity),
          drift = lw_scale(lw_compass_vector(toward), space->spec->wind.speed * rules->ship_drift /
                                                          lw_top_speed(rules, run->towed != LW_NO_CAPSULE));
    float across = lw_cross(heading, drift);
    return STRETCH * lw_min(1, 1 - sqrtf(lw_max(0, 1 - across * across)) - lw_dot(heading, drift));
}

static void note_stretches(const LwRun *run, const LwTickEvents *events, void *data)
{
    LwTimetable *timetable = data;
    for (int i = 0; i < events->count; i++) {
        int capsule = events->events[i].body;
        if (events->events[i].kind != LW_EVENT_RESCUED)
            continue;
        timetable->begins[capsule] =
            run->rescued_count > 1 ? timetable->last_rescue : -timetable->head_starts[capsule];
        timetable->ends[capsule] = timetable->last_rescue = run->ticks;
    }
    if (run->ticks % STRETCH)
        return;
    Stretch stretch;
    for (LwCompass toward = LW_NORTH; toward <= LW_WEST; toward++) {
        stretch.delays[toward] = expect_drift_delay(&timetable->space, run, toward);
        stretch.hurts[toward] = run->towed != LW_NO_CAPSULE && is_at_risk(&timetable->space, run, toward);
    }
    g_array_append_val(timetable->stretches, stretch);
}

LwTimetable *lw_timetable_new(const LwWorld *world, const LwReplay *still_air, const int *head_starts)
{
    LwTimetable *timetable = g_new0(LwTimetable, 1);
    timetable->space = lw_space_of(world);
    memcpy(timetable->head_starts, head_starts, sizeof timetable->head_starts);
    timetable->stretches = g_array_new(false, false, sizeof(Stretch));
    LwRun run;
    lw_replay_fly(still_air, world, LW_WITH_GUNS, &run, note_stretches, timetable);
    return timetable;
}

void lw_timetable_free(LwTimetable *timetable)
{
    g_array_unref(timetable->stretches);
    g_free(timetable);
}

int lw_timetable_get_still_ticks(const LwTimetable *timetable, int capsule, bool is_first)
{
    return timetable->ends[capsule] - timetable->begins[capsule] -
           (is_first ? timetable->head_starts[capsule] : 0);
}

static int expect_ticks(const LwTimetable *timetable, const LwOrder *order, int wind_start, unsigned harmless)
{
    const LwWind *wind = &timetable->space.spec->wind;
    float end = 0;
    for (int place = 0; place < order->count; place++) {
        int capsule = order->capsules[place], blown = 0, last = timetable->ends[capsule];
        int ticks = lw_timetable_get_still_ticks(timetable, capsule, place == 0);
        end += (float)ticks;
        for (int tick = MAX(0, MAX(timetable->begins[capsule], last - ticks)); tick + STRETCH <= last;
             tick += STRETCH) {
            LwWindState state = lw_wind_at(wind, wind_start + MAX(0, (int)end - last + tick));
            const Stretch *stretch = &g_array_index(timetable->stretches, Stretch, tick / STRETCH);
            if (state.phase != LW_PHASE_GUST) {
                blown = 0;
                tick += CLAMP(state.ticks_left - STRETCH, 0, last - tick);
            } else if (stretch->hurts[state.toward] && !(harmless >> state.toward & 1) &&
                       (blown += STRETCH) > GRACE) {
                end += (float)(state.ticks_left + RESTART);
            } else {
                end += stretch->delays[state.toward];
            }
        }
    }
    return (int)end;
}

static int compare_ticks(const void *a, const void *b)
{
    return ((const LwOrder *)a)->ticks - ((const LwOrder *)b)->ticks;
}

GArray *lw_timetable_rank_orders(const LwTimetable *timetable, LwOrder order)
{
    GArray *ranked = g_array_new(false, false, sizeof(LwOrder));
    order.ticks = expect_ticks(timetable, &order, 0, 0);
    bool improved = true;
    for (int pass = 0; pass < MOST_PASSES && improved; pass++) {
        improved = false;
        g_array_append_val(g_array_set_size(ranked, 0), order);
        for (int from = 0; from < order.count; from++)
            for (int to = 0; to < order.count; to++) {
                LwOrder moved = order;
                /* Moving one back by a place is moving the other on by one. */
                if (to == from || to == from - 1 || !lw_order_move(&moved, timetable->space.spec, from, to))
                    continue;
                moved.ticks = expect_ticks(timetable, &moved, 0, 0);
                g_array_append_val(ranked, moved);
                if (moved.ticks < order.ticks - GRACE / 2) {
                    order = moved;
                    improved = true;
                }
            }
    }
    g_array_sort(ranked, compare_ticks);
    return ranked;
}

int lw_timetable_expect_delay(const LwTimetable *timetable, const GArray *orders, int wind_start,
                              unsigned harmless)
{
    int least = G_MAXINT;
    for (guint i = 0; i < MIN(orders->len, ORDERS_FOR_DELAY); i++)
        least = MIN(least, expect_ticks(timetable, &g_array_index(orders, LwOrder, i), wind_start, harmless));
    return MAX(0, least - timetable->last_rescue);
}
