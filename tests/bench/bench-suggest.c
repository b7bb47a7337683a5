/* How many broken missions lw_suggest() takes to `proved`, and how long that takes, validation included.
 * Usage: bench-suggest [SEEDS [FIRST_SEED]] */
#include "balance/validate.h"
#include "suggest/suggest.h"
#include "support/levels.h"

#include <stdlib.h>

#define GOAL_SECONDS 10.0

typedef struct {
    int tried, mended;
    double seconds, slowest;
} Tally;

static void count(Tally *tally, bool mended, double seconds)
{
    tally->tried++;
    tally->mended += mended && seconds <= GOAL_SECONDS;
    tally->seconds += seconds;
    tally->slowest = MAX(tally->slowest, seconds);
}

static void print_row(const char *name, const Tally *tally)
{
    g_print("%-18s %4d of %-4d %8.2f %8.2f\n", name, tally->mended, tally->tried,
            tally->seconds / tally->tried, tally->slowest);
}

static bool mend(const LwMission *mission)
{
    g_autoptr(LwValidation) validation = lw_validate(mission, &(LwValidateOptions){.effort = 1}, NULL);
    g_autoptr(GPtrArray) suggestions =
        validation ? lw_suggest(mission, validation, &(LwKeep){0}, &(LwWork){0}, NULL) : NULL;
    const LwSuggestion *best = suggestions && suggestions->len ? suggestions->pdata[0] : NULL;
    return best && best->validation->verdict == LW_VERDICT_PROVED && best->validation->passed;
}

int main(int argc, char **argv)
{
    guint seeds = argc > 1 ? strtoul(argv[1], NULL, 10) : LW_ORIENTATION_COUNT;
    guint first = argc > 2 ? strtoul(argv[2], NULL, 10) : 1000;
    Tally all = {0};
    g_print("%-18s %-12s %8s %8s\n", "family", "in 10 s", "mean s", "worst s");
    for (LwFamily family = 0; family < LW_FAMILY_COUNT; family++) {
        if (lw_family_truth(family) != LW_TRUTH_SHORTCUT && lw_family_truth(family) != LW_TRUTH_SEALED)
            continue;
        Tally tally = {0};
        for (guint seed = first; seed < first + seeds; seed++) {
            g_autoptr(LwLevel) level = lw_level_generate(family, seed);
            g_autoptr(GTimer) timer = g_timer_new();
            bool mended = mend(level->mission);
            double seconds = g_timer_elapsed(timer, NULL);
            count(&tally, mended, seconds);
            count(&all, mended, seconds);
            if (!mended)
                g_print("not mended: %s\n", level->mission->name);
        }
        print_row(lw_family_name(family), &tally);
    }
    print_row("all", &all);
    return 0;
}
