/* Reads and writes a mission's file, and knows when someone else has written to it. For any thread. */
#pragma once

#include "mission/model/mission.h"

/* A fingerprint of the file's bytes; NULL if it cannot be read. */
char *lw_storage_dup_stamp(GFile *file);

/* Gives the stamp of the very bytes that were parsed. */
LwMission *lw_storage_read(GFile *file, char **stamp, GError **error);
/* Fails, as G_IO_ERROR_WRONG_ETAG, if the file exists and has another stamp. `stamp` may be NULL. */
bool lw_storage_check_unchanged(GFile *file, const char *stamp, GError **error);
/* All or nothing. Returns the stamp of what it wrote. */
char *lw_storage_write(const LwMission *mission, GFile *file, GError **error);
