/* Keeps a draft of a window's unsaved work. */
#pragma once

#include "document/draft-store.h"
#include "workspace/workspace.h"

typedef struct LwAutosave LwAutosave;

LwAutosave *lw_autosave_new(LwWorkspace *workspace);
void lw_autosave_free(LwAutosave *self);

/* Shows a draft that an earlier run left behind, and goes on with it. If the window has unsaved work, one
 * undo brings that back. */
void lw_autosave_restore(LwAutosave *self, LwDraftStore *draft, const LwDraftContents *contents);
