#include "legend.h"

#include "mission/model/names.h"
#include "objects-private.h"
#include "sinking.h"

#include <glib/gi18n.h>

enum { SAMPLE_WIDTH = 30, SAMPLE_HEIGHT = 20, COLUMN = 184, ROW = 28, MARGIN = 16, SCALE = 10 };
static const LwRect sample_area = {0, 0, (float)SAMPLE_WIDTH / SCALE, (float)SAMPLE_HEIGHT / SCALE};

/* The first samples are the kinds of object. */
typedef enum {
    WINDY = LW_KIND_COUNT,
    SHADOW,
    SAFE,
    SINKS,
    HOLDS,
    ROUTE,
    WAIT,
    GAP,
    SHORTCUT,
    GATE,
    DAMAGE,
    SNAG,
    SAMPLE_COUNT
} Sample;

typedef struct {
    const LwPalette *palette;
    int samples[SAMPLE_COUNT], count, columns;
} Legend;

static bool shows(const LwMap *map, int sample)
{
    const LwValidation *found = map->validation;
    const LwFlightSet *waiting = found ? found->flight_sets[LW_PILOT_WAITING] : NULL,
                      *rushing = found ? found->flight_sets[LW_PILOT_RUSHING] : NULL;
    bool windy = map->mission->wind.blows && map->gusts != LW_GUSTS_NONE;
    switch (sample) {
    case WINDY:
    case SAFE:
    case SINKS:
    case HOLDS:
        return windy;
    case SHADOW:
        return windy && map->mission->wind.reverses;
    case ROUTE:
        return waiting;
    case WAIT:
        return found && found->waits && found->waits->len > 0;
    case GAP:
        return found && found->gaps && found->gaps->len > 0;
    case SHORTCUT:
        return found && found->verdict == LW_VERDICT_SHORTCUT;
    case GATE:
        return found && found->proof && found->proof->gates->len > 0;
    case DAMAGE:
        return (rushing && rushing->clean_count < rushing->count) ||
               (waiting && waiting->clean_count < waiting->count);
    case SNAG:
        return waiting && waiting->snags && waiting->snags->len > 0;
    default:
        return lw_mission_count(map->mission, sample) > 0;
    }
}

static const char *label_of(int sample)
{
    static const char *const labels[] = {[WINDY] = N_("Open to the gust"),
                                         [SHADOW] = N_("Safe from one gust"),
                                         [SAFE] = N_("Safe from every gust"),
                                         [SINKS] = N_("Bound to sink"),
                                         [HOLDS] = N_("Can hold its line"),
                                         [ROUTE] = N_("Waiting pilot's tow"),
                                         [WAIT] = N_("Waits here"),
                                         [GAP] = N_("Too tight for a capsule"),
                                         [SHORTCUT] = N_("Shortcut"),
                                         [GATE] = N_("Gate"),
                                         [DAMAGE] = N_("Damage"),
                                         [SNAG] = N_("Catches the cable")};
    return sample < LW_KIND_COUNT ? lw_kind_label(sample) : _(labels[sample]);
}

static void draw_area_sample(const LwPainter *painter, int sample)
{
    const LwPalette *palette = painter->palette;
    LwBoxes boxes = lw_boxes_begin(painter);
    LwDotBox box = lw_boxes_snap(&boxes, sample_area);
    lw_boxes_fill(&boxes, box, palette->ground);
    if (sample >= LW_KIND_COUNT)
        lw_boxes_shade_box(&boxes, box,
                           lw_shelter_shading(palette, sample == WINDY  ? LW_GUSTS_NONE
                                                       : sample == SAFE ? LW_GUSTS_BOTH
                                                                        : LW_GUSTS_FIRST));
    lw_boxes_end(&boxes);
}

/* The painter's view has its origin at the sample's corner. */
static void draw_sample(const LwPainter *painter, int sample)
{
    const LwPalette *palette = painter->palette;
    const LwVec centre = lw_rect_centre(sample_area),
                ends[] = {{0.4f, centre.y}, {sample_area.x1 - 0.4f, centre.y}};
    LwPixel at = lw_view_to_pixel(&painter->view, centre);
    LwPilotKind pilot = sample == ROUTE ? LW_PILOT_WAITING : LW_PILOT_BLIND;
    if (sample < LW_KIND_COUNT && lw_kind_has_size(sample))
        draw_area_sample(painter, sample);
    if (sample < LW_KIND_COUNT)
        lw_paint_kind(painter, sample, sample_area);
    else if (sample == ROUTE || sample == SHORTCUT)
        lw_draw_track(painter, ends, 2, palette->series[pilot], lw_pilot_line_style(pilot));
    else if (sample == SINKS || sample == HOLDS)
        lw_draw_sinking_sample(painter, sample_area, sample == SINKS);
    else if (sample == WAIT)
        lw_paint_wait(painter, at);
    else if (sample == GAP)
        lw_draw_gap(painter, ends[0], ends[1], true, NULL);
    else if (sample == GATE)
        lw_paint_gate(painter, ends[0], ends[1], true);
    else if (sample == DAMAGE)
        lw_paint_heat(painter, at, 0.6);
    else if (sample == SNAG)
        lw_paint_snag(painter, at);
    else
        draw_area_sample(painter, sample);
}

static void draw_legend(cairo_t *cr, G_GNUC_UNUSED double width, G_GNUC_UNUSED double height,
                        const void *data)
{
    const Legend *legend = data;
    LwTextStyle style = {.size = 13, .colour = legend->palette->ink, .max_width = COLUMN - SAMPLE_WIDTH - 12};
    lw_pen_begin(cr);
    lw_set_colour(cr, legend->palette->paper, 1);
    cairo_paint(cr);
    for (int i = 0; i < legend->count; i++) {
        int column = i % legend->columns, row = i / legend->columns;
        LwPainter painter = {cr, {SCALE, {MARGIN + column * COLUMN, 4 + row * ROW}}, legend->palette};
        draw_sample(&painter, legend->samples[i]);
        lw_pen_text(cr, lw_pixel_moved(painter.view.origin, SAMPLE_WIDTH + 8, SAMPLE_HEIGHT / 2.0),
                    label_of(legend->samples[i]), style);
    }
    cairo_restore(cr);
}

GBytes *lw_legend_encode(const LwMap *map, LwPictureFormat format, int width, GError **error)
{
    Legend legend = {.palette = map->palette, .columns = MAX((width - MARGIN) / COLUMN, 1)};
    for (int sample = 0; sample < SAMPLE_COUNT; sample++)
        if (shows(map, sample))
            legend.samples[legend.count++] = sample;
    int rows = MAX((legend.count + legend.columns - 1) / legend.columns, 1);
    return lw_picture_encode(format, width, rows * ROW, draw_legend, &legend, error);
}
