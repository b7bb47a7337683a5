#pragma once

#include "project.h"

/* Whether it is still our guess: the game's author did not publish it, and it was not measured. */
static inline bool lw_mission_is_assumed(const LwMission *mission, LwSetting setting)
{
    return setting.field->assumed && !lw_mission_is_measured(mission, setting);
}
