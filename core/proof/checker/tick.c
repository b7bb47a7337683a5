#include "tick.h"

#include <float.h>

/* Each rule must be named here under the way that the proof treats it, or this file does not build. */
#define RULE(name) sizeof(((LwRules *)NULL)->name)
_Static_assert(
    sizeof(LwRules) ==
        /* In the bound on a tick. */
        RULE(cable_length) + RULE(cable_stretch) + RULE(cable_drag) + RULE(tow_speed) + RULE(boost_factor) +
            RULE(acceleration) + RULE(ship_drift) + RULE(hook_range) +
            /* In the geometry. */
            RULE(ship_radius) + RULE(capsule_radius) + RULE(cable_radius) + RULE(sweep_step) +
            RULE(dock_radius) + RULE(shadow_length) +
            /* It declines if one of these is 0. */
            RULE(dock_time) + RULE(capsule_health) +
            /* Given away: the ship is never harmed, and docks, hooks again and flies alone at any speed. */
            RULE(cruise_speed) + RULE(impact_speed) + RULE(ship_health) + RULE(dock_speed) +
            RULE(reconnect_time) + RULE(shell_radius) +
            /* An unhurt capsule has no cooldown. */
            RULE(hurt_cooldown),
    "Say above how the proof treats the new rule, here and in the prover's tow-bound.c");

/* No length goes through more than eight operations in a row, each good to half an epsilon. */
static const double RELATIVE = 4 * FLT_EPSILON;
/* Sides of the polygon that stands for the ship's moves, and slices of the cable's angle in a box and to each
 * side of it. With these the checker's bound is a little tighter than the prover's. */
enum { SIDES = 48, SLICES = 4, SLICES_BEYOND = 10 };
enum { MOST_HALVINGS = 24 };

/* The most that a coordinate inside the arena is rounded by. */
static double half_spacing(const LwWorldSpec *spec)
{
    float largest = fmaxf(spec->size.x, spec->size.y);
    return ((double)largest - nextafterf(largest, 0)) / 2;
}

LwBodyFit lw_tick_get_fit(const LwWorldSpec *spec, double radius)
{
    double slop = G_SQRT2 * half_spacing(spec);
    double step = spec->rules.sweep_step * (1 + RELATIVE) + slop,
           solid = fmax(0, radius * (1 - RELATIVE) - slop);
    return (LwBodyFit){slop, step, solid, sqrt(fmax(0, (solid - step / 2) * (solid + step / 2)))};
}

double lw_tick_get_range(const LwWorldSpec *spec, double range)
{
    return range * (1 + RELATIVE) + half_spacing(spec);
}

bool lw_tick_init(LwTick *tick, const LwWorldSpec *spec, bool blocked)
{
    const LwRules *rules = &spec->rules;
    if (!spec->wind.blows || !(rules->dock_time > 0) || rules->capsule_health <= 0 ||
        !(rules->acceleration > 0) || !(rules->sweep_step > 0) || !(rules->hook_range <= rules->cable_length))
        return false;
    /* Steering takes a share of any speed over the top away in each tick, and rounding adds a little back. */
    double top = (double)rules->tow_speed * fmax(1, fabsf(rules->boost_factor));
    top += top * RELATIVE * (1 + 2 * top * LW_TICKS_PER_SECOND / rules->acceleration);
    double drag = fabsf(rules->cable_drag), push = (double)spec->wind.speed * LW_DT;
    *tick = (LwTick){.cable = rules->cable_length,
                     .hook_range = rules->hook_range,
                     .push = push,
                     .drift = push * rules->ship_drift,
                     .engine = top * LW_DT * (blocked ? drag : fmax(1, drag))};

    /* Each part of a sweep rounds both coordinates, and so does the place that a pull aims at. */
    double longest = top * LW_DT * fmax(1, drag) + fabs(tick->drift) + 2 * push;
    tick->rounding = (ceil(longest / rules->sweep_step) + 1) * G_SQRT2 * half_spacing(spec) +
                     RELATIVE * (tick->cable + longest);
    /* The last pull, the ship's move and the push. A cable with no give may draw the ship back by the pull's
     * rounding, in one more sweep. */
    tick->shake = (rules->cable_stretch > 2 * tick->rounding ? 3 : 5) * tick->rounding;
    return tick->shake < push && lw_tick_get_fit(spec, rules->capsule_radius).hop > 0;
}

double lw_tick_least_push(const LwTick *tick)
{
    return tick->push - 2 * tick->rounding;
}

/* How far the wind alone takes the ship upwind of the capsule. A wall or a shadow can stop the drift. */
static double most_parting(const LwTick *tick)
{
    return tick->push - fmin(0, tick->drift);
}

static double least_parting(const LwTick *tick)
{
    return tick->push - fmax(0, tick->drift);
}

static double reach(const LwTick *tick)
{
    return tick->engine + tick->shake;
}

