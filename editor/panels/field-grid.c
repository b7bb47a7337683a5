#include "field-grid.h"

#include "base/number.h"
#include "common/widgets.h"
#include "document/edits.h"
#include "mission/model/names.h"
#include "mission/model/project.h"
#include "value-entry.h"

#include <glib/gi18n.h>

typedef struct {
    const LwField *field; /* of the first owner on show */
    guint kinds;          /* of the objects that have it */
    GtkWidget *box, *editor;
    GtkWidget *reset;   /* only for what a project can give */
    GtkWidget *assumed; /* or NULL */
} Cell;

struct _LwFieldGrid {
    GtkGrid parent_instance;
    LwDocument *document;
    LwSection section;
    GArray *cells;
    bool showing; /* the editors are being set from the document, not by the user */
};

G_DEFINE_FINAL_TYPE(LwFieldGrid, lw_field_grid, GTK_TYPE_GRID)

static Cell *get_cell(LwFieldGrid *self, int index)
{
    return &g_array_index(self->cells, Cell, index);
}

static GPtrArray *list_owners(LwFieldGrid *self)
{
    if (self->section == LW_SECTION_OBJECT)
        return lw_document_list_selected(self->document);
    const LwMission *mission = lw_document_get_mission(self->document);
    const void *owners[] = {[LW_SECTION_ARENA] = mission,
                            [LW_SECTION_WIND] = &mission->wind,
                            [LW_SECTION_RULES] = &mission->rules};
    GPtrArray *list = g_ptr_array_new();
    g_ptr_array_add(list, (void *)owners[self->section]);
    return list;
}

/* Kinds share a cell where their keys agree, though their defaults may not. NULL if `owner` lacks it. */
static const LwField *get_own_field(const LwFieldGrid *self, const Cell *cell, const void *owner)
{
    if (self->section != LW_SECTION_OBJECT)
        return cell->field;
    return lw_field_find(lw_kind_fields(((const LwObject *)owner)->kind), cell->field->key);
}

/* Several objects have one position, the north-west corner of the box round them, and it moves them as one.
 */
static bool is_shared_position(const Cell *cell, const GPtrArray *owners, LwAxis *axis)
{
    *axis = g_str_equal(cell->field->key, "x") ? LW_AXIS_X : LW_AXIS_Y;
    return owners->len > 1 && (*axis == LW_AXIS_X || g_str_equal(cell->field->key, "y"));
}

static void move_corner_to(const GPtrArray *objects, LwAxis axis, double place)
{
    LwSpot by = {0};
    by.on[axis] = place - lw_extent_of_objects(objects).low[axis];
    for (guint i = 0; i < objects->len; i++)
        lw_object_set_extent(objects->pdata[i], lw_extent_moved(lw_extent_of_object(objects->pdata[i]), by));
}

static bool can_inherit(const LwFieldGrid *self, const LwField *field)
{
    return self->section == LW_SECTION_RULES || field == lw_wind_speed_setting().field;
}

static double get_default(const LwFieldGrid *self, const LwField *field)
{
    const LwMission *defaults = lw_mission_get_defaults(lw_document_get_mission(self->document));
    return can_inherit(self, field) ? lw_setting_get(defaults, (LwSetting){self->section, field, 0})
                                    : lw_field_get_default(field);
}

static guint32 bit_of_rule(const LwField *field)
{
    return 1u << (field - lw_rule_fields().fields);
}

/* Whether there is anything to reset. A value of its own would not follow a project's. */
static bool is_overridden(const LwFieldGrid *self, const LwField *field)
{
    const LwMission *mission = lw_document_get_mission(self->document);
    if (self->section == LW_SECTION_WIND)
        return mission->project && lw_mission_has_own_wind_speed(mission);
    return lw_mission_get_own_rules(mission) & bit_of_rule(field);
}

/* With no `value`, each owner gets its default. */
static void set_value(LwFieldGrid *self, int index, const double *value)
{
    const Cell *cell = get_cell(self, index);
    /* Translators: an undo step. %s is a value's name, such as "Width". */
    g_autofree char *name = g_strdup_printf(_("Change %s"), lw_field_label(cell->field));
    LwMission *mission = lw_document_begin(self->document, name);
    if (value && can_inherit(self, cell->field))
        lw_mission_state(mission, (LwSetting){self->section, cell->field, 0}, *value);
    else if (self->section == LW_SECTION_RULES)
        mission->stated_rules &= ~bit_of_rule(cell->field);
    else if (can_inherit(self, cell->field))
        mission->stated_wind_speed = false;
    g_autoptr(GPtrArray) owners = list_owners(self);
    LwAxis axis;
    bool moves = value && is_shared_position(cell, owners, &axis);
    if (moves)
        move_corner_to(owners, axis, *value);
    for (guint i = 0; !moves && i < owners->len; i++) {
        const LwField *field = get_own_field(self, cell, owners->pdata[i]);
        if (field)
            lw_field_set(field, owners->pdata[i], value ? *value : get_default(self, field));
    }
    lw_edit_commit(self->document);
}

