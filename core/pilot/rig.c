#include "rig.h"

/* The gap that a capsule likes to keep from walls, and what each second with none costs. */
static const float COMFORT = 0.18f, BLOWN_COMFORT = 0.25f, CRAMPED_TOLL = 3;
static const float DOCKING_SPARE = 0.1f, UNDOCKED_SECONDS = 0.7f;
static const float CURVE_TURN = 0.2f;
enum { STRIDES_PER_CHECK = 4 };

float lw_top_speed(const LwRules *rules, bool towing)
{
    return (towing ? rules->tow_speed : rules->cruise_speed) * lw_max(1, rules->boost_factor);
}

float lw_drift_error(const LwWorldSpec *spec)
{
    float drift = spec->wind.blows ? fabsf(spec->rules.ship_drift) * spec->wind.speed : 0;
    return drift * drift / (2 * spec->rules.acceleration) + 1.5f * drift * LW_DT;
}

LwRig lw_rig_new(const LwSpace *space, const LwTolls *tolls, int capsule_count)
{
    const LwWorldSpec *spec = space->spec;
    const LwRules *rules = &spec->rules;
    int gusts = spec->wind.blows ? 1 + spec->wind.reverses : 0;
    float spare = space->walls->reach - rules->ship_radius;
    return (LwRig){
        .space = *space,
        .tolls = tolls,
        .capsule_count = MIN(capsule_count, 1 + gusts),
        .toward = {[1] = spec->wind.toward, [2] = lw_compass_opposite(spec->wind.toward)},
        .speed = lw_top_speed(rules, capsule_count > 0),
        .stride = lw_max(0.04f, lw_min(rules->cable_length / 12,
                                       0.45f * lw_min(rules->ship_radius, rules->capsule_radius))),
        .ship_gap = lw_min(lw_max(0.1f, lw_drift_error(spec) + 0.04f), spare / 2),
        .margin = 0.04f,
        .dearest = INFINITY,
        .wind_toll = INFINITY,
    };
}

LwRigState lw_rig_start(LwVec ship, LwVec capsule)
{
    return (LwRigState){.ship = ship, .capsules = {capsule, capsule, capsule}};
}

static LwVec pulled(const LwRig *rig, LwVec ship, LwVec capsule)
{
    LwVec cable = lw_sub(capsule, ship);
    float squared = lw_dot(cable, cable), length = rig->space.spec->rules.cable_length;
    return squared > length * length ? lw_along(ship, cable, length / sqrtf(squared)) : capsule;
}

/* The least gap between the capsule and the walls on a short move, up to COMFORT. */
static float capsule_gap(const LwRig *rig, LwVec from, LwVec to)
{
    float radius = rig->space.spec->rules.capsule_radius, gap = lw_space_room(&rig->space, to) - radius;
    if (gap < COMFORT / 3)
        gap = lw_space_room_along(&rig->space, from, to, radius + COMFORT / 3) - radius;
    return lw_min(gap, COMFORT);
}

/* Where the map leaves less than the margin, as in a narrow gap or at the clamp, the capsule makes do. */
static bool makes_do(const LwRig *rig, LwVec from, LwVec to, float gap)
{
    float radius = rig->space.spec->rules.capsule_radius;
    if (gap < 0)
        return false;
    if (gap >= lw_space_room(&rig->space, from) - radius - 1e-5f)
        return true;
    LwThroat throat;
    return lw_space_find_throat(&rig->space, to, 2 * radius + 6 * rig->margin, &throat) &&
           gap >= (throat.width / 2 - radius) / 3;
}

/* Returns the extra cost for each second. */
static float tow_calm_capsule(const LwRig *rig, LwRigState *state)
{
    LwVec from = state->capsules[0], to = pulled(rig, state->ship, from);
    if (from.x == to.x && from.y == to.y)
        return 0;
    state->capsules[0] = to;
    float gap = capsule_gap(rig, from, to), cramped = 1 - gap / COMFORT;
    return gap >= rig->margin || makes_do(rig, from, to, gap) ? CRAMPED_TOLL * cramped * cramped : INFINITY;
}

/* A wider margin in the wind goes with a longer stay in the dock. */
static float docking_seconds(const LwRig *rig)
{
    return rig->space.spec->rules.dock_time + DOCKING_SPARE + lw_max(0, rig->wind_margin - 0.05f);
}

