#include "ghost.h"

#include "mission/model/placement.h"
#include "sim/geometry.h"

enum { MOST_TICKS = 20 * LW_TICKS_PER_SECOND, PATIENCE_TICKS = 30, MOST_MARKS = 2000 };

/* With one capsule, a port too far away to take it, no guns, and a gust that never ends. */
static LwWorld *compile_for_towing(const LwMission *mission, LwVec ship, LwGhostWind wind)
{
    g_autoptr(LwWorld) original = lw_mission_compile(mission);
    if (!original)
        return NULL;
    LwWorldSpec spec = *lw_world_get_spec(original);
    LwCapsule capsule = {ship, true};
    lw_mission_put_out(mission, &capsule.at, spec.rules.capsule_radius);
    for (int i = 0; i < 4; i++) {
        LwVec way = lw_compass_vector((LwCompass)((LW_WEST + i) % 4));
        LwVec behind = lw_along(ship, way, 0.75f * spec.rules.cable_length);
        if (lw_world_is_free(original, behind, spec.rules.capsule_radius) &&
            !lw_world_cable_blocked(original, ship, behind)) {
            capsule.at = behind;
            break;
        }
    }

    spec.ship = ship;
    spec.capsules = &capsule;
    spec.capsule_count = 1;
    spec.turret_count = spec.blockade_count = 0;
    spec.port = (LwVec){-10.0f * LW_MAX_COORDINATE, 0};
    spec.wind =
        (LwWind){.blows = spec.wind.blows, .toward = wind.toward, .speed = spec.wind.speed, .gust = 1};
    return lw_world_new(&spec);
}

LwGhost *lw_ghost_new(const LwMission *mission, LwVec at, LwGhostWind wind)
{
    if (!lw_mission_put_out(mission, &at, mission->rules.ship_radius))
        return NULL;
    LwWorld *world = compile_for_towing(mission, at, wind);
    if (!world)
        return NULL;

    LwGhost *ghost = g_new(LwGhost, 1);
    ghost->world = world;
    lw_run_start(&ghost->run, world, 0, wind.gusting ? LW_WITH_WIND : LW_BARE);
    ghost->run.towed = 0;
    ghost->track = g_array_new(false, false, sizeof(LwVec));
    ghost->blocked = g_array_new(false, false, sizeof(LwCable));
    ghost->hurts = g_array_new(false, false, sizeof(LwEvent));
    g_array_append_val(ghost->track, ghost->run.capsules[0].at);
    return ghost;
}

void lw_ghost_free(LwGhost *ghost)
{
    lw_world_free(ghost->world);
    g_array_unref(ghost->track);
    g_array_unref(ghost->blocked);
    g_array_unref(ghost->hurts);
    g_free(ghost);
}

/* Each mark is drawn in every frame, so the oldest go. */
static void add_mark(GArray *marks, const void *mark)
{
    if (marks->len == MOST_MARKS)
        g_array_remove_index(marks, 0);
    g_array_append_vals(marks, mark, 1);
}

static bool is_apart(LwVec a, LwVec b)
{
    return lw_distance(a, b) > 0.15f;
}

static void step(LwGhost *ghost, LwVec direction)
{
    const LwRules *rules = &lw_world_get_spec(ghost->world)->rules;
    LwRun *run = &ghost->run;
    LwTickEvents events;
    /* One spare point, so that a body with a single point of health survives the tick. */
    run->ship.health = rules->ship_health + 1;
    run->capsules[0].health = rules->capsule_health + 1;
    lw_run_step(run, ghost->world,
                (LwInput){.x = (int8_t)(100 * direction.x), .y = (int8_t)(100 * direction.y)}, &events);
    run->ship.health = rules->ship_health;
    run->capsules[0].health = rules->capsule_health;

    for (int i = 0; i < events.count; i++)
        if (events.events[i].kind == LW_EVENT_HURT)
            add_mark(ghost->hurts, &events.events[i]);
    if (is_apart(g_array_index(ghost->track, LwVec, ghost->track->len - 1), run->capsules[0].at))
        add_mark(ghost->track, &run->capsules[0].at);
    guint samples = ghost->blocked->len;
    if (run->cable_blocked &&
        (samples == 0 || is_apart(g_array_index(ghost->blocked, LwCable, samples - 1).ship, run->ship.at)))
        add_mark(ghost->blocked, &(LwCable){run->ship.at, run->capsules[0].at});
}

void lw_ghost_steer(LwGhost *ghost, LwVec target)
{
    float near_enough = 3 * lw_world_get_spec(ghost->world)->rules.tow_speed * LW_DT;
    float nearest = INFINITY;
    for (int tick = 0, stalled = 0; tick < MOST_TICKS && stalled < PATIENCE_TICKS; tick++) {
        LwVec way = lw_sub(target, ghost->run.ship.at);
        float distance = lw_length(way);
        if (distance <= near_enough)
            break;
        stalled = distance < nearest - 0.005f ? 0 : stalled + 1;
        nearest = lw_min(nearest, distance);
        step(ghost, lw_unit(way));
    }
}
