/* What is under the pointer. */
#pragma once

#include "toolbox.h"

/* The one that a drag from there would move, or NULL. The inside of a zone or a blockade counts only when it
 * is selected, so that a rubber band can start there. */
const LwObject *lw_pick_for_drag(LwDocument *document, const LwPointer *pointer);
/* The one that a click selects: the topmost or, if one of them is the selection, the next under it,
 * unless that is a zone or a blockade. */
const LwObject *lw_pick_for_click(LwDocument *document, const LwPointer *pointer);
/* The topmost that has a size, or a selected one if there is any; or NULL. */
const LwObject *lw_pick_rectangle(LwDocument *document, const LwPointer *pointer);

/* The box that has the resize handles. Returns false if nothing selected has a size. */
bool lw_get_handle_box(LwDocument *document, LwExtent *box);
/* The middle of a handle, which for the arena stands a little outside it. */
LwSpot lw_handle_place(LwExtent box, LwHandle handle);
LwSpot lw_arena_handle_place(const LwMission *mission, LwHandle handle, double pixel);
extern const LwHandle lw_arena_handles[8];

bool lw_handle_is_set(LwHandle handle);
LwHandle lw_pick_handle(LwDocument *document, const LwPointer *pointer);
LwHandle lw_pick_arena_handle(const LwMission *mission, const LwPointer *pointer);
