/* What a model player is trying to do from moment to moment. */
#include "human-private.h"

enum {
    STALL_TICKS = 100,
    TASK_TICKS = 240,
    CAREFUL_TICKS = 180,
    LONGEST_HESITATION = 150,
    LONGEST_RUN = 4 * 3600 * LW_TICKS_PER_SECOND
};

static const LwTraits traits_of[LW_SKILL_COUNT] = {
    [LW_SKILL_NOVICE] = {.reaction = 24,
                         .tap = 7,
                         .fluster = 45,
                         .aim_error = 0.16f,
                         .timing_error = 0.35f,
                         .timing_margin = 0.2f,
                         .rashness = 0.15f,
                         .foresight = 0.4f,
                         .vigilance = 0.35f},
    [LW_SKILL_REGULAR] = {.reaction = 16,
                          .tap = 5,
                          .fluster = 30,
                          .aim_error = 0.11f,
                          .timing_error = 0.2f,
                          .timing_margin = 0.5f,
                          .rashness = 0.04f,
                          .foresight = 0.75f,
                          .vigilance = 0.7f,
                          .boosts_empty = true},
    [LW_SKILL_EXPERT] = {.reaction = 11,
                         .tap = 3,
                         .fluster = 15,
                         .aim_error = 0.06f,
                         .timing_error = 0.08f,
                         .timing_margin = 0.6f,
                         .rashness = 0.005f,
                         .foresight = 0.97f,
                         .vigilance = 0.95f,
                         .boosts_empty = true,
                         .boosts_towing = true},
};

static void take_on(LwPlayer *player, LwTask task)
{
    player->task = task;
    player->task_since = player->moved_at = player->run.ticks;
}

static void begin_next_leg(LwPlayer *player)
{
    player->leg++;
    player->mark = player->leg->first;
    player->snag_at = 0;
    take_on(player, LW_TASK_FOLLOW);
}

static LwVec capsule_of(const LwPlayer *player)
{
    return player->run.capsules[player->leg->capsule].at;
}

/* Slow enough for a wall not to hurt. */
static float creeping_speed(const LwRules *rules)
{
    return lw_clamp(0.7f * rules->impact_speed, rules->tow_speed / 4, rules->tow_speed);
}

/* The furthest mark up to `limit` that a ship here has come abreast of. */
static int advance(const LwMark *marks, int mark, int limit, LwVec ship)
{
    while (mark < limit &&
           (lw_dot(lw_sub(ship, marks[mark].ship), lw_sub(marks[mark + 1].ship, marks[mark].ship)) >= 0 ||
            lw_distance(ship, marks[mark + 1].ship) < 1.5f * LW_MARK_SPACING) &&
           lw_distance(ship, marks[mark].ship) < 8 * LW_MARK_SPACING)
        mark++;
    return mark;
}

static int aim_ahead(const LwMark *marks, int mark, int limit, float speed)
{
    float reach = lw_min(0.3f + 0.2f * speed, 0.3f + 3 * lw_max(marks[mark].room, 0));
    return MIN(mark + (int)(reach / LW_MARK_SPACING), limit);
}

/* Takes the line up again at the mark, of those lately passed, that is nearest to the capsule. */
static void rejoin_line(LwPlayer *player)
{
    const LwMark *marks = player->course->marks;
    int span = (int)(2 * player->course->spec->rules.cable_length / LW_MARK_SPACING);
    LwVec capsule = capsule_of(player);
    int first = MAX(player->mark - span, player->leg->first), best = player->mark;
    for (int i = best; i >= first; i--)
        if (lw_distance(marks[i].ship, capsule) < lw_distance(marks[best].ship, capsule))
            best = i;
    player->mark = best;
    take_on(player, LW_TASK_FOLLOW);
}

static bool is_deep_in_dock(const LwPlayer *player)
{
    const LwWorldSpec *spec = player->course->spec;
    return lw_distance(capsule_of(player), spec->port) < 0.9f * spec->rules.dock_radius;
}

