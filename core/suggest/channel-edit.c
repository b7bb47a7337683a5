#include "channel-edit.h"

#include "fence.h"

#include <glib/gi18n.h>

static LwRect on_map(const LwChannelEdit *edit, LwRect rect)
{
    return lw_rect_swapped_if(rect, edit->swap);
}

LwChannelEdit lw_channel_edit_begin(LwProposal *proposal, const LwChannel *channel)
{
    bool swap = lw_compass_is_along_x(proposal->mission->wind.toward);
    LwVec at = lw_rect_centre(channel->area);
    return (LwChannelEdit){proposal, swap, lw_rect_swapped_if(channel->area, swap), lw_rounded_digits(at.x),
                           lw_rounded_digits(at.y)};
}

bool lw_channel_edit_cover(const LwChannelEdit *edit, LwRect area)
{
    return lw_rect_intrudes(area, on_map(edit, edit->lane));
}

void lw_channel_edit_narrow(LwChannelEdit *edit, float width)
{
    LwRect *lane = &edit->lane, was = *lane;
    if (width >= was.y1 - was.y0 - 0.01f)
        return;
    lane->y0 += lw_snap((was.y1 - was.y0 - width) / 2);
    lane->y1 = lane->y0 + width;
    lw_proposal_extend(edit->proposal, LW_KIND_BRIDGE,
                       on_map(edit, (LwRect){was.x0, was.y0, was.x1, lane->y0}));
    lw_proposal_extend(edit->proposal, LW_KIND_BRIDGE,
                       on_map(edit, (LwRect){was.x0, lane->y1, was.x1, was.y1}));
    lw_proposal_note(edit->proposal, "narrow-channel",
                     lw_size_of_ground(lw_rect_area(was) - lw_rect_area(*lane)),
                     _("Narrow the channel at (%s, %s) from %s to %s."), edit->x.text, edit->y.text,
                     lw_rounded_digits(was.y1 - was.y0).text, lw_rounded_digits(width).text);
}

/* Of the bridge that lines the channel here, so that it can grow; else enough to keep the ship away. */
static float rail_depth(const LwChannelEdit *edit, LwVec just_inside)
{
    const LwMission *mission = edit->proposal->mission;
    float least = lw_snap(mission->rules.cable_length);
    for (int i = 0; i < lw_mission_count(mission, LW_KIND_BRIDGE); i++) {
        LwRect rail = on_map(edit, lw_object_get_rect(lw_mission_get(mission, LW_KIND_BRIDGE, i)));
        if (lw_rect_contains(rail, just_inside) && rail.y1 - rail.y0 >= least &&
            rail.y1 - rail.y0 <= 3 * least)
            return rail.y1 - rail.y0;
    }
    return least;
}

static float add_rails(const LwChannelEdit *edit, float x0, float x1, float beside)
{
    LwRect lane = edit->lane;
    LwRect north = {x0, lane.y0 - rail_depth(edit, (LwVec){beside, lane.y0 - 0.01f}), x1, lane.y0};
    LwRect south = {x0, lane.y1, x1, lane.y1 + rail_depth(edit, (LwVec){beside, lane.y1 + 0.01f})};
    lw_proposal_extend(edit->proposal, LW_KIND_BRIDGE, on_map(edit, north));
    lw_proposal_extend(edit->proposal, LW_KIND_BRIDGE, on_map(edit, south));
    return lw_rect_area(north) + lw_rect_area(south);
}

void lw_channel_edit_lengthen(LwChannelEdit *edit, float length)
{
    LwRect *lane = &edit->lane;
    float was = lane->x1 - lane->x0, more = lw_snap((length - was) / 2);
    if (more <= 0)
        return;
    float area = add_rails(edit, lane->x0 - more, lane->x0, lane->x0 + 0.01f);
    area += add_rails(edit, lane->x1, lane->x1 + more, lane->x1 - 0.01f);
    lane->x0 -= more;
    lane->x1 += more;
    lw_proposal_note(edit->proposal, "lengthen-channel", lw_size_of_ground(area),
                     _("Lengthen the channel at (%s, %s) from %s to %s."), edit->x.text, edit->y.text,
                     lw_rounded_digits(was).text, lw_rounded_digits(lane->x1 - lane->x0).text);
}

/* The share of the channel's length whose middle line no wind zone covers. */
static float share_outside_zones(const LwMission *mission, LwRect area)
{
    enum { SAMPLES = 16 };
    int zones = lw_mission_count(mission, LW_KIND_ZONE), outside = 0;
    for (int sample = 0; sample < SAMPLES && zones; sample++) {
        LwVec at =
            lw_lerp((LwVec){area.x0, area.y0}, (LwVec){area.x1, area.y1}, ((float)sample + 0.5f) / SAMPLES);
        int zone = 0;
        while (zone < zones &&
               !lw_rect_contains(lw_object_get_rect(lw_mission_get(mission, LW_KIND_ZONE, zone)), at))
            zone++;
        outside += zone == zones;
    }
    return (float)outside / SAMPLES;
}

