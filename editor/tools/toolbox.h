/* The editing tools. They take plain input and leave plain feedback, so they work without a window. */
#pragma once

#include "document/document.h"
#include "document/extent.h"
#include "ghost.h"

typedef struct {
    LwSpot at;
    double pixel; /* how many units one pixel covers */
    bool shift;   /* adds to the selection, or keeps a move to one axis */
    bool free;    /* bypasses snapping */
} LwPointer;

typedef struct {
    double grid; /* in units; also the step of a nudge */
    bool to_grid, to_edges;
} LwSnapping;

/* Which sides a resize moves: -1 the low one, 1 the high one, 0 neither. */
typedef struct {
    int side[LW_AXIS_COUNT];
} LwHandle;

typedef enum { LW_FITS_NEITHER, LW_FITS_SHIP, LW_FITS_CAPSULE, LW_FITS_BOTH } LwFit;

typedef struct {
    LwVec from, to;
    double width;
    LwFit fit;
} LwSpacing;

enum { LW_MAX_SPACINGS = 8 };

/* What the canvas should show of the gesture under way, or of what a press would do. */
typedef struct {
    guint32 hovered; /* or 0 */
    LwHandle handle;
    bool has_band, has_measure, has_preview, has_guide[LW_AXIS_COUNT];
    LwExtent band;
    LwExtent measure; /* whose size, or for a point whose place, is to be shown */
    LwObject preview;
    LwSpot guide; /* the edges that were snapped to */
    LwSpacing spacings[LW_MAX_SPACINGS];
    int spacing_count;
    /* How far the gesture has shifted the whole mission. The canvas slides its view along, and goes on giving
     * the pointer in the coordinates of the press. */
    LwSpot shift;
} LwFeedback;

typedef enum { LW_TOOL_SELECT, LW_TOOL_PLACE, LW_TOOL_TOW } LwTool;
typedef struct LwDrag LwDrag;

/* Read any field, and write `snapping` and `wind`. */
typedef struct {
    LwDocument *document;
    LwTool tool;
    LwKind kind; /* what LW_TOOL_PLACE places */
    LwSnapping snapping;
    LwGhostWind wind;
    LwFeedback feedback;
    LwGhost *ghost; /* or NULL */

    bool is_pressed;
    LwPointer pressed;
    GArray *selected_at_press; /* of guint32 */
    LwDrag *drag;              /* NULL until the pointer has moved far enough */
    guint nudge;               /* the open edit of the arrow keys that are held down */
    bool nudge_resizes;
} LwToolbox;

LwToolbox *lw_toolbox_new(LwDocument *document);
void lw_toolbox_free(LwToolbox *self);
/* `kind` matters only to LW_TOOL_PLACE. */
void lw_toolbox_choose(LwToolbox *self, LwTool tool, LwKind kind);

/* Fails, and ignores the gesture, if the tool's kind is locked or the mission is full of it. */
bool lw_toolbox_press(LwToolbox *self, const LwPointer *pointer, GError **error);
/* Pressed or not. */
void lw_toolbox_move(LwToolbox *self, const LwPointer *pointer);
void lw_toolbox_release(LwToolbox *self, const LwPointer *pointer);
void lw_toolbox_leave(LwToolbox *self);
/* Takes back the gesture under way. Returns false if there is none. */
bool lw_toolbox_cancel(LwToolbox *self);

/* Moves the selection or, with `resize`, its east and south sides; with the tow tool, steers the ghost. All
 * the nudges until lw_toolbox_end_nudge() are one undo step. Returns false if there is nothing to move. */
bool lw_toolbox_nudge(LwToolbox *self, LwSpot by, bool resize);
void lw_toolbox_end_nudge(LwToolbox *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwToolbox, lw_toolbox_free)
