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

static void fill_row(GtkGrid *table, int row, const LwBalance *balance, const char *name, Figure figure,
                     int detail)
{
    lw_table_set_cell(table, 0, row, name);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
        g_autofree char *text = figure(&balance->skills[skill], detail);
        lw_table_set_cell(table, 1 + (int)skill, row, text);
    }
}

static bool is_ever_lost_to(const LwBalance *balance, int cause)
{
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        if (balance->skills[skill].losses[cause] > 0)
            return true;
    return false;
}

void lw_skill_table_fill(GtkGrid *table, const LwBalance *balance)
{
    static const struct {
        const char *name;
        Figure figure;
        int detail;
        bool minor;
    } rows[] = {
        {N_("Wins"), win_rate, 0, false},
        /* xgettext:no-c-format */
        {N_("95% interval"), win_interval, 0, true},
        {N_("Clean wins"), clean_rate, 0, false},
        {N_("Median time"), middle, LW_FIGURE_SECONDS, false},
        {N_("8 runs in 10"), range, LW_FIGURE_SECONDS, true},
        {N_("Mean damage"), middle, LW_FIGURE_DAMAGE, false},
        {N_("8 runs in 10"), range, LW_FIGURE_DAMAGE, true},
        {N_("Mean waiting"), middle, LW_FIGURE_WAITING, false},
        {N_("Snags a run"), snags, 0, false},
    };
    lw_table_clear(table);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        lw_table_set_cell(table, 1 + (int)skill, 0, lw_skill_label(skill));
    int row = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++, row++) {
        fill_row(table, row, balance, _(rows[i].name), rows[i].figure, rows[i].detail);
        for (int column = 0; rows[i].minor && column <= LW_SKILL_COUNT; column++)
            gtk_widget_add_css_class(gtk_grid_get_child_at(table, column, row), "minor-figure");
    }
    for (int cause = 0; cause < LW_CAUSE_COUNT; cause++) {
        /* Translators: the runs that were lost to one cause, such as "wind". */
        g_autofree char *name =
            g_strdup_printf(_("Lost: %s"), cause == LW_CAUSE_NONE ? _("out of time") : lw_cause_label(cause));
        if (is_ever_lost_to(balance, cause))
            fill_row(table, row++, balance, name, losses, cause);
    }
}
