#include "base/shared-string.h"
#include "mission.h"

#include <glib/gi18n.h>

static LwPin *pin_new(LwPinRole role, const char *name)
{
    LwPin *pin = g_new0(LwPin, 1);
    pin->role = role;
    pin->name = name ? lw_name_dup(name) : NULL;
    return pin;
}

LwPin *lw_pin_new_replay(LwPinRole role, const char *name, const LwReplay *replay)
{
    LwPin *pin = pin_new(role, name);
    pin->replay = lw_replay_copy(replay);
    return pin;
}

LwPin *lw_pin_new_route(LwPinRole role, const char *name, const LwVec *points, int count)
{
    LwPin *pin = pin_new(role, name);
    pin->route = g_array_append_vals(g_array_new(false, false, sizeof(LwVec)), points, (guint)count);
    return pin;
}

LwPin *lw_pin_copy(const LwPin *pin)
{
    LwPin *copy = pin_new(pin->role, pin->name);
    copy->replay = pin->replay ? lw_replay_copy(pin->replay) : NULL;
    copy->route = pin->route ? g_array_copy(pin->route) : NULL;
    copy->unknown = lw_shared_acquire(pin->unknown);
    copy->unknown_in_replay = lw_shared_acquire(pin->unknown_in_replay);
    return copy;
}

void lw_pin_free(LwPin *pin)
{
    if (!pin)
        return;
    g_free(pin->name);
    lw_replay_free(pin->replay);
    g_clear_pointer(&pin->route, g_array_unref);
    lw_shared_clear(&pin->unknown);
    lw_shared_clear(&pin->unknown_in_replay);
    g_free(pin);
}

static bool same_rows(const GArray *a, const GArray *b, gsize size)
{
    return a->len == b->len && (a->len == 0 || memcmp(a->data, b->data, a->len * size) == 0);
}

static bool same_points(const GArray *a, const GArray *b)
{
    bool same = a->len == b->len;
    for (guint i = 0; same && i < a->len; i++) {
        LwVec p = g_array_index(a, LwVec, i), q = g_array_index(b, LwVec, i);
        same = p.x == q.x && p.y == q.y;
    }
    return same;
}

bool lw_pin_equal(const LwPin *a, const LwPin *b)
{
    if (a->role != b->role || g_strcmp0(a->name, b->name) != 0 || g_strcmp0(a->unknown, b->unknown) != 0 ||
        g_strcmp0(a->unknown_in_replay, b->unknown_in_replay) != 0)
        return false;
    if (a->replay && b->replay)
        return a->replay->wind_start == b->replay->wind_start &&
               same_rows(a->replay->rows, b->replay->rows, sizeof(LwReplayRow));
    return a->route && b->route && same_points(a->route, b->route);
}

static int count_ticks(const LwPin *pin)
{
    return pin->replay ? lw_replay_count_ticks(pin->replay) : 0;
}

bool lw_mission_add_pin(LwMission *mission, LwPin *pin, GError **error)
{
    int ticks = count_ticks(pin);
    for (guint i = 0; i < mission->pins->len; i++)
        ticks += count_ticks(mission->pins->pdata[i]);

    if (mission->pins->len >= LW_MAX_PINS) {
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("A mission can have at most %d pins."), LW_MAX_PINS);
    } else if (ticks > LW_MAX_PINNED_TICKS) {
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT,
                    _("A mission's pinned replays can last at most %d minutes together."),
                    LW_MAX_PINNED_TICKS / LW_TICKS_PER_SECOND / 60);
    } else if (pin->route && (pin->route->len == 0 || pin->route->len > LW_MAX_ROUTE_POINTS)) {
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("A route needs from 1 to %d points."),
                    LW_MAX_ROUTE_POINTS);
    } else {
        g_ptr_array_add(mission->pins, pin);
        return true;
    }
    lw_pin_free(pin);
    return false;
}
