#include "report-entry.h"

#include <math.h>

const char *lw_tracked_figure_id(LwTrackedFigure figure)
{
    static const char *const ids[] = {"blind_share",    "par_seconds",     "wind_cost_seconds",
                                      "difficulty",     "novice_win_rate", "regular_win_rate",
                                      "expert_win_rate"};
    G_STATIC_ASSERT(G_N_ELEMENTS(ids) == LW_TRACKED_COUNT);
    return ids[figure];
}

LwReportEntry *lw_report_entry_new(const char *file)
{
    LwReportEntry *entry = g_new0(LwReportEntry, 1);
    entry->file = g_utf8_make_valid(file, -1);
    for (LwTrackedFigure figure = 0; figure < LW_TRACKED_COUNT; figure++)
        entry->figures[figure] = entry->margins[figure] = NAN;
    return entry;
}

void lw_report_entry_free(LwReportEntry *entry)
{
    g_free(entry->file);
    g_free(entry->name);
    g_free(entry->error);
    g_free(entry->source);
    g_free(entry->section);
    g_free(entry);
}

/* A report gives 0 for a par that nobody flew, and for the blind share where no blind pilot did. */
bool lw_report_entry_has(const LwReportEntry *entry, LwTrackedFigure figure)
{
    if (figure == LW_TRACKED_BLIND_SHARE && !lw_verdict_has_blind_share(entry->verdict))
        return false;
    return figure == LW_TRACKED_PAR ? entry->figures[figure] > 0 : !isnan(entry->figures[figure]);
}
