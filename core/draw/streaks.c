#include "boxes-private.h"
#include "city.h"
#include "pen-private.h"

/* In pixels. Streaks run in lanes, one to each stretch of a lane, and are cut short a step at a time. */
enum { LANE = 30, STRETCH = 96, LENGTH = 32, STEP = 4, MARGIN = LENGTH + 2 * STEP };

/* Which cells of the visible part, a step square, have a building in them. */
typedef struct {
    LwDotBox cells;
    double cells_per_unit;
    bool *built;
} Skyline;

static LwDotBox cells_of(LwRect rect, double cells_per_unit)
{
    return (LwDotBox){(int)floor(rect.x0 * cells_per_unit), (int)floor(rect.y0 * cells_per_unit),
                      (int)floor(rect.x1 * cells_per_unit) + 1, (int)floor(rect.y1 * cells_per_unit) + 1};
}

static bool *skyline_cell(const Skyline *skyline, int x, int y)
{
    LwDotBox all = skyline->cells;
    return &skyline->built[(gsize)(y - all.y0) * (all.x1 - all.x0) + (x - all.x0)];
}

static Skyline survey(const LwWorldSpec *spec, LwRect visible, double scale)
{
    Skyline skyline = {.cells = cells_of(visible, scale / STEP), .cells_per_unit = scale / STEP};
    skyline.built =
        g_new0(bool, (gsize)(skyline.cells.x1 - skyline.cells.x0) * (skyline.cells.y1 - skyline.cells.y0));
    for (int i = 0; i < spec->building_count; i++) {
        if (!lw_rect_overlaps(spec->buildings[i], visible))
            continue;
        LwDotBox box =
            lw_box_intersection(cells_of(spec->buildings[i], skyline.cells_per_unit), skyline.cells);
        for (int y = box.y0; y < box.y1; y++)
            memset(skyline_cell(&skyline, box.x0, y), true, box.x1 - box.x0);
    }
    return skyline;
}

typedef struct {
    const LwPainter *painter;
    const LwWorld *world;
    LwCompass toward;
    LwRect visible; /* within the arena */
    Skyline skyline;
} Gust;

static bool blows_at(const Gust *gust, LwVec point)
{
    if (!lw_rect_contains(gust->visible, point))
        return false;
    LwDotBox cell = cells_of(lw_rect_around(point, 0), gust->skyline.cells_per_unit);
    return !*skyline_cell(&gust->skyline, cell.x0, cell.y0) &&
           lw_world_is_exposed(gust->world, point, gust->toward);
}

/* An arrow that thins toward its tail. */
static void draw_streak(const Gust *gust, LwVec head)
{
    const LwView *view = &gust->painter->view;
    LwVec way = lw_compass_vector(gust->toward);
    int length = 0;
    while (length <= LENGTH && blows_at(gust, lw_along(head, way, (float)(-length / view->scale))))
        length += STEP;
    length -= STEP;
    if (length < 2 * STEP)
        return;
    const LwPixel outline[] = {{0, 0}, {6, 2.6}, {5, 0.8}, {length, 0}, {5, -0.8}, {6, -2.6}};
    LwPixel tip = lw_view_to_pixel(view, head);
    for (gsize i = 0; i < G_N_ELEMENTS(outline); i++)
        cairo_line_to(gust->painter->cr, tip.x - way.x * outline[i].x - way.y * outline[i].y,
                      tip.y - way.y * outline[i].x + way.x * outline[i].y);
    cairo_fill(gust->painter->cr);
}

static void draw_lanes(const Gust *gust, double drift)
{
    LwVec way = lw_compass_vector(gust->toward);
    bool level = way.x != 0;
    double scale = gust->painter->view.scale;
    LwRect span = level ? gust->visible
                        : (LwRect){gust->visible.y0, gust->visible.x0, gust->visible.y1, gust->visible.x1};
    for (int lane = (int)(span.y0 * scale / LANE); lane * LANE < span.y1 * scale; lane++) {
        guint32 scatter = lw_scatter(lane, 1);
        double pace = (way.x + way.y) * (0.85 + scatter % 64 / 200.0);
        double shift = fmod(drift * pace + lane * 0.382 * STRETCH + (scatter >> 8) % 16, STRETCH);
        float across = (float)((lane * LANE + LANE / 2.0) / scale);
        for (int i = (int)(span.x0 * scale / STRETCH) - 1; (i - 1) * STRETCH < span.x1 * scale; i++) {
            float along = (float)((i * STRETCH + shift) / scale);
            draw_streak(gust, level ? (LwVec){along, across} : (LwVec){across, along});
        }
    }
}

void lw_draw_streaks(const LwPainter *painter, const LwWorld *world, LwCompass toward, double seconds,
                     double strength)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    LwRect clip = lw_painter_get_visible(painter, MARGIN);
    if (!spec->wind.blows || strength <= 0 ||
        !lw_rect_overlaps(clip, (LwRect){0, 0, spec->size.x, spec->size.y}))
        return;
    LwRect visible = {lw_max(clip.x0, 0), lw_max(clip.y0, 0), lw_min(clip.x1, spec->size.x),
                      lw_min(clip.y1, spec->size.y)};
    Gust gust = {painter, world, toward, visible, survey(spec, visible, painter->view.scale)};
    lw_pen_begin(painter->cr);
    lw_set_colour(painter->cr, painter->palette->streak, 0.8 * strength);
    draw_lanes(&gust, seconds * CLAMP(spec->wind.speed * painter->view.scale * 2, 60, 480));
    cairo_restore(painter->cr);
    g_free(gust.skyline.built);
}
