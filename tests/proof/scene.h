/* Small missions for the proof's tests. All are built with the wind toward the south. */
#pragma once

#include "mission/model/mission.h"
#include "proof/proof.h"

/* A channel starts at SCENE_MOUTH and runs east along SCENE_AXIS. The arena ends SCENE_MOUTH beyond it. */
enum { SCENE_MOUTH = 10, SCENE_AXIS = 12, SCENE_HEIGHT = 2 * SCENE_AXIS };

/* No walls: the ship and the port in the west, one capsule in the east, and wind everywhere. */
LwMission *scene_open(float length);
/* That, with a channel between two low bridges as the only way through. */
LwMission *scene_channel(float width, float length);
/* A channel with random rules, rails, shadows, zones and orientation, which may or may not be provable. */
LwMission *scene_random_channel(GRand *rand);

typedef enum {
    SCENE_ARCH,
    SCENE_STEPS,
    SCENE_PIERS,
    SCENE_BEND,
    SCENE_BAFFLES,
    SCENE_SHAPE_COUNT
} SceneShape;

typedef struct {
    SceneShape shape;
    guint32 seed; /* for its proportions, its orientation and any random rules */
    bool random_rules;
} SceneStreet;

/* The only way through is that street, wider than the two bodies by `room` cable lengths. The wind does not
 * reverse. */
LwMission *scene_street(const SceneStreet *street, double room);

/* Makes the arena as large as it can be, with a wall where its south edge was. */
void scene_enlarge(LwMission *mission);
void scene_randomise_rules(LwMission *mission, GRand *rand);

LwObject *scene_add(LwMission *mission, LwKind kind, float x0, float y0, float x1, float y1);
LwObject *scene_get(const LwMission *mission, LwKind kind, int index);
void scene_move(const LwMission *mission, LwKind kind, float x, float y);
float scene_random(GRand *rand, double low, double high);

/* Without the fine floods. */
LwProof *scene_prove(const LwMission *mission);
LwSeal *scene_seal(const LwMission *mission);
/* `quick`, or `thorough` when the test is run with -m thorough. */
guint32 scene_rounds(guint32 quick, guint32 thorough);
