#include "tow-hunt.h"

#include "graft.h"
#include "mending.h"
#include "pinned.h"

#include <glib/gi18n.h>

enum { ROUNDS_PER_EFFORT = 8, MOST_ATTEMPTS = LW_MAX_CAPSULES + 2 * LW_MAX_PINS };
enum { LONG_TOW_TICKS = 4000, FIRST_MOMENTS = 5, GRAFTS = 6, GRAFT_CABLES = 4 };
static const float FIRST_MARGIN = 0.015f, MARGIN_STEP = 0.12f;
/* In ticks flown: what the hunt for one capsule may cost. */
static const gint64 BUDGET = 18000000;

typedef enum {
    ATTEMPT_GIVEN,
    ATTEMPT_SEARCH,
    ATTEMPT_GRAFT,
    ATTEMPT_PIN_LINE,
    ATTEMPT_PIN_RETRACE
} AttemptKind;

typedef struct {
    AttemptKind kind;
    int place; /* in the plan */
    LwTowRequest request;
    const LwPin *pin;
    const LwTow *safe_tow; /* to graft on */
    float graft_at;
    bool to_mend; /* then it is flown in full, however badly it does */

    LwCandidate result;
    LwTowLog log;
    gint64 ticks;
    bool planned;
} Attempt;

struct LwTowHunt {
    const LwHuntSpec *spec;
    LwHunt *hunt;
    LwCandidate best[LW_MAX_CAPSULES]; /* in the plan's order */
    Attempt attempts[MOST_ATTEMPTS];
    int attempt_count;
    LwMender mender;
    GArray *avoid;      /* of LwVec: places for the capsule in hand to keep away from */
    float least_margin; /* from walls, for a blown capsule */
    bool blamed;        /* since it last went on */
};

static LwTow *make_tow(const LwTowHunt *hunting, Attempt *attempt)
{
    const LwHuntSpec *spec = hunting->spec;
    switch (attempt->kind) {
    case ATTEMPT_GIVEN:
        return lw_tow_ref(spec->plan->tows[attempt->place]);
    case ATTEMPT_SEARCH:
        return lw_plan_tow(spec->world, &attempt->request, spec->work, &attempt->log);
    case ATTEMPT_GRAFT:
        return lw_graft_tow(spec->world, hunting->best[attempt->place].tow, attempt->safe_tow,
                            attempt->graft_at,
                            GRAFT_CABLES * lw_world_get_spec(spec->world)->rules.cable_length);
    case ATTEMPT_PIN_LINE:
        return lw_pin_plan_tow(attempt->pin, spec->world, attempt->request, spec->work, &attempt->log);
    case ATTEMPT_PIN_RETRACE:
        break;
    }
    return lw_pin_retrace(attempt->pin, spec->world, attempt->request.capsule);
}

static void run_attempt(int index, void *data)
{
    LwTowHunt *hunting = data;
    Attempt *attempt = &hunting->attempts[index];
    LwTow *tow = make_tow(hunting, attempt);
    attempt->planned = tow != NULL;
    int bar = attempt->to_mend ? G_MAXINT : lw_candidate_get_bar(&hunting->best[attempt->place]);
    LwTrialSpec trials = {LW_WHOLE_TOW, LW_WHOLE_TOW_MOMENTS, bar};
    attempt->result =
        lw_candidate_try(hunting->spec->world, tow, trials, hunting->spec->work, &attempt->ticks);
}

static Attempt *add_attempt(LwTowHunt *hunting, AttemptKind kind, int place, LwTowStyle style)
{
    Attempt *attempt = &hunting->attempts[hunting->attempt_count++];
    const LwHuntSpec *spec = hunting->spec;
    *attempt = (Attempt){
        .kind = kind,
        .place = place,
        .request = {spec->plan->capsules[place], style, .wind_margin = 0.05f, .levels = 2,
                    .effort = spec->effort},
    };
    return attempt;
}

