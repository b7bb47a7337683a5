/* The dialog that starts a new mission. */
#include "common/dialogs.h"
#include "common/widgets.h"
#include "draw/picture.h"
#include "mission/format/game-data.h"
#include "mission/format/mission-file.h"
#include "window-private.h"

#include <glib/gi18n.h>

enum { COLUMNS = 3, PICTURE_WIDTH = 240, PICTURE_HEIGHT = 140 };

static const struct {
    const char *name, *title, *summary;
} templates[] = {
    {"empty", N_("Empty Arena"), N_("A ship, a port and one capsule")},
    {"crosswind", N_("Crosswind Channel"), N_("One channel that each gust shuts")},
    {"dogleg", N_("Dogleg"), N_("A street with two bends in the wind")},
    {"two-channels", N_("Two Channels"), N_("A choice of ways through the wind")},
    {"city-blocks", N_("City Blocks"), N_("Towing round corners")},
    {"siege", N_("Under Fire"), N_("Turrets and a blockade")},
};

LwMission *lw_template_load(const char *name)
{
    g_autofree char *path = g_strdup_printf("/app/leeward/Editor/templates/%s.json", name);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
    LwMission *mission =
        bytes ? lw_mission_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name, &error) : NULL;
    if (!mission)
        g_error("%s", error->message);
    mission->stated_wind_speed = false; /* nobody chose it, so a project's takes its place */
    lw_mission_set_name(mission, "");
    lw_mission_make_id(mission);
    return mission;
}

static void draw_picture(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                         void *mission)
{
    lw_draw_map(cr, width, height,
                &(LwMap){.mission = mission, .palette = lw_get_palette(), .gusts = LW_GUSTS_BOTH});
}

static void choose(void *dialog, int index)
{
    LwWindow *window = LW_WINDOW(gtk_window_get_transient_for(dialog));
    gtk_window_destroy(dialog);
    lw_window_leave_mission(window, (LwNextStep){.mission = lw_template_load(templates[index].name)});
}

static GtkWidget *card_new(GtkWindow *dialog, int index)
{
    GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                                      PICTURE_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_picture,
                                   lw_template_load(templates[index].name), (GDestroyNotify)lw_mission_free);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), picture);
    gtk_box_append(GTK_BOX(box), lw_line_new(_(templates[index].title), "heading"));
    gtk_box_append(GTK_BOX(box), lw_line_new(_(templates[index].summary), "note"));

    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(button, "card");
    lw_set_accessible_name(button, _(templates[index].title));
    lw_button_connect_indexed(button, choose, dialog, index);
    return button;
}

void lw_window_show_templates(LwWindow *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 14, "column-spacing", 14, "column-homogeneous",
                                 true, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "templates");
    GtkWindow *dialog = lw_dialog_new(_("New Mission"), GTK_WIDGET(grid));
    for (int i = 0; i < (int)G_N_ELEMENTS(templates); i++)
        gtk_grid_attach(grid, card_new(dialog, i), i % COLUMNS, i / COLUMNS, 1, 1);
    gtk_window_set_focus(dialog, gtk_grid_get_child_at(grid, 0, 0));
    gtk_window_set_resizable(dialog, false);
    lw_dialog_present(dialog, GTK_WINDOW(self));
}
