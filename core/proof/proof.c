/* The prover: finds strips, then a fence of walls and strips round each capsule, and has the checker confirm
 * it. */
#include "leaks.h"

/* What cuts one capsule off, if anything. */
typedef struct {
    GArray
        *barriers; /* of LwLink: between walls, then across strips, tagged with their candidates' indices */
    GPtrArray *rings; /* NULL if there is a way through */
} Cut;

typedef struct {
    const LwSurvey *survey;
    LwCorridors *corridors;
    GArray *candidates; /* of LwCandidate; first those that serve any capsule outside their corridors */
    guint shared_count;
    GArray *wall_links, *shared_barriers;
    LwRingFinder *shared_rings;
    GArray *goals;
    Cut cuts[LW_MAX_CAPSULES];
} Prover;

static void add_barrier(const Prover *prover, GArray *barriers, guint candidate)
{
    LwLink cut = g_array_index(prover->candidates, LwCandidate, candidate).cut;
    cut.tag = (int)candidate;
    g_array_append_val(barriers, cut);
}

/* Those that are shut for longest come first, so that a fence prefers them. */
static int compare_ticks(const void *left, const void *right)
{
    return ((const LwCandidate *)left)->ticks - ((const LwCandidate *)right)->ticks;
}

static void prover_init(Prover *prover, const LwSurvey *survey)
{
    double diameter = 2 * survey->hop_radius;
    LwClearance clearance = {
        .step = survey->bound.capsule.step, .solid = survey->capsule_radius, .hop = survey->hop_radius};
    LwCircle dock = {lw_survey_point(survey, survey->spec->port), survey->dock_radius};
    *prover = (Prover){
        .survey = survey,
        .corridors = lw_corridors_new(survey->walls, 2 * survey->bound.capsule.hop,
                                      lw_widest_shut_channel(survey), diameter, survey->work),
        .candidates = g_array_new(false, false, sizeof(LwCandidate)),
        .wall_links = lw_walls_find_barriers(survey->walls, clearance, &dock, 1, survey->work),
        .goals = lw_walls_sample_circle(survey->walls, dock.centre, dock.radius, survey->hop_radius)};
    const GArray *corridors = prover->corridors->corridors;
    for (guint i = 0; i < corridors->len && !lw_work_is_cancelled(survey->work); i++)
        lw_search_strips(survey, &g_array_index(corridors, LwCorridor, i), NULL, prover->candidates);
    g_array_sort(prover->candidates, compare_ticks);
    prover->shared_count = prover->candidates->len;
    prover->shared_barriers = g_array_copy(prover->wall_links);
    for (guint i = 0; i < prover->shared_count; i++)
        add_barrier(prover, prover->shared_barriers, i);
    prover->shared_rings = lw_ring_finder_new(survey->walls, prover->shared_barriers);
}

static void prover_clear(Prover *prover)
{
    for (int i = 0; i < LW_MAX_CAPSULES; i++) {
        g_clear_pointer(&prover->cuts[i].barriers, g_array_unref);
        g_clear_pointer(&prover->cuts[i].rings, g_ptr_array_unref);
    }
    lw_ring_finder_free(prover->shared_rings);
    g_array_unref(prover->shared_barriers);
    g_array_unref(prover->wall_links);
    g_array_unref(prover->goals);
    g_array_unref(prover->candidates);
    lw_corridors_free(prover->corridors);
}

/* A capsule that starts in a corridor needs strips of its own there, to either side of it. NULL for any
 * other. */
static GArray *find_own_barriers(Prover *prover, LwPoint start)
{
    const GArray *corridors = prover->corridors->corridors;
    guint first_own = prover->candidates->len;
    bool inside = false;
    for (guint i = 0; i < corridors->len; i++) {
        const LwCorridor *corridor = &g_array_index(corridors, LwCorridor, i);
        if (lw_box_distance(corridor->bounds, start) == 0) {
            inside = true;
            lw_search_strips(prover->survey, corridor, &start, prover->candidates);
        }
    }
    if (!inside)
        return NULL;
    GArray *barriers = g_array_copy(prover->wall_links);
    for (guint i = 0; i < prover->candidates->len; i++)
        if (i >= first_own ||
            (i < prover->shared_count &&
             lw_box_distance(g_array_index(prover->candidates, LwCandidate, i).box, start) > 0))
            add_barrier(prover, barriers, i);
    return barriers;
}

