/* Loading, judging and writing one mission for a command, and what is said of it on the way. */
#pragma once

#include "command.h"

/* Loads a mission that can be flown. An error names the file. */
LwMission *lw_load_sound_mission(const char *path, GError **error);
LwValidation *lw_call_validate(const LwCall *call, const LwMission *mission, const char *path,
                               GError **error);
/* To each -o, once all are guarded. `source` is the file that it is the mended version of, or NULL. */
bool lw_write_mission(const LwCall *call, const LwMission *mission, const char *source, GError **error);

/* On standard error, once for each project. */
void lw_name_project(const LwMission *mission);
/* Names the project too. On standard error, where no report will say it: the key may be a slip too far from
 * ours to be an error. */
void lw_warn_of_unknown_keys(const char *path, const LwMission *mission);
/* A line for each of the mission's problems. Returns whether any of them is an error. */
bool lw_append_problems(GString *out, const char *path, const GArray *problems);
