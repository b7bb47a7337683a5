/* The name and the verdict of each mission of the open campaign, found in the background on one thread. */
#pragma once

#include "navigator.h"

typedef enum { LW_SUMMARY_PENDING, LW_SUMMARY_JUDGED, LW_SUMMARY_FAULTY } LwSummaryState;

/* Its strings are good until the main loop next runs. */
typedef struct {
    LwSummaryState state;
    const char *name; /* NULL if it has none, or is not read yet */
    LwVerdict verdict;
    bool passed;
    const char *fault;
} LwMissionSummary;

#define LW_TYPE_SUMMARIES (lw_summaries_get_type())
G_DECLARE_FINAL_TYPE(LwSummaries, lw_summaries, LW, SUMMARIES, GObject)

/* Emits "changed". */
LwSummaries *lw_summaries_new(LwWorkspace *workspace, LwOpenCampaign *campaign,
                              LwCampaignNavigator *navigator);
/* As the mission's file has it. */
LwMissionSummary lw_summaries_get(LwSummaries *self, int index);
/* As the window has the open mission. */
LwMissionSummary lw_summaries_get_open(LwSummaries *self);
