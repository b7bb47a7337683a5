#include "rulers.h"

#include "base/number.h"

/* In pixels. */
enum { MINOR_TICK = 4, LABEL_ROOM = 20 };

static GdkRGBA to_rgba(LwColour colour)
{
    return (GdkRGBA){(float)(colour >> 16) / 255, (float)(colour >> 8 & 255) / 255,
                     (float)(colour & 255) / 255, 1};
}

static void fill(GtkSnapshot *snapshot, LwColour colour, double x, double y, double width, double height)
{
    GdkRGBA rgba = to_rgba(colour);
    gtk_snapshot_append_color(snapshot, &rgba,
                              &GRAPHENE_RECT_INIT((float)x, (float)y, (float)width, (float)height));
}

static void draw_label(GtkSnapshot *snapshot, PangoLayout *layout, LwColour colour, double value, double x,
                       double y)
{
    GdkRGBA rgba = to_rgba(colour);
    pango_layout_set_text(layout, lw_float_digits((float)value).text, -1);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)x, (float)y));
    gtk_snapshot_append_layout(snapshot, layout, &rgba);
    gtk_snapshot_restore(snapshot);
}

static void draw_ticks(GtkSnapshot *snapshot, PangoLayout *layout, const LwViewport *viewport,
                       LwGridSteps steps, bool across)
{
    const LwPalette *palette = lw_viewport_get_painter(viewport, NULL).palette;
    double corner = across ? viewport->corner_x : viewport->corner_y;
    double step = steps.minor;
    int start = across ? LW_RULER_WIDTH : LW_RULER_HEIGHT, end = across ? viewport->width : viewport->height;
    int depth = across ? LW_RULER_HEIGHT : LW_RULER_WIDTH;

    for (gint64 tick = (gint64)ceil((corner + start / viewport->scale) / step);; tick++) {
        double value = (double)tick * step, at = round((value - corner) * viewport->scale);
        if (at >= end)
            return;
        bool labelled = tick % steps.minors_to_major == 0;
        int length = labelled ? 3 * MINOR_TICK : MINOR_TICK;
        if (across)
            fill(snapshot, palette->rule, at, depth - length, 1, length);
        else
            fill(snapshot, palette->rule, depth - length, at, length, 1);
        if (labelled && at + LABEL_ROOM <= end)
            draw_label(snapshot, layout, palette->faint_ink, value, across ? at + 4 : 3, across ? 2 : at + 1);
    }
}

GskRenderNode *lw_rulers_new_node(GtkWidget *widget, const LwViewport *viewport, double grid)
{
    const LwPalette *palette = lw_viewport_get_painter(viewport, NULL).palette;
    GtkSnapshot *snapshot = gtk_snapshot_new();
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    g_autoptr(PangoAttrList) small = pango_attr_list_new();
    pango_attr_list_insert(small, pango_attr_size_new_absolute(10 * PANGO_SCALE));
    pango_layout_set_attributes(layout, small);

    fill(snapshot, palette->paper, 0, 0, viewport->width, LW_RULER_HEIGHT);
    fill(snapshot, palette->paper, 0, 0, LW_RULER_WIDTH, viewport->height);
    fill(snapshot, palette->rule, 0, LW_RULER_HEIGHT - 1, viewport->width, 1);
    fill(snapshot, palette->rule, LW_RULER_WIDTH - 1, 0, 1, viewport->height);
    LwView view = lw_viewport_get_view(viewport);
    LwGridSteps steps = lw_view_get_grid_steps(&view, grid);
    draw_ticks(snapshot, layout, viewport, steps, true);
    draw_ticks(snapshot, layout, viewport, steps, false);
    return gtk_snapshot_free_to_node(snapshot);
}

void lw_rulers_mark(GtkSnapshot *snapshot, const LwViewport *viewport, LwPixel pointer)
{
    LwColour accent = lw_viewport_get_painter(viewport, NULL).palette->accent;
    fill(snapshot, accent, floor(pointer.x), 0, 1, LW_RULER_HEIGHT);
    fill(snapshot, accent, 0, floor(pointer.y), LW_RULER_WIDTH, 1);
}
