#include "beam-private.h"
#include "measure.h"
#include "steering.h"

typedef enum { HOOK_LEAVE, HOOK_TAKE, HOOK_LET_GO } HookUse;

/* A stick that is to keep under a speed limit is asked for a little less. */
static const float UNDER_LIMIT = 0.985f;
/* The share of its radius at which a body that is only foreseen is sure to be in a wall. */
static const float FORESEEN_SIZE = 0.97f;
/* The mean of a stick that is held right over is a little less, where it turns. */
static const float FULL_STICK = 0.95f;

void lw_beam_load(LwBeam *beam, const LwNode *node)
{
    const LwRescue *rescue = &beam->guesser.rescue;
    LwRun *run = &beam->run;
    memcpy(run, node->run, sizeof node->run);
    run->capsules[rescue->capsule] = node->capsule;
    if (beam->shell_bytes)
        memcpy(run->shells, node->shells, beam->shell_bytes);
    run->wind_tick = beam->wind_tick;
    run->required_left = beam->start->required_left -
                         (node->capsule.rescued && rescue->space.spec->capsules[rescue->capsule].required);
    run->cooling_capsules = 0;
}

/* It rounds toward zero, so `cells` should not be negative. */
static guint32 mix(guint32 hash, LwVec cells)
{
    return (hash + (guint32)(gint64)cells.x) * 0x9e3779b1u + (guint32)(gint64)cells.y * 0x85ebca6bu;
}

static const LwMoment *get_guide(const LwBeam *beam, int tick)
{
    return &g_array_index(beam->spec->guide, LwMoment, tick);
}

/* Not once it is nearly at the guide's end. */
static bool is_guided(const LwBeam *beam, const LwNode *node)
{
    return beam->spec->guide && node->guide_tick + beam->guesser.step_ticks < (int)beam->spec->guide->len;
}

static float squared_distance(LwVec a, LwVec b)
{
    return lw_dot(lw_sub(a, b), lw_sub(a, b));
}

/* The guess is short-sighted, and favours flights that cut in too early. The guide shows what can be done, so
 * a flight has to seem faster by more, the further it strays from that. */
static void compare_with_guide(const LwBeam *beam, LwNode *node)
{
    const LwGuesser *guesser = &beam->guesser;
    const LwRun *run = &beam->run;
    float horizon = LW_GUIDE_VELOCITY_STEPS * guesser->step, stride = guesser->tow * guesser->step,
          least = INFINITY;
    int first = node->guide_tick,
        last = MIN(first + 2 * guesser->step_ticks, (int)beam->spec->guide->len - 1);
    for (int tick = first; tick <= last; tick++) {
        const LwMoment *moment = get_guide(beam, tick);
        float straying = squared_distance(run->ship.at, moment->ship) +
                         squared_distance(run->capsules[guesser->rescue.capsule].at, moment->capsule) +
                         horizon * horizon * squared_distance(run->velocity, moment->velocity);
        node->guide_tick = straying < least ? tick : node->guide_tick;
        least = lw_min(straying, least);
    }
    if (node->guess.phase < LW_DOCKING && is_guided(beam, node))
        node->guess.seconds +=
            guesser->step * lw_min(LW_GUIDE_MOST_PULL, LW_GUIDE_PULL * least / (stride * stride));
}