/* The attempts stay readable until the next is added, and those that are `to_mend` keep their result. */
static void run_attempts(LwTowHunt *hunting)
{
    LwHuntTally *tally = &hunting->hunt->tally;
    lw_work_for_each(hunting->spec->work, _("Hunting for a shortcut"), hunting->attempt_count, run_attempt,
                     hunting);
    for (int i = 0; i < hunting->attempt_count; i++) {
        Attempt *attempt = &hunting->attempts[i];
        tally->routes += attempt->kind != ATTEMPT_GRAFT;
        tally->pilots += attempt->planned;
        tally->positions += attempt->log.positions;
        tally->ticks += attempt->ticks;
        if (!attempt->to_mend)
            lw_candidate_keep_better(&hunting->best[attempt->place], &attempt->result);
    }
    hunting->attempt_count = 0;
}

static bool is_open(const LwTowHunt *hunting, int place)
{
    return !lw_candidate_is_safe(&hunting->best[place]) && !lw_work_is_cancelled(hunting->spec->work);
}

/* For each capsule that has no better tow yet than the quick one. */
static void search_each(LwTowHunt *hunting, LwTowStyle style)
{
    for (int place = 0; place < hunting->spec->plan->count; place++)
        if (is_open(hunting, place) && hunting->best[place].tow == hunting->spec->plan->tows[place])
            add_attempt(hunting, ATTEMPT_SEARCH, place, style);
    run_attempts(hunting);
}

static void try_quick_tows(LwTowHunt *hunting)
{
    const LwPlan *plan = hunting->spec->plan;
    for (int place = 0; place < plan->count; place++)
        if (plan->tows[place])
            add_attempt(hunting, ATTEMPT_GIVEN, place, LW_TOW_QUICK);
    run_attempts(hunting);
    for (int place = 0; place < plan->count; place++)
        if (lw_candidate_get_trouble(&hunting->best[place], &hunting->hunt->trouble[plan->capsules[place]]))
            hunting->hunt->troubled |= 1u << plan->capsules[place];
}

static void try_pins(LwTowHunt *hunting, int place)
{
    const GPtrArray *pins = hunting->spec->pins;
    for (guint i = 0; i < pins->len && is_open(hunting, place); i++) {
        Attempt *along = add_attempt(hunting, ATTEMPT_PIN_LINE, place,
                                     hunting->spec->proved ? LW_TOW_WARY : LW_TOW_WIND_PROOF);
        along->pin = pins->pdata[i];
        along->request.levels = hunting->spec->proved ? 2 : 4;
        add_attempt(hunting, ATTEMPT_PIN_RETRACE, place, LW_TOW_QUICK)->pin = pins->pdata[i];
    }
    run_attempts(hunting);
}

static gint64 spent(const LwTowHunt *hunting)
{
    return lw_hunt_tally_get_cost(&hunting->hunt->tally);
}

/* Each try of a longer tow takes longer, and it has more places to mend. */
static gint64 budget_for(const LwTowHunt *hunting, int place)
{
    const LwTow *tow = hunting->spec->plan->tows[place];
    return BUDGET * CLAMP(tow ? tow->ticks : 0, LONG_TOW_TICKS, 4 * LONG_TOW_TICKS) / LONG_TOW_TICKS;
}

static void make_dear(GArray *avoid, LwVec place)
{
    for (int i = 0; i < 4; i++)
        g_array_append_val(avoid, place);
}

/* A place that cannot be mended is made costly, unless it is where every tow of the capsule begins or ends.
 */
