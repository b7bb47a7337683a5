#include "diagnosis.h"

#include <glib/gi18n.h>

/* A channel narrower than this, in capsule diameters, is too hard to tow through to be worth suggesting. */
static const double NARROWEST_USEFUL = 1.25;
/* Figures that a designer is to type are rounded to this, on the safe side. */
static const double FIGURE_STEP = 0.05;

typedef struct {
    const LwSurvey *survey;
    const LwCorridor *corridor;
    const GArray *slices;
    LwLeak leak;
} Diagnosis;

static float rounded_up(double figure)
{
    return (float)(ceil(figure / FIGURE_STEP) * FIGURE_STEP);
}

static bool is_shut(const LwSurvey *survey, double width, double length)
{
    double needed_length;
    int gust_ticks;
    return lw_straight_channel_needs(survey, width, &needed_length, &gust_ticks) && needed_length <= length &&
           gust_ticks <= lw_ticks(survey->spec->wind.gust);
}

/* The greatest useful width at which a channel of this length is shut, or 0. */
static float widest_shut(const LwSurvey *survey, double length)
{
    int low = (int)ceil(NARROWEST_USEFUL * 2 * survey->capsule_radius / FIGURE_STEP);
    int high = (int)MIN(lw_widest_shut_channel(survey) / FIGURE_STEP + 1, G_MAXINT / 2);
    if (!is_shut(survey, low * FIGURE_STEP, length))
        return 0;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (is_shut(survey, middle * FIGURE_STEP, length))
            low = middle;
        else
            high = middle;
    }
    return (float)(low * FIGURE_STEP);
}

/* Blames the longest windless stretch, if less than `needed` of the channel is exposed in one piece. */
static bool blame_calm(Diagnosis *diagnosis, double needed)
{
    LwSlice stretch = {0}, calmest = {0};
    double longest_exposed = 0;
    for (guint i = 0; i < diagnosis->slices->len; i++) {
        const LwSlice *slice = &g_array_index(diagnosis->slices, LwSlice, i);
        if (i == 0 || slice->state != stretch.state)
            stretch = *slice;
        stretch.x1 = slice->x1;
        if (stretch.state == LW_SLICE_EXPOSED)
            longest_exposed = MAX(longest_exposed, stretch.x1 - stretch.x0);
        else if (stretch.state != LW_SLICE_CLOSED && stretch.x1 - stretch.x0 > calmest.x1 - calmest.x0)
            calmest = stretch;
    }
    if (calmest.state == LW_SLICE_EXPOSED || longest_exposed >= needed)
        return false;
    LwLeak *leak = &diagnosis->leak;
    LwBox place = {calmest.x0, diagnosis->corridor->bounds.y0, calmest.x1, diagnosis->corridor->bounds.y1};
    leak->place = lw_box_to_rect(lw_box_swapped(place, diagnosis->survey->walls->swapped));
    if (calmest.state == LW_SLICE_SHELTERED) {
        leak->kind = LW_LEAK_SHELTERED;
        leak->wall = (LwWallRef){LW_WALL_BUILDING, calmest.building};
        leak->text = g_strdup(_("A building’s shadow reaches into this channel and shelters the capsule."));
    } else {
        leak->kind = LW_LEAK_NO_WIND;
        leak->text = g_strdup(_("The wind zones do not cover this part of the channel."));
    }
    return true;
}

static void blame_width(Diagnosis *diagnosis)
{
    LwLeak *leak = &diagnosis->leak;
    float needed = widest_shut(diagnosis->survey, leak->channel.length);
    if (needed == 0)
        needed = widest_shut(diagnosis->survey, INFINITY);
    leak->kind = needed > 0 ? LW_LEAK_WIDE_CHANNEL : LW_LEAK_WEAK_WIND;
    leak->needed = needed;
    if (needed == 0)
        leak->text =
            g_strdup(_("The wind may be too weak to blow a towed capsule into the rail of this channel."));
    else if (needed < leak->channel.width)
        leak->text = g_strdup_printf(
            _("This channel is %.3g wide, which may leave a capsule room to ride out the gust. "
              "The proof needs %.3g or less."),
            leak->channel.width, needed);
    else
        leak->text = g_strdup(
            _("The rails of this channel are too uneven: a capsule may find room to ride out the gust."));
}

