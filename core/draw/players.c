#include "players.h"

#include "evidence.h"
#include "objects-private.h"

/* More than these would hide the map. */
enum { MOST_ROUTES = 40, MOST_WAITS = 60, MARKED_WAITS = 5 };

static void draw_routes(const LwPainter *painter, const LwPlayers *players)
{
    const LwPlayerRoute *routes = (const LwPlayerRoute *)players->routes->data;
    int rarest = players->routes->len > MOST_ROUTES ? players->flights->count / MOST_ROUTES : 0;
    for (guint i = 0; i < players->routes->len; i++) {
        if (routes[i].tows < rarest)
            continue;
        for (guint k = 0; k < routes[i].track->len; k++) {
            LwPixel at = lw_view_to_pixel(&painter->view, g_array_index(routes[i].track, LwVec, k));
            cairo_line_to(painter->cr, at.x, at.y);
        }
        bool unknown = players->compared && !routes[i].by_pilot;
        lw_set_colour(painter->cr, unknown ? painter->palette->warning : painter->palette->ink,
                      unknown ? 0.8 : 0.3);
        cairo_set_line_width(painter->cr, 1.5 + 6.0 * routes[i].tows / players->flights->count);
        lw_pen_dash(painter->cr, unknown ? 12 : 0, 12);
        cairo_stroke(painter->cr);
    }
    lw_pen_dash(painter->cr, 0, 0);
}

static void draw_waits(const LwPainter *painter, const GArray *waits)
{
    const LwPlayerSpot *spots = (const LwPlayerSpot *)waits->data;
    for (guint i = 0; i < MIN(waits->len, MOST_WAITS); i++) {
        LwPixel at = lw_view_to_pixel(&painter->view, spots[i].at);
        lw_pen_circle(painter->cr, at, 5 + 22 * sqrtf(spots[i].seconds / spots[0].seconds));
        lw_pen_fill(painter->cr, lw_palette_get_pilot(painter->palette, LW_PILOT_WAITING), 0.28);
        if (i < MARKED_WAITS)
            lw_paint_wait(painter, at);
    }
}

void lw_draw_players(const LwPainter *painter, const LwPlayers *players)
{
    lw_pen_begin(painter->cr);
    draw_routes(painter, players);
    draw_waits(painter, players->waits);
    cairo_restore(painter->cr);
    lw_draw_heat(painter, players->flights);
}
