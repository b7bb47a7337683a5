#include "helm.h"

/* A blocked cable that stops the ship dead must not be divided by. */
static const float LEAST_DRAG = 0.05f;
/* A drift of more than this share of a harmless speed can hold the ship up. */
static const float STRONG_DRIFT = 0.8f;
/* Keeping to the line may take this share of what there is; the rest keeps the ship going. */
static const float MOST_ACROSS = 0.95f;
/* It asks for a little more than a tick can give, so that the stick's steps do not hold it back. */
static const float EAGERNESS = 1.2f;
/* The share of the impact speed at which it creeps. */
static const float CREEP_SHARE = 0.93f;

/* Per second: how fast a small error in position is closed. */
static const float STIFFNESS = 18;
static const float ARRIVED_WITHIN = 0.02f, DOCKING_GRACE = 0.3f;

static const LwStage *current_stage(const LwHelm *helm)
{
    return &helm->route->stages[helm->stage];
}

static void begin_stage(LwHelm *helm, int stage)
{
    if (stage == helm->route->stage_count) {
        helm->status = LW_HELM_FINISHED;
        return;
    }
    helm->stage = stage;
    helm->point = 1;
    helm->arrived = false;
    helm->pause = current_stage(helm)->pause;
    helm->patience = helm->slowest_piece;
}

/* To follow every last hundredth would make a replay three times as long. But the helm asks for only what a
 * tick can give, which with more play than this a sluggish ship would never get. */
static float choose_stick_play(const LwRules *rules)
{
    float top = lw_max(lw_top_speed(rules, false), lw_top_speed(rules, true));
    return lw_clamp(100 * rules->acceleration * LW_DT / top / 2, 0.5f, 1);
}

void lw_helm_start(LwHelm *helm, const LwRoute *route, const LwWorldSpec *spec, LwVec ship)
{
    const LwRules *rules = &spec->rules;
    float drift = spec->wind.blows ? spec->wind.speed * rules->ship_drift : 0;
    float slowest =
        lw_min(rules->tow_speed * lw_clamp(rules->cable_drag, LEAST_DRAG, 1), rules->cruise_speed) / 4;
    /* A drift that the ship cannot beat holds it up for a whole gust. */
    float held_up =
        fabsf(drift) > lw_min(rules->impact_speed, rules->tow_speed) * STRONG_DRIFT ? 2 * spec->wind.gust : 0;
    *helm = (LwHelm){
        .route = route,
        .rules = rules,
        .gust_drift = lw_scale(lw_compass_vector(spec->wind.toward), drift),
        .slowest_piece = lw_ticks(lw_min(1 + 1 / slowest + 3 / sqrtf(rules->acceleration) + held_up, 600)),
        .expected = ship,
        .stick_play = choose_stick_play(rules),
    };
    begin_stage(helm, 0);
}

/* The drift on the last tick, told from how far the ship is from where its own velocity took it. */
static LwVec feel_drift(LwHelm *helm, const LwShipView *ship)
{
    float own = helm->was_blocked ? helm->rules->cable_drag * LW_DT : LW_DT;
    float felt = lw_dot(lw_sub(ship->at, lw_along(helm->expected, ship->velocity, own)), helm->gust_drift);
    float half = lw_dot(helm->gust_drift, helm->gust_drift) * (LW_DT / 2);
    helm->expected = ship->at;
    helm->was_blocked = ship->cable_blocked;
    if (felt > half)
        return helm->gust_drift;
    return felt < -half ? lw_scale(helm->gust_drift, -1) : (LwVec){0, 0};
}

/* The speed that closes a gap without overshooting. */
static float closing_speed(const LwRules *rules, float gap)
{
    float speed = STIFFNESS * gap, most = 2 * LW_CORNERING_SHARE * rules->acceleration * fabsf(gap);
    return speed * speed > most ? copysignf(sqrtf(most), gap) : speed;
}

/* Holds a vector to `limit`, at the expense of its part `along` the line. */
static void share_out(float limit, float *along, float *across)
{
    if (*along * *along + *across * *across <= limit * limit)
        return;
    *across = lw_clamp(*across, -MOST_ACROSS * limit, MOST_ACROSS * limit);
    *along = copysignf(lw_min(fabsf(*along), sqrtf(limit * limit - *across * *across)), *along);
}

static int8_t stick_position(float value)
{
    return (int8_t)lw_clamp(value + copysignf(0.5f, value), -100, 100);
}

static LwInput ask_for(LwHelm *helm, const LwShipView *ship, LwVec velocity)
{
    const LwRules *rules = helm->rules;
    float top = ship->towing ? rules->tow_speed : rules->cruise_speed;
    bool boost = helm->route->boost && rules->boost_factor > 1 && lw_dot(velocity, velocity) > top * top;
    float scale = 100 / (boost ? top * rules->boost_factor : top);
    LwVec stick = lw_scale(velocity, scale);
    LwInput *held = &helm->held;
    if (boost != held->boost || fabsf(stick.x - held->x) > helm->stick_play ||
        fabsf(stick.y - held->y) > helm->stick_play)
        *held = (LwInput){stick_position(stick.x), stick_position(stick.y), boost, false};
    return *held;
}

