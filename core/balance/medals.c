#include "medals.h"

#include <glib/gi18n.h>
#include <math.h>

/* Odd, so that the middle one is a real run, and enough for it to move by less than the rounding. */
enum { RUNS = 31 };
/* A skill is flown no more after so many runs if, but for the two fastest and the two slowest, they are wins
 * within one rounding. The median of all is then among those, 93 times in 100. */
enum { FIRST_RUNS = 11, OUTLIERS = 2 };
/* Times are rounded up to this, which is as fine as a player reads them. */
static const float ROUNDING = 0.5f;
/* Two skills that wait for the same gust finish together, yet each medal must be easier than the last. */
static const float LEAST_STEP = 1.1f;

static const LwSkill skill_of[LW_MEDAL_COUNT] = {LW_SKILL_EXPERT, LW_SKILL_REGULAR, LW_SKILL_NOVICE};

const char lw_medals_note[] =
    N_("Medal times come from model players, not from people. Try them on real players before you ship.");

typedef struct {
    const LwCourse *course;
    LwSkill skill;
    int flown;
    LwHumanRun runs[RUNS];
} Job;

static void fly_one(int index, void *data)
{
    Job *job = data;
    LwHumanTrial trial = {.skill = job->skill, .seed = (guint)(job->flown + index)};
    job->runs[job->flown + index] = lw_human_fly(job->course, trial, NULL);
}

/* Wins first, fastest first. */
static int compare_runs(const void *a, const void *b)
{
    const LwHumanRun *first = a, *second = b;
    if ((first->outcome == LW_WON) != (second->outcome == LW_WON))
        return first->outcome == LW_WON ? -1 : 1;
    if (first->seconds != second->seconds)
        return first->seconds < second->seconds ? -1 : 1;
    return (int)first->trial.seed - (int)second->trial.seed;
}

/* Leaves the runs in order. Returns false if it is cancelled. */
static bool fly_up_to(Job *job, int count, const LwWork *work)
{
    if (!lw_work_for_each(work, _("Setting the medal times"), count - job->flown, fly_one, job))
        return false;
    job->flown = count;
    qsort(job->runs, count, sizeof *job->runs, compare_runs);
    return true;
}

static bool is_settled(const Job *job)
{
    const LwHumanRun *fast = &job->runs[OUTLIERS], *slow = &job->runs[job->flown - 1 - OUTLIERS];
    return slow->outcome == LW_WON && slow->seconds - fast->seconds <= ROUNDING;
}

LwMedals lw_set_medals(const LwCourse *course, const LwWork *work)
{
    LwMedals medals = {0};
    float least = 0;
    for (LwMedal medal = 0; medal < LW_MEDAL_COUNT; medal++) {
        Job job = {course, .skill = skill_of[medal]};
        if (!course || !fly_up_to(&job, FIRST_RUNS, work) ||
            (!is_settled(&job) && !fly_up_to(&job, RUNS, work)))
            return (LwMedals){0};
        const LwHumanRun *runs = job.runs;
        int wins = 0;
        while (wins < job.flown && runs[wins].outcome == LW_WON)
            wins++;
        if (medal == LW_MEDAL_GOLD && wins == 0)
            return medals;
        float seconds = fmaxf(wins ? runs[wins / 2].seconds : 0, least);
        medals.times[medal] = (LwMedalTime){ceilf(seconds / ROUNDING) * ROUNDING, runs[wins / 2]};
        least = LEAST_STEP * medals.times[medal].seconds;
    }
    medals.given = true;
    return medals;
}

const char *lw_medal_id(LwMedal medal)
{
    static const char *const ids[LW_MEDAL_COUNT] = {"gold", "silver", "bronze"};
    return ids[medal];
}

const char *lw_medal_label(LwMedal medal)
{
    static const char *const labels[LW_MEDAL_COUNT] = {N_("Gold"), N_("Silver"), N_("Bronze")};
    return _(labels[medal]);
}

const char *lw_medals_caveat(void)
{
    return _(lw_medals_note);
}
