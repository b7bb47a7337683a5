#include "expect-editor.h"

#include "base/number.h"
#include "common/widgets.h"
#include "mission/model/names.h"
#include "mission/model/project.h"
#include "value-entry.h"

#include <glib/gi18n.h>

/* A row of bounds is an LwFigure, the safe window, or an LwVerdictFigure. Each has an entry for its least and
 * for its most. */
enum {
    SAFE_WINDOW = LW_FIGURE_COUNT,
    FIRST_VERDICT_ROW,
    ROW_COUNT = FIRST_VERDICT_ROW + LW_VERDICT_FIGURE_COUNT
};
#define MOST_BOUND 1e6

struct _LwExpectEditor {
    GtkBox parent_instance;
    LwDocument *document;
    GtkCheckButton *verdicts[LW_VERDICT_COUNT], *lucky_start;
    LwValueEntry *share, *gated, *bounds[2 * ROW_COUNT];
    GtkDropDown *skill;
    bool showing;
};

G_DEFINE_FINAL_TYPE(LwExpectEditor, lw_expect_editor, GTK_TYPE_BOX)

static LwExpect *begin(LwExpectEditor *self)
{
    return &lw_document_begin(self->document, _("Change What Passes"))->expect;
}

static size_t bounds_offset(LwExpectEditor *self, int row)
{
    if (row >= FIRST_VERDICT_ROW)
        return offsetof(LwExpect, verdict_figures) + (row - FIRST_VERDICT_ROW) * sizeof(LwBounds);
    if (row == SAFE_WINDOW)
        return offsetof(LwExpect, safe_window);
    return offsetof(LwExpect, figures) +
           (gtk_drop_down_get_selected(self->skill) * LW_FIGURE_COUNT + row) * sizeof(LwBounds);
}

static LwBounds get_bounds(LwExpectEditor *self, int row)
{
    return *(const LwBounds *)((const char *)&lw_document_get_mission(self->document)->expect +
                               bounds_offset(self, row));
}

static void show_number(LwValueEntry *entry, bool has_value, float value, double scale)
{
    lw_value_entry_show(
        entry, has_value ? lw_float_digits((float)(lw_float_decimal(value) * scale)).text : "", _("Any"));
}

static double scale_of(int row)
{
    return row == LW_FIGURE_WIN_RATE ? 100 : 1;
}

static void refresh(LwExpectEditor *self)
{
    const LwExpect *expect = &lw_document_get_mission(self->document)->expect;
    self->showing = true;
    for (LwVerdict verdict = 0; verdict < LW_VERDICT_COUNT; verdict++)
        gtk_check_button_set_active(self->verdicts[verdict], expect->verdicts >> verdict & 1);
    gtk_check_button_set_active(self->lucky_start, expect->lucky_start);
    self->showing = false;
    show_number(self->share, true, expect->blind_share, 100);

    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < expect->gated->len; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", (const char *)expect->gated->pdata[i]);
    lw_value_entry_show(self->gated, names->str, _("Numbers or ids, such as 1, 3"));
    gtk_widget_set_visible(
        gtk_widget_get_parent(GTK_WIDGET(self->gated)),
        names->len > 0 || lw_mission_count(lw_document_get_mission(self->document), LW_KIND_CAPSULE) > 0);

    for (int row = 0; row < ROW_COUNT; row++) {
        LwBounds bounds = get_bounds(self, row);
        show_number(self->bounds[2 * row], bounds.has_min, bounds.min, scale_of(row));
        show_number(self->bounds[2 * row + 1], bounds.has_max, bounds.max, scale_of(row));
    }
}

static void on_verdict_toggled(LwExpectEditor *self)
{
    if (self->showing)
        return;
    guint verdicts = 0;
    for (LwVerdict verdict = 0; verdict < LW_VERDICT_COUNT; verdict++)
        verdicts |= (guint)gtk_check_button_get_active(self->verdicts[verdict]) << verdict;
    begin(self)->verdicts = verdicts;
    lw_document_commit(self->document);
}

