/* Replays as JSON. */
#pragma once

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "mission/model/replay.h"
#include "replay-origin.h"

#define LW_REPLAY_FORMAT "leeward-replay"

LwReplay *lw_replay_load(const char *path, GError **error);
/* `origin` must be empty, and is the caller's to clear. */
LwReplay *lw_replay_load_with_origin(const char *path, LwReplayOrigin *origin, GError **error);
LwReplay *lw_replay_read(const LwJson *json, const cJSON *node, GError **error);

/* `origin` may be NULL. */
char *lw_replay_to_json(const LwReplay *replay, const LwReplayOrigin *origin);
/* Writes "wind_start" and "inputs" into the open object. */
void lw_replay_write_members(const LwReplay *replay, LwJsonWriter *writer);
