#include "inspector.h"

#include "common/kind-tools.h"
#include "common/widgets.h"
#include "document/groups.h"
#include "expect-editor.h"
#include "field-grid.h"
#include "game-data-editor.h"
#include "mission/model/names.h"
#include "value-entry.h"

#include <glib/gi18n.h>

struct _LwInspector {
    AdwBin parent_instance;
    LwDocument *document;

    GtkScrolledWindow *scroller;
    GtkBox *sections, *selection, *selection_values, *mission, *wind, *rules, *passing;
    GtkImage *selection_icon;
    GtkLabel *selection_title;
    GtkWidget *object_fields, *id_cell, *wind_fields;
    GtkSwitch *wind_switch;
    LwValueEntry *name, *id, *group;
};

G_DEFINE_FINAL_TYPE(LwInspector, lw_inspector, ADW_TYPE_BIN)

static bool check_length(const char *text, GError **error)
{
    if (strlen(text) <= LW_MAX_NAME_BYTES)
        return true;
    g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("A name can be at most %d bytes long"), LW_MAX_NAME_BYTES);
    return false;
}

static bool apply_name(const char *text, void *data, G_GNUC_UNUSED int index, GError **error)
{
    LwInspector *self = data;
    if (!check_length(text, error))
        return false;
    lw_mission_set_name(lw_document_begin(self->document, _("Rename the Mission")), text);
    lw_document_commit(self->document);
    return true;
}

static bool apply_id(const char *text, void *data, G_GNUC_UNUSED int index, GError **error)
{
    LwInspector *self = data;
    if (!check_length(text, error))
        return false;
    lw_document_begin(self->document, _("Change Id"));
    g_autoptr(GPtrArray) objects = lw_document_list_selected(self->document);
    if (objects->len == 1)
        lw_object_set_id(objects->pdata[0], text);
    lw_document_commit(self->document);
    return true;
}

static bool apply_group(const char *text, void *data, G_GNUC_UNUSED int index, GError **error)
{
    if (!check_length(text, error))
        return false;
    lw_edit_set_group(LW_INSPECTOR(data)->document, text);
    return true;
}

static void on_wind_switched(LwInspector *self)
{
    bool blows = gtk_switch_get_active(self->wind_switch);
    if (blows == lw_document_get_mission(self->document)->wind.blows)
        return;
    lw_document_begin(self->document, blows ? _("Turn the Wind On") : _("Turn the Wind Off"))->wind.blows =
        blows;
    lw_document_commit(self->document);
}

static char *dup_selection_title(const LwMission *mission, const GPtrArray *objects, bool is_one_kind)
{
    const LwObject *first = objects->pdata[0];
    if (objects->len == 1)
        return lw_object_dup_label(mission, first);
    if (is_one_kind)
        return g_strdup_printf("%s (%u)", lw_kind_plural_label(first->kind), objects->len);
    return g_strdup_printf(ngettext("%u object", "%u objects", objects->len), objects->len);
}

static void show_selection(LwInspector *self)
{
    g_autoptr(GPtrArray) objects = lw_document_list_selected(self->document);
    gtk_widget_set_visible(GTK_WIDGET(self->selection), objects->len > 0);
    if (objects->len == 0)
        return;

    const LwObject *first = objects->pdata[0], *last = objects->pdata[objects->len - 1];
    g_autofree char *title =
        dup_selection_title(lw_document_get_mission(self->document), objects, first->kind == last->kind);
    const char *icon = first->kind == last->kind ? lw_kind_tool(first->kind)->icon : "lw-select-symbolic";
    gtk_label_set_label(self->selection_title, title);
    if (g_strcmp0(icon, gtk_image_get_icon_name(self->selection_icon)) != 0)
        gtk_image_set_from_icon_name(self->selection_icon, icon);
    gtk_widget_set_visible(self->id_cell, objects->len == 1);
    lw_value_entry_show(self->id, first->id ? first->id : "", _("None"));
    const char *group = lw_document_get_selected_group(self->document);
    bool has_any = false;
    for (guint i = 0; i < objects->len && !has_any; i++)
        has_any = ((const LwObject *)objects->pdata[i])->group != NULL;
    lw_value_entry_show(self->group, group ? group : "", has_any ? _("Mixed") : _("None"));
}

