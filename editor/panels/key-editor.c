#include "common/dialogs.h"
#include "common/widgets.h"
#include "game-data-editor.h"
#include "mission/format/game-data.h"
#include "value-entry.h"

#include <glib/gi18n.h>

enum { MOST_ROWS = 64 };

G_DECLARE_FINAL_TYPE(LwKeyEditor, lw_key_editor, LW, KEY_EDITOR, GtkBox)

/* A row is made once and shows whichever key is at its place, so that no edit destroys the widget it came
 * from. */
typedef struct {
    LwKeyEditor *editor;
    guint index;
    GtkWidget *box, *label, *toggle, *choice, *remove;
    LwValueEntry *entry;
    GtkStringList *choices; /* the first stands for no value */
} Row;

struct _LwKeyEditor {
    GtkBox parent_instance;
    LwDocument *document;
    LwKeyHolder holder;
    GtkBox *rows_box;
    GtkWidget *more;
    Row rows[MOST_ROWS];
    GArray *keys;
    bool is_showing;
    GtkEditable *new_name;
    GtkDropDown *new_type;
};

G_DEFINE_FINAL_TYPE(LwKeyEditor, lw_key_editor, GTK_TYPE_BOX)

static const LwGameKey *get_key(const Row *row)
{
    const LwKeyEditor *self = row->editor;
    return !self->is_showing && row->index < self->keys->len
               ? &g_array_index(self->keys, LwGameKey, row->index)
               : NULL;
}

static void set_value(const Row *row, const char *json)
{
    g_autofree char *key = get_key(row) ? g_strdup(get_key(row)->key) : NULL;
    if (key)
        lw_edit_set_game_key(row->editor->document, row->editor->holder, key, json);
}

static bool apply_text(const char *text, void *row, G_GNUC_UNUSED int index, GError **error)
{
    g_autofree char *json = NULL;
    if (get_key(row) && !lw_game_key_parse(get_key(row), text, &json, error))
        return false;
    set_value(row, json);
    return true;
}

static void on_toggled(const Row *row)
{
    set_value(row, gtk_switch_get_active(GTK_SWITCH(row->toggle)) ? "true" : "false");
}

static void on_chosen(const Row *row)
{
    guint position = gtk_drop_down_get_selected(GTK_DROP_DOWN(row->choice));
    const char *text = position > 0 ? gtk_string_list_get_string(row->choices, position) : NULL;
    g_autofree char *json = text ? lw_game_data_quote(text) : NULL;
    set_value(row, json);
}

static void on_remove(const Row *row)
{
    set_value(row, NULL);
}

static void build_row(LwKeyEditor *self, guint index)
{
    Row *row = &self->rows[index];
    *row = (Row){self, index, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), lw_line_new("", NULL),
                 .choices = gtk_string_list_new(NULL)};
    row->entry = lw_value_entry_new("", apply_text, row, 0);
    row->toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "halign", GTK_ALIGN_START,
                               "hexpand", true, NULL);
    row->choice = gtk_drop_down_new(G_LIST_MODEL(row->choices), NULL);
    gtk_widget_set_hexpand(row->choice, true);
    row->remove = lw_icon_button_new("edit-clear-symbolic", "");
    g_object_set(row->label, "width-chars", 11, "max-width-chars", 11, "hexpand", false, NULL);
    GtkWidget *parts[] = {row->label, GTK_WIDGET(row->entry), row->toggle, row->choice, row->remove};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(row->box), parts[i]);
    g_signal_connect_swapped(row->toggle, "notify::active", G_CALLBACK(on_toggled), row);
    g_signal_connect_swapped(row->choice, "notify::selected", G_CALLBACK(on_chosen), row);
    g_signal_connect_swapped(row->remove, "clicked", G_CALLBACK(on_remove), row);
    gtk_box_append(self->rows_box, row->box);
}

/* A value that the project does not list is offered too, so that looking at it does not lose it. */
static void show_choices(const Row *row, const LwGameKey *key, const char *text, const char *none)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    g_ptr_array_add(wanted, (char *)none);
    guint selected = 0;
    for (char **choice = key->choices; *choice; choice++) {
        if (key->json && g_str_equal(*choice, text))
            selected = wanted->len;
        g_ptr_array_add(wanted, *choice);
    }
    if (key->json && selected == 0) {
        selected = wanted->len;
        g_ptr_array_add(wanted, (char *)text);
    }
    guint count = g_list_model_get_n_items(G_LIST_MODEL(row->choices)), kept = 0;
    while (kept < MIN(count, wanted->len) &&
           g_str_equal(wanted->pdata[kept], gtk_string_list_get_string(row->choices, kept)))
        kept++;
    g_ptr_array_add(wanted, NULL);
    if (kept < count || wanted->pdata[kept])
        gtk_string_list_splice(row->choices, kept, count - kept, (const char **)wanted->pdata + kept);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(row->choice), selected);
}

