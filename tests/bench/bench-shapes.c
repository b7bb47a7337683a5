/* Validates generated levels of each shape. Counts the verdicts, and gives the CPU time and how much faster
 * par is than the planned route. Fails if a level is not won, or if the proof and a flight contradict each
 * other. Usage: bench-shapes [SEEDS [SHAPE [FIRST_SEED]]] */
#include "balance/validate.h"
#include "support/shapes.h"

#include <stdio.h>
#include <time.h>

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The proof is not tried on a gust that has a crossing, so that is done here. */
static bool contradicts_proof(const LwValidation *validation)
{
    unsigned crossed = 0;
    for (guint i = 0; i < G_N_ELEMENTS(validation->crossings); i++)
        if (validation->crossings[i] && validation->crossings[i]->flight_set)
            crossed |= 1u << validation->crossings[i]->toward;
    if (!crossed)
        return false;
    g_autoptr(LwProof) proof =
        lw_prove(validation->world, (LwProveOptions){crossed, .lattice = LW_LATTICE_COARSE}, &(LwWork){0});
    return proof->shut != 0;
}

/* Returns how many were wrong. */
static int survey(LwShape shape, int first, int seeds)
{
    int counts[LW_VERDICT_COUNT] = {0}, blind = 0, wrong = 0;
    double par_ratios = 0;
    g_autofree double *milliseconds = g_new0(double, seeds);
    for (int i = 0; i < seeds; i++) {
        g_autoptr(LwMission) mission = lw_generate_shape(shape, (guint32)(first + i));
        clock_t began = clock();
        g_autoptr(LwValidation) full = lw_validate(mission, &(LwValidateOptions){.figures_only = true}, NULL);
        milliseconds[i] = (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;
        g_autoptr(LwValidation) planned = lw_time_real_start(mission, &(LwValidateOptions){.rough = true});
        if (!full || !planned || full->verdict == LW_VERDICT_UNSOLVED || contradicts_proof(full)) {
            printf("%s %d is wrong\n", lw_shape_name(shape), first + i);
            wrong++;
            continue;
        }
        counts[full->verdict]++;
        blind += full->shortcut.blind;
        par_ratios += (double)(full->par_seconds / planned->par_seconds);
    }
    qsort(milliseconds, (size_t)seeds, sizeof *milliseconds, compare);
    printf("%-10s %-8s %6d %7d %5d %6d %9.0f %7.0f %11.2f\n", lw_shape_name(shape),
           shape >= LW_SHAPE_FIRST_HELD_OUT ? "yes" : "", counts[LW_VERDICT_PROVED],
           counts[LW_VERDICT_SHORTCUT] - blind, blind, counts[LW_VERDICT_LIKELY], milliseconds[seeds / 2],
           milliseconds[seeds - 1], par_ratios / MAX(1, seeds - wrong));
    fflush(stdout);
    return wrong;
}

int main(int argc, char **argv)
{
    int seeds = argc > 1 ? MAX(1, (int)g_ascii_strtoll(argv[1], NULL, 10)) : 16, wrong = 0;
    int first = argc > 3 ? (int)g_ascii_strtoll(argv[3], NULL, 10) : 1000;
    printf("shape      held out proved steered blind likely median ms slowest par/planned\n");
    for (LwShape shape = 0; shape < LW_SHAPE_COUNT; shape++)
        if (argc <= 2 || g_pattern_match_simple(argv[2], lw_shape_name(shape)))
            wrong += survey(shape, first, seeds);
    return wrong > 0;
}
