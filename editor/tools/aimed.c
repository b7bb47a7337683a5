#include "aimed.h"

#include "snapping.h"

const LwAimedTool *lw_aimed_tool(LwTool tool)
{
    static const LwAimedTool *const tools[LW_TOOL_COUNT] = {
        [LW_TOOL_STREET] = &lw_street_tool,     [LW_TOOL_WIDEN] = &lw_widen_tool,
        [LW_TOOL_SUBTRACT] = &lw_subtract_tool, [LW_TOOL_SPLIT] = &lw_split_tool,
        [LW_TOOL_BRUSH] = &lw_brush_tool,       [LW_TOOL_STAMP] = &lw_stamp_tool,
        [LW_TOOL_NOTE] = &lw_note_tool,
    };
    return tools[tool];
}

bool lw_toolbox_is_aimed(const LwToolbox *self)
{
    return lw_aimed_tool(self->tool) != NULL;
}

bool lw_aimed_press(LwToolbox *toolbox, const LwPointer *pointer, GError **error)
{
    if (!toolbox->drag) {
        toolbox->pressed = *pointer;
        toolbox->clicks = 0;
        toolbox->drag = lw_aimed_tool(toolbox->tool)->start(toolbox, error);
    }
    if (!toolbox->drag)
        return false;
    toolbox->is_pressed = true;
    lw_aimed_move(toolbox, pointer);
    return true;
}

void lw_aimed_move(LwToolbox *toolbox, const LwPointer *pointer)
{
    toolbox->feedback = (LwFeedback){.has_aim = true, .aim = pointer->at};
    g_array_set_size(toolbox->marks, 0);
    g_clear_error(&toolbox->refusal);
    if (!toolbox->drag) {
        lw_aimed_tool(toolbox->tool)->hover(toolbox, pointer);
        return;
    }
    lw_document_rewind(toolbox->document);
    toolbox->drag->update(toolbox->drag, toolbox, pointer);
    lw_document_update(toolbox->document);
}

bool lw_aimed_release(LwToolbox *toolbox, const LwPointer *pointer)
{
    lw_aimed_move(toolbox, pointer);
    toolbox->is_pressed = false;
    bool was_one_drag = toolbox->clicks++ == 0 && lw_pointer_has_left(&toolbox->pressed, pointer);
    return was_one_drag || !toolbox->drag->click || toolbox->drag->click(toolbox->drag, toolbox);
}

bool lw_aimed_wait_for_second_click(G_GNUC_UNUSED LwDrag *drag, LwToolbox *toolbox)
{
    return toolbox->clicks > 1;
}

void lw_aimed_begin(LwDrag *drag, LwToolbox *toolbox, const char *name)
{
    lw_document_begin(toolbox->document, name);
    drag->edit = lw_document_get_open_edit(toolbox->document);
}

void lw_aimed_mark(LwToolbox *toolbox, LwExtent box)
{
    g_array_append_val(toolbox->marks, box);
}

void lw_aimed_refuse(LwToolbox *toolbox, GError *error)
{
    g_clear_error(&toolbox->refusal);
    toolbox->refusal = error;
}

void lw_aimed_carve(LwToolbox *toolbox, LwCarving carving)
{
    GError *error = NULL;
    if (!lw_carve(toolbox->document, carving, &error))
        lw_aimed_refuse(toolbox, error);
}

LwExtent lw_aimed_square(const LwToolbox *toolbox, const LwPointer *pointer, double side)
{
    LwExtent square;
    for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++) {
        square.low[axis] = lw_snap_to_grid(toolbox, pointer, pointer->at.on[axis] - side / 2);
        square.high[axis] = square.low[axis] + side;
    }
    return square;
}
