/* Eyes that are late and a little off, and hands that have eight directions. */
#include "human-private.h"

#define DIAGONAL 0.70710678f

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

/* Of a ship at that place, so many ticks from now. */
static LwVec drift_at(const LwPlayer *player, LwVec ship, int later)
{
    const LwCourse *course = player->course;
    const LwWorldSpec *spec = course->spec;
    if (!spec->wind.blows)
        return (LwVec){0, 0};
    int tick;
    LwCompass toward = lw_player_read_wind(player, later, &tick);
    bool blown = tick >= course->gust_begins && tick < course->gust_ends &&
                 lw_world_is_exposed(course->world, ship, toward);
    return lw_scale(lw_compass_vector(toward), blown ? spec->wind.speed * spec->rules.ship_drift : 0);
}

void lw_player_watch(LwPlayer *player, LwVec ship_before)
{
    if (!player->traits->rides_gusts)
        player->drifts[player->run.ticks % LONGEST_REACTION] = drift_at(player, ship_before, 0);
    watch_shells(player);
}

static LwVec drift_of(const LwPlayer *player, int ticks_ago)
{
    return player->drifts[(player->run.ticks + LONGEST_REACTION - ticks_ago) % LONGEST_REACTION];
}

/* People foresee what their own keys do, so only a change in the drift reaches them late. */
LwVec lw_player_sense_ship(const LwPlayer *player)
{
    LwVec at = lw_add(player->run.ship.at, player->aim), known = drift_of(player, player->traits->reaction);
    for (int ago = 0; ago < player->traits->reaction && !player->traits->rides_gusts; ago++)
        at = lw_along(at, lw_sub(known, drift_of(player, ago)), LW_DT);
    return at;
}

/* The drift that it steers against. One who rides gusts has half answered a change by the time that it comes.
 */
static LwVec sense_drift(const LwPlayer *player)
{
    const LwWorldSpec *spec = player->course->spec;
    const LwTraits *traits = player->traits;
    if (!traits->rides_gusts)
        return drift_of(player, traits->reaction);
    float answering = fabsf(spec->rules.ship_drift) * spec->wind.speed / (2 * spec->rules.acceleration);
    float lead = lw_tap_seconds(traits) / 2 + answering + GUST_CUE * (player->to_gust.misjudging - 1);
    lead = lw_clamp(lead, 0, BRACING_TIME);
    LwVec ship = lw_player_sense_ship(player);
    LwVec ground_velocity = lw_add(player->run.velocity, drift_at(player, ship, 0));
    return drift_at(player, lw_along(ship, ground_velocity, lead), lw_ticks(lead));
}

