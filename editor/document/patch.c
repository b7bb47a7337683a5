#include "patch.h"

/* What differs in one kind's list. Both arrays of indices ascend. */
typedef struct {
    GArray *held;    /* of LwObject: those that the live mission lacks */
    GArray *held_at; /* where they belong */
    GArray *live_at; /* where the objects that took their place are */
} ListPatch;

struct LwPatch {
    LwMission *settings; /* all but the objects; NULL if those are the same */
    ListPatch *lists[LW_KIND_COUNT];
};

typedef struct {
    const LwMission *before, *after;
    LwPatch *patch;
    bool found;
} Recorder;

void lw_visit_differences(const LwMission *before, const LwMission *after, LwKind kind,
                          LwDifferenceFunc visit, void *data)
{
    int old_count = lw_mission_count(before, kind), new_count = lw_mission_count(after, kind);
    int i = 0, j = 0;

    /* Uids ascend in all but a reordered list, where this merge is longer than it need be but still right. */
    while (i < old_count && j < new_count) {
        const LwObject *was = lw_mission_get(before, kind, i), *is = lw_mission_get(after, kind, j);
        bool same = was->uid == is->uid && lw_object_equal(was, is);
        if (was->uid <= is->uid) {
            if (!same)
                visit(was, true, data);
            i++;
        }
        if (is->uid <= was->uid) {
            if (!same)
                visit(is, false, data);
            j++;
        }
    }
    for (; i < old_count; i++)
        visit(lw_mission_get(before, kind, i), true, data);
    for (; j < new_count; j++)
        visit(lw_mission_get(after, kind, j), false, data);
}

static GArray *new_indices(void)
{
    return g_array_new(false, false, sizeof(int));
}

static void record(const LwObject *object, bool is_before, void *data)
{
    Recorder *recorder = data;
    ListPatch *list = recorder->patch->lists[object->kind];
    if (!list) {
        list = recorder->patch->lists[object->kind] = g_new(ListPatch, 1);
        *list = (ListPatch){g_array_new(false, false, sizeof(LwObject)), new_indices(), new_indices()};
    }

    int index = lw_mission_index_of(is_before ? recorder->before : recorder->after, object);
    g_array_append_val(is_before ? list->held_at : list->live_at, index);
    if (is_before) {
        LwObject copy = lw_object_copy(object);
        g_array_append_val(list->held, copy);
    }
    recorder->found = true;
}

/* Borrows everything else from `mission`. */
static LwMission without_objects(const LwMission *mission, GArray *empty)
{
    LwMission settings = *mission;
    for (int kind = 0; kind < LW_KIND_COUNT; kind++)
        settings.objects[kind] = empty;
    return settings;
}

LwPatch *lw_patch_new(const LwMission *before, const LwMission *after)
{
    Recorder recorder = {before, after, g_new0(LwPatch, 1), false};
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        lw_visit_differences(before, after, kind, record, &recorder);

    g_autoptr(GArray) empty = g_array_new(false, false, sizeof(LwObject));
    LwMission old_settings = without_objects(before, empty), new_settings = without_objects(after, empty);
    bool states_the_same = before->stated_rules == after->stated_rules &&
                           before->expect.stated == after->expect.stated &&
                           (before->stated_wind_speed == after->stated_wind_speed || !after->project);
    if (!states_the_same || !lw_mission_equal(&old_settings, &new_settings))
        recorder.patch->settings = lw_mission_copy(&old_settings);
    else if (!recorder.found)
        g_clear_pointer(&recorder.patch, g_free);
    return recorder.patch;
}

void lw_patch_free(LwPatch *patch)
{
    g_clear_pointer(&patch->settings, lw_mission_free);
    for (int kind = 0; kind < LW_KIND_COUNT; kind++) {
        ListPatch *list = patch->lists[kind];
        if (!list)
            continue;
        for (guint i = 0; i < list->held->len; i++)
            lw_object_clear(&g_array_index(list->held, LwObject, i));
        g_array_unref(list->held);
        g_array_unref(list->held_at);
        g_array_unref(list->live_at);
        g_free(list);
    }
    g_free(patch);
}

static bool is_next(const GArray *indices, guint next, guint index)
{
    return next < indices->len && g_array_index(indices, int, next) == (int)index;
}

static void swap_list(ListPatch *list, GArray *objects)
{
    gsize count;
    g_autofree LwObject *live = g_array_steal(objects, &count);
    GArray *taken = g_array_sized_new(false, false, sizeof(LwObject), list->live_at->len);

    for (guint i = 0, placed = 0; i < count || placed < list->held->len;) {
        if (is_next(list->held_at, placed, objects->len))
            g_array_append_vals(objects, &g_array_index(list->held, LwObject, placed++), 1);
        else if (is_next(list->live_at, taken->len, i))
            g_array_append_vals(taken, &live[i++], 1);
        else
            g_array_append_vals(objects, &live[i++], 1);
    }
    g_array_unref(list->held);
    *list = (ListPatch){.held = taken, .held_at = list->live_at, .live_at = list->held_at};
}

static void swap_settings(LwMission *held, LwMission *mission)
{
    LwMission was_held = *held, was_live = *mission;
    *held = was_live;
    *mission = was_held;
    memcpy(held->objects, was_held.objects, sizeof held->objects);
    memcpy(mission->objects, was_live.objects, sizeof mission->objects);
    mission->next_uid = was_live.next_uid;
}

void lw_patch_swap(LwPatch *patch, LwMission *mission)
{
    if (patch->settings)
        swap_settings(patch->settings, mission);
    for (int kind = 0; kind < LW_KIND_COUNT; kind++)
        if (patch->lists[kind])
            swap_list(patch->lists[kind], mission->objects[kind]);
}
