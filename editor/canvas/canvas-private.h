#pragma once

#include "canvas.h"
#include "scene.h"

struct _LwCanvas {
    GtkWidget parent_instance;

    LwDocument *document;
    LwToolbox *toolbox;
    LwScene *scene;
    GArray *overlays;
    LwCanvasOptions options;
    bool locked, bodies_hidden;

    LwViewport viewport;
    bool keeps_fit; /* until the designer pans, zooms or drags, the arena follows the window's size */
    bool fits_when_unlocked;
    GskRenderNode *rulers; /* or NULL when the view has changed */
    float rulers_grid;

    bool has_moment;
    LwWind moment_wind;
    int wind_start, ticks;

    LwRect flash;
    guint flash_timeout;

    bool has_pointer;
    bool has_menu; /* the pointer was last seen opening the context menu */
    LwPixel pointer;
    GdkModifierType modifiers;
    LwPixel panned;        /* how much of the pan drag has been applied */
    bool pans_in_drag;     /* another button went down while the tool's was */
    LwSpot followed_shift; /* of the toolbox's feedback */
    bool is_releasing;
    double pinched;
    bool is_panning;
    guint edge_scroll;
};

void lw_canvas_add_controllers(LwCanvas *self);
/* Tells the tools where the pointer is now, as after the view has moved under it. */
void lw_canvas_track_pointer(LwCanvas *self);
