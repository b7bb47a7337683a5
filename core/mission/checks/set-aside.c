/* Keeps what fixes took out of a mission. */
#include "checks.h"
#include "mission/format/mission-file-private.h"

static void write_lost_objects(const LwMission *mission, const LwMission *before, LwKind kind,
                               LwJsonWriter *writer)
{
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < lw_mission_count(mission, kind); i++)
        g_hash_table_add(kept, GUINT_TO_POINTER(lw_mission_get(mission, kind, i)->uid));
    g_autoptr(GArray) lost = g_array_new(false, false, sizeof(LwObject));
    for (int i = 0; i < lw_mission_count(before, kind); i++)
        if (!g_hash_table_contains(kept, GUINT_TO_POINTER(lw_mission_get(before, kind, i)->uid)))
            g_array_append_vals(lost, lw_mission_get(before, kind, i), 1);
    lw_objects_write(lost, kind, writer, LW_WRITE_SOURCE);
}

static void write_lost_pins(const LwMission *mission, const LwMission *before, LwJsonWriter *writer)
{
    g_autoptr(GPtrArray) lost = g_ptr_array_new();
    for (guint i = 0; i < before->pins->len; i++) {
        bool kept = false;
        for (guint k = 0; !kept && k < mission->pins->len; k++)
            kept = lw_pin_equal(before->pins->pdata[i], mission->pins->pdata[k]);
        if (!kept)
            g_ptr_array_add(lost, before->pins->pdata[i]);
    }
    lw_pins_write(lost, writer);
}

bool lw_mission_set_aside_losses(LwMission *mission, const LwMission *before)
{
    LwJsonWriter writer = {0};
    lw_json_begin_object(&writer, NULL, LW_JSON_INLINE);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        write_lost_objects(mission, before, kind, &writer);
    write_lost_pins(mission, before, &writer);
    if (mission->expect.gated->len < before->expect.gated->len) {
        lw_json_begin_list(&writer, "gated", LW_JSON_INLINE);
        for (guint i = 0; i < before->expect.gated->len; i++)
            lw_json_put_string(&writer, NULL, before->expect.gated->pdata[i]);
        lw_json_end_list(&writer);
    }
    bool lost_any = writer.has_item;
    lw_json_end_object(&writer);
    g_autofree char *text = lw_json_finish(&writer);
    if (lost_any)
        lw_unknown_add_private(&mission->unknown[LW_PART_TOP], "removed", g_strchomp(text));
    return lost_any;
}
