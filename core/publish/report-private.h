/* What the writers of each format share. */
#pragma once

#include "base/json-writer.h"
#include "base/lock.h"
#include "report.h"
#include "table.h"

/* The little that is kept of each mission. */
typedef struct {
    int place;
    char *file, *name;
    char *error; /* or NULL, and then the figures hold */
    LwVerdict verdict;
    bool passed, has_difficulty;
    float blind_share, par_seconds, difficulty;
    float wind_cost_seconds; /* NAN if there is no wind, or it is not known */
    double seconds_taken;
    char *section; /* the mission's own part of the report */
} LwReportEntry;

void lw_report_entry_free(LwReportEntry *entry);

typedef enum { LW_CHANGE_ADDED, LW_CHANGE_REMOVED, LW_CHANGE_VERDICT, LW_CHANGE_DIFFICULTY } LwChangeKind;

typedef struct {
    LwChangeKind kind;
    const LwReportEntry *before, *after; /* NULL for one that was added, or removed */
} LwChange;

struct LwReport {
    LwReportFormat format;
    LwLock lock;
    GPtrArray *entries; /* of LwReportEntry */
    GPtrArray *skipped; /* of paths */
    GPtrArray *curves;  /* of each campaign's part of the report */
    char *title;        /* the first campaign's name; or NULL */
    const LwBaseline *baseline;
    GArray *changes; /* of LwChange; NULL with no baseline */
};

/* A format. `write_curve` may be NULL. */
typedef struct {
    void (*write_mission)(const LwSubject *subject, GString *out);
    void (*write_curve)(const char *file, const LwCampaign *campaign, const LwCurve *curve, GString *out);
    void (*write_whole)(const LwReport *report, GString *out);
} LwReportWriter;

extern const LwReportWriter lw_text_writer, lw_json_writer, lw_junit_writer, lw_csv_writer, lw_html_writer;

/* Of LwChange, which borrow from both: in the order of `entries`, and then those that were removed. */
GArray *lw_baseline_compare(const LwBaseline *baseline, const GPtrArray *entries);
const char *lw_change_kind_id(LwChangeKind kind);
const char *lw_change_get_file(const LwChange *change);
/* Translated. */
char *lw_change_dup_text(const LwChange *change);

/* A sentence on a mission, from its validation or its checks. */
typedef void (*LwRemarkFunc)(LwFindingLevel level, const char *text, GString *out);
/* Those of at least that level, the gravest first. */
void lw_write_remarks(const LwSubject *subject, LwFindingLevel least, LwRemarkFunc write, GString *out);
const char *lw_finding_level_label(LwFindingLevel level);

/* These are translated. */
LwTable *lw_tabulate_entries(const LwReport *report);
LwTable *lw_tabulate_changes(const LwReport *report);
const char *lw_spread_note(void);

/* The text report's full account of one mission. */
void lw_write_mission_details(const LwSubject *subject, GString *out);
