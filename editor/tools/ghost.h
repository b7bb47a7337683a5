/* The cable preview: a ship that tows a capsule through the game's own rules, as fast as it is dragged. */
#pragma once

#include "mission/model/mission.h"

/* The wind is held still, in a gust or out of one. */
typedef struct {
    bool gusting;
    LwCompass toward;
} LwGhostWind;

typedef struct {
    LwVec ship, capsule;
} LwCable;

/* Read only. Both bodies are mended after each hurt, so that the tow can go on. */
typedef struct {
    LwWorld *world;
    LwRun run;
    GArray *track;   /* of LwVec: where the capsule has been */
    GArray *blocked; /* of LwCable: samples of the cable wherever it was blocked */
    GArray *hurts;   /* of LwEvent */
} LwGhost;

/* Starts at the free place nearest to `at`. Returns NULL if there is none. */
LwGhost *lw_ghost_new(const LwMission *mission, LwVec at, LwGhostWind wind);
void lw_ghost_free(LwGhost *ghost);
/* Flies at full stick until the ship is at `target` or gets no nearer. */
void lw_ghost_steer(LwGhost *ghost, LwVec target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGhost, lw_ghost_free)
