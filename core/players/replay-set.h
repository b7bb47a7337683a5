/* Many replay files, read at once. */
#pragma once

#include "base/work.h"
#include "mission/format/replay-file.h"

typedef struct {
    char *path;
    LwReplay *replay; /* or NULL, and then `error` says why */
    LwReplayOrigin origin;
    GError *error;
} LwReplayFile;

/* Of LwReplayFile, one for each path. Returns NULL if it is cancelled. */
GArray *lw_load_replay_files(const GPtrArray *paths, const LwWork *work, GError **error);
/* Whether it holds something else, such as a mission, rather than a broken replay. */
bool lw_replay_file_is_other_kind(const LwReplayFile *file);
