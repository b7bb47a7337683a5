#include "optimiser.h"

#include "steering.h"
#include "tuning.h"

typedef struct {
    LwOptimiser *optimiser;
    const LwWork *work;
    LwSoftSpec spec;
    LwRun start, end;
    GArray *flown; /* of LwMoment: the real flight from one to the other */
} Search;

/* A change to the waypoints within `reach` of one, which fades with the distance. */
typedef struct {
    int at, reach;
    LwVec move;
} Bump;

static float draw_between(Search *search, float low, float high)
{
    return low + (high - low) * (lw_draw(&search->optimiser->chance) + 1) / 2;
}

static int draw_below(Search *search, int count)
{
    return MIN(count - 1, (int)draw_between(search, 0, (float)count));
}

/* Mostly a little before a place that does harm, and of any size. */
static Bump draw_bump(Search *search, const LwSoftFlight *flight)
{
    uint32_t *chance = &search->optimiser->chance;
    int last = flight->line.count - 1, at = 1;
    float harm = draw_between(search, 0, flight->end.harm), back = draw_between(search, 0, 1);
    while (at < last && flight->before[at + 1].harm < harm)
        at++;
    at += 1 - (int)(back * back * LW_BUMP_MOST_BACK);
    Bump bump = {.at = lw_by_chance(chance, LW_BUMP_ANYWHERE) ? 1 + draw_below(search, last)
                                                              : CLAMP(at, 1, last)};
    bump.reach = draw_below(search, LW_BUMP_REACHES);
    float size = search->spec.guesser->rules->cable_length / (float)(1 << draw_below(search, LW_BUMP_SIZES));
    bump.move.x = size * lw_draw(chance);
    bump.move.y = size * lw_draw(chance);
    return bump;
}

/* Returns the first waypoint that it changed. */
static int bend(LwLine *line, Bump bump)
{
    int first = MAX(1, bump.at - bump.reach), last = MIN(line->count - 1, bump.at + bump.reach);
    for (int i = first; i <= last; i++)
        line->points[i] =
            lw_along(line->points[i], bump.move, 1 - (float)ABS(i - bump.at) / (float)(bump.reach + 1));
    return first;
}

static void fly_afresh(Search *search, LwSoftFlight *flight)
{
    const LwRun *start = &search->start;
    flight->before[1] =
        (LwSoftTow){start->ship.at, start->velocity, .capsule = start->capsules[start->towed].at};
    search->optimiser->budget -= lw_soft_tow_fly(&search->spec, flight, 1, INFINITY);
}

static bool is_clean(Search *search, const LwSoftFlight *flight)
{
    if (flight->end.deepest >= search->spec.buffer)
        return false;
    search->end = search->start;
    search->optimiser->budget -= flight->end.ticks;
    return lw_soft_tow_try(&search->spec, flight, &search->end, g_array_set_size(search->flown, 0));
}

/* Until the flight is clean, or `ticks` are spent. A bump that helps is made again, and one that does not is
 * tried the other way. */
static bool improve(Search *search, LwSoftFlight *flight, gint64 ticks)
{
    gint64 *budget = &search->optimiser->budget;
    LwSoftFlight trial = *flight;
    Bump bump = {0};
    bool helped = false, may_reverse = false;
    for (gint64 stop = MAX(0, *budget - ticks); *budget > stop && !lw_work_is_cancelled(search->work);) {
        if (!helped)
            bump = may_reverse ? (Bump){bump.at, bump.reach, lw_scale(bump.move, -1)}
                               : draw_bump(search, flight);
        may_reverse = !helped && !may_reverse;
        trial.line = flight->line;
        int changed = bend(&trial.line, bump);
        trial.before[changed] = flight->before[changed];
        *budget -= LW_BUMP_TICKS + lw_soft_tow_fly(&search->spec, &trial, changed, flight->end.harm);
        helped = trial.end.harm < flight->end.harm;
        if (!helped)
            continue;
        flight->line = trial.line;
        flight->end = trial.end;
        for (int i = changed; i < trial.line.count; i++)
            flight->before[i] = trial.before[i];
        if (is_clean(search, flight))
            return true;
    }
    return false;
}

