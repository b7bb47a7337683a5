#include "proposal.h"

#include "mission/model/names.h"

#include <glib/gi18n.h>

LwProposal *lw_proposal_new(const LwMission *mission, const LwKeep *keep)
{
    LwProposal *proposal = g_new0(LwProposal, 1);
    proposal->keep = keep;
    proposal->original = mission;
    proposal->mission = lw_mission_copy(mission);
    proposal->description = g_string_new(NULL);
    proposal->edits = g_ptr_array_new();
    proposal->places = g_array_new(FALSE, FALSE, sizeof(LwRect));
    return proposal;
}

LwProposal *lw_proposal_copy(const LwProposal *proposal)
{
    LwProposal *copy = lw_proposal_new(proposal->mission, proposal->keep);
    copy->original = proposal->original;
    g_string_assign(copy->description, proposal->description->str);
    g_ptr_array_extend(copy->edits, proposal->edits, NULL, NULL);
    g_array_append_vals(copy->places, proposal->places->data, proposal->places->len);
    copy->size = proposal->size;
    copy->ground = proposal->ground;
    copy->seals = proposal->seals;
    copy->gust = proposal->gust;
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

void lw_proposal_note(LwProposal *proposal, const char *kind, const char *format, ...)
{
    if (proposal->description->len)
        g_string_append_c(proposal->description, ' ');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(proposal->description, format, arguments);
    va_end(arguments);
    g_ptr_array_add(proposal->edits, (char *)kind);
}

char *lw_proposal_dup_label(const LwProposal *proposal, const LwObject *object)
{
    const LwObject *known = lw_mission_find(proposal->original, object->uid);
    return known ? lw_object_dup_label(proposal->original, known)
                 : lw_object_dup_label(proposal->mission, object);
}

void lw_proposal_mark(LwProposal *proposal, LwRect ground)
{
    g_array_append_val(proposal->places, ground);
    proposal->ground += lw_rect_area(ground);
}

float lw_size_of_ground(float area)
{
    return SIZE_OF_AN_EDIT + SIZE_OF_GROUND * sqrtf(area) + SIZE_OF_BULK * area;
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

/* The nearest other object of that kind with an id, or else the nearest wall with one; or NULL. */
static const char *find_neighbours_id(const LwMission *mission, const LwObject *object)
{
    const char *id = NULL;
    float least = INFINITY;
    for (int pass = 0; pass < 2 && !id && (pass == 0 || lw_kind_is_wall(object->kind)); pass++) {
        LwKind kind = pass == 0                        ? object->kind
                      : object->kind == LW_KIND_BRIDGE ? LW_KIND_BUILDING
                                                       : LW_KIND_BRIDGE;
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *other = lw_mission_get(mission, kind, i);
            float gap = lw_rect_gap(lw_object_get_rect(object), lw_object_get_rect(other));
            if (other->id && gap < least) {
                least = gap;
                id = other->id;
            }
        }
    }
    return id;
}

/* "l7" beside "l2" when there are six, "wall-03" beside "wall-01", "quay-2" beside "quay". */
static void name_like_neighbours(LwMission *mission, LwObject *object)
{
    /* So that the number fits an int. */
    enum { MOST_DIGITS = 8 };
    const char *like = find_neighbours_id(mission, object);
    if (!like)
        return;
    int length = (int)strlen(like), digits = 0;
    while (digits < MIN(length, MOST_DIGITS) && g_ascii_isdigit(like[length - digits - 1]))
        digits++;
    int number = digits ? (int)g_ascii_strtoll(like + length - digits, NULL, 10) : 1;
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            if (lw_mission_get(mission, kind, i)->id)
                g_hash_table_add(taken, lw_mission_get(mission, kind, i)->id);
    g_autofree char *id = NULL;
    while (!id || g_hash_table_contains(taken, id)) {
        g_free(id);
        id = g_strdup_printf("%.*s%s%0*d", length - digits, like, digits ? "" : "-", digits, ++number);
    }
    if (strlen(id) <= LW_MAX_NAME_BYTES)
        lw_object_set_id(object, id);
}

static LwObject *add_object(LwMission *mission, LwKind kind, LwRect rect)
{
    LwObject *object = lw_mission_add(mission, kind);
    set_rect(object, rect);
    name_like_neighbours(mission, object);
    return object;
}

void lw_proposal_add(LwProposal *proposal, LwKind kind, LwRect rect)
{
    rect = within_arena(proposal->mission, rect);
    if (is_sliver(rect))
        return;
    add_object(proposal->mission, kind, rect);
    g_array_append_val(proposal->places, rect);
    proposal->ground += lw_kind_is_wall(kind) ? lw_rect_area(rect) : 0;
}

LwKind lw_proposal_choose_wall_kind(const LwProposal *proposal)
{
    static const LwKind kinds[] = {LW_KIND_BRIDGE, LW_KIND_BUILDING};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (!lw_keep_has_kind(proposal->keep, kinds[i]))
            return kinds[i];
    return LW_KIND_COUNT;
}

void lw_proposal_add_wall(LwProposal *proposal, LwRect rect)
{
    lw_proposal_add(proposal, lw_proposal_choose_wall_kind(proposal), rect);
}

/* The first piece that is left keeps the wall's identity. */
static void replace_by_pieces(LwMission *mission, LwKind kind, int index, LwRect cut)
{
    LwRect wall = lw_object_get_rect(lw_mission_get(mission, kind, index));
    const LwRect pieces[] = {{wall.x0, wall.y0, wall.x1, cut.y0},
                             {wall.x0, cut.y1, wall.x1, wall.y1},
                             {wall.x0, cut.y0, cut.x0, cut.y1},
                             {cut.x1, cut.y0, wall.x1, cut.y1}};
    const char *group = lw_mission_get(mission, kind, index)->group;
    int kept = 0;
    for (guint i = 0; i < G_N_ELEMENTS(pieces); i++)
        if (!is_sliver(pieces[i]) && kept++ == 0)
            set_rect(lw_mission_get(mission, kind, index), pieces[i]);
        else if (!is_sliver(pieces[i]))
            lw_object_set_group(add_object(mission, kind, pieces[i]), group);
    if (!kept)
        lw_mission_remove(mission, lw_mission_get(mission, kind, index)->uid);
}

bool lw_proposal_carve(LwProposal *proposal, LwRect hole)
{
    float removed = 0;
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++)
        for (int i = lw_mission_count(proposal->mission, kind) - 1; i >= 0; i--) {
            LwRect wall = lw_object_get_rect(lw_mission_get(proposal->mission, kind, i));
            if (!lw_rect_intrudes(hole, wall))
                continue;
            if (lw_keep_has_object(proposal->keep, proposal->mission,
                                   lw_mission_get(proposal->mission, kind, i)))
                return false;
            LwRect cut = common_part(wall, hole);
            replace_by_pieces(proposal->mission, kind, i, cut);
            lw_proposal_mark(proposal, cut);
            removed += lw_rect_area(cut);
        }
    proposal->size += lw_size_of_ground(removed);
    return true;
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

float lw_size_of_wind_change(float from, float to)
{
    return SIZE_OF_WIND_CHANGE + SIZE_OF_WIND_SHARE * fabsf(to - from) / lw_max(from, to);
}

void lw_proposal_set_wind_speed(LwProposal *proposal, float speed)
{
    LwWind *wind = &proposal->mission->wind;
    proposal->size += lw_size_of_wind_change(wind->speed, speed);
    lw_proposal_note(proposal, "wind-speed", _("Raise the wind's speed from %s to %s."),
                     lw_rounded_digits(wind->speed).text, lw_rounded_digits(speed).text);
    wind->speed = speed;
}

void lw_proposal_set_gust(LwProposal *proposal, float seconds)
{
    LwWind *wind = &proposal->mission->wind;
    proposal->size += lw_size_of_wind_change(wind->gust, seconds);
    lw_proposal_note(proposal, "gust-length", _("Make each gust last %s s instead of %s s."),
                     lw_rounded_digits(seconds).text, lw_rounded_digits(wind->gust).text);
    wind->gust = seconds;
}

void lw_proposal_set_wind_offset(LwProposal *proposal, float seconds)
{
    proposal->size += SIZE_OF_AN_OFFSET;
    lw_proposal_note(proposal, "wind-offset",
                     _("Set the wind's offset to %s s, so that a player meets the gust."),
                     lw_rounded_digits(seconds).text);
    proposal->mission->wind.offset = seconds;
}

void lw_proposal_turn_wind(LwProposal *proposal)
{
    LwWind *wind = &proposal->mission->wind;
    bool along_x = lw_blows_along_x(wind->toward);
    wind->toward = along_x ? LW_SOUTH : LW_EAST;
    proposal->size += SIZE_OF_WIND_TURN;
    lw_proposal_note(proposal, "wind-direction", "%s",
                     along_x ? _("Turn the wind to blow south.") : _("Turn the wind to blow east."));
}
