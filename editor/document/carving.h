/* Cutting, filling, splitting and merging walls. Walls that cannot be selected, being hidden or locked, are
 * left as they are. What fails changes nothing. */
#pragma once

#include "document.h"
#include "partition.h"

/* New wall, with the kind, id, group and keys of `like`. */
typedef struct {
    LwExtent box;
    LwObject like; /* it borrows its strings */
} LwFill;

typedef struct {
    const GArray *cuts;  /* of LwExtent; or NULL */
    guint spared_kinds;  /* a bit for each kind of wall that the cuts pass over */
    const GArray *fills; /* of LwFill; or NULL */
} LwCarving;

/* Changes the open edit. The walls that it reaches, if they touch and differ only in place and size, are
 * divided afresh wherever that makes fewer. The largest piece of a wall keeps its id. */
bool lw_carve(LwDocument *document, LwCarving carving, GError **error);

/* In the open edit, splits each of `objects`, which are the mission's own, that reaches across `at`. */
bool lw_split(LwDocument *document, const GPtrArray *objects, LwAxis axis, double at, GError **error);

/* One undo step: covers the ground of the selected walls with as few as can be. Fails if that is no fewer. */
bool lw_edit_merge(LwDocument *document, GError **error);
