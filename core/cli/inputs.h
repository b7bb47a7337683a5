/* The files that a command's arguments stand for. */
#pragma once

#include "command.h"

typedef struct {
    char *path;
    bool named;           /* on the command line, rather than found in a folder */
    bool passed_over;     /* a link that is not followed */
    GError *error;        /* why it could not be used */
    LwCampaign *campaign; /* if that is what it turned out to hold */
} LwInputFile;

/* Of LwInputFile, which it clears. A folder stands for the .json files in it and below it, in order of name,
 * but not for hidden ones. Those in linked folders come last. */
GArray *lw_gather_inputs(char *const *paths, int count);

/* Returns NULL if the file holds no mission, and then notes its campaign or its error. It notes neither for a
 * file that was merely found in a folder and is of another kind, such as a replay. */
LwMission *lw_input_load(LwInputFile *input);

/* What to call a campaign's mission: its file, from the current folder where that is shorter. */
char *lw_input_dup_member_path(const LwInputFile *input, int index);

/* One of `mission` and `error` is NULL. */
typedef void (*LwMissionVisitor)(const char *path, const LwMission *mission, const GError *error, void *data);
/* Visits each mission that the arguments stand for, and then those of campaigns that were not among them.
 * Returns the paths that were passed over. */
GPtrArray *lw_visit_missions(const LwCall *call, LwMissionVisitor visit, void *data);
