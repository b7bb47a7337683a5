#include "editor.h"

#include "balance/balance-page.h"
#include "balance/players-page.h"
#include "compare/compare-bar.h"
#include "drafting/group-list.h"
#include "drafting/id-labels.h"
#include "drafting/notes.h"
#include "drafting/prefab-palette.h"
#include "drafting/reference-image.h"
#include "import/import-command.h"
#include "other-files.h"
#include "playback/replays.h"
#include "playback/timeline.h"
#include "recovery/change-notice.h"
#include "recovery/draft-offers.h"
#include "verdict/badge.h"
#include "verdict/pin-list.h"
#include "verdict/verdict-page.h"
#include "window/preferences.h"

/* Of LwEditor: those whose windows are open. */
static GList *editors;

static void open_other(void *data, GFile *file, const GError *error)
{
    LwEditor *self = data;
    lw_open_other_file(self->workspace, self->campaign, file, error);
}

static bool check_target(G_GNUC_UNUSED void *data, const char *path, GError **error)
{
    for (const GList *each = editors; each; each = each->next)
        if (!lw_open_campaign_check_target(((const LwEditor *)each->data)->campaign, path, error))
            return false;
    return true;
}

static void attach_features(LwEditor *self)
{
    LwWorkspace *workspace = self->workspace;
    self->autosave = lw_autosave_new(workspace);
    lw_change_notice_attach(workspace);
    self->project_watch = lw_project_watch_new(workspace);
    lw_badge_attach(workspace);
    self->evidence_overlay = lw_evidence_overlay_new(workspace);
    lw_verdict_page_attach(workspace);
    lw_pin_list_attach(workspace);
    lw_balance_page_attach(workspace);
    self->playtest = lw_playtest_new(workspace, lw_timeline_attach(workspace));
    lw_replays_attach(workspace);
    lw_players_page_attach(workspace);
    self->campaign = lw_open_campaign_new();
    self->navigator = lw_campaign_navigator_new(workspace, self->campaign, self->playtest);
    self->campaign_commands =
        lw_campaign_commands_new(workspace, self->campaign, self->navigator, self->playtest);
    self->publishing = lw_publishing_new(workspace, self->campaign, self->navigator);
    lw_import_command_attach(workspace);
    lw_prefab_palette_attach(workspace);
    lw_group_list_attach(workspace);
    lw_id_labels_attach(workspace);
    lw_notes_attach(workspace);
    lw_reference_image_attach(workspace);
    lw_compare_bar_attach(workspace);
    lw_window_set_file_hooks(workspace->window, (LwFileHooks){open_other, check_target, self});
}

static void editor_free(void *data)
{
    LwEditor *self = data;
    lw_publishing_free(self->publishing);
    lw_campaign_commands_free(self->campaign_commands);
    lw_campaign_navigator_free(self->navigator);
    g_object_unref(self->campaign);
    lw_playtest_free(self->playtest);
    lw_evidence_overlay_free(self->evidence_overlay);
    lw_project_watch_free(self->project_watch);
    lw_autosave_free(self->autosave);
    lw_workspace_free(self->workspace);
    g_free(self);
}

static void on_closing(LwEditor *self)
{
    editors = g_list_remove(editors, self);
}

LwEditor *lw_editor_open(GtkApplication *application)
{
    LwWindow *window = lw_window_new(application);
    LwEditor *self = g_new0(LwEditor, 1);
    g_object_set_data_full(G_OBJECT(window), "owned-editor", self, editor_free);
    self->workspace = lw_workspace_new(window);
    attach_features(self);
    lw_workspace_refresh(self->workspace);
    editors = g_list_prepend(editors, self);
    g_signal_connect_swapped(window, "closing", G_CALLBACK(on_closing), self);

    /* A group of its own, so that its dialogs do not block the other windows. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(window));
    lw_preferences_track_view(window);
    lw_preferences_track_size(GTK_WINDOW(window));
    gtk_window_present(GTK_WINDOW(window));
    return self;
}

LwEditor *lw_editor_find(GFile *file)
{
    for (const GList *each = editors; each; each = each->next)
        if (lw_window_has_file(((const LwEditor *)each->data)->workspace->window, file))
            return each->data;
    return NULL;
}

static LwEditor *find_empty(void)
{
    for (const GList *each = editors; each; each = each->next) {
        LwDocument *document = ((const LwEditor *)each->data)->workspace->document;
        if (!lw_document_get_file(document) && !lw_document_is_modified(document))
            return each->data;
    }
    return NULL;
}

/* Where its file is open already, so that no two windows hold one file. */
static void restore_draft(LwWindow *window, LwDraftStore *draft, const LwDraftContents *contents)
{
    LwEditor *editor = lw_editor_find(contents->file);
    if (!editor)
        editor = find_empty();
    if (!editor)
        editor = lw_editor_open(gtk_window_get_application(GTK_WINDOW(window)));
    lw_autosave_restore(editor->autosave, draft, contents);
    gtk_window_present(GTK_WINDOW(editor->workspace->window));
}

void lw_editor_offer_drafts(LwEditor *self)
{
    lw_offer_drafts(self->workspace->window, restore_draft);
}
