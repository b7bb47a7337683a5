#include "application.h"

#include "config.h"
#include "editor.h"
#include "icon-guard.h"
#include "window/preferences.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

static void on_activate(GtkApplication *application)
{
    lw_editor_offer_drafts(lw_editor_open(application));
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    LwEditor *editor = NULL;
    for (int i = 0; i < count; i++) {
        editor = lw_editor_find(files[i]);
        if (editor) {
            gtk_window_present(GTK_WINDOW(editor->workspace->window));
        } else {
            editor = lw_editor_open(application);
            lw_window_open(editor->workspace->window, files[i]);
        }
    }
    if (editor)
        lw_editor_offer_drafts(editor);
}

static void for_each_window(GtkApplication *application, void (*act)(GtkWindow *window))
{
    g_autolist(GtkWindow) windows =
        g_list_copy_deep(gtk_application_get_windows(application), (GCopyFunc)(GCallback)g_object_ref, NULL);
    for (GList *window = windows; window; window = window->next)
        act(window->data);
}

static void new_window(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                       void *application)
{
    lw_editor_open(application);
}

static void quit(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *application)
{
    for_each_window(application, gtk_window_close);
}

/* There is no time to ask, so unsaved work goes to its draft. */
static gboolean on_terminated(void *application)
{
    for_each_window(application, gtk_window_destroy);
    return G_SOURCE_CONTINUE;
}

static void on_startup(GtkApplication *application)
{
    static const GActionEntry actions[] = {{.name = "new-window", .activate = new_window},
                                           {.name = "quit", .activate = quit}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions), application);
    g_set_application_name("Leeward");
    gtk_window_set_default_icon_name(LW_APP_ID);
    lw_guard_icon_cache();
    lw_preferences_apply_style();
    g_unix_signal_add(SIGTERM, on_terminated, application);
    g_unix_signal_add(SIGINT, on_terminated, application);
    g_unix_signal_add(SIGHUP, on_terminated, application);
}

static int on_options(G_GNUC_UNUSED GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("leeward-editor %s\n", LW_VERSION);
    return EXIT_SUCCESS;
}

GtkApplication *lw_application_new(void)
{
    GApplication *application = G_APPLICATION(adw_application_new(LW_APP_ID, G_APPLICATION_HANDLES_OPEN));
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_summary(application, _("Draw, validate and play-test towing missions."));
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return GTK_APPLICATION(application);
}
