/* What a fix must leave alone. */
#pragma once

#include "mission/model/mission.h"

/* All zeroes keeps nothing. */
typedef struct {
    guint kinds;  /* a bit for each LwKind of which no object may be changed or added */
    GArray *uids; /* of guint32: objects that may not be changed; or NULL */
    bool wind;    /* its direction, speed, cycle, offset and zones */
} LwKeep;

bool lw_keep_has_kind(const LwKeep *keep, LwKind kind);
/* An object in one of the mission's locked groups is always kept. */
bool lw_keep_has_object(const LwKeep *keep, const LwMission *mission, const LwObject *object);

/* Adds what `name` stands for: "wind", a list such as "buildings", an object's id, a group's name, or a list
 * and a number from 1, such as "bridges.2". Fails if it stands for nothing. */
bool lw_keep_add_named(LwKeep *keep, const LwMission *mission, const char *name, GError **error);
void lw_keep_clear(LwKeep *keep);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwKeep, lw_keep_clear)