/* Unless that is nearer to its end than `spacing`. */
static void extend(LwLine *line, LwVec to, float spacing)
{
    if (line->count < LW_MOST_WAYPOINTS && lw_distance(line->points[line->count - 1], to) >= spacing)
        line->points[line->count++] = to;
}

static void lay_straight(LwLine *line, LwVec to, float spacing)
{
    LwVec from = line->points[line->count - 1];
    int parts = 1 + (int)(lw_distance(from, to) / spacing);
    for (int i = 1; i <= parts; i++)
        extend(line, lw_lerp(from, to, (float)i / (float)parts), 0);
}

/* Leaves the line somewhere before waypoint `stuck`, and comes back to it from upwind. */
static LwLine draw_run_up(Search *search, const LwLine *plain, int stuck)
{
    const LwGuesser *guesser = search->spec.guesser;
    const LwSpace *space = &guesser->rescue.space;
    float cable = guesser->rules->cable_length, room = guesser->rules->capsule_radius / 2;
    LwVec upwind = lw_scale(lw_compass_vector(space->spec->wind.toward), -1);
    LwLine line = *plain;
    for (int tries = 0; tries < LW_RUN_UP_TRIES; tries++) {
        int rejoin = stuck - draw_below(search, MIN(stuck + 1, LW_RUN_UP_MOST_BACK));
        int leave = draw_below(search, rejoin + 1);
        LwVec from = plain->points[leave], to = plain->points[rejoin];
        LwVec top = lw_along(to, upwind, cable * draw_between(search, 0.5f, LW_RUN_UP_LENGTH));
        top = lw_along(top, lw_perpendicular(upwind), cable * LW_RUN_UP_SLANT * draw_between(search, -1, 1));
        if (lw_space_room_along(space, from, top, room) < room ||
            lw_space_room_along(space, top, to, room) < room)
            continue;
        line.count = leave + 1;
        lay_straight(&line, top, LW_RUN_UP_OUT_SPACING * cable);
        lay_straight(&line, to, LW_RUN_UP_IN_SPACING * cable);
        for (int i = rejoin + 1; i < plain->count; i++)
            extend(&line, plain->points[i], 0);
        break;
    }
    return line;
}

static int compare_harms(const void *left, const void *right)
{
    float a = ((const LwSoftFlight *)left)->end.harm, b = ((const LwSoftFlight *)right)->end.harm;
    return (a > b) - (a < b);
}

/* Improves many lines a little, and the better half of them for twice as long, and so on. Gives up when the
 * best is too deep in a wall to be got out. */
static bool find_new_way(Search *search, const LwLine *plain, int stuck, LwLine *found)
{
    g_autoptr(GArray) heat = g_array_new(false, true, sizeof(LwSoftFlight));
    LwSoftFlight *flights = (void *)g_array_set_size(heat, LW_OPTIMISER_STARTS)->data;
    for (int i = 0; i < LW_OPTIMISER_STARTS; i++)
        flights[i].line = i ? draw_run_up(search, plain, stuck) : *plain;
    float hopeless = LW_OPTIMISER_HOPELESS * search->spec.guesser->rules->capsule_radius;
    for (int count = LW_OPTIMISER_STARTS; count > 0 && search->optimiser->budget > 0; count /= 2) {
        for (int i = 0; i < count; i++) {
            fly_afresh(search, &flights[i]);
            if (improve(search, &flights[i], LW_OPTIMISER_HEAT_TICKS / count)) {
                *found = flights[i].line;
                return true;
            }
        }
        g_array_sort(g_array_set_size(heat, (guint)count), compare_harms);
        if (flights->end.deepest - search->spec.buffer > hopeless)
            break;
        hopeless *= LW_OPTIMISER_HOPE_DECAY;
        search->spec.buffer *= LW_OPTIMISER_BUFFER_DECAY;
    }
    return false;
}

