#include "replay-file.h"

#include "key-meaning.h"

#include <glib/gi18n.h>

enum { ROW_TICKS, ROW_X, ROW_Y, ROW_BOOST, ROW_HOOK, ROW_LENGTH };

static const char *const file_keys[] = {"format",     "version", "mission", "mission_hash",
                                        "wind_start", "inputs",  NULL};

static bool read_row(LwReplayRow *row, const LwJson *json, const cJSON *node, GError **error)
{
    static const int min[ROW_LENGTH] = {0, -100, -100, 0, 0};
    static const int max[ROW_LENGTH] = {LW_MAX_REPLAY_TICKS, 100, 100, 1, 1};
    if (!cJSON_IsArray(node) || cJSON_GetArraySize(node) != ROW_LENGTH)
        return lw_json_fail(json, node, error, _("expected a row of five: [ticks, x, y, boost, hook]"));
    int values[ROW_LENGTH] = {0};
    const cJSON *item = node->child;
    for (int i = 0; i < ROW_LENGTH; i++, item = item->next) {
        if (i >= ROW_BOOST && cJSON_IsBool(item))
            values[i] = cJSON_IsTrue(item);
        else if (!lw_json_read_int(json, item, min[i], max[i], &values[i], error))
            return false;
    }
    *row = (LwReplayRow){values[ROW_TICKS],
                         {(int8_t)values[ROW_X], (int8_t)values[ROW_Y], values[ROW_BOOST], values[ROW_HOOK]}};
    return true;
}

LwReplay *lw_replay_read(const LwJson *json, const cJSON *node, GError **error)
{
    g_autoptr(LwReplay) replay = lw_replay_new(0);
    if (!lw_json_expect_format(json, node, LW_REPLAY_FORMAT, "inputs", error) ||
        /* A pinned one's keys are among its mission's problems. */
        (node == json->root &&
         !lw_keys_refuse_unheeded((LwKeySet){.others = file_keys}, json, node, error)) ||
        !lw_json_read_int(json, lw_json_get(node, "wind_start"), 0, LW_MAX_WIND_START, &replay->wind_start,
                          error))
        return NULL;
    const cJSON *inputs = lw_json_require(json, node, "inputs", error);
    if (!inputs || !lw_json_expect_list(json, inputs, error))
        return NULL;
    int ticks = 0;
    for (const cJSON *item = inputs->child; item; item = item->next) {
        LwReplayRow row = {0};
        if (!read_row(&row, json, item, error))
            return NULL;
        ticks += row.ticks;
        if (ticks > LW_MAX_REPLAY_TICKS) {
            lw_json_fail(json, item, error, _("the replay is past the limit of %d ticks"),
                         LW_MAX_REPLAY_TICKS);
            return NULL;
        }
        if (row.ticks > 0)
            lw_replay_append(replay, row.input, row.ticks);
    }
    return g_steal_pointer(&replay);
}

LwReplay *lw_replay_load_with_origin(const char *path, LwReplayOrigin *origin, GError **error)
{
    g_autoptr(LwJson) json = lw_json_load(path, error);
    if (!json)
        return NULL;
    /* A game may have its own use for these keys, so what is not text is passed over. */
    origin->name = g_strdup(cJSON_GetStringValue(lw_json_get(json->root, "mission")));
    origin->hash = g_strdup(cJSON_GetStringValue(lw_json_get(json->root, "mission_hash")));
    return lw_replay_read(json, json->root, error);
}

LwReplay *lw_replay_load(const char *path, GError **error)
{
    g_auto(LwReplayOrigin) origin = {0};
    return lw_replay_load_with_origin(path, &origin, error);
}

void lw_replay_write_members(const LwReplay *replay, LwJsonWriter *writer)
{
    lw_json_put_int(writer, "wind_start", replay->wind_start);
    lw_json_begin_list(writer, "inputs", LW_JSON_LINES);
    for (guint i = 0; i < replay->rows->len; i++) {
        LwReplayRow row = g_array_index(replay->rows, LwReplayRow, i);
        const int values[ROW_LENGTH] = {row.ticks, row.input.x, row.input.y, row.input.boost, row.input.hook};
        lw_json_begin_list(writer, NULL, LW_JSON_INLINE);
        for (int j = 0; j < ROW_LENGTH; j++)
            lw_json_put_double(writer, NULL, values[j]);
        lw_json_end_list(writer);
    }
    lw_json_end_list(writer);
}

char *lw_replay_to_json(const LwReplay *replay, const LwReplayOrigin *origin)
{
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, LW_REPLAY_FORMAT);
    if (origin) {
        lw_json_put_string(&writer, "mission", origin->name);
        lw_json_put_string(&writer, "mission_hash", origin->hash);
    }
    lw_replay_write_members(replay, &writer);
    lw_json_end_object(&writer);
    return lw_json_finish(&writer);
}
