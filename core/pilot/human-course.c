#include "blind.h"
#include "human-private.h"
#include "rescue-plan.h"

typedef struct {
    LwCourse *course;
    GArray *marks;
    bool swaps_capsules; /* it left one capsule for another, which a course cannot hold */
    bool has_set_off;    /* with the capsule of this leg */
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
    tracing->has_set_off = towed == LW_NO_CAPSULE;
    put_mark(tracing, ship);
}

/* A pilot overshoots while the cable is slack. A player who has slowed down to hook goes straight on. */
static void cut_overshoot(Tracing *tracing, const LwRun *run)
{
    const LwCourse *course = tracing->course;
    const LwRules *rules = &course->spec->rules;
    const LwLeg *leg = &course->legs[course->leg_count - 1];
    LwVec hooked_at = g_array_index(tracing->marks, LwMark, leg->first).ship;
    tracing->has_set_off = lw_distance(run->ship.at, course->spec->capsules[leg->capsule].at) >
                           (rules->hook_range + rules->cable_length) / 2;
    if (tracing->has_set_off &&
        !lw_world_sweep(course->world, &hooked_at, lw_sub(run->ship.at, hooked_at), rules->ship_radius)) {
        LwVec first = g_array_index(tracing->marks, LwMark, leg->first).ship;
        g_array_set_size(tracing->marks, leg->first);
        put_mark(tracing, first);
    }
}

static void trace(const LwRun *run, const LwTickEvents *events, void *data)
{
    Tracing *tracing = data;
    if (run->ticks == 0) {
        begin_leg(tracing, LW_NO_CAPSULE, run->ship.at);
        return;
    }
    if (!tracing->has_set_off)
        cut_overshoot(tracing, run);
    else if (run->towed != LW_NO_CAPSULE)
        tracing->course->doubles_back |= lw_distance(run->ship.at, run->capsules[run->towed].at) <
                                         tracing->course->spec->rules.cable_length / 2;
    for (LwVec last = g_array_index(tracing->marks, LwMark, tracing->marks->len - 1).ship;
         lw_distance(last, run->ship.at) >= MARK_SPACING; put_mark(tracing, last))
        last = lw_along(last, lw_unit(lw_sub(run->ship.at, last)), MARK_SPACING);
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

static void add_leaning_line(LwCourse *course, LwCompass toward)
{
    course->leaning[toward] = g_memdup2(course->marks, course->mark_count * sizeof *course->marks);
    for (const LwLeg *leg = course->legs; leg < course->legs + course->leg_count; leg++)
        if (leg->towing) {
            lw_lean_leg(course, leg, toward);
            lw_pace_leg(course, course->leaning[toward], leg);
        }
}

LwCourse *lw_course_new(const LwWorld *world, const LwReplay *still_air)
{
    LwCourse *course = g_new0(LwCourse, 1);
    course->world = world;
    course->spec = lw_world_get_spec(world);
    const LwWind *wind = &course->spec->wind;
    const LwRules *rules = &course->spec->rules;
    course->cycle = lw_wind_cycle_ticks(wind);
    course->gust_ends = course->cycle - lw_ticks(wind->lull);
    course->gust_begins = course->gust_ends - lw_ticks(wind->gust);
    course->is_gale =
        lw_length((LwVec){lw_creeping_speed(rules), rules->ship_drift * wind->speed}) > rules->impact_speed;
    Tracing tracing = {course, .marks = g_array_new(FALSE, FALSE, sizeof(LwMark))};
    LwRun run;
    lw_replay_fly(still_air, world, LW_BARE, &run, trace, &tracing);
    course->mark_count = (int)tracing.marks->len;
    course->marks = (LwMark *)(void *)g_array_free(tracing.marks, FALSE);
    if (run.outcome != LW_WON || tracing.swaps_capsules) {
        lw_course_free(course);
        return NULL;
    }
    for (int i = 0; i < course->leg_count; i++) {
        lw_ease_leg(course, &course->legs[i]);
        lw_pace_leg(course, course->marks, &course->legs[i]);
    }
    lw_find_blockade_passes(course);
    for (int i = 0; i < course->leg_count; i++)
        lw_find_havens(course, &course->legs[i]);
    for (int way = 0; wind->blows && way <= wind->reverses; way++)
        add_leaning_line(course, way ? lw_compass_opposite(wind->toward) : wind->toward);
    return course;
}

static LwCourse *plan_with(const LwWorld *world, float clearance, const LwWork *work)
{
    g_autoptr(LwRoute) route = lw_plan_route(world, &(LwPenalties){.guns = 1, .clearance = clearance}, work);
    if (!route)
        return NULL;
    LwFlight flight = {0};
    lw_blind_fly(world, route, 0, LW_BARE, &flight);
    LwCourse *course = lw_course_new(world, flight.replay);
    lw_flight_clear(&flight);
    return course;
}

static float get_plain_seconds(const LwCourse *course)
{
    return course->marks[course->mark_count - 1].paces[LW_SKILL_REGULAR][LW_PACE_CALM].seconds;
}

/* To keep its distance at a tight corner, the planner may back up on a slack cable. A player goes closer. */
LwCourse *lw_plan_course(const LwWorld *world, const LwWork *work)
{
    g_autoptr(LwCourse) roomy = plan_with(world, ROUTE_CLEARANCE, work);
    g_autoptr(LwCourse) close = roomy && roomy->doubles_back ? plan_with(world, 0, work) : NULL;
    return close && get_plain_seconds(close) < get_plain_seconds(roomy) ? g_steal_pointer(&close)
                                                                        : g_steal_pointer(&roomy);
}

void lw_course_free(LwCourse *course)
{
    if (!course)
        return;
    g_free(course->marks);
    for (LwCompass toward = LW_NORTH; toward <= LW_WEST; toward++)
        g_free(course->leaning[toward]);
    g_free(course->passes);
    g_free(course);
}
