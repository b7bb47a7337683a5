#include "skill-table.h"

#include "common/result-widgets.h"
#include "mission/model/names.h"
#include "verdict/findings.h"

#include <glib/gi18n.h>

typedef char *(*Figure)(const LwSkillFigures *figures, int detail);

static char *win_rate(const LwSkillFigures *figures, G_GNUC_UNUSED int detail)
{
    return g_strdup_printf(_("%d%%"), lw_share_to_percent(figures->win_rate.value));
}

static char *win_interval(const LwSkillFigures *figures, G_GNUC_UNUSED int detail)
{
    return g_strdup_printf("%.0f–%.0f", 100 * figures->win_rate.low, 100 * figures->win_rate.high);
}

static char *clean_rate(const LwSkillFigures *figures, G_GNUC_UNUSED int detail)
{
    return g_strdup_printf(_("%d%%"), lw_share_to_percent((double)figures->clean_wins / figures->runs));
}

static const LwSpread *get_spread(const LwSkillFigures *figures, LwFigure figure)
{
    return figure == LW_FIGURE_SECONDS  ? &figures->seconds
           : figure == LW_FIGURE_DAMAGE ? &figures->damage
                                        : &figures->waiting;
}

static char *middle(const LwSkillFigures *figures, int figure)
{
    if (get_spread(figures, figure)->count == 0)
        return g_strdup("–");
    return g_strdup_printf(figure == LW_FIGURE_DAMAGE ? "%.1f" : _("%.1f s"),
                           lw_skill_figures_get(figures, figure));
}

static char *range(const LwSkillFigures *figures, int figure)
{
    const LwSpread *spread = get_spread(figures, figure);
    return spread->count == 0 ? g_strdup("–") : g_strdup_printf("%.0f–%.0f", spread->p10, spread->p90);
}

static char *snags(const LwSkillFigures *figures, G_GNUC_UNUSED int detail)
{
    return g_strdup_printf("%.1f", (double)figures->snags / figures->runs);
}

static char *losses(const LwSkillFigures *figures, int cause)
{
    return g_strdup_printf("%d", figures->losses[cause]);
}

typedef struct {
    LwWatchRunFunc watch;
    void *data;
    const LwHumanRun *run;
} Watch;

static void on_clicked(const Watch *watch)
{
    watch->watch(watch->data, watch->run);
}

static void free_watch(void *watch, G_GNUC_UNUSED GClosure *closure)
{
    g_free(watch);
}

/* `action` says in words what a click does. */
static void set_figure(GtkGrid *table, int column, int row, const char *text, Watch watch, const char *action)
{
    if (!watch.run) {
        lw_table_set_cell(table, column, row, text);
        return;
    }
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", text, "has-frame", false, "halign",
                                     GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, "tooltip-text", action, NULL);
    gtk_widget_add_css_class(button, "numeric");
    g_autofree char *name = g_strdup_printf("%s: %s", action, text);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_data(button, "clicked", G_CALLBACK(on_clicked), g_memdup2(&watch, sizeof watch),
                          free_watch, G_CONNECT_SWAPPED);
    gtk_grid_attach(table, button, column, row, 1, 1);
}

typedef struct {
    const char *name;
    Figure figure;
    int detail;
    LwExample example;
    bool minor;
} Row;

static const char *const actions[] = {
    [LW_EXAMPLE_WIN] = N_("Watch a typical win (%s)"),
    [LW_EXAMPLE_CLEAN_WIN] = N_("Watch a clean win (%s)"),
    [LW_EXAMPLE_SLOW_WIN] = N_("Watch a slow win (%s)"),
    [LW_EXAMPLE_WAITING] = N_("Watch a typical wait (%s)"),
    [LW_EXAMPLE_HURT] = N_("Watch a run with damage (%s)"),
    [LW_EXAMPLE_WORST] = N_("Watch the run with most damage (%s)"),
    [LW_EXAMPLE_SNAG] = N_("Watch a snag (%s)"),
    [LW_EXAMPLE_LOSS] = N_("Watch a loss (%s)"),
};

