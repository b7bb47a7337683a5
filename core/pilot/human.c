/* What a model player is trying to do from moment to moment. */
#include "human-private.h"

enum { LONGEST_RUN = 4 * 3600 * LW_TICKS_PER_SECOND };

static void take_on(LwPlayer *player, LwTask task)
{
    player->task = task;
    player->task_since = player->moved_at = player->run.ticks;
    player->planned_at = -IDLE_PLANNING_TICKS;
    player->plan = (LwGustPlan){NO_MARK, .let_go = NO_MARK};
    player->lean = (LwLean){0};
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

/* The furthest mark up to `limit` that a ship here has come abreast of. */
static int advance(const LwCourse *course, const LwLean *lean, int mark, int limit, LwVec ship)
{
    for (; mark < limit; mark++) {
        LwVec next = lw_lean_get_ship(lean, course, mark + 1), past = lw_sub(ship, next);
        /* The second test takes it round a sharp corner whose very tip it has cut. */
        bool abreast =
            lw_dot(past, lw_sub(next, lw_lean_get_ship(lean, course, mark))) >= 0 ||
            lw_distance(ship, lw_lean_get_ship(lean, course, MIN(mark + 2, limit))) < lw_length(past);
        if (!abreast || lw_length(past) > FURTHEST_ASTRAY)
            break;
    }
    return mark;
}

/* Where the player means the ship to be at that mark. */
static LwVec line_at(const LwPlayer *player, int mark)
{
    return lw_lean_get_ship(&player->lean, player->course, mark);
}

/* The point `distance` along the line from the player's mark, which stops at mark `limit`. */
static LwVec point_along(const LwPlayer *player, int limit, float distance)
{
    LwVec from = line_at(player, player->mark);
    for (int mark = player->mark + 1; mark <= limit; mark++) {
        LwVec to = line_at(player, mark);
        float length = lw_distance(from, to);
        if (distance < length)
            return lw_lerp(from, to, lw_max(distance, 0) / length);
        distance -= length;
        from = to;
    }
    return from;
}

/* The first of the marks that the capsule could still be beside. */
static int earliest_mark_near(const LwPlayer *player)
{
    int span = (int)(2 * player->course->spec->rules.cable_length / MARK_SPACING);
    return MAX(player->mark - span, player->leg->first);
}

/* Of the marks lately passed, the nearest to `place`. */
static int find_mark_near(const LwPlayer *player, LwVec place)
{
    const LwMark *marks = player->course->marks;
    int best = player->mark;
    for (int i = best; i >= earliest_mark_near(player); i--)
        if (lw_distance(marks[i].ship, place) < lw_distance(marks[best].ship, place))
            best = i;
    return best;
}

static void rejoin_line(LwPlayer *player)
{
    player->mark = find_mark_near(player, player->run.ship.at);
    take_on(player, LW_TASK_FOLLOW);
}

/* Lets go, and makes for the furthest place on the line from which it can hook again. */
static void let_go(LwPlayer *player)
{
    const LwCourse *course = player->course;
    LwVec capsule = capsule_of(player);
    int nearest = find_mark_near(player, capsule), passed = player->mark;
    float reach = SHARE_OF_HOOK_RANGE * course->spec->rules.hook_range - MARK_SPACING;
    player->goal = capsule;
    player->mark = nearest;
    for (int i = nearest; i <= passed; i++)
        if (lw_distance(course->marks[i].ship, capsule) < reach &&
            !lw_world_cable_blocked(course->world, course->marks[i].ship, capsule)) {
            player->goal = course->marks[i].ship;
            player->mark = i;
        }
    player->gust_hurt_at = player->snag_at = 0;
    take_on(player, LW_TASK_HOOK);
}

static bool is_deep_in_dock(const LwPlayer *player)
{
    const LwWorldSpec *spec = player->course->spec;
    return lw_distance(capsule_of(player), spec->port) < SHARE_OF_DOCK * spec->rules.dock_radius;
}

/* Whether carrying on would soon drag the capsule, which has strayed from its track, against a wall. */
static bool sees_snag_coming(const LwPlayer *player)
{
    const LwCourse *course = player->course;
    const LwRules *rules = &course->spec->rules;
    LwVec capsule = capsule_of(player);
    for (int i = player->mark + 1; i <= MIN(player->mark + SNAG_SIGHT, player->leg->last); i++) {
        capsule = lw_towed_to(rules, line_at(player, i), capsule);
        if (!lw_world_is_free(course->world, capsule, rules->capsule_radius))
            return lw_distance(capsule, course->marks[i].capsule) > MARK_SPACING;
    }
    return false;
}

/* Anyone watches a capsule that has been hurt. */
static bool is_watchful(const LwPlayer *player)
{
    return player->to_gust.foresees ||
           player->run.capsules[player->leg->capsule].health < player->course->spec->rules.capsule_health;
}

static void get_unstuck(LwPlayer *player)
{
    player->moved_at = player->run.ticks;
    player->careful_until = player->run.ticks + CAREFUL_TICKS;
    if (player->leg->towing)
        player->snag_at = player->run.ticks;
    else
        player->mark = MAX(player->mark - HOLD_BACK, player->leg->first);
}

static void keep_to_line(LwPlayer *player, int limit)
{
    const LwRules *rules = &player->course->spec->rules;
    int mark = player->mark;
    const LwMark *marks = lw_lean_get_marks(&player->lean, player->course, mark);
    LwPaceKind kind = lw_player_is_braced(player) ? LW_PACE_GUST : LW_PACE_CALM;
    float stride = lw_length(player->run.velocity) * lw_tap_seconds(player->traits), speed = INFINITY;
    /* The keys take until the next tap to have their effect, and a gust from behind brings a bend nearer. */
    float ahead =
        stride + (kind == LW_PACE_GUST ? 2 * lw_skill_excursion(player->course->spec, player->traits) : 0);
    for (int i = mark; i <= MIN(mark + 1 + (int)(ahead / MARK_SPACING), player->leg->last); i++) {
        speed = lw_min(speed, marks[i].paces[player->skill][kind].speed);
        if (lw_lean_get_share(&player->lean, i) < 1)
            speed = lw_min(speed, player->course->marks[i].paces[player->skill][kind].speed);
    }
    if (player->run.ticks < player->careful_until)
        speed = lw_min(speed, lw_creeping_speed(rules));
    if (limit - mark <= 1) {
        lw_player_steer_to(player, line_at(player, limit), speed);
        return;
    }
    if (limit < player->leg->last)
        speed = lw_min(speed, sqrtf(2 * player->traits->grip * rules->acceleration *
                                    (float)(limit - mark - 1) * MARK_SPACING));
    LwVec from = line_at(player, mark);
    float along =
        lw_dot(lw_sub(lw_player_sense_ship(player), from), lw_unit(lw_sub(line_at(player, mark + 1), from)));
    along = lw_clamp(along, 0, MARK_SPACING);
    LwVec heading = lw_sub(point_along(player, limit, along + stride + MARK_SPACING / 2),
                           point_along(player, limit, along + stride - MARK_SPACING / 2));
    lw_player_steer_along(player, point_along(player, limit, along), lw_unit(heading), speed);
}

static void follow(LwPlayer *player, int hold)
{
    const LwLeg *leg = player->leg;
    const LwRun *run = &player->run;
    keep_to_line(player, MIN(hold, leg->last));
    bool waits = player->mark >= hold - 1;
    if (waits)
        player->waited_ticks += player->traits->tap;
    if (waits || lw_distance(run->ship.at, player->moved_to) > 2 * MARK_SPACING) {
        player->moved_at = run->ticks;
        player->moved_to = run->ship.at;
    }

    if ((player->mark >= leg->last - 1 && !waits) || (leg->towing && is_deep_in_dock(player))) {
        player->goal = player->course->marks[leg->last].ship;
        take_on(player, leg->towing || leg->capsule == LW_NO_CAPSULE ? LW_TASK_DOCK : LW_TASK_HOOK);
    } else if (run->ticks - player->moved_at > STALL_TICKS ||
               (leg->towing && !waits && is_watchful(player) && sees_snag_coming(player))) {
        get_unstuck(player);
    }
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
    return run->reconnect <= 0 && distance < SHARE_OF_HOOK_RANGE * spec->rules.hook_range &&
           !lw_world_cable_blocked(player->course->world, run->ship.at, capsule_of(player));
}

static bool can_reach_capsule_from(const LwPlayer *player, LwVec ship)
{
    const LwRules *rules = &player->course->spec->rules;
    LwVec gap = lw_sub(capsule_of(player), ship);
    LwVec move = lw_scale(lw_unit(gap), lw_max(lw_length(gap) - rules->hook_range / 2, 0));
    return !lw_world_sweep(player->course->world, &ship, move, rules->ship_radius + CORNER_ROOM);
}

/* The place `gap` short of the capsule; or, if a corner is in the way, the last place on the line from which
 * it is not. */
static LwVec find_way_to_capsule(const LwPlayer *player, float gap)
{
    const LwMark *marks = player->course->marks;
    if (!can_reach_capsule_from(player, player->run.ship.at))
        for (int i = player->mark; i >= earliest_mark_near(player); i--)
            if (can_reach_capsule_from(player, marks[i].ship))
                return marks[MAX(i - HOVER_MARKS, player->leg->first)].ship;
    return lw_cable_end(capsule_of(player), player->run.ship.at, gap);
}

static void hook(LwPlayer *player)
{
    bool would_take = hook_would_take(player);
    bool arrived = lw_distance(lw_player_sense_ship(player), player->goal) < MARK_SPACING;
    /* If the hook will not take from there, it goes closer. */
    bool stalled = player->run.ticks - player->task_since > STALL_TICKS;
    float gap = lw_distance(player->run.ship.at, capsule_of(player)) - STEP_CLOSER;
    if (!would_take && player->run.reconnect <= 0 && (arrived || stalled))
        player->goal = find_way_to_capsule(player, stalled ? 0 : lw_max(gap, 0));
    const LwMark *mark = &player->course->marks[player->mark];
    lw_player_steer_to(player, player->goal, mark->paces[player->skill][LW_PACE_GUST].speed);
    if (player->plan.leaves_it)
        player->waited_ticks += player->traits->tap;
    else
        player->keys.hook = would_take;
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
    lw_player_steer_to(player, target, lw_creeping_speed(&player->course->spec->rules));
}

/* Where to take the ship so that a short pull brings a snagged capsule nearest to its proper track. */
static LwVec choose_pull(const LwPlayer *player)
{
    enum { HEADINGS = 16 };
    const LwCourse *course = player->course;
    const LwRules *rules = &course->spec->rules;
    LwVec capsule = capsule_of(player), best = capsule, heading = {1, 0};
    float least = INFINITY;
    for (int turn = 0; turn < HEADINGS; turn++) {
        heading = lw_along(lw_scale(heading, 0.92387953f), lw_perpendicular(heading), 0.38268343f);
        LwVec pulled = capsule, ship = capsule;
        if (lw_world_sweep(course->world, &pulled, lw_scale(heading, 2 * FREEING_PULL),
                           rules->capsule_radius) ||
            lw_world_sweep(course->world, &ship, lw_scale(heading, rules->cable_length + FREEING_PULL),
                           rules->ship_radius))
            continue;
        for (int i = earliest_mark_near(player); i <= MIN(player->mark + SNAG_SIGHT, player->leg->last);
             i++) {
            float astray = lw_distance(lw_along(capsule, heading, FREEING_PULL), course->marks[i].capsule);
            if (astray < least) {
                least = astray;
                best = ship;
            }
        }
    }
    return best;
}

static bool has_given_up(const LwPlayer *player)
{
    return player->run.ticks - player->task_since > TASK_TICKS;
}

static void back_off(LwPlayer *player)
{
    const LwRules *rules = &player->course->spec->rules;
    lw_player_steer_to(player, find_way_to_capsule(player, 0), lw_creeping_speed(rules));
    if (lw_distance(lw_player_sense_ship(player), capsule_of(player)) < rules->cable_length / 3 ||
        has_given_up(player)) {
        player->goal = choose_pull(player);
        take_on(player, LW_TASK_PULL_CLEAR);
    }
}

/* Along the very line from the capsule to the goal, which is the one known to be clear. */
static void pull_clear(LwPlayer *player)
{
    LwVec ship = lw_player_sense_ship(player), heading = lw_unit(lw_sub(player->goal, capsule_of(player)));
    float left = lw_dot(lw_sub(player->goal, ship), heading);
    player->careful_until = player->run.ticks + CAREFUL_TICKS;
    lw_player_steer_along(player, lw_along(player->goal, heading, -left), heading,
                          lw_creeping_speed(&player->course->spec->rules));
    if (left < MARK_SPACING / 2 || has_given_up(player))
        rejoin_line(player);
}

static void carry_on(LwPlayer *player, int hold)
{
    switch (player->task) {
    case LW_TASK_FOLLOW:
        follow(player, hold);
        break;
    case LW_TASK_HOOK:
        hook(player);
        break;
    case LW_TASK_BACK_OFF:
        back_off(player);
        break;
    case LW_TASK_PULL_CLEAR:
        pull_clear(player);
        break;
    case LW_TASK_DOCK:
        dock(player);
        break;
    }
}

static bool wants_to_let_go(const LwPlayer *player)
{
    const LwRun *run = &player->run;
    if (run->towed == LW_NO_CAPSULE)
        return false;
    bool hurt = (player->gust_hurt_at && run->ticks >= player->gust_hurt_at) ||
                (player->snag_at && run->ticks >= player->snag_at &&
                 !lw_run_is_sheltered(run, player->course->world, run->towed));
    if (hurt && lw_run_get_wind(run, player->course->world).phase == LW_PHASE_GUST)
        return true;
    float stride = lw_length(run->velocity) * lw_tap_seconds(player->traits);
    return player->mark + (int)(stride / MARK_SPACING) >= player->plan.let_go;
}

static void think(LwPlayer *player)
{
    int hold = NO_MARK;
    if (player->task == LW_TASK_FOLLOW) {
        player->mark = advance(player->course, &player->lean, player->mark,
                               MIN(player->leg->last, player->plan.hold), lw_player_sense_ship(player));
        hold = lw_player_choose_blockade_hold(player);
    }
    if (player->mark > player->furthest) {
        player->furthest = player->mark;
        player->headway_at = player->run.ticks;
    }
    lw_player_plan_for_gust(player, player->held_since >= 0 ? MAX(hold, player->mark) : NO_MARK);
    bool lets_go = wants_to_let_go(player);
    if (lets_go) {
        let_go(player);
    } else if (player->snag_at && player->run.ticks >= player->snag_at) {
        take_on(player, LW_TASK_BACK_OFF);
        player->snag_at = 0;
        player->snags++;
    }
    carry_on(player, MIN(hold, player->plan.hold));
    player->keys.hook |= lets_go;
}

static void notice(LwPlayer *player, const LwEvent *event)
{
    int acts_at = player->run.ticks + player->traits->fluster;
    /* A hurt to the capsule makes anyone pay heed, until that gust is over. */
    if (event->kind == LW_EVENT_HURT && event->body != LW_BODY_SHIP)
        player->to_gust.rash = false;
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

/* The body whose loss ended the run, or else the ship. */
static const LwBody *lost_body(const LwRun *run, const LwWorldSpec *spec)
{
    for (int i = 0; i < spec->capsule_count; i++)
        if (spec->capsules[i].required && run->capsules[i].health == 0)
            return &run->capsules[i];
    return &run->ship;
}

/* With a few rounds of waiting for each leg and each blockade. */
static int time_limit(const LwCourse *course)
{
    float cycle = (float)lw_wind_cycle_ticks(&course->spec->wind) * LW_DT;
    float plain = course->marks[course->mark_count - 1].paces[LW_SKILL_NOVICE][LW_PACE_CALM].seconds;
    float seconds = 60 + TIME_LIMIT_FACTOR * plain +
                    (float)(course->leg_count + course->pass_count) * (LONGEST_WAIT + 2 * cycle);
    return (int)lw_min(seconds * LW_TICKS_PER_SECOND, LONGEST_RUN);
}

LwHumanRun lw_human_fly(const LwCourse *course, LwHumanTrial trial, LwReplay *replay)
{
    g_autoptr(GRand) rand =
        g_rand_new_with_seed_array((guint32[]){(guint32)(trial.seed >> 32), (guint32)trial.seed}, 2);
    LwPlayer player = {course, trial.skill,         &lw_traits[trial.skill],
                       rand,   .leg = course->legs, .held_since = -1};
    LwRun *run = &player.run;
    lw_run_start(run, course->world, trial.wind_start, LW_FULL_GAME);
    take_on(&player, LW_TASK_FOLLOW);
    player.to_gust = lw_player_draw_attention(&player);
    if (replay)
        replay->wind_start = run->wind_start;

    LwHumanRun flown = {.trial = trial};
    /* The guns' clocks start with the run, so without this every run would meet the same shells. */
    int hesitation = g_rand_int_range(rand, 0, player.traits->hesitation);
    for (int limit = time_limit(course); run->outcome == LW_RUNNING && run->ticks < limit;) {
        player.keys.hook = false;
        if (run->ticks >= hesitation && (run->ticks - hesitation) % player.traits->tap == 0)
            think(&player);
        if (replay)
            lw_replay_append(replay, player.keys, 1);
        LwVec before = run->ship.at;
        bool unhurt = run->damage == 0;
        LwTickEvents events;
        lw_run_step(run, course->world, player.keys, &events);
        lw_player_watch(&player, before);
        for (int i = 0; i < events.count; i++) {
            notice(&player, &events.events[i]);
            if (unhurt && events.events[i].kind == LW_EVENT_HURT) {
                flown.place = events.events[i].at;
                flown.cause = events.events[i].cause;
                flown.tick = events.events[i].tick;
            }
        }
    }
    const LwBody *lost = lost_body(run, course->spec);
    flown.outcome = run->outcome;
    if (run->outcome != LW_WON) {
        flown.cause = run->outcome == LW_LOST ? lost->cause : LW_CAUSE_NONE;
        flown.place = lost->at;
        flown.tick = run->ticks;
    }
    flown.damage = run->damage;
    flown.snags = player.snags;
    flown.seconds = run->seconds;
    flown.waited_seconds = (float)player.waited_ticks * LW_DT;
    return flown;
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
    float plain = marks[to].paces[LW_SKILL_NOVICE][LW_PACE_GUST].seconds -
                  marks[from].paces[LW_SKILL_NOVICE][LW_PACE_GUST].seconds;
    int limit = lw_ticks(lw_min(1 + TIME_LIMIT_FACTOR * plain, 3600));
    for (int mark = from; mark < to && run.towed != LW_NO_CAPSULE;) {
        if (run.damage || run.ticks > limit)
            return false;
        mark = advance(course, &(LwLean){0}, mark, to, run.ship.at);
        LwVec aim = marks[MIN(mark + 3, leg->last)].ship;
        LwVec stick = lw_scale(
            lw_unit(lw_sub(aim, run.ship.at)),
            100 * lw_min(marks[mark].paces[LW_SKILL_EXPERT][LW_PACE_CALM].speed / rules->tow_speed, 1));
        lw_run_step(&run, course->world,
                    (LwInput){(int8_t)roundf(stick.x), (int8_t)roundf(stick.y), false, false}, NULL);
    }
    return run.damage == 0;
}
