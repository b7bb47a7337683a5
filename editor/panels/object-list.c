#include "object-list.h"

#include "common/kind-tools.h"
#include "common/result-widgets.h"
#include "mission/model/names.h"
#include "object-rows.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(LwObjectList, lw_object_list, LW, OBJECT_LIST, AdwBin)
G_DECLARE_FINAL_TYPE(LwObjectRowView, lw_object_row_view, LW, OBJECT_ROW_VIEW, GtkBox)

struct _LwObjectList {
    AdwBin parent_instance;
    LwDocument *document;
    LwCanvas *canvas;
    LwObjectRows *rows;
    GtkWidget *view;
};

typedef enum { FOLD, LOCK, HIDE, BUTTON_COUNT } Button;

/* Only a row that has been a heading has buttons. */
struct _LwObjectRowView {
    GtkBox parent_instance;
    const LwObjectList *list;
    GtkListItem *item;
    GtkWidget *icon, *label, *count, *buttons[BUTTON_COUNT];
    char *shown; /* sums up what the widgets show, which is seldom changed by an edit */
};

G_DEFINE_FINAL_TYPE(LwObjectList, lw_object_list, ADW_TYPE_BIN)
G_DEFINE_FINAL_TYPE(LwObjectRowView, lw_object_row_view, GTK_TYPE_BOX)

static bool is_hidden(const LwObjectList *list, LwKind kind)
{
    return lw_document_get_hidden_kinds(list->document) >> kind & 1;
}

static bool is_locked(const LwObjectList *list, LwKind kind)
{
    return lw_document_get_locked_kinds(list->document) >> kind & 1;
}

static void on_button(void *data, int button)
{
    const LwObjectRowView *view = data;
    const LwObjectList *list = view->list;
    LwObjectRow row;
    if (!lw_object_rows_get(list->rows, gtk_list_item_get_position(view->item), &row))
        return;
    if (button == FOLD)
        lw_object_rows_set_open(list->rows, row.kind, !row.is_open);
    else if (button == LOCK)
        lw_document_set_locked(list->document, row.kind, !is_locked(list, row.kind));
    else
        lw_document_set_hidden(list->document, row.kind, !is_hidden(list, row.kind));
}

static void show_button(LwObjectRowView *view, Button which, const char *icon, const char *format,
                        LwKind kind, bool engaged)
{
    g_autofree char *name =
        g_strdup_printf(format, lw_kind_limit(kind) == 1 ? lw_kind_label(kind) : lw_kind_plural_label(kind));
    GtkWidget *button = view->buttons[which];
    if (!button) {
        button = view->buttons[which] = lw_icon_button_new(icon, name);
        lw_button_connect_indexed(button, on_button, view, which);
        gtk_box_append(GTK_BOX(view), button);
    }
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    lw_icon_button_set_name(button, name);
    lw_set_css_class(button, "engaged", engaged);
}

static void show_buttons(LwObjectRowView *view, const LwObjectRow *row)
{
    if (row->is_heading) {
        bool locked = is_locked(view->list, row->kind), hidden = is_hidden(view->list, row->kind);
        /* Translators: in these, %s is a kind of object, such as "Buildings". */
        show_button(view, FOLD, row->is_open ? "pan-down-symbolic" : "pan-end-symbolic",
                    row->is_open ? _("Fold %s") : _("Unfold %s"), row->kind, false);
        show_button(view, LOCK, locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
                    locked ? _("Unlock %s") : _("Lock %s"), row->kind, locked);
        show_button(view, HIDE, hidden ? "view-conceal-symbolic" : "view-reveal-symbolic",
                    hidden ? _("Show %s") : _("Hide %s"), row->kind, hidden);
    }
    for (Button which = 0; which < BUTTON_COUNT && view->buttons[which]; which++)
        gtk_widget_set_visible(view->buttons[which],
                               row->is_heading && (which != FOLD || lw_kind_limit(row->kind) > 1));
}

static char *dup_row_label(const LwObjectList *list, const LwObjectRow *row)
{
    if (row->object)
        return lw_object_dup_label(lw_document_get_mission(list->document), row->object);
    if (row->is_open)
        return g_strdup(lw_kind_plural_label(row->kind));
    return g_strdup_printf("%s (%d)", lw_kind_plural_label(row->kind), row->count);
}

