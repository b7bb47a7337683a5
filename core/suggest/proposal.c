#include "proposal.h"

#include <glib/gi18n.h>

LwProposal *lw_proposal_new(const LwMission *mission)
{
    LwProposal *proposal = g_new0(LwProposal, 1);
    proposal->mission = lw_mission_copy(mission);
    proposal->description = g_string_new(NULL);
    proposal->edits = g_ptr_array_new();
    proposal->places = g_array_new(FALSE, FALSE, sizeof(LwRect));
    return proposal;
}

LwProposal *lw_proposal_copy(const LwProposal *proposal)
{
    LwProposal *copy = lw_proposal_new(proposal->mission);
    g_string_assign(copy->description, proposal->description->str);
    g_ptr_array_extend(copy->edits, proposal->edits, NULL, NULL);
    g_array_append_vals(copy->places, proposal->places->data, proposal->places->len);
    copy->size = proposal->size;
    return copy;
}

void lw_proposal_free(LwProposal *proposal)
{
    if (!proposal)
        return;
    lw_mission_free(proposal->mission);
    g_string_free(proposal->description, TRUE);
    g_ptr_array_unref(proposal->edits);
    g_array_unref(proposal->places);
    g_free(proposal);
}

void lw_proposal_note(LwProposal *proposal, const char *kind, float size, const char *format, ...)
{
    if (proposal->description->len)
        g_string_append_c(proposal->description, ' ');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(proposal->description, format, arguments);
    va_end(arguments);
    g_ptr_array_add(proposal->edits, (char *)kind);
    proposal->size += size;
}

float lw_size_of_ground(float area)
{
    return 1 + 0.25f * sqrtf(area);
}

/* Sums of floats pick up digits that nobody typed. */
static float tidy(float value)
{
    return (float)(round((double)value * 1000) / 1000);
}

static void set_rect(LwObject *object, LwRect rect)
{
    object->x = tidy(rect.x0);
    object->y = tidy(rect.y0);
    object->width = tidy(rect.x1 - rect.x0);
    object->height = tidy(rect.y1 - rect.y0);
}

static LwRect common_part(LwRect a, LwRect b)
{
    return (LwRect){lw_max(a.x0, b.x0), lw_max(a.y0, b.y0), lw_min(a.x1, b.x1), lw_min(a.y1, b.y1)};
}

/* Too thin to be an object. */
static bool is_sliver(LwRect rect)
{
    return tidy(rect.x1 - rect.x0) <= 0 || tidy(rect.y1 - rect.y0) <= 0;
}

static LwRect within_arena(const LwMission *mission, LwRect rect)
{
    return common_part(rect, (LwRect){0, 0, mission->width, mission->height});
}

void lw_proposal_add(LwProposal *proposal, LwKind kind, LwRect rect)
{
    rect = within_arena(proposal->mission, rect);
    if (is_sliver(rect))
        return;
    set_rect(lw_mission_add(proposal->mission, kind), rect);
    g_array_append_val(proposal->places, rect);
}

static bool make_a_rectangle(LwRect a, LwRect b)
{
    const float slack = 0.002f;
    return lw_rect_overlaps(lw_rect_grown(a, slack), b) &&
           ((fabsf(a.x0 - b.x0) < slack && fabsf(a.x1 - b.x1) < slack) ||
            (fabsf(a.y0 - b.y0) < slack && fabsf(a.y1 - b.y1) < slack));
}

void lw_proposal_extend(LwProposal *proposal, LwKind kind, LwRect rect)
{
    rect = within_arena(proposal->mission, rect);
    for (int i = 0; i < lw_mission_count(proposal->mission, kind) && !is_sliver(rect); i++) {
        LwObject *object = lw_mission_get(proposal->mission, kind, i);
        if (make_a_rectangle(lw_object_get_rect(object), rect)) {
            set_rect(object, lw_rect_union(lw_object_get_rect(object), rect));
            g_array_append_val(proposal->places, rect);
            return;
        }
    }
    lw_proposal_add(proposal, kind, rect);
}

