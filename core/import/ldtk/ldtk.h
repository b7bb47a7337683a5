/* LDtk's projects and level files, from version 0.8 on. */
#pragma once

#include "import/common/conversion.h"

typedef struct LwLdtkProject LwLdtkProject;

/* Appends each level's name to `names`, and an LwImportLayer to `layers` for each layer and IntGrid value.
 * The project borrows from `tree`. */
LwLdtkProject *lw_ldtk_read(const LwTree *tree, GPtrArray *names, GArray *layers, GCancellable *cancellable,
                            GError **error);
void lw_ldtk_free(LwLdtkProject *project);
/* `layers` is that array, with the roles that were chosen. `cell_size` is for the project's default grid. */
void lw_ldtk_convert(const LwLdtkProject *project, int level, const GArray *layers, double cell_size,
                     LwConversion *conversion);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwLdtkProject, lw_ldtk_free)
