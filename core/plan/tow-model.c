#include "tow-model.h"

/* In ticks: how long the helm takes to feel a gust and answer it. */
static const float ANSWER_TICKS = 1.5f;
/* A stride is short enough that no body steps over a corner, and long enough for tiny bodies to get anywhere.
 */
static const float STRIDE_RADII = 0.45f, SHORTEST_STRIDE = 0.04f;
/* The gaps that cover how far the helm strays from a line: for a capsule, and at least for a ship at speed.
 */
static const float LINE_MARGIN = 0.04f, LEAST_SHIP_GAP = 0.1f;
/* The share of a gap that is enough to count as all of it, on a line that was laid at its edge. */
static const float MOST_OF_GAP = 0.9f;

/* The gap that a capsule likes to keep from walls, and what each second with none costs. */
static const float COMFORT = 0.18f, BLOWN_COMFORT = 0.25f, CRAMPED_PENALTY = 3;
/* For each capsule that a gust holds out of the dock. */
static const float UNDOCKED_SECONDS = 1;
static const float CURVE_TURN = 0.2f;
enum { STRIDES_PER_CHECK = 4, DOCKING_STEPS = 12 };

float lw_top_speed(const LwRules *rules, bool towing)
{
    return (towing ? rules->tow_speed : rules->cruise_speed) * lw_max(1, rules->boost_factor);
}

float lw_swing_share(const LwWorldSpec *spec, LwVec heading)
{
    float across = fabsf(lw_cross(heading, lw_compass_vector(spec->wind.toward))) * spec->wind.speed;
    float speed = lw_top_speed(&spec->rules, true);
    return across / sqrtf(speed * speed + across * across);
}

float lw_drift_error(const LwWorldSpec *spec)
{
    float drift = spec->wind.blows ? fabsf(spec->rules.ship_drift) * spec->wind.speed : 0;
    return drift * drift / (2 * spec->rules.acceleration) + ANSWER_TICKS * drift * LW_DT;
}

LwTowModel lw_tow_model_new(const LwSpace *space, const LwPenalties *penalties, int capsule_count)
{
    const LwWorldSpec *spec = space->spec;
    const LwRules *rules = &spec->rules;
    int gusts = spec->wind.blows ? 1 + spec->wind.reverses : 0;
    float spare = space->walls->reach - rules->ship_radius;
    return (LwTowModel){
        .space = *space,
        .penalties = penalties,
        .capsule_count = MIN(capsule_count, 1 + gusts),
        .toward = {[1] = spec->wind.toward, [2] = lw_compass_opposite(spec->wind.toward)},
        .speed = lw_top_speed(rules, capsule_count > 0),
        .stride =
            lw_max(SHORTEST_STRIDE, lw_min(rules->cable_length / 12,
                                           STRIDE_RADII * lw_min(rules->ship_radius, rules->capsule_radius))),
        .ship_gap = lw_min(lw_max(LEAST_SHIP_GAP, lw_drift_error(spec) + LINE_MARGIN), spare / 2),
        .margin = LINE_MARGIN,
        .most_penalty = INFINITY,
        .wind_penalty = INFINITY,
    };
}

LwTowState lw_tow_model_start(LwVec ship, LwVec capsule)
{
    return (LwTowState){.ship = ship, .capsules = {capsule, capsule, capsule}};
}

/* The least gap between the capsule and the walls on a short move, up to COMFORT. */
static float capsule_gap(const LwTowModel *model, LwVec from, LwVec to)
{
    float radius = model->space.spec->rules.capsule_radius, gap = lw_space_room(&model->space, to) - radius;
    if (gap < COMFORT / 3)
        gap = lw_space_room_along(&model->space, from, to, radius + COMFORT / 3) - radius;
    return lw_min(gap, COMFORT);
}

/* Where the map leaves less than the margin, as in a narrow gap or at the clamp, the capsule makes do. */
static bool makes_do(const LwTowModel *model, LwVec from, LwVec to, float gap)
{
    float radius = model->space.spec->rules.capsule_radius;
    if (gap < 0)
        return false;
    if (gap >= lw_space_room(&model->space, from) - radius - 1e-5f)
        return true;
    LwThroat throat;
    return lw_space_find_throat(&model->space, to, 2 * radius + 6 * model->margin, &throat) &&
           gap >= (throat.width / 2 - radius) / 3;
}

/* Returns the extra cost for each second. */
static float tow_calm_capsule(const LwTowModel *model, LwTowState *state)
{
    LwVec from = state->capsules[0], to = lw_towed_to(&model->space.spec->rules, state->ship, from);
    if (from.x == to.x && from.y == to.y)
        return 0;
    state->capsules[0] = to;
    float gap = capsule_gap(model, from, to), cramped = 1 - gap / COMFORT;
    return gap >= model->margin || makes_do(model, from, to, gap) ? CRAMPED_PENALTY * cramped * cramped
                                                                  : INFINITY;
}

