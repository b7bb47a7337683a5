#include "world-private.h"

#include <stdlib.h>
#include <string.h>

const LwRules lw_default_rules = {
    .ship_radius = 0.42f,
    .capsule_radius = 0.48f,
    .cable_length = 2.2f,
    .cable_stretch = 0.1f,
    .cable_radius = 0.025f,
    .cable_drag = 0.35f,
    .cruise_speed = 5.2f,
    .tow_speed = 3.4f,
    .boost_factor = 1.5f,
    .acceleration = 12,
    .sweep_step = 0.08f,
    .hurt_cooldown = 0.7f,
    .impact_speed = 2.2f,
    .ship_health = 5,
    .capsule_health = 3,
    .dock_radius = 1.8f,
    .dock_speed = 2.2f,
    .dock_time = 0.4f,
    .hook_range = 1.5f,
    .reconnect_time = 0.8f,
    .shadow_length = 3.5f,
    .ship_drift = 0.3f,
    .shell_radius = 0.15f,
};

/* The largest square whose root, divided by `divisor`, is at most `value`. Both steps are monotone, and the
 * first guess is off by a few units in the last place. */
static LwLimit quotient_limit(float value, float divisor)
{
    float squared = (value * divisor) * (value * divisor);
    while (squared > 0 && sqrtf(squared) / divisor > value)
        squared = nextafterf(squared, 0);
    while (isfinite(squared) && sqrtf(nextafterf(squared, INFINITY)) / divisor <= value)
        squared = nextafterf(squared, INFINITY);
    return (LwLimit){value * divisor, squared};
}

static LwLimit limit(float value)
{
    return quotient_limit(value, 1);
}

static float largest_body(const LwRules *rules)
{
    return lw_max(rules->ship_radius, rules->capsule_radius);
}

static void compile_limits(LwWorld *world)
{
    const LwRules *rules = &world->spec.rules;
    world->stick = limit(1);
    world->steering = limit(rules->acceleration * LW_DT);
    world->one_part = quotient_limit(1, rules->sweep_step);
    /* In one or two parts, and within the wall index's reach. */
    world->short_move = quotient_limit(2, rules->sweep_step);
    if (world->short_move.value > largest_body(rules))
        world->short_move = limit(largest_body(rules));
    world->cable = limit(rules->cable_length);
    world->stretched_cable = limit(rules->cable_length + rules->cable_stretch);
    world->impact = limit(rules->impact_speed);
    world->dock_radius = limit(rules->dock_radius);
    world->dock_speed = limit(rules->dock_speed);
}

static void compile_guns(LwWorld *world)
{
    for (int i = 0; i < world->spec.turret_count; i++) {
        const LwTurret *turret = &world->turrets[i];
        int life = lw_ticks(turret->range / turret->shell_speed);
        world->turret_ticks[i] = (LwTurretTicks){lw_ticks(turret->period), life > 1 ? life : 1};
    }
    for (int i = 0; i < world->spec.blockade_count; i++) {
        const LwBlockade *blockade = &world->blockades[i];
        int period = lw_ticks(blockade->period);
        world->blockade_ticks[i] =
            (LwBlockadeTicks){period, period - lw_ticks(blockade->fire), lw_ticks(blockade->offset) % period};
    }
}

static bool compile_wind(LwWorld *world, float cell)
{
    const LwWorldSpec *spec = &world->spec;
    const LwWind *wind = &spec->wind;
    world->cycle = lw_wind_cycle_ticks(wind);
    world->period = lw_wind_period_ticks(wind);
    if (!wind->blows)
        return true;
    world->gust_from = lw_ticks(wind->calm) + lw_ticks(wind->warning);
    world->gust_ticks = lw_ticks(wind->gust);

    LwRect *shadows = malloc(((size_t)spec->building_count + 1) * sizeof *shadows);
    bool done =
        shadows && lw_rect_index_init(&world->zones, spec->zones, spec->zone_count, spec->size, cell, 0);
    for (int parity = 0; done && parity <= wind->reverses; parity++) {
        LwCompass toward = parity ? lw_compass_opposite(wind->toward) : wind->toward;
        world->push[parity] = lw_scale(lw_compass_vector(toward), wind->speed);
        world->drift[parity] = lw_scale(world->push[parity], spec->rules.ship_drift);
        for (int i = 0; i < spec->building_count; i++)
            shadows[i] = lw_shadow_of(spec->buildings[i], toward, spec->rules.shadow_length);
        done =
            lw_rect_index_init(&world->shadows[parity], shadows, spec->building_count, spec->size, cell, 0);
    }
    free(shadows);
    return done;
}

static void *copy_list(void *to, const void *from, int count, size_t size)
{
    return count > 0 ? memcpy(to, from, (size_t)count * size) : to;
}

