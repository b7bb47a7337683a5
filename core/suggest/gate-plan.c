#include "gate-plan.h"

typedef struct {
    LwDoorway doorway;
    LwVec at;
    int capsule;
    float rank; /* least first */
} Site;

struct LwGateSites {
    const LwProposal *base;
    LwWorld *world;
    LwWallGraph *graph;
    GArray *sites;
    GPtrArray *open_tracks; /* of GArray * of LwVec: those that show that the gust does not shut their way */
    uint32_t gated;         /* already */
};

static uint32_t named_capsules(const LwMission *mission)
{
    uint32_t named = 0;
    for (guint i = 0; i < mission->expect.gated->len; i++) {
        int capsule = lw_mission_find_capsule(mission, mission->expect.gated->pdata[i]);
        if (capsule != LW_NO_CAPSULE)
            named |= 1u << capsule;
    }
    return named;
}

static uint32_t required_capsules(const LwMission *mission)
{
    uint32_t required = 0;
    for (int i = 0; i < lw_mission_count(mission, LW_KIND_CAPSULE); i++)
        required |= (uint32_t)lw_mission_get(mission, LW_KIND_CAPSULE, i)->required << i;
    return required;
}

bool lw_is_gated_enough(const LwMission *mission, const LwProof *proof)
{
    return proof && proof->gated && !(named_capsules(mission) & ~proof->gated);
}

static void list_sites_on(const LwGateSites *sites, const GArray *track, int capsule, GArray *all)
{
    LwCompass toward = sites->base->mission->wind.toward;
    LwVec last = g_array_index(track, LwVec, 0), wind = lw_compass_vector(toward);
    for (guint i = 1; i < track->len; i++) {
        LwVec at = g_array_index(track, LwVec, i), step = lw_sub(at, last);
        if (lw_length(step) < SITE_SPACING / 4)
            continue;
        last = at;
        /* A capsule that goes with the wind or against it passes through no such doorway. */
        if (2 * fabsf(lw_cross(step, wind)) < fabsf(lw_dot(step, wind)))
            continue;
        Site site = {lw_wall_graph_cut(sites->graph, at, lw_blows_along_x(toward), step), at, capsule, 0};
        bool exposed = lw_world_is_exposed(sites->world, at, toward) ||
                       lw_world_is_exposed(sites->world, at, lw_compass_opposite(toward));
        site.rank =
            lw_distance(site.doorway.ends[0], site.doorway.ends[1]) + (exposed ? 0 : SHELTERED_SITE_PENALTY);
        g_array_append_val(all, site);
    }
}

static void list_sites(LwGateSites *sites, const LwFlightSet *flight_set, bool is_open, GArray *all)
{
    const LwMission *mission = sites->base->mission;
    uint32_t named = named_capsules(mission) & ~sites->gated;
    uint32_t wanted = named ? named : required_capsules(mission);
    for (int i = 0; flight_set && i < LW_MAX_CAPSULES; i++) {
        GArray *track = flight_set->capsule_tracks[i];
        if (!track || track->len == 0 || !(wanted >> i & 1))
            continue;
        list_sites_on(sites, track, i, all);
        if (is_open)
            g_ptr_array_add(sites->open_tracks, g_array_ref(track));
    }
}

static int compare_sites(const void *a, const void *b)
{
    float left = ((const Site *)a)->rank, right = ((const Site *)b)->rank;
    return (left > right) - (left < right);
}

LwGateSites *lw_gate_sites_new(const LwProposal *base, const LwValidation *validation)
{
    LwGateSites *sites = g_new(LwGateSites, 1);
    LwWorld *world = lw_mission_compile(base->mission);
    *sites = (LwGateSites){base,
                           world,
                           lw_wall_graph_new(world),
                           g_array_new(false, false, sizeof(Site)),
                           g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                           validation->proof ? validation->proof->gated : 0};
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Site));
    for (guint i = 0; i < G_N_ELEMENTS(validation->crossings); i++)
        list_sites(sites, validation->crossings[i] ? validation->crossings[i]->flight_set : NULL, true, all);
    list_sites(sites, validation->flight_sets[LW_PILOT_BLIND], true, all);
    list_sites(sites, validation->flight_sets[LW_PILOT_RUSHING], false, all);
    list_sites(sites, validation->flight_sets[LW_PILOT_WAITING], false, all);
    g_array_sort(all, compare_sites);
    for (guint i = 0; i < all->len && sites->sites->len < MOST_SITES; i++) {
        const Site *site = &g_array_index(all, Site, i);
        bool is_new = true;
        for (guint j = 0; j < sites->sites->len; j++)
            is_new &= lw_distance(site->at, g_array_index(sites->sites, Site, j).at) >= SITE_SPACING;
        if (is_new)
            g_array_append_vals(sites->sites, site, 1);
    }
    return sites;
}

