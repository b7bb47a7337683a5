#include "scene.h"

#include "base/input-limits.h"
#include "support/levels.h"

LwObject *scene_add(LwMission *mission, LwKind kind, float x0, float y0, float x1, float y1)
{
    LwObject *object = lw_mission_add(mission, kind);
    object->x = x0;
    object->y = y0;
    object->width = x1 - x0;
    object->height = y1 - y0;
    return object;
}

LwObject *scene_get(const LwMission *mission, LwKind kind, int index)
{
    return &g_array_index(mission->objects[kind], LwObject, index);
}

void scene_move(const LwMission *mission, LwKind kind, float x, float y)
{
    scene_get(mission, kind, 0)->x = x;
    scene_get(mission, kind, 0)->y = y;
}

float scene_random(GRand *rand, double low, double high)
{
    return (float)g_rand_double_range(rand, low, high);
}

static bool one_in(GRand *rand, int count)
{
    return g_rand_int_range(rand, 0, count) == 0;
}

LwMission *scene_open(float length)
{
    LwMission *mission = lw_mission_new(length + 2 * SCENE_MOUTH, SCENE_HEIGHT);
    mission->wind = lw_default_wind;
    lw_mission_add(mission, LW_KIND_SHIP);
    lw_mission_add(mission, LW_KIND_PORT);
    lw_mission_add(mission, LW_KIND_CAPSULE);
    scene_move(mission, LW_KIND_SHIP, 4, SCENE_AXIS);
    scene_move(mission, LW_KIND_PORT, 4, SCENE_AXIS);
    scene_move(mission, LW_KIND_CAPSULE, mission->width - 4, SCENE_AXIS);
    return mission;
}

LwMission *scene_channel(float width, float length)
{
    LwMission *mission = scene_open(length);
    scene_add(mission, LW_KIND_BRIDGE, SCENE_MOUTH, 0, SCENE_MOUTH + length, SCENE_AXIS - width / 2);
    scene_add(mission, LW_KIND_BRIDGE, SCENE_MOUTH, SCENE_AXIS + width / 2, SCENE_MOUTH + length,
              SCENE_HEIGHT);
    return mission;
}

void scene_enlarge(LwMission *mission)
{
    scene_add(mission, LW_KIND_BRIDGE, 0, mission->height, LW_MAX_ARENA, LW_MAX_ARENA);
    mission->width = mission->height = LW_MAX_ARENA;
}

/* Each value keeps its default half the time, so that the odd ones are met both alone and together. */
static void vary(GRand *rand, float *value, double low, double high)
{
    if (g_rand_boolean(rand))
        *value = scene_random(rand, low, high);
}

void scene_randomise_rules(LwMission *mission, GRand *rand)
{
    LwRules *rules = &mission->rules;
    vary(rand, &rules->ship_radius, 0.1, 0.7);
    vary(rand, &rules->capsule_radius, 0.1, 0.7);
    vary(rand, &rules->cable_length, 0.6, 4);
    vary(rand, &rules->cable_radius, 0, 0.1);
    vary(rand, &rules->cable_drag, 0, 1.6);
    vary(rand, &rules->tow_speed, 1, 6);
    vary(rand, &rules->boost_factor, 0.5, 2.2);
    vary(rand, &rules->acceleration, 3, one_in(rand, 2) ? 100000 : 100);
    vary(rand, &rules->sweep_step, 0.01, one_in(rand, 4) ? 3 : 0.3);
    vary(rand, &rules->ship_drift, -1.5, 2.5);
    vary(rand, &rules->shadow_length, 0, 6);
    vary(rand, &mission->wind.speed, 2, one_in(rand, 4) ? 40 : 8);
    vary(rand, &mission->wind.gust, 1, 5);
    rules->hook_range = rules->cable_length * (one_in(rand, 4) ? 1 : scene_random(rand, 0.4, 1));
    if (one_in(rand, 2))
        rules->reconnect_time = 0;
    if (one_in(rand, 3))
        rules->cable_stretch = 0;
    mission->wind.reverses = g_rand_boolean(rand);
}

/* A band from `near` to `far` off the axis, to the south if `sign` is 1. */
static void add_band(LwMission *mission, LwKind kind, float sign, float x0, float x1, float near, float far)
{
    float a = SCENE_AXIS + sign * near, b = SCENE_AXIS + sign * far;
    scene_add(mission, kind, x0, MIN(a, b), x1, MAX(a, b));
}

static void add_random_rail(LwMission *mission, GRand *rand, float sign, float width, float length)
{
    float end = SCENE_MOUTH + length, back = SCENE_AXIS;
    if (one_in(rand, 3)) {
        back = width / 2 + scene_random(rand, 0.02, 1.5);
        float lane = mission->rules.ship_radius + mission->rules.capsule_radius;
        add_band(mission, LW_KIND_BRIDGE, sign, SCENE_MOUTH, end, back + lane * scene_random(rand, 0.7, 1),
                 SCENE_AXIS);
    } else if (one_in(rand, 3)) {
        back = width / 2 + scene_random(rand, 1, 6);
        add_band(mission, LW_KIND_BUILDING, sign, SCENE_MOUTH, end, back, SCENE_AXIS);
    }
    bool ragged = one_in(rand, 2), broken = one_in(rand, 3);
    for (float x = SCENE_MOUTH; x < end;) {
        float next = ragged || broken ? x + scene_random(rand, 0.3, 5) : end;
        float face = width / 2 + (ragged ? scene_random(rand, -0.15, 0.01) : 0);
        add_band(mission, one_in(rand, 30) ? LW_KIND_BUILDING : LW_KIND_BRIDGE, sign, x, MIN(next, end), face,
                 back);
        x = next + (broken ? mission->rules.ship_radius * scene_random(rand, 0, 1.5) : 0);
    }
}

