#include "plain-rules.h"

#include "sim/geometry.h"

#include <stddef.h>

typedef struct {
    LwRun *run;
    const LwWorldSpec *spec;
    const LwRules *rules;
    bool gust;
    LwCompass toward;
} Tick;

static bool touches_any(const LwRect *rects, int count, LwVec at, float radius)
{
    for (int i = 0; i < count; i++)
        if (lw_rect_touches(rects[i], at, radius))
            return true;
    return false;
}

static bool fits(const LwWorldSpec *spec, LwVec at, float radius)
{
    return radius <= at.x && at.x <= spec->size.x - radius && radius <= at.y &&
           at.y <= spec->size.y - radius && !touches_any(spec->buildings, spec->building_count, at, radius) &&
           !touches_any(spec->bridges, spec->bridge_count, at, radius);
}

static float samples(const Tick *tick, LwVec over)
{
    return lw_max(1, ceilf(lw_length(over) / tick->rules->sweep_step));
}

static bool slide(const Tick *tick, LwVec *at, LwVec move, float radius)
{
    float count = samples(tick, move);
    const LwVec tries[] = {{move.x / count, move.y / count}, {move.x / count, 0}, {0, move.y / count}};
    bool contact = false;
    for (int i = 0; i < (int)count; i++)
        for (int way = 0; way < 3; way++) {
            bool clear = fits(tick->spec, lw_add(*at, tries[way]), radius);
            if (clear)
                *at = lw_add(*at, tries[way]);
            if (clear && way == 0)
                break;
            contact = true;
        }
    return contact;
}

static bool snagged(const Tick *tick, LwVec capsule)
{
    LwVec ship = tick->run->ship.at;
    float count = samples(tick, lw_sub(capsule, ship));
    for (int i = 0; i <= (int)count; i++)
        if (!fits(tick->spec, lw_lerp(ship, capsule, (float)i / count), tick->rules->cable_radius))
            return true;
    return false;
}

static bool blown(const Tick *tick, LwVec at)
{
    const LwWorldSpec *spec = tick->spec;
    int zones = 0, shadows = 0;
    for (int i = 0; tick->gust && i < spec->zone_count; i++)
        zones += lw_rect_contains(spec->zones[i], at);
    if (!tick->gust || (spec->zone_count > 0 && zones == 0))
        return false;
    for (int i = 0; i < spec->building_count && shadows == 0; i++)
        shadows +=
            lw_rect_contains(lw_shadow_of(spec->buildings[i], tick->toward, tick->rules->shadow_length), at);
    return shadows == 0;
}

static void harm(const Tick *tick, LwBody *body, LwCause cause)
{
    if (body && body->health > 0 && body->cooldown == 0) {
        *body = (LwBody){body->at, tick->rules->hurt_cooldown, body->health - 1, cause, false};
        tick->run->damage++;
    }
}

static void use_hook(const Tick *tick)
{
    LwRun *run = tick->run;
    int taken = LW_NO_CAPSULE;
    for (int i = 0; run->towed < 0 && run->reconnect == 0 && i < tick->spec->capsule_count; i++) {
        const LwBody *capsule = &run->capsules[i];
        float gap = lw_distance(capsule->at, run->ship.at);
        if (capsule->health > 0 && !capsule->rescued && gap <= tick->rules->hook_range &&
            !snagged(tick, capsule->at) &&
            (taken < 0 || gap < lw_distance(run->capsules[taken].at, run->ship.at)))
            taken = i;
    }
    if (run->towed >= 0)
        run->reconnect = tick->rules->reconnect_time;
    if (taken >= 0 && lw_length(run->velocity) > tick->rules->tow_speed)
        run->velocity = lw_scale(lw_unit(run->velocity), tick->rules->tow_speed);
    run->towed = taken;
    run->docked = 0;
}

static void move_bodies(const Tick *tick, LwInput input, LwBody *capsule)
{
    LwRun *run = tick->run;
    const LwRules *rules = tick->rules;
    LwVec stick = {(float)input.x / 100, (float)input.y / 100}, *ship = &run->ship.at;
    float top = (capsule ? rules->tow_speed : rules->cruise_speed) * (input.boost ? rules->boost_factor : 1);
    LwVec wanted = lw_scale(lw_length(stick) > 1 ? lw_unit(stick) : stick, top),
          gap = lw_sub(wanted, run->velocity);
    float most = rules->acceleration * LW_DT;
    run->velocity = lw_length(gap) <= most ? wanted : lw_along(run->velocity, lw_unit(gap), most);

    LwVec wind = lw_scale(lw_compass_vector(tick->toward), tick->spec->wind.speed);
    LwVec own = lw_scale(run->velocity, capsule && run->cable_blocked ? rules->cable_drag : 1);
    bool drifts = blown(tick, *ship);
    if (slide(tick, ship, lw_scale(drifts ? lw_along(own, wind, rules->ship_drift) : own, LW_DT),
              rules->ship_radius) &&
        lw_length(run->velocity) > rules->impact_speed)
        harm(tick, &run->ship, drifts ? LW_CAUSE_WIND : LW_CAUSE_CONTACT);
    if (!capsule)
        return;
    if (blown(tick, capsule->at) && slide(tick, &capsule->at, lw_scale(wind, LW_DT), rules->capsule_radius))
        harm(tick, capsule, LW_CAUSE_WIND);
    if (lw_distance(capsule->at, *ship) <= rules->cable_length)
        return;
    LwVec end = lw_along(*ship, lw_unit(lw_sub(capsule->at, *ship)), rules->cable_length);
    if (slide(tick, &capsule->at, lw_sub(end, capsule->at), rules->capsule_radius))
        harm(tick, capsule, LW_CAUSE_CONTACT);
    if (lw_distance(*ship, capsule->at) > rules->cable_length + rules->cable_stretch) {
        end = lw_along(capsule->at, lw_unit(lw_sub(*ship, capsule->at)), rules->cable_length);
        slide(tick, ship, lw_sub(end, *ship), rules->ship_radius);
        run->velocity = (LwVec){0, 0};
    }
}

