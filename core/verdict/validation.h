/* The verdict on a mission, with its evidence. */
#pragma once

#include "hunt/tally.h"
#include "mission/model/mission.h"
#include "pilot/crossing.h"
#include "pilot/measure.h"
#include "proof/proof.h"

typedef enum {
    LW_PILOT_WAITING,
    LW_PILOT_REORDERED, /* waits, and takes another rescue order; from the real start only */
    LW_PILOT_RUSHING,   /* the direct route at plain speed, with no waiting */
    LW_PILOT_BLIND,     /* the best that the hunt found */
    LW_PILOT_COUNT
} LwPilotKind;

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
} LwFinding;

typedef enum { LW_BYPASS_SHELTERED, LW_BYPASS_WIDE, LW_BYPASS_WEAK } LwBypassReason;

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
    float seconds;         /* of the blind pilot from the real start, or of the slower crossing */
} LwShortcut;

typedef struct {
    int effort; /* 1 is the usual hunt; N searches about N times as much */
    /* Gives the same verdict, headline, failures, par and blind share, and flies no more than those need. Its
     * flights and its other findings are then not fit to be shown. */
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
    char *headline;   /* translated: "No route avoids the gust; rushing gets through from 31% of starts" */
    GArray *findings; /* of LwFinding; each reason for not passing is a failure among them */
    LwFlightSet *flight_sets[LW_PILOT_COUNT]; /* each NULL if that pilot did not fly */
    float par_seconds; /* the waiting pilot's time from the real start; 0 if it has none */
    /* Each of these two holds one clean flight from the real start, or is NULL. */
    LwFlightSet *still;         /* the fastest in still air; NULL if the mission has no wind */
    LwFlightSet *with_optional; /* the fastest that rescues the optional capsules too; NULL if it has none */
    float still_seconds, par_with_optional_seconds; /* their times, or 0 */
    /* Toward `wind.toward`, and the opposite way. NULL if the wind never blows that way, or if no search was
     * needed because the proof holds or a blind pilot is always clean. */
    LwCrossing *crossings[2];
    LwShortcut shortcut; /* only if that is the verdict */
    double blind_share;  /* the best blind pilot's; 0 if none flew */
    LwProof *proof;      /* NULL in still air, or if unwinnable */
    LwSeal *seal;        /* only if unwinnable */
    GArray *bypasses;    /* of LwBypass; only a shortcut has any */
    LwHuntTally hunt;
    bool lucky_start;     /* the plain rush from the real start misses every gust */
    float mending_offset; /* then the wind.offset that mends that */
} LwValidation;

/* The result is the same for any number of jobs. Fails if it is cancelled, if the mission has a problem
 * that stops it being flown, or if the proof and the hunt contradict each other, which is our own bug.
 * It leaves `passed` false: lw_validate() sets that, once the model players have been judged too. */
LwValidation *lw_reach_verdict(const LwMission *mission, const LwValidateOptions *options, GError **error);
/* Frees the world, the flights and the proof, which are most of its size. The figures and sentences stay. */
void lw_validation_drop_evidence(LwValidation *validation);
void lw_validation_free(LwValidation *validation);

/* The first of each pair is for programs and never changes; the second is translated. */
const char *lw_pilot_kind_id(LwPilotKind kind);
const char *lw_pilot_kind_label(LwPilotKind kind);
const char *lw_bypass_reason_id(LwBypassReason reason);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwValidation, lw_validation_free)
