#include "id-labels.h"

#include "draw/city.h"

#include <glib/gi18n.h>

/* A label that would cover another is left out, and so are those past a number that draws within a frame.
 * Zooming in shows them. Sizes are in pixels, and a little more than a tag takes. */
enum { MOST_LABELS = 60, LABEL_HEIGHT = 22, BYTE_WIDTH = 8, LABEL_PADDING = 14, WIDEST_LABEL = 334 };

typedef struct {
    LwRect places[MOST_LABELS];
    int count;
} Crowd;

static bool find_room(Crowd *crowd, LwPixel at, const char *text)
{
    float half = (float)MIN(strlen(text) * BYTE_WIDTH + LABEL_PADDING, WIDEST_LABEL) / 2;
    LwRect place = {(float)at.x - half, (float)at.y - LABEL_HEIGHT / 2.0f, (float)at.x + half,
                    (float)at.y + LABEL_HEIGHT / 2.0f};
    for (int i = 0; i < crowd->count; i++)
        if (lw_rect_overlaps(place, crowd->places[i]))
            return false;
    crowd->places[crowd->count++] = place;
    return true;
}

static void draw(cairo_t *cr, const LwViewport *viewport, void *data)
{
    LwWorkspace *workspace = data;
    g_autoptr(GVariant) shown =
        g_action_group_get_action_state(G_ACTION_GROUP(workspace->window), "show-ids");
    if (!g_variant_get_boolean(shown) || workspace->play_testing)
        return;
    const LwMission *mission = lw_workspace_get_mission(workspace);
    LwPainter painter = lw_viewport_get_painter(viewport, cr);
    LwRect visible = lw_viewport_get_visible(viewport);
    Crowd crowd = {0};
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind) && crowd.count < MOST_LABELS; i++) {
            const LwObject *object = lw_mission_get(mission, kind, i);
            LwRect rect = lw_object_get_rect(object);
            if (!object->id || !lw_rect_overlaps(visible, rect) ||
                lw_document_is_hidden(workspace->document, object))
                continue;
            /* In the middle of the part that is in view, or under a marker. */
            LwVec middle = lw_lerp(lw_rect_nearest(visible, (LwVec){rect.x0, rect.y0}),
                                   lw_rect_nearest(visible, (LwVec){rect.x1, rect.y1}), 0.5f);
            LwPixel at = lw_view_to_pixel(&painter.view, middle);
            if (!lw_kind_has_size(kind))
                at.y += lw_drawn_radius(&painter.view, &mission->rules, kind) * viewport->scale +
                        LABEL_HEIGHT / 2.0 + 2;
            if (find_room(&crowd, at, object->id))
                lw_draw_tag(&painter, at, object->id, painter.palette->ink);
        }
    }
}

static void redraw(void *data, G_GNUC_UNUSED int shown)
{
    lw_canvas_refresh(((LwWorkspace *)data)->canvas);
}

void lw_id_labels_attach(LwWorkspace *workspace)
{
    static const LwCommand command = {"show-ids",       N_("Ids"), "<Shift>i",
                                      LW_GROUP_OVERLAY, redraw,    .kind = LW_COMMAND_TOGGLE_OFF};
    lw_window_add_commands(workspace->window, &command, 1, workspace);
    lw_canvas_add_overlay(workspace->canvas, draw, workspace);
}
