/* The files that a level refers to. Each is read once, and the limits hold for them all together. */
#pragma once

#include "node.h"

typedef struct LwLinkedFiles LwLinkedFiles;

LwLinkedFiles *lw_linked_files_new(void);
void lw_linked_files_free(LwLinkedFiles *files);

/* The root of the file that `from` names, which lives as long as `files`. One file gives one tree, whatever
 * it is called. If it cannot be read, the node does not exist and the file is listed as missing. If it is
 * broken, reading fails. */
LwNode lw_linked_files_open(LwLinkedFiles *files, LwNode from, const char *reference);
/* The absolute path of each file that was read. */
const GPtrArray *lw_linked_files_get_paths(const LwLinkedFiles *files);
/* A translated sentence for each file that is missing. */
const GPtrArray *lw_linked_files_get_missing(const LwLinkedFiles *files);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwLinkedFiles, lw_linked_files_free)
