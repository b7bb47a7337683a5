/* The verdict on a mission, with its evidence. */
#pragma once

#include "adjustment.h"
#include "hunt/tally.h"
#include "mission/model/mission.h"
#include "pilot-kind.h"
#include "pilot/crossing.h"
#include "pilot/measure.h"
#include "proof/proof.h"

typedef enum { LW_FINDING_NOTE, LW_FINDING_WARNING, LW_FINDING_FAILURE } LwFindingLevel;

/* A sentence about the mission, with the place to show or the flight to play for it. */
typedef struct {
    const char *id; /* stable, for programs */
    LwFindingLevel level;
    char *text; /* translated; plain text */
    bool has_place, has_flight;
    LwRect place;
    LwPilotKind pilot;
    int flight;
    bool is_cause;           /* it says where or why the verdict is as it is */
    bool is_advice;          /* it says what to do next, */
    LwAdjustment adjustment; /* and this may do it */
} LwFinding;

/* Each promises less than the one before. */
typedef enum { LW_BYPASS_SHELTERED, LW_BYPASS_WIDE, LW_BYPASS_WEAK, LW_BYPASS_STEERED } LwBypassReason;

/* Where a shortcut gets a capsule past the wind, and why that works. */
typedef struct {
    int capsule;
    LwBypassReason reason;
    LwRect place;
} LwBypass;

/* How good a shortcut is. Its evidence is the blind pilot if that is clean from every start time, and else
 * the crossings. */
typedef struct {
    bool blind;
    LwClearance clearance; /* the least in any of those flights */
    float seconds;     /* of the blind pilot from the real start, or the slower gust's quickest crossing */
    LwPilotKind pilot; /* the flight with the least clearance */
    int flight;
    LwPilotKind slowest_pilot; /* whose flight from the real start takes longest */
} LwShortcut;

/* What the searches learnt on their way, for the findings. The masks have a bit for each capsule. */
typedef struct {
    uint32_t safe_capsules;          /* a blind pilot tows it clean whenever it sets off */
    uint32_t troubled, untowed;      /* the quick tow loses it to the wind; no tow was found for it */
    LwVec trouble[LW_MAX_CAPSULES];  /* where a troubled one is lost */
    LwVec furthest[LW_MAX_CAPSULES]; /* how far an untowed one was brought */
    char *blind_pin; /* if the best blind pilot is a pinned flight, its name, which may be empty */
} LwSearchNotes;

typedef struct {
    int effort; /* 1 is the usual hunt; N searches about N times as much */
    /* Gives the same verdict, headline, failures, par and blind share, and flies no more than those need. Its
     * flights are then not fit to be shown, and it has no other findings. */
    bool figures_only;
    LwWork work;
    /* For a first answer while the designer draws: the same verdict, from flights that are clean but not as
     * fast as they can be made. Par, the wind's cost and the blind share are then rough. */
    bool rough;
} LwValidateOptions;

typedef struct {
    LwVerdict verdict;
    bool passed;
    LwWorld *world;
    char *headline;   /* translated: "The wind forces waiting: it costs the best player 7.9 s" */
    GArray *findings; /* of LwFinding; each reason for not passing is a failure among them */

    /* Each NULL if that pilot did not fly. Those in still air, with the optional capsules and through an
     * endless gust hold one flight, which is clean. */
    LwFlightSet *flight_sets[LW_PILOT_COUNT];
    /* Toward `wind.toward`, and the opposite way. NULL if the wind never blows that way, or if a blind pilot
     * is always clean. */
    LwCrossing *crossings[2];
    LwProof *proof;            /* NULL in still air, or if unwinnable */
    LwSeal *seal;              /* only if unwinnable */
    GPtrArray *optional_seals; /* of LwSeal: one for each optional capsule that is walled in */
    LwHuntTally hunt;
    LwSearchNotes notes;

    /* Each time is from the real start, and is 0 if no clean flight was found. */
    float par_seconds, par_with_optional_seconds, still_seconds;
    float wind_cost_seconds; /* par, less the time in still air; see lw_validation_has_wind_cost() */
    double blind_share;      /* the best blind pilot's; 0 if none flew */
    bool lucky_start;        /* the wind costs too little, or the plain rush from the real start is clean */
    LwShortcut shortcut;     /* only if that is the verdict */

    /* With `figures_only`, the rest is left out. */
    int *expected_delays; /* an estimate of the wind's cost from each start time, in ticks; or NULL */
    bool has_mending_offset;
    float mending_offset;    /* a wind.offset with which the start passes */
    LwRect hinge;            /* where a `likely` hangs */
    uint32_t hinge_capsules; /* a bit for the one that was stopped there; 0 if there is no such place */
    GArray *bypasses;        /* of LwBypass; only a shortcut has any */
    GArray *waits;           /* of LwWait, in the flight that is par; or NULL */
    GArray *gaps;            /* of LwTightGap; or NULL */
    /* Of the shortcut's flights, or else the best blind pilot's, flown again under the guns; 0 with no guns.
     */
    int flights_under_guns, clean_under_guns;
} LwValidation;

/* The result is the same for any number of jobs. Fails if it is cancelled, if the mission has a problem
 * that stops it being flown, or if the proof and the hunt contradict each other, which is our own bug.
 * It leaves `passed` false: lw_validate() sets that, once the model players have been judged too. */
LwValidation *lw_reach_verdict(const LwMission *mission, const LwValidateOptions *options, GError **error);
/* The first part of that, which flies nothing: the result has only its world, and its seal or its proof. */
LwValidation *lw_survey_mission(const LwMission *mission, const LwWork *work, GError **error);
/* Another part, with no verdict: the result has only the flights from the real start that wait, that rush and
 * that are in still air, and their times. NULL if it is cancelled, or if the mission cannot be flown. */
LwValidation *lw_time_real_start(const LwMission *mission, const LwValidateOptions *options);
/* Frees the world, the flights and the proof, which are most of its size. The figures and sentences stay. */
void lw_validation_drop_evidence(LwValidation *validation);
void lw_validation_free(LwValidation *validation);

/* The world that this pilot flew in. */
const LwWorld *lw_validation_get_world(const LwValidation *validation, LwPilotKind pilot);
/* For programs; it never changes. */
const char *lw_bypass_reason_id(LwBypassReason reason);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwValidation, lw_validation_free)
