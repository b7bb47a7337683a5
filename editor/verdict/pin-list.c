#include "pin-list.h"

#include "common/result-widgets.h"
#include "mission/model/names.h"
#include "playback/replays.h"

#include <glib/gi18n.h>

typedef struct {
    LwWorkspace *workspace;
    GtkBox *box;
} PinList;

static char *dup_pin_label(const LwPin *pin)
{
    const char *role = lw_pin_role_label(pin->role);
    /* Translators: a pinned flight's role and its name. */
    return pin->name ? g_strdup_printf(_("%s: %s"), role, pin->name) : g_strdup(role);
}

static void show_pin(void *data, int index)
{
    LwWorkspace *workspace = data;
    const LwPin *pin = lw_workspace_get_mission(workspace)->pins->pdata[index];
    if (pin->replay) {
        g_autofree char *label = dup_pin_label(pin);
        lw_replays_play(workspace, label, pin->replay);
    } else if (pin->route->len > 0) {
        const LwVec *points = &g_array_index(pin->route, LwVec, 0);
        LwRect bounds = lw_rect_around(points[0], 0);
        for (guint i = 1; i < pin->route->len; i++)
            bounds = lw_rect_union(bounds, lw_rect_around(points[i], 0));
        lw_canvas_reveal(workspace->canvas, bounds);
    }
}

static void unpin(void *data, int index)
{
    LwWorkspace *workspace = data;
    g_ptr_array_remove_index(lw_document_begin(workspace->document, _("Unpin Flight"))->pins, index);
    lw_document_commit(workspace->document);
}

static GtkWidget *row_new(LwWorkspace *workspace, const LwPin *pin, int index)
{
    g_autofree char *label = dup_pin_label(pin);
    g_autofree char *show_name = g_strdup_printf(_("Watch “%s”"), label);
    g_autofree char *unpin_name = g_strdup_printf(_("Unpin “%s”"), label);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *show = lw_icon_button_new(
        pin->replay ? "media-playback-start-symbolic" : "find-location-symbolic", show_name);
    GtkWidget *remove = lw_icon_button_new("user-trash-symbolic", unpin_name);
    lw_button_connect_indexed(show, show_pin, workspace, index);
    lw_button_connect_indexed(remove, unpin, workspace, index);
    gtk_box_append(GTK_BOX(row), lw_text_new(label, NULL));
    gtk_box_append(GTK_BOX(row), show);
    gtk_box_append(GTK_BOX(row), remove);
    return row;
}

static void refresh(PinList *self)
{
    const GPtrArray *pins = lw_workspace_get_mission(self->workspace)->pins;
    lw_box_clear(self->box);
    gtk_widget_set_visible(GTK_WIDGET(self->box), pins->len > 0);
    if (pins->len > 0)
        gtk_box_append(self->box, lw_text_new(_("Pinned Flights"), "heading"));
    for (guint i = 0; i < pins->len; i++)
        gtk_box_append(self->box, row_new(self->workspace, pins->pdata[i], (int)i));
}

void lw_pin_list_attach(LwWorkspace *workspace)
{
    PinList *self = g_new(PinList, 1);
    *self = (PinList){workspace, GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4))};
    g_object_set_data_full(G_OBJECT(self->box), "pin-list", self, g_free);
    lw_workspace_connect(workspace, workspace->document, "changed", G_CALLBACK(refresh), self);
    refresh(self);
    gtk_widget_add_css_class(GTK_WIDGET(self->box), "section");
    lw_window_add_to_slot(workspace->window, LW_SLOT_INSPECTOR_END, GTK_WIDGET(self->box));
}