/* The ship joins the line beside the nearest waypoint of its first half. */
static bool take_known_way(Search *search, LwVec place)
{
    const GArray *ways = search->optimiser->ways;
    const LwGuesser *guesser = search->spec.guesser;
    LwVec ship = search->start.ship.at;
    for (guint i = ways->len; i-- > 0;) {
        LwWayPast *way = &g_array_index(ways, LwWayPast, i);
        if (lw_distance(way->place, place) > guesser->rules->cable_length)
            continue;
        int nearest = 0;
        for (int point = 1; point < way->line.count / 2; point++)
            if (lw_distance(way->line.points[point], ship) < lw_distance(way->line.points[nearest], ship))
                nearest = point;
        LwSoftFlight flight = {.line = {1, {ship}}};
        lay_straight(&flight.line, way->line.points[nearest + 1], guesser->rules->cable_length);
        for (int point = nearest + 2; point < way->line.count; point++)
            extend(&flight.line, way->line.points[point], 0);
        fly_afresh(search, &flight);
        if (!improve(search, &flight, LW_OPTIMISER_KNOWN_TICKS))
            return false;
        way->line = flight.line;
        return true;
    }
    return false;
}

/* Goes on from where the capsule is stuck by the field's own way, and sets the goal on that. Returns whether
 * there is room for that before the dock. */
static bool lead_on(Search *search, LwLine *line, LwVec at, float spacing)
{
    const LwGuesser *guesser = search->spec.guesser;
    const LwCostField *home = guesser->rescue.home;
    float cable = guesser->rules->cable_length, cost = lw_cost_field_get_slope(home, at).cost;
    float goal = lw_max(0, cost - LW_OPTIMISER_GOAL * cable),
          passed = lw_min(cost, lw_cost_field_get_slope(home, line->points[line->count - 1]).cost);
    LwVec way = {0, 0};
    for (int i = 0; i < 4 * LW_MOST_WAYPOINTS; i++) {
        LwSlope slope = lw_cost_field_get_slope(home, at);
        if (slope.cost < passed)
            extend(line, at, spacing);
        if (slope.cost < goal - LW_OPTIMISER_RUN_OUT * cable || slope.cost == 0 || slope.cost == INFINITY)
            break;
        way = slope.way;
        at = lw_along(at, way, spacing / 4);
    }
    /* The tow ends as its aim does, with the ship about here, and the capsule a cable behind. */
    extend(line, lw_along(at, way, LW_SOFT_LEAD * guesser->tow * guesser->step), 0);
    search->spec.goal = lw_max(goal, lw_cost_field_get_slope(home, at).cost + cable);
    return search->spec.goal < cost - cable / 2;
}

bool lw_optimise_past(LwOptimiser *optimiser, const LwRescue *rescue, const LwRun *start, GArray *moments,
                      LwRun *end, const LwWork *work)
{
    LwGuesser guesser = lw_guesser_new(rescue);
    g_autoptr(GArray) flown = g_array_new(false, false, sizeof(LwMoment));
    Search search = {optimiser,
                     work,
                     {&guesser, .buffer = LW_OPTIMISER_BUFFER * guesser.rules->capsule_radius},
                     *start,
                     .flown = flown};
    const LwMoment *attempt = (const void *)moments->data;
    int kept = 0, ticks = (int)moments->len;
    while (kept < ticks &&
           (kept < ticks - LW_OPTIMISER_BACK * guesser.step_ticks || search.start.towed != rescue->capsule))
        lw_run_step(&search.start, rescue->space.world, attempt[kept++].input, NULL);
    if (kept == ticks || optimiser->budget <= 0)
        return false;

    float spacing = LW_WAYPOINT_SPACING * guesser.tow * guesser.step;
    LwLine plain = {1, {attempt[kept].ship}};
    for (int tick = kept; tick < ticks; tick++)
        extend(&plain, attempt[tick].ship, spacing);
    int stuck = plain.count - 1;
    LwWayPast way = {.place = attempt[ticks - 1].capsule};
    if (!lead_on(&search, &plain, way.place, spacing))
        return false;
    if (!take_known_way(&search, way.place)) {
        if (!find_new_way(&search, &plain, stuck, &way.line))
            return false;
        g_array_append_val(optimiser->ways, way);
    }
    g_array_append_vals(g_array_set_size(moments, (guint)kept), flown->data, flown->len);
    *end = search.end;
    return true;
}
