#include "tool-options.h"

#include "base/number.h"
#include "common/widgets.h"
#include "value-entry.h"

#include <glib/gi18n.h>

#define LEAST_SIZE 0.1
#define MOST_SIZE 100

static const struct {
    LwTool tool;
    const char *label;
    size_t offset;
} sizes[] = {
    {LW_TOOL_STREET, N_("Street width"), offsetof(LwToolSizes, street_width)},
    /* Translators: how long each step of a slanting street is. */
    {LW_TOOL_STREET, N_("Step length"), offsetof(LwToolSizes, street_step)},
    {LW_TOOL_BRUSH, N_("Brush size"), offsetof(LwToolSizes, brush)},
};

static const struct {
    const char *label, *icon;
    LwKind kind;
    bool erases;
} paints[] = {
    {N_("Paint Buildings"), "lw-building-symbolic", LW_KIND_BUILDING, false},
    {N_("Paint Low Bridges"), "lw-bridge-symbolic", LW_KIND_BRIDGE, false},
    {N_("Erase Walls"), "lw-erase-symbolic", LW_KIND_BUILDING, true},
};

struct _LwToolOptions {
    GtkBox parent_instance;
    LwCanvas *canvas;
    LwValueEntry *entries[G_N_ELEMENTS(sizes)];
    GtkWidget *paint_box, *paint_buttons[G_N_ELEMENTS(paints)];
};

G_DEFINE_FINAL_TYPE(LwToolOptions, lw_tool_options, GTK_TYPE_BOX)

static double *size_at(LwToolOptions *self, guint index)
{
    return G_STRUCT_MEMBER_P(&lw_canvas_get_toolbox(self->canvas)->sizes, sizes[index].offset);
}

static int get_paint(LwToolOptions *self)
{
    const LwToolbox *toolbox = lw_canvas_get_toolbox(self->canvas);
    int index = 0;
    while (paints[index].erases != toolbox->erases ||
           (!toolbox->erases && paints[index].kind != toolbox->paint))
        index++;
    return index;
}

void lw_tool_options_refresh(LwToolOptions *self)
{
    LwTool tool = lw_canvas_get_toolbox(self->canvas)->tool;
    bool has_any = false;
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        lw_value_entry_show(self->entries[i], lw_double_digits(*size_at(self, i)).text, NULL);
        gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->entries[i])), sizes[i].tool == tool);
        has_any |= sizes[i].tool == tool;
    }
    for (int i = 0; i < (int)G_N_ELEMENTS(paints); i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->paint_buttons[i]), i == get_paint(self));
    gtk_widget_set_visible(self->paint_box, tool == LW_TOOL_BRUSH);
    gtk_widget_set_visible(GTK_WIDGET(self), has_any);
}

static bool apply_size(const char *text, void *data, int index, GError **error)
{
    double value;
    if (!lw_parse_typed_number(text, LEAST_SIZE, MOST_SIZE, &value, error))
        return false;
    *size_at(data, (guint)index) = value;
    lw_tool_options_refresh(data);
    return true;
}

/* Enter goes back to the map, where the next key is meant for the tool. */
static void on_activate(LwToolOptions *self, GtkWidget *entry)
{
    if (!gtk_widget_has_css_class(entry, "error"))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void choose_paint(void *data, int index)
{
    LwToolbox *toolbox = lw_canvas_get_toolbox(LW_TOOL_OPTIONS(data)->canvas);
    toolbox->paint = paints[index].kind;
    toolbox->erases = paints[index].erases;
    lw_tool_options_refresh(data);
}

void lw_tool_options_choose_next_paint(LwToolOptions *self)
{
    choose_paint(self, (get_paint(self) + 1) % (int)G_N_ELEMENTS(paints));
}

static void lw_tool_options_class_init(G_GNUC_UNUSED LwToolOptionsClass *class)
{
}

static void lw_tool_options_init(LwToolOptions *self)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(sizes); i++) {
        self->entries[i] = lw_value_entry_new(_(sizes[i].label), apply_size, self, i);
        lw_value_entry_set_step(self->entries[i], 0.5);
        g_signal_connect_swapped(self->entries[i], "activate", G_CALLBACK(on_activate), self);
        gtk_box_append(GTK_BOX(self), lw_captioned_new(_(sizes[i].label), GTK_WIDGET(self->entries[i])));
    }
    self->paint_box = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(self->paint_box, "linked");
    for (int i = 0; i < (int)G_N_ELEMENTS(paints); i++) {
        GtkWidget *button = self->paint_buttons[i] =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", paints[i].icon, "tooltip-text",
                         _(paints[i].label), "focus-on-click", false, NULL);
        lw_set_accessible_name(button, _(paints[i].label));
        lw_button_connect_indexed(button, choose_paint, self, i);
        gtk_box_append(GTK_BOX(self->paint_box), button);
    }
    gtk_box_append(GTK_BOX(self), self->paint_box);
    gtk_widget_add_css_class(GTK_WIDGET(self), "tools");
}

LwToolOptions *lw_tool_options_new(LwCanvas *canvas)
{
    LwToolOptions *self = g_object_new(LW_TYPE_TOOL_OPTIONS, "spacing", 6, "hexpand", false, NULL);
    self->canvas = canvas;
    return self;
}
