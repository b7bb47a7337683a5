/* The look of each kind of object, shared by the still map and the runs. Call between lw_pen_begin() and
 * cairo_restore(), except for those that take boxes. */
#pragma once

#include "boxes-private.h"
#include "city.h"
#include "pen-private.h"

void lw_paint_building_cast(const LwBoxes *boxes, const LwPalette *palette, LwRect area);
/* In pixels: the deepest that a building's side looks, and how far in from the outline the relief reaches. */
enum { LW_TALLEST_SIDE = 22, LW_ROOF_RIM = 2 * LW_TALLEST_SIDE };
/* Whether so many buildings can be drawn as one at this scale. */
bool lw_roofs_are_joined(const LwBoxes *boxes, guint count);
/* Buildings as one. `mass` is in dots, and whole to LW_ROOF_RIM past the clip. */
void lw_paint_roofs_cast(const LwBoxes *boxes, const LwPalette *palette, const cairo_region_t *mass);
void lw_paint_roofs(const LwBoxes *boxes, const LwPalette *palette, const cairo_region_t *mass);
/* Plant and stair heads, at most one to each plot of the roof. */
void lw_paint_roof_fittings(const LwBoxes *boxes, const LwPalette *palette, LwRect area);
void lw_paint_building(const LwBoxes *boxes, const LwPalette *palette, LwRect area);
void lw_paint_bridge(const LwBoxes *boxes, const LwPalette *palette, LwRect area);
/* In pixels: how far in from its outline a deck's looks depend on that outline. */
enum { LW_DECK_RIM = 4 };
/* Low bridges as one surface. `deck` is in dots, and must reach that far past the clip where they do. */
void lw_paint_deck(const LwBoxes *boxes, const LwPalette *palette, const cairo_region_t *deck);
/* An object of that kind, filling `area`, for a key. */
void lw_paint_kind(const LwPainter *painter, LwKind kind, LwRect area);
void lw_paint_zone(const LwBoxes *boxes, const LwPalette *palette, LwRect area);
void lw_paint_blockade(const LwBoxes *boxes, const LwPalette *palette, LwRect area, LwBlockadePhase phase);

/* Of a ship, port, capsule or turret, in pixels. */
double lw_marker_radius(const LwView *view, const LwRules *rules, LwKind kind);
/* `heading` is in radians, clockwise from east. */
void lw_paint_ship(const LwPainter *painter, LwPixel at, double radius, double heading, LwColour colour);
/* A `number` of 0 is left out. */
void lw_paint_capsule(const LwPainter *painter, LwPixel at, double radius, int number, bool required,
                      LwColour colour);
/* Marks the middle of a blockade. */
void lw_paint_hazard_sign(const LwPainter *painter, LwPixel at, double radius);
void lw_paint_port(const LwPainter *painter, LwPixel at, double radius);
void lw_paint_turret(const LwPainter *painter, LwPixel at, double radius, double range);

void lw_paint_gate(const LwPainter *painter, LwVec one_end, LwVec other_end, bool shut);
void lw_paint_wait(const LwPainter *painter, LwPixel at);
void lw_paint_snag(const LwPainter *painter, LwPixel at);
/* `heat` is 0 to 1. */
void lw_paint_heat(const LwPainter *painter, LwPixel at, double heat);
/* Of ground that is sheltered from those gusts. */
LwShading lw_shelter_shading(const LwPalette *palette, LwGusts from);