LwWorld *lw_world_new(const LwWorldSpec *spec)
{
    if (spec->capsule_count > LW_MAX_CAPSULES || spec->turret_count > LW_MAX_TURRETS ||
        spec->blockade_count > LW_MAX_BLOCKADES)
        return NULL;
    int wall_count = spec->building_count + spec->bridge_count;
    LwWorld *world = calloc(1, sizeof *world + ((size_t)wall_count + spec->zone_count) * sizeof(LwRect));
    if (!world)
        return NULL;
    LwWorldSpec *own = &world->spec;
    *own = *spec;
    own->capsules = copy_list(world->capsules, spec->capsules, spec->capsule_count, sizeof(LwCapsule));
    own->turrets = copy_list(world->turrets, spec->turrets, spec->turret_count, sizeof(LwTurret));
    own->blockades = copy_list(world->blockades, spec->blockades, spec->blockade_count, sizeof(LwBlockade));
    own->buildings = copy_list(world->rects, spec->buildings, spec->building_count, sizeof(LwRect));
    own->bridges =
        copy_list(world->rects + spec->building_count, spec->bridges, spec->bridge_count, sizeof(LwRect));
    own->zones = copy_list(world->rects + wall_count, spec->zones, spec->zone_count, sizeof(LwRect));
    compile_limits(world);
    compile_guns(world);

    /* One cell, found from its middle, holds every wall that a whole cable can touch. */
    const LwRules *rules = &spec->rules;
    float reach = lw_max(2 * largest_body(rules), world->stretched_cable.value / 2 + rules->cable_radius) +
                  4 * LW_ROUNDING_SLACK;
    float cell = lw_max(1, reach);
    int shielding = spec->turret_count > 0 ? spec->building_count : 0;
    if (lw_rect_index_init(&world->walls, world->rects, wall_count, spec->size, cell, reach) &&
        lw_rect_index_init(&world->buildings, world->rects, shielding, spec->size, 4 * cell,
                           rules->shell_radius) &&
        compile_wind(world, 4 * cell))
        return world;
    lw_world_free(world);
    return NULL;
}

void lw_world_free(LwWorld *world)
{
    if (!world)
        return;
    lw_rect_index_clear(&world->walls);
    lw_rect_index_clear(&world->buildings);
    lw_rect_index_clear(&world->zones);
    lw_rect_index_clear(&world->shadows[0]);
    lw_rect_index_clear(&world->shadows[1]);
    free(world);
}

const LwWorldSpec *lw_world_get_spec(const LwWorld *world)
{
    return &world->spec;
}

const LwRectIndex *lw_world_get_walls(const LwWorld *world)
{
    return &world->walls;
}

bool lw_world_is_free(const LwWorld *world, LwVec centre, float radius)
{
    if (radius <= world->walls.reach)
        return lw_world_body_is_free(world, centre, radius);
    return lw_world_in_arena(world, centre, radius) && !lw_rect_index_touches(&world->walls, centre, radius);
}

static int count_parts(const LwWorld *world, LwVec move)
{
    return (int)lw_max(1, ceilf(lw_length(move) / world->spec.rules.sweep_step));
}

bool lw_world_sweep(const LwWorld *world, LwVec *centre, LwVec move, float radius)
{
    int parts = count_parts(world, move);
    LwVec part = {move.x / (float)parts, move.y / (float)parts}, at = *centre;
    bool contact = false;
    while (parts--) {
        if (lw_world_is_free(world, lw_add(at, part), radius)) {
            at = lw_add(at, part);
            continue;
        }
        contact = true;
        if (lw_world_is_free(world, (LwVec){at.x + part.x, at.y}, radius))
            at.x += part.x;
        if (lw_world_is_free(world, (LwVec){at.x, at.y + part.y}, radius))
            at.y += part.y;
    }
    *centre = at;
    return contact;
}

/* True only if no sample of the cable can come near a wall or the arena's edge. */
static bool cable_is_plainly_clear(const LwWorld *world, LwVec from, LwVec to)
{
    float radius = world->spec.rules.cable_radius + LW_ROUNDING_SLACK;
    LwRect box = lw_rect_grown(lw_rect_spanning(from, to), radius);
    float widest = lw_max(box.x1 - box.x0, box.y1 - box.y0);
    if (widest > 2 * world->walls.reach || lw_min(box.x0, box.y0) < 0 || box.x1 > world->spec.size.x ||
        box.y1 > world->spec.size.y)
        return false;

    LwRectSpan near = lw_rect_index_near(&world->walls, lw_rect_centre(box));
    for (const LwRect *wall = near.begin; wall != near.end; wall++) {
        if (!lw_rect_overlaps(*wall, box))
            continue;
        /* The cable's own line is the only axis left that could separate the two. */
        LwRect part = lw_rect_grown((LwRect){lw_max(wall->x0, box.x0), lw_max(wall->y0, box.y0),
                                             lw_min(wall->x1, box.x1), lw_min(wall->y1, box.y1)},
                                    radius);
        LwVec line = lw_sub(to, from);
        float extent = (fabsf(line.y) * (part.x1 - part.x0) + fabsf(line.x) * (part.y1 - part.y0)) / 2;
        if (fabsf(lw_cross(line, lw_sub(lw_rect_centre(part), from))) <= extent)
            return false;
    }
    return true;
}

bool lw_world_cable_blocked(const LwWorld *world, LwVec from, LwVec to)
{
    if (cable_is_plainly_clear(world, from, to))
        return false;
    int parts = count_parts(world, lw_sub(to, from));
    for (int i = 0; i <= parts; i++)
        if (!lw_world_body_is_free(world, lw_lerp(from, to, (float)i / (float)parts),
                                   world->spec.rules.cable_radius))
            return true;
    return false;
}

bool lw_world_is_exposed(const LwWorld *world, LwVec point, LwCompass toward)
{
    const LwWind *wind = &world->spec.wind;
    bool reversed = wind->reverses && toward == lw_compass_opposite(wind->toward);
    return wind->blows && (reversed || toward == wind->toward) &&
           lw_world_exposed_in_cycle(world, point, reversed);
}
