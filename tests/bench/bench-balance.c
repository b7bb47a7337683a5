/* What the balance tools cost, in processor seconds and as a multiple of one validation of that mission. */
#include "balance/sensitivity.h"
#include "balance/sweep.h"
#include "balance/validate.h"
#include "support/levels.h"

#include <time.h>

static double lap(clock_t *since)
{
    clock_t from = *since;
    *since = clock();
    return (double)(*since - from) / CLOCKS_PER_SEC;
}

static void print_row(const char *mission, const char *job, double seconds, double validating)
{
    g_print("%-16s %-20s %8.2f s %8.1f x\n", mission, job, seconds, seconds / validating);
}

static void time_tools(const char *name, const LwMission *mission, bool varies)
{
    clock_t since = clock();
    g_autoptr(LwValidation) validation = lw_validate(mission, &(LwValidateOptions){.effort = 1}, NULL);
    double validating = lap(&since);
    print_row(name, "validate", validating, validating);
    g_autoptr(LwBalance) balance = lw_measure_balance(validation, &(LwBalanceOptions){0}, NULL);
    g_assert_true(balance->flown);
    print_row(name, "balance, 300 runs", lap(&since), validating);
    if (!varies)
        return;
    g_autofree char *path = g_strdup("wind.speed");
    g_autoptr(LwSweep) sweep = lw_sweep(mission, &(LwSweepAxis){path, 2, 6, LW_DEFAULT_SWEEP_STEPS}, 1,
                                        &(LwBalanceOptions){0}, NULL);
    g_assert_nonnull(sweep);
    print_row(name, "sweep, 9 cells", lap(&since), validating);
    g_autoptr(LwSensitivity) sensitivity =
        lw_check_sensitivity(mission, LW_DEFAULT_SENSITIVITY_MARGIN, &(LwWork){0}, NULL);
    g_assert_nonnull(sensitivity);
    print_row(name, "sensitivity", lap(&since), validating);
}

int main(void)
{
    g_autoptr(LwLevel) level = lw_level_generate(LW_FAMILY_CHANNEL, 0);
    g_autoptr(LwMission) city = lw_generate_big_city(5000, 0);
    g_autoptr(LwMission) streets = lw_generate_street_map(0);
    time_tools("one channel", level->mission, true);
    time_tools("5,000 objects", city, true);
    time_tools("street map", streets, false);
    return 0;
}
