/* Lays the groups of commands out in menus, and adds those that give help. */
#include "config.h"
#include "window-private.h"

#include <glib/gi18n.h>

static void show_palette(void *self, G_GNUC_UNUSED int value)
{
    lw_window_show_palette(self);
}

static void show_shortcuts(void *self, G_GNUC_UNUSED int value)
{
    lw_window_show_shortcuts(self);
}

static void show_about(void *self, G_GNUC_UNUSED int value)
{
    adw_show_about_window(self, "application-name", "Leeward", "application-icon", LW_APP_ID, "version",
                          LW_VERSION, "developer-name",
                          _("Draw a towing mission, and learn whether its wind forces waiting."), NULL);
}

/* A list of groups ends with LW_GROUP_COUNT. */
static GMenu *sections_new(LwWindow *self, const LwCommandGroup *groups)
{
    GMenu *menu = g_menu_new();
    for (; *groups != LW_GROUP_COUNT; groups++)
        g_menu_append_section(menu, NULL, lw_commands_get_menu(self->commands, *groups));
    return menu;
}

static void append_submenus(LwWindow *self, GMenu *menu, const LwCommandGroup *groups)
{
    g_autoptr(GMenu) section = g_menu_new();
    for (; *groups != LW_GROUP_COUNT; groups++)
        g_menu_append_submenu(section, lw_command_group_label(*groups),
                              lw_commands_get_menu(self->commands, *groups));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

#define GROUPS(...) ((const LwCommandGroup[]){__VA_ARGS__, LW_GROUP_COUNT})

static GMenu *main_menu_new(LwWindow *self)
{
    GMenu *menu = sections_new(self, GROUPS(LW_GROUP_FILE));
    append_submenus(self, menu,
                    GROUPS(LW_GROUP_EDIT, LW_GROUP_SELECT, LW_GROUP_VIEW, LW_GROUP_WINDOW, LW_GROUP_VERDICT,
                           LW_GROUP_PLAY, LW_GROUP_CAMPAIGN, LW_GROUP_PUBLISH));
    g_menu_append_section(menu, NULL, lw_commands_get_menu(self->commands, LW_GROUP_HELP));
    return menu;
}

static GMenu *overlay_menu_new(LwWindow *self)
{
    return sections_new(self, GROUPS(LW_GROUP_OVERLAY));
}

static GMenu *snap_menu_new(LwWindow *self)
{
    return sections_new(self, GROUPS(LW_GROUP_GRID));
}

static GMenu *arrange_menu_new(LwWindow *self)
{
    GMenu *menu = sections_new(self, GROUPS(LW_GROUP_ARRANGE));
    append_submenus(self, menu, GROUPS(LW_GROUP_ALIGN, LW_GROUP_MISSION));
    return menu;
}

typedef GMenu *(*MenuMaker)(LwWindow *self);

/* A menu's widgets are made when it is first opened, which keeps them out of the start-up. */
static void make_popup(GtkMenuButton *button, void *maker)
{
    if (gtk_menu_button_get_popover(button))
        return;
    g_autoptr(GMenu) menu = ((MenuMaker)maker)(LW_WINDOW(gtk_widget_get_root(GTK_WIDGET(button))));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    gtk_popover_set_has_arrow(gtk_menu_button_get_popover(button), false);
}

static void show_context_menu(LwWindow *self, double x, double y)
{
    if (!self->context_menu) {
        g_autoptr(GMenu) menu = sections_new(self, GROUPS(LW_GROUP_EDIT));
        append_submenus(
            self, menu,
            GROUPS(LW_GROUP_ARRANGE, LW_GROUP_ALIGN, LW_GROUP_MISSION, LW_GROUP_SELECT, LW_GROUP_PLAY));
        self->context_menu = g_object_new(GTK_TYPE_POPOVER_MENU, "menu-model", menu, "has-arrow", false,
                                          "halign", GTK_ALIGN_START, NULL);
        gtk_widget_set_parent(self->context_menu, GTK_WIDGET(self->over_canvas));
    }
    gtk_popover_set_pointing_to(GTK_POPOVER(self->context_menu), &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->context_menu));
}

void lw_window_init_menus(LwWindow *self)
{
    static const LwCommand commands[] = {
        {"palette", N_("Find a Command…"), "<Control>k|<Control><Shift>p", LW_GROUP_HELP,
         .run = show_palette},
        {"shortcuts", N_("Keyboard Shortcuts"), "<Control>question|F1", LW_GROUP_HELP, .run = show_shortcuts},
        {"about", N_("About Leeward"), NULL, LW_GROUP_HELP, .run = show_about},
    };
    lw_window_add_commands(self, commands, G_N_ELEMENTS(commands), self);
    gtk_menu_button_set_create_popup_func(self->main_menu, make_popup, main_menu_new, NULL);
    gtk_menu_button_set_create_popup_func(self->overlay_menu, make_popup, overlay_menu_new, NULL);
    gtk_menu_button_set_create_popup_func(self->snap_menu, make_popup, snap_menu_new, NULL);
    gtk_menu_button_set_create_popup_func(self->arrange_menu, make_popup, arrange_menu_new, NULL);
    g_signal_connect_swapped(self->canvas, "context-menu", G_CALLBACK(show_context_menu), self);
}
