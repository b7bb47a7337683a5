#include "contender.h"

#include "mission/mission-limits.h"
#include "pilot/flight.h"

/* A prime above any count of start times, so that stepping by it visits each. */
enum { SCATTER = 7919 };
G_STATIC_ASSERT(SCATTER > 2 * (LW_MAX_CYCLE_SECONDS + 1) * LW_TICKS_PER_SECOND / LW_START_STEP);

static int compare_progress(const void *a, const void *b)
{
    float first = ((const LwTowTrial *)a)->progress, second = ((const LwTowTrial *)b)->progress;
    return (first > second) - (first < second);
}

LwContender lw_contender_try(const LwWorld *world, LwTow *tow, LwContest contest, const LwWork *work,
                             gint64 *ticks)
{
    if (!tow)
        return (LwContender){0};
    int count = lw_count_start_times(&lw_world_get_spec(world)->wind);
    GArray *failures = g_array_new(false, false, sizeof(LwTowTrial));
    LwContender contender = {tow, g_new0(bool, count), failures};
    g_autoptr(LwTowTrials) trials = lw_tow_trials_new(world, tow, contest.stretch);
    for (int moment = 0; moment < contest.moments && failures->len == 0; moment++)
        for (int i = 0;
             i < count && (int)failures->len <= contest.most_failures && !lw_work_is_cancelled(work); i++) {
            int start = (int)((gint64)i * SCATTER % count);
            LwTowTrial trial = lw_tow_trials_fly(trials, start, moment * LW_START_STEP / contest.moments);
            contender.clean[start] = trial.clean;
            if (!trial.clean)
                g_array_append_val(failures, trial);
        }
    *ticks += lw_tow_trials_count_ticks(trials);
    g_array_sort(failures, compare_progress);
    if ((int)failures->len > contest.most_failures)
        lw_contender_clear(&contender);
    return contender;
}

void lw_contender_clear(LwContender *contender)
{
    g_clear_pointer(&contender->tow, lw_tow_unref);
    g_clear_pointer(&contender->clean, g_free);
    g_clear_pointer(&contender->failures, g_array_unref);
}

bool lw_contender_is_safe(const LwContender *contender)
{
    return contender->tow && contender->failures->len == 0;
}

void lw_contender_add_failure(LwContender *contender, LwVec at)
{
    LwTowTrial failure = {.progress = lw_path_locate(contender->tow->path, at), .capsule = at};
    g_array_sort(g_array_append_val(contender->failures, failure), compare_progress);
}

bool lw_contender_get_trouble(const LwContender *contender, LwVec *at)
{
    if (!contender->tow || contender->failures->len == 0)
        return false;
    *at = g_array_index(contender->failures, LwTowTrial, 0).capsule;
    return true;
}

int lw_contender_get_bar(const LwContender *contender)
{
    return contender->tow ? (int)contender->failures->len : G_MAXINT;
}

void lw_contender_keep_better(LwContender *best, LwContender *challenger)
{
    /* An equal one wins too, so that nudges can cross a plateau. */
    if (challenger->tow && (int)challenger->failures->len <= lw_contender_get_bar(best)) {
        lw_contender_clear(best);
        *best = *challenger;
        *challenger = (LwContender){0};
    }
    lw_contender_clear(challenger);
}
