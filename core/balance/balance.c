#include "balance.h"

#include "base/error.h"
#include "pilot/human.h"
#include "safe-window.h"

#include <glib/gi18n.h>

typedef struct {
    const LwCourse *course;
    guint32 seed;
    int runs;
    LwHumanRun *results; /* `runs` of each skill in turn */
} Job;

static void fly_one(int index, void *data)
{
    const Job *job = data;
    guint64 seed = (guint64)job->seed << 32 | (guint)(index % job->runs);
    job->results[index] = lw_human_fly(job->course, (LwSkill)(index / job->runs), seed, NULL);
}

static LwSkillFigures sum_up(const LwHumanRun *runs, int count)
{
    LwSkillFigures figures = {.runs = count};
    g_autofree double *seconds = g_new(double, count);
    g_autofree double *waiting = g_new(double, count);
    g_autofree double *damage = g_new(double, count);
    for (int i = 0; i < count; i++) {
        damage[i] = runs[i].damage;
        figures.snags += runs[i].snags;
        if (runs[i].outcome != LW_WON) {
            figures.losses[runs[i].cause]++;
            continue;
        }
        seconds[figures.wins] = runs[i].seconds;
        waiting[figures.wins++] = runs[i].waited_seconds;
        figures.clean_wins += runs[i].damage == 0;
    }
    figures.win_rate = lw_rate_of(figures.wins, count);
    figures.seconds = lw_spread_of(seconds, figures.wins);
    figures.waiting = lw_spread_of(waiting, figures.wins);
    figures.damage = lw_spread_of(damage, count);
    return figures;
}

/* Where the planner finds no roomy way, the waiting pilot may have one, as from a designer's hint. */
static LwCourse *find_course(const LwValidation *validation, const LwWork *work)
{
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING];
    LwCourse *course = validation->seal ? NULL : lw_plan_course(validation->world, work);
    return course || !waiting || !waiting->still_air ? course
                                                     : lw_course_new(validation->world, waiting->still_air);
}

LwBalance *lw_measure_balance(const LwValidation *validation, const LwBalanceOptions *options, GError **error)
{
    if (options->runs < 0 || options->runs > LW_MAX_BALANCE_RUNS) {
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("The number of runs must be between 1 and %d."),
                    LW_MAX_BALANCE_RUNS);
        return NULL;
    }
    g_autoptr(LwCourse) course = find_course(validation, &options->work);
    int runs = options->runs ? options->runs : LW_DEFAULT_BALANCE_RUNS;
    g_autofree LwHumanRun *results = g_new0(LwHumanRun, LW_SKILL_COUNT * runs);
    Job job = {course, options->seed, runs, results};
    if (course)
        lw_work_for_each(&options->work, _("Flying the model players"), LW_SKILL_COUNT * runs, fly_one, &job);
    if (g_cancellable_set_error_if_cancelled(options->work.cancellable, error))
        return NULL;

    LwBalance *balance = g_new0(LwBalance, 1);
    balance->seed = options->seed;
    balance->flown = course != NULL;
    balance->windows = lw_find_safe_windows(course, validation->proof);
    int points_lost = 0;
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
        balance->skills[skill] = sum_up(results + skill * runs, runs);
        points_lost += 2 * runs - balance->skills[skill].wins - balance->skills[skill].clean_wins;
    }
    balance->difficulty = 100.0 * points_lost / (2 * LW_SKILL_COUNT * runs);
    return balance;
}

void lw_balance_free(LwBalance *balance)
{
    if (!balance)
        return;
    g_array_unref(balance->windows);
    g_free(balance);
}

double lw_skill_figures_get(const LwSkillFigures *figures, LwFigure figure)
{
    const double values[LW_FIGURE_COUNT] = {[LW_FIGURE_WIN_RATE] = figures->win_rate.value,
                                            [LW_FIGURE_SECONDS] = figures->seconds.median,
                                            [LW_FIGURE_DAMAGE] = figures->damage.mean,
                                            [LW_FIGURE_WAITING] = figures->waiting.mean};
    return values[figure];
}

const char *lw_balance_caveat(void)
{
    return _("The novice, the regular and the expert are models. They were not measured on people, so use "
             "their figures to compare missions and not to predict real players.");
}
