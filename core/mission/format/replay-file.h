/* Replays as JSON. */
#pragma once

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "mission/model/replay.h"

#define LW_REPLAY_FORMAT "leeward-replay"

LwReplay *lw_replay_load(const char *path, GError **error);
LwReplay *lw_replay_read(const LwJson *json, const cJSON *node, GError **error);

char *lw_replay_to_json(const LwReplay *replay);
/* All or nothing, and so it waits for the disk. */
bool lw_replay_save(const LwReplay *replay, const char *path, GError **error);
/* Writes "wind_start" and "inputs" into the open object. */
void lw_replay_write_members(const LwReplay *replay, LwJsonWriter *writer);
