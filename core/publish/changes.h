/* What changed in a mission since a baseline, and the edits behind that. */
#pragma once

#include "report-entry.h"
#include "verdict/validation.h"

typedef enum { LW_CHANGE_ADDED, LW_CHANGE_REMOVED, LW_CHANGE_VERDICT, LW_CHANGE_DIFFICULTY } LwChangeKind;

typedef struct {
    LwChangeKind kind;
    const LwReportEntry *before, *after; /* borrowed; NULL for one that was added, or removed */
    guint moved;                   /* a bit for each LwTrackedFigure that moved by more than its noise */
    float noise[LW_TRACKED_COUNT]; /* how far each can move between these two with no real cause */
    bool alarming;                 /* the verdict is worse, or a figure moved */
    /* All NULL unless both reports hold the mission. */
    LwMission *mission_before, *mission_after;
    GArray *edits; /* of LwDifference */
} LwChange;

/* Measures how far the pilots' figures move by chance, by judging a mission again with its bodies nudged. */
typedef struct {
    LwValidateOptions options;
    GHashTable *ranges; /* remembers each mission's, for the other reports of the run */
} LwNoiseGauge;

LwNoiseGauge *lw_noise_gauge_new(void);
void lw_noise_gauge_free(LwNoiseGauge *gauge);

/* Returns false, with nothing to clear, if there is no news. */
bool lw_change_init(LwChange *change, const LwReportEntry *before, const LwReportEntry *after,
                    LwNoiseGauge *gauge);
void lw_change_clear(LwChange *change);

const char *lw_change_kind_id(LwChangeKind kind);
const char *lw_change_get_file(const LwChange *change);

/* These are translated. The verdict, and each figure that moved. */
char *lw_change_dup_text(const LwChange *change);
/* The first few edits, or why there are none. NULL for a mission that was added or removed. */
char *lw_change_dup_edits_text(const LwChange *change);
