#include "beam-private.h"
#include "measure.h"

typedef enum { HOOK_LEAVE, HOOK_TAKE, HOOK_LET_GO } HookUse;

/* The stick rounds toward zero, so a full one is asked for a little more. One that is to keep under a speed
 * limit is asked for a little less. */
static const float STICK_SCALE = 100.8f, UNDER_LIMIT = 0.985f;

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

static guint32 mix(guint32 hash, float cells)
{
    hash = (hash ^ (guint32)(int)(lw_clamp(cells, -1e9f, 1e9f) + 65536)) * 0x9e3779b1u;
    return hash ^ hash >> 15;
}

static guint32 mix_vec(guint32 hash, LwVec v, float cell)
{
    LwVec cells = lw_scale(v, 1 / cell);
    return mix(mix(hash, cells.x), cells.y);
}

void lw_beam_store(const LwBeam *beam, LwNode *node, LwGuess guess, LwStep step)
{
    const LwGuesser *guesser = &beam->guesser;
    const LwRun *run = &beam->run;
    memcpy(node->run, run, sizeof node->run);
    node->capsule = run->capsules[guesser->rescue.capsule];
    if (beam->shell_bytes)
        memcpy(node->shells, run->shells, beam->shell_bytes);
    node->guess = guess;
    node->step = step;

    guint32 *kinds = node->kinds;
    for (LwLikeness likeness = 0; likeness < LW_LIKENESS_COUNT; likeness++)
        kinds[likeness] = (guess.phase * LW_LIKENESS_COUNT + likeness + 1) * 0x85ebca6bu;
    LwVec ship = run->ship.at, load = guess.phase == LW_FETCHING ? ship : node->capsule.at;
    float stride = guesser->tow * guesser->step, cell = beam->breadth.state_cell * stride;
    float velocity_cell = lw_min(guesser->rules->acceleration * guesser->step, guesser->tow / 3);
    float top = run->towed != LW_NO_CAPSULE ? guesser->tow : guesser->cruise;
    kinds[LW_ALIKE_IN_STATE] = mix_vec(mix_vec(mix_vec(kinds[LW_ALIKE_IN_STATE], ship, cell), load, cell),
                                       run->velocity, velocity_cell);
    kinds[LW_ALIKE_IN_LOAD] = mix_vec(kinds[LW_ALIKE_IN_LOAD], load, LW_LOAD_CELL * stride);
    kinds[LW_ALIKE_IN_SHIP] = mix_vec(kinds[LW_ALIKE_IN_SHIP], ship, LW_SHIP_CELL * stride);
    kinds[LW_ALIKE_IN_PROGRESS] =
        mix(kinds[LW_ALIKE_IN_PROGRESS], guess.way / (LW_PROGRESS_CELL * guesser->step));
    kinds[LW_ALIKE_IN_PACE] =
        mix(kinds[LW_ALIKE_IN_PROGRESS], 4 * lw_dot(run->velocity, run->velocity) > top * top);
}

static void end_with(LwBeam *beam, LwStep last)
{
    int length = beam->guesser.step_ticks, ticks = beam->run.ticks - beam->start->ticks,
        count = (ticks + length - 1) / length;
    g_autofree LwStep *steps = g_new0(LwStep, count);
    for (int i = count - 1; i >= 0; i--) {
        steps[i] = last;
        last = g_array_index(beam->trail, LwStep, last.before);
    }
    lw_replay_free(beam->result.inputs);
    beam->result = (LwBeamResult){.inputs = lw_replay_new(beam->start->wind_start), .end = beam->run};
    for (int tick = 0; tick < ticks; tick++) {
        LwInput input = steps[tick / length].stick;
        input.hook = tick % length == steps[tick / length].press;
        lw_replay_append(beam->result.inputs, input, 1);
    }
}

/* So that no press is wasted. */
static bool can_hook(const LwBeam *beam, const LwBody *capsule)
{
    const LwRun *run = &beam->run;
    return run->towed == LW_NO_CAPSULE && run->reconnect <= LW_DT && !capsule->rescued &&
           lw_distance(capsule->at, run->ship.at) <= beam->guesser.rules->hook_range &&
           !lw_world_cable_blocked(beam->guesser.rescue.space.world, run->ship.at, capsule->at);
}

typedef struct {
    LwBeam *beam;
    const LwNode *node;
    int trail_index;
    float top; /* the speed that a full stick asks for */
} Branching;

static void try_move(const Branching *from, LwVec velocity, HookUse hook)
{
    LwBeam *beam = from->beam;
    const LwRescue *rescue = &beam->guesser.rescue;
    LwRun *run = &beam->run;
    const LwBody *capsule = &run->capsules[rescue->capsule];
    lw_beam_load(beam, from->node);
    LwVec stick = lw_scale(velocity, STICK_SCALE / from->top);
    LwStep step = {from->trail_index,
                   {(int8_t)lw_clamp(stick.x, -100, 100), (int8_t)lw_clamp(stick.y, -100, 100),
                    beam->guesser.rules->boost_factor > 1, false},
                   LW_NO_PRESS};
    *beam->budget -= beam->guesser.step_ticks;
    bool ended = false;
    for (int tick = 0; tick < beam->guesser.step_ticks && !ended; tick++) {
        LwInput input = step.stick;
        input.hook = hook == HOOK_LET_GO ? tick == 0 : hook == HOOK_TAKE && can_hook(beam, capsule);
        step.press = input.hook ? tick : step.press;
        lw_run_step(run, rescue->space.world, input, NULL);
        /* The hook takes the nearest capsule. If that was another, the run has to be put back. */
        if (input.hook && hook == HOOK_TAKE && run->towed != rescue->capsule && !capsule->rescued) {
            *run = *beam->start;
            return;
        }
        if (run->damage > 0 ||
            (rescue->margin > 0 && lw_measure_blown_gap(&rescue->space, run) < rescue->margin))
            return;
        ended = rescue->is_last ? run->outcome == LW_WON : capsule->rescued;
    }
    LwGuess guess = lw_guess(&beam->guesser, run, beam->wind);
    float finish = (float)run->ticks * LW_DT + guess.seconds;
    if (!ended && guess.seconds < INFINITY) {
        lw_beam_store(beam, lw_beam_get_node(beam, beam->children, beam->child_count++), guess, step);
    } else if (ended && run->ticks <= beam->deadline &&
               (!beam->result.inputs || finish < beam->result_finish)) {
        beam->result_finish = finish;
        end_with(beam, step);
    }
}

