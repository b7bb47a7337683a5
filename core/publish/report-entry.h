/* The little that a report, or a baseline, keeps of each mission. */
#pragma once

#include "mission/model/mission.h"

/* The figures that are held against a baseline. A win rate is LW_TRACKED_WIN_RATE plus its LwSkill. */
typedef enum {
    LW_TRACKED_BLIND_SHARE,
    LW_TRACKED_PAR,
    LW_TRACKED_WIND_COST,
    LW_TRACKED_DIFFICULTY,
    LW_TRACKED_WIN_RATE,
    LW_TRACKED_COUNT = LW_TRACKED_WIN_RATE + LW_SKILL_COUNT
} LwTrackedFigure;

/* For programs: "par_seconds". */
const char *lw_tracked_figure_id(LwTrackedFigure figure);

typedef struct {
    int place;
    char *file, *name;
    char *error; /* or NULL, and then the figures hold */
    LwVerdict verdict;
    bool passed;
    float figures[LW_TRACKED_COUNT]; /* NAN where there is none */
    float margins[LW_TRACKED_COUNT]; /* half the 95% interval of a model player's figure; or NAN */
    double seconds_taken;
    char *source;  /* the mission as it was flown, in JSON; or NULL */
    char *section; /* the mission's own part of the report */
} LwReportEntry;

/* With no figures. */
LwReportEntry *lw_report_entry_new(const char *file);
void lw_report_entry_free(LwReportEntry *entry);
bool lw_report_entry_has(const LwReportEntry *entry, LwTrackedFigure figure);