/* Gives the node the guess and the kinds of the beam's run. */
static void judge(const LwBeam *beam, LwNode *node)
{
    const LwGuesser *guesser = &beam->guesser;
    const LwRun *run = &beam->run;
    LwGuess guess = node->guess = lw_guess(guesser, run, beam->wind);
    if (is_guided(beam, node))
        compare_with_guide(beam, node);
    if (guess.seconds == INFINITY)
        return;

    bool towing = run->towed != LW_NO_CAPSULE;
    float per_stride = 1 / (guesser->tow * guesser->step), top = towing ? guesser->tow : guesser->cruise;
    LwVec ship = lw_scale(run->ship.at, per_stride),
          load = guess.phase == LW_FETCHING ? ship
                                            : lw_scale(run->capsules[guesser->rescue.capsule].at, per_stride);
    LwVec velocity = lw_scale(lw_add(run->velocity, (LwVec){top, top}),
                              1 / lw_min(guesser->rules->acceleration * guesser->step, guesser->tow / 3));
    float fine = 1 / beam->breadth.state_cell, progress = guess.way / (LW_PROGRESS_CELL * guesser->step);
    guint32 *kinds = node->kinds, phase = kinds[LW_ALIKE_IN_PHASE] = guess.phase * 0xc2b2ae35u;
    kinds[LW_ALIKE_IN_STATE] = mix(mix(mix(phase, lw_scale(ship, fine)), lw_scale(load, fine)), velocity);
    kinds[LW_ALIKE_IN_LOAD] = mix(phase, lw_scale(load, 1 / LW_LOAD_CELL));
    kinds[LW_ALIKE_IN_SHIP] = mix(phase, lw_scale(ship, 1 / LW_SHIP_CELL));
    kinds[LW_ALIKE_IN_PROGRESS] = mix(phase, (LwVec){progress, 0});
    kinds[LW_ALIKE_IN_PACE] =
        mix(phase, (LwVec){progress, 4 * lw_dot(run->velocity, run->velocity) > top * top});
}

void lw_beam_store(const LwBeam *beam, LwNode *node, LwStep step)
{
    memcpy(node->run, &beam->run, sizeof node->run);
    node->capsule = beam->run.capsules[beam->guesser.rescue.capsule];
    if (beam->shell_bytes)
        memcpy(node->shells, beam->run.shells, beam->shell_bytes);
    node->step = step;
    node->is_foreseen = false;
    judge(beam, node);
}

/* So that no press is wasted. */
static bool can_hook(const LwBeam *beam, const LwBody *capsule)
{
    const LwRun *run = &beam->run;
    return run->towed == LW_NO_CAPSULE && run->reconnect <= LW_DT && !capsule->rescued &&
           lw_distance(capsule->at, run->ship.at) <= beam->guesser.rules->hook_range &&
           !lw_world_cable_blocked(beam->guesser.rescue.space.world, run->ship.at, capsule->at);
}

/* Flies the child's step from where the beam's run stands. Returns whether the child goes on from there. */
static bool fly(LwBeam *beam, LwNode *child, HookUse hook)
{
    const LwRescue *rescue = &beam->guesser.rescue;
    LwRun *run = &beam->run;
    const LwBody *capsule = &run->capsules[rescue->capsule];
    LwStep step = child->step;
    bool ended = false;
    for (int tick = 0; tick < beam->guesser.step_ticks && !ended; tick++) {
        LwInput input = step.stick;
        input.hook = hook == HOOK_LET_GO ? tick == 0 : hook == HOOK_TAKE && can_hook(beam, capsule);
        step.press = input.hook ? tick : step.press;
        lw_run_step(run, rescue->space.world, input, NULL);
        /* The hook takes the nearest capsule. If that was another, the run has to be put back. */
        if (input.hook && hook == HOOK_TAKE && run->towed != rescue->capsule && !capsule->rescued) {
            *run = *beam->start;
            return false;
        }
        if (run->damage > 0 ||
            (rescue->margin > 0 && lw_measure_blown_gap(&rescue->space, run) < rescue->margin))
            return false;
        ended = rescue->is_last ? run->outcome == LW_WON : capsule->rescued;
    }
    lw_beam_store(beam, child, step);
    /* With no dock time, a rescue may end off the part that is mapped for the next. */
    float finish = lw_min((float)run->ticks * LW_DT + child->guess.seconds, G_MAXFLOAT);
    if (ended && run->ticks <= beam->spec->deadline && finish < beam->result_finish) {
        beam->result_finish = finish;
        beam->last_step = step;
        beam->result.end = *run;
    }
    return !ended && child->guess.seconds < INFINITY;
}

bool lw_beam_fly_foreseen(LwBeam *beam, LwNode *child)
{
    lw_beam_load(beam, child);
    return fly(beam, child, HOOK_LEAVE);
}

