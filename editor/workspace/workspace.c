#include "workspace.h"

#include "common/dialogs.h"
#include "mission/checks/checks.h"

#include <glib/gi18n.h>

void lw_workspace_refresh(LwWorkspace *workspace)
{
    const LwMission *mission = lw_workspace_get_mission(workspace);
    lw_live_verdict_set_mission(workspace->verdict, mission);
    lw_playback_show_wind(workspace->playback, &mission->wind);
}

static void on_loaded(LwWorkspace *workspace)
{
    lw_live_verdict_forget(workspace->verdict);
    lw_playback_stop(workspace->playback);
}

static void on_closing(LwWorkspace *workspace)
{
    g_clear_object(&workspace->while_open);
    lw_live_verdict_forget(workspace->verdict);
}

void lw_workspace_free(LwWorkspace *workspace)
{
    g_clear_object(&workspace->while_open);
    g_object_unref(workspace->verdict);
    g_object_unref(workspace->playback);
    g_free(workspace);
}

LwWorkspace *lw_workspace_new(LwWindow *window)
{
    LwWorkspace *workspace = g_new(LwWorkspace, 1);
    *workspace = (LwWorkspace){.window = window,
                               .document = lw_window_get_document(window),
                               .canvas = lw_window_get_canvas(window),
                               .verdict = lw_live_verdict_new(),
                               .playback = lw_playback_new(),
                               .while_open = g_object_new(G_TYPE_OBJECT, NULL)};
    /* First, so that the verdict is stale before any feature hears of an edit. */
    lw_workspace_connect(workspace, workspace->document, "changed", G_CALLBACK(lw_workspace_refresh),
                         workspace);
    lw_workspace_connect(workspace, workspace->document, "loaded", G_CALLBACK(on_loaded), workspace);
    g_signal_connect_swapped(window, "closing", G_CALLBACK(on_closing), workspace);
    return workspace;
}

void lw_workspace_connect(LwWorkspace *workspace, void *instance, const char *signal, GCallback handler,
                          void *data)
{
    GClosure *closure = g_cclosure_new_swap(handler, data, NULL);
    g_object_watch_closure(workspace->while_open, closure);
    g_signal_connect_closure(instance, signal, closure, false);
}

LwJob *lw_workspace_new_job(LwWorkspace *workspace, void *owner)
{
    LwJob *job = lw_job_new(owner);
    g_signal_connect_object(workspace->window, "closing", G_CALLBACK(lw_job_cancel), job, G_CONNECT_SWAPPED);
    return job;
}

void lw_workspace_present(LwWorkspace *workspace, GtkWindow *dialog)
{
    g_signal_connect_object(workspace->document, "changed", G_CALLBACK(gtk_window_destroy), dialog,
                            G_CONNECT_SWAPPED);
    lw_dialog_present(dialog, GTK_WINDOW(workspace->window));
}

void lw_workspace_enable(LwWorkspace *workspace, const LwCommand *commands, guint count, bool enabled)
{
    for (guint i = 0; i < count; i++)
        lw_window_enable_command(workspace->window, commands[i].name, enabled);
}

const LwMission *lw_workspace_get_mission(LwWorkspace *workspace)
{
    return lw_document_get_mission(workspace->document);
}

LwWorld *lw_workspace_compile(LwWorkspace *workspace, const char *heading)
{
    g_autoptr(GError) error = NULL;
    if (lw_mission_require_sound(lw_workspace_get_mission(workspace), &error))
        return lw_mission_compile(lw_workspace_get_mission(workspace));
    lw_window_show_error(workspace->window, heading, error->message);
    return NULL;
}
