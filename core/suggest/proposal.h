/* A mission with some edits made, and the record of them that a suggestion shows. */
#pragma once

#include "base/number.h"
#include "mission/model/mission.h"
#include "proof/box.h"
#include "sim/geometry.h"

typedef struct {
    LwMission *mission;
    GString *description;
    GPtrArray *edits; /* of const char * */
    GArray *places;   /* of LwRect */
    float size;
} LwProposal;

LwProposal *lw_proposal_new(const LwMission *mission);
LwProposal *lw_proposal_copy(const LwProposal *proposal);
void lw_proposal_free(LwProposal *proposal);

/* Records an edit: its stable kind, its size, and a translated sentence. */
void lw_proposal_note(LwProposal *proposal, const char *kind, float size, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* The size of an edit that builds or clears this much ground. */
float lw_size_of_ground(float area);

/* Each of these marks the ground that it changes. */
void lw_proposal_add(LwProposal *proposal, LwKind kind, LwRect rect);
/* Grows an object of that kind if one makes a rectangle with `rect`, and adds one if not. */
void lw_proposal_extend(LwProposal *proposal, LwKind kind, LwRect rect);
/* Cuts `hole` out of every wall, and returns the area that it removed. */
float lw_proposal_carve(LwProposal *proposal, LwRect hole);
void lw_proposal_make_bridge(LwProposal *proposal, int building);

/* Whether any of the marked ground touches `place`. */
bool lw_proposal_has_changed(const LwProposal *proposal, LwRect place);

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
    return lw_rect_overlaps(lw_rect_grown(a, -0.002f), b);
}

/* Swaps the axes or not, so that code written for a channel that runs along x serves both. */
static inline LwRect lw_rect_swapped_if(LwRect rect, bool swap)
{
    return swap ? (LwRect){rect.y0, rect.x0, rect.y1, rect.x1} : rect;
}

/* A width that is fair to fly and that the usual wind shuts: 1.7 with the usual rules. */
static inline float lw_fair_channel_width(const LwRules *rules)
{
    return lw_snap(2 * lw_max(rules->capsule_radius, rules->ship_radius) + 0.74f);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProposal, lw_proposal_free)
