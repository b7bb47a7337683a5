/* One gesture of the pointer, from the press in `toolbox->pressed` to its end. */
#pragma once

#include "toolbox.h"

/* The first member of each kind of drag. */
struct LwDrag {
    void (*update)(LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer);
    void (*clear)(LwDrag *drag); /* or NULL */
    guint edit;                  /* the document's edit that it opened, or 0 */

    /* For an aimed tool; each may be NULL. The first returns whether that click ends the gesture, and the
     * second whether there was a click to spare. The third is an update that leaves the pointer out. */
    bool (*click)(LwDrag *drag, LwToolbox *toolbox);
    bool (*take_back_click)(LwDrag *drag);
    void (*keep_clicks)(LwDrag *drag, LwToolbox *toolbox);
};

/* Whether it has gone far enough from the press to be a drag. */
bool lw_pointer_has_left(const LwPointer *pressed, const LwPointer *pointer);

LwDrag *lw_band_drag_new(void);
/* Of the selection, which holds `grabbed`. */
LwDrag *lw_move_drag_new(LwToolbox *toolbox, guint32 grabbed);
LwDrag *lw_resize_drag_new(LwToolbox *toolbox, LwHandle handle);
LwDrag *lw_arena_drag_new(LwToolbox *toolbox, LwHandle handle);
LwDrag *lw_place_drag_new(LwToolbox *toolbox);

/* What a click with the place tool would make. It owns no strings. */
LwObject lw_place_preview(LwToolbox *toolbox, const LwPointer *pointer);

/* The selected objects with their boxes as the drag found them. */
typedef struct {
    GPtrArray *objects;
    LwExtent *boxes;
    LwExtent bounds;
} LwGrip;

void lw_grip_init(LwGrip *grip, LwDocument *document);
void lw_grip_clear(LwGrip *grip);
