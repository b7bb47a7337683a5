/* Floods are costly, so a ring is first drawn as if each narrow street had a gate. Only the streets on that
 * ring are flooded; one that stays open is struck out, and the ring is drawn again. */
#include "cutting.h"

#include "barriers.h"

/* Drawing a ring takes about as long, for so many walls and links, as a flood takes for one vertex. */
enum { LINKS_PER_VERTEX = 4 };

/* In capsule's radii: how far past its end a wall still counts as a street's side, so that two corners which
 * do not quite face each other can have a gate between them. */
static const double CORNER_REACH = 0.6;

/* What is known of a street, for a capsule that heads one way. */
typedef struct {
    bool shut;
    int lattices_tried;
    LwFoundGate gate;
} Finding;

/* A place that may have a gate: a strip, which always has, or a street. A link's tag is its index. */
typedef struct {
    bool is_strip;
    LwStripFit strip;
    int only_for; /* the capsule round whose start the strip was fitted, or LW_NO_CAPSULE */
    LwStreet street;
    LwLink cut;
    Finding findings[2]; /* for a capsule that heads toward lesser x, and toward greater */
} Site;

struct LwCutter {
    const LwCutGround *ground;
    LwSurvey survey; /* with only this gust's side upwind */
    int spare_effort;
    LwCompass toward;
    LwGateSearch *search; /* NULL if the rules are outside what a flood covers */
    GArray *sites;        /* of Site */
    GPtrArray *rings[LW_MAX_CAPSULES];
    uint32_t cut,
        fitted; /* a bit for each capsule that has rings, and that has had its own strips looked for */
};

void lw_cut_ground_init(LwCutGround *ground, const LwSurvey *survey)
{
    const LwWalls *walls = survey->walls;
    /* A street has one gate, so it must end at each gap that a capsule can leave it by. */
    double diameter = 2 * survey->hop_radius;
    LwCorridorSpec channel = {2 * survey->bound.capsule.hop, lw_widest_shut_channel(survey), diameter,
                              diameter},
                   street = {channel.narrowest, lw_widest_gate(survey), diameter,
                             (1 - CORNER_REACH) * diameter};
    LwBodyFit clearance = survey->bound.capsule;
    clearance.solid = survey->capsule_radius;
    clearance.hop = survey->hop_radius;
    LwCircle dock = {lw_survey_point(survey, survey->spec->port), survey->dock_radius};
    g_autoptr(LwWalls) longer = lw_walls_lengthened(walls, CORNER_REACH * survey->hop_radius);
    *ground =
        (LwCutGround){.survey = survey,
                      .channels = lw_corridors_new(walls, channel, survey->work),
                      .corridors = lw_corridors_new(longer, street, survey->work),
                      .wall_links = lw_walls_find_barriers(walls, clearance, &dock, 1, survey->work),
                      .goals = lw_walls_sample_circle(walls, dock.centre, dock.radius, survey->hop_radius)};
    lw_link_blockades(walls, clearance, ground->wall_links);
}

void lw_cut_ground_clear(LwCutGround *ground)
{
    lw_corridors_free(ground->channels);
    lw_corridors_free(ground->corridors);
    g_array_unref(ground->wall_links);
    g_array_unref(ground->goals);
}

static LwPoint start_of(const LwCutter *cutter, int capsule)
{
    return lw_survey_point(&cutter->survey, cutter->survey.spec->capsules[capsule].at);
}

/* Those that are shut for longest come first, so that a ring prefers them. */
static int compare_ticks(const void *left, const void *right)
{
    return ((const LwStripFit *)left)->ticks - ((const LwStripFit *)right)->ticks;
}

/* A capsule that starts in a channel needs strips of its own there, to either side of it. */
static void add_strips(LwCutter *cutter, int capsule)
{
    const GArray *channels = cutter->ground->channels->corridors;
    g_autoptr(GArray) fits = g_array_new(false, false, sizeof(LwStripFit));
    for (guint i = 0; i < channels->len && !lw_work_is_cancelled(cutter->survey.work); i++) {
        const LwCorridor *channel = &g_array_index(channels, LwCorridor, i);
        if (capsule == LW_NO_CAPSULE)
            lw_search_strips(&cutter->survey, channel, NULL, fits);
        else if (lw_box_distance(channel->bounds, start_of(cutter, capsule)) == 0)
            lw_search_strips(&cutter->survey, channel, (LwPoint[]){start_of(cutter, capsule)}, fits);
    }
    g_array_sort(fits, compare_ticks);
    for (guint i = 0; i < fits->len; i++) {
        LwStripFit fit = g_array_index(fits, LwStripFit, i);
        g_array_append_vals(cutter->sites,
                            &(Site){.is_strip = true, .strip = fit, .only_for = capsule, .cut = fit.cut}, 1);
    }
}

