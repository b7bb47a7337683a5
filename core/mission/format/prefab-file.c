#include "prefab-file.h"

#include "key-meaning.h"
#include "mission-file-private.h"

#include <glib/gi18n.h>

/* A stamp takes the objects with their own keys, and nothing else. So a slip elsewhere would never be seen.
 */
static bool refuse_unheeded_keys(const LwJson *json, const cJSON *contents, GError **error)
{
    static const char *const file_keys[] = {"format", "version", "prefab", NULL};
    const cJSON *wind = lw_json_get(contents, "wind");
    return lw_keys_refuse_unheeded((LwKeySet){.others = file_keys}, json, json->root, error) &&
           lw_keys_refuse_unheeded(lw_part_keys(LW_PART_TOP), json, contents, error) &&
           (!wind || lw_keys_refuse_unheeded(lw_part_keys(LW_PART_WIND), json, wind, error));
}

LwMission *lw_prefab_parse(const char *text, gsize length, const char *name, GError **error)
{
    g_autoptr(LwJson) json = lw_json_parse(text, length, name, error);
    g_autoptr(LwMission) prefab = lw_mission_new(1, 1);
    if (!json || !lw_json_expect_format(json, json->root, LW_PREFAB_FORMAT, "format", error) ||
        !lw_json_require(json, json->root, "prefab", error))
        return NULL;
    const cJSON *contents = lw_json_get(json->root, "prefab");
    if (!lw_json_expect_object(json, contents, error) || !lw_json_require(json, contents, "arena", error) ||
        !lw_part_read(prefab, LW_PART_TOP, json, contents, error) ||
        !refuse_unheeded_keys(json, contents, error))
        return NULL;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (lw_mission_count(prefab, kind) > 0)
            return g_steal_pointer(&prefab);
    lw_json_fail(json, contents, error, _("expected at least one object"));
    return NULL;
}

/* One level down, so that nothing takes the file for a mission. */
char *lw_prefab_to_json(const LwMission *prefab)
{
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, LW_PREFAB_FORMAT);
    lw_json_begin_object(&writer, "prefab", LW_JSON_LINES);
    lw_mission_write_members(prefab, &writer, LW_WRITE_SOURCE);
    lw_json_end_object(&writer);
    lw_json_end_object(&writer);
    return lw_json_finish(&writer);
}
