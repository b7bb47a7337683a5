#include "explain.h"

#include "hook-scan.h"

#include <math.h>

/* How often the search may try to get past a departure, and how many ticks beyond it each try must explain.
 */
enum { MOST_ADVANCES = 12, ADVANCE_TICKS = 30 };

static int count_sightings_until(const LwTrace *trace, int tick)
{
    guint count = 0;
    while (count < trace->sightings->len && g_array_index(trace->sightings, LwSighting, count).tick <= tick)
        count++;
    return (int)count;
}

static gint64 count_explained(const LwEvidence *evidence, const LwValues *values)
{
    gint64 count = 0;
    for (int i = 0; i < evidence->count; i++)
        count += lw_measure_agreement(&evidence->flights[i], values, NULL, NULL).explained;
    return count;
}

/* Takes `tried` if it explains more. */
static bool keep_better(const LwEvidence *evidence, LwValues *values, const LwValues *tried)
{
    if (count_explained(evidence, tried) <= count_explained(evidence, values))
        return false;
    *values = *tried;
    return true;
}

/* Tries for values that explain all that `values` do, and flight `index` for a while past its departure. */
static bool advance(const LwEvidence *evidence, const LwValues *start, const LwDeparture *departures,
                    int index, LwValues *values)
{
    g_autofree LwTracedFlight *flights = g_memdup2(evidence->flights, sizeof *flights * evidence->count);
    LwEvidence beginnings = {flights, evidence->count, evidence->work};
    for (int i = 0; i < evidence->count; i++)
        flights[i].count = departures[i].sighting;
    /* What the explained part does not ask for was chosen to suit the rest, and may be what is in the way. */
    LwValues tried = *values;
    for (int value = 0; value < LW_VALUE_COUNT; value++) {
        LwValues plainer = tried;
        plainer.of[value] = start->of[value];
        if (tried.of[value] != start->of[value] && lw_values_explain(&beginnings, &plainer))
            tried = plainer;
    }
    /* The whole flight, as many pairs of the hook's values would explain a little more of it. */
    flights[index].count = evidence->flights[index].count;
    if (departures[index].step == LW_STEP_HOOK && lw_evidence_may_hide_hooking(evidence)) {
        LwHookFits fits = lw_scan_hook_values(&beginnings, start, tried);
        if (fits.found)
            return keep_better(evidence, values, &fits.nearest);
    }
    flights[index].count =
        count_sightings_until(flights[index].trace, departures[index].difference.tick + ADVANCE_TICKS);
    LwValues widened = tried;
    if (lw_fit_step(&beginnings, departures[index].step, &tried))
        return keep_better(evidence, values, &tried);
    return lw_fit(&beginnings, LW_ALL_VALUES, &widened) && keep_better(evidence, values, &widened);
}

int lw_find_earliest_departure(const LwDeparture *departures, int count, guint passed_over)
{
    int earliest = -1;
    for (int i = 0; i < count; i++)
        if (departures[i].found && !(passed_over >> departures[i].step & 1) &&
            (earliest < 0 || departures[i].difference.tick < departures[earliest].difference.tick))
            earliest = i;
    return earliest;
}

/* The best fit to whole traces is a compromise, which may depart where nothing is wrong. So each departure is
 * pushed on until no values get past it. */
static bool push_departures(const LwEvidence *evidence, const LwValues *start, LwValues *values,
                            LwDeparture *departures)
{
    guint stuck_steps = 0;
    for (int advances = 0;; advances++) {
        for (int i = 0; i < evidence->count; i++)
            departures[i] = lw_find_departure(&evidence->flights[i], values);
        int next = lw_find_earliest_departure(departures, evidence->count, stuck_steps);
        if (next < 0 || advances == MOST_ADVANCES)
            return lw_find_earliest_departure(departures, evidence->count, 0) < 0;
        LwValues whole = *values;
        lw_fit_step(evidence, departures[next].step, &whole);
        if (!keep_better(evidence, values, &whole) && !advance(evidence, start, departures, next, values))
            stuck_steps |= 1u << departures[next].step;
    }
}

/* Fitting every value at once leaves small changes in published ones, each of which makes up for some other
 * error and then stands in the way of mending it. Only a clear change of a speed or a length stays. */
static LwValues put_published_back(const LwValues *start, LwValues values)
{
    for (int value = 0; value < LW_VALUE_COUNT; value++) {
        bool is_clear = lw_smooth_values() >> value & 1 && fabsf(values.of[value] - start->of[value]) >
                                                               lw_value_precision(value, start->of[value]);
        if (!is_clear && !(lw_assumed_values() >> value & 1))
            values.of[value] = start->of[value];
    }
    return values;
}

bool lw_explain_traces(const LwEvidence *evidence, LwValues *values, LwDeparture *departures)
{
    /* Most often the published values are right, and the others are found more exactly with those held still.
     */
    LwValues start = *values, all_changed = start;
    if (lw_fit(evidence, lw_assumed_values(), values))
        return true;
    lw_fit(evidence, LW_ALL_VALUES, &all_changed);
    keep_better(evidence, values, &all_changed);
    if (push_departures(evidence, &start, values, departures))
        return true;
    /* A step may have been stuck only for want of values that a later one has found. */
    LwValues tried = put_published_back(&start, *values);
    if (push_departures(evidence, &start, &tried, departures)) {
        *values = tried;
        return true;
    }
    keep_better(evidence, values, &tried);
    return push_departures(evidence, &start, values, departures);
}
