/* Objects on the clipboard, under the keys that a mission file has for them. */
#include "key-meaning.h"
#include "mission-file-private.h"
#include "mission/model/names.h"

#include <glib/gi18n.h>

#define OBJECTS_FORMAT "leeward-objects"

char *lw_objects_to_json(const GArray *objects)
{
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, OBJECTS_FORMAT);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        g_autoptr(GArray) of_kind = g_array_new(false, false, sizeof(LwObject));
        for (guint i = 0; i < objects->len; i++)
            if (g_array_index(objects, LwObject, i).kind == kind)
                g_array_append_val(of_kind, g_array_index(objects, LwObject, i));
        lw_objects_write(of_kind, kind, &writer, LW_WRITE_SOURCE);
    }
    lw_json_end_object(&writer);
    return lw_json_finish(&writer);
}

GArray *lw_objects_parse(const char *text, gsize length, GError **error)
{
    g_autoptr(LwJson) json = lw_json_parse(text, length, _("Clipboard"), error);
    if (!json || !lw_json_expect_format(json, json->root, OBJECTS_FORMAT, "format", error))
        return NULL;
    const char *keys[2 + LW_KIND_COUNT + 1] = {"format", "version"};
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        keys[2 + kind] = lw_kind_key(kind);
    if (!lw_keys_refuse_unheeded((LwKeySet){.others = keys}, json, json->root, error))
        return NULL;
    g_autoptr(LwMission) holder = lw_mission_new(1, 1);
    g_autoptr(GArray) objects = lw_object_array_new();
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        if (!lw_objects_read(holder, kind, json, lw_json_get(json->root, lw_kind_key(kind)), error))
            return NULL;
        for (int i = 0; i < lw_mission_count(holder, kind); i++) {
            LwObject object = lw_object_copy(lw_mission_get(holder, kind, i));
            object.uid = 0;
            g_array_append_val(objects, object);
        }
    }
    return g_steal_pointer(&objects);
}