/* Blames the longest stretch of upwind rail that the ship fits behind. */
static bool blame_thin_rail(Diagnosis *diagnosis)
{
    const LwSurvey *survey = diagnosis->survey;
    const LwSlice *thinnest = NULL;
    int thin_side = 0;
    for (guint i = 0; i < diagnosis->slices->len * LW_SIDES; i++) {
        const LwSlice *slice = &g_array_index(diagnosis->slices, LwSlice, i / LW_SIDES);
        const LwSide *side = &slice->sides[i % LW_SIDES];
        if (survey->upwind[i % LW_SIDES] && side->ship.back < side->ship.face &&
            side->ship.back >= side->capsule.face - survey->reach &&
            (!thinnest || slice->x1 - slice->x0 > thinnest->x1 - thinnest->x0)) {
            thinnest = slice;
            thin_side = (int)(i % LW_SIDES);
        }
    }
    if (!thinnest)
        return false;
    const LwReach *reach = diagnosis->corridor->reaches;
    while (reach->box.x1 < (thinnest->x0 + thinnest->x1) / 2 &&
           reach + 1 < diagnosis->corridor->reaches + diagnosis->corridor->reach_count)
        reach++;
    LwLeak *leak = &diagnosis->leak;
    leak->kind = LW_LEAK_THIN_RAIL;
    leak->wall = lw_walls_get_ref(survey->walls, reach->walls[thin_side]);
    leak->place =
        lw_box_to_rect(lw_box_swapped(survey->walls->boxes[reach->walls[thin_side]], survey->walls->swapped));
    leak->needed =
        rounded_up(survey->reach - survey->ship_radius - survey->capsule_radius + survey->bound.noise);
    leak->text = g_strdup_printf(_("The ship fits behind this rail and may hold the capsule from there. "
                                   "A rail %.3g thick would keep it out of reach."),
                                 leak->needed);
    return true;
}

/* Blames the longest break in the rails that the ship fits into. */
static bool blame_broken_rail(Diagnosis *diagnosis)
{
    const LwSurvey *survey = diagnosis->survey;
    const LwCorridor *corridor = diagnosis->corridor;
    LwBox longest = {0};
    for (int i = 1; i < corridor->reach_count; i++) {
        LwBox before = corridor->reaches[i - 1].box, after = corridor->reaches[i].box;
        if (after.x0 - before.x1 > longest.x1 - longest.x0)
            longest = (LwBox){before.x1, before.y0, after.x0, before.y1};
    }
    if (longest.x1 - longest.x0 < 2 * survey->ship_radius)
        return false;
    LwLeak *leak = &diagnosis->leak;
    leak->kind = LW_LEAK_BROKEN_RAIL;
    leak->place = lw_box_to_rect(lw_box_swapped(longest, survey->walls->swapped));
    leak->text =
        g_strdup(_("The ship fits into this break in the rails and may hold the capsule from there."));
    return true;
}

static bool blame_start_or_dock(Diagnosis *diagnosis, int capsule)
{
    const LwSurvey *survey = diagnosis->survey;
    LwBox bounds = diagnosis->corridor->bounds;
    if (lw_box_distance(bounds, lw_survey_point(survey, survey->spec->capsules[capsule].at)) == 0)
        diagnosis->leak.text = g_strdup_printf(
            _("Capsule %d starts too far along this channel to be caught in it."), capsule + 1);
    else if (lw_box_distance(bounds, lw_survey_point(survey, survey->spec->port)) < survey->dock_radius)
        diagnosis->leak.text =
            g_strdup(_("The dock reaches so far into this channel that too little of it is left to cross."));
    else
        return false;
    diagnosis->leak.kind = LW_LEAK_STARTS_INSIDE;
    return true;
}

static void blame_length(LwLeak *leak, double length)
{
    leak->kind = LW_LEAK_SHORT_CHANNEL;
    leak->needed = rounded_up(length);
    leak->text =
        g_strdup_printf(_("This channel is %.3g long, so a capsule may be through before the gust tells. "
                          "At this width the proof needs %.3g."),
                        leak->channel.length, leak->needed);
}

static void blame_gust(LwLeak *leak, int gust_ticks)
{
    leak->kind = LW_LEAK_SHORT_GUST;
    leak->needed = rounded_up((double)gust_ticks / LW_TICKS_PER_SECOND);
    leak->text = g_strdup_printf(_("The gust is over before it has shut this channel for half a second. "
                                   "It would have to last %.3g s."),
                                 leak->needed);
}

LwLeak lw_diagnose_corridor(const LwSurvey *survey, const LwCorridor *corridor, int capsule)
{
    g_autoptr(GArray) slices = lw_survey_slice(survey, corridor);
    LwChannel channel = lw_corridor_describe(corridor, survey->walls);
    Diagnosis diagnosis = {
        survey, corridor, slices, {.place = channel.area, .has_channel = true, .channel = channel}};
    double length;
    int gust_ticks;
    if (blame_calm(&diagnosis, channel.length / 2))
        return diagnosis.leak;
    bool narrow = lw_straight_channel_needs(survey, channel.width, &length, &gust_ticks);
    if (narrow && gust_ticks > lw_ticks(survey->spec->wind.gust))
        blame_gust(&diagnosis.leak, gust_ticks);
    else if (narrow && length > channel.length)
        blame_length(&diagnosis.leak, length);
    else if (!narrow || !(blame_thin_rail(&diagnosis) || blame_start_or_dock(&diagnosis, capsule) ||
                          blame_calm(&diagnosis, INFINITY) || blame_broken_rail(&diagnosis)))
        blame_width(&diagnosis);
    return diagnosis.leak;
}
