/* First edits that give a mission a way through, or a channel to make a gate of. */
#pragma once

#include "draft.h"
#include "pilot/work.h"

/* Appends, to an array of LwDraft *, copies of `draft` that geometry no longer shows to be sealed. If it is
 * not sealed, that is one plain copy. */
void lw_propose_openings(const LwDraft *draft, const LwWork *work, GPtrArray *opened);

/* Appends copies of `draft` with a new pair of rails on open ground, somewhere along `track` (of LwVec). */
void lw_propose_new_channels(const LwDraft *draft, const GArray *track, GPtrArray *built);