static Cut cut_off(Prover *prover, int capsule)
{
    const LwSurvey *survey = prover->survey;
    LwPoint start = lw_survey_point(survey, survey->spec->capsules[capsule].at);
    GArray *own = find_own_barriers(prover, start);
    g_autoptr(LwRingFinder) own_rings = own ? lw_ring_finder_new(survey->walls, own) : NULL;
    Cut cut = {.barriers = own ? own : g_array_ref(prover->shared_barriers)};
    if (lw_point_distance(start, lw_survey_point(survey, survey->spec->port)) > survey->dock_radius)
        cut.rings = lw_ring_finder_enclose(own ? own_rings : prover->shared_rings, start, prover->goals,
                                           survey->work);
    return cut;
}

/* A certificate in the making, with one gate for each of its strips. */
typedef struct {
    const Prover *prover;
    LwProof *proof;
    int *strip_indices; /* per candidate and heading, one more than its strip's index; 0 if it has none yet */
} Draft;

static LwGate gate_of(const LwSurvey *survey, const LwCandidate *candidate, const LwStrip *strip)
{
    const LwCorridor *corridor = candidate->corridor;
    LwBox span = candidate->box;
    for (int i = 0; i < corridor->reach_count; i++)
        if (lw_box_overlaps(corridor->reaches[i].box, candidate->box))
            span = lw_box_union(span, corridor->reaches[i].box);
    const LwWind *wind = &survey->spec->wind;
    int gust_from = lw_ticks(wind->calm) + lw_ticks(wind->warning);
    return (LwGate){
        .from = lw_point_to_vec(lw_point_swapped((LwPoint){strip->gate, span.y0}, survey->walls->swapped)),
        .to = lw_point_to_vec(lw_point_swapped((LwPoint){strip->gate, span.y1}, survey->walls->swapped)),
        .shut_from = (float)(gust_from + strip->ticks) / LW_TICKS_PER_SECOND,
        .shut_to = (float)(gust_from + lw_ticks(wind->gust)) / LW_TICKS_PER_SECOND,
        .channel = lw_corridor_describe(corridor, survey->walls),
        .heading = strip->heading};
}

static int add_strip(const Draft *draft, const GArray *ring, const LwLink *cut, int capsule)
{
    const LwSurvey *survey = draft->prover->survey;
    LwPoint start = lw_survey_point(survey, survey->spec->capsules[capsule].at);
    /* A point on the cut counts as lying just beyond it, toward growing x. */
    bool forward = lw_ring_parts(survey->walls, ring, start, lw_point_between(cut->ends[0], cut->ends[1]));
    int *known = &draft->strip_indices[2 * cut->tag + forward];
    if (*known == 0) {
        const LwCandidate *candidate = &g_array_index(draft->prover->candidates, LwCandidate, cut->tag);
        LwStrip strip = lw_candidate_to_strip(candidate, survey, forward ? 1 : -1);
        LwGate gate = gate_of(survey, candidate, &strip);
        g_array_append_val(draft->proof->certificate->strips, strip);
        *known = (int)g_array_append_val(draft->proof->gates, gate)->len;
    }
    g_array_index(draft->proof->gates, LwGate, *known - 1).capsules |= 1u << capsule;
    return *known - 1;
}

static bool same_posts(const GArray *a, const GArray *b)
{
    for (guint i = 0; a->len == b->len && i < a->len; i++) {
        const LwPost *left = &g_array_index(a, LwPost, i), *right = &g_array_index(b, LwPost, i);
        if (left->at.x != right->at.x || left->at.y != right->at.y || left->strip != right->strip)
            return false;
    }
    return a->len == b->len;
}

