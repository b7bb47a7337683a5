/* CPU time of the seal, of the proof with its check, and of the tight gaps, from one channel up to the
 * limits. */
#include "proof/proof.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <stdio.h>
#include <time.h>

enum { REPEATS = 2 };

static double cpu_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

/* Takes the mission. */
static void measure(const char *name, LwMission *taken)
{
    g_autoptr(LwMission) mission = taken;
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    double best[] = {G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE};
    const char *outcome = NULL;
    for (int i = 0; i < REPEATS; i++) {
        double times[] = {cpu_milliseconds(), 0, 0, 0};
        g_autoptr(LwSeal) seal = lw_find_seal(world, &(LwWork){0});
        times[1] = cpu_milliseconds();
        g_autoptr(LwProof) proof =
            lw_prove(world, (LwProveOptions){.lattice = LW_LATTICE_FINE}, &(LwWork){0});
        times[2] = cpu_milliseconds();
        g_array_unref(lw_find_tight_gaps(world));
        times[3] = cpu_milliseconds();
        for (size_t j = 0; j < G_N_ELEMENTS(best); j++)
            best[j] = MIN(best[j], times[j + 1] - times[j]);
        outcome = seal ? "sealed" : proof->gated ? "gated" : "open";
    }
    const LwWorldSpec *spec = lw_world_get_spec(world);
    printf("%-22s %6d %9.2f %9.2f %9.2f  %s\n", name, spec->building_count + spec->bridge_count, best[0],
           best[1], best[2], outcome);
}

/* Low bridges of up to `size`, strewn over a square of `side`, and as many capsules as a mission can have. */
static LwMission *rubble(int count, float side, float size)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    LwMission *mission = lw_mission_new(side + 20, side);
    mission->wind = lw_default_wind;
    for (int i = 0; i < count; i++) {
        LwObject *wall = lw_mission_add(mission, LW_KIND_BRIDGE);
        wall->width = (float)g_rand_double_range(rand, size / 10, size);
        wall->height = (float)g_rand_double_range(rand, size / 10, size);
        wall->x = 10 + (float)g_rand_double_range(rand, 0, side - wall->width);
        wall->y = (float)g_rand_double_range(rand, 0, side - wall->height);
    }
    for (int i = 0; i < LW_MAX_CAPSULES + 2; i++) {
        LwObject *object = lw_mission_add(mission, i == 0   ? LW_KIND_SHIP
                                                   : i == 1 ? LW_KIND_PORT
                                                            : LW_KIND_CAPSULE);
        object->x = i < 2 ? 5 : side + 15;
        object->y = 2 + (side - 4) * (float)i / (LW_MAX_CAPSULES + 2);
    }
    return mission;
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    printf("%-22s %6s %9s %9s %9s\n", "mission", "walls", "seal ms", "proof ms", "gaps ms");
    measure("crosswind", lw_test_load_mission("crosswind"));
    measure("detour", lw_test_load_mission("detour"));
    for (LwShape shape = 0; shape < LW_SHAPE_COUNT; shape++)
        measure(lw_shape_name(shape), lw_generate_shape(shape, 1));
    measure("city", lw_generate_big_city(2000, 0));
    measure("city, ten times", lw_generate_big_city(20000, 0));
    measure("street map", lw_generate_street_map(0));
    measure("rubble", rubble(2000, 640, 15));
    measure("rubble, ten times", rubble(20000, 2028, 15));
    measure("dense rubble", rubble(20000, 400, 4));
    measure("pile", rubble(20000, 12, 6));
    measure("wide pile", rubble(20000, 2028, 1000));
    return 0;
}