/* Whether carrying on would soon drag the capsule, which has strayed from its track, against a wall. */
static bool sees_snag_coming(const LwPlayer *player)
{
    const LwCourse *course = player->course;
    const LwRules *rules = &course->spec->rules;
    LwVec capsule = capsule_of(player);
    for (int i = player->mark + 1; i <= MIN(player->mark + 4, player->leg->last); i++) {
        LwVec ship = course->marks[i].ship;
        if (lw_distance(capsule, ship) > rules->cable_length)
            capsule = lw_along(ship, lw_unit(lw_sub(capsule, ship)), rules->cable_length);
        if (!lw_world_is_free(course->world, capsule, rules->capsule_radius))
            return lw_distance(capsule, course->marks[i].capsule) > LW_MARK_SPACING;
    }
    return false;
}

static void get_unstuck(LwPlayer *player)
{
    player->moved_at = player->run.ticks;
    player->careful_until = player->run.ticks + CAREFUL_TICKS;
    if (player->leg->towing)
        player->snag_at = player->run.ticks;
    else
        player->mark = MAX(player->mark - 6, player->leg->first);
}

static void follow(LwPlayer *player, int hold)
{
    const LwCourse *course = player->course;
    const LwLeg *leg = player->leg;
    const LwRun *run = &player->run;
    int limit = MIN(hold, leg->last),
        reached = advance(course->marks, player->mark, limit, lw_player_sense_ship(player));
    if (reached >= hold || lw_distance(run->ship.at, player->moved_to) > 2 * LW_MARK_SPACING) {
        player->moved_at = run->ticks;
        player->moved_to = run->ship.at;
    }
    player->mark = reached;

    float speed = course->marks[reached].speed;
    bool pinned = course->marks[reached].room < 0.6f && player->foresees &&
                  lw_player_sense_calm(player) == 0 && !leg->towing &&
                  !lw_run_is_sheltered(run, course->world, LW_BODY_SHIP);
    if (run->ticks < player->careful_until || pinned)
        speed = lw_min(speed, creeping_speed(&course->spec->rules));
    int aim = aim_ahead(course->marks, reached, MAX(limit, reached), lw_length(run->velocity));
    speed = lw_min(speed, sqrtf(course->spec->rules.acceleration * (float)(MAX(limit - reached, 0) + 1) *
                                LW_MARK_SPACING));
    lw_player_steer(player, course->marks[aim].ship, speed, aim >= hold);

    if (reached >= leg->last - 1 || (leg->towing && is_deep_in_dock(player)))
        take_on(player, leg->towing || leg->capsule == LW_NO_CAPSULE ? LW_TASK_DOCK : LW_TASK_HOOK);
    else if (run->ticks - player->moved_at > STALL_TICKS ||
             (leg->towing && player->foresees && sees_snag_coming(player)))
        get_unstuck(player);
}

static bool hook_would_take(const LwPlayer *player)
{
    const LwRun *run = &player->run;
    const LwWorldSpec *spec = player->course->spec;
    float distance = lw_distance(run->ship.at, capsule_of(player));
    for (int i = 0; i < spec->capsule_count; i++)
        if (!run->capsules[i].rescued && run->capsules[i].health > 0 &&
            lw_distance(run->ship.at, run->capsules[i].at) < distance)
            return false;
    return run->reconnect <= 0 && distance < 0.95f * spec->rules.hook_range;
}

/* Straight through the port; or, if a wall leaves no room for that, on past the end of the line. */
static LwVec choose_docking_place(const LwPlayer *player)
{
    const LwCourse *course = player->course;
    const LwRules *rules = &course->spec->rules;
    LwVec port = course->spec->port, ship = port, capsule = capsule_of(player);
    LwVec beyond = lw_scale(lw_unit(lw_sub(port, capsule)), rules->cable_length - rules->dock_radius / 2);
    if (!lw_world_sweep(course->world, &ship, beyond, rules->ship_radius))
        return ship;
    LwVec end = course->marks[player->leg->last].ship;
    return lw_along(end, lw_unit(lw_sub(end, capsule)), rules->dock_radius / 4);
}

static void dock(LwPlayer *player)
{
    LwVec target = player->course->spec->port;
    if (player->leg->towing)
        target = is_deep_in_dock(player) ? lw_player_sense_ship(player) : choose_docking_place(player);
    lw_player_steer(player, target, creeping_speed(&player->course->spec->rules), true);
}

