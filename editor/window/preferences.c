#include "preferences.h"

#include "base/file.h"

#include <adwaita.h>

#define GROUP "editor"

static char *dup_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "leeward", "editor.ini", NULL);
}

/* A missing or broken file means the defaults. */
static GKeyFile *load(void)
{
    g_autofree char *path = dup_path();
    GKeyFile *preferences = g_key_file_new();
    g_key_file_load_from_file(preferences, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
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
    g_autoptr(GKeyFile) preferences = load();
    if (g_key_file_has_key(preferences, GROUP, "dark", NULL))
        use_style(g_key_file_get_boolean(preferences, GROUP, "dark", NULL));
}

void lw_preferences_choose_style(bool dark)
{
    g_autoptr(GKeyFile) preferences = load();
    g_key_file_set_boolean(preferences, GROUP, "dark", dark);
    store(preferences);
    use_style(dark);
}

bool lw_preferences_get_muted(void)
{
    g_autoptr(GKeyFile) preferences = load();
    return g_key_file_get_boolean(preferences, GROUP, "muted", NULL);
}

void lw_preferences_set_muted(bool muted)
{
    g_autoptr(GKeyFile) preferences = load();
    g_key_file_set_boolean(preferences, GROUP, "muted", muted);
    store(preferences);
}

static void note_size(GtkWindow *window)
{
    g_autoptr(GKeyFile) preferences = load();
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
    g_autoptr(GKeyFile) preferences = load();
    int width = g_key_file_get_integer(preferences, GROUP, "width", NULL);
    int height = g_key_file_get_integer(preferences, GROUP, "height", NULL);
    if (width > 0 && height > 0)
        gtk_window_set_default_size(window, MIN(width, LARGEST), MIN(height, LARGEST));
    if (g_key_file_get_boolean(preferences, GROUP, "maximized", NULL))
        gtk_window_maximize(window);
    g_signal_connect(window, "closing", G_CALLBACK(note_size), NULL);
}