void lw_channel_edit_bring_wind(LwChannelEdit *edit)
{
    LwRect lane = edit->lane;
    if (share_outside_zones(edit->proposal->mission, on_map(edit, lane)) == 0)
        return;
    lw_proposal_add(edit->proposal, LW_KIND_ZONE,
                    on_map(edit, (LwRect){lane.x0, lane.y0 - 1, lane.x1, lane.y1 + 1}));
    lw_proposal_note(edit->proposal, "add-wind-zone", 1.5f,
                     _("Put a wind zone over the channel at (%s, %s)."), edit->x.text, edit->y.text);
}

static bool shelters(const LwMission *mission, LwRect building, LwRect area)
{
    LwCompass toward = mission->wind.toward;
    float depth = mission->rules.shadow_length;
    return lw_rect_intrudes(area, lw_shadow_of(building, toward, depth)) ||
           (mission->wind.reverses &&
            lw_rect_intrudes(area, lw_shadow_of(building, lw_compass_opposite(toward), depth)));
}

/* A shadow that stops short of the capsule's centre shelters nothing. */
static LwRect reach_of_centre(const LwMission *mission, LwRect area)
{
    bool swap = lw_compass_is_along_x(mission->wind.toward);
    LwRect lane = lw_rect_swapped_if(area, swap);
    lane.y0 += mission->rules.capsule_radius - 0.05f;
    lane.y1 -= mission->rules.capsule_radius - 0.05f;
    return lw_rect_swapped_if(lane, swap);
}

void lw_channel_edit_lower_shelters(LwChannelEdit *edit)
{
    const LwMission *mission = edit->proposal->mission;
    LwRect reach = reach_of_centre(mission, on_map(edit, edit->lane));
    int count = 0;
    float area = 0;
    for (int i = lw_mission_count(mission, LW_KIND_BUILDING) - 1; i >= 0; i--) {
        LwRect building = lw_object_get_rect(lw_mission_get(mission, LW_KIND_BUILDING, i));
        if (shelters(mission, building, reach)) {
            lw_proposal_make_bridge(edit->proposal, i);
            area += lw_rect_area(building);
            count++;
        }
    }
    if (count)
        lw_proposal_note(edit->proposal, "lower-buildings", lw_size_of_ground(area / 4),
                         ngettext("Turn %d building that shelters the channel at (%s, %s) into a low bridge.",
                                  "Turn %d buildings that shelter the channel at (%s, %s) into low bridges.",
                                  count),
                         count, edit->x.text, edit->y.text);
}

void lw_channel_edit_close_gap(LwChannelEdit *edit, LwRect plug)
{
    bool shades = shelters(edit->proposal->mission, plug, on_map(edit, edit->lane));
    LwVec at = lw_rect_centre(plug);
    lw_proposal_add(edit->proposal, shades ? LW_KIND_BRIDGE : LW_KIND_BUILDING, plug);
    lw_proposal_note(edit->proposal, "close-bypass", lw_size_of_ground(lw_rect_area(plug)),
                     _("Close the way round at (%s, %s) with a wall %s long."), lw_rounded_digits(at.x).text,
                     lw_rounded_digits(at.y).text,
                     lw_rounded_digits(lw_max(plug.x1 - plug.x0, plug.y1 - plug.y0)).text);
}

bool lw_channel_edit_thicken_rail(LwChannelEdit *edit, const LwWorld *world, const LwProof *proof)
{
    for (guint i = 0; i < proof->leaks->len; i++) {
        const LwLeak *leak = &g_array_index(proof->leaks, LwLeak, i);
        if (leak->kind != LW_LEAK_THIN_RAIL || leak->wall.kind == LW_WALL_NONE ||
            !lw_channel_edit_cover(edit, leak->channel.area))
            continue;
        LwRect rail = on_map(edit, lw_wall_get_rect(lw_world_get_spec(world), leak->wall)), more = rail;
        float depth =
            ceilf(20 * (leak->needed > 0 ? leak->needed : edit->proposal->mission->rules.cable_length)) / 20;
        if (rail.y1 < edit->lane.y1)
            more = (LwRect){rail.x0, edit->lane.y0 - depth, rail.x1, rail.y0};
        else
            more = (LwRect){rail.x0, rail.y1, rail.x1, edit->lane.y1 + depth};
        if (more.y1 - more.y0 < 0.04f)
            continue;
        lw_proposal_extend(edit->proposal, LW_KIND_BRIDGE, on_map(edit, more));
        LwVec at = lw_rect_centre(on_map(edit, rail));
        lw_proposal_note(edit->proposal, "thicken-rail", lw_size_of_ground(lw_rect_area(more)),
                         _("Thicken the rail at (%s, %s) to %s, so that the ship cannot tow from behind it."),
                         lw_rounded_digits(at.x).text, lw_rounded_digits(at.y).text,
                         lw_rounded_digits(depth).text);
        return true;
    }
    return false;
}
