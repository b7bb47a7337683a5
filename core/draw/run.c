#include "run.h"

#include "objects-private.h"

typedef struct {
    const LwPainter *painter;
    const LwWorld *world;
    const LwWorldSpec *spec;
    const LwRun *run, *before;
    const LwRunStyle *style;
    double ship_radius, capsule_radius; /* in pixels */
} Scene;

static const LwBody *body_of(const LwRun *run, int body)
{
    return body == LW_BODY_SHIP ? &run->ship : &run->capsules[body];
}

static LwVec place_of(const Scene *scene, int body)
{
    return lw_lerp(body_of(scene->before, body)->at, body_of(scene->run, body)->at, scene->style->share);
}

static LwPixel pixel_of(const Scene *scene, int body)
{
    return lw_view_to_pixel(&scene->painter->view, place_of(scene, body));
}

static void paint_guns(const Scene *scene)
{
    const LwPainter *painter = scene->painter;
    if (!scene->style->ghost) {
        LwBoxes boxes = lw_boxes_begin(painter);
        for (int i = 0; i < scene->spec->blockade_count; i++) {
            const LwBlockade *blockade = &scene->spec->blockades[i];
            LwBlockadePhase phase = lw_blockade_at(blockade, scene->run->ticks);
            if (phase != LW_BLOCKADE_QUIET)
                lw_paint_blockade(&boxes, painter->palette, blockade->area, phase);
        }
        lw_boxes_end(&boxes);
    }
    double radius = MAX(scene->spec->rules.shell_radius * painter->view.scale, 2.5);
    for (int i = 0; i < scene->spec->turret_count; i++) {
        const LwShell *shell = &scene->run->shells[i], *earlier = &scene->before->shells[i];
        if (shell->life == 0)
            continue;
        LwPixel at = lw_view_to_pixel(&painter->view,
                                      earlier->life > 0 ? lw_lerp(earlier->at, shell->at, scene->style->share)
                                                        : shell->at);
        lw_pen_line(painter->cr, at,
                    lw_pixel_toward(at, atan2f(shell->velocity.y, shell->velocity.x), -4 * radius));
        lw_set_colour(painter->cr, painter->palette->gun, 0.35);
        cairo_set_line_width(painter->cr, radius);
        cairo_stroke(painter->cr);
        lw_pen_circle(painter->cr, at, radius);
        lw_pen_fill(painter->cr, painter->palette->danger, scene->style->ghost ? 0.45 : 1);
    }
}

/* A pip for each point of health, hollow once lost; a bar where there are too many to count. */
static void paint_health(const LwPainter *painter, LwPixel at, int health, int full)
{
    enum { MOST_PIPS = 8, PITCH = 7 };
    cairo_t *cr = painter->cr;
    const LwPalette *palette = painter->palette;
    double width = MIN(full, MOST_PIPS) * PITCH, left = at.x - width / 2;
    lw_pen_rounded(cr, left - 1.5, at.y - 4.5, width + 3, 9, 4.5);
    lw_pen_fill(cr, palette->paper, 0.85);
    if (full > MOST_PIPS) {
        lw_pen_rounded(cr, left, at.y - 2.5, width * health / full, 5, 2.5);
        lw_pen_fill(cr, health == full ? palette->good : palette->danger, 1);
        return;
    }
    for (int i = 0; i < full; i++) {
        lw_pen_circle(cr, (LwPixel){left + (i + 0.5) * PITCH, at.y}, 2.2);
        lw_pen_fill_outlined(cr, i < health ? palette->good : palette->paper,
                             i < health ? palette->good : palette->danger, 1);
    }
}

