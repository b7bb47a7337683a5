/* What the choosers of a remedy share. All rectangles here are in the street's frame. */
#pragma once

#include "remedy.h"

static const LwRemedy no_remedy = {.size = INFINITY};

/* A doorway, with the walls round it. */
typedef struct {
    const LwRemedyRequest *request;
    const LwRules *rules;
    LwStreetFrame frame;
    LwBreeze breeze;
    GArray *walls;   /* of LwRect; the doorway's ceiling and floor come first */
    int numbers[2];  /* of those two in the graph */
    LwVec at;        /* its middle */
    LwStreet street; /* as it stands */
    int first, last; /* the sections at which a gate shuts this doorway */
    float bite;      /* that the estimate must show here */
    float shortest;  /* that a channel may be here */
} Site;

static inline LwRect *wall_at(const GArray *walls, guint index)
{
    return &g_array_index(walls, LwRect, index);
}

bool lw_site_is_blocked(const Site *site, LwRect ground);
bool lw_site_crowds_a_body(const Site *site, LwRect ground);
/* What a gap adds to an edit's size; INFINITY if it is too narrow. */
float lw_size_of_squeeze(const LwRules *rules, float gap);
/* How deep the capsule runs into the floor at worst, between two sections, and the open ground there. */
float lw_find_bite(const LwStreet *street, int first, int last, LwRect *gate);

/* The least walls that draw the doorway out into a channel that the gust shuts. */
LwRemedy lw_build_channel(const Site *site);