/* Until it has a gate, a street is cut at its narrowest. */
static void add_street(GArray *streets, const LwSurvey *survey, LwStreet street)
{
    Site site = {.only_for = LW_NO_CAPSULE, .street = street, .cut.width = INFINITY};
    for (int i = 0; i < street.corridor->reach_count; i++) {
        const LwReach *reach = &street.corridor->reaches[i];
        double x0 = MAX(street.x0, reach->box.x0), x1 = MIN(street.x1, reach->box.x1);
        if (x0 < x1 && reach->box.y1 - reach->box.y0 < site.cut.width)
            site.cut = lw_reach_link(reach, survey->walls, (x0 + x1) / 2, survey->hop_radius);
    }
    if (site.cut.width < INFINITY)
        g_array_append_val(streets, site);
}

static void add_streets_of(GArray *streets, const LwSurvey *survey, const LwCorridor *corridor)
{
    const LwWorldSpec *spec = survey->spec;
    LwBox bounds = corridor->bounds;
    g_autoptr(GArray) taken = g_array_new(false, false, sizeof(LwSpan));
    for (int i = 0; i < spec->capsule_count; i++) {
        LwPoint start = lw_survey_point(survey, spec->capsules[i].at);
        if (spec->capsules[i].required && lw_box_distance(bounds, start) == 0)
            g_array_append_vals(taken, &(LwSpan){start.x - survey->hop_radius, start.x + survey->hop_radius},
                                1);
    }
    LwPoint port = lw_survey_point(survey, spec->port);
    double aside = lw_box_distance(bounds, (LwPoint){bounds.x0, port.y}),
           radius = survey->dock_radius + survey->hop_radius / 8;
    if (aside < radius) {
        double docked = sqrt(radius * radius - aside * aside);
        g_array_append_vals(taken, &(LwSpan){port.x - docked, port.x + docked}, 1);
    }
    g_array_append_vals(taken, &(LwSpan){bounds.x1, INFINITY}, 1);
    lw_spans_merge(taken);
    double x0 = bounds.x0;
    for (guint i = 0; i < taken->len; i++) {
        add_street(streets, survey, (LwStreet){corridor, x0, g_array_index(taken, LwSpan, i).low});
        x0 = MAX(x0, g_array_index(taken, LwSpan, i).high);
    }
}

static int compare_widths(const void *left, const void *right)
{
    return lw_compare_doubles(&((const Site *)left)->cut.width, &((const Site *)right)->cut.width);
}

static void add_streets(LwCutter *cutter)
{
    const GArray *corridors = cutter->ground->corridors->corridors;
    g_autoptr(GArray) streets = g_array_new(false, false, sizeof(Site));
    for (guint i = 0; i < corridors->len && !lw_work_is_cancelled(cutter->survey.work); i++) {
        const LwCorridor *corridor = &g_array_index(corridors, LwCorridor, i);
        if (lw_survey_wind_reaches(&cutter->survey, corridor))
            add_streets_of(streets, &cutter->survey, corridor);
    }
    g_array_sort(streets, compare_widths);
    g_array_append_vals(cutter->sites, streets->data, streets->len);
}

LwCutter *lw_cutter_new(const LwCutGround *ground, LwCompass toward)
{
    LwCutter *cutter = g_new(LwCutter, 1);
    *cutter = (LwCutter){.ground = ground,
                         .survey = *ground->survey,
                         .spare_effort = LW_SPARE_SLICING,
                         .toward = toward,
                         .sites = g_array_new(false, false, sizeof(Site))};
    lw_survey_face(&cutter->survey, toward, &cutter->spare_effort);
    cutter->search = lw_gate_search_new(&cutter->survey, toward);
    add_strips(cutter, LW_NO_CAPSULE);
    if (cutter->search)
        add_streets(cutter);
    return cutter;
}

void lw_cutter_free(LwCutter *cutter)
{
    if (!cutter)
        return;
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        g_clear_pointer(&cutter->rings[i], g_ptr_array_unref);
    lw_gate_search_free(cutter->search);
    g_array_unref(cutter->sites);
    g_free(cutter);
}

/* Whether a capsule from `start` first crosses that link of the ring toward growing x. */
static bool heads_forward(const LwCutter *cutter, const GArray *ring, const LwLink *link, LwPoint start)
{
    /* A point on the cut counts as lying just beyond it, toward growing x. */
    return lw_ring_parts(cutter->survey.walls, ring, start, lw_point_between(link->ends[0], link->ends[1]));
}

