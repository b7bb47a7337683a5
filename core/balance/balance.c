#include "balance.h"

#include "base/error.h"
#include "pilot/human.h"
#include "safe-window.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    const LwCourse *course;
    guint32 seed;
    int runs;
    LwHumanRun *results; /* `runs` of each skill in turn */
} Job;

/* Steps of the golden ratio spread any number of runs evenly over the wind's period, so that the figures owe
 * little to which start times were drawn. They count from the start of the cycle, so the offset moves none.
 */
static int choose_start(const Job *job, int run)
{
    const double step = 0.6180339887498949, seed_step = 0.4142135623730951;
    const LwWind *wind = &job->course->spec->wind;
    int period = lw_wind_period_ticks(wind),
        tick = (int)(fmod(run * step + job->seed * seed_step, 1) * period);
    return (tick + period - lw_ticks(wind->offset) % period) % period;
}

static void fly_one(int index, void *data)
{
    const Job *job = data;
    int run = index % job->runs;
    LwHumanTrial trial = {(LwSkill)(index / job->runs), (guint64)job->seed << 32 | (guint)run,
                          choose_start(job, run)};
    job->results[index] = lw_human_fly(job->course, trial, NULL);
}

LwSkillFigures lw_sum_up_runs(const LwHumanRun *runs, int count)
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

/* The skills share their start times and seeds, so the three runs that do so count as one sample. */
static void set_difficulty(LwBalance *balance, const LwHumanRun *results, int runs)
{
    g_autofree double *scores = g_new(double, runs);
    for (int run = 0; run < runs; run++) {
        int halves = 0;
        for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
            const LwHumanRun *result = &results[skill * runs + run];
            halves += result->outcome != LW_WON ? 2 : result->damage > 0;
        }
        scores[run] = halves / (2.0 * LW_SKILL_COUNT);
    }
    LwRate rate = lw_rate_of_scores(scores, runs, LW_SKILL_COUNT * runs);
    /* As a report stores it, so that each table rounds it alike. */
    balance->difficulty = (float)(100 * rate.value);
    balance->difficulty_low = 100 * rate.low;
    balance->difficulty_high = 100 * rate.high;
}

/* Where the planner finds no roomy way, the waiting pilot may have one, as from a designer's hint. */
static LwCourse *find_course(const LwValidation *validation, const LwWorld *world, const LwWork *work)
{
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING];
    LwCourse *course = validation->seal ? NULL : lw_plan_course(world, work);
    return course || !waiting || !waiting->still_air ? course : lw_course_new(world, waiting->still_air);
}

LwMedals lw_measure_medals(const LwValidation *validation, const LwWork *work)
{
    g_autoptr(LwCourse) course = find_course(validation, validation->world, work);
    return lw_set_medals(course, work);
}

GArray *lw_measure_safe_windows(const LwValidation *validation, const LwWork *work)
{
    g_autoptr(LwCourse) course = find_course(validation, validation->world, work);
    return lw_find_safe_windows(course, validation->proof);
}

LwBalance *lw_measure_balance(const LwValidation *validation, const LwBalanceOptions *options, GError **error)
{
    if (options->runs < 0 || options->runs > LW_MAX_BALANCE_RUNS) {
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("The number of runs must be between 1 and %d."),
                    LW_MAX_BALANCE_RUNS);
        return NULL;
    }
    /* Kept runs may outlive the validation. */
    g_autoptr(LwWorld) own_world =
        options->keep_runs ? lw_world_new(lw_world_get_spec(validation->world)) : NULL;
    g_autoptr(LwCourse) course =
        find_course(validation, own_world ? own_world : validation->world, &options->work);
    int runs = options->runs ? options->runs : LW_DEFAULT_BALANCE_RUNS;
    g_autofree LwHumanRun *results = g_new0(LwHumanRun, LW_SKILL_COUNT * runs);
    Job job = {course, options->seed, runs, results};
    if (course)
        lw_work_for_each(&options->work, _("Flying the model players"), LW_SKILL_COUNT * runs, fly_one, &job);
    LwMedals medals = options->figures_only ? (LwMedals){0} : lw_set_medals(course, &options->work);
    if (g_cancellable_set_error_if_cancelled(options->work.cancellable, error))
        return NULL;

    LwBalance *balance = g_new0(LwBalance, 1);
    balance->seed = options->seed;
    balance->flown = course != NULL;
    balance->windows = lw_find_safe_windows(course, options->figures_only ? NULL : validation->proof);
    balance->medals = medals;
    balance->spots = g_array_new(false, false, sizeof(LwTroubleSpot));
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
        balance->skills[skill] = lw_sum_up_runs(results + skill * runs, runs);
        if (course && !options->figures_only)
            lw_find_trouble_spots(results + skill * runs, runs, balance->spots);
    }
    set_difficulty(balance, results, runs);
    if (course && own_world) {
        balance->runs = g_steal_pointer(&results);
        balance->course = g_steal_pointer(&course);
        balance->world = g_steal_pointer(&own_world);
    }
    return balance;
}

void lw_balance_free(LwBalance *balance)
{
    if (!balance)
        return;
    g_array_unref(balance->windows);
    g_array_unref(balance->spots);
    g_free(balance->runs);
    lw_course_free(balance->course);
    g_clear_pointer(&balance->world, lw_world_free);
    g_free(balance);
}

const LwHumanRun *lw_balance_find_example(const LwBalance *balance, LwSkill skill, LwExample example,
                                          LwCause cause)
{
    int runs = balance->skills[skill].runs;
    return balance->runs ? lw_find_example(balance->runs + skill * runs, runs, example, cause) : NULL;
}

LwReplay *lw_balance_dup_replay(const LwBalance *balance, const LwHumanRun *run)
{
    LwReplay *replay = lw_replay_new(run->trial.wind_start);
    lw_human_fly(balance->course, run->trial, replay);
    return replay;
}

char *lw_balance_describe_interval(const LwBalance *balance)
{
    return g_strdup_printf(_("95%% interval: %.0f to %.0f"), floor(balance->difficulty_low),
                           ceil(balance->difficulty_high));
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
