/* It works on the missions' JSON as Leeward writes it, so that a part that the format gains is merged too. */
#include "merge.h"

#include "members.h"
#include "mission/format/keys.h"
#include "mission/format/mission-file.h"
#include "mission/model/names.h"
#include "mission/model/project.h"
#include "mission/model/references.h"
#include "pairing.h"

#include <glib/gi18n.h>

/* One item of a merged list: its index on each side, or LW_UNPAIRED. */
typedef struct {
    int at[LW_SIDE_COUNT];
} Item;

typedef struct {
    const LwMission *const *missions;
    LwSide winner;
    GPtrArray *conflicts;
    LwJsonWriter writer;
    GArray *capsules; /* of Item, as they were written */
} Merge;

/* A list on each side. */
typedef struct {
    const char *name;
    LwKind kind;                     /* or LW_KIND_COUNT, for one such as the pins */
    GPtrArray *nodes[LW_SIDE_COUNT]; /* of cJSON */
    int *in_base[LW_SIDE_COUNT];     /* for each item of that side */
    int *from_base[LW_SIDE_COUNT];   /* for each item of the base */
} Lists;

static void conflict(Merge *merge, const char *format, const char *name)
{
    if (merge->conflicts)
        g_ptr_array_add(merge->conflicts, g_strdup_printf(format, name));
}

static bool same(const cJSON *a, const cJSON *b)
{
    g_autofree char *first = lw_json_dup_text(a), *second = lw_json_dup_text(b);
    return g_strcmp0(first, second) == 0;
}

/* Each may be NULL, for one that is not there. */
static const cJSON *choose(Merge *merge, const char *name, const cJSON *const values[LW_SIDE_COUNT])
{
    const cJSON *base = values[LW_SIDE_BASE], *ours = values[LW_SIDE_OURS], *theirs = values[LW_SIDE_THEIRS];
    if (same(ours, theirs) || same(base, theirs))
        return ours;
    if (same(base, ours))
        return theirs;
    conflict(merge,
             !base            ? _("Both sides added %s, and differently.")
             : ours && theirs ? _("Both sides changed %s.")
                              : _("One side changed %s, and the other removed it."),
             name);
    return values[merge->winner];
}

/* ---- Lists. ---- */

static int count_items(const Lists *lists, LwSide side)
{
    return (int)lists->nodes[side]->len;
}

static int *new_unpaired(int count)
{
    int *partners = g_new(int, count + 1);
    for (int i = 0; i < count; i++)
        partners[i] = LW_UNPAIRED;
    return partners;
}

/* For lists of anything but objects, which are short. */
static int *pair_equals(const GPtrArray *base, const GPtrArray *side)
{
    int *partners = new_unpaired((int)side->len);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (guint k = 0; k < base->len; k++)
        g_ptr_array_add(texts, lw_json_dup_text(base->pdata[k]));
    for (guint i = 0; i < side->len; i++) {
        g_autofree char *text = lw_json_dup_text(side->pdata[i]);
        guint found;
        if (g_ptr_array_find_with_equal_func(texts, text, g_str_equal, &found)) {
            partners[i] = (int)found;
            *(char *)texts->pdata[found] = '\0';
        }
    }
    return partners;
}

static void lists_init(Lists *lists, const Merge *merge, const cJSON *const values[LW_SIDE_COUNT])
{
    for (LwSide side = 0; side < LW_SIDE_COUNT; side++) {
        lists->nodes[side] = g_ptr_array_new();
        for (cJSON *node = values[side] ? values[side]->child : NULL; node; node = node->next)
            g_ptr_array_add(lists->nodes[side], node);
        lists->in_base[side] =
            lists->kind < LW_KIND_COUNT
                ? lw_mission_pair_objects(merge->missions[LW_SIDE_BASE], merge->missions[side], lists->kind)
                : pair_equals(lists->nodes[LW_SIDE_BASE], lists->nodes[side]);
        lists->from_base[side] = new_unpaired(count_items(lists, LW_SIDE_BASE));
        for (int i = 0; i < count_items(lists, side); i++)
            if (lists->in_base[side][i] != LW_UNPAIRED)
                lists->from_base[side][lists->in_base[side][i]] = i;
    }
}

static void lists_clear(Lists *lists)
{
    for (LwSide side = 0; side < LW_SIDE_COUNT; side++) {
        g_ptr_array_unref(lists->nodes[side]);
        g_free(lists->in_base[side]);
        g_free(lists->from_base[side]);
    }
}