static void on_lucky_start_toggled(LwExpectEditor *self)
{
    if (self->showing)
        return;
    bool passes = gtk_check_button_get_active(self->lucky_start);
    begin(self)->lucky_start = passes;
    lw_document_commit(self->document);
}

static bool apply_share(const char *text, void *data, G_GNUC_UNUSED int index, GError **error)
{
    LwExpectEditor *self = data;
    double percent =
        100 * lw_float_decimal(
                  lw_mission_get_defaults(lw_document_get_mission(self->document))->expect.blind_share);
    if (*text && !lw_parse_typed_number(text, 0, 100, &percent, error))
        return false;
    begin(self)->blind_share = (float)(percent / 100);
    lw_document_commit(self->document);
    return true;
}

static bool apply_gated(const char *text, void *data, G_GNUC_UNUSED int index, GError **error)
{
    LwExpectEditor *self = data;
    GPtrArray *gated = begin(self)->gated;
    g_ptr_array_set_size(gated, 0);
    g_auto(GStrv) names = g_regex_split_simple("\\s*[,、，]\\s*", text, 0, 0);
    for (char **name = names; *name; name++) {
        if (!*g_strstrip(*name) || g_ptr_array_find_with_equal_func(gated, *name, g_str_equal, NULL))
            continue;
        if (lw_mission_find_capsule(lw_document_get_mission(self->document), *name) == LW_NO_CAPSULE) {
            g_set_error(error, LW_ERROR, LW_ERROR_INVALID, _("There is no capsule “%s”"), *name);
            lw_document_cancel(self->document);
            return false;
        }
        g_ptr_array_add(gated, g_strdup(*name));
    }
    lw_document_commit(self->document);
    return true;
}

static bool apply_bound(const char *text, void *data, int index, GError **error)
{
    LwExpectEditor *self = data;
    int row = index / 2;
    bool is_max = index % 2;
    LwBounds bounds = get_bounds(self, row);
    double scale = scale_of(row), value = 0;
    double least = is_max && bounds.has_min ? lw_float_decimal(bounds.min) : 0;
    double most = !is_max && bounds.has_max   ? lw_float_decimal(bounds.max)
                  : row == LW_FIGURE_WIN_RATE ? 1
                                              : MOST_BOUND;
    if (*text && !lw_parse_typed_number(text, least * scale, most * scale, &value, error))
        return false;

    *(is_max ? &bounds.has_max : &bounds.has_min) = *text != '\0';
    *(is_max ? &bounds.max : &bounds.min) = (float)CLAMP(value / scale, *text ? least : 0, most);
    *(LwBounds *)((char *)begin(self) + bounds_offset(self, row)) = bounds;
    lw_document_commit(self->document);
    return true;
}

static GtkWidget *verdicts_new(LwExpectEditor *self)
{
    static const LwVerdict order[] = {LW_VERDICT_PROVED,   LW_VERDICT_SHORTCUT, LW_VERDICT_LIKELY,
                                      LW_VERDICT_UNSOLVED, LW_VERDICT_WINNABLE, LW_VERDICT_UNWINNABLE};
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, NULL);
    for (int i = 0; i < LW_VERDICT_COUNT; i++) {
        GtkWidget *check = gtk_check_button_new_with_label(lw_verdict_label(order[i]));
        self->verdicts[order[i]] = GTK_CHECK_BUTTON(check);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_verdict_toggled), self);
        gtk_grid_attach(GTK_GRID(grid), check, i % 2, i / 2, 1, 1);
    }
    return grid;
}

static GtkWidget *skill_chooser_new(LwExpectEditor *self)
{
    self->skill = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(
        (const char *[]){lw_skill_label(LW_SKILL_NOVICE), lw_skill_label(LW_SKILL_REGULAR),
                         lw_skill_label(LW_SKILL_EXPERT), NULL}));
    lw_set_accessible_name(GTK_WIDGET(self->skill), _("Pilot whose figures are bounded"));
    g_signal_connect_swapped(self->skill, "notify::selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self->skill);
}

