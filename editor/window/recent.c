/* The menu beside the Open button, from the desktop's list of recent files. */
#include "common/widgets.h"
#include "window-private.h"

#include <glib/gi18n.h>

#define RECENT_NAME "leeward-editor"
enum { MOST_RECENT = 10 };

void lw_window_note_recent(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    GtkRecentData data = {.mime_type = (char *)"application/json",
                          .app_name = (char *)RECENT_NAME,
                          .app_exec = (char *)RECENT_NAME " %u"};
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int newest_first(const void *a, const void *b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void append_file(GMenu *menu, const char *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
    g_autofree char *folder_name = g_filename_display_basename(folder);
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
    g_autoptr(GString) label = g_string_new(NULL);
    g_string_printf(label, "%s — %s", name, folder_name);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-recent", "s", uri);
    g_menu_append_item(menu, item);
}

static void fill(GMenu *menu, GtkRecentManager *manager)
{
    GList *items = g_list_sort(gtk_recent_manager_get_items(manager), newest_first);
    g_menu_remove_all(menu);
    for (GList *item = items; item && g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MOST_RECENT;
         item = item->next)
        if (gtk_recent_info_has_application(item->data, RECENT_NAME) && gtk_recent_info_exists(item->data))
            append_file(menu, gtk_recent_info_get_uri(item->data));
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
}

static void open_recent(G_GNUC_UNUSED GSimpleAction *action, GVariant *uri, void *self)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    lw_window_open(self, file);
}

void lw_window_init_recent(LwWindow *self)
{
    static const GActionEntry action = {
        .name = "open-recent", .activate = open_recent, .parameter_type = "s"};
    g_action_map_add_action_entries(G_ACTION_MAP(self), &action, 1, self);

    g_autoptr(GMenu) menu = g_menu_new(), recent = g_menu_new();
    GtkRecentManager *manager = gtk_recent_manager_get_default();
    g_signal_connect_object(manager, "changed", G_CALLBACK(fill), recent, G_CONNECT_SWAPPED);
    fill(recent, manager);
    g_menu_append(menu, _("New Mission…"), "win.new");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(recent));
    adw_split_button_set_menu_model(self->open_button, G_MENU_MODEL(menu));
    gtk_popover_set_has_arrow(adw_split_button_get_popover(self->open_button), false);

    /* Libadwaita 1.2 leaves the arrow without a name. */
    lw_set_accessible_name(gtk_widget_get_last_child(GTK_WIDGET(self->open_button)), _("Recent Files"));
}