/* Whether the items that both sides have stand in the same order. */
static bool keeps_order(const Lists *lists, LwSide side, LwSide other)
{
    int last = LW_UNPAIRED;
    for (int i = 0; i < count_items(lists, side); i++) {
        int base = lists->in_base[side][i];
        int place = base == LW_UNPAIRED ? LW_UNPAIRED : lists->from_base[other][base];
        if (place != LW_UNPAIRED && place < last)
            return false;
        last = MAX(last, place);
    }
    return true;
}

/* An edit that left no likeness looks like a removal and an addition. If both sides did that to one item,
 * keeping both additions would double it. */
static bool both_replaced_one(const Lists *lists)
{
    bool added[LW_SIDE_COUNT] = {0}, removed = false;
    for (LwSide side = LW_SIDE_OURS; side < LW_SIDE_COUNT; side++)
        for (int i = 0; i < count_items(lists, side); i++)
            added[side] |= lists->in_base[side][i] == LW_UNPAIRED;
    for (int i = 0; i < count_items(lists, LW_SIDE_BASE); i++)
        removed |= lists->from_base[LW_SIDE_OURS][i] == LW_UNPAIRED &&
                   lists->from_base[LW_SIDE_THEIRS][i] == LW_UNPAIRED &&
                   !lw_json_get(lists->nodes[LW_SIDE_BASE]->pdata[i], "id");
    return removed && added[LW_SIDE_OURS] && added[LW_SIDE_THEIRS];
}

static Item item_at(const Lists *lists, LwSide side, int index)
{
    Item item;
    int base = lists->in_base[side][index];
    for (LwSide each = 0; each < LW_SIDE_COUNT; each++)
        item.at[each] = each == side          ? index
                        : base == LW_UNPAIRED ? LW_UNPAIRED
                                              : lists->from_base[each][base];
    return item;
}

/* Additions with the same id, or with none and the same values, are one item. */
static char *dup_identity(const cJSON *node)
{
    const cJSON *id = lw_json_get(node, "id");
    return lw_json_dup_text(id ? id : node);
}

/* Every item of either side: in the order of `lead`, with each of the other's before the one that it
 * preceded. */
static GArray *interleave(const Lists *lists, LwSide lead, LwSide other)
{
    int count = count_items(lists, lead), other_count = count_items(lists, other);
    g_autofree Item *led = g_new(Item, count + 1);
    g_autoptr(GHashTable) additions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < count; i++) {
        led[i] = item_at(lists, lead, i);
        if (led[i].at[LW_SIDE_BASE] == LW_UNPAIRED)
            g_hash_table_insert(additions, dup_identity(lists->nodes[lead]->pdata[i]), &led[i]);
    }
    /* Chains of the other's items: `first` by the lead's item that they precede, and `next` by their own
     * index. */
    g_autofree int *first = new_unpaired(count + 1), *next = new_unpaired(other_count);
    for (int i = other_count - 1, precedes = count; i >= 0; i--) {
        Item item = item_at(lists, other, i);
        g_autofree char *identity =
            item.at[LW_SIDE_BASE] == LW_UNPAIRED ? dup_identity(lists->nodes[other]->pdata[i]) : NULL;
        Item *twin = identity ? g_hash_table_lookup(additions, identity) : NULL;
        if (twin && twin->at[other] == LW_UNPAIRED) {
            twin->at[other] = i;
        } else if (item.at[lead] != LW_UNPAIRED) {
            precedes = item.at[lead];
        } else {
            next[i] = first[precedes];
            first[precedes] = i;
        }
    }
    GArray *items = g_array_new(false, false, sizeof(Item));
    for (int i = 0; i <= count; i++) {
        for (int k = first[i]; k != LW_UNPAIRED; k = next[k]) {
            Item item = item_at(lists, other, k);
            g_array_append_val(items, item);
        }
        if (i < count)
            g_array_append_val(items, led[i]);
    }
    return items;
}

static void write_item(Merge *merge, const Lists *lists, Item item, bool contested)
{
    const cJSON *values[LW_SIDE_COUNT];
    g_autofree char *name = NULL;
    for (LwSide side = 0; side < LW_SIDE_COUNT; side++) {
        values[side] = item.at[side] == LW_UNPAIRED ? NULL : lists->nodes[side]->pdata[item.at[side]];
        if (values[side] && !name && lists->kind < LW_KIND_COUNT)
            name = lw_object_dup_label(merge->missions[side],
                                       lw_mission_get(merge->missions[side], lists->kind, item.at[side]));
    }
    const cJSON *chosen = contested && !values[LW_SIDE_BASE]
                              ? values[merge->winner]
                              : choose(merge, name ? name : lists->name, values);
    if (!chosen)
        return;
    lw_json_put_node(&merge->writer, NULL, chosen);
    if (lists->kind == LW_KIND_CAPSULE)
        g_array_append_val(merge->capsules, item);
}