static float speed_to_keep(const LwHelm *helm, const LwPathPoint *point, float left, float speed)
{
    if (left <= 0)
        return closing_speed(helm->rules, left);
    float braking = 2 * LW_BRAKING_SHARE * helm->rules->acceleration;
    float squared = point->speed * point->speed + braking * lw_max(left - speed * LW_DT, left / 4);
    if (squared >= point->power * point->power)
        return point->power;
    return lw_max(point->speed, lw_min(sqrtf(squared), left / LW_DT));
}

static LwInput follow_path(LwHelm *helm, const LwShipView *ship, bool brake)
{
    LwVec drift = feel_drift(helm, ship);
    const LwRules *rules = helm->rules;
    const LwPath *path = current_stage(helm)->path;
    const LwPathPoint *point = &path->points[helm->point];
    float left = lw_dot(lw_sub(point->at, ship->at), point->heading);
    while (left <= point->speed * (LW_DT / 2) && helm->point + 1 < path->count) {
        point = &path->points[++helm->point];
        left = lw_dot(lw_sub(point->at, ship->at), point->heading);
        helm->patience = helm->slowest_piece;
    }
    LwVec side = lw_perpendicular(point->heading);
    float off = lw_dot(lw_sub(point->at, ship->at), side) + helm->sidestep;
    float along = lw_dot(ship->velocity, point->heading), across = lw_dot(ship->velocity, side);
    float carried = lw_dot(drift, point->heading);

    float want_along = (brake ? 0 : speed_to_keep(helm, point, left, along + carried)) - carried;
    float want_across = closing_speed(rules, off) - lw_dot(drift, side);
    if (ship->cable_blocked) {
        float drag = lw_max(rules->cable_drag, LEAST_DRAG);
        want_across /= drag;
        want_along = (want_along + carried) / lw_max(drag, 1) - carried / drag;
    }
    float top = helm->route->boost ? INFINITY : ship->towing ? rules->tow_speed : rules->cruise_speed;
    share_out(lw_min(point->power, top), &want_along, &want_across);
    float more_along = want_along - along, more_across = want_across - across;
    share_out(EAGERNESS * rules->acceleration * LW_DT + point->power / 100, &more_along, &more_across);

    if (!helm->arrived && helm->point + 1 == path->count && fabsf(left) < ARRIVED_WITHIN &&
        fabsf(off) < 4 * ARRIVED_WITHIN && fabsf(along + carried) < 2 * lw_path_kink_speed(rules)) {
        helm->arrived = true;
        helm->patience = lw_ticks(DOCKING_GRACE + (ship->towing ? rules->dock_time : rules->reconnect_time));
    }
    return ask_for(helm, ship,
                   lw_along(lw_scale(point->heading, along + more_along), side, across + more_across));
}

/* A stage is over once its capsule has been hooked, or has left the hook in the dock. */
static void finish_stage(LwHelm *helm, const LwShipView *ship)
{
    const LwStage *stage = current_stage(helm);
    /* With a dock time of 0, a capsule is rescued on the tick that it is hooked. */
    bool rescued = !stage->towing && ship->rescued_count > helm->stage / 2;
    if (stage->capsule == LW_NO_CAPSULE || ship->towing != stage->towing || rescued) {
        helm->stages_length += lw_path_get_end(stage->path)->distance;
        begin_stage(helm, helm->stage + 1);
    }
}

LwInput lw_helm_steer(LwHelm *helm, const LwShipView *ship)
{
    if (helm->arrived && helm->status == LW_HELM_FLYING)
        finish_stage(helm, ship);
    if (helm->pause > 0) {
        helm->pause--;
        return lw_helm_brake(helm, ship);
    }
    LwInput input = follow_path(helm, ship, false);
    const LwStage *stage = current_stage(helm);
    input.hook = helm->arrived && !stage->towing && stage->capsule != LW_NO_CAPSULE && !ship->towing &&
                 ship->hook_ready;
    if (--helm->patience < 0)
        helm->status = LW_HELM_STUCK;
    return input;
}

LwInput lw_helm_brake(LwHelm *helm, const LwShipView *ship)
{
    return follow_path(helm, ship, true);
}

LwInput lw_helm_creep(LwHelm *helm, const LwShipView *ship, LwVec target)
{
    const LwRules *rules = helm->rules;
    LwVec drift = feel_drift(helm, ship), gap = lw_sub(target, ship->at);
    LwVec wanted = lw_sub(lw_scale(lw_unit(gap), closing_speed(rules, lw_length(gap))), drift);
    float most = lw_max(CREEP_SHARE * rules->impact_speed, rules->tow_speed / 8);
    most = lw_min(most, ship->towing ? rules->tow_speed : rules->cruise_speed);
    return ask_for(helm, ship, lw_scale(lw_unit(wanted), lw_min(lw_length(wanted), most)));
}

void lw_helm_resume(LwHelm *helm)
{
    helm->arrived = false;
    helm->patience = 2 * helm->slowest_piece;
}

float lw_helm_get_progress(const LwHelm *helm)
{
    if (helm->status == LW_HELM_FINISHED)
        return helm->stages_length;
    return helm->stages_length + current_stage(helm)->path->points[helm->point - 1].distance;
}
