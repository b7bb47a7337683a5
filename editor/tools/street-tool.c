/* Cutting a street along clicked points. A second click on the last point ends it. */
#include "aimed.h"
#include "street.h"

#include <glib/gi18n.h>
#include <math.h>

/* In pixels: a point that is this near to being in line with the last one is put in line. */
enum { STRAIGHTENING = 6 };
/* What the steps' edges keep to when the grid is off. */
#define FINEST_STEP_GRID 0.05

typedef struct {
    LwDrag drag;
    GArray *points;    /* of LwPointer, so that they snap afresh when the width changes */
    LwPointer pointer; /* the loose end */
    bool is_at_last;   /* the loose end adds nothing */
} StreetDrag;

static LwExtent place_after(const LwToolbox *toolbox, const LwPointer *pointer, LwExtent last)
{
    LwExtent square = lw_aimed_square(toolbox, pointer, toolbox->sizes.street_width);
    double away[LW_AXIS_COUNT];
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        away[axis] = fabs(pointer->at.on[axis] - lw_extent_centre(last).on[axis]);
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        /* By a long leg's end, so that a short move still counts when the map is small. */
        bool is_nearly_straight =
            !pointer->free && away[axis] < MIN(STRAIGHTENING * pointer->pixel, away[!axis] / STRAIGHTENING);
        if (is_nearly_straight || (pointer->shift && away[axis] < away[!axis])) {
            square.low[axis] = last.low[axis];
            square.high[axis] = last.high[axis];
        }
    }
    return square;
}

static void cut(StreetDrag *self, LwToolbox *toolbox, bool with_loose_end)
{
    const LwSnapping *snapping = &toolbox->snapping;
    LwStreetStyle style = {toolbox->sizes.street_width, toolbox->sizes.street_step,
                           snapping->to_grid ? snapping->grid : FINEST_STEP_GRID};
    const LwPointer *points = (const LwPointer *)self->points->data;
    LwExtent last = lw_aimed_square(toolbox, &points[0], style.width);
    g_autoptr(GArray) boxes = lw_extent_array_new();
    for (guint i = 1; i < self->points->len + with_loose_end; i++) {
        LwExtent next = place_after(toolbox, i < self->points->len ? &points[i] : &self->pointer, last);
        self->is_at_last = lw_extent_equal(last, next);
        lw_street_add_leg(boxes, last, next, style);
        last = next;
    }
    g_array_append_vals(toolbox->marks, boxes->data, boxes->len);
    lw_aimed_carve(toolbox, (LwCarving){.cuts = boxes});
}

static void update(LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    StreetDrag *self = (StreetDrag *)drag;
    self->pointer = *pointer;
    cut(self, toolbox, true);
}

static bool click(LwDrag *drag, LwToolbox *toolbox)
{
    StreetDrag *self = (StreetDrag *)drag;
    if (!self->is_at_last && toolbox->clicks > 1)
        g_array_append_val(self->points, self->pointer);
    return self->is_at_last && toolbox->clicks > 1;
}

static bool take_back_click(LwDrag *drag)
{
    GArray *points = ((StreetDrag *)drag)->points;
    if (points->len == 1)
        return false;
    g_array_set_size(points, points->len - 1);
    return true;
}

static void keep_clicks(LwDrag *drag, LwToolbox *toolbox)
{
    cut((StreetDrag *)drag, toolbox, false);
}

static void clear(LwDrag *drag)
{
    g_array_unref(((StreetDrag *)drag)->points);
}

static LwDrag *start(LwToolbox *toolbox, G_GNUC_UNUSED GError **error)
{
    StreetDrag *self = g_new0(StreetDrag, 1);
    self->drag = (LwDrag){update, clear, .click = click, .take_back_click = take_back_click,
                          .keep_clicks = keep_clicks};
    self->points = g_array_new(false, false, sizeof(LwPointer));
    g_array_append_val(self->points, toolbox->pressed);
    lw_aimed_begin(&self->drag, toolbox, _("Cut a Street"));
    return &self->drag;
}

static void hover(LwToolbox *toolbox, const LwPointer *pointer)
{
    lw_aimed_mark(toolbox, lw_aimed_square(toolbox, pointer, toolbox->sizes.street_width));
}

const LwAimedTool lw_street_tool = {hover, start};
