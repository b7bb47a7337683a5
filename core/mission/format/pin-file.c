/* A mission's "pins". */
#include "mission-file-private.h"
#include "mission/model/names.h"
#include "replay-file.h"

#include <glib/gi18n.h>

static bool read_route(GArray *route, const LwJson *json, const cJSON *node, GError **error)
{
    if (!lw_json_expect_list(json, node, error) || !lw_json_limit(json, node, LW_MAX_ROUTE_POINTS, error))
        return false;
    for (const cJSON *point = node->child; point; point = point->next) {
        if (!cJSON_IsArray(point) || cJSON_GetArraySize(point) != 2)
            return lw_json_fail(json, point, error, _("expected a point, [x, y]"));
        double x = 0, y = 0;
        if (!lw_json_read_number(json, point->child, -LW_MAX_COORDINATE, LW_MAX_COORDINATE, &x, error) ||
            !lw_json_read_number(json, point->child->next, -LW_MAX_COORDINATE, LW_MAX_COORDINATE, &y, error))
            return false;
        g_array_append_vals(route, &(LwVec){(float)x, (float)y}, 1);
    }
    return true;
}

static LwPin *read_flight(LwPinRole role, const char *name, const LwJson *json, const cJSON *node,
                          GError **error)
{
    const cJSON *replay_node = lw_json_get(node, "replay"), *route_node = lw_json_get(node, "route");
    if (!replay_node == !route_node) {
        lw_json_fail(json, node, error, _("expected either \"replay\" or \"route\""));
        return NULL;
    }
    if (route_node) {
        g_autoptr(GArray) route = g_array_new(false, false, sizeof(LwVec));
        return read_route(route, json, route_node, error)
                   ? lw_pin_new_route(role, name, (void *)route->data, (int)route->len)
                   : NULL;
    }
    g_autoptr(LwReplay) replay = lw_replay_read(json, replay_node, error);
    if (!replay)
        return NULL;
    LwPin *pin = lw_pin_new_replay(role, name, replay);
    lw_unknown_collect(&pin->unknown_in_replay, lw_replay_keys(), replay_node);
    return pin;
}

static LwPin *read_pin(const LwJson *json, const cJSON *node, GError **error)
{
    int role = 0;
    const char *name = NULL;
    if (!lw_json_expect_object(json, node, error) || !lw_json_require(json, node, "role", error) ||
        !lw_json_read_word(json, lw_json_get(node, "role"), lw_pin_role_ids, G_N_ELEMENTS(lw_pin_role_ids),
                           &role, error) ||
        !lw_json_read_string(json, lw_json_get(node, "name"), &name, error))
        return NULL;
    LwPin *pin = read_flight((LwPinRole)role, name, json, node, error);
    if (pin)
        lw_unknown_collect(&pin->unknown, lw_pin_keys(), node);
    return pin;
}

bool lw_pins_read(LwMission *mission, const LwJson *json, const cJSON *node, GError **error)
{
    if (!lw_json_expect_list(json, node, error))
        return false;
    for (const cJSON *item = node ? node->child : NULL; item; item = item->next) {
        LwPin *pin = read_pin(json, item, error);
        g_autoptr(GError) refusal = NULL;
        if (!pin)
            return false;
        if (!lw_mission_add_pin(mission, pin, &refusal))
            return lw_json_fail(json, item, error, "%s", refusal->message);
    }
    return true;
}

void lw_pins_write(const GPtrArray *pins, LwJsonWriter *writer)
{
    if (pins->len == 0)
        return;
    lw_json_begin_list(writer, "pins", LW_JSON_LINES);
    for (guint i = 0; i < pins->len; i++) {
        const LwPin *pin = pins->pdata[i];
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(writer, "role", lw_pin_role_ids[pin->role]);
        if (pin->name)
            lw_json_put_string(writer, "name", pin->name);
        if (pin->replay) {
            lw_json_begin_object(writer, "replay", LW_JSON_INLINE);
            lw_replay_write_members(pin->replay, writer);
            lw_unknown_write(pin->unknown_in_replay, writer);
            lw_json_end_object(writer);
        } else {
            lw_json_begin_list(writer, "route", LW_JSON_INLINE);
            for (guint j = 0; j < pin->route->len; j++)
                lw_json_put_vec(writer, NULL, g_array_index(pin->route, LwVec, j));
            lw_json_end_list(writer);
        }
        lw_unknown_write(pin->unknown, writer);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}
