/* The gaps between walls that look open, and that no capsule can be towed through. */
#pragma once

#include "sim/leeward-sim.h"

#include <glib.h>

typedef enum { LW_GAP_PASSES_NOTHING, LW_GAP_PASSES_SHIP } LwGapKind;

typedef struct {
    LwGapKind kind;
    LwVec from, to; /* across its narrowest part */
    float width;
    LwRect place; /* all of it */
} LwTightGap;

/* Of LwTightGap: each that joins two places with room for a capsule. Needs no ship, port or capsule, so it
 * suits drafts. */
GArray *lw_find_tight_gaps(const LwWorld *world);