/* What is sure comes before what is hoped for, as a ring uses no later link than it must. */
static GPtrArray *draw_rings(const LwCutter *cutter, int capsule, const bool *struck_out)
{
    LwPoint start = start_of(cutter, capsule);
    g_autoptr(GArray) links = g_array_copy(cutter->ground->wall_links);
    for (int hoping = 0; hoping < 2; hoping++) {
        for (guint i = 0; i < cutter->sites->len; i++) {
            const Site *site = &g_array_index(cutter->sites, Site, i);
            bool sure = site->is_strip || site->findings[0].shut || site->findings[1].shut;
            if (sure == hoping || struck_out[i] ||
                (site->only_for != LW_NO_CAPSULE && site->only_for != capsule) ||
                (site->is_strip && lw_box_distance(site->strip.box, start) == 0))
                continue;
            LwLink link = site->cut;
            link.tag = (int)i;
            g_array_append_val(links, link);
        }
    }
    g_autoptr(LwRingFinder) finder = lw_ring_finder_new(cutter->survey.walls, links);
    return lw_ring_finder_enclose(finder, start, cutter->ground->goals, cutter->survey.work);
}

/* Moves the site's link to a gate that is shut to the capsule. Returns false if it has none. */
static bool find_gate(LwCutter *cutter, Site *site, bool forward, int capsule, LwLattice lattice)
{
    Finding *finding = &site->findings[forward];
    while (!finding->shut && finding->lattices_tried <= (int)lattice)
        finding->shut = lw_gate_search_run(cutter->search, &site->street, forward ? 1 : -1,
                                           (LwLattice)finding->lattices_tried++, &finding->gate);
    if (!finding->shut || finding->gate.too_near >> capsule & 1)
        return false;
    site->cut = finding->gate.cut;
    return true;
}

/* The widest street that is not known to be shut, which is the likeliest to be open; NULL if there is none.
 */
static const LwLink *find_doubtful(const LwCutter *cutter, const GPtrArray *rings, int capsule, bool *forward)
{
    const LwLink *widest = NULL;
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        for (guint j = 0; j < ring->len; j++) {
            const LwLink *link = &g_array_index(ring, LwLink, j);
            if (link->tag == LW_NO_TAG || (widest && link->width <= widest->width))
                continue;
            const Site *site = &g_array_index(cutter->sites, Site, link->tag);
            if (site->is_strip)
                continue;
            bool heading = heads_forward(cutter, ring, link, start_of(cutter, capsule));
            const LwFoundGate *gate = &site->findings[heading].gate;
            if (!site->findings[heading].shut || gate->too_near >> capsule & 1 ||
                gate->cut.ends[0].x != link->ends[0].x) {
                widest = link;
                *forward = heading;
            }
        }
    }
    return widest;
}

/* A capsule that walls alone seal in is no business of the wind's. */
static bool has_gate(const GPtrArray *rings)
{
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        for (guint j = 0; j < ring->len; j++)
            if (g_array_index(ring, LwLink, j).tag != LW_NO_TAG)
                return true;
    }
    return false;
}

static GPtrArray *cut_off(LwCutter *cutter, int capsule, LwLattice lattice)
{
    if (!(cutter->fitted >> capsule & 1))
        add_strips(cutter, capsule);
    cutter->fitted |= 1u << capsule;
    g_autofree bool *struck_out = g_new0(bool, cutter->sites->len + 1);
    gint64 ring_effort =
        (cutter->survey.walls->count + cutter->ground->wall_links->len + cutter->sites->len) /
        LINKS_PER_VERTEX;
    for (;;) {
        g_autoptr(GPtrArray) rings = draw_rings(cutter, capsule, struck_out);
        if (!rings)
            return NULL;
        bool forward = false;
        const LwLink *link = find_doubtful(cutter, rings, capsule, &forward);
        if (!link)
            return has_gate(rings) ? g_steal_pointer(&rings) : NULL;
        if (!lw_gate_search_spend(cutter->search, ring_effort + 1))
            return NULL;
        struck_out[link->tag] =
            !find_gate(cutter, &g_array_index(cutter->sites, Site, link->tag), forward, capsule, lattice);
    }
}

uint32_t lw_cutter_cut(LwCutter *cutter, uint32_t capsules, LwLattice lattice)
{
    const LwSurvey *survey = &cutter->survey;
    LwPoint port = lw_survey_point(survey, survey->spec->port);
    if (cutter->search && lattice == LW_LATTICE_FINEST)
        lw_gate_search_renew(cutter->search);
    for (int i = 0; i < survey->spec->capsule_count && !lw_work_is_cancelled(survey->work); i++) {
        if ((capsules & ~cutter->cut) >> i & 1 &&
            lw_point_distance(start_of(cutter, i), port) > survey->dock_radius &&
            (cutter->rings[i] = cut_off(cutter, i, lattice)))
            cutter->cut |= 1u << i;
    }
    return cutter->cut;
}

