/* Reads and writes a document's file, and knows when someone else has written to it. */
#pragma once

#include "document.h"

/* A fingerprint of the file's bytes; NULL if it cannot be read. */
char *lw_storage_dup_stamp(GFile *file);

/* Gives the stamp of the very bytes that were parsed. */
LwMission *lw_storage_read(GFile *file, char **stamp, GError **error);
/* All or nothing. On success marks the document as saved, and replaces `*stamp` with that of what it wrote.
 */
bool lw_storage_write(LwDocument *document, GFile *file, char **stamp, GError **error);
