/* What the writers of each format share. */
#pragma once

#include "base/json-writer.h"
#include "base/lock.h"
#include "changes.h"
#include "report.h"
#include "table.h"

struct LwReport {
    LwReportFormat format;
    LwLock lock;
    GPtrArray *entries; /* of LwReportEntry */
    GPtrArray *skipped; /* of paths */
    GPtrArray *curves;  /* of each campaign's part of the report */
    char *title;        /* the first campaign's name; or NULL */
    const LwBaseline *baseline;
    bool guards;     /* an alarming change fails the run */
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

/* A sentence on a mission, from its validation or its checks. */
typedef void (*LwRemarkFunc)(LwFindingLevel level, const char *text, GString *out);
/* Those of at least that level, the gravest first. */
void lw_write_remarks(const LwSubject *subject, LwFindingLevel least, LwRemarkFunc write, GString *out);
const char *lw_finding_level_label(LwFindingLevel level);

/* These are translated. */
LwTable *lw_tabulate_entries(const LwReport *report);
const char *lw_spread_note(void);
/* For a terminal or a log; nothing if there is no baseline. */
void lw_write_changes(const LwReport *report, GString *out);
bool lw_change_fails(const LwReport *report, const LwChange *change);

/* The text report's full account of one mission. */
void lw_write_mission_details(const LwSubject *subject, GString *out);
