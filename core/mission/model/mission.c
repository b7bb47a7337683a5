#include "mission.h"

#include "base/shared-string.h"
#include "expect.h"
#include "project.h"

char *lw_name_dup(const char *text)
{
    enum { LONGEST_CHARACTER = 4 };
    char *name = text ? g_utf8_make_valid(text, (gssize)strnlen(text, LW_MAX_NAME_BYTES + LONGEST_CHARACTER))
                      : g_strdup("");
    if (strlen(name) > LW_MAX_NAME_BYTES)
        *g_utf8_prev_char(name + LW_MAX_NAME_BYTES + 1) = '\0';
    return name;
}

static void omission_clear(void *data)
{
    LwOmission *omission = data;
    lw_shared_clear(&omission->text);
    lw_shared_clear(&omission->unknown);
}

static GArray *omission_array_new(void)
{
    GArray *omissions = g_array_new(false, false, sizeof(LwOmission));
    g_array_set_clear_func(omissions, omission_clear);
    return omissions;
}

static bool omission_equal(const LwOmission *a, const LwOmission *b)
{
    return g_str_equal(a->text, b->text) && g_strcmp0(a->unknown, b->unknown) == 0 &&
           a->has_place == b->has_place && a->x == b->x && a->y == b->y && a->width == b->width &&
           a->height == b->height;
}

LwOmission *lw_mission_add_omission(LwMission *mission, const char *text)
{
    g_autofree char *fitting = lw_name_dup(text);
    g_array_append_vals(mission->omissions, &(LwOmission){.text = g_ref_string_new(fitting)}, 1);
    return lw_mission_get_omission(mission, mission->omissions->len - 1);
}

LwMission *lw_mission_new(float width, float height)
{
    LwMission *mission = g_new(LwMission, 1);
    *mission = (LwMission){
        .name = g_strdup(""),
        .width = width,
        .height = height,
        .wind = lw_default_wind,
        .rules = lw_default_rules,
        .expect = {.blind_share = LW_DEFAULT_BLIND_SHARE, .gated = g_ptr_array_new_with_free_func(g_free)},
        .pins = g_ptr_array_new_with_free_func((GDestroyNotify)lw_pin_free),
        .omissions = omission_array_new(),
        .drafting = lw_drafting_new(),
        .next_uid = 1,
    };
    mission->wind.blows = false;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        mission->objects[kind] = lw_object_array_new();
    return mission;
}

LwMission *lw_mission_copy(const LwMission *mission)
{
    LwMission *copy = g_memdup2(mission, sizeof *mission);
    copy->name = g_strdup(mission->name);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        copy->objects[kind] = g_array_set_size(lw_object_array_new(), mission->objects[kind]->len);
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            *lw_mission_get(copy, kind, i) = lw_object_copy(lw_mission_get(mission, kind, i));
    }
    copy->expect.gated = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < mission->expect.gated->len; i++)
        g_ptr_array_add(copy->expect.gated, g_strdup(mission->expect.gated->pdata[i]));
    copy->pins = g_ptr_array_new_with_free_func((GDestroyNotify)lw_pin_free);
    for (guint i = 0; i < mission->pins->len; i++)
        g_ptr_array_add(copy->pins, lw_pin_copy(mission->pins->pdata[i]));
    copy->omissions =
        g_array_append_vals(omission_array_new(), mission->omissions->data, mission->omissions->len);
    for (guint i = 0; i < copy->omissions->len; i++) {
        lw_shared_acquire(lw_mission_get_omission(copy, i)->text);
        lw_shared_acquire(lw_mission_get_omission(copy, i)->unknown);
    }
    lw_project_ref(copy->project);
    copy->drafting = lw_drafting_copy(&mission->drafting);
    lw_shared_acquire(copy->expect.unknown);
    for (LwPart part = 0; part < LW_PART_COUNT; part++)
        lw_shared_acquire(copy->unknown[part]);
    return copy;
}

void lw_mission_free(LwMission *mission)
{
    if (!mission)
        return;
    g_free(mission->name);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        g_array_unref(mission->objects[kind]);
    g_ptr_array_unref(mission->expect.gated);
    g_ptr_array_unref(mission->pins);
    g_array_unref(mission->omissions);
    lw_drafting_clear(&mission->drafting);
    lw_project_unref(mission->project);
    lw_shared_clear(&mission->expect.unknown);
    for (LwPart part = 0; part < LW_PART_COUNT; part++)
        lw_shared_clear(&mission->unknown[part]);
    g_free(mission);
}