void lw_gate_sites_free(LwGateSites *sites)
{
    if (!sites)
        return;
    lw_wall_graph_free(sites->graph);
    lw_world_free(sites->world);
    g_array_unref(sites->sites);
    g_ptr_array_unref(sites->open_tracks);
    g_free(sites);
}

typedef struct {
    LwDoorway doorway;
    LwRemedy remedy;
} Survey;

/* For one gust at one speed. */
typedef struct {
    const LwGateSites *sites;
    LwRemedyRequest request;
    GArray *surveys;
    const LwRemedy *first; /* of the ring in hand */
} Planning;

/* Where a track shows that the estimate was wrong to call a doorway shut, more is asked of it each time. */
static float find_shutting_bite(const Planning *planning, const LwDoorway *doorway)
{
    const GPtrArray *tracks = planning->sites->open_tracks;
    LwRect span = lw_rect_spanning(doorway->ends[0], doorway->ends[1]);
    for (guint i = 0; i < tracks->len; i++) {
        const GArray *track = tracks->pdata[i];
        for (guint j = 1; j < track->len; j++)
            if (lw_rect_overlaps(span, lw_rect_spanning(g_array_index(track, LwVec, j - 1),
                                                        g_array_index(track, LwVec, j))))
                return planning->request.bite;
    }
    return lw_min(planning->request.bite, SURE_BITE);
}

static LwRemedy find_remedy(Planning *planning, const LwDoorway *doorway)
{
    for (guint i = 0; i < planning->surveys->len; i++) {
        const Survey *survey = &g_array_index(planning->surveys, Survey, i);
        if (survey->doorway.walls[0] == doorway->walls[0] && survey->doorway.walls[1] == doorway->walls[1] &&
            lw_dot(survey->doorway.heading, doorway->heading) > 0)
            return survey->remedy;
    }
    if (planning->surveys->len == MOST_GAPS_SURVEYED)
        return (LwRemedy){.size = INFINITY};
    Survey survey = {*doorway,
                     lw_choose_remedy(&planning->request, doorway, find_shutting_bite(planning, doorway))};
    g_array_append_val(planning->surveys, survey);
    return survey.remedy;
}

static float get_least_cost(const LwDoorway *doorway, void *data)
{
    return lw_least_remedy_size(&((Planning *)data)->request, doorway);
}

static float get_exact_cost(const LwDoorway *doorway, void *data)
{
    Planning *planning = data;
    LwRemedy remedy = find_remedy(planning, doorway);
    /* A seal must not stand in the one way that is to stay open. */
    LwRect way = lw_street_frame_leave(planning->first->frame, planning->first->gate);
    if (remedy.kind == LW_REMEDY_SEAL &&
        lw_rect_intrudes(lw_street_frame_leave(remedy.frame, remedy.gate), way))
        return INFINITY;
    return remedy.size;
}

static bool add_remedy(LwGatePlan *plan, LwRemedy remedy)
{
    if (remedy.kind == LW_REMEDY_NONE && !remedy.exposes)
        return true;
    /* One edge may bound two doorways. The larger move serves both. */
    for (LwRemedy *made = plan->remedies; made < plan->remedies + plan->remedy_count; made++)
        if (remedy.kind == LW_REMEDY_EDGE && made->kind == LW_REMEDY_EDGE && made->wall == remedy.wall &&
            made->moves_ceiling == remedy.moves_ceiling && !made->exposes && !remedy.exposes) {
            *made = remedy.size > made->size ? remedy : *made;
            return true;
        }
    if (plan->remedy_count == MOST_EDITS)
        return false;
    if (plan->remedy_count == 0)
        plan->gate = lw_rect_centre(lw_street_frame_leave(remedy.frame, remedy.gate));
    plan->remedies[plan->remedy_count++] = remedy;
    return true;
}

