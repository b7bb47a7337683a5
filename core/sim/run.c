/* One tick of the game. */
#include "cable.h"
#include "world-private.h"

#include <stddef.h>

enum { NO_GUST = -1 };

static void record(const LwRun *run, LwTickEvents *events, LwEventKind kind, int body, LwCause cause)
{
    if (!events)
        return;
    LwVec at = body == LW_BODY_SHIP ? run->ship.at : run->capsules[body].at;
    events->events[events->count++] = (LwEvent){kind, run->ticks, body, cause, at};
}

static __attribute__((noinline)) void hurt(LwRun *run, const LwWorld *world, int index, LwCause cause,
                                           LwTickEvents *events)
{
    LwBody *body = index == LW_BODY_SHIP ? &run->ship : &run->capsules[index];
    if (body->health <= 0 || body->cooldown > 0)
        return;
    body->health--;
    body->cooldown = world->spec.rules.hurt_cooldown;
    body->cause = cause;
    run->damage++;
    if (index != LW_BODY_SHIP)
        run->cooling_capsules |= 1u << index;
    if (body->health == 0 && (index == LW_BODY_SHIP || world->capsules[index].required))
        run->outcome = LW_LOST;
    record(run, events, LW_EVENT_HURT, index, cause);
}

LW_HOT void count_down(float *timer)
{
    if (*timer > 0)
        *timer = lw_max(*timer - LW_DT, 0);
}

/* Returns the parity of the gust that blows on this tick, or NO_GUST. */
LW_HOT int advance_clocks(LwRun *run, const LwWorld *world)
{
    run->seconds += LW_DT;
    count_down(&run->reconnect);
    count_down(&run->ship.cooldown);
    for (uint32_t cooling = run->cooling_capsules; cooling; cooling &= cooling - 1) {
        int i = __builtin_ctz(cooling);
        count_down(&run->capsules[i].cooldown);
        if (run->capsules[i].cooldown <= 0)
            run->cooling_capsules &= ~(1u << i);
    }

    int tick = run->wind_tick, parity = tick >= world->cycle;
    run->wind_tick = tick + 1 == world->period ? 0 : tick + 1;
    unsigned into_gust = (unsigned)(tick - (parity ? world->cycle : 0) - world->gust_from);
    return into_gust < (unsigned)world->gust_ticks && run->conditions & LW_WITH_WIND ? parity : NO_GUST;
}

static void empty_hook(LwRun *run)
{
    run->towed = LW_NO_CAPSULE;
    run->docked = 0;
    run->cable_blocked = false;
}

static __attribute__((noinline)) void press_hook(LwRun *run, const LwWorld *world, LwTickEvents *events)
{
    const LwRules *rules = &world->spec.rules;
    if (run->towed != LW_NO_CAPSULE) {
        record(run, events, LW_EVENT_LET_GO, run->towed, LW_CAUSE_NONE);
        empty_hook(run);
        run->reconnect = rules->reconnect_time;
        return;
    }
    if (run->reconnect > 0)
        return;
    float nearest = INFINITY;
    for (int i = 0; i < world->spec.capsule_count; i++) {
        const LwBody *capsule = &run->capsules[i];
        float distance = lw_distance(capsule->at, run->ship.at);
        if (capsule->health > 0 && !capsule->rescued && distance <= rules->hook_range && distance < nearest &&
            !lw_world_cable_blocked(world, run->ship.at, capsule->at)) {
            nearest = distance;
            run->towed = i;
        }
    }
    if (run->towed == LW_NO_CAPSULE)
        return;
    record(run, events, LW_EVENT_HOOKED, run->towed, LW_CAUSE_NONE);
    if (lw_length(run->velocity) > rules->tow_speed)
        run->velocity = lw_scale(lw_unit(run->velocity), rules->tow_speed);
}

LW_HOT void steer(LwRun *run, const LwWorld *world, LwInput input)
{
    const LwRules *rules = &world->spec.rules;
    LwVec stick = {(float)input.x / 100, (float)input.y / 100};
    if (!lw_within(stick, world->stick))
        stick = lw_unit(stick);
    float top = run->towed != LW_NO_CAPSULE ? rules->tow_speed : rules->cruise_speed;
    if (input.boost)
        top *= rules->boost_factor;
    LwVec wanted = lw_scale(stick, top), gap = lw_sub(wanted, run->velocity);
    if (lw_within(gap, world->steering))
        run->velocity = wanted;
    else
        run->velocity = lw_along(run->velocity, lw_unit(gap), world->steering.value);
}