/* Lets the gust push capsule `i` for `seconds`, and pulls it after the ship. Returns the cost. */
static float tow_blown_capsule(const LwTowModel *model, LwTowState *state, int i, float seconds)
{
    const LwWorldSpec *spec = model->space.spec;
    LwVec at = state->capsules[i], calm = state->capsules[0];
    if (lw_world_is_exposed(model->space.world, at, model->toward[i]))
        at = lw_along(at, lw_compass_vector(model->toward[i]), spec->wind.speed * seconds);
    at = state->capsules[i] = lw_towed_to(&model->space.spec->rules, state->ship, at);

    LwVec apart = lw_sub(at, calm);
    float radius = spec->rules.capsule_radius, squared = lw_dot(apart, apart);
    if (squared < 1e-6f)
        return 0;
    float gap = lw_space_room(&model->space, at) - radius, cramped = lw_max(0, 1 - gap / BLOWN_COMFORT);
    if (gap >= lw_min(model->wind_margin, sqrtf(squared) / 2))
        return seconds * lw_min(CRAMPED_PENALTY * cramped * cramped, model->wind_penalty / 2);
    state->capsules[i] = gap < -radius / 2 ? calm : lw_along(at, lw_unit(apart), gap - model->wind_margin);
    return seconds * model->wind_penalty;
}

/* A stretch of at most STRIDES_PER_CHECK strides. */
static float advance_stretch(const LwTowModel *model, LwTowState *state, LwVec to, float length, float speed)
{
    const LwRules *rules = &model->space.spec->rules;
    LwVec from = state->ship;
    float fast_room = rules->ship_radius + MOST_OF_GAP * model->ship_gap;
    float room = lw_space_room_along(&model->space, from, to, fast_room);
    if (room < rules->ship_radius)
        return INFINITY;
    if (room < fast_room)
        speed = lw_min(speed, lw_max(rules->impact_speed, speed / 8));
    float penalty = lw_penalty_at(model->penalties, &model->space, to);
    if (model->capsule_count > 0)
        penalty = lw_max(penalty, lw_penalty_at(model->penalties, &model->space, state->capsules[0]));
    penalty = lw_min(penalty, model->most_penalty);
    if (model->capsule_count == 0) {
        state->ship = to;
        return length / speed * penalty;
    }

    int strides = (int)(length / model->stride * LW_NEARLY_ALL) + 1;
    float seconds = length / (float)strides / speed, cost = 0;
    for (int done = 1; done <= strides && cost < INFINITY; done++) {
        state->ship = lw_lerp(from, to, (float)done / (float)strides);
        cost += seconds * (penalty + tow_calm_capsule(model, state));
        for (int i = 1; i < model->capsule_count; i++)
            cost += tow_blown_capsule(model, state, i, seconds);
    }
    return cost;
}

/* Returns the time that is lost to a turn and to a change of speed. A sharp corner stands for the curve that
 * will take its place; on the short pieces of such a curve, it lowers `speed` to what the ship can hold. */
static float change_course(const LwTowModel *model, const LwTowState *state, LwVec heading, float length,
                           float *speed)
{
    float acceleration = model->space.spec->rules.acceleration, turn = lw_distance(heading, state->heading);
    if (turn < CURVE_TURN && length < model->stride) {
        float held = LW_CORNERING_SHARE * acceleration * length / lw_max(turn, 1e-6f);
        *speed = lw_min(*speed, sqrtf(lw_min(held, state->speed * state->speed + acceleration * length)));
    }
    float change = *speed - state->speed;
    return (turn * turn / 2 * lw_min(*speed, state->speed) + change * change / lw_max(*speed, state->speed)) /
           (2 * acceleration);
}

float lw_tow_model_advance(const LwTowModel *model, LwTowState *state, LwVec to)
{
    LwVec from = state->ship;
    float length = lw_distance(to, from);
    if (length < 1e-5f)
        return 0;
    LwVec heading = lw_scale(lw_sub(to, from), 1 / length);
    float speed = model->speed, cost = change_course(model, state, heading, length, &speed);
    state->heading = heading;
    state->speed = speed;
    int stretches = (int)(length / (model->stride * STRIDES_PER_CHECK) * LW_NEARLY_ALL) + 1;
    for (int i = 1; i <= stretches && cost < INFINITY; i++)
        cost += advance_stretch(model, state, lw_lerp(from, to, (float)i / (float)stretches),
                                length / (float)stretches, speed);
    state->ship = to;
    return cost;
}

float lw_tow_model_dock(const LwTowModel *model, const LwTowState *state, float depth)
{
    const LwWorldSpec *spec = model->space.spec;
    if (lw_distance(state->capsules[0], spec->port) > (1 - depth) * spec->rules.dock_radius)
        return INFINITY;
    float cost = 0, seconds = spec->rules.dock_time + model->speed / (2 * spec->rules.acceleration);
    for (int i = 1; i < model->capsule_count; i++) {
        LwTowState later = *state;
        bool stays = true;
        for (int step = 0; step < DOCKING_STEPS; step++) {
            stays &= lw_distance(later.capsules[i], spec->port) <= spec->rules.dock_radius;
            cost += tow_blown_capsule(model, &later, i, seconds / DOCKING_STEPS);
        }
        cost += stays ? 0 : UNDOCKED_SECONDS;
    }
    return cost;
}
