/* Named groups, which select, move, hide and lock as one. Each edit is one undo step. */
#pragma once

#include "document.h"

typedef struct {
    const char *name;
    int count;
} LwGroupSize;

/* Of LwGroupSize, in the order that a person would sort their names. It borrows from the mission. */
GArray *lw_mission_list_groups(const LwMission *mission);
/* `wanted` if no group has that name, and else "wanted 2" or the like. */
char *lw_mission_dup_free_group_name(const LwMission *mission, const char *wanted);
/* For objects that were just added, from the uid `first` on. Where several share a group that older objects
 * have too, they get one of their own. A lone one stays in its group, unless that is hidden or locked. */
void lw_mission_regroup_copies(LwMission *mission, guint32 first);

/* Adds to `uids` the other members of their groups. */
void lw_groups_complete(const LwMission *mission, GArray *uids);
void lw_document_select_group(LwDocument *document, const char *name, LwSelectMode mode);
/* Selects the object, with the rest of its group. */
void lw_document_select_with_group(LwDocument *document, const LwObject *object, LwSelectMode mode);
/* The one that all the selected objects are in; or NULL. */
const char *lw_document_get_selected_group(LwDocument *document);

/* Puts the selection in a new group. */
void lw_edit_group(LwDocument *document);
/* Puts the selection in that group, which renames one that is wholly selected. NULL or "" ungroups it. */
void lw_edit_set_group(LwDocument *document, const char *name);
/* Fails past the most groups that can be hidden or locked. */
bool lw_edit_set_group_state(LwDocument *document, const char *name, bool hidden, bool locked,
                             GError **error);
void lw_edit_show_all_groups(LwDocument *document);
