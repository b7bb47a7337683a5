#include "draft.h"

#include <glib/gi18n.h>

LwDraft *lw_draft_new(const LwMission *mission)
{
    LwDraft *draft = g_new0(LwDraft, 1);
    draft->mission = lw_mission_copy(mission);
    draft->description = g_string_new(NULL);
    draft->edits = g_ptr_array_new();
    draft->places = g_array_new(FALSE, FALSE, sizeof(LwRect));
    return draft;
}

LwDraft *lw_draft_copy(const LwDraft *draft)
{
    LwDraft *copy = lw_draft_new(draft->mission);
    g_string_assign(copy->description, draft->description->str);
    g_ptr_array_extend(copy->edits, draft->edits, NULL, NULL);
    g_array_append_vals(copy->places, draft->places->data, draft->places->len);
    copy->size = draft->size;
    return copy;
}

void lw_draft_free(LwDraft *draft)
{
    if (!draft)
        return;
    lw_mission_free(draft->mission);
    g_string_free(draft->description, TRUE);
    g_ptr_array_unref(draft->edits);
    g_array_unref(draft->places);
    g_free(draft);
}

void lw_draft_note(LwDraft *draft, const char *kind, float size, const char *format, ...)
{
    if (draft->description->len)
        g_string_append_c(draft->description, ' ');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(draft->description, format, arguments);
    va_end(arguments);
    g_ptr_array_add(draft->edits, (char *)kind);
    draft->size += size;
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

static bool is_sliver(LwRect rect)
{
    return rect.x1 - rect.x0 < 0.02f || rect.y1 - rect.y0 < 0.02f;
}

static LwRect within_arena(const LwMission *mission, LwRect rect)
{
    return common_part(rect, (LwRect){0, 0, mission->width, mission->height});
}

void lw_draft_add(LwDraft *draft, LwKind kind, LwRect rect)
{
    rect = within_arena(draft->mission, rect);
    if (is_sliver(rect))
        return;
    set_rect(lw_mission_add(draft->mission, kind), rect);
    g_array_append_val(draft->places, rect);
}

static bool make_a_rectangle(LwRect a, LwRect b)
{
    const float slack = 0.002f;
    return lw_rect_overlaps(lw_rect_grown(a, slack), b) &&
           ((fabsf(a.x0 - b.x0) < slack && fabsf(a.x1 - b.x1) < slack) ||
            (fabsf(a.y0 - b.y0) < slack && fabsf(a.y1 - b.y1) < slack));
}

void lw_draft_extend(LwDraft *draft, LwKind kind, LwRect rect)
{
    rect = within_arena(draft->mission, rect);
    for (int i = 0; i < lw_mission_count(draft->mission, kind) && !is_sliver(rect); i++) {
        LwObject *object = lw_mission_get(draft->mission, kind, i);
        if (make_a_rectangle(lw_object_get_rect(object), rect)) {
            set_rect(object, lw_rect_union(lw_object_get_rect(object), rect));
            g_array_append_val(draft->places, rect);
            return;
        }
    }
    lw_draft_add(draft, kind, rect);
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

float lw_draft_carve(LwDraft *draft, LwRect hole)
{
    float removed = 0;
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++)
        for (int i = lw_mission_count(draft->mission, kind) - 1; i >= 0; i--) {
            LwRect wall = lw_object_get_rect(lw_mission_get(draft->mission, kind, i));
            if (!lw_rect_intrudes(hole, wall))
                continue;
            LwRect cut = common_part(wall, hole);
            replace_by_pieces(draft->mission, kind, i, cut);
            g_array_append_val(draft->places, cut);
            removed += lw_rect_area(cut);
        }
    return removed;
}

void lw_draft_make_bridge(LwDraft *draft, int building)
{
    LwObject wall = lw_object_copy(lw_mission_get(draft->mission, LW_KIND_BUILDING, building));
    LwRect place = lw_object_get_rect(&wall);
    lw_mission_remove(draft->mission, wall.uid);
    wall.kind = LW_KIND_BRIDGE;
    lw_mission_add_copy(draft->mission, &wall)->uid = wall.uid;
    lw_object_clear(&wall);
    g_array_append_val(draft->places, place);
}

bool lw_draft_has_changed(const LwDraft *draft, LwRect place)
{
    for (guint i = 0; i < draft->places->len; i++)
        if (lw_rect_overlaps(lw_rect_grown(place, 0.01f), g_array_index(draft->places, LwRect, i)))
            return true;
    return false;
}

/* The wind is felt all over the mission, so changing it counts for more than a wall does. */
static float size_of_wind_change(float from, float to)
{
    return 1.5f + 3 * fabsf(to - from) / lw_max(from, to);
}

void lw_draft_set_wind_speed(LwDraft *draft, float speed)
{
    LwWind *wind = &draft->mission->wind;
    lw_draft_note(draft, "wind-speed", size_of_wind_change(wind->speed, speed),
                  _("Raise the wind's speed from %s to %s."), lw_rounded_digits(wind->speed).text,
                  lw_rounded_digits(speed).text);
    wind->speed = speed;
}

void lw_draft_set_gust(LwDraft *draft, float seconds)
{
    LwWind *wind = &draft->mission->wind;
    lw_draft_note(draft, "gust-length", size_of_wind_change(wind->gust, seconds),
                  _("Make each gust last %s s instead of %s s."), lw_rounded_digits(seconds).text,
                  lw_rounded_digits(wind->gust).text);
    wind->gust = seconds;
}

void lw_draft_set_wind_offset(LwDraft *draft, float seconds)
{
    lw_draft_note(draft, "wind-offset", 0.3f,
                  _("Set the wind's offset to %s s, so that rushing meets a gust."),
                  lw_rounded_digits(seconds).text);
    draft->mission->wind.offset = seconds;
}

void lw_draft_turn_wind(LwDraft *draft)
{
    LwWind *wind = &draft->mission->wind;
    bool along_x = lw_wind_is_along_x(wind);
    wind->toward = along_x ? LW_SOUTH : LW_EAST;
    lw_draft_note(draft, "wind-direction", 3, "%s",
                  along_x ? _("Turn the wind to blow south.") : _("Turn the wind to blow east."));
}
