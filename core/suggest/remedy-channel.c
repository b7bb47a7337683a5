/* Draws a short or a wide doorway out into a channel, with as little new wall as will do. */
#include "remedy-private.h"

/* The ship must not be able to hold the capsule up from behind the upwind rail. */
static float choose_rail_thickness(const LwRules *rules)
{
    float reach = rules->cable_length - rules->ship_radius - rules->capsule_radius;
    return lw_max(ceilf(2 * (reach + GAP_MARGIN)) / 2, WALL_THICKNESS);
}

static float find_bite_in(const Site *site, const GArray *walls, LwRect lane, LwBreeze breeze)
{
    LwStreet street;
    LwRect gate;
    lw_street_survey(&street, site->frame, walls, lw_rect_centre(lane), breeze);
    return lw_find_bite(&street, lw_street_get_section(&street, lane.x0),
                        lw_street_get_section(&street, lane.x1), &gate);
}

/* The least, in half units, at which the gust shuts two rails that stand alone; or 0. */
static float choose_length(const Site *site, float width)
{
    g_autoptr(GArray) rails = g_array_new(false, false, sizeof(LwRect));
    g_array_set_size(rails, 2);
    LwBreeze breeze = {site->breeze.world, site->breeze.speed, true};
    int fails = (int)ceilf(2 * site->shortest - LW_LENGTH_SLACK) - 1, most = (int)(2 * LONGEST_CHANNEL),
        holds = most + 1;
    while (holds - fails > 1) {
        int halves = (fails + holds) / 2;
        LwRect lane = {0, 0, (float)halves / 2, width};
        *wall_at(rails, 0) = (LwRect){lane.x0, -WALL_THICKNESS, lane.x1, 0};
        *wall_at(rails, 1) = (LwRect){lane.x0, width, lane.x1, width + WALL_THICKNESS};
        *(find_bite_in(site, rails, lane, breeze) >= CHANNEL_BITE ? &holds : &fails) = halves;
    }
    return holds <= most ? (float)holds / 2 : 0;
}

static LwRect flipped_if(LwRect rect, bool flip)
{
    return flip ? (LwRect){rect.x0, -rect.y1, rect.x1, -rect.y0} : rect;
}

/* Adds its size too, which is INFINITY if it crowds anything. `side` is the wall that it is built on. */
static void add_part(const Site *site, LwRemedy *channel, int side, LwRect part)
{
    if (part.x1 - part.x0 < EDGE_STEP / 2 || part.y1 - part.y0 < LW_LENGTH_SLACK)
        return;
    float least = INFINITY;
    for (guint i = 2; i < site->walls->len; i++) {
        LwRect wall = *wall_at(site->walls, i);
        float gap = lw_rect_gap(part, wall), before = lw_rect_gap(*wall_at(site->walls, side), wall);
        /* A gap that was no wider before is not this wall's doing. */
        if (gap < before - LW_LENGTH_SLACK)
            least = lw_min(least, gap);
    }
    bool crowds = lw_site_is_blocked(site, part) || lw_site_crowds_a_body(site, part);
    channel->size += crowds ? INFINITY : SIZE_OF_A_PART + lw_size_of_squeeze(site->rules, least);
    channel->parts[channel->part_count++] = part;
}

/* Side 0 is the ceiling. The floor is built as one, upside down. */
static void build_side(const Site *site, LwRemedy *channel, int side)
{
    LwRect wall = flipped_if(*wall_at(site->walls, side), side), lane = flipped_if(channel->gate, side);
    float thickness = side ? WALL_THICKNESS : choose_rail_thickness(site->rules);
    LwRect rail = {lane.x0, lane.y0 - thickness, lane.x1, lane.y0};
    if (wall.y1 < rail.y0 - LW_LENGTH_SLACK) {
        float x = lw_clamp(lw_snap(site->at.x - WALL_THICKNESS / 2), rail.x0, rail.x1 - WALL_THICKNESS);
        add_part(site, channel, side, flipped_if(rail, side));
        add_part(site, channel, side, flipped_if((LwRect){x, wall.y1, x + WALL_THICKNESS, rail.y0}, side));
        channel->walls_off |= rail.y0 - wall.y1 > lw_least_gap_width(site->rules);
        channel->size += SIZE_OF_WALLING_OFF * (rail.y0 - wall.y1);
        return;
    }
    float from = lw_max(wall.x0, rail.x0), to = lw_min(wall.x1, rail.x1);
    add_part(site, channel, side, flipped_if((LwRect){rail.x0, rail.y0, from, rail.y1}, side));
    add_part(site, channel, side, flipped_if((LwRect){from, wall.y1, to, rail.y1}, side));
    add_part(site, channel, side, flipped_if((LwRect){to, rail.y0, rail.x1, rail.y1}, side));
    if (wall.y0 > rail.y0 + GAP_MARGIN && side == 0)
        channel->size = INFINITY;
}

