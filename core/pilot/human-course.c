#include "human-course.h"

#include "blind.h"
#include "rescue-plan.h"

/* In marks: the least calm ground that parts two stretches, how far either way a bend is judged, and how far
 * back a player goes for cover. */
enum { LEAST_RESPITE = 10, BEND_SPAN = 3, FURTHEST_COVER = 32 };
/* Of the ship's acceleration, the share that a person plans on having. */
#define USED_GRIP 0.4f
#define BLOCKADE_MARGIN 0.3f
#define CLEARANCE 0.6f
/* Seconds for which a gust may carry the ship before it is answered. */
#define TIME_ADRIFT 0.5f

typedef struct {
    LwCourse *course;
    GArray *marks;
    bool swaps_capsules; /* it left one capsule for another, which a course cannot hold */
} Tracing;

static void put_mark(Tracing *tracing, LwVec ship)
{
    g_array_append_vals(tracing->marks, &(LwMark){.ship = ship}, 1);
    tracing->course->legs[tracing->course->leg_count - 1].last = (int)tracing->marks->len - 1;
}

static void begin_leg(Tracing *tracing, int towed, LwVec ship)
{
    LwCourse *course = tracing->course;
    course->legs[course->leg_count++] = (LwLeg){(int)tracing->marks->len, 0, towed, towed != LW_NO_CAPSULE};
    put_mark(tracing, ship);
}

static void trace(const LwRun *run, const LwTickEvents *events, void *data)
{
    Tracing *tracing = data;
    if (run->ticks == 0) {
        begin_leg(tracing, LW_NO_CAPSULE, run->ship.at);
        return;
    }
    for (LwVec last = g_array_index(tracing->marks, LwMark, tracing->marks->len - 1).ship;
         lw_distance(last, run->ship.at) >= LW_MARK_SPACING; put_mark(tracing, last))
        last = lw_along(last, lw_unit(lw_sub(run->ship.at, last)), LW_MARK_SPACING);
    for (const LwEvent *event = events->events; event < events->events + events->count; event++) {
        LwLeg *leg = &tracing->course->legs[tracing->course->leg_count - 1];
        if (event->kind == LW_EVENT_RESCUED) {
            begin_leg(tracing, LW_NO_CAPSULE, run->ship.at);
        } else if (event->kind == LW_EVENT_HOOKED && !leg->towing) {
            leg->capsule = event->body;
            begin_leg(tracing, event->body, run->ship.at);
        } else if (event->kind == LW_EVENT_HOOKED) {
            tracing->swaps_capsules |= event->body != leg->capsule;
        }
    }
}

static float plain_speed(const LwRules *rules, const LwLeg *leg)
{
    return leg->towing ? rules->tow_speed : rules->cruise_speed;
}

static float speed_allowed(const LwCourse *course, const LwLeg *leg, int at)
{
    const LwRules *rules = &course->spec->rules;
    const LwMark *marks = course->marks;
    LwVec in = lw_unit(lw_sub(marks[at].ship, marks[MAX(at - BEND_SPAN, leg->first)].ship));
    LwVec out = lw_unit(lw_sub(marks[MIN(at + BEND_SPAN, leg->last)].ship, marks[at].ship));
    float curvature = at > leg->first ? lw_distance(in, out) / (BEND_SPAN * LW_MARK_SPACING) : 0;
    float cornering = sqrtf(USED_GRIP * rules->acceleration / lw_max(curvature, 1e-3f));
    float squeezing = plain_speed(rules, leg) *
                      (marks[at].room < LW_ROOM_TO_SPARE ? lw_clamp(marks[at].room / 0.3f, 0.35f, 1) : 10);
    return lw_min(cornering, squeezing);
}

static void pace_leg(LwCourse *course, const LwLeg *leg)
{
    const LwRules *rules = &course->spec->rules;
    LwMark *marks = course->marks;
    float braking = 2 * USED_GRIP * rules->acceleration * LW_MARK_SPACING;
    marks[leg->last].speed = rules->tow_speed / 2;
    for (int i = leg->last - 1; i >= leg->first; i--)
        marks[i].speed =
            lw_min(speed_allowed(course, leg, i), sqrtf(marks[i + 1].speed * marks[i + 1].speed + braking));
    /* Hooking and docking each take about a second. */
    marks[leg->first].seconds = leg->first ? marks[leg->first - 1].seconds + 1 : 0;
    for (int i = leg->first + 1; i <= leg->last; i++)
        marks[i].seconds = marks[i - 1].seconds + lw_distance(marks[i].ship, marks[i - 1].ship) /
                                                      lw_min(marks[i].speed, plain_speed(rules, leg));
}

/* Whether a gust at mark `at` would blow the ship into a wall, or the capsule: at once, or further on,
 * before the cable has drawn it back into line. */