/* The first piece that is left keeps the wall's identity. */
static void replace_by_pieces(LwMission *mission, LwKind kind, int index, LwRect cut)
{
    LwRect wall = lw_object_get_rect(lw_mission_get(mission, kind, index));
    const LwRect pieces[] = {{wall.x0, wall.y0, wall.x1, cut.y0},
                             {wall.x0, cut.y1, wall.x1, wall.y1},
                             {wall.x0, cut.y0, cut.x0, cut.y1},
                             {cut.x1, cut.y0, wall.x1, cut.y1}};
    int kept = 0;
    for (guint i = 0; i < G_N_ELEMENTS(pieces); i++)
        if (!is_sliver(pieces[i]))
            set_rect(kept++ ? lw_mission_add(mission, kind) : lw_mission_get(mission, kind, index),
                     pieces[i]);
    if (!kept)
        lw_mission_remove(mission, lw_mission_get(mission, kind, index)->uid);
}

float lw_proposal_carve(LwProposal *proposal, LwRect hole)
{
    float removed = 0;
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++)
        for (int i = lw_mission_count(proposal->mission, kind) - 1; i >= 0; i--) {
            LwRect wall = lw_object_get_rect(lw_mission_get(proposal->mission, kind, i));
            if (!lw_rect_intrudes(hole, wall))
                continue;
            LwRect cut = common_part(wall, hole);
            replace_by_pieces(proposal->mission, kind, i, cut);
            g_array_append_val(proposal->places, cut);
            removed += lw_rect_area(cut);
        }
    return removed;
}

void lw_proposal_make_bridge(LwProposal *proposal, int building)
{
    LwObject wall = lw_object_copy(lw_mission_get(proposal->mission, LW_KIND_BUILDING, building));
    LwRect place = lw_object_get_rect(&wall);
    lw_mission_remove(proposal->mission, wall.uid);
    wall.kind = LW_KIND_BRIDGE;
    lw_mission_add_copy(proposal->mission, &wall)->uid = wall.uid;
    lw_object_clear(&wall);
    g_array_append_val(proposal->places, place);
}

bool lw_proposal_has_changed(const LwProposal *proposal, LwRect place)
{
    for (guint i = 0; i < proposal->places->len; i++)
        if (lw_rect_overlaps(lw_rect_grown(place, 0.01f), g_array_index(proposal->places, LwRect, i)))
            return true;
    return false;
}

/* The wind is felt all over the mission, so changing it counts for more than a wall does. */
static float size_of_wind_change(float from, float to)
{
    return 1.5f + 3 * fabsf(to - from) / lw_max(from, to);
}

void lw_proposal_set_wind_speed(LwProposal *proposal, float speed)
{
    LwWind *wind = &proposal->mission->wind;
    lw_proposal_note(proposal, "wind-speed", size_of_wind_change(wind->speed, speed),
                     _("Raise the wind's speed from %s to %s."), lw_rounded_digits(wind->speed).text,
                     lw_rounded_digits(speed).text);
    wind->speed = speed;
}

void lw_proposal_set_gust(LwProposal *proposal, float seconds)
{
    LwWind *wind = &proposal->mission->wind;
    lw_proposal_note(proposal, "gust-length", size_of_wind_change(wind->gust, seconds),
                     _("Make each gust last %s s instead of %s s."), lw_rounded_digits(seconds).text,
                     lw_rounded_digits(wind->gust).text);
    wind->gust = seconds;
}

void lw_proposal_set_wind_offset(LwProposal *proposal, float seconds)
{
    lw_proposal_note(proposal, "wind-offset", 0.3f,
                     _("Set the wind's offset to %s s, so that rushing meets a gust."),
                     lw_rounded_digits(seconds).text);
    proposal->mission->wind.offset = seconds;
}

void lw_proposal_turn_wind(LwProposal *proposal)
{
    LwWind *wind = &proposal->mission->wind;
    bool along_x = lw_compass_is_along_x(wind->toward);
    wind->toward = along_x ? LW_SOUTH : LW_EAST;
    lw_proposal_note(proposal, "wind-direction", 3, "%s",
                     along_x ? _("Turn the wind to blow south.") : _("Turn the wind to blow east."));
}