static void merge_lists(Merge *merge, const char *key, LwKind kind, const cJSON *const values[LW_SIDE_COUNT])
{
    Lists lists = {.name = key, .kind = kind};
    lists_init(&lists, merge, values);
    bool we_reordered = !keeps_order(&lists, LW_SIDE_OURS, LW_SIDE_BASE);
    bool they_reordered = !keeps_order(&lists, LW_SIDE_THEIRS, LW_SIDE_BASE);
    bool they_lead = they_reordered && (!we_reordered || merge->winner == LW_SIDE_THEIRS);
    if (we_reordered && they_reordered && !keeps_order(&lists, LW_SIDE_OURS, LW_SIDE_THEIRS))
        conflict(merge, _("Both sides put \"%s\" in a new order."), key);
    bool contested = both_replaced_one(&lists) && !same(values[LW_SIDE_OURS], values[LW_SIDE_THEIRS]);
    if (contested)
        conflict(merge, _("Both sides replaced the same one of \"%s\"."), key);

    g_autoptr(GArray) items = they_lead ? interleave(&lists, LW_SIDE_THEIRS, LW_SIDE_OURS)
                                        : interleave(&lists, LW_SIDE_OURS, LW_SIDE_THEIRS);
    lw_json_begin_list(&merge->writer, key, LW_JSON_INLINE);
    for (guint i = 0; i < items->len; i++)
        write_item(merge, &lists, g_array_index(items, Item, i), contested);
    lw_json_end_list(&merge->writer);
    lists_clear(&lists);
}

/* ---- Members. ---- */

static void merge_members(Merge *merge, const char *path, const cJSON *const objects[LW_SIDE_COUNT]);

/* Whether each is of that type or is not there. */
static bool all_are(cJSON_bool (*is_type)(const cJSON *), const cJSON *const values[LW_SIDE_COUNT])
{
    for (LwSide side = 0; side < LW_SIDE_COUNT; side++)
        if (values[side] && !is_type(values[side]))
            return false;
    return true;
}

static LwKind find_kind(const char *path, const char *key)
{
    LwKind kind = 0;
    while (kind < LW_KIND_COUNT &&
           !(g_str_equal(key, lw_kind_key(kind)) && g_str_equal(path, kind == LW_KIND_ZONE ? "wind" : "")))
        kind++;
    return kind;
}

static void merge_member(Merge *merge, const char *path, const char *key,
                         const cJSON *const values[LW_SIDE_COUNT])
{
    g_autofree char *name = g_strconcat(path, *path ? "." : "", key, NULL);
    LwKind kind = find_kind(path, key);
    bool is_ours = kind < LW_KIND_COUNT || (!*path && lw_keys_find(lw_part_keys(LW_PART_TOP), key));
    /* A part of ours is left out when it is empty. A team's own value that is left out was removed. */
    bool everywhere = values[LW_SIDE_BASE] && values[LW_SIDE_OURS] && values[LW_SIDE_THEIRS];
    if (is_ours && all_are(cJSON_IsArray, values)) {
        merge_lists(merge, key, kind, values);
    } else if (kind == LW_KIND_COUNT && (is_ours || everywhere) && all_are(cJSON_IsObject, values) &&
               !same(values[LW_SIDE_BASE], values[LW_SIDE_OURS]) &&
               !same(values[LW_SIDE_BASE], values[LW_SIDE_THEIRS])) {
        lw_json_begin_object(&merge->writer, key, LW_JSON_INLINE);
        merge_members(merge, name, values);
        lw_json_end_object(&merge->writer);
    } else {
        const cJSON *chosen = choose(merge, name, values);
        if (chosen)
            lw_json_put_node(&merge->writer, key, chosen);
    }
}

static void merge_members(Merge *merge, const char *path, const cJSON *const objects[LW_SIDE_COUNT])
{
    GHashTable *members[LW_SIDE_COUNT];
    for (LwSide side = 0; side < LW_SIDE_COUNT; side++)
        members[side] = lw_index_members(objects[side]);
    for (LwSide owner = LW_SIDE_OURS; owner < LW_SIDE_COUNT; owner++) {
        for (const cJSON *member = objects[owner] ? objects[owner]->child : NULL; member;
             member = member->next) {
            const cJSON *values[LW_SIDE_COUNT];
            for (LwSide side = 0; side < LW_SIDE_COUNT; side++)
                values[side] = g_hash_table_lookup(members[side], member->string);
            if (owner == LW_SIDE_OURS || !values[LW_SIDE_OURS])
                merge_member(merge, path, member->string, values);
        }
    }
    for (LwSide side = 0; side < LW_SIDE_COUNT; side++)
        g_hash_table_unref(members[side]);
}

