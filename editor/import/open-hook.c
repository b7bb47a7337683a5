#include "open-hook.h"

#include "campaign/campaign-commands.h"
#include "import-dialog.h"
#include "playback/replays.h"

#include <glib/gi18n.h>

typedef struct {
    LwStudio *studio;
    LwOpenCampaign *campaign;
} Opener;

static bool is_named_json(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && g_ascii_strcasecmp(extension, ".json") == 0;
}

/* A broken mission is left to the window, whose message says what is wrong with it as a mission. */
static bool open_other(GFile *file, void *data)
{
    Opener *self = data;
    const char *path = g_file_peek_path(file);
    g_autoptr(LwMission) mission = NULL;
    g_autoptr(LwCampaign) campaign = NULL;
    g_autoptr(GError) error = NULL;
    if (!path)
        return false;
    if (lw_load_mission_or_campaign(path, &mission, &campaign, &error)) {
        if (campaign)
            lw_campaign_open_file(self->studio, self->campaign, file);
        return campaign != NULL;
    }
    bool is_other_json = g_error_matches(error, LW_ERROR, LW_ERROR_OTHER_FORMAT);
    if (!is_other_json && (!g_error_matches(error, LW_ERROR, LW_ERROR_SYNTAX) || is_named_json(path)))
        return false;
    if (!is_other_json || !lw_replays_open(self->studio, file))
        lw_import_dialog_present(self->studio, file);
    return true;
}

static void import_chosen(GFile *file, void *studio)
{
    lw_import_dialog_present(studio, file);
}

static void choose_import(void *data, G_GNUC_UNUSED int value)
{
    static const char *const patterns[] = {"*.json", "*.tmj", "*.xsb", "*.sok", "*.txt", "*.map", NULL};
    LwStudio *studio = data;
    lw_window_choose_file(studio->window, _("Import a Level"), NULL, patterns, import_chosen, studio);
}

void lw_open_hook_attach(LwStudio *studio, LwOpenCampaign *campaign)
{
    static const LwCommand command = {"import", N_("Import…"), "<Control>i", LW_GROUP_FILE,
                                      .run = choose_import};
    Opener *self = g_new(Opener, 1);
    *self = (Opener){studio, campaign};
    g_object_set_data_full(G_OBJECT(studio->window), "opener", self, g_free);
    lw_window_set_open_hook(studio->window, open_other, self);
    lw_window_add_commands(studio->window, &command, 1, studio);
}
