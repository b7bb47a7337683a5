#include "draw/evidence.h"
#include "draw/run.h"
#include "feedback.h"

#include <glib/gi18n.h>

typedef enum { SHELTERED, PARTLY_SHELTERED, EXPOSED } Shelter;

static Shelter get_shelter(const LwWorld *world, LwVec at, LwGusts gusts)
{
    const LwWind *wind = &lw_world_get_spec(world)->wind;
    bool first = lw_world_is_exposed(world, at, wind->toward);
    bool reversed =
        wind->reverses ? lw_world_is_exposed(world, at, lw_compass_opposite(wind->toward)) : first;
    if (gusts == LW_GUSTS_FIRST || gusts == LW_GUSTS_REVERSED)
        return (gusts == LW_GUSTS_FIRST ? first : reversed) ? EXPOSED : SHELTERED;
    return first != reversed ? PARTLY_SHELTERED : first ? EXPOSED : SHELTERED;
}

static void tag_body(const LwPainter *painter, LwVec at, double lift, const char *const texts[3],
                     Shelter shelter)
{
    const LwColour colours[] = {painter->palette->good, painter->palette->warning, painter->palette->danger};
    LwPixel pixel = lw_view_to_pixel(&painter->view, at);
    pixel.y -= lift;
    lw_draw_tag(painter, pixel, _(texts[shelter]), colours[shelter]);
}

static void draw_shelter_tags(const LwPainter *painter, const LwRun *run, const LwWorld *world, LwGusts gusts)
{
    static const char *const ship_texts[] = {N_("Ship sheltered"), N_("Ship sheltered from one gust"),
                                             N_("Ship exposed")};
    static const char *const capsule_texts[] = {N_("Capsule sheltered"),
                                                N_("Capsule sheltered from one gust"), N_("Capsule exposed")};
    LwVec ship = run->ship.at, capsule = run->capsules[0].at;
    double lift = lw_world_get_spec(world)->rules.capsule_radius * painter->view.scale + 22;
    if (ship.y > capsule.y)
        lift = -lift;
    tag_body(painter, ship, lift, ship_texts, get_shelter(world, ship, gusts));
    tag_body(painter, capsule, -lift, capsule_texts, get_shelter(world, capsule, gusts));
}

static void draw_blocked_cables(const LwPainter *painter, const GArray *cables)
{
    lw_set_colour(painter->cr, painter->palette->danger, 0.45);
    cairo_set_line_width(painter->cr, 1.5);
    for (guint i = 0; i < cables->len; i++) {
        LwPixel from = lw_view_to_pixel(&painter->view, g_array_index(cables, LwCable, i).ship);
        LwPixel to = lw_view_to_pixel(&painter->view, g_array_index(cables, LwCable, i).capsule);
        cairo_move_to(painter->cr, from.x, from.y);
        cairo_line_to(painter->cr, to.x, to.y);
        cairo_stroke(painter->cr);
    }
}

void lw_draw_ghost(const LwPainter *painter, const LwGhost *ghost, LwDocument *document, LwGusts gusts)
{
    lw_draw_track(painter, (const LwVec *)ghost->track->data, (int)ghost->track->len,
                  painter->palette->capsule, LW_LINE_SOLID);
    draw_blocked_cables(painter, ghost->blocked);
    lw_draw_run(painter, ghost->world, &ghost->run, &(LwRunStyle){.colour = painter->palette->gate});
    for (guint i = 0; i < ghost->hurts->len; i++)
        lw_draw_hurt(painter, g_array_index(ghost->hurts, LwEvent, i).at);

    const LwWorld *world = lw_document_get_world(document);
    if (world && lw_world_get_spec(world)->wind.blows)
        draw_shelter_tags(painter, &ghost->run, world, gusts);
}
