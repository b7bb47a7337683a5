/* The pilots' flights as files, for --replays. */
#pragma once

#include "command.h"
#include "mission/format/replay-origin.h"

/* A folder within `root` for a mission's replays, named after its file. `taken` is a set of the names given
 * out so far, which it adds to. */
char *lw_claim_replay_folder(const char *root, const char *mission_path, GHashTable *taken);

/* Writes that pilot's replays and returns their paths: none if they are no evidence for this verdict. */
GPtrArray *lw_save_replays(const LwCall *call, const char *folder, const LwReplayOrigin *origin,
                           const LwValidation *validation, LwPilotKind pilot, GError **error);
/* Removes the pilots' replays that an earlier verdict left there: those that are in none of `sets`, which
 * lw_save_replays() returned. Files with other names stay. */
bool lw_remove_stale_replays(const char *folder, const GPtrArray *sets, GError **error);
