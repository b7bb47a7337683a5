/* Turns another tool's level into a mission, with a preview of each choice. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_IMPORT_DIALOG (lw_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(LwImportDialog, lw_import_dialog, LW, IMPORT_DIALOG, AdwWindow)

/* The file is read on a worker; if it cannot be, the dialog says why. */
void lw_import_dialog_present(LwWorkspace *workspace, GFile *file);
