/* Cuts a corridor wherever a wall, a zone or a shadow begins or ends, and measures each slice. */
#include "survey.h"

#include <stdlib.h>

/* Bounds on the work beside a pile of walls. */
enum { MOST_NEAR = 256, MOST_CUTTING = 2048, MOST_FINE_CUTS = 128 };
/* A corridor may look at so many walls and zones for each of its reaches, and then draws on the spare effort.
 */
enum { EFFORT_PER_REACH = 256, MERGES_PER_EFFORT = 8 };

/* Cuts that are nearer than this are one. */
static const double SAME_CUT = 1e-9;
static const LwBand OPEN = {INFINITY, -INFINITY};

/* The blocked ranges of y in one slice, in order and apart. */
typedef struct {
    LwBand bands[MOST_NEAR];
    int count;
} Column;

static int compare_backs(const void *left, const void *right)
{
    return lw_compare_doubles(&((const LwBand *)left)->back, &((const LwBand *)right)->back);
}

static void join_bands(Column *column)
{
    qsort(column->bands, (size_t)column->count, sizeof(LwBand), compare_backs);
    int joined = 0;
    for (int i = 0; i < column->count; i++) {
        if (joined > 0 && column->bands[i].back <= column->bands[joined - 1].face)
            column->bands[joined - 1].face = MAX(column->bands[joined - 1].face, column->bands[i].face);
        else
            column->bands[joined++] = column->bands[i];
    }
    column->count = joined;
}

static void block_column(Column *column, const LwWalls *walls, const int *near, int count,
                         const LwSlice *slice, double radius)
{
    column->count = 0;
    for (int i = 0; i < count; i++) {
        LwBox wall = walls->boxes[near[i]];
        double aside = MAX(0, MAX(wall.x0 - slice->x0, slice->x1 - wall.x1));
        if (aside < radius) {
            double depth = sqrt(radius * radius - aside * aside);
            column->bands[column->count++] = (LwBand){wall.y0 - depth, wall.y1 + depth};
        }
    }
    join_bands(column);
}

/* The band that holds `y` or else is the next toward that side, or the one `skip` further on. */
static LwBand band_toward(const Column *column, int side, double y, int skip)
{
    for (int i = 0; i < column->count; i++) {
        LwBand band = column->bands[side == 0 ? column->count - 1 - i : i];
        if (side == 1)
            band = (LwBand){-band.face, -band.back};
        if (band.back <= (side == 0 ? y : -y) && skip-- == 0)
            return band;
    }
    return OPEN;
}

/* All that can matter to a capsule or a ship in this part of the corridor. */
static LwBox surroundings(const LwSurvey *survey, LwBox part)
{
    double body = MAX(survey->ship_radius, survey->capsule_radius);
    return lw_box_grown(part, body, survey->reach + 2 * body);
}

static void measure_rails(const LwSurvey *survey, LwSlice *slice, LwBox part, gint64 *effort)
{
    const LwWalls *walls = survey->walls;
    int near[MOST_NEAR],
        count = lw_box_tree_collect(walls->tree, surroundings(survey, part), 0, near, MOST_NEAR);
    *effort -= count;
    Column capsule, ship, cable;
    block_column(&capsule, walls, near, count, slice, survey->capsule_radius);
    block_column(&ship, walls, near, count, slice, survey->ship_radius);
    block_column(&cable, walls, near, count, slice, survey->cable_radius);
    double y = lw_box_centre(part).y;
    for (int i = 0; i < LW_SIDES; i++) {
        LwSide *side = &slice->sides[i];
        *side = (LwSide){band_toward(&capsule, i, y, 0), band_toward(&ship, i, y, 0),
                         band_toward(&cable, i, y, 0), band_toward(&ship, i, y, 1)};
        if (side->ship.back < side->capsule.face - survey->reach)
            side->beyond = (LwBand){side->ship.back, INFINITY};
    }
}

static bool zones_cover(const LwSurvey *survey, LwBox area, gint64 *effort)
{
    int near[MOST_NEAR], count = lw_box_tree_collect(survey->zones, area, 0, near, MOST_NEAR);
    *effort -= count;
    Column column;
    column.count = 0;
    for (int i = 0; i < count; i++) {
        LwBox zone = survey->zone_boxes[near[i]];
        if (zone.x0 <= area.x0 && zone.x1 >= area.x1)
            column.bands[column.count++] = (LwBand){zone.y0, zone.y1};
    }
    join_bands(&column);
    return survey->spec->zone_count == 0 || band_toward(&column, 0, area.y0, 0).face >= area.y1;
}

