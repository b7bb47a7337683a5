#include "route-pair.h"

#include "common/widgets.h"
#include "draw/picture.h"
#include "playback/replays.h"
#include "verdict/key-figures.h"

#include <glib/gi18n.h>

enum { MAP_HEIGHT = 96 };

/* The fastest way is first, and the shortcut second. */
struct _LwRoutePair {
    GtkBox parent_instance;
    LwWorkspace *workspace;
    GtkWidget *buttons[2], *maps[2], *captions[2];
};

G_DEFINE_FINAL_TYPE(LwRoutePair, lw_route_pair, GTK_TYPE_BOX)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    LwRoutePair *self = data;
    /* Nothing is drawn while the mission changes, which keeps a drag in a large one smooth. */
    const LwValidation *validation = lw_live_verdict_get_current(self->workspace->verdict);
    if (!validation || !lw_has_two_routes(validation))
        return;
    /* The city is drawn several times faster on an image than on what GTK hands over. */
    int density = gtk_widget_get_scale_factor(GTK_WIDGET(area));
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width * density, height * density);
    cairo_surface_set_device_scale(image, density, density);
    cairo_t *on_image = cairo_create(image);
    lw_draw_route_sketch(on_image, lw_get_palette(), width, height, lw_workspace_get_mission(self->workspace),
                         validation, GTK_WIDGET(area) == self->maps[1]);
    cairo_destroy(on_image);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

static void play(void *data, int shortcut)
{
    LwWorkspace *workspace = LW_ROUTE_PAIR(data)->workspace;
    const LwValidation *validation = lw_live_verdict_get_current(workspace->verdict);
    if (validation)
        lw_replays_play_pilot(workspace, shortcut ? validation->shortcut.pilot : LW_PILOT_WAITING, 0);
}

static void refresh(LwRoutePair *self)
{
    const LwValidation *validation = lw_live_verdict_get_validation(self->workspace->verdict);
    bool shown = validation && lw_has_two_routes(validation);
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    for (int i = 0; shown && i < 2; i++) {
        g_autofree char *caption = lw_dup_route_caption(validation, i);
        gtk_label_set_text(GTK_LABEL(self->captions[i]), caption);
        lw_set_accessible_name(self->buttons[i], caption);
        gtk_widget_queue_draw(self->maps[i]);
    }
}

static void lw_route_pair_class_init(G_GNUC_UNUSED LwRoutePairClass *class)
{
}

static GtkWidget *side_new(LwRoutePair *self, int side)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->maps[side] = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", MAP_HEIGHT, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->maps[side]), draw, self, NULL);
    self->captions[side] = lw_text_new(NULL, "caption");
    gtk_box_append(GTK_BOX(column), self->maps[side]);
    gtk_box_append(GTK_BOX(column), self->captions[side]);
    self->buttons[side] = g_object_new(GTK_TYPE_BUTTON, "child", column, "css-classes",
                                       (const char *[]){"flat", "small-button", NULL}, NULL);
    lw_button_connect_indexed(self->buttons[side], play, self, side);
    return self->buttons[side];
}

static void lw_route_pair_init(LwRoutePair *self)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", true, NULL);
    for (int side = 0; side < 2; side++)
        gtk_box_append(row, side_new(self, side));
    gtk_box_append(GTK_BOX(self), lw_text_new(_("The Two Routes"), "heading"));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(row));
}

GtkWidget *lw_route_pair_new(LwWorkspace *workspace)
{
    LwRoutePair *self = g_object_new(LW_TYPE_ROUTE_PAIR, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                     6, "visible", false, NULL);
    self->workspace = workspace;
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
