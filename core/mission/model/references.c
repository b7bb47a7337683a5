#include "references.h"

bool lw_mission_is_ambiguous_capsule(const LwMission *mission, const char *name)
{
    int fitting = 0;
    for (int i = 0; i < lw_mission_count(mission, LW_KIND_CAPSULE); i++) {
        g_autofree char *number = g_strdup_printf("%d", i + 1);
        fitting += g_strcmp0(lw_mission_get(mission, LW_KIND_CAPSULE, i)->id, name) == 0 ||
                   g_str_equal(number, name);
    }
    return fitting > 1;
}

static bool means_only(const LwMission *mission, const char *name, int index)
{
    return lw_mission_find_capsule(mission, name) == index && !lw_mission_is_ambiguous_capsule(mission, name);
}

char *lw_mission_name_capsule(LwMission *mission, int index, bool prefer_id)
{
    LwObject *capsule = lw_mission_get(mission, LW_KIND_CAPSULE, index);
    g_autofree char *number = g_strdup_printf("%d", index + 1);
    const char *names[] = {prefer_id ? capsule->id : number, prefer_id ? number : capsule->id};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i] && means_only(mission, names[i], index))
            return g_strdup(names[i]);
    for (int serial = index + 1;; serial++) {
        g_autofree char *id = g_strdup_printf("capsule-%d", serial);
        if (lw_mission_find_capsule(mission, id) == LW_NO_CAPSULE) {
            lw_object_set_id(capsule, id);
            return g_steal_pointer(&id);
        }
    }
}

static bool same_names(const GPtrArray *a, const GPtrArray *b)
{
    bool same = a->len == b->len;
    for (guint i = 0; same && i < a->len; i++)
        same = g_str_equal(a->pdata[i], b->pdata[i]);
    return same;
}

void lw_mission_follow_references(LwMission *mission, const LwMission *before)
{
    GPtrArray *gated = mission->expect.gated;
    if (!same_names(gated, before->expect.gated))
        return;
    for (guint i = gated->len; i-- > 0;) {
        g_autofree char *name = g_strdup(gated->pdata[i]);
        int old_index = lw_mission_find_capsule(before, name);
        if (old_index == LW_NO_CAPSULE)
            continue;
        const LwObject *meant = lw_mission_get(before, LW_KIND_CAPSULE, old_index);
        const LwObject *capsule = lw_mission_find(mission, meant->uid);
        if (!capsule || capsule->kind != LW_KIND_CAPSULE) {
            g_ptr_array_remove_index(gated, i);
            continue;
        }
        int index = lw_mission_index_of(mission, capsule);
        bool was_in_doubt =
            lw_mission_is_ambiguous_capsule(before, name); /* which is for a person to settle */
        if (was_in_doubt ? lw_mission_find_capsule(mission, name) != index
                         : !means_only(mission, name, index)) {
            g_free(gated->pdata[i]);
            gated->pdata[i] = lw_mission_name_capsule(mission, index, g_strcmp0(meant->id, name) == 0);
        }
    }
}
