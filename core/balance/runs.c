#include "runs.h"

#include "mission/model/names.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

/* Places this close are one spot: about a cable's length. */
static const float SPOT_RADIUS = 2.5f;
/* For each skill, and for losses and hurts each. More would crowd the map. The heart of a spot is sought
 * among a sample of the runs, so that the time grows only in step with their number. */
enum { MOST_SPOTS = 5, MOST_HEARTS = 64, NOTABLE_SPOTS = 3 };

static bool fits(const LwHumanRun *run, LwExample example, LwCause cause)
{
    switch (example) {
    case LW_EXAMPLE_CLEAN_WIN:
        return run->outcome == LW_WON && run->damage == 0;
    case LW_EXAMPLE_HURT:
    case LW_EXAMPLE_WORST:
        return run->damage > 0;
    case LW_EXAMPLE_SNAG:
        return run->snags > 0;
    case LW_EXAMPLE_LOSS:
        return run->outcome != LW_WON && run->cause == cause;
    default:
        return run->outcome == LW_WON;
    }
}

static int compare_runs(const void *a, const void *b, void *data)
{
    const LwHumanRun *first = *(const LwHumanRun *const *)a, *second = *(const LwHumanRun *const *)b;
    LwExample example = *(const LwExample *)data;
    if ((example == LW_EXAMPLE_HURT || example == LW_EXAMPLE_WORST) && first->damage != second->damage)
        return first->damage - second->damage;
    return (first->seconds > second->seconds) - (first->seconds < second->seconds);
}

static const LwHumanRun *find_mean_waiting(const GPtrArray *wins)
{
    const LwHumanRun *const *runs = (const LwHumanRun *const *)wins->pdata, *best = runs[0];
    double mean = 0;
    for (guint i = 0; i < wins->len; i++)
        mean += (double)runs[i]->waited_seconds / wins->len;
    for (guint i = 0; i < wins->len; i++)
        if (fabs(runs[i]->waited_seconds - mean) < fabs(best->waited_seconds - mean))
            best = runs[i];
    return best;
}

const LwHumanRun *lw_find_example(const LwHumanRun *runs, int count, LwExample example, LwCause cause)
{
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();
    for (int i = 0; i < count; i++)
        if (fits(&runs[i], example, cause))
            g_ptr_array_add(fitting, (void *)&runs[i]);
    if (fitting->len == 0)
        return NULL;
    if (example == LW_EXAMPLE_WAITING)
        return find_mean_waiting(fitting);
    g_ptr_array_sort_with_data(fitting, compare_runs, &example);
    double share = example == LW_EXAMPLE_WORST ? 1 : example == LW_EXAMPLE_SLOW_WIN ? 0.9 : 0.5;
    return fitting->pdata[(guint)(share * (fitting->len - 1) + 0.5)];
}

static bool is_near(const LwHumanRun *run, const LwHumanRun *heart)
{
    return run->cause == heart->cause && lw_distance(run->place, heart->place) <= SPOT_RADIUS;
}

/* Takes the runs of the commonest spot out of `left`. */
static LwTroubleSpot take_spot(GPtrArray *left)
{
    LwTroubleSpot spot = {0};
    for (guint i = 0; i < left->len; i += 1 + left->len / MOST_HEARTS) {
        const LwHumanRun *heart = left->pdata[i];
        int count = 0;
        for (guint j = 0; j < left->len; j++)
            count += is_near(left->pdata[j], heart);
        if (count > spot.count)
            spot = (LwTroubleSpot){heart->outcome != LW_WON, count, *heart};
    }
    for (guint i = left->len; i-- > 0;)
        if (is_near(left->pdata[i], &spot.run))
            g_ptr_array_remove_index_fast(left, i);
    return spot;
}

void lw_find_trouble_spots(const LwHumanRun *runs, int count, GArray *spots)
{
    for (int lost = 1; lost >= 0; lost--) {
        g_autoptr(GPtrArray) left = g_ptr_array_new();
        for (int i = 0; i < count; i++)
            if (lost ? runs[i].outcome != LW_WON : runs[i].outcome == LW_WON && runs[i].damage > 0)
                g_ptr_array_add(left, (void *)&runs[i]);
        for (int i = 0; i < MOST_SPOTS && left->len > 0; i++) {
            LwTroubleSpot spot = take_spot(left);
            g_array_append_val(spots, spot);
        }
    }
}

bool lw_trouble_spot_is_notable(const GArray *spots, guint index)
{
    const LwTroubleSpot *spot = &g_array_index(spots, LwTroubleSpot, index);
    return index < NOTABLE_SPOTS || spot[-NOTABLE_SPOTS].run.trial.skill != spot->run.trial.skill;
}

char *lw_trouble_spot_describe(const LwTroubleSpot *spot)
{
    const LwHumanRun *run = &spot->run;
    /* Translators: a skill, a number of runs, a cause such as "wind", and a place on the map. */
    const char *format = spot->lost ? ngettext("%s: %d run lost (%s) near (%.0f, %.0f)",
                                               "%s: %d runs lost (%s) near (%.0f, %.0f)", spot->count)
                                    : ngettext("%s: %d win hurt (%s) near (%.0f, %.0f)",
                                               "%s: %d wins hurt (%s) near (%.0f, %.0f)", spot->count);
    return g_strdup_printf(format, lw_skill_label(run->trial.skill), spot->count,
                           run->cause == LW_CAUSE_NONE ? _("out of time") : lw_cause_label(run->cause),
                           run->place.x, run->place.y);
}