/* Where to take the ship so that a short pull brings a snagged capsule nearest to its proper track. */
static LwVec choose_pull(const LwPlayer *player)
{
    enum { HEADINGS = 16 };
    const LwCourse *course = player->course;
    const LwRules *rules = &course->spec->rules;
    const float pull = 0.5f;
    LwVec capsule = capsule_of(player), best = capsule, heading = {1, 0};
    float least = INFINITY;
    for (int turn = 0; turn < HEADINGS; turn++) {
        heading = lw_along(lw_scale(heading, 0.92387953f), lw_perpendicular(heading), 0.38268343f);
        LwVec pulled = capsule, ship = capsule;
        if (lw_world_sweep(course->world, &pulled, lw_scale(heading, 2 * pull), rules->capsule_radius) ||
            lw_world_sweep(course->world, &ship, lw_scale(heading, rules->cable_length + pull),
                           rules->ship_radius))
            continue;
        for (int i = MAX(player->mark - 16, player->leg->first);
             i <= MIN(player->mark + 4, player->leg->last); i++) {
            float astray = lw_distance(lw_along(capsule, heading, pull), course->marks[i].capsule);
            if (astray < least) {
                least = astray;
                best = ship;
            }
        }
    }
    return best;
}

/* Returns whether it is there, or has given up. */
static bool creep_to(LwPlayer *player, LwVec target, float within)
{
    lw_player_steer(player, target, creeping_speed(&player->course->spec->rules), true);
    return lw_distance(lw_player_sense_ship(player), target) < within ||
           player->run.ticks - player->task_since > TASK_TICKS;
}

static void carry_on(LwPlayer *player, int hold)
{
    const LwRules *rules = &player->course->spec->rules;
    switch (player->task) {
    case LW_TASK_FOLLOW:
        follow(player, hold);
        break;
    case LW_TASK_HOOK:
        creep_to(player, capsule_of(player), 0);
        player->keys.hook = hook_would_take(player);
        break;
    case LW_TASK_RIDE_OUT:
        creep_to(player, capsule_of(player), 0);
        if (lw_player_sense_calm(player) >
            lw_min(1, player->course->spec->wind.calm / 2 + player->course->spec->wind.lull / 2))
            take_on(player, LW_TASK_HOOK);
        break;
    case LW_TASK_BACK_OFF:
        if (creep_to(player, capsule_of(player), rules->cable_length / 3)) {
            player->pull_to = choose_pull(player);
            take_on(player, LW_TASK_PULL_CLEAR);
        }
        break;
    case LW_TASK_PULL_CLEAR:
        player->careful_until = player->run.ticks + CAREFUL_TICKS;
        if (creep_to(player, player->pull_to, 0.2f))
            rejoin_line(player);
        break;
    case LW_TASK_DOCK:
        dock(player);
        break;
    }
}

static void think(LwPlayer *player)
{
    int hold = player->task == LW_TASK_FOLLOW ? lw_player_choose_hold(player) : G_MAXINT;
    bool holding = player->held_since >= 0 && player->task == LW_TASK_FOLLOW;
    bool lets_go = lw_player_wants_to_let_go(player, holding);
    if (lets_go) {
        take_on(player, LW_TASK_RIDE_OUT);
        player->gust_hurt_at = player->snag_at = 0;
    } else if (player->snag_at && player->run.ticks >= player->snag_at) {
        take_on(player, LW_TASK_BACK_OFF);
        player->snag_at = 0;
        player->snags++;
    }
    carry_on(player, hold);
    player->keys.hook |= lets_go;
    if (holding || player->task == LW_TASK_RIDE_OUT)
        player->waited_ticks += player->traits->tap;
}

