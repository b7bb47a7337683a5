/* The one rule on what a writer may replace. A file that a person made (a mission, a campaign, a replay or a
 * project) is replaced only by its own mended version, or when the user says so. */
#pragma once

#include "base/error.h"

#include <stdbool.h>

typedef enum {
    LW_CONTENTS_OTHER, /* no file, a device, or something that can be made again, such as a report */
    LW_CONTENTS_MISSION,
    LW_CONTENTS_CAMPAIGN,
    LW_CONTENTS_REPLAY,
    LW_CONTENTS_PROJECT,
    LW_CONTENTS_EXPORT, /* as it was written; one that was edited since is a mission or a campaign */
} LwContents;

/* A file that is broken just now, as in the middle of an edit or a merge, counts as what it seems to be. */
LwContents lw_file_guess_contents(const char *path);

/* A write that is about to happen. All zeroes stands for a report or a picture. */
typedef struct {
    LwContents replaces; /* besides LW_CONTENTS_OTHER: an export replaces an export */
    const char *source;  /* the file that this is the mended version of; or NULL */
    const char *text;    /* what will be written, as a file that holds just that loses nothing; or NULL */
} LwWrite;

/* Fails, as LW_ERROR_OVERWRITE with a sentence that says what the file holds. The caller may then ask. */
bool lw_check_overwrite(const char *path, LwWrite write, GError **error);
