/* A mission with some edits made, and the record of them that a suggestion shows. */
#pragma once

#include "base/number.h"
#include "keep.h"
#include "sim/geometry.h"
#include "tuning.h"

/* Lengths closer than this are the same: a file holds three decimals. */
#define LW_LENGTH_SLACK 0.002f

typedef struct {
    const LwMission *original;
    LwMission *mission;
    GString *description;
    GPtrArray *edits; /* of const char * */
    GArray *places;   /* of LwRect */
    const LwKeep *keep;
    float size, ground; /* as an LwSuggestion's */
    bool seals;
    float gust; /* seconds that a gust must still be made to last, or 0. Flying may ask for more. */
} LwProposal;

/* Borrows both. */
LwProposal *lw_proposal_new(const LwMission *mission, const LwKeep *keep);
LwProposal *lw_proposal_copy(const LwProposal *proposal);
void lw_proposal_free(LwProposal *proposal);

/* Records an edit: its stable kind, and a translated sentence. */
void lw_proposal_note(LwProposal *proposal, const char *kind, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* As the designer knows it, though earlier edits may have changed its number or its kind. */
char *lw_proposal_dup_label(const LwProposal *proposal, const LwObject *object);
/* Records ground that a wall has gained or lost. */
void lw_proposal_mark(LwProposal *proposal, LwRect ground);
/* The size of an edit that builds or clears this much ground. */
float lw_size_of_ground(float area);
float lw_size_of_wind_change(float from, float to);

/* A low bridge, which shelters nothing, unless those are kept. LW_KIND_COUNT if buildings are too. */
LwKind lw_proposal_choose_wall_kind(const LwProposal *proposal);
/* Each of these marks the places that it changes. New objects get ids like their neighbours'. */
void lw_proposal_add(LwProposal *proposal, LwKind kind, LwRect rect);
void lw_proposal_add_wall(LwProposal *proposal, LwRect rect);
/* Cuts `hole` out of every wall, and adds that edit's size. Returns false if one of them is kept. */
bool lw_proposal_carve(LwProposal *proposal, LwRect hole);
void lw_proposal_make_bridge(LwProposal *proposal, int building);

/* Each of these adds its size and its sentence. */
void lw_proposal_set_wind_speed(LwProposal *proposal, float speed);
void lw_proposal_set_gust(LwProposal *proposal, float seconds);
void lw_proposal_set_wind_offset(LwProposal *proposal, float seconds);
void lw_proposal_turn_wind(LwProposal *proposal);

/* To the twentieths that a designer would type. */
static inline float lw_snap(float value)
{
    return roundf(value * 20) / 20;
}

static inline float lw_rect_area(LwRect rect)
{
    return (rect.x1 - rect.x0) * (rect.y1 - rect.y0);
}

/* Whether they share more than an edge, rounding apart. */
static inline bool lw_rect_intrudes(LwRect a, LwRect b)
{
    return lw_rect_overlaps(lw_rect_grown(a, -LW_LENGTH_SLACK), b);
}

static inline float lw_rect_gap(LwRect a, LwRect b)
{
    return lw_length(
        (LwVec){lw_max(lw_max(a.x0 - b.x1, b.x0 - a.x1), 0), lw_max(lw_max(a.y0 - b.y1, b.y0 - a.y1), 0)});
}

static inline bool lw_blows_along_x(LwCompass toward)
{
    return lw_compass_vector(toward).x != 0;
}

/* Swaps the axes or not, so that code written for a street that runs along x serves both. */
static inline LwRect lw_rect_swapped_if(LwRect rect, bool swap)
{
    return swap ? (LwRect){rect.y0, rect.x0, rect.y1, rect.x1} : rect;
}

/* 1.7 with the usual rules. */
static inline float lw_fair_gap_width(const LwRules *rules)
{
    return lw_snap(2 * lw_max(rules->capsule_radius, rules->ship_radius) + FAIR_PLAY);
}

/* 1.35 with the usual rules. */
static inline float lw_least_gap_width(const LwRules *rules)
{
    return lw_snap(2 * lw_max(rules->capsule_radius, rules->ship_radius) + LEAST_PLAY);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProposal, lw_proposal_free)
