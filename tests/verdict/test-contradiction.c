/* The crossing search against the proof: no gust that shuts a level may be flown through. Run with -m
 * thorough for many more levels. */
#include "pilot/crossing.h"
#include "pilot/tuning.h"
#include "proof/proof.h"
#include "support/shapes.h"

static void test_no_crossing_where_shut(void)
{
    int shut = 0, crossed = 0;
    const LwWork work = {0};
    for (guint32 seed = 0; seed < (g_test_thorough() ? 40 : 2); seed++) {
        for (LwShape shape = 0; shape < LW_SHAPE_COUNT; shape++) {
            g_autoptr(LwMission) mission = lw_generate_shape(shape, 1000 + seed);
            g_autoptr(LwWorld) world = lw_mission_compile(mission);
            LwCompass toward = mission->wind.toward;
            g_autoptr(LwProof) proof = lw_prove(
                world,
                (LwProveOptions){1u << toward, g_test_thorough() ? LW_LATTICE_FINE : LW_LATTICE_COARSE},
                &work);
            g_autoptr(LwCrossing) crossing =
                lw_find_crossing(world, toward, proof->shut ? LW_CROSSING_ROUNDS_PER_EFFORT : 1, &work);
            if (proof->shut && crossing->flight_set)
                g_test_fail_printf("%s %u is proved, and can be crossed", lw_shape_name(shape), 1000 + seed);
            shut += proof->shut != 0;
            crossed += crossing->flight_set != NULL;
        }
    }
    g_test_message("%d shut, %d crossed", shut, crossed);
    g_assert_cmpint(shut, >, 3);
    g_assert_cmpint(crossed, >, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/contradiction/no-crossing-where-shut", test_no_crossing_where_shut);
    return g_test_run();
}