/* A tow needs room to line up at the way in, and to swing away at the way out. */
static float size_of_mouths(const Site *site, LwRect lane)
{
    float least = lw_fair_gap_width(site->rules), ample = 2 * site->rules->cable_length;
    if (lw_site_is_blocked(site, (LwRect){lane.x0 - least, lane.y0, lane.x1 + least, lane.y1}))
        return INFINITY;
    return lw_site_is_blocked(site, (LwRect){lane.x0 - ample, lane.y0, lane.x1 + ample / 2, lane.y1})
               ? SIZE_OF_A_TIGHT_MOUTH
               : 0;
}

static LwRemedy lay_out(const Site *site, LwRect lane)
{
    LwRemedy channel = {size_of_mouths(site, lane), LW_REMEDY_CHANNEL, .gate = lane};
    for (int side = 0; side < 2 && channel.size < INFINITY; side++)
        build_side(site, &channel, side);
    float area = 0;
    for (int i = 0; i < channel.part_count; i++)
        area += lw_rect_area(channel.parts[i]);
    LwVec middle = lw_rect_centre(lane);
    channel.size += lw_size_of_ground(area) + lw_size_of_squeeze(site->rules, lane.y1 - lane.y0) +
                    SIZE_OF_STRAYING * lw_distance(middle, site->at);
    return channel.part_count ? channel : no_remedy;
}

static bool is_in_the_wind(const Site *site, LwRect lane)
{
    LwVec middle = lw_rect_centre(lane);
    for (int end = 0; end < 2 && !site->breeze.everywhere; end++) {
        LwRect at =
            lw_rect_around((LwVec){end ? lane.x1 - WALL_THICKNESS : lane.x0 + EDGE_STEP, middle.y}, 0);
        if (!lw_world_is_exposed(site->breeze.world, lw_rect_centre(lw_street_frame_leave(site->frame, at)),
                                 site->frame.toward))
            return false;
    }
    return true;
}

static bool is_shut(const Site *site, const LwRemedy *channel)
{
    g_autoptr(GArray) walls = g_array_copy(site->walls);
    g_array_append_vals(walls, channel->parts, channel->part_count);
    return find_bite_in(site, walls, channel->gate, site->breeze) >= CHANNEL_BITE - LW_LENGTH_SLACK;
}

static int compare_sizes(const void *a, const void *b)
{
    float left = ((const LwRemedy *)a)->size, right = ((const LwRemedy *)b)->size;
    return (left > right) - (left < right);
}

LwRemedy lw_build_channel(const Site *site)
{
    float ceiling = wall_at(site->walls, 0)->y1, floor = wall_at(site->walls, 1)->y0;
    float width = lw_min(lw_fair_gap_width(site->rules), floor - ceiling),
          length = choose_length(site, width);
    float middle = lw_clamp(lw_snap(site->at.y - width / 2), ceiling, floor - width),
          aside = width + WALL_THICKNESS;
    /* In the middle, or to either side of it: in a gap, against a wall. */
    const float tops[] = {middle, lw_max(middle - aside, ceiling), lw_min(middle + aside, floor - width)};
    g_autoptr(GArray) layouts = g_array_new(false, false, sizeof(LwRemedy));
    for (guint i = 0; i < G_N_ELEMENTS(tops); i++)
        for (int halves = 1; (float)halves / 2 < length; halves++) {
            float x = (roundf(2 * site->at.x) - (float)halves) / 2;
            LwRect lane = {x, tops[i], x + length, tops[i] + width};
            LwRemedy channel = is_in_the_wind(site, lane) ? lay_out(site, lane) : no_remedy;
            if (channel.size < INFINITY && (!channel.walls_off || site->request->kinds & LW_REMEDY_WALL_OFF))
                g_array_append_val(layouts, channel);
        }
    g_array_sort(layouts, compare_sizes);
    for (guint i = 0; i < MIN(layouts->len, MOST_LAYOUTS); i++)
        if (is_shut(site, &g_array_index(layouts, LwRemedy, i)))
            return g_array_index(layouts, LwRemedy, i);
    return no_remedy;
}