static bool is_windswept(const LwCourse *course, const LwLeg *leg, int at, LwCompass toward)
{
    const LwWorldSpec *spec = course->spec;
    const LwRules *rules = &spec->rules;
    LwVec downwind = lw_compass_vector(toward), body = course->marks[at].ship;
    float adrift = spec->wind.speed * rules->ship_drift * TIME_ADRIFT;
    if (lw_world_is_exposed(course->world, body, toward) &&
        lw_world_sweep(course->world, &body, lw_scale(downwind, adrift), rules->ship_radius))
        return true;
    if (!leg->towing || !lw_world_is_exposed(course->world, course->marks[at].capsule, toward))
        return false;
    /* Under way, the capsule trails at the angle of the wind that it feels. */
    float swing = rules->cable_length * lw_unit((LwVec){spec->wind.speed, rules->tow_speed}).x;
    int stride = MAX((int)(rules->cable_length / 4 / LW_MARK_SPACING), 1);
    for (int i = 0; i < 8 && at + i * stride <= leg->last; i++) {
        body = course->marks[at + i * stride].capsule;
        if (lw_world_sweep(course->world, &body, lw_scale(downwind, swing), rules->capsule_radius))
            return true;
        swing *= 0.78f;
    }
    return false;
}

static bool is_at_risk(const LwCourse *course, const LwLeg *leg, int at, int hazard)
{
    const LwWind *wind = &course->spec->wind;
    if (hazard == LW_HAZARD_WIND)
        return wind->blows && (is_windswept(course, leg, at, wind->toward) ||
                               is_windswept(course, leg, at, lw_compass_opposite(wind->toward)));
    LwRect area = lw_rect_grown(course->spec->blockades[hazard].area, BLOCKADE_MARGIN);
    return lw_rect_contains(area, course->marks[at].ship) ||
           lw_rect_contains(area, course->marks[at].capsule);
}

static void find_stretches(const LwCourse *course, int hazard, GArray *stretches)
{
    LwHazardSpan *open = NULL;
    for (const LwLeg *leg = course->legs; leg < course->legs + course->leg_count; leg++)
        for (int i = leg->first; i <= leg->last; i++) {
            if (!is_at_risk(course, leg, i, hazard))
                continue;
            if (!open || i - open->last > LEAST_RESPITE) {
                g_array_append_vals(stretches, &(LwHazardSpan){hazard, i, i, MAX(i - LW_HOLD_BACK, 0)}, 1);
                open = &g_array_index(stretches, LwHazardSpan, stretches->len - 1);
            }
            open->last = i;
        }
}

static int compare_stretches(const void *a, const void *b)
{
    return ((const LwHazardSpan *)a)->first - ((const LwHazardSpan *)b)->first;
}

static bool is_in_range(const LwWorldSpec *spec, LwVec at)
{
    for (int i = 0; i < spec->turret_count; i++)
        if (lw_distance(at, spec->turrets[i].at) <= spec->turrets[i].range + LW_MARK_SPACING)
            return true;
    return false;
}

/* Nobody waits under a turret if there is cover a little way back. */
static int seek_cover(const LwCourse *course, int hold, int earliest)
{
    for (int mark = hold; mark >= MAX(hold - FURTHEST_COVER, earliest); mark--)
        if (!is_in_range(course->spec, course->marks[mark].ship))
            return mark;
    return hold;
}

static void place_holds(LwCourse *course)
{
    for (int i = 0, reached = -1; i < course->stretch_count; i++) {
        LwHazardSpan *stretch = &course->stretches[i];
        stretch->hold =
            stretch->hold <= reached ? stretch[-1].hold : seek_cover(course, stretch->hold, reached + 1);
        reached = MAX(reached, stretch->last);
    }
}

LwCourse *lw_course_new(const LwWorld *world, const LwReplay *still_air)
{
    LwCourse *course = g_new0(LwCourse, 1);
    course->world = world;
    course->spec = lw_world_get_spec(world);
    Tracing tracing = {course, g_array_new(FALSE, FALSE, sizeof(LwMark)), false};
    LwRun run;
    lw_replay_fly(still_air, world, LW_BARE, &run, trace, &tracing);
    course->mark_count = (int)tracing.marks->len;
    course->marks = (LwMark *)(void *)g_array_free(tracing.marks, FALSE);
    if (run.outcome != LW_WON || tracing.swaps_capsules) {
        lw_course_free(course);
        return NULL;
    }
    for (int i = 0; i < course->leg_count; i++) {
        lw_ease_leg(world, &course->legs[i], course->marks);
        pace_leg(course, &course->legs[i]);
    }

    GArray *stretches = g_array_new(FALSE, FALSE, sizeof(LwHazardSpan));
    for (int hazard = LW_HAZARD_WIND; hazard < course->spec->blockade_count; hazard++)
        find_stretches(course, hazard, stretches);
    g_array_sort(stretches, compare_stretches);
    course->stretch_count = (int)stretches->len;
    course->stretches = (LwHazardSpan *)(void *)g_array_free(stretches, FALSE);
    place_holds(course);
    return course;
}

LwCourse *lw_plan_course(const LwWorld *world, const LwWork *work)
{
    g_autoptr(LwRoute) route = lw_plan_route(world, &(LwPenalties){.guns = 1, .clearance = CLEARANCE}, work);
    if (!route)
        return NULL;
    LwFlight flight = {0};
    lw_blind_fly(world, route, 0, LW_BARE, &flight);
    LwCourse *course = lw_course_new(world, flight.replay);
    lw_flight_clear(&flight);
    return course;
}

void lw_course_free(LwCourse *course)
{
    if (!course)
        return;
    g_free(course->marks);
    g_free(course->stretches);
    g_free(course);
}
