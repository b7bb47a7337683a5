#include "object-rows.h"

/* A kind with more objects than this starts folded, so that the other kinds stay in view. */
enum { MOST_UNFOLDED = 8 };

typedef enum { BY_COUNT, OPEN, FOLDED } Folding;

struct _LwObjectRows {
    GObject parent_instance;
    LwDocument *document;
    Folding folding[LW_KIND_COUNT];
    guint length;
};

static void list_model_init(GListModelInterface *interface);
static void selection_model_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(LwObjectRows, lw_object_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL, selection_model_init))

static int count_of(LwObjectRows *self, LwKind kind)
{
    return lw_mission_count(lw_document_get_mission(self->document), kind);
}

static bool is_open(LwObjectRows *self, LwKind kind)
{
    if (lw_kind_limit(kind) == 1)
        return false;
    return self->folding[kind] == BY_COUNT ? count_of(self, kind) <= MOST_UNFOLDED
                                           : self->folding[kind] == OPEN;
}

/* A kind that is hidden or locked keeps its heading, so that it can be shown or unlocked again. */
static guint count_rows(LwObjectRows *self, LwKind kind)
{
    int count = count_of(self, kind);
    if (count == 0)
        return !lw_document_can_select(self->document, kind);
    return 1 + (is_open(self, kind) ? count : 0);
}

bool lw_object_rows_get(LwObjectRows *self, guint position, LwObjectRow *row)
{
    const LwMission *mission = lw_document_get_mission(self->document);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; position -= count_rows(self, kind++)) {
        if (position >= count_rows(self, kind))
            continue;
        *row = (LwObjectRow){kind, NULL, position == 0, is_open(self, kind), count_of(self, kind)};
        if (position > 0)
            row->object = lw_mission_get(mission, kind, (int)position - 1);
        else if (lw_kind_limit(kind) == 1 && row->count == 1)
            row->object = lw_mission_get(mission, kind, 0);
        return true;
    }
    return false;
}

static GType get_item_type(G_GNUC_UNUSED GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return LW_OBJECT_ROWS(model)->length;
}

static void *get_item(GListModel *model, guint position)
{
    return position < LW_OBJECT_ROWS(model)->length ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static gboolean is_selected(GtkSelectionModel *model, guint position)
{
    LwObjectRows *self = LW_OBJECT_ROWS(model);
    LwObjectRow row;
    return lw_object_rows_get(self, position, &row) && row.object &&
           lw_document_is_selected(self->document, row.object->uid);
}

/* A heading stands for its whole kind when it is chosen alone, or is folded. */
static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    LwObjectRows *self = LW_OBJECT_ROWS(model);
    const LwMission *mission = lw_document_get_mission(self->document);
    g_autoptr(GArray) uids = g_array_new(false, false, sizeof(guint32));
    LwObjectRow row;
    for (guint position = 0; lw_object_rows_get(self, position, &row); position++) {
        bool is_set = gtk_bitset_contains(mask, position),
             is_chosen = is_set && gtk_bitset_contains(selected, position);
        bool stands_for_kind =
            row.is_heading && (!row.is_open || (is_chosen && gtk_bitset_get_size(selected) == 1));
        int first = row.is_heading ? 0 : lw_mission_index_of(mission, row.object);
        int end = stands_for_kind ? row.count : row.is_heading ? 0 : first + 1;
        for (int i = first; i < end; i++) {
            guint32 uid = lw_mission_get(mission, row.kind, i)->uid;
            if (is_set ? is_chosen : lw_document_is_selected(self->document, uid))
                g_array_append_val(uids, uid);
        }
    }
    lw_document_select(self->document, (const guint32 *)uids->data, uids->len, LW_SELECT_REPLACE);
    return true;
}

static void selection_model_init(GtkSelectionModelInterface *interface)
{
    interface->is_selected = is_selected;
    interface->set_selection = set_selection;
}

static void refresh(LwObjectRows *self)
{
    guint was = self->length;
    self->length = 0;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        self->length += count_rows(self, kind);
    guint kept = MIN(was, self->length);
    if (was != self->length)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, was - kept, self->length - kept);
    if (kept > 0)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, kept);
    g_signal_emit_by_name(self, "refreshed");
}

static void on_loaded(LwObjectRows *self)
{
    memset(self->folding, 0, sizeof self->folding);
}

void lw_object_rows_set_open(LwObjectRows *self, LwKind kind, bool open)
{
    self->folding[kind] = open ? OPEN : FOLDED;
    refresh(self);
}

static void lw_object_rows_finalize(GObject *object)
{
    g_object_unref(LW_OBJECT_ROWS(object)->document);
    G_OBJECT_CLASS(lw_object_rows_parent_class)->finalize(object);
}

static void lw_object_rows_class_init(LwObjectRowsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lw_object_rows_finalize;
    g_signal_new("refreshed", LW_TYPE_OBJECT_ROWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_object_rows_init(G_GNUC_UNUSED LwObjectRows *self)
{
}

LwObjectRows *lw_object_rows_new(LwDocument *document)
{
    LwObjectRows *self = g_object_new(LW_TYPE_OBJECT_ROWS, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return self;
}
