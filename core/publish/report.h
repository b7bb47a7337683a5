/* Reports on one mission or many. Sentences in them are in the current language. */
#pragma once

#include "balance/curve.h"
#include "players/players.h"

#define LW_REPORT_FORMAT "leeward-report"

typedef enum {
    LW_REPORT_TEXT,
    LW_REPORT_JSON,
    LW_REPORT_JUNIT,
    LW_REPORT_CSV,
    LW_REPORT_HTML,
    LW_REPORT_FORMAT_COUNT
} LwReportFormat;

/* What is known of one mission. All is borrowed. */
typedef struct {
    const char *file;
    const GError *error; /* why it could not be read or flown; then the rest may be NULL */
    const LwMission *mission;
    const LwValidation *validation;
    const LwBalance *balance;                      /* or NULL */
    const LwPlayers *players;                      /* or NULL; it has at least one flight */
    const GPtrArray *replay_files[LW_PILOT_COUNT]; /* of paths; each may be NULL */
    double seconds_taken;                          /* to judge it */
    bool brief; /* in text, only its line in the summary and what is wrong with it */
} LwSubject;

LwSubject lw_subject_of_point(const LwCurvePoint *point, const char *file);

/* Translated. */
const char *lw_passed_label(bool passed);
/* A line on the paths that were passed over, if there are any. */
void lw_append_skipped(GString *out, const GPtrArray *skipped);

/* The whole text of a report on one mission. */
char *lw_report_on_mission(LwReportFormat format, const LwSubject *subject);
/* On a campaign, with its difficulty curve. */
char *lw_report_on_campaign(LwReportFormat format, const char *file, const LwCampaign *campaign,
                            const LwCurve *curve);

/* A report that is put together a mission at a time. It keeps only what it will print. */
typedef struct LwReport LwReport;

LwReport *lw_report_new(LwReportFormat format);
void lw_report_free(LwReport *report);

/* Missions are listed in the order of their `place`, which need not be taken in turn or without gaps. These
 * two may be called from several threads at once. */
void lw_report_add(LwReport *report, int place, const LwSubject *subject);
/* Notes a file that was passed over because it holds no mission. */
void lw_report_skip(LwReport *report, const char *file);
/* Adds the curve alone; add the missions themselves as any others. */
void lw_report_add_curve(LwReport *report, const char *file, const LwCampaign *campaign,
                         const LwCurve *curve);

typedef struct LwBaseline LwBaseline;
/* Has the report say what changed since then. Call it before adding missions; `baseline` must outlive it.
 * If it `guards`, a worse verdict or a figure that moved is a failure. */
void lw_report_set_baseline(LwReport *report, const LwBaseline *baseline, bool guards);

typedef struct {
    int passed, failed, unusable;
    /* Once it is finished. */
    int compared; /* missions that the baseline has too */
    int changed;  /* those of them whose change is a failure */
} LwTally;

LwTally lw_report_get_tally(const LwReport *report);
/* Translated: "3 passed, 1 did not pass". */
char *lw_report_dup_tally_text(const LwReport *report);
/* The whole text. Nothing may be added afterwards. */
char *lw_report_finish(LwReport *report);
/* Once it is finished: what changed since the baseline, as the text report says it. */
char *lw_report_dup_changes_text(const LwReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwReport, lw_report_free)
