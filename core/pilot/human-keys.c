/* Eyes that are late and a little off, and hands that have eight directions. */
#include "human-private.h"

#define DIAGONAL 0.70710678f
/* Seconds in which an error of aim is forgotten and a new one made. */
#define AIM_MEMORY 0.8f
#define SHELL_CLEARANCE 0.25f

static const LwVec directions[] = {{0, 0},
                                   {1, 0},
                                   {DIAGONAL, DIAGONAL},
                                   {0, 1},
                                   {-DIAGONAL, DIAGONAL},
                                   {-1, 0},
                                   {-DIAGONAL, -DIAGONAL},
                                   {0, -1},
                                   {DIAGONAL, -DIAGONAL}};

static void watch_shells(LwPlayer *player)
{
    const LwWorldSpec *spec = player->course->spec;
    for (int i = 0; i < spec->turret_count; i++) {
        int life = player->run.shells[i].life;
        if (life == 0)
            player->seen_shells &= ~(1u << i);
        else if (lw_ticks(spec->turrets[i].range / spec->turrets[i].shell_speed) - life ==
                 player->traits->reaction)
            player->seen_shells |= (uint32_t)lw_player_chances(player, player->traits->vigilance) << i;
    }
}

void lw_player_watch(LwPlayer *player, LwVec ship_before)
{
    const LwRun *run = &player->run;
    const LwWorldSpec *spec = player->course->spec;
    LwWindState wind = lw_run_get_wind(run, player->course->world);
    bool blown =
        wind.phase == LW_PHASE_GUST && lw_world_is_exposed(player->course->world, ship_before, wind.toward);
    player->drifts[run->ticks % LW_LONGEST_REACTION] =
        lw_scale(lw_compass_vector(wind.toward), blown ? spec->wind.speed * spec->rules.ship_drift : 0);
    watch_shells(player);
}

static LwVec drift_of(const LwPlayer *player, int ticks_ago)
{
    return player->drifts[(player->run.ticks + LW_LONGEST_REACTION - ticks_ago) % LW_LONGEST_REACTION];
}

/* People foresee what their own keys do, so only a change in the drift reaches them late. */
LwVec lw_player_sense_ship(const LwPlayer *player)
{
    LwVec at = lw_add(player->run.ship.at, player->aim), known = drift_of(player, player->traits->reaction);
    for (int ago = 0; ago < player->traits->reaction; ago++)
        at = lw_along(at, lw_sub(known, drift_of(player, ago)), LW_DT);
    return at;
}

static void let_aim_wander(LwPlayer *player)
{
    float kept = 1 - (float)player->traits->tap * LW_DT / AIM_MEMORY;
    bool careful =
        player->run.ticks < player->careful_until || player->course->marks[player->mark].room < 0.25f;
    float fresh = player->traits->aim_error * sqrtf(1 - kept * kept) * (careful ? 0.5f : 1);
    player->aim.x = player->aim.x * kept + fresh * lw_player_slip(player);
    player->aim.y = player->aim.y * kept + fresh * lw_player_slip(player);
}

static LwVec accelerated(LwVec velocity, LwVec toward, float change)
{
    LwVec more = lw_sub(toward, velocity);
    return lw_along(velocity, lw_unit(more), lw_min(lw_length(more), change));
}

static bool is_under_blockade(const LwPlayer *player, LwVec at)
{
    const LwWorldSpec *spec = player->course->spec;
    for (int i = 0; i < spec->blockade_count; i++)
        if (lw_rect_contains(lw_rect_grown(spec->blockades[i].area, 0.5f), at) &&
            lw_blockade_at(&spec->blockades[i], player->run.ticks) != LW_BLOCKADE_QUIET)
            return !lw_rect_contains(spec->blockades[i].area, player->run.ship.at);
    return false;
}

/* Pictures the next second with the ship making for `velocity`. Returns by how much the shells that it has
 * seen would come too close, and as much again as a hit if the ship or the capsule would soon meet a wall or
 * a blockade. */
