#include "candidate.h"

#include "base/input-limits.h"
#include "pilot/flight.h"

/* A prime above any count of start times, so that stepping by it visits each. */
enum { SCATTER = 7919 };
G_STATIC_ASSERT(SCATTER > 2 * (LW_MAX_CYCLE_SECONDS + 1) * LW_TICKS_PER_SECOND / LW_START_STEP);

static int compare_progress(const void *a, const void *b)
{
    float first = ((const LwTowTrial *)a)->progress, second = ((const LwTowTrial *)b)->progress;
    return (first > second) - (first < second);
}

LwCandidate lw_candidate_try(const LwWorld *world, LwTow *tow, LwTrialSpec spec, const LwWork *work,
                             gint64 *ticks)
{
    if (!tow)
        return (LwCandidate){0};
    int count = lw_count_start_times(&lw_world_get_spec(world)->wind);
    GArray *failures = g_array_new(false, false, sizeof(LwTowTrial));
    LwCandidate candidate = {tow, g_new0(bool, count), failures};
    g_autoptr(LwTowTrials) trials = lw_tow_trials_new(world, tow, spec.stretch);
    for (int moment = 0; moment < spec.moments && failures->len == 0; moment++)
        for (int i = 0; i < count && (int)failures->len <= spec.most_failures && !lw_work_is_cancelled(work);
             i++) {
            int start = (int)((gint64)i * SCATTER % count);
            LwTowTrial trial = lw_tow_trials_fly(trials, start, moment * LW_START_STEP / spec.moments);
            candidate.clean[start] = trial.clean;
            if (!trial.clean)
                g_array_append_val(failures, trial);
        }
    *ticks += lw_tow_trials_count_ticks(trials);
    g_array_sort(failures, compare_progress);
    if ((int)failures->len > spec.most_failures)
        lw_candidate_clear(&candidate);
    return candidate;
}

void lw_candidate_clear(LwCandidate *candidate)
{
    g_clear_pointer(&candidate->tow, lw_tow_unref);
    g_clear_pointer(&candidate->clean, g_free);
    g_clear_pointer(&candidate->failures, g_array_unref);
}

bool lw_candidate_is_safe(const LwCandidate *candidate)
{
    return candidate->tow && candidate->failures->len == 0;
}

void lw_candidate_add_failure(LwCandidate *candidate, LwVec at)
{
    LwTowTrial failure = {.progress = lw_path_locate(candidate->tow->path, at), .capsule = at};
    g_array_sort(g_array_append_val(candidate->failures, failure), compare_progress);
}

bool lw_candidate_get_trouble(const LwCandidate *candidate, LwVec *at)
{
    if (!candidate->tow || candidate->failures->len == 0)
        return false;
    *at = g_array_index(candidate->failures, LwTowTrial, 0).capsule;
    return true;
}

int lw_candidate_get_bar(const LwCandidate *candidate)
{
    return candidate->tow ? (int)candidate->failures->len : G_MAXINT;
}

void lw_candidate_keep_better(LwCandidate *best, LwCandidate *challenger)
{
    /* An equal one wins too, so that nudges can cross a plateau. */
    if (challenger->tow && (int)challenger->failures->len <= lw_candidate_get_bar(best)) {
        lw_candidate_clear(best);
        *best = *challenger;
        *challenger = (LwCandidate){0};
    }
    lw_candidate_clear(challenger);
}