static void add_fence(const Draft *draft, const GArray *ring, int capsule)
{
    const LwWalls *walls = draft->prover->survey->walls;
    g_autoptr(GArray) posts = g_array_new(false, false, sizeof(LwPost));
    for (guint i = 0; i < ring->len; i++) {
        const LwLink *link = &g_array_index(ring, LwLink, i);
        LwPoint at = lw_point_between(link->ends[0], link->ends[1]);
        if (link->tag != LW_NO_TAG || link->width >= 2 * draft->prover->survey->hop_radius) {
            LwPost crossing = {.at = lw_point_swapped(link->ends[0], walls->swapped),
                               .strip = link->tag == LW_NO_TAG ? LW_NO_STRIP
                                                               : add_strip(draft, ring, link, capsule)};
            g_array_append_val(posts, crossing);
            at = link->ends[1];
        }
        LwPost post = {lw_point_swapped(at, walls->swapped), lw_walls_get_ref(walls, link->walls[1]),
                       LW_NO_STRIP};
        g_array_append_val(posts, post);
    }
    GArray *fences = draft->proof->certificate->fences;
    for (guint i = 0; i < fences->len; i++) {
        if (same_posts(g_array_index(fences, LwFence, i).posts, posts)) {
            g_array_index(fences, LwFence, i).capsules |= 1u << capsule;
            return;
        }
    }
    LwFence fence = {1u << capsule, g_steal_pointer(&posts)};
    g_array_append_val(fences, fence);
}

static void write_certificate(const Prover *prover, uint32_t capsules, LwProof *proof)
{
    g_autofree int *strip_indices = g_new0(int, 2 * prover->candidates->len + 1);
    Draft draft = {prover, proof, strip_indices};
    proof->certificate = lw_certificate_new();
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        for (guint j = 0; capsules >> i & 1 && j < prover->cuts[i].rings->len; j++)
            add_fence(&draft, prover->cuts[i].rings->pdata[j], i);
}

/* Leaves in the proof a certificate for just the capsules that the checker confirms. */
static void confirm(const Prover *prover, uint32_t claimed, LwProof *proof)
{
    while (claimed) {
        write_certificate(prover, claimed, proof);
        uint32_t confirmed = claimed & lw_certificate_check(proof->certificate, prover->survey->world);
        if (confirmed == claimed)
            break;
        claimed = confirmed;
        g_clear_pointer(&proof->certificate, lw_certificate_free);
        g_array_set_size(proof->gates, 0);
    }
    proof->gated = claimed;
}

/* A capsule that walls alone seal in is no business of the wind's. */
static bool crosses_a_strip(const GPtrArray *rings)
{
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        for (guint j = 0; j < ring->len; j++)
            if (g_array_index(ring, LwLink, j).tag != LW_NO_TAG)
                return true;
    }
    return false;
}

static void prove(const LwSurvey *survey, LwProof *proof)
{
    const LwWorldSpec *spec = survey->spec;
    Prover prover;
    prover_init(&prover, survey);
    uint32_t claimed = 0;
    for (int i = 0; i < spec->capsule_count && !lw_work_is_cancelled(survey->work); i++) {
        if (spec->capsules[i].required)
            prover.cuts[i] = cut_off(&prover, i);
        if (prover.cuts[i].rings && crosses_a_strip(prover.cuts[i].rings))
            claimed |= 1u << i;
    }
    confirm(&prover, claimed, proof);

    g_autoptr(LwLeakFinder) leak_finder = lw_leak_finder_new(survey, prover.goals);
    for (int i = 0; i < spec->capsule_count && !lw_work_is_cancelled(survey->work); i++) {
        if ((claimed & ~proof->gated) >> i & 1)
            lw_leaks_add_general(proof->leaks, LW_LEAK_UNCONFIRMED, spec, i);
        else if (spec->capsules[i].required && !prover.cuts[i].rings)
            lw_leak_finder_explain(leak_finder, i, prover.cuts[i].barriers, proof->leaks);
    }
    prover_clear(&prover);
}

LwProof *lw_prove(const LwWorld *world, const LwWork *work)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    g_autoptr(LwProof) proof = g_new0(LwProof, 1);
    proof->gates = g_array_new(false, false, sizeof(LwGate));
    proof->leaks = lw_leaks_new();
    g_autoptr(LwSurvey) survey = lw_survey_new(world, work);
    if (survey)
        prove(survey, proof);
    for (int i = 0; !survey && spec->wind.blows && i < spec->capsule_count; i++)
        if (spec->capsules[i].required)
            lw_leaks_add_general(proof->leaks, LW_LEAK_UNPROVABLE_RULES, spec, i);
    return lw_work_is_cancelled(work) ? NULL : g_steal_pointer(&proof);
}

void lw_proof_free(LwProof *proof)
{
    if (!proof)
        return;
    g_array_unref(proof->gates);
    g_array_unref(proof->leaks);
    lw_certificate_free(proof->certificate);
    g_free(proof);
}
