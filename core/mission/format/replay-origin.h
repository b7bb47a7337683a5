/* Which mission a replay was flown on. */
#pragma once

#include "mission/model/mission.h"

/* Either is NULL if the replay does not say. */
typedef struct {
    char *name, *hash;
} LwReplayOrigin;

/* The hash is an export's, but for pins, as pinning a flight makes it no other level. */
LwReplayOrigin lw_replay_origin_of(const LwMission *mission);
void lw_replay_origin_clear(LwReplayOrigin *origin);

typedef enum {
    LW_ORIGIN_UNKNOWN,
    LW_ORIGIN_SAME,
    LW_ORIGIN_OTHER_VERSION,
    LW_ORIGIN_OTHER_MISSION, /* it has another name */
} LwOriginMatch;

/* A mission's name, and each hash that it had as its pins were added. */
typedef struct LwMissionVersions LwMissionVersions;

LwMissionVersions *lw_mission_versions_new(const LwMission *mission);
void lw_mission_versions_free(LwMissionVersions *versions);
LwOriginMatch lw_replay_origin_match(const LwReplayOrigin *origin, const LwMissionVersions *versions);
/* A translated sentence, if the replay was flown on something else; or NULL. */
char *lw_replay_origin_dup_warning(const LwReplayOrigin *origin, const LwMission *mission);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwReplayOrigin, lw_replay_origin_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwMissionVersions, lw_mission_versions_free)
