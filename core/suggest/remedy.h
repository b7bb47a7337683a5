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
    LW_REMEDY_EXPOSE = 1 << 4,   /* beside one of the first four: a wind zone, and lower buildings */
    LW_REMEDY_WALL_OFF = 1 << 5, /* a channel may be tied to the doorway's walls across open ground */
} LwRemedyKind;

/* On each side of a channel: a rail and its tie, or three pieces round the wall that was there. */
enum { LW_CHANNEL_PARTS = 6 };

/* Its rectangles are in its frame. */
typedef struct {
    float size; /* INFINITY if there is none */
    LwRemedyKind kind;
    bool exposes;
    LwStreetFrame frame;
    LwRect span;        /* of the doorway, from wall to wall */
    LwRect reach;       /* the stretch of street in which a gate shuts that doorway */
    float bite;         /* by the estimate */
    LwRect gate;        /* the ground that stays open where the gust shuts it; of a seal, the new wall */
    LwRect ground;      /* that an edge or a pier adds */
    guint32 wall;       /* the uid of the one whose edge moves */
    bool moves_ceiling; /* and not the floor */
    float width_before;
    LwRect parts[LW_CHANNEL_PARTS]; /* a channel's new walls */
    int part_count;
    bool walls_off;
} LwRemedy;

typedef struct {
    const LwProposal *base;
    const LwWorld *world; /* the base's */
    const LwWallGraph *graph;
    LwCompass toward;
    float wind_speed;
    guint kinds;           /* of LwRemedyKind: those that may be used */
    const GArray *refused; /* of LwRemedy: those that the proof did not bear out */
} LwRemedyRequest;

/* It is bolder than any that was refused there. */
LwRemedy lw_choose_remedy(const LwRemedyRequest *request, const LwDoorway *doorway);
/* Whether the refusal of one says that the estimate is too hopeful where the other is, too. */
bool lw_refusal_bears_on(const LwRemedy *refused, const LwRemedy *other);
/* Quick, and never more than that remedy's size. */
float lw_least_remedy_size(const LwRemedyRequest *request, const LwDoorway *doorway);

/* Leaves the gap wider than the remedy says by `slack`. */
void lw_apply_remedy(LwProposal *proposal, const LwRemedy *remedy, float slack);
/* Of the edits that bring the gust to its gate. INFINITY if they would change something that is kept. */
float lw_size_of_exposing(const LwProposal *proposal, const LwRemedy *remedy);