static bool is_rescued(const LwRig *rig, const LwRigState *state, int i)
{
    return state->docked[i] >= docking_seconds(rig);
}

/* Lets the gust push capsule `i` for `seconds`, and pulls it after the ship. Returns the cost. */
static float tow_blown_capsule(const LwRig *rig, LwRigState *state, int i, float seconds)
{
    const LwWorldSpec *spec = rig->space.spec;
    if (is_rescued(rig, state, i))
        return 0;
    LwVec at = state->capsules[i], calm = state->capsules[0];
    if (lw_world_is_exposed(rig->space.world, at, rig->toward[i]))
        at = lw_along(at, lw_compass_vector(rig->toward[i]), spec->wind.speed * seconds);
    at = state->capsules[i] = pulled(rig, state->ship, at);

    LwVec apart = lw_sub(at, calm);
    float radius = spec->rules.capsule_radius, squared = lw_dot(apart, apart);
    if (squared < 1e-6f)
        return 0;
    float gap = lw_space_room(&rig->space, at) - radius, cramped = lw_max(0, 1 - gap / BLOWN_COMFORT);
    /* A post could stand between the two. */
    bool split =
        squared > radius * radius && lw_space_room(&rig->space, lw_lerp(calm, at, 0.5f)) < radius * 0.9f;
    if (gap >= lw_min(rig->wind_margin, sqrtf(squared) / 2) && !split)
        return seconds * lw_min(CRAMPED_TOLL * cramped * cramped, rig->wind_toll / 2);
    state->capsules[i] =
        split || gap < -radius / 2 ? calm : lw_along(at, lw_unit(apart), gap - rig->wind_margin);
    return seconds * rig->wind_toll;
}

static float blow_while_still(const LwRig *rig, LwRigState *state, float seconds)
{
    int steps = MIN(64, (int)(seconds * rig->space.spec->wind.speed / rig->stride) + 1);
    float cost = 0;
    for (int i = 1; i < rig->capsule_count; i++)
        for (int step = 0; step < steps; step++)
            cost += tow_blown_capsule(rig, state, i, seconds / (float)steps);
    return cost;
}

/* The speed along `heading` that is left once the ship has answered the drift. */
static float speed_in_gust(const LwRig *rig, const LwRigState *state, int i, float speed, float drag)
{
    const LwWorldSpec *spec = rig->space.spec;
    if (!lw_world_is_exposed(rig->space.world, state->ship, rig->toward[i]))
        return speed * drag;
    LwVec drift = lw_scale(lw_compass_vector(rig->toward[i]), spec->wind.speed * spec->rules.ship_drift);
    float across = lw_cross(state->heading, drift), full = speed * drag;
    float left = sqrtf(lw_max(0, full * full - across * across)) + lw_dot(state->heading, drift);
    return lw_clamp(left, full / 8, full);
}

static bool all_in_dock(const LwRig *rig, const LwRigState *state, float depth)
{
    const LwWorldSpec *spec = rig->space.spec;
    for (int i = 0; i < rig->capsule_count; i++)
        if (lw_distance(state->capsules[i], spec->port) > spec->rules.dock_radius - depth)
            return false;
    return true;
}

/* A stretch of at most STRIDES_PER_CHECK strides. */
static float advance_stretch(const LwRig *rig, LwRigState *state, LwVec to, float length, float speed,
                             bool to_dock)
{
    const LwWorldSpec *spec = rig->space.spec;
    const LwRules *rules = &spec->rules;
    LwVec from = state->ship;
    float fast_room = rules->ship_radius + 0.9f * rig->ship_gap;
    float room = lw_space_room_along(&rig->space, from, to, fast_room);
    if (room < rules->ship_radius)
        return INFINITY;
    if (room < fast_room)
        speed = lw_min(speed, lw_max(rules->impact_speed, speed / 8));
    float toll = lw_tolls_at(rig->tolls, &rig->space, to);
    if (rig->capsule_count > 0)
        toll = lw_max(toll, lw_tolls_at(rig->tolls, &rig->space, state->capsules[0]));
    toll = lw_min(toll, rig->dearest);
    if (rig->capsule_count == 0) {
        state->ship = to;
        return length / speed * toll;
    }

    bool blocked = lw_world_cable_blocked(rig->space.world, from, state->capsules[0]);
    float drag = blocked ? lw_clamp(rules->cable_drag, 0.01f, 1) : 1;
    int strides = (int)(length / rig->stride * 0.999f) + 1;
    float stride = length / (float)strides, seconds[LW_RIG_CAPSULES] = {stride / (speed * drag)}, cost = 0;
    for (int i = 1; i < rig->capsule_count; i++)
        seconds[i] = stride / speed_in_gust(rig, state, i, speed, drag);
    for (int done = 1; done <= strides && cost < INFINITY; done++) {
        state->ship = lw_lerp(from, to, (float)done / (float)strides);
        cost += seconds[0] * (toll + tow_calm_capsule(rig, state));
        for (int i = 1; i < rig->capsule_count; i++)
            cost += tow_blown_capsule(rig, state, i, seconds[i]);
        for (int i = 0; i < rig->capsule_count && to_dock; i++)
            if (!is_rescued(rig, state, i))
                state->docked[i] = lw_distance(state->capsules[i], spec->port) <= 0.97f * rules->dock_radius
                                       ? state->docked[i] + seconds[0]
                                       : 0;
    }
    return cost;
}

