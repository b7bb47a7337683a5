/* A mission's numbers, each named by a path: wind.speed, rules.tow_speed, arena.width, ship.x, bridges.l1.y.
 * An object in a list goes by its id, or else by its number from 1: bridges.2.y, zones.1.width. */
#pragma once

#include "mission/mission.h"

/* Both fail with G_IO_ERROR_INVALID_ARGUMENT, and a message that says what the path could have been.
 * Setting rounds a value that must be whole, and leaves it to the mission's checks to judge the range. */
bool lw_parameter_get(const LwMission *mission, const char *path, float *value, GError **error);
bool lw_parameter_set(LwMission *mission, const char *path, float value, GError **error);

/* The paths of an object's numbers; for uid 0, those of the wind, the rules and the arena. */
GStrv lw_parameter_list(const LwMission *mission, guint32 uid);
