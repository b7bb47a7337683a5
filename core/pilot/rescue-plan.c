#include "rescue-plan.h"

#include "flight.h"
#include "plan/cost-field.h"
#include "plan/smooth.h"

#include <glib/gi18n.h>

/* In ship radii: the most room that the ship alone goes out of its way for. */
static const float MOST_CLEARANCE = 1.5f;

enum { DETOURS = 3 };

typedef struct {
    LwPlan *plan;
    const LwWorld *world;
    const LwPenalties *penalties;
    const LwWork *work;
} Planning;

static void plan_one_tow(int index, void *data)
{
    const Planning *planning = data;
    LwPlan *plan = planning->plan;
    const LwPenalties *penalties = planning->penalties;
    g_autoptr(GArray) avoid =
        penalties->avoid ? g_array_copy(penalties->avoid) : g_array_new(false, false, sizeof(LwVec));
    LwTowRequest request = {.capsule = plan->capsules[index], .penalties = *penalties};
    request.penalties.avoid = avoid;
    LwTowLog log = {.has_way = true};
    /* A way round a hard place is cheaper to find than a way through, and better to fly. */
    for (int turn = 0; turn <= DETOURS + 1 && log.has_way && !plan->tows[index]; turn++) {
        bool last = turn > DETOURS;
        request.levels = last ? LW_TOW_LEVELS : turn == 0 ? 3 : 4;
        if (last)
            request.penalties = *penalties;
        plan->tows[index] = lw_plan_tow(planning->world, &request, planning->work, &log);
        plan->furthest[index] = log.furthest;
        for (int i = 0; i <= turn; i++)
            g_array_append_val(avoid, log.furthest);
    }
}

/* Moves the rescue at place `from` forward to place `to`. */
static void bring_forward(LwPlan *plan, int from, int to)
{
    LwPlan before = *plan;
    for (int i = to; i <= from; i++) {
        int source = i == to ? from : i - 1;
        plan->capsules[i] = before.capsules[source];
        plan->tows[i] = before.tows[source];
        plan->furthest[i] = before.furthest[source];
    }
}

/* Each rescue but the first sets off from the port, so only the first one matters: it is the one that the
 * ship's own start brings nearest. The rest go shortest first. */
static void choose_order(LwPlan *plan, const LwWorldSpec *spec)
{
    for (int place = 0; place < plan->count; place++) {
        int best = place;
        float least = INFINITY;
        for (int i = place; i < plan->count; i++) {
            LwVec at = spec->capsules[plan->capsules[i]].at;
            float saved = place == 0 ? lw_distance(at, spec->port) - lw_distance(at, spec->ship) : 0;
            float score = plan->tows[i] ? (float)plan->tows[i]->ticks * 1e-4f - saved : INFINITY;
            if (score < least) {
                least = score;
                best = i;
            }
        }
        bring_forward(plan, best, place);
    }
}

void lw_plan_init(LwPlan *plan, const LwWorld *world, const LwPenalties *penalties, const LwWork *work)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    *plan = (LwPlan){0};
    for (int i = 0; i < spec->capsule_count; i++)
        if (lw_must_be_rescued(spec, i))
            plan->capsules[plan->count++] = i;
    lw_work_for_each(work, _("Planning routes"), plan->count, plan_one_tow,
                     &(Planning){plan, world, penalties, work});
    choose_order(plan, spec);
}

void lw_plan_copy(LwPlan *to, const LwPlan *from)
{
    *to = *from;
    for (int i = 0; i < to->count; i++)
        if (to->tows[i])
            lw_tow_ref(to->tows[i]);
}

void lw_plan_clear(LwPlan *plan)
{
    for (int i = 0; i < plan->count; i++)
        g_clear_pointer(&plan->tows[i], lw_tow_unref);
}

void lw_plan_set_tow(LwPlan *plan, int place, LwTow *tow)
{
    g_clear_pointer(&plan->tows[place], lw_tow_unref);
    plan->tows[place] = tow;
}

bool lw_plan_is_complete(const LwPlan *plan)
{
    for (int i = 0; i < plan->count; i++)
        if (!plan->tows[i])
            return false;
    return true;
}

void lw_plan_rotate(LwPlan *plan)
{
    for (int i = 1; i < plan->count; i++)
        bring_forward(plan, i, i - 1);
}

