/* What real players' replays of a mission add up to. */
#pragma once

#include "balance/balance.h"
#include "replay-set.h"

/* Where people are hurt, or where they wait. */
typedef struct {
    LwVec at;
    int count;
    LwCause cause; /* of the hurts */
    float seconds; /* of all the waits together */
} LwPlayerSpot;

/* A way from one capsule's place to the port. */
typedef struct {
    int capsule;
    int tows, unhurt_tows;
    float seconds; /* the median, from hooking to rescue */
    GArray *track; /* of LwVec: of the tow with that time */
    LwVec via;     /* where it is furthest from that capsule's other routes; with none, its middle */
    bool by_pilot; /* some pilot takes it in a clean flight */
} LwPlayerRoute;

typedef enum {
    LW_FEAT_BEATS_PAR,   /* from the real start */
    LW_FEAT_BEATS_PILOT, /* the waiting pilot, from another start */
    LW_FEAT_UNSOLVED,    /* from a start from which no pilot was clean */
    LW_FEAT_NEW_ROUTE,
} LwFeatKind;

/* A clean flight that did what no pilot did: the best of those that did the same. */
typedef struct {
    LwFeatKind kind;
    int flight;
    int count;           /* of flights that did it */
    float pilot_seconds; /* that it beat */
    int route;           /* that is new, among `routes` */
} LwFeat;

typedef struct {
    LwFlightSet *flights;  /* in the order of their files, whatever their start times */
    GPtrArray *paths;      /* one for each flight */
    int of_other_versions; /* of those flights: recorded before the mission last changed */
    int left_out;          /* replays that are of another mission */
    bool compared;         /* with the pilots; else no route is `by_pilot`, and there are no feats */
    /* The rest is empty if there are no flights. A run that ends unfinished is a loss with no cause. */
    LwSkillFigures figures;
    GArray *hurts, *waits; /* of LwPlayerSpot, the largest first */
    GArray *routes;        /* of LwPlayerRoute, by capsule, the commonest first */
    GArray *feats;         /* of LwFeat */
} LwPlayers;

typedef struct {
    const LwMission *mission;
    const LwWorld *world;
    LwConditions conditions;
    const LwValidation *validation; /* of that world, to compare with; or NULL */
    bool named_only;                /* leaves out replays that do not say which mission they are of */
    LwWork work;
} LwPlayersRequest;

/* `files` holds LwReplayFile; those with no replay are passed over. Fails if it is cancelled. */
LwPlayers *lw_sum_up_players(const GArray *files, const LwPlayersRequest *request, GError **error);
void lw_players_free(LwPlayers *players);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPlayers, lw_players_free)
