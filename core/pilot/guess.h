/* A guess at how long a flight still needs for one rescue, by which the beam search ranks its flights. */
#pragma once

#include "plan/cost-field.h"

typedef struct {
    LwSpace space;
    int capsule;
    bool is_last;  /* then it ends with the win, and else as the capsule is rescued */
    bool may_wait; /* for gusts and guns, and let go to do so */
    float margin;  /* that the capsule keeps from walls while a gust pushes it */
    /* For the ship to the capsule, for the capsule to the dock, and for the ship to the next capsule. */
    const LwCostField *out, *home, *onward;
} LwRescue;

typedef enum { LW_FETCHING, LW_TOWING, LW_STANDING_BY, LW_DOCKING, LW_RETURNING } LwRescuePhase;

typedef struct {
    LwRescuePhase phase;
    float seconds; /* INFINITY off the part of the city that is mapped */
    float way;     /* the seconds that the place alone accounts for, however ship and cable stand */
    LwVec heading; /* where to steer, of unit length */
    bool docks;    /* it is about time to slow down to the docking speed */
} LwGuess;

typedef struct {
    LwRescue rescue;
    const LwRules *rules;
    float cruise, tow, dock; /* top speeds */
    int step_ticks;
    float step;           /* the same in seconds */
    float towing, onward; /* seconds from the capsule to its rescue, and from there to the next capsule */
} LwGuesser;

LwGuesser lw_guesser_new(const LwRescue *rescue);
LwGuess lw_guess(const LwGuesser *guesser, const LwRun *run, LwWindState wind);
/* Whether the ship is at full speed along a way that runs straight on for a while. */
bool lw_is_plain_ahead(const LwGuesser *guesser, const LwRun *run, LwRescuePhase phase);