static void paint_shelter_mark(const LwPainter *painter, LwPixel at, bool sheltered)
{
    cairo_t *cr = painter->cr;
    LwColour colour = sheltered ? painter->palette->good : painter->palette->streak;
    lw_pen_circle(cr, at, 7.5);
    lw_pen_fill_outlined(cr, colour, painter->palette->paper, 1);
    if (sheltered) {
        const LwPixel shield[] = {{0, -4.5}, {3.6, -3}, {3.2, 1.6}, {0, 4.8}, {-3.2, 1.6}, {-3.6, -3}};
        for (gsize i = 0; i < G_N_ELEMENTS(shield); i++)
            cairo_line_to(cr, at.x + shield[i].x, at.y + shield[i].y);
        lw_pen_fill(cr, lw_colour_contrasting(colour), 1);
        return;
    }
    for (int row = -1; row <= 1; row++)
        lw_pen_line(cr, lw_pixel_moved(at, row ? -2.5 : -4.5, row * 3),
                    lw_pixel_moved(at, row > 0 ? 1.5 : 4, row * 3));
    lw_pen_stroke(cr, lw_colour_contrasting(colour), 1.3);
}

/* The signs round a body: hurt just now, lost, its health and its shelter. Each shows only while it is news.
 */
static void paint_condition(const Scene *scene, int index, double radius, int full_health)
{
    const LwPainter *painter = scene->painter;
    const LwBody *body = body_of(scene->run, index);
    LwPixel at = pixel_of(scene, index);
    if (body->health == 0) {
        lw_pen_cross(painter->cr, at, radius * 0.85);
        lw_pen_stroke_haloed(painter->cr, painter->palette, painter->palette->danger, 2.5);
    } else if (body->cooldown > 0) {
        double fresh = MIN(body->cooldown / scene->spec->rules.hurt_cooldown, 1);
        lw_pen_circle(painter->cr, at, radius + 2 + 10 * (1 - fresh));
        lw_pen_stroke(painter->cr, painter->palette->danger, 3.5 * fresh);
    }
    if (body->health < full_health)
        paint_health(painter, lw_pixel_moved(at, 0, radius + 8), body->health, full_health);
    if (index == LW_BODY_SHIP || index != scene->run->towed || !scene->style->shelter_marks ||
        !scene->spec->wind.blows)
        return;
    LwWindPhase phase = lw_run_get_wind(scene->run, scene->world).phase;
    LwPixel ship = pixel_of(scene, LW_BODY_SHIP);
    if (phase == LW_PHASE_WARNING || phase == LW_PHASE_GUST)
        paint_shelter_mark(painter, lw_pixel_toward(at, atan2(at.y - ship.y, at.x - ship.x), radius + 10),
                           lw_run_is_sheltered(scene->run, scene->world, index));
}

static void paint_capsule(const Scene *scene, int index)
{
    const LwPalette *palette = scene->painter->palette;
    const LwBody *capsule = &scene->run->capsules[index];
    LwColour colour = capsule->rescued       ? palette->port
                      : capsule->health == 0 ? palette->faint_ink
                                             : palette->capsule;
    LwPixel at = pixel_of(scene, index);
    double radius = scene->capsule_radius;
    /* A rescued capsule shrinks out of the way. */
    lw_paint_capsule(scene->painter, at, capsule->rescued ? MAX(radius * 0.6, 6) : radius, index + 1,
                     scene->spec->capsules[index].required, colour);
    if (index == scene->run->towed && scene->run->docked > 0) {
        cairo_new_sub_path(scene->painter->cr);
        double done = MIN(scene->run->docked / scene->spec->rules.dock_time, 1);
        cairo_arc(scene->painter->cr, at.x, at.y, radius + 4, -G_PI_2, -G_PI_2 + 2 * G_PI * done);
        lw_pen_stroke_haloed(scene->painter->cr, palette, palette->port, 3);
    }
    if (!capsule->rescued)
        paint_condition(scene, index, radius, scene->spec->rules.capsule_health);
}

static void paint_cable(const LwPainter *painter, LwVec ship, LwVec capsule, bool blocked)
{
    cairo_t *cr = painter->cr;
    lw_pen_begin(cr);
    lw_pen_line(cr, lw_view_to_pixel(&painter->view, ship), lw_view_to_pixel(&painter->view, capsule));
    if (blocked)
        lw_pen_cross(cr, lw_view_to_pixel(&painter->view, lw_lerp(ship, capsule, 0.5f)), 5);
    lw_pen_stroke_haloed(cr, painter->palette, blocked ? painter->palette->danger : painter->palette->cable,
                         blocked ? 2.8 : 1.6);
    cairo_restore(cr);
}

