#include "preferences.h"

#include "base/file.h"
#include "window-private.h"

#include <adwaita.h>

#define GROUP "editor"
#define VIEW_GROUP "view"

static char *dup_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "leeward", "editor.ini", NULL);
}

/* Read once, and shared by the windows. A missing or broken file means the defaults. */
static GKeyFile *load(void)
{
    static GKeyFile *preferences;
    if (!preferences) {
        g_autofree char *path = dup_path();
        preferences = g_key_file_new();
        g_key_file_load_from_file(preferences, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    }
    return preferences;
}

static void store(GKeyFile *preferences)
{
    g_autofree char *path = dup_path(), *folder = g_path_get_dirname(path);
    g_autofree char *text = g_key_file_to_data(preferences, NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    if (!lw_file_save(path, text, -1, &error))
        g_message("%s", error->message);
}

static void use_style(bool dark)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       dark ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT);
}

void lw_preferences_apply_style(void)
{
    GKeyFile *preferences = load();
    if (g_key_file_has_key(preferences, GROUP, "dark", NULL))
        use_style(g_key_file_get_boolean(preferences, GROUP, "dark", NULL));
}

void lw_preferences_choose_style(bool dark)
{
    GKeyFile *preferences = load();
    g_key_file_set_boolean(preferences, GROUP, "dark", dark);
    store(preferences);
    use_style(dark);
}

bool lw_preferences_get_muted(void)
{
    GKeyFile *preferences = load();
    return g_key_file_get_boolean(preferences, GROUP, "muted", NULL);
}

void lw_preferences_set_muted(bool muted)
{
    GKeyFile *preferences = load();
    g_key_file_set_boolean(preferences, GROUP, "muted", muted);
    store(preferences);
}

static void note_size(GtkWindow *window)
{
    GKeyFile *preferences = load();
    int width, height;
    gtk_window_get_default_size(window, &width, &height);
    g_key_file_set_integer(preferences, GROUP, "width", width);
    g_key_file_set_integer(preferences, GROUP, "height", height);
    g_key_file_set_boolean(preferences, GROUP, "maximized", gtk_window_is_maximized(window));
    store(preferences);
}

void lw_preferences_track_size(GtkWindow *window)
{
    enum { LARGEST = 16384 };
    GKeyFile *preferences = load();
    int width = g_key_file_get_integer(preferences, GROUP, "width", NULL);
    int height = g_key_file_get_integer(preferences, GROUP, "height", NULL);
    if (width > 0 && height > 0)
        gtk_window_set_default_size(window, MIN(width, LARGEST), MIN(height, LARGEST));
    if (g_key_file_get_boolean(preferences, GROUP, "maximized", NULL))
        gtk_window_maximize(window);
    g_signal_connect(window, "closing", G_CALLBACK(note_size), NULL);
}

static bool is_view_setting(const LwCommand *command)
{
    return command->kind != LW_COMMAND_PLAIN &&
           (command->group == LW_GROUP_OVERLAY || command->group == LW_GROUP_SHADOWS ||
            command->group == LW_GROUP_GRID);
}

/* It reaches the disk with the window's size. */
static void note_view_setting(G_GNUC_UNUSED LwWindow *window, const char *name, GVariant *state)
{
    g_key_file_set_boolean(load(), VIEW_GROUP, name, g_variant_get_boolean(state));
}

void lw_preferences_track_view(LwWindow *window)
{
    g_autoptr(GPtrArray) commands = lw_commands_list(window->commands);
    for (guint i = 0; i < commands->len; i++) {
        const LwCommand *command = commands->pdata[i];
        if (!is_view_setting(command))
            continue;
        g_autoptr(GError) unset = NULL;
        bool on = g_key_file_get_boolean(load(), VIEW_GROUP, command->name, &unset);
        if (!unset && on != lw_commands_get_state(window->commands, command->name) &&
            (on || command->kind != LW_COMMAND_CHOICE))
            g_action_group_activate_action(G_ACTION_GROUP(window), command->name, NULL);
        g_autofree char *signal = g_strconcat("action-state-changed::", command->name, NULL);
        g_signal_connect(window, signal, G_CALLBACK(note_view_setting), NULL);
    }
}
