/* The layers of the map that stand still, from the bottom up. They draw any mission, sound or not. */
#pragma once

#include "painter.h"

/* A mask of kinds has the bit 1 << kind for each. */
enum {
    LW_KINDS_ALL = (1 << LW_KIND_COUNT) - 1,
    LW_KINDS_WALLS = 1 << LW_KIND_BUILDING | 1 << LW_KIND_BRIDGE,
    LW_KINDS_MOVING = 1 << LW_KIND_SHIP | 1 << LW_KIND_CAPSULE, /* leave these out under lw_draw_run() */
};

/* Whose shadows to show: the gust that blows `wind.toward`, the opposite one, or both. */
typedef enum { LW_GUSTS_NONE, LW_GUSTS_FIRST, LW_GUSTS_REVERSED, LW_GUSTS_BOTH } LwGusts;

/* Covers the whole clip. `grid` is in arena units, or 0 for none; it is thinned out when too fine to see. */
void lw_draw_ground(const LwPainter *painter, const LwMission *mission, float grid);

/* Tints where the wind blows and hatches the shadows; what is safe from both gusts is cross-hatched. Draws
 * nothing in still air, and no reversed gust for a wind that does not reverse. */
void lw_draw_shelter(const LwPainter *painter, const LwMission *mission, LwGusts gusts);

/* Streaks wherever the rules say that a gust `toward` pushes. They drift as `seconds` grows. `strength` is
 * 0 to 1. They keep off the buildings, so they may be drawn over a cached city. */
void lw_draw_streaks(const LwPainter *painter, const LwWorld *world, LwCompass toward, double seconds,
                     double strength);

/* Says whether to leave an object out, such as one that is being dragged. */
typedef bool (*LwObjectFilter)(const LwObject *object, void *data);

/* The objects whose kind is in `kinds`. A wind zone is only its outline. The places of what was not imported
 * are drawn with the buildings. `skip` may be NULL. */
void lw_draw_objects(const LwPainter *painter, const LwMission *mission, guint kinds, LwObjectFilter skip,
                     void *data);

/* One object, which need not be in the mission: that gives the rules and a capsule's number. */
void lw_draw_object(const LwPainter *painter, const LwMission *mission, const LwObject *object, double alpha);

/* The radius in arena units at which a ship, port, capsule or turret is drawn in this view, which is more
 * than its true one when that would be too small to see. 0 for the other kinds. */
float lw_drawn_radius(const LwView *view, const LwRules *rules, LwKind kind);

/* What is drawn between these two, within `margin` pixels of `area`, shows at `alpha`. */
void lw_begin_see_through(const LwPainter *painter, LwRect area, double margin);
void lw_end_see_through(const LwPainter *painter, double alpha);