/* ---- What the JSON would not merge rightly. ---- */

/* A switch cannot conflict: if the sides differ, one of them is as it was. */
static bool merge_switch(bool base, bool ours, bool theirs)
{
    return ours == base ? theirs : ours;
}

/* What that side calls the capsule among those that must be gated, or NULL. */
static const char *find_gated_name(const LwMission *mission, int capsule)
{
    for (guint i = 0; capsule != LW_UNPAIRED && i < mission->expect.gated->len; i++)
        if (lw_mission_find_capsule(mission, mission->expect.gated->pdata[i]) == capsule)
            return mission->expect.gated->pdata[i];
    return NULL;
}

/* A capsule's number may differ on each side, so the names are made afresh. One that named nothing stays. */
static void merge_gated(const Merge *merge, LwMission *merged)
{
    GPtrArray *gated = merged->expect.gated;
    for (int i = 0; i < (int)merge->capsules->len; i++) {
        const char *names[LW_SIDE_COUNT];
        for (LwSide side = 0; side < LW_SIDE_COUNT; side++)
            names[side] =
                find_gated_name(merge->missions[side], g_array_index(merge->capsules, Item, i).at[side]);
        const char *name = names[LW_SIDE_OURS] ? names[LW_SIDE_OURS] : names[LW_SIDE_THEIRS];
        if (merge_switch(names[LW_SIDE_BASE], names[LW_SIDE_OURS], names[LW_SIDE_THEIRS]) && name)
            g_ptr_array_add(gated, lw_mission_name_capsule(merged, i, !g_ascii_isdigit(*name)));
    }
    for (LwSide side = LW_SIDE_OURS; side < LW_SIDE_COUNT; side++) {
        const GPtrArray *names = merge->missions[side]->expect.gated;
        for (guint i = 0; i < names->len; i++)
            if (lw_mission_find_capsule(merge->missions[side], names->pdata[i]) == LW_NO_CAPSULE &&
                !g_ptr_array_find_with_equal_func(gated, names->pdata[i], g_str_equal, NULL))
                g_ptr_array_add(gated, g_strdup(names->pdata[i]));
    }
}

/* With the wind under one key whether it is on or off, and with no `gated`. */
static LwJson *describe(const LwMission *mission, LwProject *project, GError **error)
{
    g_autoptr(LwMission) copy = lw_mission_copy(mission);
    lw_mission_set_project(copy, project);
    copy->wind.blows = true;
    g_ptr_array_set_size(copy->expect.gated, 0);
    g_autofree char *text = lw_mission_to_json(copy);
    return lw_json_parse(text, strlen(text), _("The merged mission"), error);
}

LwMission *lw_mission_merge(const LwMission *const sides[LW_SIDE_COUNT], LwSide winner, GPtrArray *conflicts,
                            GError **error)
{
    /* In a project, even an empty one, a mission writes only the values that are its own. */
    g_autoptr(LwProject) project = lw_project_new(".");
    g_autoptr(GPtrArray) trees = g_ptr_array_new_with_free_func((GDestroyNotify)lw_json_free);
    const cJSON *roots[LW_SIDE_COUNT];
    for (LwSide side = 0; side < LW_SIDE_COUNT; side++) {
        LwJson *tree = describe(sides[side], project, error);
        if (!tree)
            return NULL;
        g_ptr_array_add(trees, tree);
        roots[side] = tree->root;
    }
    g_autoptr(GArray) capsules = g_array_new(false, false, sizeof(Item));
    Merge merge = {.missions = sides, .winner = winner, .conflicts = conflicts, .capsules = capsules};
    lw_json_begin_object(&merge.writer, NULL, LW_JSON_INLINE);
    merge_members(&merge, "", roots);
    lw_json_end_object(&merge.writer);
    g_autofree char *text = lw_json_finish(&merge.writer);
    LwMission *merged = lw_mission_parse(text, strlen(text), _("The merged mission"), error);
    if (!merged)
        return NULL;
    lw_mission_set_project(merged, project);
    merged->wind.blows = merge_switch(sides[LW_SIDE_BASE]->wind.blows, sides[LW_SIDE_OURS]->wind.blows,
                                      sides[LW_SIDE_THEIRS]->wind.blows);
    merge_gated(&merge, merged);
    return merged;
}
