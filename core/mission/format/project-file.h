/* Projects as JSON, and finding the one that a mission belongs to. */
#pragma once

#include "base/json-writer.h"
#include "mission/model/project.h"

#define LW_PROJECT_FORMAT "leeward-project"
#define LW_PROJECT_FILE "leeward-project.json"

/* The nearest project file at or above the folder of the file at `path`, which need not exist; or NULL. */
char *lw_project_dup_path_for(const char *path);
/* Reads that file. NULL if there is none. One that cannot be used has a `fault`, which is then an error among
 * the problems of its missions. */
LwProject *lw_project_find_for(const char *path);
/* Gives the mission the project for `path`, unless it is an export, which is judged the same anywhere. */
void lw_mission_join_project(LwMission *mission, const char *path);

LwProject *lw_project_load(const char *path, GError **error);
/* For changing one: as lw_project_load(), but a new one if there is no file at `path` yet. Whatever else the
 * file held, a team's own keys included, is written again by lw_project_save(). */
LwProject *lw_project_load_or_new(const char *path, GError **error);

/* Writes "project", with the name of its file, if the mission has one. */
void lw_json_put_project(LwJsonWriter *writer, const LwMission *mission);

char *lw_project_to_json(const LwProject *project);
/* To its own path, all or nothing. Refuses one that has a fault, or that could not be opened again. */
bool lw_project_save(const LwProject *project, GError **error);
