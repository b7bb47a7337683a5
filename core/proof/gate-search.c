#include "gate-search.h"

#include "bound/tow-rates.h"

static const int ANGLES[] = {[LW_LATTICE_COARSE] = LW_SECTORS,
                             [LW_LATTICE_FINE] = 4 * LW_SECTORS,
                             [LW_LATTICE_FINEST] = LW_MOST_ANGLES};
/* In vertices visited, for all the floods of one gust: under a second. The finest lattice has its own. */
enum { BUDGET = 2000000, FINEST_BUDGET = 4000000 };
/* In cable lengths. The ship is out of a street's far end once the capsule is this near it; and a gate
 * that is moved by less than the second is much the same. */
static const double END_ROOM = 1, LEAST_MOVE = 0.15;
/* The checker's flood is not quite the prover's, so the prover's has a faster ship, and its claim has ticks
 * to spare. */
static const double SPARE_ENGINE = 1.004, SPARE_TIME = 1.05;
enum { SPARE_TICKS = 2 };

struct LwGateSearch {
    const LwSurvey *survey;
    LwCompass toward;
    LwTowLimits limits;
    LwFlooder *flooder;
    gint64 budget;
};

LwGateSearch *lw_gate_search_new(const LwSurvey *survey, LwCompass toward)
{
    LwTowLimits limits;
    if (!lw_tow_bound_get_limits(&survey->bound, survey->spec, &limits))
        return NULL;
    limits.engine *= SPARE_ENGINE;
    LwGateSearch *search = g_new(LwGateSearch, 1);
    *search = (LwGateSearch){survey, toward, limits, lw_flooder_new(survey->spec, &limits), BUDGET};
    return search;
}

void lw_gate_search_free(LwGateSearch *search)
{
    if (!search)
        return;
    lw_flooder_free(search->flooder);
    g_free(search);
}

void lw_gate_search_renew(LwGateSearch *search)
{
    search->budget = FINEST_BUDGET;
}

bool lw_gate_search_spend(LwGateSearch *search, gint64 effort)
{
    search->budget -= effort;
    return search->budget > 0 && !lw_work_is_cancelled(search->survey->work);
}

double lw_widest_gate(const LwSurvey *survey)
{
    return survey->reach + survey->ship_radius + survey->capsule_radius;
}

/* One pass along a street, from its far end back. Places are measured along the capsule's way. */
typedef struct {
    LwGateSearch *search;
    const LwStreet *street;
    int sign;
    int angles;
    LwFlood flood; /* the last */
} Scan;

/* The reach at `x`, or failing that the one before it, with `x` moved into it. */
static const LwReach *find_reach(const Scan *scan, double *x)
{
    const LwCorridor *corridor = scan->street->corridor;
    const LwReach *found = &corridor->reaches[scan->sign > 0 ? 0 : corridor->reach_count - 1];
    for (int i = 1; i < corridor->reach_count; i++) {
        const LwReach *reach = &corridor->reaches[scan->sign > 0 ? i : corridor->reach_count - 1 - i];
        if (scan->sign > 0 ? reach->box.x0 < *x : reach->box.x1 > *x)
            found = reach;
    }
    /* Clear of its ends, where the next wall of a fence may stand. */
    double inset = MIN((found->box.x1 - found->box.x0) / 2, scan->search->limits.stride / 8);
    *x = (float)CLAMP(*x, found->box.x0 + inset, found->box.x1 - inset);
    return found;
}

static bool try_gate(Scan *scan, double place, LwFoundGate *found)
{
    LwGateSearch *search = scan->search;
    const LwSurvey *survey = search->survey;
    bool swapped = survey->walls->swapped;
    double x = scan->sign * place;
    const LwReach *reach = find_reach(scan, &x);
    LwCompass forward = swapped ? LW_SOUTH : LW_EAST;
    LwFrame frame = {lw_point_swapped((LwPoint){x, (float)lw_box_centre(reach->box).y}, swapped),
                     scan->sign > 0 ? forward : lw_compass_opposite(forward), search->toward};
    int most_ticks = lw_ticks(survey->spec->wind.gust) - LW_MIN_SHUT_TICKS;
    scan->flood = lw_flooder_run(search->flooder, (LwFloodRequest){frame, scan->angles, most_ticks, 1, true},
                                 survey->work);
    lw_gate_search_spend(search, scan->flood.effort);
    *found =
        (LwFoundGate){.claim = {.at = frame.origin,
                                .toward = frame.toward,
                                .heading = frame.heading,
                                .ticks = MIN(most_ticks, (int)(scan->flood.ticks * SPARE_TIME) + SPARE_TICKS),
                                .by = LW_SHUT_BY_FLOOD,
                                .angles = scan->angles,
                                .allowance = scan->flood.allowance},
                      .cut = lw_reach_link(reach, survey->walls, x, survey->hop_radius),
                      .too_near = scan->flood.starting_inside};
    return scan->flood.outcome == LW_FLOOD_SHUT;
}

/* Whatever reaches a gate has passed each place between it and its refuge, so those need not be tried. Where
 * a capsule is only too slow, the next try is nearer by a share of the way to the street's `end`, since it is
 * there that one place differs most from the next. */
static bool scan_back(Scan *scan, double place, double begin, double end, LwFoundGate *found)
{
    const LwTowLimits *limits = &scan->search->limits;
    double spacing = lw_steps_get_spacing(limits, scan->angles);
    while (place >= begin && lw_gate_search_spend(scan->search, 0)) {
        if (try_gate(scan, place, found))
            return true;
        place -= scan->flood.outcome == LW_FLOOD_REFUGE ? scan->flood.run_up + spacing
                                                        : MAX(LEAST_MOVE * limits->cable, (end - place) / 2);
    }
    return false;
}

/* A gate in a street's last stretch is shut later, so that is tried last. */
static bool scan_street(Scan *scan, LwFoundGate *found)
{
    const LwStreet *street = scan->street;
    double begin = scan->sign > 0 ? street->x0 : -street->x1, end = scan->sign > 0 ? street->x1 : -street->x0;
    double last_stretch = end - END_ROOM * scan->search->limits.cable;
    return scan_back(scan, last_stretch, begin, end, found) ||
           scan_back(scan, end, MAX(begin, last_stretch), end, found);
}

bool lw_gate_search_run(LwGateSearch *search, const LwStreet *street, int sign, LwLattice lattice,
                        LwFoundGate *found)
{
    return scan_street(&(Scan){search, street, sign, ANGLES[lattice], {0}}, found);
}
