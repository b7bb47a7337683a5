/* The open mission, with its history, its selection and its file. A window keeps one for its whole life.
 *
 * Signals, none with arguments:
 *   "changed"            the mission changed: an edit, each step of a drag, undo, redo, or a load
 *   "loaded"             another mission took its place; emitted just before that "changed"
 *   "selection-changed"  also when a kind is hidden or locked
 *   "state-changed"      the title, the file, the unsaved mark, or what undo and redo would do */
#pragma once

#include "mission/model/mission.h"

#define LW_TYPE_DOCUMENT (lw_document_get_type())
G_DECLARE_FINAL_TYPE(LwDocument, lw_document, LW, DOCUMENT, GObject)

/* Takes `mission`. */
LwDocument *lw_document_new(LwMission *mission);
/* Takes `mission` in place of the open one, and forgets the history. `file` and `stamp` may be NULL. */
void lw_document_load(LwDocument *self, LwMission *mission, GFile *file, const char *stamp, bool modified);

/* Good until the next change. Copy it for another thread. */
const LwMission *lw_document_get_mission(LwDocument *self);
/* No undo step, and it leaves nothing to save. `moved` if the mission was saved to another place, rather than
 * the project changed; see lw_mission_move_to_project(). */
void lw_document_set_project(LwDocument *self, LwProject *project, bool moved);
/* Grows with each "changed". */
guint64 lw_document_get_revision(LwDocument *self);
/* NULL until it has been saved. */
GFile *lw_document_get_file(LwDocument *self);
/* The mission's name, or else its file's. */
char *lw_document_dup_title(LwDocument *self);
bool lw_document_is_modified(LwDocument *self);
void lw_document_mark_saved(LwDocument *self, GFile *file);
/* It counts as unsaved for as long as the file holds something else, or is gone. */
void lw_document_set_file_differs(LwDocument *self, bool differs);

/* The stamp (storage.h) of the version of the file that the mission comes from, which a save may replace
 * unasked. NULL if there is none, as when a reload has been undone. */
const char *lw_document_get_stamp(LwDocument *self);
/* Returns a copy to write. Edits may go on until lw_document_finish_save(), and then count as unsaved. */
LwMission *lw_document_begin_save(LwDocument *self);
void lw_document_finish_save(LwDocument *self, GFile *file, const char *stamp);

/* ---- Edits. Each is one undo step, whose name is translated ("Move Building"). ---- */

/* Returns the mission to change, until the commit or the cancel. An edit that is still open, such as a
 * drag, is cancelled first. */
LwMission *lw_document_begin(LwDocument *self, const char *name);
/* The same again, while that edit is open. */
LwMission *lw_document_get_edited(LwDocument *self);
/* The mission as the open edit found it; with none open, the mission. */
const LwMission *lw_document_get_before(LwDocument *self);
/* Puts the objects and notes back as the open edit found them, and tells nobody: for a drag that starts
 * afresh. */
void lw_document_rewind(LwDocument *self);
/* Shows an open edit as it stands. */
void lw_document_update(LwDocument *self);
/* What the mission says of an object follows that object. An edit that changed nothing leaves no step. */
void lw_document_commit(LwDocument *self);
void lw_document_cancel(LwDocument *self);
/* Names the open edit, so that its owner can tell whether it was cancelled; 0 if none is open. */
guint lw_document_get_open_edit(LwDocument *self);
/* Begins, copies `mission` over the open one, and commits. It should be an edited copy of the open one. */
void lw_document_replace(LwDocument *self, const char *name, const LwMission *mission);
/* The same for a mission that was read from the version of the file with that stamp. */
void lw_document_reload(LwDocument *self, const char *name, const LwMission *mission, const char *stamp);

void lw_document_undo(LwDocument *self);
void lw_document_redo(LwDocument *self);
/* NULL if there is no such step. */
const char *lw_document_get_undo_name(LwDocument *self);
const char *lw_document_get_redo_name(LwDocument *self);

/* The mission compiled, problems and all. Good until the next change. NULL if it is past a limit. */
const LwWorld *lw_document_get_world(LwDocument *self);

/* ---- The selection, which never holds an object that is hidden or locked. ---- */

typedef enum { LW_SELECT_REPLACE, LW_SELECT_ADD, LW_SELECT_TOGGLE } LwSelectMode;

void lw_document_select(LwDocument *self, const guint32 *uids, guint count, LwSelectMode mode);
void lw_document_select_all(LwDocument *self);
bool lw_document_is_selected(LwDocument *self, guint32 uid);
guint lw_document_count_selected(LwDocument *self);
/* Of guint32: the uids. */
GArray *lw_document_dup_selection(LwDocument *self);
/* Of LwObject, in file order. The objects are good until the next change, and may be written in an edit. */
GPtrArray *lw_document_list_selected(LwDocument *self);

/* A bit for each LwKind. */
guint lw_document_get_hidden_kinds(LwDocument *self);
guint lw_document_get_locked_kinds(LwDocument *self);
void lw_document_set_hidden(LwDocument *self, LwKind kind, bool hidden);
void lw_document_set_locked(LwDocument *self, LwKind kind, bool locked);
bool lw_document_can_select(LwDocument *self, LwKind kind);
/* By its kind or by its group. One that can be edited is neither hidden nor locked. */
bool lw_document_is_hidden(LwDocument *self, const LwObject *object);
bool lw_document_can_edit(LwDocument *self, const LwObject *object);
