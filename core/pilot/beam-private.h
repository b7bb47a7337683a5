/* What the beam search and its moves share. */
#pragma once

#include "beam.h"
#include "tuning.h"

enum { LW_NO_PRESS = -1, LW_MOST_MOVES = 14 };

/* The stick is held for one step, in which the hook may be pressed once. */
typedef struct {
    int before; /* the step before, in the trail */
    LwInput stick;
    int press; /* the tick of the step, or LW_NO_PRESS */
} LwStep;

/* One flight of the beam: the part of its run that can differ from the others', which is a tenth of it. */
typedef struct {
    char run[offsetof(LwRun, capsules)];
    LwBody capsule;
    LwGuess guess;
    LwStep step;
    guint32 kinds[LW_LIKENESS_COUNT];
    int guide_tick;   /* the guide's moment that is most like it */
    bool is_foreseen; /* its run is still its parent's: the step is flown only if it is to be kept */
    int next;         /* in its bucket, while the best are being chosen */
    LwShell shells[]; /* one for each turret */
} LwNode;

typedef struct {
    LwGuesser guesser;
    const LwRun *start;
    const LwBeamSpec *spec;
    gint64 *budget;
    guint32 chance;
    size_t shell_bytes;

    /* Of the step that is being flown. */
    LwRun run; /* each node's in turn */
    int wind_tick;
    LwWindState wind; /* at its end */
    LwBreadth breadth;
    bool is_wide, is_threatened;
    GArray *children; /* of LwNode; the first `child_count` are in use */
    int child_count;

    GArray *trail; /* of LwStep: those of every node that was kept */
    LwBeamResult result;
    LwStep last_step;    /* of the result, if it has ended */
    float result_finish; /* in seconds, with the guess at what comes after; INFINITY until then */
} LwBeam;

static inline LwNode *lw_beam_get_node(const LwBeam *beam, const GArray *nodes, int index)
{
    return (LwNode *)(void *)(nodes->data + (size_t)index * (sizeof(LwNode) + beam->shell_bytes));
}

/* Between a node and the beam's own run. */
void lw_beam_load(LwBeam *beam, const LwNode *node);
void lw_beam_store(const LwBeam *beam, LwNode *node, LwStep step);
/* Adds a child for each move that does no harm, or makes it the result if it ends the rescue. */
void lw_beam_branch(LwBeam *beam, const LwNode *node, int trail_index);
/* Returns whether the child goes on after its step. */
bool lw_beam_fly_foreseen(LwBeam *beam, LwNode *child);
