/* A mission with some edits made, and the record of them that a suggestion shows. */
#pragma once

#include "mission/mission.h"
#include "mission/number.h"
#include "sim/geometry.h"

typedef struct {
    LwMission *mission;
    GString *description;
    GPtrArray *edits; /* of const char * */
    GArray *places;   /* of LwRect */
    float size;
} LwDraft;

LwDraft *lw_draft_new(const LwMission *mission);
LwDraft *lw_draft_copy(const LwDraft *draft);
void lw_draft_free(LwDraft *draft);

/* Records an edit: its stable kind, its size, and a translated sentence. */
void lw_draft_note(LwDraft *draft, const char *kind, float size, const char *format, ...) G_GNUC_PRINTF(4, 5);
/* The size of an edit that builds or clears this much ground. */
float lw_size_of_ground(float area);

/* Each of these marks the ground that it changes. */
void lw_draft_add(LwDraft *draft, LwKind kind, LwRect rect);
/* Grows an object of that kind if one makes a rectangle with `rect`, and adds one if not. */
void lw_draft_extend(LwDraft *draft, LwKind kind, LwRect rect);
/* Cuts `hole` out of every wall, and returns the area that it removed. */
float lw_draft_carve(LwDraft *draft, LwRect hole);
void lw_draft_make_bridge(LwDraft *draft, int building);

/* Whether any of the marked ground touches `place`. */
bool lw_draft_has_changed(const LwDraft *draft, LwRect place);

void lw_draft_set_wind_speed(LwDraft *draft, float speed);
void lw_draft_set_gust(LwDraft *draft, float seconds);
void lw_draft_set_wind_offset(LwDraft *draft, float seconds);
void lw_draft_turn_wind(LwDraft *draft);

/* To the twentieths that a designer would type. */
static inline float lw_snap(float value)
{
    return roundf(value * 20) / 20;
}

/* For a sentence: to two decimals at most. */
static inline LwDigits lw_rounded_digits(double value)
{
    return lw_float_digits((float)(round(value * 100) / 100));
}

static inline float lw_rect_area(LwRect rect)
{
    return (rect.x1 - rect.x0) * (rect.y1 - rect.y0);
}

/* Whether they share more than an edge, rounding apart. */
static inline bool lw_rect_intrudes(LwRect a, LwRect b)
{
    return lw_rect_overlaps(lw_rect_grown(a, -0.002f), b);
}

/* Swaps the axes or not, so that code written for a channel that runs along x serves both. */
static inline LwRect lw_rect_swapped_if(LwRect rect, bool swap)
{
    return swap ? (LwRect){rect.y0, rect.x0, rect.y1, rect.x1} : rect;
}

static inline bool lw_wind_is_along_x(const LwWind *wind)
{
    return lw_compass_vector(wind->toward).x != 0;
}

/* A width that is fair to fly and that the usual wind shuts: 1.7 with the usual rules. */
static inline float lw_fair_channel_width(const LwRules *rules)
{
    return lw_snap(2 * lw_max(rules->capsule_radius, rules->ship_radius) + 0.74f);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwDraft, lw_draft_free)