static void notice(LwPlayer *player, const LwEvent *event)
{
    int acts_at = player->run.ticks + player->traits->fluster;
    if (event->kind == LW_EVENT_RESCUED || (event->kind == LW_EVENT_HOOKED && !player->leg->towing))
        begin_next_leg(player);
    else if (event->kind == LW_EVENT_HOOKED)
        rejoin_line(player);
    else if (event->kind != LW_EVENT_HURT || event->body == LW_BODY_SHIP)
        return;
    else if (event->cause == LW_CAUSE_WIND &&
             (!player->gust_hurt_at || player->gust_hurt_at < event->tick - LW_TICKS_PER_SECOND))
        player->gust_hurt_at = acts_at;
    else if (event->cause == LW_CAUSE_CONTACT && !player->snag_at)
        player->snag_at = acts_at;
}

static LwCause cause_of_loss(const LwRun *run, const LwWorldSpec *spec)
{
    for (int i = 0; i < spec->capsule_count; i++)
        if (spec->capsules[i].required && run->capsules[i].health == 0)
            return run->capsules[i].cause;
    return run->ship.health == 0 ? run->ship.cause : LW_CAUSE_NONE;
}

/* Several times what the course should take, with a few rounds of waiting at each stretch. */
static int time_limit(const LwCourse *course)
{
    float cycle = (float)lw_wind_cycle_ticks(&course->spec->wind) * LW_DT;
    float seconds = 60 + 6 * course->marks[course->mark_count - 1].seconds +
                    (float)course->stretch_count * (30 + 2 * cycle);
    return (int)lw_min(seconds * LW_TICKS_PER_SECOND, LONGEST_RUN);
}

LwHumanRun lw_human_fly(const LwCourse *course, LwSkill skill, guint64 seed, LwReplay *replay)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed_array((guint32[]){(guint32)(seed >> 32), (guint32)seed}, 2);
    LwPlayer player = {course, &traits_of[skill], rand, .leg = course->legs, .held_since = -1};
    LwRun *run = &player.run;
    lw_run_start(run, course->world, g_rand_int_range(rand, 0, lw_wind_period_ticks(&course->spec->wind)),
                 LW_FULL_GAME);
    player.foresees = lw_player_chances(&player, player.traits->foresight);
    if (replay)
        replay->wind_start = run->wind_start;

    /* The guns' clocks start with the run, so without this every run would meet the same shells. */
    int hesitation = g_rand_int_range(rand, 0, LONGEST_HESITATION);
    for (int limit = time_limit(course); run->outcome == LW_RUNNING && run->ticks < limit;) {
        player.keys.hook = false;
        if (run->ticks >= hesitation && run->ticks % player.traits->tap == 0)
            think(&player);
        if (replay)
            lw_replay_append(replay, player.keys, 1);
        LwVec before = run->ship.at;
        LwTickEvents events;
        lw_run_step(run, course->world, player.keys, &events);
        lw_player_watch(&player, before);
        for (int i = 0; i < events.count; i++)
            notice(&player, &events.events[i]);
    }
    return (LwHumanRun){run->outcome, cause_of_loss(run, course->spec),  run->damage, player.snags,
                        run->seconds, (float)player.waited_ticks * LW_DT};
}

bool lw_human_crosses(const LwCourse *course, const LwLeg *leg, int from, int to, int wind_start)
{
    const LwMark *marks = course->marks;
    const LwRules *rules = &course->spec->rules;
    LwRun run;
    lw_run_start(&run, course->world, wind_start, LW_WITH_WIND);
    run.ship.at = marks[from].ship;
    run.capsules[leg->capsule].at = marks[from].capsule;
    run.towed = leg->capsule;
    int limit = lw_ticks(lw_min(5 + 3 * (marks[to].seconds - marks[from].seconds), 3600));
    for (int mark = from; mark < to && run.towed != LW_NO_CAPSULE;) {
        if (run.damage || run.ticks > limit)
            return false;
        mark = advance(marks, mark, to, run.ship.at);
        LwVec aim = marks[MIN(mark + 2, leg->last)].ship;
        LwVec stick = lw_scale(lw_unit(lw_sub(aim, run.ship.at)),
                               100 * lw_min(marks[mark].speed / rules->tow_speed, 1));
        lw_run_step(&run, course->world,
                    (LwInput){(int8_t)roundf(stick.x), (int8_t)roundf(stick.y), false, false}, NULL);
    }
    return run.damage == 0;
}
