#include "strip-search.h"

/* A strip this many advances long has room for a gate in its middle, which is shut from both ends. */
static const double AMPLE = 2.1;
/* In a corridor of more slices than this, a strip is not tried from each of them. */
enum { MOST_STARTS = 256 };

/* The quicker of the two ladders for a ship that is in the channel or has a clear cable. */
static bool climb_near(const LwSurvey *survey, double lead, double width, LwEndurance *endurance)
{
    LwClimb by_swing, by_depth;
    bool swing = lw_ladder_climb(&survey->swing, lead - survey->bound.noise, lead + width, &by_swing);
    bool depth = lw_ladder_climb(&survey->depth, lead - survey->bound.noise, lead + width, &by_depth);
    endurance->near = swing && (!depth || by_swing.ticks <= by_depth.ticks) ? by_swing : by_depth;
    endurance->near_lead = lead;
    return swing || depth;
}

static bool climb_behind_rail(const LwSurvey *survey, const LwSide *side, double width,
                              LwEndurance *endurance)
{
    const LwTowBound *bound = &survey->bound;
    const LwTickBound *tick = &bound->clear_cable;
    double top = side->capsule.face;
    endurance->far_lead = top - side->beyond.face;
    endurance->screen_near = MAX(top - side->screen.face, bound->noise);
    endurance->screen_far = top - MAX(side->screen.back, side->ship.back + 2 * bound->noise);
    return endurance->screen_far - endurance->screen_near > bound->cable.step + 3 * bound->noise &&
           endurance->screen_far - (top - side->ship.face) >
               tick->ship_step + tick->opening + tick->closing &&
           climb_near(survey, top - side->ship.face, width, endurance) &&
           lw_ladder_climb(&survey->behind_rail, endurance->far_lead - bound->noise,
                           endurance->far_lead + width, &endurance->far);
}

static bool endure(const LwSurvey *survey, const LwSide *side, double width, LwEndurance *endurance)
{
    double top = side->capsule.face, out_of_reach = top - survey->reach;
    *endurance = (LwEndurance){0};
    if (side->ship.back < out_of_reach)
        return side->ship.face > out_of_reach && climb_near(survey, top - side->ship.face, width, endurance);
    if (!(side->beyond.back < out_of_reach && side->beyond.face > out_of_reach &&
          isfinite(side->beyond.face)))
        return false;
    if (climb_behind_rail(survey, side, width, endurance))
        return true;
    *endurance = (LwEndurance){0};
    return climb_near(survey, top - MIN(side->beyond.face, side->ship.face), width, endurance);
}

/* Fills in all but the fit's x and its cut. Returns false if a capsule can last between these sides. */
static bool bound_between(const LwSurvey *survey, const LwSide *sides, LwStripFit *fit)
{
    *fit = (LwStripFit){.box = {.y0 = sides[0].capsule.face, .y1 = -sides[1].capsule.face}};
    double thick_enough =
        survey->bound.capsule.step + survey->capsule_radius - survey->hop_radius + survey->bound.noise;
    for (int i = 0; i < LW_SIDES; i++)
        if (!(sides[i].capsule.face - sides[i].capsule.back > thick_enough))
            return false;
    LwEndurance *endurance = &fit->endurance;
    if (!endure(survey, &sides[survey->upwind], fit->box.y1 - fit->box.y0, endurance))
        return false;
    fit->ticks = endurance->near.ticks + endurance->far.ticks + 1;
    fit->advance = lw_most_advance(&survey->bound, endurance->near.ticks, endurance->far.ticks);
    return true;
}

/* What a strip needs beyond its advance: room for the cut, and margins at its ends. */
static double least_length(const LwSurvey *survey, const LwStripFit *fit)
{
    return MAX(fit->advance, 2 * survey->bound.capsule.step) + 8 * survey->bound.noise;
}

static double roominess(const LwStripFit *fit)
{
    return MIN(AMPLE, (fit->box.x1 - fit->box.x0) / fit->advance);
}

static bool is_better(const LwStripFit *a, const LwStripFit *b)
{
    return roominess(a) != roominess(b) ? roominess(a) > roominess(b) : a->ticks < b->ticks;
}

/* In the middle of the longest reach, where other walls are least likely to be in the way. */
static bool place_cut(const LwSurvey *survey, const LwCorridor *corridor, LwStripFit *fit)
{
    LwBox inner = lw_box_grown(fit->box, -survey->bound.capsule.step - survey->bound.noise, 0);
    LwBox rails = lw_box_grown(fit->box, 0, survey->capsule_radius + survey->bound.noise / 2);
    double longest = 0;
    for (int i = 0; i < corridor->reach_count; i++) {
        LwBox reach = corridor->reaches[i].box, common = lw_box_common(inner, reach);
        /* A reach that looks through a break in a rail is wider than the strip. */
        if (common.x1 - common.x0 > longest && reach.y0 >= rails.y0 && reach.y1 <= rails.y1) {
            longest = common.x1 - common.x0;
            fit->cut = lw_reach_link(&corridor->reaches[i], survey->walls, lw_box_centre(common).x,
                                     survey->hop_radius);
        }
    }
    fit->corridor = corridor;
    return longest > 0;
}

