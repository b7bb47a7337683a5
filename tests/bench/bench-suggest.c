/* How many broken missions lw_suggest() makes pass, how much ground the first fix changes, and how much
 * processor time that takes, validation included. Usage: bench-suggest [SEEDS [FIRST_SEED]] */
#include "balance/validate.h"
#include "suggest/suggest.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <stdlib.h>
#include <time.h>

/* In square units. */
#define SMALL_GROUND 8.0f

typedef struct {
    int tried, mended, small, sealing;
    double seconds, slowest;
} Tally;

static void print_row(const char *name, const Tally *tally)
{
    if (tally->tried)
        g_print("%-18s %6d %7d %8d %6d %8.2f %8.2f\n", name, tally->tried, tally->mended, tally->small,
                tally->sealing, tally->seconds / tally->tried, tally->slowest);
}

static void mend(const LwMission *mission, Tally *row, Tally *all)
{
    clock_t start = clock();
    g_autoptr(LwValidation) validation = lw_validate(mission, &(LwValidateOptions){.effort = 1}, NULL);
    if (validation->verdict == LW_VERDICT_PROVED)
        return;
    g_autoptr(GPtrArray) suggestions = lw_suggest(mission, validation, &(LwKeep){0}, &(LwWork){0}, NULL);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    const LwSuggestion *best = suggestions->len ? suggestions->pdata[0] : NULL;
    bool mended = best && best->validation->passed;
    if (!mended)
        g_print("not mended: %s\n", mission->name);
    Tally *const tallies[] = {row, all};
    for (guint i = 0; i < G_N_ELEMENTS(tallies); i++) {
        Tally *tally = tallies[i];
        tally->tried++;
        tally->mended += mended;
        tally->small += mended && best->ground < SMALL_GROUND;
        tally->sealing += mended && best->seals;
        tally->seconds += seconds;
        tally->slowest = MAX(tally->slowest, seconds);
    }
}

int main(int argc, char **argv)
{
    guint seeds = argc > 1 ? strtoul(argv[1], NULL, 10) : LW_ORIENTATION_COUNT;
    guint first = argc > 2 ? strtoul(argv[2], NULL, 10) : 1000;
    Tally shapes = {0}, families = {0};
    g_print("%-18s %6s %7s %8s %6s %8s %8s\n", "", "broken", "mended", "under 8", "seals", "mean s",
            "worst s");
    for (LwShape shape = 0; shape < LW_SHAPE_COUNT; shape++) {
        Tally row = {0};
        for (guint seed = first; seed < first + seeds; seed++) {
            g_autoptr(LwMission) mission = lw_generate_shape(shape, seed);
            mend(mission, &row, &shapes);
        }
        print_row(lw_shape_name(shape), &row);
    }
    print_row("all shapes", &shapes);
    for (LwFamily family = 0; family < LW_FAMILY_COUNT; family++) {
        if (lw_family_truth(family) != LW_TRUTH_SHORTCUT && lw_family_truth(family) != LW_TRUTH_SEALED)
            continue;
        Tally row = {0};
        for (guint seed = first; seed < first + seeds; seed++) {
            g_autoptr(LwLevel) level = lw_level_generate(family, seed);
            mend(level->mission, &row, &families);
        }
        print_row(lw_family_name(family), &row);
    }
    print_row("all families", &families);
    return 0;
}
