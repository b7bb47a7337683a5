/* Names one of the things that stop a body. */
#pragma once

#include "box.h"

/* A blockade stops only an unhurt capsule, and only if it never stops firing. */
typedef enum { LW_WALL_NONE, LW_WALL_BUILDING, LW_WALL_BRIDGE, LW_WALL_EDGE, LW_WALL_BLOCKADE } LwWallKind;

typedef struct {
    LwWallKind kind;
    int index; /* among the buildings or the bridges; for the arena's edge, an LwCompass */
} LwWallRef;

/* How near a body can come to a wall. */
typedef struct {
    double slop;  /* more than one rounding of any coordinate */
    double step;  /* the longest move between two places that the sweep tests */
    double solid; /* no tested place is nearer than this */
    double hop;   /* nor is the line between two of them; 0 if the body can jump through walls */
} LwBodyFit;