static void search_range(const LwSurvey *survey, const LwCorridor *corridor, const GArray *slices, double x0,
                         double x1, GArray *found)
{
    const LwSlice *all = (const LwSlice *)slices->data;
    int most_ticks = lw_ticks(survey->spec->wind.gust) - LW_MIN_SHUT_TICKS;
    LwStripFit best = {0}, fit;
    for (guint first = 0; first < slices->len && all[first].x0 < x1; first += 1 + slices->len / MOST_STARTS) {
        LwSide sides[] = {all[first].sides[0], all[first].sides[1]};
        for (guint last = first; all[first].x1 > x0 && last < slices->len && all[last].x0 < x1; last++) {
            for (int i = 0; i < LW_SIDES; i++)
                lw_side_merge(&sides[i], &all[last].sides[i]);
            if (all[last].state != LW_SLICE_EXPOSED || !bound_between(survey, sides, &fit) ||
                fit.ticks > most_ticks)
                break;
            fit.box.x0 = MAX(x0, all[first].x0) + survey->bound.noise;
            fit.box.x1 = MIN(x1, all[last].x1) - survey->bound.noise;
            if (fit.box.x1 - fit.box.x0 <= least_length(survey, &fit))
                continue;
            if (best.ticks == 0 || is_better(&fit, &best))
                best = fit;
            if (roominess(&fit) == AMPLE)
                break;
        }
    }
    if (best.ticks > 0 && place_cut(survey, corridor, &best))
        g_array_append_val(found, best);
}

static void search_round_start(const LwSurvey *survey, const LwCorridor *corridor, const GArray *slices,
                               double x0, double x1, const LwPoint *start, GArray *found)
{
    if (start && start->x > x0 && start->x < x1) {
        search_range(survey, corridor, slices, x0, start->x, found);
        x0 = start->x;
    }
    search_range(survey, corridor, slices, x0, x1, found);
}

void lw_search_strips(const LwSurvey *survey, const LwCorridor *corridor, const LwPoint *start, GArray *found)
{
    LwBox bounds = corridor->bounds;
    if (bounds.x1 - bounds.x0 < survey->bound.clear_cable.stride || !lw_survey_wind_reaches(survey, corridor))
        return;
    g_autoptr(GArray) slices = lw_survey_slice(survey, corridor);
    LwPoint port = lw_survey_point(survey, survey->spec->port);
    double aside = lw_box_distance(bounds, (LwPoint){bounds.x0, port.y}),
           radius = survey->dock_radius + survey->bound.noise;
    if (aside >= radius) {
        search_round_start(survey, corridor, slices, -INFINITY, INFINITY, start, found);
        return;
    }
    double docked = sqrt(radius * radius - aside * aside);
    search_round_start(survey, corridor, slices, -INFINITY, port.x - docked, start, found);
    search_round_start(survey, corridor, slices, port.x + docked, INFINITY, start, found);
}

static double deepest(const LwLadder *ladder)
{
    return ladder->count > 0 ? ladder->blown_to[ladder->count - 1] : 0;
}

double lw_widest_shut_channel(const LwSurvey *survey)
{
    return MAX(deepest(&survey->swing), deepest(&survey->depth)) + survey->ship_radius +
           survey->capsule_radius;
}

static LwShipLane lane_of(LwClimb climb, double lead)
{
    return (LwShipLane){
        lead, climb.ladder->measure,
        g_memdup2(climb.ladder->rungs + climb.first, sizeof(double) * ((size_t)climb.ticks + 1)),
        climb.ticks};
}

LwGateClaim lw_strip_fit_claim(const LwStripFit *fit, const LwSurvey *survey, int sign)
{
    bool swapped = survey->walls->swapped;
    const LwEndurance *endurance = &fit->endurance;
    LwStrip strip = {.box = lw_box_swapped(fit->box, swapped),
                     .advance = fit->advance,
                     .near = lane_of(endurance->near, endurance->near_lead)};
    if (endurance->far.ladder) {
        strip.has_far = true;
        strip.far = lane_of(endurance->far, endurance->far_lead);
        strip.screen_near = endurance->screen_near;
        strip.screen_far = endurance->screen_far;
    }
    LwCompass forward = swapped ? LW_SOUTH : LW_EAST;
    double run_up = MAX((fit->box.x1 - fit->box.x0) / 2, fit->advance + 2 * survey->bound.noise);
    LwPoint at = {(float)(sign > 0 ? fit->box.x0 + run_up : fit->box.x1 - run_up), lw_box_centre(fit->box).y};
    return (LwGateClaim){.at = lw_point_swapped(at, swapped),
                         .toward = survey->toward,
                         .heading = sign > 0 ? forward : lw_compass_opposite(forward),
                         .ticks = fit->ticks,
                         .by = LW_SHUT_BY_STRIP,
                         .strip = strip};
}