/* A stretch that the ship flies alone. */
typedef struct {
    LwVec from, to;
    float within;
    LwPath *path; /* it goes nowhere if no way was found */
    bool found;
} Transit;

typedef struct {
    LwSpace space;
    const LwPenalties *penalties;
    const LwWork *work;
    Transit transits[LW_MAX_CAPSULES + 1];
} Joining;

static void plan_transit(int index, void *data)
{
    Joining *joining = data;
    Transit *transit = &joining->transits[index];
    const LwSpace *space = &joining->space;
    LwTowModel model = lw_tow_model_new(space, joining->penalties, 0);
    g_autoptr(GArray) way = NULL;
    transit->found = lw_distance(transit->from, transit->to) <= transit->within;
    if (!transit->found) {
        LwCostFieldSpec spec = {.start = transit->from,
                                .goal = transit->to,
                                .goal_radius = transit->within,
                                .body_radius = space->spec->rules.ship_radius,
                                .fast_room = space->spec->rules.ship_radius + model.ship_gap,
                                .penalties = joining->penalties};
        g_autoptr(LwCostField) cost_field = lw_cost_field_new(space, &spec, joining->work);
        transit->found = cost_field != NULL;
        way = cost_field ? lw_cost_field_trace(cost_field) : NULL;
    }
    if (!way)
        way = g_array_append_val(g_array_new(false, false, sizeof(LwVec)), transit->from);
    /* With no capsule to line up, the ship can afford the room that a fast curve needs. */
    model.stride *= 2;
    g_autoptr(GArray) straight = lw_straighten(&model, way, transit->from);
    g_autoptr(GArray) rounded = lw_round_corners(&model, straight, transit->from);
    transit->path = lw_path_new(space, rounded, false);
}

LwRoute *lw_plan_join(const LwPlan *plan, const LwWorld *world, const LwPenalties *penalties,
                      const LwWork *work)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    /* On a fast curve the ship has little acceleration left with which to answer a gust. */
    LwPenalties roomy = *penalties;
    roomy.clearance = lw_max(penalties->clearance,
                             lw_min(5 * lw_drift_error(spec), spec->rules.ship_radius * MOST_CLEARANCE));
    Joining joining = {.space = lw_space_of(world), .penalties = &roomy, .work = work};
    const LwTow *tows[LW_MAX_CAPSULES];
    int count = 0;
    LwVec at = spec->ship;
    for (int i = 0; i < plan->count; i++) {
        const LwTow *tow = plan->tows[i];
        if (!tow)
            continue;
        tows[count] = tow;
        joining.transits[count++] = (Transit){.from = at, .to = tow->path->points[0].at};
        at = lw_path_get_end(tow->path)->at;
    }
    joining.transits[count] =
        (Transit){.from = at, .to = spec->port, .within = LW_WELL_IN_DOCK * spec->rules.dock_radius};
    if (!lw_work_for_each(work, NULL, count + 1, plan_transit, &joining)) {
        /* Callers get a route even so: one that goes nowhere. */
        g_clear_pointer(&joining.transits[0].path, lw_path_unref);
        joining.transits[0] = (Transit){.from = spec->ship, .to = spec->ship};
        plan_transit(0, &joining);
        joining.transits[0].found = false;
    }

    LwRoute *route = lw_route_new();
    for (int i = 0; i <= count; i++) {
        bool tows_next = i < count && joining.transits[i].found;
        lw_route_append(route, joining.transits[i].path, tows_next ? tows[i]->capsule : LW_NO_CAPSULE, false);
        if (!tows_next)
            break;
        lw_route_append(route, tows[i]->path, tows[i]->capsule, true);
    }
    for (int i = 0; i <= count; i++)
        g_clear_pointer(&joining.transits[i].path, lw_path_unref);
    return route;
}

LwRoute *lw_plan_route(const LwWorld *world, const LwPenalties *penalties, const LwWork *work)
{
    g_auto(LwPlan) plan;
    lw_plan_init(&plan, world, penalties, work);
    g_autoptr(LwRoute) route = lw_plan_join(&plan, world, penalties, work);
    return route->stage_count == 2 * plan.count + 1 ? g_steal_pointer(&route) : NULL;
}