LwMission *scene_random_channel(GRand *rand)
{
    float length = scene_random(rand, 6, 30);
    LwMission *mission = scene_open(length);
    if (!one_in(rand, 4))
        scene_randomise_rules(mission, rand);
    const LwRules *rules = &mission->rules;
    float width = 2 * MAX(rules->ship_radius, rules->capsule_radius) +
                  rules->cable_length * scene_random(rand, 0.1, 0.7);
    add_random_rail(mission, rand, -1, width, length);
    add_random_rail(mission, rand, 1, width, length);
    for (float x = SCENE_MOUTH + scene_random(rand, -3, 3), end = one_in(rand, 2) ? 0 : SCENE_MOUTH + length;
         x < end;) {
        float next = x + scene_random(rand, 2, 15);
        scene_add(mission, LW_KIND_ZONE, x, 0, next, one_in(rand, 10) ? SCENE_AXIS : SCENE_HEIGHT);
        x = next + (one_in(rand, 5) ? scene_random(rand, -0.2, 0.2) : 0);
    }
    if (one_in(rand, 5))
        scene_move(mission, LW_KIND_CAPSULE, SCENE_MOUTH + scene_random(rand, 0, length), SCENE_AXIS);
    if (one_in(rand, 8))
        scene_move(mission, LW_KIND_PORT, SCENE_MOUTH + scene_random(rand, 0, length),
                   SCENE_AXIS + scene_random(rand, -3, 3));
    /* Mirroring then takes the channel to where floats are coarsest. */
    if (one_in(rand, 5))
        scene_enlarge(mission);
    lw_orient_mission(mission, g_rand_int_range(rand, 0, LW_ORIENTATION_COUNT));
    return mission;
}

/* Walls from `x0` to `x1`, but for a gap from `y0` to `y1`. */
static void add_gap(LwMission *mission, float x0, float x1, float y0, float y1)
{
    scene_add(mission, LW_KIND_BRIDGE, x0, 0, x1, y0);
    scene_add(mission, LW_KIND_BRIDGE, x0, y1, x1, SCENE_HEIGHT);
}

/* Returns where it ends. */
static float add_street(LwMission *mission, SceneShape shape, float width, GRand *rand)
{
    float cable = mission->rules.cable_length, x = SCENE_MOUTH, y = SCENE_AXIS - width / 2;
    float size = scene_random(rand, 0, 1), side = g_rand_boolean(rand) ? 1 : -1;
    int count = shape == SCENE_STEPS ? 10 : shape == SCENE_ARCH ? 1 : shape == SCENE_BEND ? 3 : 7;
    for (int i = 0; i < count; i++) {
        float length = cable * 0.45f, top = y, bottom = y + width;
        if (shape == SCENE_ARCH) {
            length = cable * (1.4f + 0.6f * size);
        } else if (shape == SCENE_STEPS) {
            y += side * cable * (0.08f + 0.1f * size);
        } else if (shape == SCENE_PIERS && i % 2) {
            length = 2 * mission->rules.ship_radius * (0.9f + 0.3f * size);
            top -= 0.6f * cable;
            bottom += 0.6f * cable;
        } else if (shape == SCENE_BEND && i == 1) {
            length = width;
            y += side * cable * (1 + size);
            top = MIN(top, y);
            bottom = MAX(bottom, y + width);
        } else if (shape == SCENE_BAFFLES) {
            float aside = cable * (0.5f + size);
            length *= i % 2 ? 3 : 1;
            top -= i % 4 == 0 ? 0 : aside;
            bottom -= i % 4 == 2 ? aside : 0;
        } else {
            length = cable;
        }
        add_gap(mission, x, x + length, top, bottom);
        x += length;
    }
    return x;
}

LwMission *scene_street(const SceneStreet *street, double room)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(street->seed * SCENE_SHAPE_COUNT + street->shape);
    LwMission *mission = scene_open(28);
    if (street->random_rules)
        scene_randomise_rules(mission, rand);
    /* A ship that turns at once is the hardest for the proof, which grants that anyway. */
    mission->rules.acceleration = street->seed % 4 == 3 ? mission->rules.acceleration : 100000;
    mission->wind.reverses = false;
    const LwRules *rules = &mission->rules;
    float width = 2 * MAX(rules->ship_radius, rules->capsule_radius) + rules->cable_length * (float)room;
    float end = add_street(mission, street->shape, width, rand);
    if (g_rand_boolean(rand))
        scene_add(mission, LW_KIND_ZONE, SCENE_MOUTH, 0, end, SCENE_HEIGHT);
    lw_orient_mission(mission, (int)(street->seed % LW_ORIENTATION_COUNT));
    return mission;
}

LwProof *scene_prove(const LwMission *mission)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    return lw_prove(world, (LwProveOptions){.lattice = LW_LATTICE_COARSE}, &(LwWork){0});
}

LwSeal *scene_seal(const LwMission *mission)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    return lw_find_seal(world, &(LwWork){0});
}

guint32 scene_rounds(guint32 quick, guint32 thorough)
{
    return g_test_thorough() ? thorough : quick;
}
