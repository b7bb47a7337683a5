#include "survey.h"

static void index_zones(LwSurvey *survey)
{
    const LwWorldSpec *spec = survey->spec;
    survey->zone_boxes = g_new(LwBox, spec->zone_count);
    for (int i = 0; i < spec->zone_count; i++)
        survey->zone_boxes[i] = lw_box_swapped(lw_box_of_zone(spec->zones[i]), survey->walls->swapped);
    survey->zones = lw_box_tree_new(survey->zone_boxes, spec->zone_count, lw_walls_get_grain(survey->walls));
}

LwSurvey *lw_survey_new(const LwWorld *world, const LwWork *work)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    LwTowBound bound;
    if (!lw_tow_bound_init(&bound, spec) || bound.capsule.hop <= 2 * bound.capsule.slop)
        return NULL;
    LwSurvey *survey = g_new(LwSurvey, 1);
    *survey = (LwSurvey){.world = world,
                         .spec = spec,
                         .work = work,
                         .walls = lw_walls_new(spec, lw_compass_is_along_x(spec->wind.toward)),
                         .bound = bound,
                         .capsule_radius = bound.capsule.solid - bound.capsule.slop,
                         .hop_radius = bound.capsule.hop - bound.capsule.slop,
                         .ship_radius = bound.ship.solid - bound.ship.slop,
                         .cable_radius = bound.cable.solid - bound.cable.slop,
                         .reach = bound.reach + bound.noise,
                         .dock_radius = lw_generous_range(spec, spec->rules.dock_radius)};
    index_zones(survey);
    /* No tick of an unhurt capsule is longer, so one that crosses what is left of a blockade ends inside it.
     */
    const LwTickBound *tick = &bound.clear_cable;
    double push = (double)spec->wind.speed * LW_DT;
    lw_walls_add_blockades(survey->walls,
                           tick->ship_step + push * (2 + fabsf(spec->rules.ship_drift)) + 8 * bound.noise);

    double start = survey->capsule_radius - survey->ship_radius - 2 * bound.noise;
    lw_ladder_init(&survey->swing, &bound.clear_cable, LW_MEASURE_SWING, true, start);
    lw_ladder_init(&survey->depth, &bound.clear_cable, LW_MEASURE_DEPTH, true, start);
    lw_ladder_init(&survey->behind_rail, &bound.blocked_cable, LW_MEASURE_SWING, false, start);
    return survey;
}

void lw_survey_free(LwSurvey *survey)
{
    if (!survey)
        return;
    lw_ladder_clear(&survey->swing);
    lw_ladder_clear(&survey->depth);
    lw_ladder_clear(&survey->behind_rail);
    lw_box_tree_free(survey->zones);
    g_free(survey->zone_boxes);
    lw_walls_free(survey->walls);
    g_free(survey);
}

void lw_survey_face(LwSurvey *survey, LwCompass toward, int *spare_effort)
{
    survey->toward = toward;
    survey->upwind = lw_compass_sign(toward) > 0 ? 0 : 1;
    survey->spare_effort = spare_effort;
}

LwPoint lw_survey_point(const LwSurvey *survey, LwVec point)
{
    return lw_point_swapped(lw_point_of(point), survey->walls->swapped);
}

bool lw_survey_wind_reaches(const LwSurvey *survey, const LwCorridor *corridor)
{
    /* Shadows and zones need not end where reaches do, so a long reach is tried in several places. */
    double spacing = MAX(survey->bound.clear_cable.stride, (corridor->bounds.x1 - corridor->bounds.x0) / 256);
    for (int i = 0; i < corridor->reach_count; i++) {
        LwBox box = corridor->reaches[i].box;
        int samples = (int)ceil((box.x1 - box.x0) / spacing);
        for (int j = 0; j < samples; j++) {
            LwPoint point = {box.x0 + (box.x1 - box.x0) * (j + 0.5) / samples, lw_box_centre(box).y};
            LwVec at = lw_point_to_vec(lw_point_swapped(point, survey->walls->swapped));
            if (lw_world_is_exposed(survey->world, at, survey->toward))
                return true;
        }
    }
    return false;
}
