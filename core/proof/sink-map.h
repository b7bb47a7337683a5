/* Where one gust is bound to sink a towed capsule, by the bound on a tick and the ground that a flood uses. A
 * capsule sinks where the ship fits nowhere that is far enough upwind of it to hold it up. */
#pragma once

#include "sim/leeward-sim.h"

#include <glib.h>

/* Each list holds LwRect: places of the capsule's centre. */
typedef struct {
    GArray *sinks;
    GArray *holds; /* the first of the ground downwind of those, where it can hold its line again */
} LwSinkMap;

/* For at least `area`, in columns `column` wide that lie the same whatever the area. It is empty in still
 * air, and for rules that a flood does not cover. */
LwSinkMap lw_map_sinking(const LwWorldSpec *spec, LwCompass toward, LwRect area, double column);
/* How far from a wall, a shadow or a zone's edge the map can change with it. */
float lw_sink_map_get_reach(const LwRules *rules, double column);
void lw_sink_map_clear(LwSinkMap *map);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwSinkMap, lw_sink_map_clear)
