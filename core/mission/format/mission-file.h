/* Missions as JSON. Reading refuses what is broken, out of range or past a limit; a mission that merely has
 * problems (checks.h) is read and saved like any other. */
#pragma once

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "mission/model/mission.h"

#define LW_MISSION_FORMAT "leeward-mission"

/* This alone gives the mission its project. */
LwMission *lw_mission_load(const char *path, GError **error);
/* `name` stands for the file in messages. */
LwMission *lw_mission_parse(const char *text, gsize length, const char *name, GError **error);
LwMission *lw_mission_read(const LwJson *json, const cJSON *node, GError **error);

/* The bytes that lw_mission_save() writes. */
char *lw_mission_to_json(const LwMission *mission);
/* All or nothing. Refuses a mission that is past a limit, as it could not be opened again. */
bool lw_mission_save(const LwMission *mission, const char *path, GError **error);

typedef enum {
    LW_WRITE_SOURCE,   /* only what is its own, and not its project's */
    LW_WRITE_FOR_GAME, /* every default spelt out, and nothing that only the editor needs */
    LW_WRITE_WHOLE,    /* for comparing, and not for reading: every value, and whether the wind "blows" */
} LwWriteStyle;

/* Writes the members that follow "format" and "version" into the open object. */
void lw_mission_write_members(const LwMission *mission, LwJsonWriter *writer, LwWriteStyle style);
/* "sha256:…" of the mission as it is written for the game. Layout and left-out defaults do not change it. */
char *lw_mission_dup_hash(const LwMission *mission);

/* For the clipboard. Arrays are of LwObject; one that is returned clears its objects, whose uids are 0. */
char *lw_objects_to_json(const GArray *objects);
GArray *lw_objects_parse(const char *text, gsize length, GError **error);