/* For the rows from `first` up to `end`. `corner` may be NULL. */
static GtkWidget *bounds_new(LwExpectEditor *self, int first, int end, GtkWidget *corner)
{
    static const char *const labels[ROW_COUNT] = {
        [LW_FIGURE_WIN_RATE] = N_("Win rate (%)"),
        [LW_FIGURE_SECONDS] = N_("Time (s)"),
        [LW_FIGURE_DAMAGE] = N_("Damage"),
        [LW_FIGURE_WAITING] = N_("Waiting (s)"),
        [SAFE_WINDOW] = N_("Safe window (s)"),
        [FIRST_VERDICT_ROW + LW_VERDICT_FIGURE_WIND_COST] = N_("Wind's cost (s)"),
        [FIRST_VERDICT_ROW + LW_VERDICT_FIGURE_PAR] = N_("Par time (s)"),
        [FIRST_VERDICT_ROW + LW_VERDICT_FIGURE_EXTRA_SECONDS] = N_("Shortcut over par (s)"),
        [FIRST_VERDICT_ROW + LW_VERDICT_FIGURE_CLEARANCE] = N_("Clearance"),
    };
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 4, NULL);
    if (corner)
        gtk_grid_attach(grid, corner, 0, 0, 1, 1);
    gtk_grid_attach(grid, lw_line_new(_("At least"), "dim-label"), 1, 0, 1, 1);
    gtk_grid_attach(grid, lw_line_new(_("At most"), "dim-label"), 2, 0, 1, 1);

    for (int i = 2 * first; i < 2 * end; i++) {
        const char *label = _(labels[i / 2]);
        g_autofree char *name = g_strdup_printf(i % 2 ? _("%s, at most") : _("%s, at least"), label);
        self->bounds[i] = lw_value_entry_new(name, apply_bound, self, i);
        if (i % 2 == 0)
            gtk_grid_attach(grid, lw_line_new(label, NULL), 0, 1 + i / 2 - first, 1, 1);
        gtk_grid_attach(grid, GTK_WIDGET(self->bounds[i]), 1 + i % 2, 1 + i / 2 - first, 1, 1);
    }
    return GTK_WIDGET(grid);
}

static LwValueEntry *add_entry(LwExpectEditor *self, const char *caption, LwApplyText apply)
{
    LwValueEntry *entry = lw_value_entry_new(caption, apply, self, 0);
    gtk_box_append(GTK_BOX(self), lw_captioned_new(caption, GTK_WIDGET(entry)));
    return entry;
}

static void lw_expect_editor_finalize(GObject *object)
{
    g_object_unref(LW_EXPECT_EDITOR(object)->document);
    G_OBJECT_CLASS(lw_expect_editor_parent_class)->finalize(object);
}

static void lw_expect_editor_class_init(LwExpectEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lw_expect_editor_finalize;
}

static void lw_expect_editor_init(LwExpectEditor *self)
{
    GtkBox *box = GTK_BOX(self);
    gtk_box_append(box,
                   lw_text_new(_("With none ticked, a mission passes if it is proved or winnable."), "note"));
    gtk_box_append(box, verdicts_new(self));
    self->lucky_start = GTK_CHECK_BUTTON(gtk_check_button_new_with_label(_("A lucky start passes")));
    g_signal_connect_swapped(self->lucky_start, "toggled", G_CALLBACK(on_lucky_start_toggled), self);
    gtk_box_append(box, GTK_WIDGET(self->lucky_start));
    self->share = add_entry(self, _("Largest blind share (%)"), apply_share);
    self->gated = add_entry(self, _("Capsules that must be gated"), apply_gated);
    gtk_box_append(box, lw_captioned_new(_("Bounds on the verdict's figures"),
                                         bounds_new(self, FIRST_VERDICT_ROW, ROW_COUNT, NULL)));
    gtk_box_append(box, lw_captioned_new(_("Bounds on difficulty"),
                                         bounds_new(self, 0, FIRST_VERDICT_ROW, skill_chooser_new(self))));
}

GtkWidget *lw_expect_editor_new(LwDocument *document)
{
    LwExpectEditor *self =
        g_object_new(LW_TYPE_EXPECT_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
