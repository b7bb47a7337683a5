/* Floods backward from a gate, to find every state from which an unhurt capsule on the hook can reach it
 * while the gust blows. If none of them is a state in which a capsule can stay, the gust shuts the gate.
 * docs/proof.md gives the argument. */
#pragma once

#include "base/work.h"
#include "proof/geometry/frame.h"
#include "steps.h"

/* A lattice has at most this many angles. */
enum { LW_MOST_ANGLES = 8 * LW_SECTORS };

typedef struct {
    LwFrame frame; /* the gate is on its y axis, in the lane that holds its origin */
    int angles;
    int most_ticks;    /* the flood gives up if a capsule may take longer */
    int allowance;     /* the first that its time pass tries, from 1; see lw_steps_get_allowance() */
    bool tries_others; /* the smaller ones in turn, giving each up if it does not soon settle */
} LwFloodRequest;

typedef enum {
    LW_FLOOD_SHUT,
    LW_FLOOD_REFUGE,   /* a capsule can get there from shelter, or from where the ship can hold it up */
    LW_FLOOD_TOO_SLOW, /* it may take longer than `most_ticks` */
    LW_FLOOD_GAVE_UP,  /* out of budget, or cancelled */
} LwFloodOutcome;

typedef struct {
    LwFloodOutcome outcome;
    double low, high; /* the gate's ends, along the frame's y */
    double run_up;    /* how far before the gate the flood ended, or found its refuge */
    int ticks;        /* if shut: no capsule first reaches the gate after this many ticks of the gust */
    int allowance;
    uint32_t starting_inside; /* if shut: a bit for each capsule that could reach it from its own start */
    gint64 effort;            /* in vertices visited */
} LwFlood;

/* Keeps the step costs of one set of limits for all its floods. Not for two threads at once. */
typedef struct LwFlooder LwFlooder;

LwFlooder *lw_flooder_new(const LwWorldSpec *spec, const LwTowLimits *limits);
void lw_flooder_free(LwFlooder *flooder);
LwFlood lw_flooder_run(LwFlooder *flooder, LwFloodRequest request, const LwWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwFlooder, lw_flooder_free)
