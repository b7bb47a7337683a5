/* Divides an area with upright sides into the fewest rectangles that do not overlap. */
#pragma once

#include "extent.h"

/* Edges that are closer than this, in units, are one edge: it is the rounding of a float a few hundred units
 * from the origin. */
#define LW_SAME_EDGE 5e-5

/* Of LwExtent. */
GArray *lw_extent_array_new(void);
/* Whether they share some area, and whether they at least meet. */
bool lw_extent_overlaps(LwExtent a, LwExtent b);
bool lw_extent_touches(LwExtent a, LwExtent b);
bool lw_extent_equal(LwExtent a, LwExtent b);
/* It has a negative size where they do not meet. */
LwExtent lw_extent_intersection(LwExtent a, LwExtent b);

/* Appends to `pieces` the area that is in some of `filled` and in none of `cut`, which may be NULL. All are
 * arrays of LwExtent. Returns false, and appends nothing, if it has too many different edges. */
bool lw_partition(const GArray *filled, const GArray *cut, GArray *pieces);
