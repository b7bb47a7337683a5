/* The least edit that should shut one doorway. */
#pragma once

#include "proposal.h"
#include "street.h"
#include "wall-graph.h"

typedef enum {
    LW_REMEDY_NONE = 0, /* the gust shuts it as it is */
    LW_REMEDY_EDGE = 1 << 0,
    LW_REMEDY_PIER = 1 << 1,
    LW_REMEDY_CHANNEL = 1 << 2,
    LW_REMEDY_SEAL = 1 << 3,
    LW_REMEDY_EXPOSE = 1 << 4, /* beside one of the first four: a wind zone, and lower buildings */
} LwRemedyKind;

/* Its rectangles are in its frame. */
typedef struct {
    float size; /* INFINITY if there is none */
    LwRemedyKind kind;
    bool exposes;
    LwStreetFrame frame;
    LwRect gate;        /* the ground that stays open where the gust shuts it; of a seal, the new wall */
    LwRect ground;      /* that an edge or a pier adds; of a channel, all between the doorway's walls */
    guint32 wall;       /* the uid of the one whose edge moves */
    bool moves_ceiling; /* and not the floor */
    float width_before;
    float rail; /* the thickness of a channel's */
} LwRemedy;

typedef struct {
    const LwProposal *base;
    const LwWorld *world; /* the base's */
    const LwWallGraph *graph;
    LwCompass toward;
    float wind_speed;
    float bite;           /* one of BITES */
    guint kinds;          /* of LwRemedyKind: those that may be used */
    const LwVec *avoided; /* a place near which to make no gate; or NULL */
} LwRemedyRequest;

/* One that does not count as shut at less than `shut_at`, which is a bite too, gets the request's bite. */
LwRemedy lw_choose_remedy(const LwRemedyRequest *request, const LwDoorway *doorway, float shut_at);
/* Quick, and never more than that remedy's size. */
float lw_least_remedy_size(const LwRemedyRequest *request, const LwDoorway *doorway);

/* Leaves the gap wider than the remedy says by `slack`. */
void lw_apply_remedy(LwProposal *proposal, const LwRemedy *remedy, float slack);
/* Of the edits that bring the gust to its gate. INFINITY if they would change something that is kept. */
float lw_size_of_exposing(const LwProposal *proposal, const LwRemedy *remedy);

enum { LW_CHANNEL_PARTS = 4 };
/* A channel's two rails, and the walls that tie them to the doorway's sides. Returns how many there are. */
int lw_list_channel_parts(const LwRemedy *remedy, float slack, LwRect parts[LW_CHANNEL_PARTS]);
