#include "blind.h"
#include "human-private.h"
#include "rescue-plan.h"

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
        lw_ease_leg(course, &course->legs[i]);
        lw_pace_leg(course, &course->legs[i]);
    }
    lw_find_blockade_passes(course);
    for (int i = 0; i < course->leg_count; i++)
        lw_find_havens(course, &course->legs[i]);
    return course;
}

LwCourse *lw_plan_course(const LwWorld *world, const LwWork *work)
{
    g_autoptr(LwRoute) route =
        lw_plan_route(world, &(LwPenalties){.guns = 1, .clearance = ROUTE_CLEARANCE}, work);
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
    g_free(course->passes);
    g_free(course);
}
