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
    bool has_aim; /* of an aimed tool, whose marks and refusal are then to be shown */
    LwSpot aim;
    bool has_stamp;
    LwSpot stamp; /* where the prefab's north-west corner would be */
    /* How far the gesture has shifted the whole mission. The canvas slides its view along, and goes on giving
     * the pointer in the coordinates of the press. */
    LwSpot shift;
} LwFeedback;

typedef enum {
    LW_TOOL_SELECT,
    LW_TOOL_PLACE,
    LW_TOOL_TOW,
    LW_TOOL_STREET, /* from here on they are aimed: see aimed.h */
    LW_TOOL_WIDEN,
    LW_TOOL_SUBTRACT,
    LW_TOOL_SPLIT,
    LW_TOOL_BRUSH,
    LW_TOOL_STAMP,
    LW_TOOL_NOTE,
    LW_TOOL_COUNT
} LwTool;

/* The size of a note on the map, in pixels; and the index of one that is not there yet. */
enum { LW_NOTE_WIDTH = 140, LW_NOTE_HEIGHT = 52, LW_NEW_NOTE = -1 };

/* In units. */
typedef struct {
    double street_width, street_step, brush;
} LwToolSizes;

typedef struct LwDrag LwDrag;

/* Read any field, and write those from `snapping` to `steered`. */
typedef struct {
    LwDocument *document;
    LwTool tool;
    LwKind kind; /* what LW_TOOL_PLACE places */
    LwSnapping snapping;
    LwGhostWind wind;
    LwToolSizes sizes;
    LwKind paint; /* the brush's kind of wall */
    bool erases;
    /* Or NULL. It is called within an edit, so it must only ask for the note's text. */
    void (*note_clicked)(void *data, int index, LwSpot at);
    void *note_data;
    LwSpot steered; /* how far the arrow keys have moved the aim from the pointer */

    LwMission *prefab; /* the stamp's own copy, which may be turned; or NULL */
    LwFeedback feedback;
    GArray *marks;   /* of LwExtent */
    GError *refusal; /* or NULL */
    LwGhost *ghost;  /* or NULL */

    bool is_pressed;
    LwPointer pressed;
    GArray *selected_at_press; /* of guint32 */
    LwDrag *drag;              /* NULL until the pointer has moved far enough */
    guint nudge;               /* the open edit of the arrow keys that are held down */
    bool nudge_resizes;
    int clicks;     /* so far in an aimed tool's gesture, which goes on between them */
    LwSpot brushed; /* where the brush last was, if it `has_brushed` */
    bool has_brushed;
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

/* Copies it. */
void lw_toolbox_set_prefab(LwToolbox *self, const LwMission *prefab);
bool lw_toolbox_is_aimed(const LwToolbox *self);
/* Ends a gesture that is between two clicks. A street keeps the points that were clicked. */
void lw_toolbox_finish(LwToolbox *self);
/* Takes back the last click of such a gesture. Returns false if none is under way. */
bool lw_toolbox_take_back_click(LwToolbox *self);

/* Moves the selection or, with `resize`, its east and south sides; with the tow tool, steers the ghost. All
 * the nudges until lw_toolbox_end_nudge() are one undo step. Returns false if there is nothing to move. */
bool lw_toolbox_nudge(LwToolbox *self, LwSpot by, bool resize);
void lw_toolbox_end_nudge(LwToolbox *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwToolbox, lw_toolbox_free)