double lw_tick_longest_move(const LwTick *tick)
{
    return reach(tick) + fmax(most_parting(tick), -least_parting(tick));
}

/* A pull whose sine is s is at most reach + wind * s, and its cosine is the share that goes across. Setting
 * the derivative to 0 gives 2 * wind * s * s + reach * s = wind. */
double lw_tick_longest_stride(const LwTick *tick)
{
    double wind = fmax(most_parting(tick), -least_parting(tick)), own = reach(tick);
    double sine = (hypot(own, sqrt(8) * wind) - own) / (4 * wind);
    return (own + wind * sine) * cos(asin(sine)) + tick->rounding;
}

int lw_tick_count_slack(const LwTick *tick)
{
    double slack = tick->cable - tick->hook_range - 2 * tick->rounding;
    return (int)fmin(fmax(0, slack / lw_tick_longest_move(tick)), G_MAXINT16);
}

/* The swing that a capsule has when it is `lag` downwind of the ship, beyond its depth. */
static double spent(const LwTick *tick, double lag)
{
    return lag > 0 ? tick->cable * atanh(lag / tick->cable) - lag : 0;
}

double lw_tick_least_depth(const LwTick *tick, LwMeasure measure, double rung)
{
    return measure == LW_MEASURE_DEPTH || rung <= 0 ? rung : tick->cable * tanh(rung / tick->cable);
}

/* Runs the pull of the rules on a capsule that began `lag` downwind, after the ship has moved `across` and
 * `upwind` relative to it. The swing that this takes back grows with all three. */
static double swing_taken_back(const LwTick *tick, double lag, double across, double upwind)
{
    double ahead = sqrt(tick->cable * tick->cable - lag * lag) + across, behind = lag + upwind;
    double new_lag = behind * fmin(1, tick->cable / hypot(ahead, behind));
    return behind - new_lag + spent(tick, lag) - spent(tick, new_lag);
}

/* For each course from `from` to `to`, as angles from across the wind toward upwind. */
static bool swing_loses_at_most(const LwTick *tick, double lag, double limit, double from, double to,
                                int halvings)
{
    double own = reach(tick), middle = (from + to) / 2;
    if (swing_taken_back(tick, lag, own * cos(from), most_parting(tick) + own * sin(to)) <= limit)
        return true;
    return halvings < MOST_HALVINGS &&
           swing_taken_back(tick, lag, own * cos(middle), most_parting(tick) + own * sin(middle)) <= limit &&
           swing_loses_at_most(tick, lag, limit, from, middle, halvings + 1) &&
           swing_loses_at_most(tick, lag, limit, middle, to, halvings + 1);
}

/* A greater measure is still the greater a tick later, so only those below `to` need be tried. */
bool lw_tick_raises(const LwTick *tick, LwMeasure measure, double from, double to)
{
    double limit = lw_tick_least_push(tick) - (to - from),
           lag = fmax(0, lw_tick_least_depth(tick, measure, to));
    if (measure == LW_MEASURE_DEPTH) {
        double sine = fmin(1, lag / tick->cable);
        return (reach(tick) + most_parting(tick) * sine) * sine <= limit;
    }
    /* The ship may also dive at the capsule, on a slack cable. */
    double dive = fmax(0, reach(tick) - least_parting(tick));
    return spent(tick, lag) - spent(tick, lag - dive) <= limit &&
           swing_loses_at_most(tick, lag, limit, 0, G_PI_2, 0);
}

/* A pull and a turn, in units of length. */
typedef struct {
    double along, across;
} Move;

/* The corners of a polygon round all the ship's moves, seen along a cable at `angle`. */
static void outline_moves(const LwTowLimits *limits, double radius, double angle, Move *corners)
{
    double step = 2 * G_PI / SIDES, turn_cosine = cos(step), turn_sine = sin(step);
    Move upwind = {-sin(angle), -cos(angle)}, out = {cos(step / 2 - angle), sin(step / 2 - angle)};
    radius /= cos(step / 2);
    for (int i = 0; i < SIDES; i++) {
        double parting = i < SIDES / 2 ? limits->least_parting : limits->most_parting;
        corners[i] = (Move){radius * out.along + parting * upwind.along,
                            radius * out.across + parting * upwind.across};
        out = (Move){out.along * turn_cosine - out.across * turn_sine,
                     out.along * turn_sine + out.across * turn_cosine};
    }
}

/* The corner, or if it is outside `allowed`, the furthest point along the cable at which an edge from it
 * comes in; infinitely far back if neither does. */
static Move clip_corner(const Move *corners, int index, LwSpan allowed)
{
    Move corner = corners[index], clipped = {-INFINITY, CLAMP(corner.across, allowed.low, allowed.high)};
    if (clipped.across == corner.across)
        return corner;
    for (int side = -1; side <= 1; side += 2) {
        Move other = corners[(index + side + SIDES) % SIDES];
        double share = (clipped.across - corner.across) / (other.across - corner.across);
        if (other.across >= allowed.low && other.across <= allowed.high)
            clipped.along = MAX(clipped.along, corner.along + (other.along - corner.along) * share);
    }
    return clipped;
}

