/* Painting walls on the grid, or erasing them. One kind of wall takes the place of the other. */
#include "aimed.h"
#include "document/edits.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    LwDrag drag;
    GArray *stroke; /* of LwExtent */
} BrushDrag;

/* Always on the grid and a whole number of its cells, whatever the snapping. */
static LwExtent dab_at(const LwToolbox *toolbox, LwSpot at)
{
    double grid = toolbox->snapping.grid, side = MAX(grid, lw_round_to(toolbox->sizes.brush, grid));
    LwExtent dab;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        dab.low[axis] = floor((at.on[axis] - side / 2) / grid + 0.5 + LW_SAME_EDGE) * grid;
        dab.high[axis] = dab.low[axis] + side;
    }
    return dab;
}

/* One axis at a time, since cells that met only at a corner would let the cable through. */
static void sweep(GArray *boxes, LwExtent from, LwExtent to, double grid)
{
    long cells[LW_AXIS_COUNT], done[LW_AXIS_COUNT] = {0};
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
        cells[axis] = labs(lround((to.low[axis] - from.low[axis]) / grid));
    g_array_append_val(boxes, from);
    for (LwAxis last = LW_AXIS_COUNT;
         done[LW_AXIS_X] + done[LW_AXIS_Y] < cells[LW_AXIS_X] + cells[LW_AXIS_Y];) {
        LwAxis axis =
            (2 * done[LW_AXIS_X] + 1) * cells[LW_AXIS_Y] < (2 * done[LW_AXIS_Y] + 1) * cells[LW_AXIS_X]
                ? LW_AXIS_X
                : LW_AXIS_Y;
        if (axis != last)
            g_array_append_val(boxes, from);
        LwSpot by = {0};
        by.on[axis] = to.low[axis] > from.low[axis] ? grid : -grid;
        from = lw_extent_moved(from, by);
        LwExtent *run = &g_array_index(boxes, LwExtent, boxes->len - 1);
        *run = lw_extent_union(*run, from);
        done[last = axis]++;
    }
}

static void extend(BrushDrag *self, LwToolbox *toolbox, LwSpot to)
{
    LwExtent arena = lw_extent_of_arena(lw_document_get_mission(toolbox->document));
    g_autoptr(GArray) boxes = lw_extent_array_new();
    sweep(boxes, dab_at(toolbox, toolbox->brushed), dab_at(toolbox, to), toolbox->snapping.grid);
    toolbox->brushed = to;
    for (guint i = 0; i < boxes->len; i++) {
        LwExtent box = lw_extent_intersection(g_array_index(boxes, LwExtent, i), arena);
        if (lw_extent_overlaps(box, arena))
            g_array_append_val(self->stroke, box);
    }
    if (lw_partition(self->stroke, NULL, g_array_set_size(boxes, 0)))
        g_array_append_vals(g_array_set_size(self->stroke, 0), boxes->data, boxes->len);
}

static void update(LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    BrushDrag *self = (BrushDrag *)drag;
    extend(self, toolbox, pointer->at);
    lw_aimed_mark(toolbox, dab_at(toolbox, pointer->at));

    g_autoptr(GArray) fills = g_array_new(false, false, sizeof(LwFill));
    LwFill fill = {.like = lw_object_default(toolbox->paint)};
    for (guint i = 0; !toolbox->erases && i < self->stroke->len; i++) {
        fill.box = g_array_index(self->stroke, LwExtent, i);
        g_array_append_val(fills, fill);
    }
    lw_aimed_carve(toolbox, (LwCarving){self->stroke, toolbox->erases ? 0 : 1u << toolbox->paint, fills});
}

static void clear(LwDrag *drag)
{
    g_array_unref(((BrushDrag *)drag)->stroke);
}

static LwDrag *start(LwToolbox *toolbox, GError **error)
{
    if (!toolbox->erases) {
        if (!lw_edit_check_unlocked(toolbox->document, toolbox->paint, error))
            return NULL;
        lw_document_set_hidden(toolbox->document, toolbox->paint, false);
    }
    if (!toolbox->pressed.shift || !toolbox->has_brushed)
        toolbox->brushed = toolbox->pressed.at;
    toolbox->has_brushed = true;
    BrushDrag *self = g_new(BrushDrag, 1);
    *self = (BrushDrag){{update, .clear = clear}, lw_extent_array_new()};
    lw_aimed_begin(&self->drag, toolbox, toolbox->erases ? _("Erase Walls") : _("Paint Walls"));
    return &self->drag;
}

static void hover(LwToolbox *toolbox, const LwPointer *pointer)
{
    lw_aimed_mark(toolbox, dab_at(toolbox, pointer->at));
}

const LwAimedTool lw_brush_tool = {hover, start};
