#include "mending.h"

#include "nudge.h"

#include <glib/gi18n.h>

enum { NUDGES_PER_BATCH = 8, PATIENCE = 16, MOST_BATCHES = 96, MOST_PASSES = 6 };
/* How much further a trial must get, on average, for that to count. */
static const float WORTH_GAINING = 0.1f;
static const gint64 POSITION_COST = 350;
/* In cable lengths: how far from its failures a place may be changed, and how much more of it is flown. */
static const float CHANGE_BEFORE = 6, CHANGE_AFTER = 4, FLY_AROUND = 3;

typedef struct {
    const LwWorld *world;
    const LwWork *work;
    int moments;
    LwStretch changed, flown;
    LwCandidate best; /* on the stretch that is flown */
    guint32 first_seed;
    LwCandidate nudged[NUDGES_PER_BATCH];
    gint64 ticks[NUDGES_PER_BATCH];
} Place;

gint64 lw_hunt_tally_get_cost(const LwHuntTally *tally)
{
    return tally->ticks + POSITION_COST * tally->positions;
}

static bool may_go_on(const LwMender *mender)
{
    return lw_hunt_tally_get_cost(mender->tally) < mender->limit && !lw_work_is_cancelled(mender->work);
}

/* Most nudges do no good, which the trials that failed are enough to show. */
static bool shows_promise(const Place *place, const LwTow *tow, gint64 *ticks)
{
    g_autoptr(LwTowTrials) trials = lw_tow_trials_new(place->world, tow, place->flown);
    const GArray *failures = place->best.failures;
    float gained = 0;
    bool cured = false;
    for (guint i = 0; i < failures->len && !cured; i++) {
        const LwTowTrial *failure = &g_array_index(failures, LwTowTrial, i);
        LwTowTrial trial = lw_tow_trials_fly(trials, failure->start, failure->delay);
        cured = trial.clean;
        gained += trial.progress - failure->progress;
    }
    *ticks += lw_tow_trials_count_ticks(trials);
    return cured || gained > WORTH_GAINING * (float)failures->len;
}

static void try_nudge(int index, void *data)
{
    Place *place = data;
    guint32 seed = place->first_seed + (guint32)index;
    const GArray *failures = place->best.failures;
    LwTow *tow =
        lw_nudge_tow(place->world, place->best.tow,
                     &g_array_index(failures, LwTowTrial, seed % failures->len), place->changed, seed);
    place->ticks[index] = place->best.tow->ticks;
    if (tow && !shows_promise(place, tow, &place->ticks[index]))
        g_clear_pointer(&tow, lw_tow_unref);
    LwTrialSpec trials = {place->flown, place->moments, lw_candidate_get_bar(&place->best)};
    place->nudged[index] = lw_candidate_try(place->world, tow, trials, place->work, &place->ticks[index]);
}

/* Returns whether that left fewer failures. */
static bool try_batch(LwMender *mender, Place *place)
{
    int before = lw_candidate_get_bar(&place->best);
    place->first_seed = mender->next_seed;
    mender->next_seed += NUDGES_PER_BATCH;
    lw_work_for_each(mender->work, _("Hunting for a shortcut"), NUDGES_PER_BATCH, try_nudge, place);
    for (int i = 0; i < NUDGES_PER_BATCH; i++) {
        mender->tally->pilots++;
        mender->tally->ticks += place->ticks[i];
        lw_candidate_keep_better(&place->best, &place->nudged[i]);
    }
    return lw_candidate_get_bar(&place->best) < before;
}

/* Replaces `tow` by the best that it finds, and returns whether that is safe there. */
static bool mend_place(LwMender *mender, LwTow **tow, LwStretch failing, GArray *stubborn)
{
    float cable = lw_world_get_spec(mender->world)->rules.cable_length;
    Place place = {.world = mender->world,
                   .work = mender->work,
                   .moments = mender->moments,
                   .changed = {failing.from - CHANGE_BEFORE * cable, failing.to + CHANGE_AFTER * cable}};
    place.flown = (LwStretch){place.changed.from - FLY_AROUND * cable, place.changed.to + FLY_AROUND * cable};
    place.best = lw_candidate_try(mender->world, *tow, (LwTrialSpec){place.flown, mender->moments, G_MAXINT},
                                  mender->work, &mender->tally->ticks);
    for (int batch = 0, idle = 0; batch < MOST_BATCHES * mender->effort && idle < PATIENCE * mender->effort &&
                                  !lw_candidate_is_safe(&place.best) && may_go_on(mender);
         batch++)
        idle = try_batch(mender, &place) ? 0 : idle + 1;
    *tow = lw_tow_ref(place.best.tow);
    LwVec at = {0};
    bool failed = lw_candidate_get_trouble(&place.best, &at);
    if (failed)
        g_array_append_val(stubborn, at);
    lw_candidate_clear(&place.best);
    return !failed;
}

/* From the last place to the first, so that no change moves a place that is still to come. Returns whether
 * it mended each that it got to. */
static bool mend_each_place(LwMender *mender, LwTow **tow, const GArray *failures, GArray *stubborn)
{
    float apart = (CHANGE_BEFORE + FLY_AROUND) * lw_world_get_spec(mender->world)->rules.cable_length;
    const LwTowTrial *trials = (const LwTowTrial *)failures->data;
    bool mended = true;
    for (int last = (int)failures->len - 1, first; last >= 0 && may_go_on(mender); last = first - 1) {
        for (first = last; first > 0 && trials[first].progress - trials[first - 1].progress < apart;)
            first--;
        mended &=
            mend_place(mender, tow, (LwStretch){trials[first].progress, trials[last].progress}, stubborn);
    }
    return mended;
}

/* A trial ends at its first failure, which hides any later one until the next pass. */
void lw_mend(LwMender *mender, LwCandidate *candidate, GArray *stubborn)
{
    if (!candidate->tow)
        return;
    g_auto(LwCandidate) latest = {0};
    const LwCandidate *from = candidate;
    bool mended = true;
    for (int pass = 0; pass < MOST_PASSES && mended && !lw_candidate_is_safe(from) && may_go_on(mender);
         pass++) {
        LwTow *tow = lw_tow_ref(from->tow);
        mended = mend_each_place(mender, &tow, from->failures, stubborn);
        if (tow == from->tow) {
            lw_tow_unref(tow);
            break;
        }
        lw_candidate_clear(&latest);
        latest =
            lw_candidate_try(mender->world, tow, (LwTrialSpec){LW_WHOLE_TOW, LW_WHOLE_TOW_MOMENTS, G_MAXINT},
                             mender->work, &mender->tally->ticks);
        from = &latest;
    }
    lw_candidate_keep_better(candidate, &latest);
}