typedef struct {
    LwBeam *beam;
    const LwNode *node;
    int trail_index;
    float top;         /* the speed that a full stick asks for */
    LwVec drift, push; /* of the gust, on the ship and on its capsule */
} Branching;

/* Moves the beam's run by a step as if there were no walls, in a tenth of the time that flying takes. Returns
 * false if that plainly does harm. */
static bool foresee(const Branching *from, LwVec velocity)
{
    const LwGuesser *guesser = &from->beam->guesser;
    const LwRules *rules = guesser->rules;
    LwRun *run = &from->beam->run;
    LwVec gap = lw_sub(velocity, run->velocity), start = run->ship.at;
    float change = lw_length(gap), turning = lw_min(guesser->step, change / rules->acceleration);
    LwVec gain = lw_scale(gap, change > 0 ? turning * rules->acceleration / change : 0);
    run->ship.at = lw_along(lw_along(start, lw_add(run->velocity, from->drift), guesser->step), gain,
                            guesser->step - (turning - LW_DT) / 2);
    run->velocity = lw_add(run->velocity, gain);
    if (lw_dot(run->velocity, run->velocity) > rules->impact_speed * rules->impact_speed &&
        !lw_world_is_free(guesser->rescue.space.world, run->ship.at, FORESEEN_SIZE * rules->ship_radius))
        return false;
    if (run->towed == LW_NO_CAPSULE)
        return true;
    LwVec *capsule = &run->capsules[run->towed].at;
    *capsule = lw_towed_to(rules, lw_lerp(start, run->ship.at, 0.5f),
                           lw_along(*capsule, from->push, guesser->step / 2));
    *capsule = lw_towed_to(rules, run->ship.at, lw_along(*capsule, from->push, guesser->step / 2));
    return lw_world_is_free(guesser->rescue.space.world, *capsule, FORESEEN_SIZE * rules->capsule_radius);
}

static void try_move(const Branching *from, LwVec velocity, HookUse hook)
{
    LwBeam *beam = from->beam;
    const LwNode *node = from->node;
    LwNode *child = lw_beam_get_node(beam, beam->children, beam->child_count);
    lw_beam_load(beam, node);
    *beam->budget -= beam->guesser.step_ticks;
    bool foreseen = hook == HOOK_LEAVE && node->guess.phase < LW_DOCKING && !beam->run.cable_blocked;
    if (foreseen && !foresee(from, velocity))
        return;
    *child = *node;
    if (beam->shell_bytes)
        memcpy(child->shells, node->shells, beam->shell_bytes);
    child->step =
        (LwStep){from->trail_index, lw_ask_for(beam->guesser.rules, velocity, from->top), LW_NO_PRESS};
    child->is_foreseen = foreseen;
    if (foreseen)
        judge(beam, child);
    beam->child_count += foreseen ? child->guess.seconds < INFINITY : fly(beam, child, hook);
}

/* What the guide asked for over the next step, and a little more toward where it was. */
static LwVec follow_guide(const Branching *from, LwVec ship, float speed)
{
    const LwBeam *beam = from->beam;
    LwVec stick = {0, 0};
    for (int i = 0; i < beam->guesser.step_ticks; i++) {
        LwInput input = get_guide(beam, from->node->guide_tick + i)->input;
        stick = lw_along(stick, (LwVec){input.x, input.y}, 0.01f / (float)beam->guesser.step_ticks);
    }
    LwVec wanted =
        lw_along(lw_scale(stick, from->top), lw_sub(get_guide(beam, from->node->guide_tick)->ship, ship),
                 LW_GUIDE_RETURN / beam->guesser.step);
    return lw_length(stick) > FULL_STICK || lw_length(wanted) > speed ? lw_scale(lw_unit(wanted), speed)
                                                                      : wanted;
}

/* By twice the angle whose tangent is `half`, which needs none of the trigonometry that C libraries differ
 * in. */
static LwVec turned(LwVec v, float half)
{
    return lw_scale(lw_along(lw_scale(v, 1 - half * half), lw_perpendicular(v), 2 * half),
                    1 / (1 + half * half));
}