static bool expect_equal(const LwExpect *a, const LwExpect *b)
{
    bool same =
        !lw_expect_compare(a, b) && a->gated->len == b->gated->len && g_strcmp0(a->unknown, b->unknown) == 0;
    for (guint i = 0; same && i < a->gated->len; i++)
        same = g_str_equal(a->gated->pdata[i], b->gated->pdata[i]);
    return same;
}

bool lw_mission_equal(const LwMission *a, const LwMission *b)
{
    bool same = g_strcmp0(a->name, b->name) == 0 && lw_fields_equal(lw_arena_fields(), a, b) &&
                a->wind.blows == b->wind.blows && lw_fields_equal(lw_wind_fields(), &a->wind, &b->wind) &&
                lw_fields_equal(lw_rule_fields(), &a->rules, &b->rules) &&
                expect_equal(&a->expect, &b->expect) && a->pins->len == b->pins->len &&
                a->omissions->len == b->omissions->len && lw_drafting_equal(&a->drafting, &b->drafting);
    for (guint i = 0; same && i < a->omissions->len; i++)
        same = omission_equal(lw_mission_get_omission(a, i), lw_mission_get_omission(b, i));
    for (guint i = 0; same && i < a->pins->len; i++)
        same = lw_pin_equal(a->pins->pdata[i], b->pins->pdata[i]);
    for (LwPart part = 0; same && part < LW_PART_COUNT; part++)
        same = g_strcmp0(a->unknown[part], b->unknown[part]) == 0;
    for (LwKind kind = 0; same && kind < LW_KIND_COUNT; kind++) {
        same = lw_mission_count(a, kind) == lw_mission_count(b, kind);
        for (int i = 0; same && i < lw_mission_count(a, kind); i++)
            same = lw_object_equal(lw_mission_get(a, kind, i), lw_mission_get(b, kind, i));
    }
    return same;
}

void lw_mission_set_name(LwMission *mission, const char *name)
{
    char *copy = lw_name_dup(name);
    g_free(mission->name);
    mission->name = copy;
}

void lw_mission_clamp(LwMission *mission)
{
    lw_fields_clamp(lw_arena_fields(), mission);
    lw_fields_clamp(lw_wind_fields(), &mission->wind);
    lw_fields_clamp(lw_rule_fields(), &mission->rules);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            lw_fields_clamp(lw_kind_fields(kind), lw_mission_get(mission, kind, i));
}

LwObject *lw_mission_add(LwMission *mission, LwKind kind)
{
    LwObject object = lw_object_default(kind);
    return lw_mission_add_copy(mission, &object);
}

LwObject *lw_mission_add_copy(LwMission *mission, const LwObject *object)
{
    LwObject copy = lw_object_copy(object);
    copy.uid = mission->next_uid++;
    g_array_append_val(mission->objects[copy.kind], copy);
    return lw_mission_get(mission, copy.kind, lw_mission_count(mission, copy.kind) - 1);
}

LwObject *lw_mission_find(const LwMission *mission, guint32 uid)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            if (lw_mission_get(mission, kind, i)->uid == uid)
                return lw_mission_get(mission, kind, i);
    return NULL;
}

void lw_mission_remove(LwMission *mission, guint32 uid)
{
    const LwObject *object = lw_mission_find(mission, uid);
    if (object)
        g_array_remove_index(mission->objects[object->kind], (guint)lw_mission_index_of(mission, object));
}

void lw_mission_remove_if(LwMission *mission, bool (*doomed)(const LwObject *object, void *data), void *data)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        int kept = 0;
        /* The doomed gather at the end, where shortening the array clears them. */
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            LwObject *object = lw_mission_get(mission, kind, i);
            if (doomed(object, data))
                continue;
            LwObject survivor = *object;
            *object = *lw_mission_get(mission, kind, kept);
            *lw_mission_get(mission, kind, kept++) = survivor;
        }
        g_array_set_size(mission->objects[kind], (guint)kept);
    }
}

int lw_mission_find_capsule(const LwMission *mission, const char *name)
{
    int count = lw_mission_count(mission, LW_KIND_CAPSULE);
    for (int i = 0; i < count; i++)
        if (g_strcmp0(lw_mission_get(mission, LW_KIND_CAPSULE, i)->id, name) == 0)
            return i;
    gint64 number;
    return count > 0 && g_ascii_string_to_signed(name, 10, 1, count, &number, NULL) ? (int)number - 1
                                                                                    : LW_NO_CAPSULE;
}