static void mend(LwTowHunt *hunting, int place, LwCandidate *candidate)
{
    const LwWorldSpec *spec = lw_world_get_spec(hunting->spec->world);
    LwVec start = spec->capsules[hunting->spec->plan->capsules[place]].at;
    float cable = spec->rules.cable_length;
    g_autoptr(GArray) stubborn = g_array_new(false, false, sizeof(LwVec));
    lw_mend(&hunting->mender, candidate, stubborn);
    for (guint i = 0; i < stubborn->len; i++) {
        LwVec at = g_array_index(stubborn, LwVec, i);
        if (lw_distance(at, spec->port) > 3 * cable && lw_distance(at, start) > cable &&
            !lw_is_near_any(hunting->avoid, at, cable / 2))
            make_dear(hunting->avoid, at);
    }
}

/* Runs the attempts. The first is mended even if it does worse than the best so far, since its failures may
 * be the easier ones; where it finds no tow, the best is. */
static void run_and_mend(LwTowHunt *hunting, int place)
{
    LwCandidate *first = &hunting->attempts[0].result;
    hunting->attempts[0].to_mend = true;
    run_attempts(hunting);
    if (is_open(hunting, place))
        mend(hunting, place, first->tow ? first : &hunting->best[place]);
    lw_candidate_keep_better(&hunting->best[place], first);
}

/* Where two capsules share a hard place, a line that only just gets one through serves the other too. The
 * graft is tried at several distances before the first failure. */
static void graft_on_safe_tow(LwTowHunt *hunting, int place)
{
    const LwCandidate *own = &hunting->best[place];
    float cable = lw_world_get_spec(hunting->spec->world)->rules.cable_length;
    for (int other = 0; other < hunting->spec->plan->count && own->tow && is_open(hunting, place); other++) {
        const LwTowTrial *failure = &g_array_index(own->failures, LwTowTrial, 0);
        const LwCandidate *safe = &hunting->best[other];
        if (!lw_candidate_is_safe(safe) || !lw_is_near_any(safe->tow->track, failure->capsule, 2 * cable))
            continue;
        for (int i = 1; i <= GRAFTS; i++) {
            Attempt *attempt = add_attempt(hunting, ATTEMPT_GRAFT, place, LW_TOW_QUICK);
            attempt->safe_tow = safe->tow;
            attempt->graft_at = failure->progress - (float)(i + 1) * cable;
        }
        run_attempts(hunting);
        return;
    }
}

/* A capsule that is already safe shows the others the way. */
static void follow_safe_tow(LwTowHunt *hunting, int place)
{
    g_autoptr(GPtrArray) hints = g_ptr_array_new_with_free_func((GDestroyNotify)lw_hint_free);
    for (int other = 0; other < hunting->spec->plan->count && hints->len < 2; other++)
        if (lw_candidate_is_safe(&hunting->best[other])) {
            Attempt *attempt = add_attempt(hunting, ATTEMPT_SEARCH, place, LW_TOW_WIND_PROOF);
            LwHint *hint =
                lw_hint_new(lw_world_get_spec(hunting->spec->world), hunting->best[other].tow->track);
            g_ptr_array_add(hints, hint);
            attempt->request.penalties.hint = hint;
            attempt->request.wind_margin = hunting->least_margin;
            attempt->request.levels = 4;
        }
    if (hints->len > 0)
        run_and_mend(hunting, place);
}

/* Each round makes a strict search and a hopeful one, and mends what they find. Where the strict search gets
 * stuck, that place is made costly, so that the next passes the obstacles another way. Where it finds a tow
 * that the real gusts hurt after all, the next keeps further from the walls. */
