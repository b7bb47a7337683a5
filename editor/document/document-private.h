#pragma once

#include "document.h"
#include "extent.h"

struct _LwDocument {
    GObject parent_instance;

    LwMission *mission;
    LwWorld *world; /* compiled when first asked for */
    guint64 revision, revision_before;
    GFile *file;
    char *stamp;

    GPtrArray *steps;
    int done;     /* how many steps are in force; the rest can be redone */
    int saved;    /* `done` when the file was written; -1 if no place in the history matches the file */
    int saving;   /* the same for a write that is under way */
    int reloaded; /* the first place in the history that has what someone else last wrote to the file */
    bool file_differs;
    bool wrote_wind_speed; /* a save outside a project states it, whether or not anyone chose it */

    LwMission *before; /* the mission as the open edit found it */
    GArray *selected_before;
    char *edit_name;
    guint edit_count;

    GByteArray *selected; /* a flag for each uid */
    guint selected_count;
    guint hidden_kinds, locked_kinds;

    GArray *deleted_gated; /* of LwObject: capsules that had to be gated, and will again if they are pasted */
    GArray *duplicates;    /* of guint32: what the latest duplication made; or NULL */
    LwSpot duplicated_from; /* the corner of what it copied */
};

/* Selects those of `uids`, or with NULL of the selection, that exist and can be selected. Tells nobody, and
 * returns whether anything changed. */
bool lw_selection_reset(LwDocument *self, const GArray *uids);
void lw_selection_announce(LwDocument *self);
