#include "other-files.h"

#include "import/import-dialog.h"
#include "mission/format/replay-file.h"
#include "playback/replays.h"

#include <glib/gi18n.h>

typedef struct {
    LwOpenCampaign *campaign;
    GFile *file;
    char *why_not_mission;
    LwContents contents; /* LW_CONTENTS_OTHER for one to import */
} Sorting;

static bool is_named_json(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && g_ascii_strcasecmp(extension, ".json") == 0;
}

static LwContents find_contents(const char *path)
{
    g_autoptr(LwMission) mission = NULL;
    g_autoptr(LwCampaign) campaign = NULL;
    g_autoptr(GError) error = NULL, replay_error = NULL;
    if (lw_load_mission_or_campaign(path, &mission, &campaign, &error))
        return campaign ? LW_CONTENTS_CAMPAIGN : LW_CONTENTS_MISSION;
    if (g_error_matches(error, LW_ERROR, LW_ERROR_OTHER_FORMAT)) {
        lw_replay_free(lw_replay_load(path, &replay_error));
        return g_error_matches(replay_error, LW_ERROR, LW_ERROR_OTHER_FORMAT) ? LW_CONTENTS_OTHER
                                                                              : LW_CONTENTS_REPLAY;
    }
    if (g_error_matches(error, LW_ERROR, LW_ERROR_SYNTAX) && !is_named_json(path))
        return LW_CONTENTS_OTHER;
    /* So that a broken campaign's fault is told as a campaign's. */
    return lw_file_guess_contents(path) == LW_CONTENTS_CAMPAIGN ? LW_CONTENTS_CAMPAIGN : LW_CONTENTS_MISSION;
}

static void sort_file(void *task, G_GNUC_UNUSED GError **error)
{
    Sorting *sorting = task;
    sorting->contents = find_contents(g_file_peek_path(sorting->file));
}

static void on_sorted(void *owner, void *task, G_GNUC_UNUSED const GError *error)
{
    LwWorkspace *workspace = owner;
    const Sorting *sorting = task;
    if (sorting->contents == LW_CONTENTS_CAMPAIGN)
        lw_open_campaign_open(sorting->campaign, g_file_peek_path(sorting->file));
    else if (sorting->contents == LW_CONTENTS_REPLAY)
        lw_replays_open(workspace, sorting->file);
    else if (sorting->contents == LW_CONTENTS_OTHER)
        lw_import_dialog_present(workspace, sorting->file);
    else
        lw_window_show_error(workspace->window, _("Could Not Open the File"), sorting->why_not_mission);
}

static void free_sorting(void *task)
{
    Sorting *sorting = task;
    g_object_unref(sorting->file);
    g_free(sorting->why_not_mission);
    g_free(sorting);
}

void lw_open_other_file(LwWorkspace *workspace, LwOpenCampaign *campaign, GFile *file,
                        const GError *why_not_mission)
{
    static const LwFileTaskKind kind = {sort_file, on_sorted, free_sorting};
    Sorting *sorting = g_new(Sorting, 1);
    *sorting = (Sorting){campaign, g_object_ref(file), .why_not_mission = g_strdup(why_not_mission->message)};
    lw_file_queue_push(lw_window_get_file_queue(workspace->window), &kind, workspace, sorting);
}
