/* Validates generated levels whose truth is known, and counts the verdicts of each family.
 * Usage: bench-families [SEEDS [FAMILY [FIRST_SEED]]] */
#include "balance/validate.h"
#include "mission/model/names.h"
#include "support/levels.h"
#include "verdict/validation.h"

#include <stdio.h>
#include <time.h>

/* Returns how many verdicts were not the level's known one. */
static int survey(LwFamily family, int first, int seeds)
{
    int counts[LW_VERDICT_COUNT] = {0}, misses = 0;
    double total = 0, slowest = 0;
    g_autoptr(GString) missed = g_string_new(NULL);
    for (int seed = first; seed < first + seeds; seed++) {
        g_autoptr(LwLevel) level = lw_level_generate(family, (guint32)seed);
        g_autoptr(GError) error = NULL;
        clock_t began = clock();
        g_autoptr(LwValidation) validation = lw_validate(level->mission, &(LwValidateOptions){0}, &error);
        double milliseconds = (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;
        total += milliseconds;
        slowest = MAX(slowest, milliseconds);
        if (validation)
            counts[validation->verdict]++;
        if (!validation || !lw_level_allows(level, validation->verdict)) {
            misses++;
            g_string_append_printf(missed, " %d:%s", seed,
                                   validation ? lw_verdict_id(validation->verdict) : error->message);
        }
    }
    printf("%-18s", lw_family_name(family));
    for (int verdict = 0; verdict < LW_VERDICT_COUNT; verdict++)
        printf(" %10d", counts[verdict]);
    printf(" %8.0f %8.0f %s\n", total / seeds, slowest, missed->str);
    fflush(stdout);
    return misses;
}

int main(int argc, char **argv)
{
    int seeds = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 40, misses = 0;
    int first = argc > 3 ? (int)g_ascii_strtoll(argv[3], NULL, 10) : 1000;
    printf("%-18s", "family");
    for (LwVerdict verdict = 0; verdict < LW_VERDICT_COUNT; verdict++)
        printf(" %10s", lw_verdict_id(verdict));
    printf(" %8s %8s  missed seeds\n", "CPU ms", "slowest");
    for (LwFamily family = 0; family < LW_FAMILY_COUNT; family++)
        if (argc <= 2 || g_pattern_match_simple(argv[2], lw_family_name(family)))
            misses += survey(family, first, seeds);
    printf("%d missed\n", misses);
    return misses > 0;
}
