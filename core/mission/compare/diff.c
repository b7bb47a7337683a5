#include "diff.h"

#include "members.h"
#include "mission/format/mission-file-private.h"
#include "mission/model/names.h"
#include "pairing.h"

#include <glib/gi18n.h>

/* Of a value in a sentence, in characters. */
enum { LONGEST_SHOWN = 40 };

typedef struct {
    GArray *differences;
    const LwObject *before, *after;
} Comparison;

static void difference_clear(void *data)
{
    LwDifference *difference = data;
    g_free(difference->name);
    g_free(difference->from);
    g_free(difference->to);
}

static void note(Comparison *comparison, const char *name, const cJSON *from, const cJSON *to)
{
    LwDifference difference = {g_strdup(name), lw_json_dup_text(from), lw_json_dup_text(to),
                               comparison->before, comparison->after};
    if (g_strcmp0(difference.from, difference.to) != 0)
        g_array_append_val(comparison->differences, difference);
    else
        difference_clear(&difference);
}

/* Going by the JSON, a part that the format gains is compared with no more said here. */
static void compare_values(Comparison *comparison, const char *name, const cJSON *from, const cJSON *to)
{
    if (!from || !to || !cJSON_IsObject(from) || !cJSON_IsObject(to)) {
        note(comparison, name, from, to);
        return;
    }
    g_autoptr(GHashTable) old_members = lw_index_members(from), new_members = lw_index_members(to);
    for (const cJSON *member = to->child; member; member = member->next) {
        g_autofree char *inner = g_strconcat(name, *name ? "." : "", member->string, NULL);
        compare_values(comparison, inner, g_hash_table_lookup(old_members, member->string), member);
    }
    for (const cJSON *member = from->child; member; member = member->next) {
        g_autofree char *inner = g_strconcat(name, *name ? "." : "", member->string, NULL);
        if (!g_hash_table_contains(new_members, member->string))
            note(comparison, inner, member, NULL);
    }
}

static LwJson *read_back(LwJsonWriter *writer)
{
    g_autofree char *text = lw_json_finish(writer);
    return lw_json_parse(text, strlen(text), "", NULL);
}

static LwJson *describe_settings(const LwMission *mission)
{
    g_autoptr(GArray) none = lw_object_array_new();
    LwMission bare = *mission;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        bare.objects[kind] = none;
    LwJsonWriter writer = {0};
    lw_json_begin_object(&writer, NULL, LW_JSON_INLINE);
    lw_mission_write_members(&bare, &writer, LW_WRITE_WHOLE);
    lw_json_end_object(&writer);
    return read_back(&writer);
}

static LwJson *describe_object(const LwObject *object)
{
    if (!object)
        return NULL;
    LwJsonWriter writer = {0};
    lw_object_write(object, NULL, &writer, LW_WRITE_WHOLE);
    return read_back(&writer);
}

char *lw_object_dup_name(const LwMission *mission, const LwObject *object)
{
    if (object->id || lw_kind_limit(object->kind) == 1)
        return g_strdup(object->id ? object->id : lw_kind_key(object->kind));
    return g_strdup_printf("%s.%d", lw_kind_key(object->kind), lw_mission_index_of(mission, object) + 1);
}

/* `owner` has the later of the two that there is. */
static void compare_object(GArray *differences, const LwMission *owner, const LwObject *before,
                           const LwObject *after)
{
    const LwObject *later = after ? after : before;
    if (!later || (before && after && lw_object_equal(before, after)))
        return;
    g_autoptr(LwJson) from = describe_object(before), to = describe_object(after);
    g_autofree char *name = lw_object_dup_name(owner, later);
    compare_values(&(Comparison){differences, before, after}, name, from ? from->root : NULL,
                   to ? to->root : NULL);
}

/* Only the capsules' order is felt in a flight. Each is given by the number that it had. */
static void compare_order(GArray *differences, const int *partners, int count)
{
    g_autoptr(GString) from = g_string_new(NULL), to = g_string_new(NULL);
    guint64 kept = 0;
    for (int i = 0; i < count; i++) {
        if (partners[i] != LW_UNPAIRED && partners[i] < LW_MAX_CAPSULES) {
            kept |= (guint64)1 << partners[i];
            g_string_append_printf(to, "%s%d", to->len ? ", " : "", partners[i] + 1);
        }
    }
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        if (kept >> i & 1)
            g_string_append_printf(from, "%s%d", from->len ? ", " : "", i + 1);
    if (g_string_equal(from, to))
        return;
    LwDifference difference = {.name = g_strdup(lw_kind_key(LW_KIND_CAPSULE)),
                               .from = g_strdup_printf("[%s]", from->str),
                               .to = g_strdup_printf("[%s]", to->str)};
    g_array_append_val(differences, difference);
}

static void compare_kind(GArray *differences, const LwMission *before, const LwMission *after, LwKind kind)
{
    g_autofree int *partners = lw_mission_pair_objects(before, after, kind);
    g_autofree bool *kept = g_new0(bool, lw_mission_count(before, kind));
    for (int i = 0; i < lw_mission_count(after, kind); i++) {
        if (partners[i] != LW_UNPAIRED)
            kept[partners[i]] = true;
        compare_object(differences, after,
                       partners[i] == LW_UNPAIRED ? NULL : lw_mission_get(before, kind, partners[i]),
                       lw_mission_get(after, kind, i));
    }
    for (int i = 0; i < lw_mission_count(before, kind); i++)
        if (!kept[i])
            compare_object(differences, before, lw_mission_get(before, kind, i), NULL);
    if (kind == LW_KIND_CAPSULE)
        compare_order(differences, partners, lw_mission_count(after, kind));
}

GArray *lw_mission_diff(const LwMission *before, const LwMission *after)
{
    GArray *differences = g_array_new(false, false, sizeof(LwDifference));
    g_array_set_clear_func(differences, difference_clear);
    g_autoptr(LwJson) from = describe_settings(before), to = describe_settings(after);
    compare_values(&(Comparison){.differences = differences}, "", from ? from->root : NULL,
                   to ? to->root : NULL);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        compare_kind(differences, before, after, kind);
    return differences;
}

char *lw_difference_dup_text(const LwDifference *difference)
{
    if (!difference->from || !difference->to)
        return g_strdup_printf(difference->to ? _("%s added") : _("%s removed"), difference->name);
    if (g_utf8_strlen(difference->from, -1) > LONGEST_SHOWN ||
        g_utf8_strlen(difference->to, -1) > LONGEST_SHOWN)
        return g_strdup_printf(_("%s changed"), difference->name);
    /* Translators: the name of a value, what it was and what it is, as "b5.y 25.8 to 26.3". */
    return g_strdup_printf(_("%s %s to %s"), difference->name, difference->from, difference->to);
}