typedef struct {
    const LwSurvey *survey;
    LwBox area;
    int seen_count;
} Shelter;

static bool casts_no_shadow(int index, void *data)
{
    Shelter *shelter = data;
    const LwSurvey *survey = shelter->survey;
    shelter->seen_count++;
    if (index >= survey->spec->building_count)
        return true;
    LwRect shadow =
        lw_shadow_of(survey->spec->buildings[index], survey->toward, survey->spec->rules.shadow_length);
    return !lw_box_overlaps(lw_box_swapped(lw_box_of(shadow), survey->walls->swapped), shelter->area);
}

static LwBox shadow_sources(const LwSurvey *survey, LwBox area)
{
    return lw_box_grown(area, 0, survey->spec->rules.shadow_length + survey->bound.noise);
}

static void measure_wind(const LwSurvey *survey, LwSlice *slice, gint64 *effort)
{
    LwBox room = {slice->x0 + SAME_CUT / 2, slice->sides[0].capsule.face, slice->x1 - SAME_CUT / 2,
                  -slice->sides[1].capsule.face};
    Shelter shelter = {.survey = survey, .area = room};
    if (!(room.y0 <= room.y1 && isfinite(room.y0) && isfinite(room.y1)))
        slice->state = LW_SLICE_CLOSED;
    else if (!zones_cover(survey, room, effort))
        slice->state = LW_SLICE_NO_WIND;
    else if (!lw_box_tree_visit(survey->walls->tree, shadow_sources(survey, room), 0, casts_no_shadow,
                                &shelter))
        slice->state = LW_SLICE_SHELTERED;
    *effort -= shelter.seen_count;
}

static void add_cut(GArray *cuts, LwBox within, double x)
{
    if (x >= within.x0 && x <= within.x1)
        g_array_append_val(cuts, x);
}

/* Keeps only those that are more than `spacing` apart. */
static void sort_cuts(GArray *cuts, double spacing)
{
    g_array_sort(cuts, lw_compare_doubles);
    double *xs = (double *)cuts->data;
    guint kept = 0;
    for (guint i = 0; i < cuts->len; i++)
        if (kept == 0 || xs[i] - xs[kept - 1] > spacing)
            xs[kept++] = xs[i];
    g_array_set_size(cuts, kept);
}

/* The part of the corridor that goes with one reach. The first and last run on by a cable's length. */
static LwBox part_of(const LwSurvey *survey, const LwCorridor *corridor, int index)
{
    const LwReach *reach = &corridor->reaches[index];
    LwBox part = reach->box;
    part.x0 = index > 0 ? (reach[-1].box.x1 + part.x0) / 2 : part.x0 - survey->reach;
    part.x1 = index + 1 < corridor->reach_count ? (reach[1].box.x0 + part.x1) / 2 : part.x1 + survey->reach;
    return part;
}

static GArray *find_cuts(const LwSurvey *survey, const LwReach *reach, LwBox part, gint64 *effort)
{
    GArray *cuts = g_array_new(false, false, sizeof(double));

    int near[MOST_CUTTING];
    LwBox around = lw_box_union(surroundings(survey, part), shadow_sources(survey, part));
    int count = lw_box_tree_collect(survey->walls->tree, around, 0, near, MOST_CUTTING);
    *effort -= count;
    for (int i = 0; i < count; i++) {
        add_cut(cuts, part, survey->walls->boxes[near[i]].x0);
        add_cut(cuts, part, survey->walls->boxes[near[i]].x1);
    }
    /* Coarse slices are as sound as fine ones, and only know less. */
    sort_cuts(cuts, cuts->len > MOST_FINE_CUTS ? survey->capsule_radius : SAME_CUT);
    g_array_append_vals(cuts, (double[]){part.x0, reach->box.x0, reach->box.x1, part.x1}, 4);
    sort_cuts(cuts, SAME_CUT);
    /* A narrow break in a rail is barred half from one side and half from the other. */
    for (guint i = cuts->len - 1; i > 0; i--) {
        double x0 = g_array_index(cuts, double, i - 1), x1 = g_array_index(cuts, double, i);
        if (x1 - x0 < 2 * MAX(survey->ship_radius, survey->capsule_radius))
            add_cut(cuts, part, (x0 + x1) / 2);
    }
    count = lw_box_tree_collect(survey->zones, part, 0, near, MOST_CUTTING);
    for (int i = 0; i < count; i++) {
        LwBox zone = survey->zone_boxes[near[i]];
        add_cut(cuts, part, zone.x0);
        add_cut(cuts, part, zone.x1);
    }
    sort_cuts(cuts, SAME_CUT);
    return cuts;
}