static void hunt_in_earnest(LwTowHunt *hunting, int place)
{
    int effort = hunting->spec->effort;
    gint64 budget = budget_for(hunting, place) * effort, limit = spent(hunting) + budget;
    /* What the last search finds is still mended. */
    hunting->mender.limit = limit + budget / 3;
    float margin = hunting->least_margin;
    g_array_set_size(hunting->avoid, 0);
    graft_on_safe_tow(hunting, place);
    mend(hunting, place, &hunting->best[place]);
    if (is_open(hunting, place))
        follow_safe_tow(hunting, place);
    for (int round = 0;
         round < ROUNDS_PER_EFFORT * effort && is_open(hunting, place) && spent(hunting) < limit; round++) {
        Attempt *strict = add_attempt(hunting, ATTEMPT_SEARCH, place, LW_TOW_WIND_PROOF);
        strict->request.penalties.avoid = hunting->avoid;
        strict->request.levels = round % 3 == 0 ? 5 : 3;
        strict->request.wind_margin = margin;
        Attempt *hopeful =
            add_attempt(hunting, ATTEMPT_SEARCH, place, round % 2 ? LW_TOW_WARY : LW_TOW_WIND_PROOF);
        hopeful->request.penalties.avoid = hunting->avoid;
        hopeful->request.wind_margin = round % 2 ? 0.1f : -0.1f;
        run_and_mend(hunting, place);
        margin = strict->planned && margin < 3 * MARGIN_STEP ? margin + MARGIN_STEP : hunting->least_margin;
        if (!strict->planned)
            make_dear(hunting->avoid, strict->log.furthest);
    }
}

/* One capsule that cannot be made safe rules a shortcut out. */
static bool make_all_safe(LwTowHunt *hunting)
{
    for (int place = 0; place < hunting->spec->plan->count; place++) {
        if (is_open(hunting, place))
            hunt_in_earnest(hunting, place);
        if (!lw_candidate_is_safe(&hunting->best[place]))
            return false;
    }
    return true;
}

bool lw_tow_hunt_run(LwTowHunt *hunting)
{
    const LwHuntSpec *spec = hunting->spec;
    try_quick_tows(hunting);
    if (!spec->proved)
        search_each(hunting, LW_TOW_WIND_PROOF);
    search_each(hunting, LW_TOW_WARY);
    for (int place = 0; place < spec->plan->count; place++)
        try_pins(hunting, place);
    if (!spec->proved && make_all_safe(hunting))
        return true;
    /* More effort also goes into the share of a level that has no shortcut. */
    bool all_safe = !spec->proved;
    for (int place = 0; place < spec->plan->count; place++) {
        hunting->mender.limit = spent(hunting) + BUDGET * (spec->effort - 1) / 8;
        mend(hunting, place, &hunting->best[place]);
        all_safe &= lw_candidate_is_safe(&hunting->best[place]);
    }
    return all_safe;
}

const LwCandidate *lw_tow_hunt_get_best(const LwTowHunt *hunting)
{
    return hunting->best;
}

bool lw_tow_hunt_blame(LwTowHunt *hunting, int capsule, LwVec at)
{
    for (int place = 0; place < hunting->spec->plan->count; place++)
        if (hunting->spec->plan->capsules[place] == capsule && hunting->best[place].tow) {
            lw_candidate_add_failure(&hunting->best[place], at);
            hunting->blamed = true;
            return true;
        }
    return false;
}

bool lw_tow_hunt_resume(LwTowHunt *hunting)
{
    if (hunting->blamed)
        hunting->least_margin += MARGIN_STEP / 2;
    hunting->blamed = false;
    hunting->mender.moments = LW_START_STEP;
    return make_all_safe(hunting);
}

LwTowHunt *lw_tow_hunt_new(const LwHuntSpec *spec, LwHunt *hunt)
{
    LwTowHunt *hunting = g_new0(LwTowHunt, 1);
    hunting->spec = spec;
    hunting->hunt = hunt;
    hunting->mender =
        (LwMender){spec->world, spec->work, &hunt->tally, spec->effort, .moments = FIRST_MOMENTS};
    hunting->avoid = g_array_new(false, false, sizeof(LwVec));
    hunting->least_margin = FIRST_MARGIN;
    return hunting;
}

void lw_tow_hunt_free(LwTowHunt *hunting)
{
    for (int place = 0; place < hunting->spec->plan->count; place++)
        lw_candidate_clear(&hunting->best[place]);
    g_array_unref(hunting->avoid);
    g_free(hunting);
}
