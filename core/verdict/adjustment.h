/* A change of one figure in a mission, which a finding can offer. */
#pragma once

#include "edges.h"

typedef enum { LW_ADJUST_NOTHING, LW_ADJUST_OFFSET, LW_ADJUST_SPEED, LW_ADJUST_EDGE } LwAdjustmentKind;

typedef struct {
    LwAdjustmentKind kind;
    float value; /* the wind's new offset or speed, or the distance for lw_move_edge() */
    LwEdge edge;
    bool lengthens; /* that edge is the end of a passage's wall, and not its side */
} LwAdjustment;

/* Returns false, and changes nothing, if it cannot be made. */
bool lw_adjustment_apply(LwAdjustment adjustment, LwMission *mission);
/* A changed copy, or NULL. */
LwMission *lw_mission_dup_adjusted(const LwMission *mission, LwAdjustment adjustment);
/* Translated, for a button and an undo step: "Set Wind Offset". */
const char *lw_adjustment_label(LwAdjustment adjustment);
