/* The tools that are aimed at points, in one drag or click by click. The keyboard works them too, as the
 * arrows move their aim and Enter clicks. */
#pragma once

#include "document/carving.h"
#include "drag.h"

typedef struct {
    /* Shows what a press would do. */
    void (*hover)(LwToolbox *toolbox, const LwPointer *pointer);
    /* Opens an edit for the press in `toolbox->pressed`, or says why not. */
    LwDrag *(*start)(LwToolbox *toolbox, GError **error);
} LwAimedTool;

extern const LwAimedTool lw_street_tool, lw_widen_tool, lw_subtract_tool, lw_split_tool, lw_brush_tool,
    lw_stamp_tool, lw_note_tool;

/* NULL for the other tools. */
const LwAimedTool *lw_aimed_tool(LwTool tool);

bool lw_aimed_press(LwToolbox *toolbox, const LwPointer *pointer, GError **error);
void lw_aimed_move(LwToolbox *toolbox, const LwPointer *pointer);
/* Returns whether the gesture is over. */
bool lw_aimed_release(LwToolbox *toolbox, const LwPointer *pointer);

/* Opens the edit of a drag that starts afresh from the untouched mission at each update. */
void lw_aimed_begin(LwDrag *drag, LwToolbox *toolbox, const char *name);
/* Marks a box on the map. One with no thickness is a line. */
void lw_aimed_mark(LwToolbox *toolbox, LwExtent box);
/* Says at the pointer why the gesture does nothing. Takes `error`. */
void lw_aimed_refuse(LwToolbox *toolbox, GError *error);
/* lw_carve(), with its failure said at the pointer. */
void lw_aimed_carve(LwToolbox *toolbox, LwCarving carving);
/* For LwDrag.click: the first click starts the gesture, and the second ends it. */
bool lw_aimed_wait_for_second_click(LwDrag *drag, LwToolbox *toolbox);

/* The square of that side whose edges lie on the grid, as near as can be round the pointer. */
LwExtent lw_aimed_square(const LwToolbox *toolbox, const LwPointer *pointer, double side);
