/* The difference between two missions, so that a step of history costs only what it changed. */
#pragma once

#include "mission/model/mission.h"

typedef struct LwPatch LwPatch;

/* Holds what turns `after` back into `before`. Returns NULL if they are the same. */
LwPatch *lw_patch_new(const LwMission *before, const LwMission *after);
void lw_patch_free(LwPatch *patch);
/* Exchanges what the patch holds with what took its place, so one call undoes and the next redoes. */
void lw_patch_swap(LwPatch *patch, LwMission *mission);

/* Calls `visit` for each object of that kind which only one of the missions has, or has in that form. */
typedef void (*LwDifferenceFunc)(const LwObject *object, bool is_before, void *data);
void lw_visit_differences(const LwMission *before, const LwMission *after, LwKind kind,
                          LwDifferenceFunc visit, void *data);