static void on_selection_changed(LwInspector *self)
{
    show_selection(self);
    if (lw_document_count_selected(self->document) > 0)
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void refresh(LwInspector *self)
{
    const LwMission *mission = lw_document_get_mission(self->document);
    lw_value_entry_show(self->name, mission->name, _("Untitled"));
    gtk_switch_set_active(self->wind_switch, mission->wind.blows);
    gtk_widget_set_visible(self->wind_fields, mission->wind.blows);
    show_selection(self);
}

static void lw_inspector_finalize(GObject *object)
{
    g_object_unref(LW_INSPECTOR(object)->document);
    G_OBJECT_CLASS(lw_inspector_parent_class)->finalize(object);
}

static void lw_inspector_class_init(LwInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = lw_inspector_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/panels/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, LwInspector, scroller);
    gtk_widget_class_bind_template_child(widget_class, LwInspector, sections);
    gtk_widget_class_bind_template_child(widget_class, LwInspector, selection);
    gtk_widget_class_bind_template_child(widget_class, LwInspector, selection_values);
    gtk_widget_class_bind_template_child(widget_class, LwInspector, selection_icon);
    gtk_widget_class_bind_template_child(widget_class, LwInspector, selection_title);
    gtk_widget_class_bind_template_child(widget_class, LwInspector, mission);
    gtk_widget_class_bind_template_child(widget_class, LwInspector, wind);
    gtk_widget_class_bind_template_child(widget_class, LwInspector, wind_switch);
    gtk_widget_class_bind_template_child(widget_class, LwInspector, rules);
    gtk_widget_class_bind_template_child(widget_class, LwInspector, passing);
}

static void lw_inspector_init(LwInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

LwInspector *lw_inspector_new(LwDocument *document)
{
    LwInspector *self = g_object_new(LW_TYPE_INSPECTOR, NULL);
    self->document = g_object_ref(document);

    self->object_fields = lw_field_grid_new(document, LW_SECTION_OBJECT);
    self->id = lw_value_entry_new(_("Id"), apply_id, self, 0);
    self->id_cell = lw_captioned_new(_("Id"), GTK_WIDGET(self->id));
    gtk_box_append(self->selection_values, self->object_fields);
    self->group = lw_value_entry_new(_("Group"), apply_group, self, 0);
    GtkBox *names = g_object_new(GTK_TYPE_BOX, "spacing", 8, "homogeneous", true, NULL);
    gtk_box_append(names, self->id_cell);
    gtk_box_append(names, lw_captioned_new(_("Group"), GTK_WIDGET(self->group)));
    gtk_box_append(self->selection_values, GTK_WIDGET(names));
    gtk_box_append(self->selection_values, lw_key_editor_new(document, LW_KEYS_OF_SELECTION));

    self->name = lw_value_entry_new(_("Name"), apply_name, self, 0);
    gtk_box_append(self->mission, lw_captioned_new(_("Name"), GTK_WIDGET(self->name)));
    gtk_box_append(self->mission, lw_field_grid_new(document, LW_SECTION_ARENA));
    self->wind_fields = lw_field_grid_new(document, LW_SECTION_WIND);
    gtk_box_append(self->wind, self->wind_fields);
    gtk_box_append(self->rules, lw_field_grid_new(document, LW_SECTION_RULES));
    gtk_box_append(self->passing, lw_expect_editor_new(document));

    GtkWidget *for_game = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(for_game), lw_text_new(_("For the Game"), "heading"));
    gtk_box_append(GTK_BOX(for_game), lw_identity_editor_new(document));
    gtk_box_append(GTK_BOX(for_game), lw_key_editor_new(document, LW_KEYS_OF_MISSION));
    lw_inspector_append(self, for_game);

    g_signal_connect_swapped(self->wind_switch, "notify::active", G_CALLBACK(on_wind_switched), self);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
    return self;
}

void lw_inspector_append(LwInspector *self, GtkWidget *section)
{
    gtk_widget_add_css_class(section, "section");
    gtk_box_append(self->sections, section);
}

void lw_inspector_focus(LwInspector *self)
{
    if (lw_document_count_selected(self->document) > 0)
        gtk_widget_child_focus(self->object_fields, GTK_DIR_TAB_FORWARD);
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->name));
}
