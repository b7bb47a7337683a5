#include "object-list.h"

#include "common/kind-tools.h"
#include "common/widgets.h"
#include "mission/model/names.h"
#include "object-rows.h"

#include <glib/gi18n.h>

typedef struct {
    LwDocument *document;
    LwCanvas *canvas;
    LwObjectRows *rows;
} ObjectList;

typedef enum { FOLD, LOCK, HIDE, BUTTON_COUNT } Button;

/* The widgets of one row. Only a row that has been a heading has buttons. */
typedef struct {
    const ObjectList *list;
    GtkListItem *item;
    GtkWidget *box, *icon, *label, *buttons[BUTTON_COUNT];
    char *shown; /* sums up what the widgets show, which is seldom changed by an edit */
} RowView;

static bool is_hidden(const ObjectList *list, LwKind kind)
{
    return lw_document_get_hidden_kinds(list->document) >> kind & 1;
}

static bool is_locked(const ObjectList *list, LwKind kind)
{
    return lw_document_get_locked_kinds(list->document) >> kind & 1;
}

static void on_button(void *data, int button)
{
    const RowView *view = data;
    const ObjectList *list = view->list;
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

static void show_button(RowView *view, Button which, const char *icon, const char *format, LwKind kind,
                        bool engaged)
{
    g_autofree char *name =
        g_strdup_printf(format, lw_kind_limit(kind) == 1 ? lw_kind_label(kind) : lw_kind_plural_label(kind));
    GtkWidget *button = view->buttons[which];
    if (!button) {
        button = view->buttons[which] = lw_icon_button_new(icon, name);
        lw_button_connect_indexed(button, on_button, view, which);
        gtk_box_append(GTK_BOX(view->box), button);
    }
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    gtk_widget_set_tooltip_text(button, name);
    lw_set_accessible_name(button, name);
    lw_set_css_class(button, "engaged", engaged);
}

static void show_buttons(RowView *view, const LwObjectRow *row)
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

static char *dup_row_label(const ObjectList *list, const LwObjectRow *row)
{
    if (row->object)
        return lw_object_dup_label(lw_document_get_mission(list->document), row->object);
    if (row->is_open)
        return g_strdup(lw_kind_plural_label(row->kind));
    return g_strdup_printf("%s (%d)", lw_kind_plural_label(row->kind), row->count);
}

static void show_row(GtkListItem *item)
{
    RowView *view = g_object_get_data(G_OBJECT(item), "view");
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

    gtk_label_set_label(GTK_LABEL(view->label), label);
    gtk_image_set_from_icon_name(GTK_IMAGE(view->icon), row.is_heading ? lw_kind_tool(row.kind)->icon : NULL);
    GtkWidget *list_row = gtk_widget_get_parent(view->box);
    if (list_row)
        lw_set_accessible_name(list_row, label);
    lw_set_css_class(view->box, "kind", row.is_heading);
    lw_set_css_class(view->label, "dim-label", !lw_document_can_select(view->list->document, row.kind));
    show_buttons(view, &row);
}

static void free_view(void *data)
{
    RowView *view = data;
    g_free(view->shown);
    g_free(view);
}

static void set_up_row(const ObjectList *list, GtkListItem *item)
{
    RowView *view = g_new(RowView, 1);
    *view = (RowView){list, item, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), gtk_image_new(),
                      .label = lw_line_new("", NULL)};
    gtk_box_append(GTK_BOX(view->box), view->icon);
    gtk_box_append(GTK_BOX(view->box), view->label);
    gtk_list_item_set_child(item, view->box);
    g_object_set_data_full(G_OBJECT(item), "view", view, free_view);
    g_signal_connect_object(list->rows, "refreshed", G_CALLBACK(show_row), item, G_CONNECT_SWAPPED);
}

static void bind_row(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    show_row(item);
}

static void on_activate(const ObjectList *list, guint position)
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

static void scroll_to_selection(GtkWidget *view)
{
    const ObjectList *list = g_object_get_data(G_OBJECT(view), "object-list");
    LwObjectRow row;
    if (lw_document_count_selected(list->document) != 1)
        return;
    for (guint position = 0; lw_object_rows_get(list->rows, position, &row); position++)
        if (row.object && lw_document_is_selected(list->document, row.object->uid))
            gtk_widget_activate_action(view, "list.scroll-to-item", "u", position);
}

GtkWidget *lw_object_list_new(LwDocument *document, LwCanvas *canvas)
{
    ObjectList *list = g_new(ObjectList, 1);
    *list = (ObjectList){document, canvas, lw_object_rows_new(document)};
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), list);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);

    GtkWidget *view = gtk_list_view_new(GTK_SELECTION_MODEL(list->rows), factory);
    g_object_set_data_full(G_OBJECT(view), "object-list", list, g_free);
    g_signal_connect_swapped(view, "activate", G_CALLBACK(on_activate), list);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(scroll_to_selection), view,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_css_class(view, "objects");
    lw_set_accessible_name(view, _("Objects"));
    return view;
}
