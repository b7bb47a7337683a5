/* The checker's geometry: whether an area is wholly out of a body's bounds, or wholly in the wind. It reads
 * the world's own lists, and answers false when it cannot tell within a fixed amount of work. */
#pragma once

#include "proof/geometry/wall-ref.h"

/* Returns false if there is no such wall. An edge is all that lies beyond it. */
bool lw_cover_get_wall(const LwWorldSpec *spec, LwWallRef wall, LwBox *box);
/* Whether each point of `area` is nearer than `radius` to a wall or an edge. */
bool lw_cover_is_blocked(const LwWorldSpec *spec, LwBox area, double radius);
/* Whether each point of `area` is blocked for that radius, or in a blockade that never stops firing. */
bool lw_cover_is_under_fire(const LwWorldSpec *spec, LwBox area, double radius);
/* Whether each point of `area` is blocked for that radius, or exposed to a gust that blows `toward`. */
bool lw_cover_is_exposed(const LwWorldSpec *spec, LwBox area, double radius, LwCompass toward);
