/* What the prover knows of a world, with the wind's axis as y, and its cross-sections of a corridor. */
#pragma once

#include "ladder.h"
#include "proof/geometry/corridor.h"

/* A corridor's sides: the one at lower y is upwind in a gust toward growing y. */
enum { LW_SIDES = 2 };
/* In walls and zones looked at. */
enum { LW_SPARE_SLICING = 2000000 };

typedef struct {
    const LwWorld *world;
    const LwWorldSpec *spec;
    const LwWork *work;
    LwWalls *walls;
    LwBox *zone_boxes;
    LwBoxTree *zones;
    LwTowBound bound;
    /* The bound's own, less a margin, so that the checker need not decide a tie. */
    double capsule_radius, hop_radius, ship_radius, cable_radius, reach, dock_radius;
    LwLadder swing, depth, behind_rail;
    /* These are set by lw_survey_face(). */
    LwCompass toward;
    int upwind;        /* the side that the gust blows from */
    int *spare_effort; /* what all corridors share, for slicing those that run beside a crowd of walls */
} LwSurvey;

/* Returns NULL if the rules are outside what the proof covers. Borrows its arguments. */
LwSurvey *lw_survey_new(const LwWorld *world, const LwWork *work);
void lw_survey_free(LwSurvey *survey);
/* Turns a shallow copy of a survey to one gust. Borrows `spare_effort`. */
void lw_survey_face(LwSurvey *survey, LwCompass toward, int *spare_effort);
LwPoint lw_survey_point(const LwSurvey *survey, LwVec point);
/* A quick test that rules most corridors out: whether the gust reaches the middle of one of its reaches. */
bool lw_survey_wind_reaches(const LwSurvey *survey, const LwCorridor *corridor);

/* A range that is blocked, measured downwind as a gust from that side blows: y for side 0, and -y for side 1.
 */
typedef struct {
    double back, face;
} LwBand;

typedef struct {
    LwBand capsule;      /* the rail, for the capsule's centre */
    LwBand ship, screen; /* the rail, for the ship's centre and for the cable, all along the cable's reach */
    LwBand beyond;       /* the next wall for a ship behind the rail; `face` is infinite if none fits there */
} LwSide;

typedef enum { LW_SLICE_EXPOSED, LW_SLICE_CLOSED, LW_SLICE_NO_WIND, LW_SLICE_SHELTERED } LwSliceState;

/* What holds all along a stretch of a corridor. */
typedef struct {
    double x0, x1;
    LwSide sides[LW_SIDES];
    LwSliceState state;
} LwSlice;

/* Of LwSlice, from one end of the corridor to the other. Empty if cancelled, or if it takes too much effort.
 */
GArray *lw_survey_slice(const LwSurvey *survey, const LwCorridor *corridor);
/* Narrows `side` to what holds for `other` too. */
void lw_side_merge(LwSide *side, const LwSide *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSurvey, lw_survey_free)
