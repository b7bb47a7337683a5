/* Two branches' edits to one mission, put together object by object. */
#pragma once

#include "mission/model/mission.h"

typedef enum { LW_SIDE_BASE, LW_SIDE_OURS, LW_SIDE_THEIRS, LW_SIDE_COUNT } LwSide;

/* Returns the mission that has both sides' edits. Where both changed the same object or value in different
 * ways, it has the version of `winner`, and a translated sentence is added to `conflicts`, which may be NULL.
 * The missions must be as they were parsed, with no project; whatever they leave to one, the result does too.
 * Fails if the result is past a limit. */
LwMission *lw_mission_merge(const LwMission *const sides[LW_SIDE_COUNT], LwSide winner, GPtrArray *conflicts,
                            GError **error);
