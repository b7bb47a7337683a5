#include "changes.h"

#include "mission/compare/diff.h"

#include <glib/gi18n.h>

/* In pixels. A point's mark is a square round it, and a smaller mark than SMALLEST_DETAILED is a plain patch.
 */
enum { POINT_REACH = 12, SIGN_REACH = 6, ARROW_HEAD = 9, DASH = 5, SMALLEST_DETAILED = 14 };

static void change_clear(void *data)
{
    g_free(((LwChange *)data)->text);
}

GArray *lw_changes_list(const LwMission *before, const LwMission *after)
{
    g_autoptr(GArray) differences = lw_mission_diff(before, after);
    GArray *changes = g_array_new(false, false, sizeof(LwChange));
    g_array_set_clear_func(changes, change_clear);
    const LwObject *previous = NULL;
    for (guint i = 0; i < differences->len; i++) {
        const LwDifference *difference = &g_array_index(differences, LwDifference, i);
        const LwObject *was = difference->before, *is = difference->after;
        LwChange change = {was ? (is ? LW_CHANGE_ALTERED : LW_CHANGE_REMOVED)
                               : (is ? LW_CHANGE_ADDED : LW_CHANGE_SETTING),
                           .text = lw_difference_dup_text(difference)};
        if (is && is == previous) {
            LwChange *last = &g_array_index(changes, LwChange, changes->len - 1);
            g_autofree char *first = last->text, *second = change.text;
            last->text = g_strconcat(first, "\n", second, NULL);
            continue;
        }
        if (was || is) {
            change.before = lw_object_get_rect(was ? was : is);
            change.after = lw_object_get_rect(is ? is : was);
        }
        g_array_append_val(changes, change);
        previous = is;
    }
    return changes;
}

char *lw_changes_dup_summary(const GArray *changes)
{
    int counts[LW_CHANGE_COUNT] = {0};
    for (guint i = 0; i < changes->len; i++)
        counts[g_array_index(changes, LwChange, i).kind]++;
    if (changes->len == 0)
        return g_strdup(_("No differences"));
    return g_strdup_printf(_("%d added, %d removed, %d changed"), counts[LW_CHANGE_ADDED],
                           counts[LW_CHANGE_REMOVED], counts[LW_CHANGE_ALTERED] + counts[LW_CHANGE_SETTING]);
}

typedef struct {
    LwPixel low, high, middle;
} Mark;

static Mark mark_of(const LwPainter *painter, LwRect rect)
{
    double reach = rect.x0 == rect.x1 ? POINT_REACH : 0;
    LwPixel low = lw_view_to_pixel(&painter->view, (LwVec){rect.x0, rect.y0});
    LwPixel high = lw_view_to_pixel(&painter->view, (LwVec){rect.x1, rect.y1});
    return (Mark){
        {round(low.x - reach), round(low.y - reach)},
        {MAX(round(high.x + reach), round(low.x) + 2), MAX(round(high.y + reach), round(low.y) + 2)},
        {round((low.x + high.x) / 2), round((low.y + high.y) / 2)}};
}

static void trace(cairo_t *cr, Mark mark)
{
    cairo_rectangle(cr, mark.low.x, mark.low.y, mark.high.x - mark.low.x, mark.high.y - mark.low.y);
}

static bool is_detailed(Mark mark)
{
    return MAX(mark.high.x - mark.low.x, mark.high.y - mark.low.y) >= SMALLEST_DETAILED;
}

static void draw_outline(cairo_t *cr, Mark mark, bool is_past)
{
    trace(cr, mark);
    cairo_set_dash(cr, (double[]){DASH}, is_past, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_sign(cairo_t *cr, Mark mark, bool is_plus)
{
    LwPixel at = {MIN(mark.low.x + 2 * SIGN_REACH, mark.middle.x),
                  MIN(mark.low.y + 2 * SIGN_REACH, mark.middle.y)};
    cairo_move_to(cr, at.x - SIGN_REACH, at.y);
    cairo_rel_line_to(cr, 2 * SIGN_REACH, 0);
    if (is_plus) {
        cairo_move_to(cr, at.x, at.y - SIGN_REACH);
        cairo_rel_line_to(cr, 0, 2 * SIGN_REACH);
    }
    cairo_stroke(cr);
}

/* It stops `short_of` its end, where a marker would hide its head. */
static void draw_arrow(cairo_t *cr, LwPixel from, LwPixel to, double short_of)
{
    if (hypot(to.x - from.x, to.y - from.y) < ARROW_HEAD + short_of)
        return;
    double back = atan2(from.y - to.y, from.x - to.x);
    to = (LwPixel){to.x + short_of * cos(back), to.y + short_of * sin(back)};
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, to.x, to.y);
        cairo_rel_line_to(cr, ARROW_HEAD * cos(back + side * G_PI / 6),
                          ARROW_HEAD * sin(back + side * G_PI / 6));
    }
    cairo_stroke(cr);
}

/* Then it was stretched, and has not moved. */
static bool shares_a_corner(Mark a, Mark b)
{
    return (a.low.x == b.low.x || a.high.x == b.high.x) && (a.low.y == b.low.y || a.high.y == b.high.y);
}

static void draw_change(const LwPainter *painter, const LwChange *change)
{
    cairo_t *cr = painter->cr;
    const LwColour colours[LW_CHANGE_COUNT] = {[LW_CHANGE_ADDED] = painter->palette->good,
                                               [LW_CHANGE_REMOVED] = painter->palette->danger,
                                               [LW_CHANGE_ALTERED] = painter->palette->warning};
    Mark was = mark_of(painter, change->before), is = mark_of(painter, change->after);
    bool is_altered = change->kind == LW_CHANGE_ALTERED;
    trace(cr, is);
    if (!is_detailed(is) && !is_detailed(was)) {
        lw_set_colour(cr, colours[change->kind], 0.8);
        cairo_fill(cr);
        return;
    }
    /* Only the ground that it gained or lost is tinted, so that a small change to a large wall looks small.
     */
    if (is_altered)
        trace(cr, was);
    lw_set_colour(cr, colours[change->kind], 0.3);
    cairo_fill(cr);
    lw_set_colour(cr, colours[change->kind], 1);
    draw_outline(cr, is, change->kind == LW_CHANGE_REMOVED);
    if (!is_altered) {
        draw_sign(cr, is, change->kind == LW_CHANGE_ADDED);
        return;
    }
    draw_outline(cr, was, true);
    if (!shares_a_corner(was, is))
        draw_arrow(cr, was.middle, is.middle, change->after.x0 == change->after.x1 ? POINT_REACH : 0);
}

void lw_changes_draw(const LwPainter *painter, const GArray *changes)
{
    LwRect visible = lw_painter_get_visible(painter, 2 * POINT_REACH);
    cairo_save(painter->cr);
    cairo_set_line_width(painter->cr, 2);
    cairo_set_fill_rule(painter->cr, CAIRO_FILL_RULE_EVEN_ODD);
    for (guint i = 0; i < changes->len; i++) {
        const LwChange *change = &g_array_index(changes, LwChange, i);
        if (change->kind != LW_CHANGE_SETTING &&
            lw_rect_overlaps(visible, lw_rect_union(change->before, change->after)))
            draw_change(painter, change);
    }
    cairo_restore(painter->cr);
}
