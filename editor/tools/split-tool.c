/* Splitting a rectangle in two, across its length or, with Shift, along it. If it is selected, the line goes
 * through all that is selected. */
#include "aimed.h"
#include "picking.h"
#include "snapping.h"

#include <glib/gi18n.h>

typedef struct {
    GPtrArray *objects;
    LwAxis axis;
    double at;
} Split;

/* Returns false if `on` is on no rectangle. The line follows `pointer`. */
static bool aim(Split *split, LwToolbox *toolbox, const LwPointer *on, const LwPointer *pointer)
{
    const LwObject *object = lw_pick_rectangle(toolbox->document, on);
    if (!object)
        return false;
    bool is_selected = lw_document_is_selected(toolbox->document, object->uid);
    split->objects = is_selected ? lw_document_list_selected(toolbox->document) : g_ptr_array_new();
    if (!is_selected)
        g_ptr_array_add(split->objects, (void *)object);
    split->axis = (object->width >= object->height) != pointer->shift ? LW_AXIS_X : LW_AXIS_Y;
    LwExtent line = lw_extent_of_objects(split->objects);
    split->at = lw_snap_edge(toolbox, pointer, split->axis, pointer->at.on[split->axis], line, false);
    line.low[split->axis] = line.high[split->axis] = split->at;
    lw_aimed_mark(toolbox, line);
    return true;
}

static void update(G_GNUC_UNUSED LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    Split split;
    GError *error = NULL;
    if (!aim(&split, toolbox, &toolbox->pressed, pointer))
        return;
    if (!lw_split(toolbox->document, split.objects, split.axis, split.at, &error))
        lw_aimed_refuse(toolbox, error);
    g_ptr_array_unref(split.objects);
}

static LwDrag *start(LwToolbox *toolbox, GError **error)
{
    if (!lw_pick_rectangle(toolbox->document, &toolbox->pressed)) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_REFUSED, _("Point at the rectangle to split"));
        return NULL;
    }
    LwDrag *drag = g_new0(LwDrag, 1);
    drag->update = update;
    lw_aimed_begin(drag, toolbox, _("Split"));
    return drag;
}

static void hover(LwToolbox *toolbox, const LwPointer *pointer)
{
    Split split;
    if (aim(&split, toolbox, pointer, pointer))
        g_ptr_array_unref(split.objects);
}

const LwAimedTool lw_split_tool = {hover, start};
