#include "trouble-map.h"

#include "mission/model/names.h"

#include <glib/gi18n.h>

/* In pixels. A ring's area grows with its share of the runs. */
enum { SMALLEST_RING = 5, LARGEST_RING = 30, TAG_HEIGHT = LW_TAG_HEIGHT + 2, TAG_WIDTH = 110 };

/* Whole for losses, and dashed for hurts. */
static void draw_ring(const LwPainter *painter, const LwTroubleSpot *spot, int runs)
{
    cairo_t *cr = painter->cr;
    LwPixel centre = lw_view_to_pixel(&painter->view, spot->run.place);
    double radius = MAX(LARGEST_RING * sqrt((double)spot->count / runs), SMALLEST_RING);
    LwColour colour = painter->palette->series[spot->run.trial.skill];
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    lw_set_colour(cr, colour, spot->lost ? 0.45 : 0.12);
    cairo_fill_preserve(cr);
    lw_set_colour(cr, colour, 1);
    cairo_set_line_width(cr, spot->lost ? 2.5 : 1.5);
    cairo_set_dash(cr, (double[]){3, 2}, spot->lost ? 0 : 2, 0);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* Above its spot, and above any earlier tag that is in the way. */
static LwPixel place_tag(const LwPainter *painter, const LwTroubleSpot *spot, const GArray *placed)
{
    LwPixel at = lw_view_to_pixel(&painter->view, spot->run.place);
    at.y -= LARGEST_RING;
    for (bool moved = true; moved;) {
        moved = false;
        for (guint i = 0; i < placed->len; i++) {
            LwPixel other = g_array_index(placed, LwPixel, i);
            if (fabs(other.x - at.x) < TAG_WIDTH && fabs(other.y - at.y) < TAG_HEIGHT - 1) {
                at.y = other.y - TAG_HEIGHT;
                moved = true;
            }
        }
    }
    return at;
}

static void draw_leader(const LwPainter *painter, const LwTroubleSpot *spot, LwPixel tag)
{
    LwPixel centre = lw_view_to_pixel(&painter->view, spot->run.place);
    cairo_save(painter->cr);
    cairo_new_path(painter->cr);
    cairo_move_to(painter->cr, centre.x, centre.y);
    cairo_line_to(painter->cr, tag.x, tag.y);
    lw_set_colour(painter->cr, painter->palette->series[spot->run.trial.skill], 1);
    cairo_set_line_width(painter->cr, 1.5);
    cairo_stroke(painter->cr);
    cairo_restore(painter->cr);
}

void lw_draw_trouble_spots(const LwPainter *painter, const LwBalance *balance)
{
    const GArray *spots = balance->spots;
    for (guint i = 0; i < spots->len; i++)
        draw_ring(painter, &g_array_index(spots, LwTroubleSpot, i), balance->skills[0].runs);
    g_autoptr(GArray) placed = g_array_new(false, false, sizeof(LwPixel));
    for (guint i = 0; i < spots->len; i++) {
        const LwTroubleSpot *spot = &g_array_index(spots, LwTroubleSpot, i);
        if (!spot->lost || !lw_trouble_spot_is_notable(spots, i))
            continue;
        LwSkill skill = spot->run.trial.skill;
        /* Translators: a skill, and a number of its runs. */
        g_autofree char *text = g_strdup_printf(_("%s: %d lost"), lw_skill_label(skill), spot->count);
        LwPixel at = place_tag(painter, spot, placed);
        g_array_append_val(placed, at);
        draw_leader(painter, spot, at);
        lw_draw_tag(painter, at, text, painter->palette->series[skill]);
    }
}