static void show_row(const Row *row, const LwGameKey *key)
{
    g_autofree char *text = lw_game_key_dup_text(key), *remove = g_strdup_printf(_("Remove %s"), key->key);
    const char *none = key->is_mixed ? _("Mixed") : _("None");
    if (!g_str_equal(gtk_label_get_label(GTK_LABEL(row->label)), key->key)) {
        gtk_label_set_label(GTK_LABEL(row->label), key->key);
        gtk_widget_set_tooltip_text(row->label, key->key);
        lw_set_accessible_name(GTK_WIDGET(row->entry), key->key);
        lw_set_accessible_name(row->toggle, key->key);
        lw_set_accessible_name(row->choice, key->key);
        lw_icon_button_set_name(row->remove, remove);
    }
    bool is_switch = key->type == LW_KEY_TYPE_SWITCH;
    gtk_widget_set_visible(GTK_WIDGET(row->entry), !is_switch && !key->choices);
    gtk_widget_set_visible(row->toggle, is_switch);
    gtk_widget_set_visible(row->choice, key->choices != NULL);
    gtk_widget_set_sensitive(row->remove, key->json || key->is_mixed);
    lw_value_entry_set_step(row->entry, key->type == LW_KEY_TYPE_NUMBER);
    lw_value_entry_show(row->entry, text, key->json ? NULL : none);
    gtk_switch_set_active(GTK_SWITCH(row->toggle), is_switch && g_str_equal(text, "true"));
    /* A switch has no third position, so it is faint while there is no one value. */
    gtk_widget_set_opacity(row->toggle, key->json ? 1 : 0.5);
    if (key->choices)
        show_choices(row, key, text, none);
}

static void refresh(LwKeyEditor *self)
{
    if (self->is_showing)
        return;
    self->is_showing = true;
    g_clear_pointer(&self->keys, g_array_unref);
    self->keys = lw_game_keys_list(self->document, self->holder, MOST_ROWS + 1);
    for (guint i = 0; i < MOST_ROWS && (i < self->keys->len || self->rows[i].box); i++) {
        if (!self->rows[i].box)
            build_row(self, i);
        gtk_widget_set_visible(self->rows[i].box, i < self->keys->len);
        if (i < self->keys->len)
            show_row(&self->rows[i], &g_array_index(self->keys, LwGameKey, i));
    }
    gtk_widget_set_visible(self->more, self->keys->len > MOST_ROWS);
    self->is_showing = false;
}

static void on_changed(LwKeyEditor *self)
{
    if (!lw_document_get_open_edit(self->document))
        refresh(self);
}

static void on_key_named(void *data, LwAnswer answer)
{
    LwKeyEditor *self = data;
    g_autoptr(GError) error = NULL;
    if (answer == LW_ANSWER_SAFE &&
        !lw_edit_add_game_key(self->document, self->holder, gtk_editable_get_text(self->new_name),
                              (LwKeyType)gtk_drop_down_get_selected(self->new_type), &error))
        lw_toast_from(GTK_WIDGET(self->rows_box), error->message);
}

static void ask_for_key(LwKeyEditor *self)
{
    const char *types[] = {lw_key_type_label(LW_KEY_TYPE_TEXT), lw_key_type_label(LW_KEY_TYPE_NUMBER),
                           lw_key_type_label(LW_KEY_TYPE_SWITCH), NULL};
    self->new_name = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", "x-music", "activates-default", true,
                                  "hexpand", true, NULL);
    self->new_type = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(types));
    lw_set_accessible_name(GTK_WIDGET(self->new_name), _("Name of the key"));
    lw_set_accessible_name(GTK_WIDGET(self->new_type), _("Type of the key"));
    GtkWidget *field = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(field), GTK_WIDGET(self->new_name));
    gtk_box_append(GTK_BOX(field), GTK_WIDGET(self->new_type));
    LwQuestion question = {
        _("Add a Key"),
        _("It is exported for the game. A key with choices is set up in leeward-project.json."),
        .safe = _("Add"), .field = field};
    lw_dialog_ask(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self->rows_box))), &question, on_key_named, self);
    gtk_widget_grab_focus(GTK_WIDGET(self->new_name));
}

static void lw_key_editor_finalize(GObject *object)
{
    LwKeyEditor *self = LW_KEY_EDITOR(object);
    g_clear_pointer(&self->keys, g_array_unref);
    g_object_unref(self->document);
    G_OBJECT_CLASS(lw_key_editor_parent_class)->finalize(object);
}

static void lw_key_editor_class_init(LwKeyEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lw_key_editor_finalize;
}

static void lw_key_editor_init(G_GNUC_UNUSED LwKeyEditor *self)
{
}

GtkWidget *lw_key_editor_new(LwDocument *document, LwKeyHolder holder)
{
    LwKeyEditor *self =
        g_object_new(lw_key_editor_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    self->document = g_object_ref(document);
    self->holder = holder;
    self->rows_box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    self->more = lw_text_new(_("There are more keys than fit here. They are kept as they are."), "note");
    GtkWidget *add = gtk_button_new_with_label(holder == LW_KEYS_OF_MISSION ? _("Add a Key to the Mission…")
                                                                            : _("Add a Key…"));
    g_object_set(add, "halign", GTK_ALIGN_START, "has-frame", false, NULL);
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(ask_for_key), self);

    gtk_widget_add_css_class(GTK_WIDGET(self), "quiet-buttons");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->rows_box));
    gtk_box_append(GTK_BOX(self), self->more);
    gtk_box_append(GTK_BOX(self), add);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    if (holder == LW_KEYS_OF_SELECTION)
        g_signal_connect_object(document, "selection-changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