/* Replaces `best` if there is a smaller plan whose gate is at the site. `plan` has the wind, and its size. */
static void plan_through(Planning *planning, const Site *site, LwGatePlan plan, LwGatePlan *best)
{
    const LwGateSites *sites = planning->sites;
    const LwMission *mission = sites->base->mission;
    LwRemedyRequest stays_open = planning->request;
    stays_open.kinds &= ~LW_REMEDY_SEAL;
    if (plan.size + lw_least_remedy_size(&stays_open, &site->doorway) >= best->size)
        return;
    LwRemedy first =
        lw_choose_remedy(&stays_open, &site->doorway, find_shutting_bite(planning, &site->doorway));
    plan.size += first.size;
    if (plan.size >= best->size)
        return;
    planning->first = &first;
    LwRing ring =
        lw_find_ring(sites->graph, &site->doorway, site->capsule,
                     (LwDoorwayCosts){get_least_cost, get_exact_cost, planning}, best->size - plan.size);
    planning->first = NULL;
    g_autoptr(GArray) doorways = ring.doorways;
    uint32_t ungated = ~(ring.capsules | sites->gated);
    if (!doorways || named_capsules(mission) & ungated)
        return;
    plan.size += ring.cost + (required_capsules(mission) & ungated ? SIZE_OF_A_CAPSULE_LEFT_OUT : 0);
    bool fits = add_remedy(&plan, first);
    for (guint i = 0; i < doorways->len; i++)
        fits &= add_remedy(&plan, find_remedy(planning, &g_array_index(doorways, LwDoorway, i)));
    /* The mission as it stands is known not to do. */
    bool changes =
        plan.remedy_count > 0 || plan.wind_speed != mission->wind.speed || sites->base->edits->len > 0;
    if (fits && changes && plan.size < best->size)
        *best = plan;
}

static void plan_at_speed(const LwGateSites *sites, LwRemedyRequest request, float speed, LwGatePlan *best)
{
    const LwWind *wind = &sites->base->mission->wind;
    bool raised = speed != wind->speed;
    LwGatePlan plan = {sites->base->size + (raised ? lw_size_of_wind_change(wind->speed, speed) : 0),
                       sites->base, speed, .remedy_count = 0};
    request.wind_speed = raised ? WIND_MARGIN * speed : speed;
    for (int way = 0; way <= wind->reverses; way++) {
        g_autoptr(GArray) surveys = g_array_new(false, false, sizeof(Survey));
        request.toward = way ? lw_compass_opposite(wind->toward) : wind->toward;
        plan.toward = request.toward;
        Planning planning = {sites, request, surveys, NULL};
        for (guint i = 0; i < sites->sites->len; i++)
            plan_through(&planning, &g_array_index(sites->sites, Site, i), plan, best);
    }
}

LwGatePlan lw_plan_gates(const LwGateSites *sites, LwGateRequest wanted)
{
    const LwMission *mission = sites->base->mission;
    LwRemedyRequest request = {sites->base,
                               sites->world,
                               sites->graph,
                               .bite = wanted.bite,
                               .kinds = wanted.remedies,
                               .avoided = wanted.avoids ? &wanted.avoided : NULL};
    LwGatePlan best = {.size = INFINITY};
    if (!wanted.faster)
        plan_at_speed(sites, request, mission->wind.speed, &best);
    float least = lw_max(mission->wind.speed, WEAKEST_USEFUL_WIND * mission->rules.tow_speed);
    for (guint i = 0; wanted.faster && i < G_N_ELEMENTS(WIND_FACTORS); i++) {
        float speed = ceilf(4 * WIND_FACTORS[i] * least) / 4;
        if (speed > wanted.weakest)
            plan_at_speed(sites, request, speed, &best);
    }
    return best;
}

LwProposal *lw_carry_out_gate_plan(const LwGatePlan *plan, bool relaxed)
{
    LwProposal *proposal = lw_proposal_copy(plan->base);
    for (int i = 0; i < plan->remedy_count; i++)
        lw_apply_remedy(proposal, &plan->remedies[i], relaxed ? GAP_MARGIN : 0);
    if (plan->wind_speed != proposal->mission->wind.speed)
        lw_proposal_set_wind_speed(proposal, plan->wind_speed * (relaxed ? WIND_MARGIN : 1));
    return proposal;
}