static void let_aim_wander(LwPlayer *player)
{
    const LwTraits *traits = player->traits;
    float top = lw_skill_top_speed(&player->course->spec->rules, traits, player->leg->towing);
    float haste = AIM_AT_REST + (1 - AIM_AT_REST) * lw_min(lw_length(player->run.velocity) / top, 1);
    float kept = 1 - lw_tap_seconds(traits) / AIM_MEMORY;
    float fresh = haste * traits->aim_error * sqrtf(1 - kept * kept);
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
        if (lw_rect_contains(lw_rect_grown(spec->blockades[i].area, DODGE_BLOCKADE_CLEARANCE), at) &&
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
        capsule = lw_towed_to(rules, ship, capsule);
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

/* Within its own wobble of one, or of where a gust could carry it. A wall that runs with the wind is no
 * nearer for that, and a player who minded it would tap too lightly to hold its place. */
static bool is_beside_a_wall(const LwPlayer *player)
{
    const LwWorldSpec *spec = player->course->spec;
    float radius = spec->rules.ship_radius + player->traits->wobble * spec->rules.impact_speed;
    float excursion = lw_player_is_braced(player) ? lw_skill_excursion(spec, player->traits) : 0;
    for (int side = excursion > 0 ? -1 : 1; side <= 1; side++) {
        LwVec at =
            lw_along(player->run.ship.at, lw_compass_vector(spec->wind.toward), (float)side * excursion);
        if (!lw_world_is_free(player->course->world, at, radius))
            return true;
    }
    return false;
}

/* Presses the keys that bring the ship's velocity over the ground nearest to `wanted` by the next tap. */
static void press_keys(LwPlayer *player, LwVec wanted)
{
    const LwRules *rules = &player->course->spec->rules;
    const LwTraits *traits = player->traits;
    const LwRun *run = &player->run;
    bool towing = run->towed != LW_NO_CAPSULE;
    float plain = towing ? rules->tow_speed : rules->cruise_speed;
    float top = lw_skill_top_speed(rules, traits, towing),
          change = rules->acceleration * lw_tap_seconds(traits);
    LwVec ahead = lw_unit(wanted);
    LwVec drift = sense_drift(player);
    /* Whoever means to creep beside a wall takes care not to tap once too often, unless it takes more than
     * that to stand against the wind. */
    bool gentle = lw_length(wanted) < rules->impact_speed && change < rules->impact_speed &&
                  lw_length(drift) < lw_creeping_speed(rules) && is_beside_a_wall(player);
    wanted = lw_sub(wanted, drift);
    bool dodges = player->seen_shells && picture_dodge(player, wanted, false) > 0;

    float least = INFINITY;
    for (int boost = 0; boost <= (top > plain); boost++)
        for (const LwVec *key = directions + boost; key < directions + G_N_ELEMENTS(directions); key++) {
            LwVec full = lw_scale(*key, boost ? top : plain),
                  reached = accelerated(run->velocity, full, change);
            LwVec miss = lw_sub(reached, wanted);
            float astray = lw_cross(miss, ahead);
            float danger = (dodges ? picture_dodge(player, full, true) : 0) +
                           (gentle && lw_length(reached) > rules->impact_speed ? rules->ship_radius : 0);
            float cost = lw_dot(miss, miss) + ASTRAY_WEIGHT * astray * astray + DANGER_WEIGHT * danger;
            if (cost < least) {
                least = cost;
                player->keys = (LwInput){(int8_t)(100 * (int)roundf(key->x)),
                                         (int8_t)(100 * (int)roundf(key->y)), .boost = boost};
            }
        }
    let_aim_wander(player);
}

/* The speed at which to close a gap, so as not to overshoot. */
static float closing_speed(const LwPlayer *player, float gap)
{
    const LwTraits *traits = player->traits;
    return lw_min(gap / (TAPS_TO_REJOIN * lw_tap_seconds(traits)),
                  sqrtf(2 * traits->grip * player->course->spec->rules.acceleration * gap));
}

/* A key cannot ask for less than one tap gives, so a slow approach is made in taps. */
static float least_speed(const LwPlayer *player)
{
    const LwRules *rules = &player->course->spec->rules;
    float plain = player->run.towed != LW_NO_CAPSULE ? rules->tow_speed : rules->cruise_speed;
    return SHARE_OF_TAP * lw_min(rules->acceleration * lw_tap_seconds(player->traits), plain);
}

void lw_player_steer_along(LwPlayer *player, LwVec on_line, LwVec heading, float speed)
{
    LwVec gap = lw_sub(on_line, lw_player_sense_ship(player));
    /* Turning toward the line, it keeps its speed. */
    speed = lw_max(speed, least_speed(player));
    LwVec way = lw_along(lw_scale(heading, speed), lw_unit(gap), closing_speed(player, lw_length(gap)));
    press_keys(player, lw_scale(lw_unit(way), speed));
}

void lw_player_steer_to(LwPlayer *player, LwVec target, float speed)
{
    LwVec gap = lw_sub(target, lw_player_sense_ship(player));
    speed = lw_min(speed, closing_speed(player, lw_length(gap)));
    if (lw_length(gap) > least_speed(player) / SHARE_OF_TAP * lw_tap_seconds(player->traits))
        speed = lw_max(speed, least_speed(player));
    press_keys(player, lw_scale(lw_unit(gap), speed));
}
