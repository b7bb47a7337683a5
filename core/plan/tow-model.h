/* A cheap model of ship, cable and capsule on a straight stretch, for planning. What it plans counts for
 * nothing until it has been flown through the real rules.
 *
 * For a blind pilot the model tows up to three capsules at once: one in still air, and one in an endless gust
 * from each direction. Whenever the real gusts come, the real capsule is somewhere between them. */
#pragma once

#include "penalties.h"

enum { LW_TOW_MODEL_CAPSULES = 3 };
/* The shares of the ship's acceleration that a line may take; the rest is for keeping to it. */
#define LW_CORNERING_SHARE 0.7f
#define LW_BRAKING_SHARE 0.85f
/* The share of the dock's radius to make for, so that a small error still ends inside. */
#define LW_WELL_IN_DOCK 0.9f

typedef struct {
    LwSpace space;
    const LwPenalties *penalties;
    int capsule_count;                       /* 0 for the ship alone */
    LwCompass toward[LW_TOW_MODEL_CAPSULES]; /* the gust on each capsule but the first */
    float speed, stride;
    float ship_gap; /* from walls, for full speed to be safe */
    float margin;   /* that the still-air capsule keeps from walls */
    float wind_margin;
    float most_penalty; /* the most that penalties multiply a cost by */
    float wind_penalty; /* for each second in which a gust would hurt; INFINITY forbids that */
} LwTowModel;

typedef struct {
    LwVec ship, heading; /* the heading is zero at rest */
    LwVec capsules[LW_TOW_MODEL_CAPSULES];
    float speed;
} LwTowState;

/* With boost, where that helps. */
float lw_top_speed(const LwRules *rules, bool towing);
/* How far to the side a long gust swings a capsule that is towed along `heading`, in cable lengths. */
float lw_swing_share(const LwWorldSpec *spec, LwVec heading);
/* How far off its line a ship may get before it has answered a gust. */
float lw_drift_error(const LwWorldSpec *spec);

/* `capsule_count` is 0, 1, or LW_TOW_MODEL_CAPSULES for as many as the wind calls for. */
LwTowModel lw_tow_model_new(const LwSpace *space, const LwPenalties *penalties, int capsule_count);
LwTowState lw_tow_model_start(LwVec ship, LwVec capsule);
/* Moves the ship straight to `to`. Returns the cost in seconds, or INFINITY if that does harm. */
float lw_tow_model_advance(const LwTowModel *model, LwTowState *state, LwVec to);
/* The cost of stopping here for a rescue; INFINITY unless the capsule is `depth` of the dock's radius inside.
 */
float lw_tow_model_dock(const LwTowModel *model, const LwTowState *state, float depth);