/* Returns the time that is lost to a turn and to a change of speed. A sharp corner stands for the curve that
 * will take its place; on the short pieces of such a curve, it lowers `speed` to what the ship can hold. */
static float change_course(const LwRig *rig, const LwRigState *state, LwVec heading, float length,
                           float *speed)
{
    float acceleration = rig->space.spec->rules.acceleration, turn = lw_distance(heading, state->heading);
    if (turn < CURVE_TURN && length < rig->stride) {
        float held = LW_CORNERING_SHARE * acceleration * length / lw_max(turn, 1e-6f);
        *speed = lw_min(*speed, sqrtf(lw_min(held, state->speed * state->speed + acceleration * length)));
    }
    float change = *speed - state->speed;
    return (turn * turn / 2 * lw_min(*speed, state->speed) + change * change / lw_max(*speed, state->speed)) /
           (2 * acceleration);
}

float lw_rig_advance(const LwRig *rig, LwRigState *state, LwWaypoint to)
{
    LwVec from = state->ship;
    float length = lw_distance(to.at, from);
    if (length < 1e-5f)
        return 0;
    LwVec heading = lw_scale(lw_sub(to.at, from), 1 / length);
    float speed = to.power > 0 ? lw_min(to.power, rig->speed) : rig->speed;
    float lost = change_course(rig, state, heading, length, &speed);
    float cost = lost + (lost > 0.005f ? blow_while_still(rig, state, lost) : 0);
    state->heading = heading;
    state->speed = speed;
    int stretches = (int)(length / (rig->stride * STRIDES_PER_CHECK) * 0.999f) + 1;
    for (int i = 1; i <= stretches && cost < INFINITY; i++)
        cost += advance_stretch(rig, state, lw_lerp(from, to.at, (float)i / (float)stretches),
                                length / (float)stretches, speed,
                                to.power > 0 && to.power <= rig->space.spec->rules.dock_speed);
    state->ship = to.at;
    return cost;
}

float lw_rig_dock(const LwRig *rig, const LwRigState *state, float depth)
{
    const LwWorldSpec *spec = rig->space.spec;
    float needed = docking_seconds(rig);
    int rescued = 0;
    for (int i = 0; i < rig->capsule_count; i++)
        rescued += is_rescued(rig, state, i);
    if (rescued == rig->capsule_count)
        return 0;
    if (lw_distance(state->capsules[0], spec->port) > spec->rules.dock_radius - depth)
        return INFINITY;
    LwRigState later = *state;
    float cost = blow_while_still(rig, &later, needed + rig->speed / (2 * spec->rules.acceleration));
    bool stays = all_in_dock(rig, state, 0) && all_in_dock(rig, &later, depth / 2);
    return needed + cost + (stays ? 0 : UNDOCKED_SECONDS * rig->wind_toll);
}

LwWaypoint lw_rig_docking_run(const LwRig *rig, LwVec from, LwVec heading)
{
    const LwRules *rules = &rig->space.spec->rules;
    float speed = lw_min(0.95f * rules->dock_speed, rig->speed);
    return (LwWaypoint){lw_along(from, heading, speed * (docking_seconds(rig) + DOCKING_SPARE / 5)), speed};
}