static void paint_ship_and_tow(const Scene *scene)
{
    const LwPainter *painter = scene->painter;
    const LwRun *run = scene->run;
    LwVec way = run->velocity;
    if (run->towed != LW_NO_CAPSULE) {
        paint_cable(painter, place_of(scene, LW_BODY_SHIP), place_of(scene, run->towed), run->cable_blocked);
        paint_capsule(scene, run->towed);
        if (lw_length(way) == 0)
            way = lw_sub(run->ship.at, run->capsules[run->towed].at);
    }
    lw_paint_ship(painter, pixel_of(scene, LW_BODY_SHIP), scene->ship_radius, atan2f(way.y, way.x),
                  scene->style->colour ? scene->style->colour : painter->palette->ship);
    paint_condition(scene, LW_BODY_SHIP, scene->ship_radius, scene->spec->rules.ship_health);
}

static void paint_ghost(const Scene *scene)
{
    const double alpha = 0.62, margin = MAX(scene->ship_radius, scene->capsule_radius) + 32;
    const LwRun *run = scene->run;
    for (int i = 0; i < scene->spec->capsule_count; i++) {
        bool at_home = lw_distance(run->capsules[i].at, scene->spec->capsules[i].at) == 0;
        if (i == run->towed || at_home || run->capsules[i].rescued)
            continue;
        lw_begin_see_through(scene->painter, lw_rect_around(run->capsules[i].at, 0), margin);
        paint_capsule(scene, i);
        lw_end_see_through(scene->painter, alpha);
    }
    LwVec other = place_of(scene, run->towed == LW_NO_CAPSULE ? LW_BODY_SHIP : run->towed);
    lw_begin_see_through(scene->painter, lw_rect_spanning(place_of(scene, LW_BODY_SHIP), other), margin);
    paint_ship_and_tow(scene);
    lw_end_see_through(scene->painter, alpha);
}

/* Clear of the ship and of its capsule, with a line to the ship. */
static void paint_label(const Scene *scene)
{
    enum { CLEARANCE = 30 };
    const LwRunStyle *style = scene->style;
    LwColour colour = style->colour ? style->colour : scene->painter->palette->ship;
    LwPixel ship = pixel_of(scene, LW_BODY_SHIP);
    double side = style->label_below ? 1 : -1, reach = scene->ship_radius;
    if (scene->run->towed != LW_NO_CAPSULE)
        reach = MAX(reach, side * (pixel_of(scene, scene->run->towed).y - ship.y) + scene->capsule_radius);
    LwPixel at = lw_pixel_moved(ship, 0, side * (reach + CLEARANCE));
    lw_pen_line(scene->painter->cr, lw_pixel_moved(ship, 0, side * scene->ship_radius), at);
    lw_pen_stroke(scene->painter->cr, colour, 1);
    lw_draw_tag(scene->painter, at, style->label, colour);
}

void lw_draw_run(const LwPainter *painter, const LwWorld *world, const LwRun *run, const LwRunStyle *style)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    Scene scene = {painter,
                   world,
                   spec,
                   run,
                   style->before ? style->before : run,
                   style,
                   lw_marker_radius(&painter->view, &spec->rules, LW_KIND_SHIP),
                   lw_marker_radius(&painter->view, &spec->rules, LW_KIND_CAPSULE)};
    lw_pen_begin(painter->cr);
    if (run->conditions & LW_WITH_GUNS)
        paint_guns(&scene);
    if (style->label)
        paint_label(&scene);
    if (style->ghost) {
        paint_ghost(&scene);
    } else {
        for (int i = 0; i < spec->capsule_count; i++)
            if (i != run->towed)
                paint_capsule(&scene, i);
        paint_ship_and_tow(&scene);
    }
    cairo_restore(painter->cr);
}
