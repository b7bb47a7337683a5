/* What the balance tools cost, in processor seconds and as a multiple of one validation of that mission;
 * and, on generated shapes, whether the model players behave as players should. */
#include "balance/sensitivity.h"
#include "balance/sweep.h"
#include "balance/validate.h"
#include "support/levels.h"
#include "support/shapes.h"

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

enum { SEEDS = 4, FIRST_SEED = 1000 };

static LwBalance *measure(const LwMission *mission, float *par)
{
    g_autoptr(LwValidation) validation =
        lw_validate(mission, &(LwValidateOptions){.figures_only = true}, NULL);
    *par = validation->par_seconds;
    return lw_measure_balance(validation, &(LwBalanceOptions){.figures_only = true}, NULL);
}

/* Within the luck of the runs, for the share that is clean. */
static bool is_in_order_of_skill(const LwBalance *balance)
{
    for (const LwSkillFigures *better = balance->skills + 1; better < balance->skills + LW_SKILL_COUNT;
         better++)
        if ((better[-1].wins && better->seconds.median > better[-1].seconds.median) ||
            lw_rate_of(better->clean_wins, better->runs).high < (double)better[-1].clean_wins / better->runs)
            return false;
    return true;
}

static void judge_players(LwShape shape)
{
    int ordered = 0, gentler = 0;
    double ratios[SEEDS];
    for (int i = 0; i < SEEDS; i++) {
        g_autoptr(LwMission) mission = lw_generate_shape(shape, FIRST_SEED + i);
        float par;
        g_autoptr(LwBalance) balance = measure(mission, &par);
        ratios[i] = balance->skills[LW_SKILL_EXPERT].seconds.median / par;
        ordered += is_in_order_of_skill(balance);
        mission->wind.speed /= 2;
        g_autoptr(LwBalance) breeze = measure(mission, &par);
        gentler += breeze->difficulty <= balance->difficulty_high;
    }
    LwSpread spread = lw_spread_of(ratios, SEEDS);
    g_print("%-12s %9.2f %6.2f %9d of %d %17d of %d\n", lw_shape_name(shape), spread.median, spread.max,
            ordered, SEEDS, gentler, SEEDS);
}

int main(void)
{
    g_print("%-12s %9s %6s %14s %22s\n", "shape", "expert/par", "worst", "skills ordered",
            "half wind no harder");
    for (LwShape shape = 0; shape < LW_SHAPE_COUNT; shape++)
        judge_players(shape);
    g_autoptr(LwLevel) level = lw_level_generate(LW_FAMILY_CHANNEL, 0);
    g_autoptr(LwMission) city = lw_generate_big_city(5000, 0);
    g_autoptr(LwMission) streets = lw_generate_street_map(0);
    time_tools("one channel", level->mission, true);
    time_tools("5,000 objects", city, true);
    time_tools("street map", streets, false);
    return 0;
}
