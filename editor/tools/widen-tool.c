/* Dragging a street's side, which changes its width along its length. */
#include "aimed.h"
#include "snapping.h"
#include "spacing.h"
#include "street-side.h"

#include <glib/gi18n.h>

/* In pixels: how far from a side it can be picked. */
enum { SIDE_REACH = 24 };

typedef struct {
    LwDrag drag;
    LwStreetSide side;
} WidenDrag;

static bool pick_side(LwStreetSide *side, LwToolbox *toolbox, const LwPointer *pointer)
{
    return lw_street_side_find(side, toolbox->document, pointer->at, SIDE_REACH * pointer->pixel,
                               pointer->shift);
}

static void show_side(LwToolbox *toolbox, const LwStreetSide *side, double by)
{
    for (guint i = 0; i < side->faces->len; i++) {
        LwFace face = g_array_index(side->faces, LwFace, i);
        face.at -= face.way * by;
        face.low += by * face.corners[0];
        face.high -= by * face.corners[1];
        if (face.low < face.high)
            lw_aimed_mark(toolbox, lw_face_sweep(&face, 0));
    }
    const LwFace *picked = &g_array_index(side->faces, LwFace, 0);
    LwSpot from, to;
    from.on[!picked->axis] = to.on[!picked->axis] = side->beside;
    from.on[picked->axis] = picked->at + picked->way * side->width;
    to.on[picked->axis] = picked->at - picked->way * by;
    toolbox->feedback.handle.side[picked->axis] = picked->way;
    lw_measure_gap(toolbox, from, to, side->width + by);
}

static void update(LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    const LwStreetSide *side = &((WidenDrag *)drag)->side;
    const LwFace *picked = &g_array_index(side->faces, LwFace, 0);
    double moved = pointer->at.on[picked->axis] - toolbox->pressed.at.on[picked->axis];
    /* It is the street's width that snaps, as a side may be off the grid for the sake of that. */
    double width = lw_snap_to_grid(toolbox, pointer, side->width - picked->way * moved);
    double by = ABS(moved) < pointer->pixel / 2 ? 0 : MAX(width - side->width, -side->narrowest);

    g_autoptr(GArray) cuts = lw_extent_array_new();
    for (guint i = 0; by > LW_SAME_EDGE && i < side->faces->len; i++) {
        LwExtent swept = lw_face_sweep(&g_array_index(side->faces, LwFace, i), by);
        g_array_append_val(cuts, swept);
    }
    g_autoptr(GArray) fills =
        by < -LW_SAME_EDGE ? lw_street_side_list_fills(side, toolbox->document, -by) : NULL;
    lw_aimed_carve(toolbox, (LwCarving){.cuts = cuts, .fills = fills});
    show_side(toolbox, side, by);
}

static void clear(LwDrag *drag)
{
    lw_street_side_clear(&((WidenDrag *)drag)->side);
}

static LwDrag *start(LwToolbox *toolbox, GError **error)
{
    LwStreetSide side;
    if (!pick_side(&side, toolbox, &toolbox->pressed)) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_REFUSED, _("Point at the side of a street"));
        return NULL;
    }
    WidenDrag *self = g_new(WidenDrag, 1);
    *self = (WidenDrag){{update, clear, .click = lw_aimed_wait_for_second_click}, side};
    lw_aimed_begin(&self->drag, toolbox, _("Move a Street’s Side"));
    return &self->drag;
}

static void hover(LwToolbox *toolbox, const LwPointer *pointer)
{
    LwStreetSide side;
    if (!pick_side(&side, toolbox, pointer))
        return;
    show_side(toolbox, &side, 0);
    lw_street_side_clear(&side);
}

const LwAimedTool lw_widen_tool = {hover, start};
