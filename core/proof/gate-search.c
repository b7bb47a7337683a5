#include "gate-search.h"

#include "bound/tow-rates.h"

/* The lattices that are tried. Each costs four times the one before. */
enum { FIRST_ANGLES = LW_SECTORS, LAST_ANGLES = LW_MOST_ANGLES };
/* In vertices visited, for all the floods of one gust: under a second. */
enum { BUDGET = 1200000 };
/* The finest lattice gains no more over the first than slowing the ship by this much does. So where the first
 * fails even against such a ship, no other is tried. */
static const double HOPEFUL_ENGINE = 0.72;
/* In cable lengths. The ship is out of a street's far end once the capsule is this near it, so gates are
 * tried from there back, and nearer only in a street that is too short for that. */
static const double END_ROOM = 1, SHORT_RUN_UP = 3, NEARER = 0.1;
/* The checker's flood is not quite the prover's, so the prover's has a faster ship, and its claim has ticks
 * to spare. */
static const double SPARE_ENGINE = 1.004, SPARE_TIME = 1.05;
enum { SPARE_TICKS = 2 };

struct LwGateSearch {
    const LwSurvey *survey;
    LwCompass toward;
    LwTowLimits limits;
    LwFlooder *flooder, *hopeful;
    gint64 budget;
};

LwGateSearch *lw_gate_search_new(const LwSurvey *survey, LwCompass toward)
{
    LwTowLimits limits;
    if (!lw_tow_bound_get_limits(&survey->bound, survey->spec, &limits))
        return NULL;
    limits.engine *= SPARE_ENGINE;
    LwGateSearch *search = g_new(LwGateSearch, 1);
    *search = (LwGateSearch){survey, toward, limits, lw_flooder_new(survey->spec, &limits), NULL, BUDGET};
    limits.engine *= HOPEFUL_ENGINE;
    search->hopeful = lw_flooder_new(survey->spec, &limits);
    return search;
}

void lw_gate_search_free(LwGateSearch *search)
{
    if (!search)
        return;
    lw_flooder_free(search->flooder);
    lw_flooder_free(search->hopeful);
    g_free(search);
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
    LwFlooder *flooder;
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
    /* A gate that needs the finest lattice is too near its limit for the largest allowance. */
    int allowance = scan->angles == LAST_ANGLES ? 2 : 1;
    scan->flood = lw_flooder_run(
        scan->flooder, (LwFloodRequest){frame, scan->angles, most_ticks, allowance, true}, survey->work);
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

/* Whatever reaches a gate has passed each place between it and its refuge, so those need not be tried. */
static bool scan_street(Scan *scan, LwFoundGate *found)
{
    const LwStreet *street = scan->street;
    double cable = scan->search->limits.cable;
    double begin = scan->sign > 0 ? street->x0 : -street->x1, end = scan->sign > 0 ? street->x1 : -street->x0;
    double first = MAX(begin, end - END_ROOM * cable), place = first;
    for (bool at_first = true; place >= begin && lw_gate_search_spend(scan->search, 0); at_first = false) {
        if (try_gate(scan, place, found))
            return true;
        LwFlood flood = scan->flood;
        for (double nearer = end; at_first && flood.outcome == LW_FLOOD_REFUGE &&
                                  flood.run_up < SHORT_RUN_UP * cable && nearer > first &&
                                  lw_gate_search_spend(scan->search, 0);) {
            if (try_gate(scan, nearer, found))
                return true;
            nearer -= (scan->flood.outcome == LW_FLOOD_REFUGE ? scan->flood.run_up : 0) + NEARER * cable;
        }
        place -= flood.run_up / (flood.outcome == LW_FLOOD_REFUGE ? 1 : 2) + NEARER * cable;
    }
    return false;
}

bool lw_gate_search_run(LwGateSearch *search, const LwStreet *street, int sign, bool fine, LwFoundGate *found)
{
    Scan scan = {search, street, sign, fine ? search->hopeful : search->flooder, FIRST_ANGLES, {0}};
    if (!scan_street(&scan, found))
        return false;
    if (!fine)
        return true;
    /* In a long street only where that gate stood. In a short one the best place moves, and floods are cheap.
     */
    bool is_short = street->x1 - street->x0 < SHORT_RUN_UP * search->limits.cable;
    double place = sign * found->cut.ends[0].x;
    scan.flooder = search->flooder;
    for (scan.angles = 2 * FIRST_ANGLES; scan.angles <= LAST_ANGLES && lw_gate_search_spend(search, 0);
         scan.angles *= 2)
        if (is_short ? scan_street(&scan, found) : try_gate(&scan, place, found))
            return true;
    return false;
}