static void reset(void *self, int index)
{
    set_value(self, index, NULL);
}

static bool apply_number(const char *text, void *self, int index, GError **error)
{
    const LwField *field = get_cell(self, index)->field;
    double value;
    if (!*text && !field->required) {
        reset(self, index);
        return true;
    }
    if (!lw_parse_typed_number(text, field->min, field->max, &value, error))
        return false;
    if (field->type == LW_FIELD_WHOLE && !lw_field_accepts(field, value)) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_INVALID, _("Enter a whole number"));
        return false;
    }
    set_value(self, index, &value);
    return true;
}

static void on_chosen(LwFieldGrid *self, G_GNUC_UNUSED GParamSpec *property, GtkWidget *editor)
{
    double value = GTK_IS_DROP_DOWN(editor) ? gtk_drop_down_get_selected(GTK_DROP_DOWN(editor))
                                            : (guint)gtk_check_button_get_active(GTK_CHECK_BUTTON(editor));
    for (int i = 0; i < (int)self->cells->len && !self->showing; i++)
        if (get_cell(self, i)->editor == editor)
            set_value(self, i, &value);
}

static void describe_assumption(const LwFieldGrid *self, const Cell *cell)
{
    const LwField *field = cell->field;
    bool measured =
        can_inherit(self, field) &&
        lw_mission_is_measured(lw_document_get_mission(self->document), (LwSetting){self->section, field, 0});
    g_autofree char *tip =
        measured
            ? g_strdup_printf(_("%s was measured in the game"), lw_field_label(field))
            : g_strdup_printf(_("%s is assumed to be %s: the game’s own value is not known"),
                              lw_field_label(field), lw_float_digits((float)get_default(self, field)).text);
    if (g_strcmp0(gtk_widget_get_tooltip_text(cell->box), tip) == 0)
        return;
    gtk_widget_set_visible(cell->assumed, !measured);
    gtk_widget_set_tooltip_text(cell->box, tip);
    gtk_accessible_update_property(GTK_ACCESSIBLE(cell->editor), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, tip,
                                   -1);
}

static void show_reset(const LwFieldGrid *self, const Cell *cell)
{
    gtk_widget_set_visible(cell->reset, is_overridden(self, cell->field));
    if (!gtk_widget_get_visible(cell->reset))
        return;
    g_autofree char *name = g_strdup_printf(_("Reset %s to %s"), lw_field_label(cell->field),
                                            lw_float_digits((float)get_default(self, cell->field)).text);
    lw_icon_button_set_name(cell->reset, name);
}

static void show_cell(const LwFieldGrid *self, const Cell *cell, const GPtrArray *owners)
{
    double value = lw_field_get(cell->field, owners->pdata[0]);
    bool mixed = false;
    for (guint i = 1; i < owners->len && !mixed; i++)
        mixed = lw_field_get(cell->field, owners->pdata[i]) != value;
    LwAxis axis;
    if (is_shared_position(cell, owners, &axis)) {
        value = lw_extent_of_objects(owners).low[axis];
        mixed = false;
    }

    if (cell->field->type == LW_FIELD_FLAG) {
        gtk_check_button_set_inconsistent(GTK_CHECK_BUTTON(cell->editor), mixed);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(cell->editor), value != 0 && !mixed);
    } else if (cell->field->type == LW_FIELD_COMPASS) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(cell->editor), (guint)value);
    } else {
        lw_value_entry_show(LW_VALUE_ENTRY(cell->editor), mixed ? "" : lw_float_digits((float)value).text,
                            mixed ? _("Mixed") : NULL);
    }
    if (cell->reset)
        show_reset(self, cell);
    if (cell->assumed)
        describe_assumption(self, cell);
}

static void refresh(LwFieldGrid *self)
{
    g_autoptr(GPtrArray) owners = list_owners(self);
    guint kinds = 0;
    if (owners->len == 0)
        return;
    for (guint i = 0; self->section == LW_SECTION_OBJECT && i < owners->len; i++)
        kinds |= 1u << ((const LwObject *)owners->pdata[i])->kind;

    self->showing = true;
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self));
    for (int i = 0, place = 0; i < (int)self->cells->len; i++) {
        Cell *cell = get_cell(self, i);
        bool is_shared = (kinds & ~cell->kinds) == 0;
        gtk_widget_set_visible(cell->box, is_shared);
        if (!is_shared)
            continue;
        GtkGridLayoutChild *child =
            GTK_GRID_LAYOUT_CHILD(gtk_layout_manager_get_layout_child(layout, cell->box));
        gtk_grid_layout_child_set_column(child, place % 2);
        gtk_grid_layout_child_set_row(child, place / 2);
        place++;
        cell->field = get_own_field(self, cell, owners->pdata[0]);
        show_cell(self, cell, owners);
    }
    self->showing = false;
}