static void fill_row(GtkGrid *table, int index, const LwBalance *balance, Row row, Watch watch)
{
    lw_table_set_cell(table, 0, index, row.name);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
        g_autofree char *text = row.figure(&balance->skills[skill], row.detail);
        g_autofree char *action = g_strdup_printf(_(actions[row.example]), lw_skill_label(skill));
        watch.run = lw_balance_find_example(balance, skill, row.example, (LwCause)row.detail);
        set_figure(table, 1 + (int)skill, index, text, watch, action);
    }
    for (int column = 0; row.minor && column <= LW_SKILL_COUNT; column++)
        gtk_widget_add_css_class(gtk_grid_get_child_at(table, column, index), "minor-figure");
}

static bool is_ever_lost_to(const LwBalance *balance, int cause)
{
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        if (balance->skills[skill].losses[cause] > 0)
            return true;
    return false;
}

void lw_skill_table_fill(GtkGrid *table, const LwBalance *balance, LwWatchRunFunc watch, void *data)
{
    const Row rows[] = {
        {_("Wins"), win_rate, 0, LW_EXAMPLE_WIN, false},
        /* xgettext:no-c-format */
        {_("95% interval"), win_interval, 0, LW_EXAMPLE_WIN, true},
        {_("Clean wins"), clean_rate, 0, LW_EXAMPLE_CLEAN_WIN, false},
        {_("Median time"), middle, LW_FIGURE_SECONDS, LW_EXAMPLE_WIN, false},
        {_("8 runs in 10"), range, LW_FIGURE_SECONDS, LW_EXAMPLE_SLOW_WIN, true},
        {_("Mean damage"), middle, LW_FIGURE_DAMAGE, LW_EXAMPLE_HURT, false},
        {_("8 runs in 10"), range, LW_FIGURE_DAMAGE, LW_EXAMPLE_WORST, true},
        {_("Mean waiting"), middle, LW_FIGURE_WAITING, LW_EXAMPLE_WAITING, false},
        {_("Snags a run"), snags, 0, LW_EXAMPLE_SNAG, false},
    };
    lw_table_clear(table);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        lw_table_set_cell(table, 1 + (int)skill, 0, lw_skill_label(skill));
    int index = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        fill_row(table, index++, balance, rows[i], (Watch){watch, data, NULL});
    for (int cause = 0; cause < LW_CAUSE_COUNT; cause++) {
        /* Translators: the runs that were lost to one cause, such as "wind". */
        g_autofree char *name =
            g_strdup_printf(_("Lost: %s"), cause == LW_CAUSE_NONE ? _("out of time") : lw_cause_label(cause));
        if (is_ever_lost_to(balance, cause))
            fill_row(table, index++, balance, (Row){name, losses, cause, LW_EXAMPLE_LOSS, false},
                     (Watch){watch, data, NULL});
    }
}

void lw_medal_table_fill(GtkGrid *table, const LwMedals *medals, LwWatchRunFunc watch, void *data)
{
    lw_table_clear(table);
    lw_table_set_cell(table, 0, 1, _("From the real start"));
    for (LwMedal medal = 0; medal < LW_MEDAL_COUNT; medal++) {
        const LwMedalTime *time = &medals->times[medal];
        g_autofree char *text = g_strdup_printf(_("%.1f s"), time->seconds);
        g_autofree char *action = g_strdup_printf(_("Watch a run that earns it (%s)"), lw_medal_label(medal));
        lw_table_set_cell(table, 1 + (int)medal, 0, lw_medal_label(medal));
        set_figure(table, 1 + (int)medal, 1, text,
                   (Watch){watch, data, time->run.outcome == LW_WON ? &time->run : NULL}, action);
    }
}