void lw_cutter_doubt(LwCutter *cutter, uint32_t capsules)
{
    for (int capsule = 0; capsule < LW_MAX_CAPSULES; capsule++)
        if (capsules >> capsule & 1)
            g_clear_pointer(&cutter->rings[capsule], g_ptr_array_unref);
    cutter->cut &= ~capsules;
    /* The rings that are kept still need their gates. */
    for (guint i = 0; capsules && !cutter->cut && i < cutter->sites->len; i++)
        for (int forward = 0; forward < 2; forward++)
            g_array_index(cutter->sites, Site, i).findings[forward].shut = false;
}

static bool is_open(const Finding *finding)
{
    return finding->lattices_tried > 0 && !finding->shut;
}

void lw_cutter_list_open(const LwCutter *cutter, GArray *streets)
{
    bool swapped = cutter->survey.walls->swapped;
    for (guint i = 0; i < cutter->sites->len; i++) {
        const Site *site = &g_array_index(cutter->sites, Site, i);
        if (!is_open(&site->findings[0]) && !is_open(&site->findings[1]))
            continue;
        LwBox bounds = site->street.corridor->bounds,
              place = {site->street.x0, bounds.y0, site->street.x1, bounds.y1};
        LwPoint narrowest = lw_point_swapped(lw_point_between(site->cut.ends[0], site->cut.ends[1]), swapped);
        g_array_append_vals(streets,
                            &(LwOpenStreet){lw_box_to_rect(lw_box_swapped(place, swapped)),
                                            lw_point_to_vec(narrowest), cutter->toward},
                            1);
    }
}

/* A certificate in the making. */
typedef struct {
    const LwCutter *cutter;
    LwCertificate *certificate;
    GArray *lines;
    int *gate_indices; /* per site and heading, one more than its gate's index; 0 if it has none yet */
    int capsule;
} Draft;

static LwBox line_of(const LwCutter *cutter, const Site *site, const LwGateClaim *claim)
{
    bool swapped = cutter->survey.walls->swapped;
    double x = lw_point_swapped(claim->at, swapped).x;
    const LwCorridor *corridor = site->is_strip ? site->strip.corridor : site->street.corridor;
    LwBox line = site->is_strip ? (LwBox){x, site->strip.box.y0, x, site->strip.box.y1}
                                : (LwBox){x, INFINITY, x, -INFINITY};
    for (int i = 0; i < corridor->reach_count; i++) {
        LwBox reach = corridor->reaches[i].box;
        if (site->is_strip ? lw_box_overlaps(reach, site->strip.box) : reach.x0 <= x && x <= reach.x1)
            line = lw_box_union(line, (LwBox){x, reach.y0, x, reach.y1});
    }
    return lw_box_swapped(line, swapped);
}

static int add_gate(const GArray *ring, const LwLink *link, void *data)
{
    const Draft *draft = data;
    const LwCutter *cutter = draft->cutter;
    bool forward = heads_forward(cutter, ring, link, start_of(cutter, draft->capsule));
    int *known = &draft->gate_indices[2 * link->tag + forward];
    if (*known == 0) {
        const Site *site = &g_array_index(cutter->sites, Site, link->tag);
        LwGateClaim claim = site->is_strip
                                ? lw_strip_fit_claim(&site->strip, &cutter->survey, forward ? 1 : -1)
                                : site->findings[forward].gate.claim;
        LwBox line = line_of(cutter, site, &claim);
        g_array_append_val(draft->lines, line);
        *known = (int)g_array_append_val(draft->certificate->gates, claim)->len;
    }
    return *known - 1;
}

void lw_cutter_write(const LwCutter *cutter, uint32_t capsules, LwCertificate *certificate, GArray *lines)
{
    g_autofree int *gate_indices = g_new0(int, 2 * cutter->sites->len + 1);
    Draft draft = {cutter, certificate, lines, gate_indices, 0};
    for (; draft.capsule < LW_MAX_CAPSULES; draft.capsule++)
        for (guint i = 0; capsules >> draft.capsule & 1 && i < cutter->rings[draft.capsule]->len; i++)
            lw_certificate_add_ring(certificate, cutter->survey.walls, cutter->rings[draft.capsule]->pdata[i],
                                    cutter->survey.hop_radius, draft.capsule, cutter->toward, add_gate,
                                    &draft);
}
