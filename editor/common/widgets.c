#include "widgets.h"

typedef struct {
    void (*handler)(void *data, int index);
    void *data;
    int index;
} IndexedHandler;

const LwPalette *lw_get_palette(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? &lw_dark_palette : &lw_light_palette;
}

static GtkLabel *label_new(const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", true, NULL);
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return GTK_LABEL(label);
}

/* So that no line begins with the "s" of "3.9 s". */
static void keep_units_with_figures(GtkLabel *label)
{
    const char *text = gtk_label_get_text(label);
    g_autoptr(PangoAttrList) unbroken = pango_attr_list_new();
    for (const char *unit = text; (unit = strstr(unit, " s")); unit++) {
        if (unit == text || !g_ascii_isdigit(unit[-1]) || g_ascii_isalpha(unit[2]))
            continue;
        PangoAttribute *attribute = pango_attr_allow_breaks_new(false);
        attribute->start_index = (guint)(unit - 1 - text);
        attribute->end_index = (guint)(unit + 2 - text);
        pango_attr_list_insert(unbroken, attribute);
    }
    gtk_label_set_attributes(label, unbroken);
}

GtkWidget *lw_text_new(const char *text, const char *css_class)
{
    GtkLabel *label = label_new(text, css_class);
    gtk_label_set_wrap(label, true);
    gtk_label_set_wrap_mode(label, PANGO_WRAP_WORD_CHAR);
    keep_units_with_figures(label);
    g_signal_connect(label, "notify::label", G_CALLBACK(keep_units_with_figures), NULL);
    return GTK_WIDGET(label);
}

GtkWidget *lw_line_new(const char *text, const char *css_class)
{
    GtkLabel *label = label_new(text, css_class);
    gtk_label_set_ellipsize(label, PANGO_ELLIPSIZE_END);
    return GTK_WIDGET(label);
}

GtkWidget *lw_captioned_new(const char *caption, GtkWidget *editor)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2),
              *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_widget_add_css_class(heading, "field-caption");
    gtk_box_append(GTK_BOX(heading), lw_line_new(caption, "dim-label"));
    gtk_box_append(GTK_BOX(box), heading);
    gtk_box_append(GTK_BOX(box), editor);
    return box;
}

void lw_set_accessible_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    /* These hand the focus to a button inside them. */
    if (GTK_IS_DROP_DOWN(widget) || GTK_IS_MENU_BUTTON(widget))
        lw_set_accessible_name(gtk_widget_get_first_child(widget), name);
}

void lw_set_css_class(GtkWidget *widget, const char *css_class, bool on)
{
    if (on)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void lw_box_clear(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
        gtk_box_remove(box, child);
}

GtkWidget *lw_icon_button_new(const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", false, "valign",
                                     GTK_ALIGN_CENTER, NULL);
    lw_icon_button_set_name(button, name);
    return button;
}

void lw_icon_button_set_name(GtkWidget *button, const char *name)
{
    gtk_widget_set_tooltip_text(button, name);
    lw_set_accessible_name(button, name);
}

static void call_indexed(const IndexedHandler *indexed)
{
    indexed->handler(indexed->data, indexed->index);
}

static void free_indexed(void *indexed, G_GNUC_UNUSED GClosure *closure)
{
    g_free(indexed);
}

void lw_button_connect_indexed(GtkWidget *button, void (*handler)(void *data, int index), void *data,
                               int index)
{
    IndexedHandler *indexed = g_new(IndexedHandler, 1);
    *indexed = (IndexedHandler){handler, data, index};
    g_signal_connect_data(button, "clicked", G_CALLBACK(call_indexed), indexed, free_indexed,
                          G_CONNECT_SWAPPED);
}

void lw_toast_from(GtkWidget *widget, const char *text)
{
    gtk_widget_activate_action(widget, "window.toast", "s", text);
}

GtkWidget *lw_keycap_new(const char *key)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", key, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(label, "key");
    return label;
}