static void work_turret(const Tick *tick, const LwTurret *turret, LwShell *shell, LwBody *capsule)
{
    LwRun *run = tick->run;
    const LwRules *rules = tick->rules;
    if (shell->life == 0) {
        if ((run->ticks + 1) % lw_ticks(turret->period) == 0 &&
            lw_distance(run->ship.at, turret->at) <= turret->range)
            *shell = (LwShell){turret->at,
                               lw_scale(lw_unit(lw_sub(run->ship.at, turret->at)), turret->shell_speed),
                               (int)lw_max(1, (float)lw_ticks(turret->range / turret->shell_speed))};
        return;
    }
    shell->at = lw_along(shell->at, shell->velocity, LW_DT);
    bool wall =
        touches_any(tick->spec->buildings, tick->spec->building_count, shell->at, rules->shell_radius);
    LwBody *hit = NULL;
    if (capsule && lw_distance(capsule->at, shell->at) <= rules->capsule_radius + rules->shell_radius)
        hit = capsule;
    if (lw_distance(run->ship.at, shell->at) <= rules->ship_radius + rules->shell_radius)
        hit = &run->ship;
    harm(tick, wall ? NULL : hit, LW_CAUSE_SHELL);
    shell->life = wall || hit ? 0 : shell->life - 1;
}

static bool in_port(const Tick *tick, LwVec at)
{
    return lw_distance(at, tick->spec->port) <= tick->rules->dock_radius &&
           lw_length(tick->run->velocity) <= tick->rules->dock_speed;
}

static void settle_accounts(const Tick *tick, LwBody *capsule)
{
    LwRun *run = tick->run;
    if (capsule) {
        run->docked = in_port(tick, capsule->at) ? run->docked + LW_DT : 0;
        capsule->rescued = capsule->health > 0 && run->docked >= tick->rules->dock_time;
        run->rescued_count += capsule->rescued;
        run->reconnect = capsule->rescued ? tick->rules->reconnect_time : run->reconnect;
        if (capsule->rescued || capsule->health == 0) {
            run->towed = LW_NO_CAPSULE;
            run->cable_blocked = false;
        }
    }
    int dead = run->ship.health == 0, out = 0;
    for (int i = 0; i < tick->spec->capsule_count; i++) {
        dead += tick->spec->capsules[i].required && run->capsules[i].health == 0;
        out += tick->spec->capsules[i].required && !run->capsules[i].rescued;
    }
    run->outcome = dead ? LW_LOST : out == 0 && in_port(tick, run->ship.at) ? LW_WON : LW_RUNNING;
}

void lw_plain_step(LwRun *run, const LwWorldSpec *spec, LwInput input)
{
    LwWindState wind = lw_wind_at(&spec->wind, run->ticks + run->wind_start);
    const Tick tick = {run, spec, &spec->rules, wind.phase == LW_PHASE_GUST, wind.toward};
    run->seconds += LW_DT;
    run->reconnect = lw_max(0, run->reconnect - LW_DT);
    run->ship.cooldown = lw_max(0, run->ship.cooldown - LW_DT);
    for (int i = 0; i < spec->capsule_count; i++)
        run->capsules[i].cooldown = lw_max(0, run->capsules[i].cooldown - LW_DT);
    if (input.hook)
        use_hook(&tick);
    LwBody *capsule = run->towed >= 0 ? &run->capsules[run->towed] : NULL;
    move_bodies(&tick, input, capsule);
    run->cable_blocked = capsule && snagged(&tick, capsule->at);
    for (int i = 0; i < spec->turret_count; i++)
        work_turret(&tick, &spec->turrets[i], &run->shells[i], capsule);
    for (int i = 0; i < spec->blockade_count; i++) {
        LwBody *bodies[] = {&run->ship, capsule};
        for (int k = 0; k < 2 && bodies[k]; k++)
            if (lw_rect_contains(spec->blockades[i].area, bodies[k]->at) &&
                lw_blockade_at(&spec->blockades[i], run->ticks) == LW_BLOCKADE_FIRING)
                harm(&tick, bodies[k], LW_CAUSE_BLOCKADE);
    }
    settle_accounts(&tick, capsule);
    run->ticks++;
}

static bool same_body(const LwBody *a, const LwBody *b)
{
    return a->at.x == b->at.x && a->at.y == b->at.y && a->health == b->health && a->cooldown == b->cooldown &&
           a->cause == b->cause && a->rescued == b->rescued;
}

bool lw_plain_same(const LwRun *a, const LwRun *b, const LwWorldSpec *spec)
{
    for (int i = 0; i < spec->capsule_count; i++)
        if (!same_body(&a->capsules[i], &b->capsules[i]))
            return false;
    return same_body(&a->ship, &b->ship) && a->outcome == b->outcome && a->ticks == b->ticks &&
           a->seconds == b->seconds && a->damage == b->damage && a->rescued_count == b->rescued_count &&
           a->towed == b->towed && a->cable_blocked == b->cable_blocked && a->velocity.x == b->velocity.x &&
           a->velocity.y == b->velocity.y;
}