static void show_row(GtkListItem *item)
{
    LwObjectRowView *view = LW_OBJECT_ROW_VIEW(gtk_list_item_get_child(item));
    LwObjectRow row;
    if (!lw_object_rows_get(view->list->rows, gtk_list_item_get_position(item), &row))
        return;
    g_autofree char *label = dup_row_label(view->list, &row);
    char *shown =
        g_strdup_printf("%d%d%s", is_hidden(view->list, row.kind), is_locked(view->list, row.kind), label);
    bool is_same = g_strcmp0(shown, view->shown) == 0;
    g_free(view->shown);
    view->shown = shown;
    if (is_same)
        return;

    /* The count has a label of its own, so that a long name is cut short before it is. */
    g_autofree char *count = row.object || row.is_open ? NULL : g_strdup_printf("%d", row.count);
    gtk_label_set_label(GTK_LABEL(view->label), count ? lw_kind_plural_label(row.kind) : label);
    lw_label_set_or_hide(GTK_LABEL(view->count), count);
    gtk_image_set_from_icon_name(GTK_IMAGE(view->icon), row.is_heading ? lw_kind_tool(row.kind)->icon : NULL);
    GtkWidget *list_row = gtk_widget_get_parent(GTK_WIDGET(view));
    if (list_row)
        lw_set_accessible_name(list_row, label);
    lw_set_css_class(GTK_WIDGET(view), "kind", row.is_heading);
    lw_set_css_class(view->label, "dim-label", !lw_document_can_select(view->list->document, row.kind));
    show_buttons(view, &row);
}

static void lw_object_row_view_finalize(GObject *object)
{
    g_free(LW_OBJECT_ROW_VIEW(object)->shown);
    G_OBJECT_CLASS(lw_object_row_view_parent_class)->finalize(object);
}

static void lw_object_row_view_class_init(LwObjectRowViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lw_object_row_view_finalize;
}

static void lw_object_row_view_init(G_GNUC_UNUSED LwObjectRowView *self)
{
}

static void set_up_row(const LwObjectList *list, GtkListItem *item)
{
    LwObjectRowView *view = g_object_new(lw_object_row_view_get_type(), NULL);
    view->list = list;
    view->item = item;
    view->icon = gtk_image_new();
    view->label = lw_line_new("", NULL);
    view->count = gtk_label_new(NULL);
    gtk_widget_add_css_class(view->count, "count");
    gtk_box_append(GTK_BOX(view), view->icon);
    gtk_box_append(GTK_BOX(view), view->label);
    gtk_box_append(GTK_BOX(view), view->count);
    gtk_list_item_set_child(item, GTK_WIDGET(view));
    g_signal_connect_object(list->rows, "refreshed", G_CALLBACK(show_row), item, G_CONNECT_SWAPPED);
}

static void bind_row(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    show_row(item);
}

static void on_activate(const LwObjectList *list, guint position)
{
    LwObjectRow row;
    if (!lw_object_rows_get(list->rows, position, &row))
        return;
    if (row.object) {
        lw_canvas_reveal(list->canvas, lw_object_get_rect(row.object));
        gtk_widget_grab_focus(GTK_WIDGET(list->canvas));
    } else {
        lw_object_rows_set_open(list->rows, row.kind, !row.is_open);
    }
}

static void scroll_to_selection(const LwObjectList *list)
{
    LwObjectRow row;
    if (lw_document_count_selected(list->document) != 1)
        return;
    for (guint position = 0; lw_object_rows_get(list->rows, position, &row); position++)
        if (row.object && lw_document_is_selected(list->document, row.object->uid))
            gtk_widget_activate_action(list->view, "list.scroll-to-item", "u", position);
}

static void lw_object_list_class_init(G_GNUC_UNUSED LwObjectListClass *class)
{
}

static void lw_object_list_init(G_GNUC_UNUSED LwObjectList *self)
{
}

GtkWidget *lw_object_list_new(LwDocument *document, LwCanvas *canvas)
{
    LwObjectList *list = g_object_new(lw_object_list_get_type(), "vexpand", true, NULL);
    list->document = document;
    list->canvas = canvas;
    list->rows = lw_object_rows_new(document);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), list);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);

    list->view = gtk_list_view_new(GTK_SELECTION_MODEL(list->rows), factory);
    gtk_widget_add_css_class(list->view, "objects");
    lw_set_accessible_name(list->view, _("Objects"));
    adw_bin_set_child(ADW_BIN(list), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list->view,
                                                  "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    g_signal_connect_swapped(list->view, "activate", G_CALLBACK(on_activate), list);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(scroll_to_selection), list,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(list);
}
