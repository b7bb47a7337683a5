/* A copy of unsaved work in the user's data folder, which outlives a crash. It never touches the user's file.
 *
 * Each draft is a folder that its editor holds locked, so one that can be locked has been left behind.
 * Emits "failed", with a message, when a write fails. */
#pragma once

#include "mission/model/mission.h"

#define LW_TYPE_DRAFT_STORE (lw_draft_store_get_type())
G_DECLARE_FINAL_TYPE(LwDraftStore, lw_draft_store, LW, DRAFT_STORE, GObject)

typedef struct {
    LwMission *mission;
    GFile *file; /* that it was opened from; or NULL */
    char *stamp; /* of that file at the time (storage.h); or NULL */
    GDateTime *written;
} LwDraftContents;

/* Makes nothing on disk until the first write. Dropping the last reference leaves the draft there. */
LwDraftStore *lw_draft_store_new(void);
/* Of LwDraftStore: those that no running editor holds. Each is held until it is freed. */
GPtrArray *lw_draft_store_list_abandoned(void);

/* Copies its arguments and writes on another thread. `file` and `stamp` may be NULL. */
void lw_draft_store_write(LwDraftStore *self, const LwMission *mission, GFile *file, const char *stamp);
/* Waits until all that was asked for is on disk. */
void lw_draft_store_flush(LwDraftStore *self);
/* After the writes before it, on the same thread. */
void lw_draft_store_discard(LwDraftStore *self);

bool lw_draft_store_read(LwDraftStore *self, LwDraftContents *contents, GError **error);
void lw_draft_contents_clear(LwDraftContents *contents);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwDraftContents, lw_draft_contents_clear)