static bool same_band(LwBand a, LwBand b)
{
    return a.back == b.back && a.face == b.face;
}

static bool same_side(const LwSide *a, const LwSide *b)
{
    return same_band(a->capsule, b->capsule) && same_band(a->ship, b->ship) &&
           same_band(a->screen, b->screen) && same_band(a->beyond, b->beyond);
}

static void append_slice(GArray *slices, const LwSlice *slice)
{
    LwSlice *last = slices->len > 0 ? &g_array_index(slices, LwSlice, slices->len - 1) : NULL;
    if (last && last->state == slice->state && same_side(&last->sides[0], &slice->sides[0]) &&
        same_side(&last->sides[1], &slice->sides[1]))
        last->x1 = slice->x1;
    else
        g_array_append_vals(slices, slice, 1);
}

/* Slices whose bands hold only within themselves. */
static GArray *measure_locally(const LwSurvey *survey, const LwCorridor *corridor, gint64 *effort)
{
    GArray *slices = g_array_new(false, false, sizeof(LwSlice));
    for (int i = 0; *effort > 0 && i < corridor->reach_count; i++) {
        if (lw_work_is_cancelled(survey->work))
            *effort = 0;
        LwBox part = part_of(survey, corridor, i);
        g_autoptr(GArray) cuts = find_cuts(survey, &corridor->reaches[i], part, effort);
        for (guint j = 1; *effort > 0 && j < cuts->len; j++) {
            LwSlice slice = {.x0 = g_array_index(cuts, double, j - 1), .x1 = g_array_index(cuts, double, j)};
            measure_rails(survey, &slice, (LwBox){slice.x0, part.y0, slice.x1, part.y1}, effort);
            measure_wind(survey, &slice, effort);
            append_slice(slices, &slice);
        }
    }
    return slices;
}

static LwBand common_band(LwBand a, LwBand b)
{
    return (LwBand){MAX(a.back, b.back), MIN(a.face, b.face)};
}

void lw_side_merge(LwSide *side, const LwSide *other)
{
    *side = (LwSide){common_band(side->capsule, other->capsule), common_band(side->ship, other->ship),
                     common_band(side->screen, other->screen), common_band(side->beyond, other->beyond)};
}

/* Narrows the ship's and the cable's bands to what holds within the cable's reach. `own` is where `slice`
 * lies. */
static void widen_to_reach(const LwSurvey *survey, const GArray *local, guint own, LwSlice *slice,
                           gint64 *effort)
{
    const LwSlice *all = (const LwSlice *)local->data;
    double reach = survey->reach - 2 * SAME_CUT;
    guint first = own, end = own;
    while (first > 0 && all[first - 1].x1 > slice->x0 - reach)
        first--;
    while (end < local->len && all[end].x0 < slice->x1 + reach)
        end++;
    *effort -= (end - first) / MERGES_PER_EFFORT;
    for (guint i = first; i < end; i++)
        for (int side = 0; side < LW_SIDES; side++)
            lw_side_merge(&slice->sides[side], &all[i].sides[side]);
    for (int side = 0; side < LW_SIDES; side++)
        slice->sides[side].capsule = all[own].sides[side].capsule;
}

GArray *lw_survey_slice(const LwSurvey *survey, const LwCorridor *corridor)
{
    gint64 effort = (gint64)EFFORT_PER_REACH * corridor->reach_count + *survey->spare_effort;
    g_autoptr(GArray) local = measure_locally(survey, corridor, &effort);
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(double));
    g_array_append_vals(cuts, (double[]){corridor->bounds.x0, corridor->bounds.x1}, 2);
    for (guint i = 1; i < local->len; i++)
        for (int shift = -1; shift <= 1; shift++)
            add_cut(cuts, corridor->bounds, g_array_index(local, LwSlice, i).x0 + shift * survey->reach);
    sort_cuts(cuts, SAME_CUT);

    GArray *slices = g_array_new(false, false, sizeof(LwSlice));
    for (guint i = 1, own = 0; i < cuts->len && effort > 0; i++) {
        double x0 = g_array_index(cuts, double, i - 1), x1 = g_array_index(cuts, double, i);
        while (own + 1 < local->len && g_array_index(local, LwSlice, own).x1 < (x0 + x1) / 2)
            own++;
        LwSlice slice = g_array_index(local, LwSlice, own);
        slice.x0 = x0;
        slice.x1 = x1;
        widen_to_reach(survey, local, own, &slice, &effort);
        append_slice(slices, &slice);
    }
    *survey->spare_effort = (int)CLAMP(effort, 0, *survey->spare_effort);
    return effort > 0 ? slices : g_array_set_size(slices, 0);
}
