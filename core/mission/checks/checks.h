/* What is wrong with a mission, short of flying it, and how to mend it. */
#pragma once

#include "mission/model/mission.h"

typedef enum { LW_SEVERITY_WARNING, LW_SEVERITY_ERROR } LwSeverity;

typedef struct LwProblem LwProblem;
typedef bool (*LwFixFunc)(LwMission *mission, const LwProblem *problem, GError **error);

struct LwProblem {
    const char *id;      /* stable, for programs */
    LwSeverity severity; /* an error stops the mission being flown */
    char *text;          /* translated; plain text */
    guint32 uid;         /* the object that it is about, or 0 */
    bool has_place;
    LwRect place;
    bool stands_for_many;    /* it counts those that were too many to list */
    char *fix_label;         /* translated, as "Move it out"; NULL if there is no fix */
    bool fix_needs_a_person; /* it records their decision, so it is never applied unasked */

    /* The fix's own. */
    LwFixFunc fix;
    int detail;
    char *key;
};

/* Returns an array of LwProblem, errors first, that clears them. A check that finds very many lists the first
 * and counts the rest. Fast enough to run after each edit. */
GArray *lw_mission_check(const LwMission *mission);
/* Only those of them that are warnings of unknown keys. */
GArray *lw_mission_list_unknown_keys(const LwMission *mission);
/* Fails, as LW_ERROR_UNSOUND with the text of each error on a line, unless the mission can be flown. */
bool lw_mission_require_sound(const LwMission *mission, GError **error);

/* Applies the fix to the mission that was checked, or a copy. On failure the mission is as it was. */
bool lw_problem_fix(const LwProblem *problem, LwMission *mission, GError **error);
/* For fixes that nobody chose one by one: the objects, pins and expectations that they removed since
 * `before`, a copy, are kept under "x-removed". Returns whether there were any. */
bool lw_mission_set_aside_losses(LwMission *mission, const LwMission *before);

const char *lw_severity_id(LwSeverity severity);
