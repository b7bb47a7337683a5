/* The proof's map of where a gust is bound to sink a towed capsule. */
#pragma once

#include "city.h"

/* Tints where it sinks, with arrowheads that point downwind, and draws a band where it can hold its line
 * again. It draws nothing at a scale too small to show a street's width. */
void lw_draw_sinking(const LwPainter *painter, const LwWorld *world, LwGusts gusts);
/* Whether it draws anything at this many pixels to a unit. */
bool lw_sinking_shows(double scale, const LwRules *rules);
/* How far round an edit that picture can change, in arena units. */
float lw_sinking_get_reach(double scale, const LwRules *rules);
/* For a key: `area` as ground on which it sinks toward the south, or else holds. */
void lw_draw_sinking_sample(const LwPainter *painter, LwRect area, bool sinks);