/* For the ticks that end with the cable's angle in `ending`, and turn it by `allowed`, in units of length. */
static void add_rates(const LwTowLimits *limits, double radius, LwSpan ending, LwSpan allowed, GArray *rates,
                      LwSpan *turns)
{
    double half = (ending.high - ending.low) / 2, stretch = 1 / cos(half);
    double parting = MAX(fabs(limits->least_parting), fabs(limits->most_parting));
    LwPoint ends[] = {{cos(ending.low), sin(ending.low)}, {cos(ending.high), sin(ending.high)}};
    Move corners[SIDES];
    outline_moves(limits, radius + parting * half, ending.low + half, corners);
    for (int i = 0; i < SIDES; i++) {
        Move move = clip_corner(corners, i, allowed);
        double pull = move.along * stretch, turn = move.across / limits->cable;
        if (move.along > -INFINITY)
            *turns = (LwSpan){MIN(turns->low, turn), MAX(turns->high, turn)};
        for (int end = 0; pull > 0 && end < 2; end++)
            g_array_append_vals(rates,
                                &(LwTowRate){pull * ends[end].x, limits->push + pull * ends[end].y, turn}, 1);
    }
}

/* A taut tick pulls along the cable as it lies at the tick's end. The ship's move along that line bounds the
 * pull, and its move across is the cable's length times the sine of the turn. So a tick that passes the box
 * and ends beyond it must have turned at least that far. */
static void list_taut_rates(const LwTowLimits *limits, double from, double to, GArray *rates)
{
    double longest = limits->engine + MAX(fabs(limits->least_parting), fabs(limits->most_parting));
    double most_turn = asin(longest / limits->cable), slice = (to - from) / SLICES;
    /* The turn is a little more than its sine. */
    double radius = limits->engine + most_turn * limits->cable - longest;
    LwSpan turns = {INFINITY, -INFINITY};
    for (int i = 0; i < SLICES; i++)
        add_rates(limits, radius, (LwSpan){from + i * slice, from + (i + 1) * slice},
                  (LwSpan){-INFINITY, INFINITY}, rates, &turns);
    /* Small turns go with the strongest pulls, so they are told apart most finely. */
    for (int i = 0; i < SLICES_BEYOND; i++) {
        double near = most_turn * pow((double)i / SLICES_BEYOND, 1.5),
               far = most_turn * pow((i + 1.0) / SLICES_BEYOND, 1.5);
        double least = limits->cable * sin(near);
        add_rates(limits, radius, (LwSpan){to + near, to + far}, (LwSpan){least, INFINITY}, rates, &turns);
        add_rates(limits, radius, (LwSpan){from - far, from - near}, (LwSpan){-INFINITY, -least}, rates,
                  &turns);
    }
    g_array_append_vals(rates, (LwTowRate[]){{0, limits->push, turns.low}, {0, limits->push, turns.high}}, 2);
}

bool lw_tick_get_limits(const LwTick *tick, const LwWorldSpec *spec, LwTowLimits *limits)
{
    LwBodyFit capsule = lw_tick_get_fit(spec, spec->rules.capsule_radius);
    double ship = lw_tick_get_fit(spec, spec->rules.ship_radius).solid;
    double pull = lw_tick_longest_move(tick), stride = reach(tick) + fabs(tick->drift),
           side = stride + tick->push;
    /* The push's rounding and the pull's, and the last pull's, by which the cable's end is out. */
    double wander = 3 * tick->rounding;
    /* The capsule is within the triangle of three tested places, and the ship near the line between two. */
    double bow = pull * pull / (4 * tick->cable);
    *limits = (LwTowLimits){
        .cable = tick->cable,
        .push = tick->push - wander,
        .wander = wander,
        .engine = reach(tick),
        .least_parting = least_parting(tick),
        .most_parting = most_parting(tick),
        .drifting_parting = tick->push - tick->drift,
        .stride = stride + wander + bow,
        .radii = {.capsule =
                      fmin(capsule.hop, sqrt(capsule.solid * capsule.solid - side * side / 3)) - wander,
                  .ship = sqrt(ship * ship - stride * stride / 4) - bow - 2 * wander,
                  .pushed = sqrt(capsule.solid * capsule.solid - side * side / 4) - pull / 4 - 2 * wander,
                  .push = tick->push,
                  .tested = capsule.solid - wander},
        .list_taut_rates = list_taut_rates};
    /* A ship that drifts upwind is also stopped by walls that a flood does not look for. */
    if (tick->drift < 0)
        limits->drifting_parting = limits->most_parting;
    return 4 * pull < tick->cable && side < capsule.solid && stride < ship && limits->radii.ship > 0 &&
           limits->radii.pushed > 0 && limits->radii.capsule > 0 && limits->push > 0;
}
