#include "axis-form.h"

#include "common/result-widgets.h"

#include <glib/gi18n.h>

/* A longer list is no help; in a bigger mission, the designer selects the objects to offer. */
enum { MOST_OBJECTS_LISTED = 60 };

struct _LwAxisForm {
    GtkBox parent_instance;
    LwDocument *document;
    GArray *settings; /* of LwSetting, as listed; one with no field stands for "Nothing" */
    GtkDropDown *choice;
    GtkWidget *range;
    GtkSpinButton *from, *to, *steps;
};

G_DEFINE_FINAL_TYPE(LwAxisForm, lw_axis_form, GTK_TYPE_BOX)

static void list_numbers(GArray *settings, LwSection section, LwFieldTable table, guint32 uid)
{
    for (const LwField *field = table.fields; field < table.fields + table.count; field++)
        if (field->type == LW_FIELD_NUMBER || field->type == LW_FIELD_WHOLE)
            g_array_append_vals(settings, &(LwSetting){section, field, uid}, 1);
}

static void list_objects(LwAxisForm *self, bool selected)
{
    const LwMission *mission = lw_document_get_mission(self->document);
    int listed = 0;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            guint32 uid = lw_mission_get(mission, kind, i)->uid;
            if (lw_document_is_selected(self->document, uid) == selected && listed++ < MOST_OBJECTS_LISTED)
                list_numbers(self->settings, LW_SECTION_OBJECT, lw_kind_fields(kind), uid);
        }
    }
}

static LwSetting get_setting(LwAxisForm *self)
{
    guint chosen = gtk_drop_down_get_selected(self->choice);
    return chosen < self->settings->len ? g_array_index(self->settings, LwSetting, chosen) : (LwSetting){0};
}

static void offer(GtkSpinButton *spin, const LwField *field, double value)
{
    bool whole = field->type == LW_FIELD_WHOLE;
    gtk_spin_button_set_digits(spin, whole ? 0 : 3);
    gtk_spin_button_set_increments(spin, whole ? 1 : 0.1, 1);
    gtk_spin_button_set_range(spin, field->min, field->max);
    gtk_spin_button_set_value(spin, value);
}

/* A place is varied by a unit either way, and anything else by half of itself. */
static void on_chosen(LwAxisForm *self)
{
    LwSetting setting = get_setting(self);
    gtk_widget_set_visible(self->range, setting.field != NULL);
    if (!setting.field)
        return;
    double value = lw_setting_get(lw_document_get_mission(self->document), setting);
    bool is_place = setting.field->unit == LW_UNIT_LENGTH && setting.field->min < 0;
    double reach = is_place || value == 0 ? 1 : fabs(value) / 2;
    offer(self->from, setting.field, value - reach);
    offer(self->to, setting.field, value + reach);
}

void lw_axis_form_set_up(LwAxisForm *self, LwDocument *document, bool second)
{
    const LwMission *mission = lw_document_get_mission(document);
    self->document = document;
    if (second)
        g_array_set_size(self->settings, 1);
    list_objects(self, true);
    if (mission->wind.blows)
        list_numbers(self->settings, LW_SECTION_WIND, lw_wind_fields(), 0);
    list_numbers(self->settings, LW_SECTION_RULES, lw_rule_fields(), 0);
    list_numbers(self->settings, LW_SECTION_ARENA, lw_arena_fields(), 0);
    list_objects(self, false);

    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (guint i = 0; i < self->settings->len; i++) {
        LwSetting setting = g_array_index(self->settings, LwSetting, i);
        gtk_string_list_take(labels,
                             setting.field ? lw_setting_dup_label(mission, setting) : g_strdup(_("Nothing")));
    }
    gtk_drop_down_set_model(self->choice, G_LIST_MODEL(labels));
    gtk_spin_button_set_value(self->steps, second ? 5 : LW_DEFAULT_SWEEP_STEPS);
    lw_set_accessible_name(GTK_WIDGET(self->choice), second ? _("Second value to vary") : _("Value to vary"));
    on_chosen(self);
}

static float read_spin(GtkSpinButton *spin)
{
    gtk_spin_button_update(spin);
    return (float)gtk_spin_button_get_value(spin);
}

bool lw_axis_form_get(LwAxisForm *self, LwSweepAxis *axis, LwSetting *setting)
{
    *setting = get_setting(self);
    if (!setting->field)
        return false;
    *axis = (LwSweepAxis){lw_setting_dup_name(lw_document_get_mission(self->document), *setting),
                          read_spin(self->from), read_spin(self->to), (int)read_spin(self->steps)};
    return true;
}

static void finalize(GObject *object)
{
    g_array_unref(LW_AXIS_FORM(object)->settings);
    G_OBJECT_CLASS(lw_axis_form_parent_class)->finalize(object);
}

static void lw_axis_form_class_init(LwAxisFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/balance/axis-form.ui");
    gtk_widget_class_bind_template_child(widget_class, LwAxisForm, choice);
    gtk_widget_class_bind_template_child(widget_class, LwAxisForm, range);
    gtk_widget_class_bind_template_child(widget_class, LwAxisForm, from);
    gtk_widget_class_bind_template_child(widget_class, LwAxisForm, to);
    gtk_widget_class_bind_template_child(widget_class, LwAxisForm, steps);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void lw_axis_form_init(LwAxisForm *self)
{
    self->settings = g_array_new(false, true, sizeof(LwSetting));
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkExpression *text = gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string");
    gtk_drop_down_set_expression(self->choice, text);
    gtk_expression_unref(text);
}
