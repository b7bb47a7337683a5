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
    uint32_t gated; /* already */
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

static void list_sites(const LwGateSites *sites, const LwFlightSet *flight_set, GArray *all)
{
    const LwMission *mission = sites->base->mission;
    uint32_t named = named_capsules(mission) & ~sites->gated;
    uint32_t wanted = named ? named : required_capsules(mission);
    for (int i = 0; flight_set && i < LW_MAX_CAPSULES; i++) {
        GArray *track = flight_set->capsule_tracks[i];
        if (track && track->len > 0 && wanted >> i & 1)
            list_sites_on(sites, track, i, all);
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
    *sites = (LwGateSites){base, world, lw_wall_graph_new(world), g_array_new(false, false, sizeof(Site)),
                           validation->proof ? validation->proof->gated : 0};
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Site));
    for (guint i = 0; i < G_N_ELEMENTS(validation->crossings); i++)
        list_sites(sites, validation->crossings[i] ? validation->crossings[i]->flight_set : NULL, all);
    list_sites(sites, validation->flight_sets[LW_PILOT_BLIND], all);
    list_sites(sites, validation->flight_sets[LW_PILOT_RUSHING], all);
    list_sites(sites, validation->flight_sets[LW_PILOT_WAITING], all);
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
    g_free(sites);
}

typedef struct {
    LwDoorway doorway;
    const Site *site; /* if it is the one that a ring starts from, which must stay open */
    LwRemedy remedy;
} Survey;

/* For one gust at one speed. */
typedef struct {
    const LwGateSites *sites;
    LwRemedyRequest request;
    float wind_speed;
    GArray *surveys;
    const LwRemedy *first; /* of the ring in hand */
} Planning;

struct LwGatePlanner {
    GArray *plannings; /* the weakest wind first */
    GArray *refused;   /* of LwRemedy */
};

static LwRemedyRequest request_for(const Planning *planning, const Site *site)
{
    LwRemedyRequest request = planning->request;
    if (site)
        request.kinds &= ~LW_REMEDY_SEAL;
    return request;
}

static LwRemedy find_remedy(Planning *planning, const LwDoorway *doorway, const Site *site)
{
    for (guint i = 0; i < planning->surveys->len; i++) {
        const Survey *survey = &g_array_index(planning->surveys, Survey, i);
        if (survey->site == site && survey->doorway.walls[0] == doorway->walls[0] &&
            survey->doorway.walls[1] == doorway->walls[1] &&
            lw_dot(survey->doorway.heading, doorway->heading) > 0)
            return survey->remedy;
    }
    if (!site && planning->surveys->len >= MOST_GAPS_SURVEYED)
        return (LwRemedy){.size = INFINITY};
    LwRemedyRequest request = request_for(planning, site);
    Survey survey = {*doorway, site, lw_choose_remedy(&request, doorway)};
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
    LwRemedy remedy = find_remedy(planning, doorway, NULL);
    /* A seal must not stand in the one way that is to stay open. */
    LwRect way = lw_street_frame_leave(planning->first->frame, planning->first->gate);
    if (remedy.kind == LW_REMEDY_SEAL &&
        lw_rect_intrudes(lw_street_frame_leave(remedy.frame, remedy.gate), way))
        return INFINITY;
    return remedy.size;
}

static bool is_an_edit(const LwRemedy *remedy)
{
    return remedy->kind != LW_REMEDY_NONE || remedy->exposes;
}

/* Replaces `best` if there is a smaller plan whose gate is at the site. `plan` has the wind, and its size. */
static void plan_through(Planning *planning, const Site *site, LwGatePlan plan, LwGatePlan *best)
{
    const LwGateSites *sites = planning->sites;
    const LwMission *mission = sites->base->mission;
    LwRemedyRequest stays_open = request_for(planning, site);
    if (plan.size + lw_least_remedy_size(&stays_open, &site->doorway) >= best->size)
        return;
    LwRemedy first = find_remedy(planning, &site->doorway, site);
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
    if (plan.size >= best->size || doorways->len >= MOST_GAPS)
        return;
    plan.remedies[plan.remedy_count++] = first;
    for (guint i = 0; i < doorways->len; i++)
        plan.remedies[plan.remedy_count++] =
            find_remedy(planning, &g_array_index(doorways, LwDoorway, i), NULL);
    *best = plan;
}

static void add_plannings(LwGatePlanner *planner, const LwGateSites *sites, guint remedies, float speed)
{
    const LwWind *wind = &sites->base->mission->wind;
    for (int way = 0; way <= wind->reverses; way++) {
        LwRemedyRequest request = {sites->base,
                                   sites->world,
                                   sites->graph,
                                   .toward = way ? lw_compass_opposite(wind->toward) : wind->toward,
                                   .wind_speed = speed != wind->speed ? WIND_MARGIN * speed : speed,
                                   .kinds = remedies,
                                   .refused = planner->refused};
        Planning planning = {sites, request, speed, g_array_new(false, false, sizeof(Survey)), NULL};
        g_array_append_val(planner->plannings, planning);
    }
}