static LwVec get_gust(const LwBeam *beam, LwVec at)
{
    const LwSpace *space = &beam->guesser.rescue.space;
    bool blows =
        beam->wind.phase == LW_PHASE_GUST && lw_world_is_exposed(space->world, at, beam->wind.toward);
    return blows ? lw_scale(lw_compass_vector(beam->wind.toward), space->spec->wind.speed) : (LwVec){0, 0};
}

void lw_beam_branch(LwBeam *beam, const LwNode *node, int trail_index)
{
    const LwGuesser *guesser = &beam->guesser;
    const LwRules *rules = guesser->rules;
    const LwGuess *guess = &node->guess;
    lw_beam_load(beam, node);
    bool towing = beam->run.towed != LW_NO_CAPSULE, docking = guess->phase == LW_DOCKING;
    LwVec ship = beam->run.ship.at, velocity = beam->run.velocity,
          drift = lw_scale(get_gust(beam, ship), rules->ship_drift);
    const Branching from = {beam,        node,
                            trail_index, towing ? guesser->tow : guesser->cruise,
                            drift,       get_gust(beam, node->capsule.at)};
    float dock_speed = UNDER_LIMIT * guesser->dock, speed = docking ? dock_speed : from.top;
    float half_turn = lw_min(rules->acceleration * guesser->step / from.top, 0.5f) / 2;
    bool near = !towing && lw_distance(ship, node->capsule.at) <
                               rules->hook_range + (from.top + lw_length(drift)) * guesser->step;
    HookUse take = near ? HOOK_TAKE : HOOK_LEAVE;
    LwVec heading = lw_length(velocity) > from.top / 10 ? lw_unit(velocity) : guess->heading,
          ahead = lw_scale(heading, speed);

    if (is_guided(beam, node)) {
        LwVec wanted = follow_guide(&from, ship, speed);
        try_move(&from, wanted, take);
        try_move(&from, turned(wanted, half_turn * lw_draw(&beam->chance)), take);
    }
    try_move(&from, lw_hold_course(guess->heading, drift, speed), take);
    try_move(&from, turned(ahead, half_turn * LW_SLIGHT_TURN * lw_draw(&beam->chance)), take);
    for (int side = -1; side <= 1; side += 2) {
        float share = lw_draw(&beam->chance),
              turn = LW_SLIGHT_TURN + (LW_SHARPEST_TURN - LW_SLIGHT_TURN) * share * share;
        try_move(&from, turned(ahead, (float)side * half_turn * turn), take);
    }
    if (near || lw_by_chance(&beam->chance, beam->breadth.wild)) {
        LwVec any = turned(ahead, lw_draw(&beam->chance));
        any = turned(any, lw_draw(&beam->chance));
        try_move(&from, any, lw_by_chance(&beam->chance, 0.5f) ? take : HOOK_LEAVE);
    }
    if (guess->docks && !docking) {
        try_move(&from, lw_scale(heading, dock_speed), take);
        try_move(&from, turned(lw_scale(heading, dock_speed), lw_draw(&beam->chance) / 2), take);
    }
    if (near || docking || lw_by_chance(&beam->chance, beam->breadth.stop))
        try_move(&from, lw_scale(drift, docking ? 0 : -1), HOOK_LEAVE);
    if (!beam->is_wide)
        return;

    /* Along a wall, which runs east or south; and too slowly to be hurt by one. */
    LwVec course = lw_add(velocity, drift);
    LwVec axis = fabsf(course.x) > fabsf(course.y) ? (LwVec){copysignf(1, course.x), 0}
                                                   : (LwVec){0, copysignf(1, course.y)};
    try_move(&from, lw_hold_course(axis, drift, speed), take);
    if (lw_by_chance(&beam->chance, beam->breadth.creep))
        try_move(&from,
                 turned(lw_scale(guess->heading, lw_min(from.top, UNDER_LIMIT * rules->impact_speed)),
                        lw_draw(&beam->chance) / 2),
                 HOOK_LEAVE);
    if (towing && beam->is_threatened)
        try_move(&from, lw_scale(heading, -from.top), HOOK_LET_GO);
}