static GtkWidget *editor_new(LwFieldGrid *self, const LwField *field, int index, const char *name)
{
    if (field->type == LW_FIELD_NUMBER || field->type == LW_FIELD_WHOLE) {
        LwValueEntry *entry = lw_value_entry_new(name, apply_number, self, index);
        lw_value_entry_set_step(entry, field->type == LW_FIELD_WHOLE ? 1 : 0.1);
        return GTK_WIDGET(entry);
    }
    GtkWidget *editor;
    if (field->type == LW_FIELD_FLAG) {
        editor = gtk_check_button_new_with_label(lw_field_label(field));
    } else {
        editor = gtk_drop_down_new_from_strings(
            (const char *[]){lw_compass_label(LW_NORTH), lw_compass_label(LW_EAST),
                             lw_compass_label(LW_SOUTH), lw_compass_label(LW_WEST), NULL});
        lw_set_accessible_name(editor, name);
    }
    g_signal_connect_swapped(editor, GTK_IS_DROP_DOWN(editor) ? "notify::selected" : "notify::active",
                             G_CALLBACK(on_chosen), self);
    return editor;
}

static GtkWidget *with_unit(GtkWidget *editor, LwUnit unit)
{
    if (unit == LW_UNIT_NONE || unit == LW_UNIT_LENGTH)
        return editor;
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", editor, NULL);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", lw_unit_label(unit), "halign", GTK_ALIGN_END,
                                    "can-target", false, NULL);
    gtk_widget_add_css_class(label, "field-unit");
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), label);
    return overlay;
}

static void decorate(LwFieldGrid *self, Cell *cell, int index)
{
    const LwField *field = cell->field;
    GtkBox *heading = GTK_BOX(gtk_widget_get_first_child(cell->box));
    if (field->assumed) {
        cell->assumed = g_object_new(GTK_TYPE_LABEL, "label", _("assumed"), "valign", GTK_ALIGN_CENTER, NULL);
        gtk_widget_add_css_class(cell->assumed, "assumed");
        gtk_box_append(heading, cell->assumed);
    }
    if (can_inherit(self, field)) {
        cell->reset = lw_icon_button_new("edit-undo-symbolic", "");
        lw_button_connect_indexed(cell->reset, reset, self, index);
        gtk_box_append(heading, cell->reset);
    }
}

static char *dup_accessible_name(LwSection section, const LwField *field)
{
    if (section == LW_SECTION_OBJECT)
        return g_strdup(lw_field_label(field));
    return lw_setting_dup_label(NULL, (LwSetting){section, field, 0});
}

static void add_field(LwFieldGrid *self, const LwField *field, guint kinds)
{
    int index = (int)self->cells->len;
    for (int i = 0; i < index; i++) {
        if (g_str_equal(get_cell(self, i)->field->key, field->key)) {
            get_cell(self, i)->kinds |= kinds;
            return;
        }
    }

    g_autofree char *name = dup_accessible_name(self->section, field);
    Cell cell = {field, kinds, .editor = editor_new(self, field, index, name)};
    if (field->type == LW_FIELD_FLAG) {
        cell.box = cell.editor;
        gtk_widget_set_valign(cell.box, GTK_ALIGN_END);
    } else {
        cell.box = lw_captioned_new(lw_field_label(field), with_unit(cell.editor, field->unit));
        decorate(self, &cell, index);
    }
    g_array_append_val(self->cells, cell);
    gtk_grid_attach(GTK_GRID(self), cell.box, index % 2, index / 2, 1, 1);
}

static void add_table(LwFieldGrid *self, LwFieldTable table, guint kinds)
{
    for (int i = 0; i < table.count; i++)
        add_field(self, &table.fields[i], kinds);
}

static void lw_field_grid_finalize(GObject *object)
{
    g_array_unref(LW_FIELD_GRID(object)->cells);
    g_object_unref(LW_FIELD_GRID(object)->document);
    G_OBJECT_CLASS(lw_field_grid_parent_class)->finalize(object);
}

static void lw_field_grid_class_init(LwFieldGridClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lw_field_grid_finalize;
}

static void lw_field_grid_init(LwFieldGrid *self)
{
    self->cells = g_array_new(false, false, sizeof(Cell));
}

GtkWidget *lw_field_grid_new(LwDocument *document, LwSection section)
{
    LwFieldGrid *self = g_object_new(LW_TYPE_FIELD_GRID, "column-homogeneous", true, "column-spacing", 8,
                                     "row-spacing", 6, NULL);
    self->document = g_object_ref(document);
    self->section = section;
    if (section == LW_SECTION_OBJECT) {
        /* Those with a size first, so that it comes straight after the position. */
        for (int sized = true; sized >= false; sized--)
            for (int kind = LW_KIND_COUNT - 1; kind >= 0; kind--)
                if (lw_kind_has_size(kind) == sized)
                    add_table(self, lw_kind_fields(kind), 1u << kind);
        g_signal_connect_object(document, "selection-changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    } else {
        add_table(self,
                  section == LW_SECTION_ARENA  ? lw_arena_fields()
                  : section == LW_SECTION_WIND ? lw_wind_fields()
                                               : lw_rule_fields(),
                  0);
    }
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