LW_HOT void move_ship(LwRun *run, const LwWorld *world, int gust, LwTickEvents *events)
{
    const LwRules *rules = &world->spec.rules;
    LwVec velocity = run->velocity;
    if (run->cable_blocked)
        velocity = lw_scale(velocity, rules->cable_drag);
    bool exposed = gust != NO_GUST && lw_world_exposed_in_cycle(world, run->ship.at, gust);
    if (exposed)
        velocity = lw_add(velocity, world->drift[gust]);
    if (lw_world_sweep_body(world, &run->ship.at, lw_scale(velocity, LW_DT), rules->ship_radius) &&
        !lw_within(run->velocity, world->impact))
        hurt(run, world, LW_BODY_SHIP, exposed ? LW_CAUSE_WIND : LW_CAUSE_CONTACT, events);
}

/* The move that takes `body` to the end of a taut cable from `anchor`. */
LW_HOT LwVec taut_move(const LwWorld *world, LwVec anchor, LwVec body)
{
    return lw_sub(lw_cable_end(anchor, body, world->cable.value), body);
}

LW_HOT void move_capsule(LwRun *run, const LwWorld *world, int gust, LwTickEvents *events)
{
    const LwRules *rules = &world->spec.rules;
    LwVec *capsule = &run->capsules[run->towed].at, *ship = &run->ship.at;
    if (gust != NO_GUST && lw_world_exposed_in_cycle(world, *capsule, gust) &&
        lw_world_sweep_body(world, capsule, lw_scale(world->push[gust], LW_DT), rules->capsule_radius))
        hurt(run, world, run->towed, LW_CAUSE_WIND, events);
    if (lw_within(lw_sub(*capsule, *ship), world->cable))
        return;
    if (lw_world_sweep_body(world, capsule, taut_move(world, *ship, *capsule), rules->capsule_radius))
        hurt(run, world, run->towed, LW_CAUSE_CONTACT, events);
    if (!lw_within(lw_sub(*ship, *capsule), world->stretched_cable)) {
        lw_world_sweep(world, ship, taut_move(world, *capsule, *ship), rules->ship_radius);
        run->velocity = (LwVec){0, 0};
    }
}

static void move_shell(LwRun *run, const LwWorld *world, LwShell *shell, LwTickEvents *events)
{
    const LwRules *rules = &world->spec.rules;
    shell->at = lw_along(shell->at, shell->velocity, LW_DT);
    shell->life--;
    if (lw_rect_index_touches(&world->buildings, shell->at, rules->shell_radius)) {
        shell->life = 0;
    } else if (lw_distance(run->ship.at, shell->at) <= rules->ship_radius + rules->shell_radius) {
        hurt(run, world, LW_BODY_SHIP, LW_CAUSE_SHELL, events);
        shell->life = 0;
    } else if (run->towed != LW_NO_CAPSULE && lw_distance(run->capsules[run->towed].at, shell->at) <=
                                                  rules->capsule_radius + rules->shell_radius) {
        hurt(run, world, run->towed, LW_CAUSE_SHELL, events);
        shell->life = 0;
    }
}

static __attribute__((noinline)) void fire_guns(LwRun *run, const LwWorld *world, LwTickEvents *events)
{
    bool all = run->conditions & LW_WITH_GUNS;
    for (int i = 0; all && i < world->spec.turret_count; i++) {
        const LwTurret *turret = &world->turrets[i];
        const LwTurretTicks *ticks = &world->turret_ticks[i];
        if (run->shells[i].life > 0) {
            move_shell(run, world, &run->shells[i], events);
        } else if ((run->ticks + 1) % ticks->period == 0 &&
                   lw_distance(run->ship.at, turret->at) <= turret->range) {
            LwVec aim = lw_unit(lw_sub(run->ship.at, turret->at));
            run->shells[i] = (LwShell){turret->at, lw_scale(aim, turret->shell_speed), ticks->shell_life};
        }
    }
    for (int i = 0; i < world->spec.blockade_count; i++) {
        LwRect area = world->blockades[i].area;
        bool ship = lw_rect_contains(area, run->ship.at);
        bool capsule = run->towed != LW_NO_CAPSULE && lw_rect_contains(area, run->capsules[run->towed].at);
        const LwBlockadeTicks *ticks = &world->blockade_ticks[i];
        if (!(ship || capsule) || (!all && ticks->fire_from > 0) ||
            ((int64_t)run->ticks + ticks->offset) % ticks->period < ticks->fire_from)
            continue;
        if (ship)
            hurt(run, world, LW_BODY_SHIP, LW_CAUSE_BLOCKADE, events);
        if (capsule)
            hurt(run, world, run->towed, LW_CAUSE_BLOCKADE, events);
    }
}