/* From -1 to 1. GRand takes a lock to set up, and longer to draw than a tick takes to fly. At most one draw
 * goes in an expression, since compilers take arguments in different orders. */
static float draw(LwBeam *beam)
{
    beam->chance = beam->chance * 1664525u + 1013904223u;
    return (float)(beam->chance >> 8) / (1 << 23) - 1;
}

static bool by_chance(LwBeam *beam, float chance)
{
    return draw(beam) < 2 * chance - 1;
}

/* By twice the angle whose tangent is `half`, which needs none of the trigonometry that C libraries differ
 * in. */
static LwVec turned(LwVec v, float half)
{
    return lw_scale(lw_along(lw_scale(v, 1 - half * half), lw_perpendicular(v), 2 * half),
                    1 / (1 + half * half));
}

/* The ship's own velocity that takes it straight along `heading` in this drift. */
static LwVec hold_course(LwVec heading, LwVec drift, float speed)
{
    float across = lw_clamp(lw_cross(heading, drift), -speed, speed);
    return lw_along(lw_scale(heading, sqrtf(speed * speed - across * across)), lw_perpendicular(heading),
                    -across);
}

void lw_beam_branch(LwBeam *beam, const LwNode *node, int trail_index)
{
    const LwGuesser *guesser = &beam->guesser;
    const LwSpace *space = &guesser->rescue.space;
    const LwRules *rules = guesser->rules;
    const LwGuess *guess = &node->guess;
    lw_beam_load(beam, node);
    LwVec ship = beam->run.ship.at, velocity = beam->run.velocity, drift = {0, 0};
    if (beam->wind.phase == LW_PHASE_GUST && lw_world_is_exposed(space->world, ship, beam->wind.toward))
        drift = lw_scale(lw_compass_vector(beam->wind.toward), space->spec->wind.speed * rules->ship_drift);
    bool towing = beam->run.towed != LW_NO_CAPSULE, docking = guess->phase == LW_DOCKING;
    const Branching from = {beam, node, trail_index, towing ? guesser->tow : guesser->cruise};
    float dock_speed = UNDER_LIMIT * guesser->dock, speed = docking ? dock_speed : from.top;
    float half_turn = lw_min(rules->acceleration * guesser->step / from.top, 0.5f) / 2;
    bool near = !towing && lw_distance(ship, node->capsule.at) <
                               rules->hook_range + (from.top + lw_length(drift)) * guesser->step;
    HookUse take = near ? HOOK_TAKE : HOOK_LEAVE;
    LwVec heading = lw_length(velocity) > from.top / 10 ? lw_unit(velocity) : guess->heading,
          ahead = lw_scale(heading, speed);

    try_move(&from, hold_course(guess->heading, drift, speed), take);
    try_move(&from, turned(ahead, half_turn * LW_SLIGHT_TURN * draw(beam)), take);
    for (int side = -1; side <= 1; side += 2) {
        float share = draw(beam), turn = LW_SLIGHT_TURN + (LW_SHARPEST_TURN - LW_SLIGHT_TURN) * share * share;
        try_move(&from, turned(ahead, (float)side * half_turn * turn), take);
    }
    if (near || by_chance(beam, beam->breadth.wild)) {
        LwVec any = turned(ahead, draw(beam));
        any = turned(any, draw(beam));
        try_move(&from, any, by_chance(beam, 0.5f) ? take : HOOK_LEAVE);
    }
    if (near)
        try_move(&from, lw_scale(ahead, -1), take);
    if (guess->docks && !docking) {
        try_move(&from, lw_scale(heading, dock_speed), take);
        try_move(&from, turned(lw_scale(heading, dock_speed), draw(beam) / 2), take);
    }
    if (near || docking || by_chance(beam, beam->breadth.stop))
        try_move(&from, lw_scale(drift, docking ? 0 : -1), HOOK_LEAVE);
    if (!beam->is_wide)
        return;

    /* Along a wall, which runs east or south; and too slowly to be hurt by one. */
    LwVec course = lw_add(velocity, drift);
    LwVec axis = fabsf(course.x) > fabsf(course.y) ? (LwVec){copysignf(1, course.x), 0}
                                                   : (LwVec){0, copysignf(1, course.y)};
    try_move(&from, hold_course(axis, drift, speed), take);
    if (by_chance(beam, beam->breadth.creep))
        try_move(&from,
                 turned(lw_scale(guess->heading, lw_min(from.top, UNDER_LIMIT * rules->impact_speed)),
                        draw(beam) / 2),
                 HOOK_LEAVE);
    if (towing && beam->is_threatened)
        try_move(&from, lw_scale(heading, -from.top), HOOK_LET_GO);
}
