#include "manoeuvre.h"

#include "plan/tow-search.h"

/* In ship radii: the room in which the ship stands by. */
static const float STANDING_ROOM = 1.1f;

static const float BACK_ON_LINE = 0.03f;

void lw_flier_start(LwFlier *flier, const LwWorld *world, const LwRoute *route, int wind_start,
                    LwConditions conditions)
{
    *flier = (LwFlier){0};
    lw_run_start(&flier->run, world, wind_start, conditions);
    lw_helm_start(&flier->helm, route, lw_world_get_spec(world), flier->run.ship.at);
}

static void let_go(LwFlier *flier, const LwWorld *world)
{
    const LwRun *run = &flier->run;
    LwSpace space = lw_space_of(world);
    const LwRules *rules = &space.spec->rules;
    LwVec capsule = run->capsules[run->towed].at, cable = lw_sub(run->ship.at, capsule);
    float range = lw_min(lw_length(cable), lw_hooking_distance(rules));
    flier->hook = LW_HOOK_BRAKING;
    flier->capsule = run->towed;
    flier->point = flier->helm.point;
    flier->released_at = run->ship.at;
    flier->hook_from =
        lw_space_settle(&space, lw_along(capsule, lw_unit(cable), range), STANDING_ROOM * rules->ship_radius);
    flier->deadline =
        flier->manoeuvre.until + lw_ticks(rules->reconnect_time) + 3 * flier->helm.slowest_piece;
}

/* The capsule sits in its clamp while the ship comes back for it. Once it is on the hook again the ship
 * returns to where it let go, so that the tow goes on as it was planned. */
static LwInput steer_unhooked(LwFlier *flier, const LwShipView *ship)
{
    LwHelm *helm = &flier->helm;
    const LwRun *run = &flier->run;
    if (run->ticks > flier->deadline)
        helm->status = LW_HELM_STUCK;
    if (flier->hook == LW_HOOK_BRAKING) {
        if (lw_length(ship->velocity) > helm->rules->impact_speed && run->ticks < flier->manoeuvre.until)
            return lw_helm_brake(helm, ship);
        flier->hook = LW_HOOK_STANDING_BY;
        helm->point = flier->point;
    }
    if (flier->hook == LW_HOOK_STANDING_BY && !ship->towing) {
        LwInput input = lw_helm_creep(helm, ship, flier->hook_from);
        input.hook = run->ticks >= flier->manoeuvre.until && ship->hook_ready &&
                     lw_distance(ship->at, run->capsules[flier->capsule].at) <= helm->rules->hook_range;
        return input;
    }
    flier->hook = LW_HOOK_RETURNING;
    if (run->towed != flier->capsule)
        helm->status = LW_HELM_STUCK;
    const LwPathPoint *point = &helm->route->stages[helm->stage].path->points[helm->point];
    LwVec way = lw_sub(flier->released_at, ship->at);
    bool lined_up = fabsf(lw_cross(way, point->heading)) < BACK_ON_LINE && lw_dot(way, point->heading) > 0;
    if (!lined_up && lw_length(way) > BACK_ON_LINE)
        return lw_helm_creep(helm, ship, flier->released_at);
    flier->hook = LW_HOOK_AS_PLANNED;
    flier->manoeuvre.kind = LW_MANOEUVRE_NONE;
    lw_helm_resume(helm);
    return lw_helm_steer(helm, ship);
}

LwInput lw_flier_steer(LwFlier *flier, const LwWorld *world)
{
    LwShipView ship = lw_ship_view(&flier->run);
    LwManoeuvre *manoeuvre = &flier->manoeuvre;
    LwHelm *helm = &flier->helm;
    if (manoeuvre->kind == LW_MANOEUVRE_NONE || flier->run.ticks < manoeuvre->from)
        return lw_helm_steer(helm, &ship);
    if (flier->hook == LW_HOOK_AS_PLANNED && flier->run.ticks >= manoeuvre->until) {
        manoeuvre->kind = LW_MANOEUVRE_NONE;
        helm->sidestep = 0;
        return lw_helm_steer(helm, &ship);
    }
    if (manoeuvre->kind == LW_MANOEUVRE_SIDESTEP) {
        helm->sidestep = manoeuvre->side;
        return lw_helm_steer(helm, &ship);
    }
    if (flier->hook != LW_HOOK_AS_PLANNED)
        return steer_unhooked(flier, &ship);
    LwInput input = lw_helm_brake(helm, &ship);
    if (manoeuvre->kind == LW_MANOEUVRE_LET_GO && ship.towing) {
        let_go(flier, world);
        input.hook = true;
    }
    return input;
}