LW_HOT bool is_docking(const LwRun *run, const LwWorld *world, LwVec at)
{
    return lw_within(lw_sub(at, world->spec.port), world->dock_radius) &&
           lw_within(run->velocity, world->dock_speed);
}

LW_HOT void dock_capsule(LwRun *run, const LwWorld *world, LwTickEvents *events)
{
    LwBody *capsule = &run->capsules[run->towed];
    if (capsule->health > 0) {
        run->docked = is_docking(run, world, capsule->at) ? run->docked + LW_DT : 0;
        if (run->docked < world->spec.rules.dock_time)
            return;
        capsule->rescued = true;
        run->rescued_count++;
        run->required_left -= world->capsules[run->towed].required;
        run->reconnect = world->spec.rules.reconnect_time;
        record(run, events, LW_EVENT_RESCUED, run->towed, LW_CAUSE_NONE);
    }
    empty_hook(run);
}

void lw_run_step(LwRun *restrict run, const LwWorld *restrict world, LwInput input, LwTickEvents *events)
{
    if (events)
        events->count = 0;
    if (run->outcome != LW_RUNNING)
        return;
    int gust = advance_clocks(run, world);
    if (input.hook)
        press_hook(run, world, events);
    steer(run, world, input);
    move_ship(run, world, gust, events);
    bool towing = run->towed != LW_NO_CAPSULE;
    if (towing) {
        move_capsule(run, world, gust, events);
        run->cable_blocked = lw_world_tow_cable_blocked(world, run->ship.at, run->capsules[run->towed].at);
    }
    if ((world->spec.turret_count | world->spec.blockade_count) &&
        run->conditions & (LW_WITH_GUNS | LW_WITH_CONSTANT_FIRE))
        fire_guns(run, world, events);
    if (towing)
        dock_capsule(run, world, events);
    if (run->required_left == 0 && run->outcome == LW_RUNNING && is_docking(run, world, run->ship.at))
        run->outcome = LW_WON;
    run->ticks++;
}

void lw_run_set_wind_start(LwRun *run, const LwWorld *world, int wind_start)
{
    const LwWind *wind = &world->spec.wind;
    run->wind_start = wind_start;
    if (wind->blows)
        run->wind_tick = (int)(((int64_t)wind_start + run->ticks + lw_ticks(wind->offset)) % world->period);
}

void lw_run_start(LwRun *run, const LwWorld *world, int wind_start, LwConditions conditions)
{
    const LwWorldSpec *spec = &world->spec;
    *run = (LwRun){
        .conditions = conditions,
        .towed = LW_NO_CAPSULE,
        .ship = {.at = spec->ship, .health = spec->rules.ship_health},
    };
    lw_run_set_wind_start(run, world, wind_start);
    for (int i = 0; i < spec->capsule_count; i++) {
        run->capsules[i] = (LwBody){.at = spec->capsules[i].at, .health = spec->rules.capsule_health};
        run->required_left += spec->capsules[i].required;
    }
}

LwWindState lw_run_get_wind(const LwRun *run, const LwWorld *world)
{
    LwWind wind = world->spec.wind;
    wind.blows &= (run->conditions & LW_WITH_WIND) != 0;
    wind.offset = 0;
    return lw_wind_at(&wind, run->wind_tick);
}

bool lw_run_is_sheltered(const LwRun *run, const LwWorld *world, int body)
{
    LwVec at = body == LW_BODY_SHIP ? run->ship.at : run->capsules[body].at;
    return !world->spec.wind.blows || !lw_world_exposed_in_cycle(world, at, run->wind_tick >= world->cycle);
}

LwPending lw_run_get_pending(const LwRun *run, const LwWorld *world)
{
    if (run->required_left > 0)
        return LW_PENDING_CAPSULES_OUT;
    if (!lw_within(lw_sub(run->ship.at, world->spec.port), world->dock_radius))
        return LW_PENDING_AWAY_FROM_PORT;
    return lw_within(run->velocity, world->dock_speed) ? LW_PENDING_NOTHING : LW_PENDING_TOO_FAST;
}
