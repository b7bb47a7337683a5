#include "key-list.h"

#include "base/shared-string.h"
#include "common/widgets.h"
#include "mission/model/names.h"

#include <glib/gi18n.h>

/* The items of a row's list of places. Each kind follows, and last a mix that only the file can give. */
enum { ITEM_ANYTHING, ITEM_MISSION, ITEM_KINDS, ITEM_MIX = ITEM_KINDS + LW_KIND_COUNT };

typedef struct {
    const LwTeamKey *original; /* or NULL */
    GtkWidget *box;
    GtkEditable *name, *choices;
    GtkDropDown *type, *places;
} Row;

struct _LwKeyList {
    GtkBox parent_instance;
    LwProject *project;
    GtkBox *row_box;
    GArray *rows; /* of Row; one that was removed stays, hidden */
};

G_DEFINE_FINAL_TYPE(LwKeyList, lw_key_list, GTK_TYPE_BOX)

static guint places_of_item(guint item)
{
    return item == ITEM_ANYTHING  ? LW_PLACE_ANY
           : item == ITEM_MISSION ? LW_PLACE_MISSION
                                  : 1u << (item - ITEM_KINDS);
}

static GtkDropDown *drop_down_new(GtkStringList *items, guint selected, const char *name)
{
    GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(items), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), selected);
    gtk_widget_set_size_request(drop_down, 120, -1);
    lw_set_accessible_name(drop_down, name);
    return GTK_DROP_DOWN(drop_down);
}

static GtkDropDown *places_new(guint places)
{
    GtkStringList *items = gtk_string_list_new((const char *[]){_("On anything"), _("Mission"), NULL});
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        gtk_string_list_append(items, lw_kind_plural_label(kind));
    guint item = ITEM_ANYTHING;
    while (item < ITEM_MIX && places_of_item(item) != places)
        item++;
    if (item == ITEM_MIX)
        gtk_string_list_append(items, _("Several"));
    return drop_down_new(items, item, _("What may have the key"));
}

static GtkEditable *entry_new(const char *text, const char *name)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "placeholder-text", name, "hexpand", true,
                                    "width-chars", 10, NULL);
    lw_set_accessible_name(entry, name);
    return GTK_EDITABLE(entry);
}

static char *dup_choices_text(const LwTeamKey *key)
{
    return key ? g_strjoinv(", ", key->choices) : g_strdup("");
}

static void show_choices_if_needed(GtkWidget *choices, G_GNUC_UNUSED GParamSpec *property, GtkDropDown *type)
{
    gtk_widget_set_sensitive(choices, gtk_drop_down_get_selected(type) == LW_KEY_TYPE_CHOICE);
}

static void remove_row(void *data, int index)
{
    LwKeyList *self = data;
    gtk_widget_set_visible(g_array_index(self->rows, Row, index).box, false);
}

static Row append_row(LwKeyList *self, const LwTeamKey *key)
{
    GtkStringList *types = gtk_string_list_new(NULL);
    for (LwKeyType type = 0; type < LW_KEY_TYPE_COUNT; type++)
        gtk_string_list_append(types, lw_key_type_label(type));
    g_autofree char *choices = dup_choices_text(key);
    Row row = {.original = key,
               .box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6),
               .name = entry_new(key ? key->key : "x-", _("Name of the key")),
               .choices = entry_new(choices, _("Choices, with commas between")),
               .type = drop_down_new(types, key ? key->type : LW_KEY_TYPE_TEXT, _("Type of the key")),
               .places = places_new(key ? key->places : LW_PLACE_ANY)};
    GtkWidget *remove = lw_icon_button_new("user-trash-symbolic", _("Remove the Key"));
    lw_button_connect_indexed(remove, remove_row, self, (int)self->rows->len);
    g_signal_connect_object(row.type, "notify::selected", G_CALLBACK(show_choices_if_needed), row.choices,
                            G_CONNECT_SWAPPED);
    show_choices_if_needed(GTK_WIDGET(row.choices), NULL, row.type);
    void *parts[] = {row.name, row.places, row.type, row.choices, remove};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(row.box), parts[i]);
    gtk_box_append(self->row_box, row.box);
    g_array_append_val(self->rows, row);
    return row;
}

static void add_key(LwKeyList *self)
{
    Row row = append_row(self, NULL);
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(row.name));
    gtk_editable_set_position(row.name, -1);
}

/* Choices that were not touched stay as they were, since one may have a comma in it. */
static GStrv dup_choices(const Row *row)
{
    g_autofree char *shown = dup_choices_text(row->original);
    const char *typed = gtk_editable_get_text(row->choices);
    if (row->original && g_str_equal(typed, shown))
        return g_strdupv(row->original->choices);
    g_auto(GStrv) words = g_regex_split_simple("[,、，]", typed, 0, 0);
    g_autoptr(GStrvBuilder) choices = g_strv_builder_new();
    for (char **word = words; *word; word++)
        if (*g_strstrip(*word))
            g_strv_builder_add(choices, *word);
    return g_strv_builder_end(choices);
}

void lw_key_list_fill(LwKeyList *self, LwProject *project)
{
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = &g_array_index(self->rows, Row, i);
        g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(row->name)));
        g_autofree char *name = g_strconcat(g_str_has_prefix(typed, "x-") ? "" : "x-", typed, NULL);
        if (!gtk_widget_get_visible(row->box) || (!row->original && g_str_equal(name, "x-")))
            continue;
        LwTeamKey *key = lw_project_add_key(project, name, (LwKeyType)gtk_drop_down_get_selected(row->type));
        guint item = gtk_drop_down_get_selected(row->places);
        key->places = item == ITEM_MIX && row->original ? row->original->places : places_of_item(item);
        key->unknown = row->original ? lw_shared_acquire(row->original->unknown) : NULL;
        if (key->type == LW_KEY_TYPE_CHOICE) {
            g_strfreev(key->choices);
            key->choices = dup_choices(row);
        }
    }
}

static void lw_key_list_finalize(GObject *object)
{
    g_array_unref(LW_KEY_LIST(object)->rows);
    lw_project_unref(LW_KEY_LIST(object)->project);
    G_OBJECT_CLASS(lw_key_list_parent_class)->finalize(object);
}

static void lw_key_list_class_init(LwKeyListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lw_key_list_finalize;
}

static void lw_key_list_init(LwKeyList *self)
{
    self->rows = g_array_new(false, false, sizeof(Row));
    self->row_box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    GtkWidget *add = g_object_new(GTK_TYPE_BUTTON, "label", _("Add a Key"), "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(add_key), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->row_box));
    gtk_box_append(GTK_BOX(self), add);
}

LwKeyList *lw_key_list_new(LwProject *project)
{
    LwKeyList *self =
        g_object_new(LW_TYPE_KEY_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    self->project = lw_project_ref(project);
    for (guint i = 0; i < project->keys->len; i++)
        append_row(self, &g_array_index(project->keys, LwTeamKey, i));
    return self;
}
