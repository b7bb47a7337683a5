#include "import-command.h"

#include "import-dialog.h"

#include <glib/gi18n.h>

static void import_chosen(GFile *file, void *workspace)
{
    lw_import_dialog_present(workspace, file);
}

static void choose_import(void *data, G_GNUC_UNUSED int value)
{
    static const char *const patterns[] = {"*.json", "*.tmx", "*.tmj", "*.ldtk", "*.ldtkl", "*.slc",
                                           "*.xsb",  "*.sok", "*.txt", "*.map",  NULL};
    LwWorkspace *workspace = data;
    lw_window_choose_source(workspace->window, _("Import a Level"), patterns, import_chosen, workspace);
}

void lw_import_command_attach(LwWorkspace *workspace)
{
    static const LwCommand command = {"import", N_("Import…"), "<Control>i", LW_GROUP_FILE,
                                      .run = choose_import};
    lw_window_add_commands(workspace->window, &command, 1, workspace);
}