static float picture_dodge(const LwPlayer *player, LwVec velocity, bool minds_walls)
{
    enum { STEPS = 15, STEP_TICKS = 4, STEPS_HELD = 5 };
    const float step = STEP_TICKS * LW_DT;
    const LwRun *run = &player->run;
    const LwWorld *world = player->course->world;
    const LwRules *rules = &player->course->spec->rules;
    bool towing = run->towed != LW_NO_CAPSULE, crashes = false;
    LwVec ship = run->ship.at, capsule = towing ? run->capsules[run->towed].at : ship, now = run->velocity;
    float clearance = rules->shell_radius + SHELL_CLEARANCE, ship_threat = 0, capsule_threat = 0;
    for (int i = 1; i <= STEPS; i++) {
        now = accelerated(now, velocity, rules->acceleration * step);
        ship = lw_along(ship, now, step);
        if (lw_distance(capsule, ship) > rules->cable_length)
            capsule = lw_along(ship, lw_unit(lw_sub(capsule, ship)), rules->cable_length);
        if (minds_walls && i <= STEPS_HELD)
            crashes |= !lw_world_is_free(world, ship, rules->ship_radius) ||
                       is_under_blockade(player, ship) ||
                       (towing && !lw_world_is_free(world, capsule, rules->capsule_radius));
        for (uint32_t seen = player->seen_shells; seen; seen &= seen - 1) {
            const LwShell *shell = &run->shells[__builtin_ctz(seen)];
            LwVec at = lw_along(shell->at, shell->velocity, (float)MIN(i * STEP_TICKS, shell->life) * LW_DT);
            ship_threat = lw_max(ship_threat, rules->ship_radius + clearance - lw_distance(at, ship));
            if (towing)
                capsule_threat =
                    lw_max(capsule_threat, rules->capsule_radius + clearance - lw_distance(at, capsule));
        }
    }
    return ship_threat + capsule_threat + (crashes ? rules->ship_radius + clearance : 0);
}

void lw_player_steer(LwPlayer *player, LwVec target, float speed, bool stops)
{
    const LwRules *rules = &player->course->spec->rules;
    const LwRun *run = &player->run;
    bool towing = run->towed != LW_NO_CAPSULE;
    float top = towing ? rules->tow_speed : rules->cruise_speed;
    bool boost = (towing ? player->traits->boosts_towing : player->traits->boosts_empty) &&
                 rules->boost_factor > 1 && speed >= top * rules->boost_factor;
    top *= boost ? rules->boost_factor : 1;

    let_aim_wander(player);
    LwVec gap = lw_sub(target, lw_player_sense_ship(player)), ahead = lw_unit(gap);
    speed = lw_min(speed, top);
    if (stops)
        speed = lw_min(speed, lw_min(4 * lw_length(gap), sqrtf(rules->acceleration * lw_length(gap))));
    /* A key cannot ask for less than one tap gives, so a slow approach is made in taps. */
    float held = (float)player->traits->tap * LW_DT, change = rules->acceleration * held,
          one_tap = lw_min(change, top);
    if (lw_length(gap) > one_tap * held)
        speed = lw_max(speed, 0.6f * one_tap);
    LwVec wanted = lw_sub(lw_scale(ahead, speed), drift_of(player, player->traits->reaction));
    bool dodges = player->seen_shells && picture_dodge(player, wanted, false) > 0;

    float least = INFINITY;
    for (const LwVec *key = directions; key < directions + G_N_ELEMENTS(directions); key++) {
        LwVec full = lw_scale(*key, top);
        LwVec miss = lw_sub(accelerated(run->velocity, full, change), wanted);
        /* Going off the line is worse than going along it at the wrong speed. */
        float astray = lw_cross(miss, ahead);
        float cost =
            lw_dot(miss, miss) + 2 * astray * astray + (dodges ? 60 * picture_dodge(player, full, true) : 0);
        if (cost < least) {
            least = cost;
            player->keys = (LwInput){(int8_t)(100 * (int)roundf(key->x)), (int8_t)(100 * (int)roundf(key->y)),
                                     .boost = boost};
        }
    }
}