LwWindSpeeds lw_list_faster_winds(const LwMission *mission)
{
    LwWindSpeeds winds = {0};
    float least = lw_max(mission->wind.speed, WEAKEST_USEFUL_WIND * mission->rules.tow_speed);
    for (guint i = 0; i < G_N_ELEMENTS(WIND_FACTORS); i++) {
        float speed = ceilf(4 * WIND_FACTORS[i] * least) / 4;
        if (i < MODEST_WIND_FACTORS || speed <= STRONGEST_FAIR_WIND * mission->rules.tow_speed)
            winds.speeds[winds.count++] = speed;
    }
    return winds;
}

LwGatePlanner *lw_gate_planner_new(const LwGateSites *sites, guint remedies, bool faster)
{
    const LwMission *mission = sites->base->mission;
    LwGatePlanner *planner = g_new(LwGatePlanner, 1);
    *planner = (LwGatePlanner){g_array_new(false, false, sizeof(Planning)),
                               g_array_new(false, false, sizeof(LwRemedy))};
    LwWindSpeeds winds = faster ? lw_list_faster_winds(mission) : (LwWindSpeeds){{mission->wind.speed}, 1};
    for (int i = 0; i < winds.count; i++)
        add_plannings(planner, sites, remedies, winds.speeds[i]);
    return planner;
}

void lw_gate_planner_free(LwGatePlanner *planner)
{
    for (guint i = 0; i < planner->plannings->len; i++)
        g_array_unref(g_array_index(planner->plannings, Planning, i).surveys);
    g_array_unref(planner->plannings);
    g_array_unref(planner->refused);
    g_free(planner);
}

LwGatePlan lw_plan_gates(LwGatePlanner *planner)
{
    LwGatePlan best = {.size = INFINITY};
    for (guint i = 0; i < planner->plannings->len; i++) {
        Planning *planning = &g_array_index(planner->plannings, Planning, i);
        const LwGateSites *sites = planning->sites;
        float before = sites->base->mission->wind.speed, speed = planning->wind_speed;
        LwGatePlan plan = {sites->base->size + (speed != before ? lw_size_of_wind_change(before, speed) : 0),
                           sites->base, speed, .toward = planning->request.toward};
        for (guint j = 0; j < sites->sites->len; j++)
            plan_through(planning, &g_array_index(sites->sites, Site, j), plan, &best);
    }
    return best;
}

void lw_gate_planner_refuse(LwGatePlanner *planner, const LwRemedy *remedy)
{
    g_array_append_vals(planner->refused, remedy, 1);
    for (guint i = 0; i < planner->plannings->len; i++) {
        GArray *surveys = g_array_index(planner->plannings, Planning, i).surveys;
        for (guint j = surveys->len; j-- > 0;) {
            const LwRemedy *chosen = &g_array_index(surveys, Survey, j).remedy;
            if (chosen->size < INFINITY && lw_refusal_bears_on(remedy, chosen))
                g_array_remove_index(surveys, j);
        }
    }
}

/* One edge may bound two doorways. The larger move serves both. */
static bool is_served_by_another(const LwGatePlan *plan, const LwRemedy *remedy)
{
    for (const LwRemedy *other = plan->remedies; other < plan->remedies + plan->remedy_count; other++)
        if (remedy->kind == LW_REMEDY_EDGE && other->kind == LW_REMEDY_EDGE && other->wall == remedy->wall &&
            other->moves_ceiling == remedy->moves_ceiling && !other->exposes && !remedy->exposes &&
            (other->size > remedy->size || (other->size == remedy->size && other < remedy)))
            return true;
    return false;
}

static LwProposal *add_wind_change(const LwGatePlan *plan, LwProposal *proposal, bool relaxed)
{
    if (plan->wind_speed != proposal->mission->wind.speed)
        lw_proposal_set_wind_speed(proposal, plan->wind_speed * (relaxed ? WIND_MARGIN : 1));
    return proposal;
}

LwProposal *lw_carry_out_gate_plan(const LwGatePlan *plan, bool relaxed)
{
    LwProposal *proposal = lw_proposal_copy(plan->base);
    for (const LwRemedy *remedy = plan->remedies; remedy < plan->remedies + plan->remedy_count; remedy++)
        if (is_an_edit(remedy) && !is_served_by_another(plan, remedy))
            lw_apply_remedy(proposal, remedy, relaxed ? GAP_MARGIN : 0);
    return add_wind_change(plan, proposal, relaxed);
}

LwProposal *lw_isolate_gap(const LwGatePlan *plan, int gap)
{
    LwProposal *proposal = lw_proposal_copy(plan->base);
    lw_apply_remedy(proposal, &plan->remedies[gap], GAP_MARGIN);
    for (int i = 0; i < plan->remedy_count; i++)
        if (i != gap)
            lw_proposal_add(proposal, LW_KIND_BRIDGE,
                            lw_street_frame_leave(plan->remedies[i].frame,
                                                  lw_rect_grown(plan->remedies[i].span, GAP_MARGIN)));
    return add_wind_change(plan, proposal, true);
}
