#include "groups.h"

#include <glib/gi18n.h>

/* From each group's name to the number of its members whose uid is from `first` and below `end`. */
static GHashTable *count_members(const LwMission *mission, guint32 first, guint32 end)
{
    GHashTable *counts = g_hash_table_new(g_str_hash, g_str_equal);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *object = lw_mission_get(mission, kind, i);
            if (!object->group || object->uid < first || object->uid >= end)
                continue;
            int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, object->group));
            g_hash_table_insert(counts, object->group, GINT_TO_POINTER(count + 1));
        }
    }
    return counts;
}

static int compare_keys(const void *a, const void *b, void *keys)
{
    return strcmp(g_hash_table_lookup(keys, ((const LwGroupSize *)a)->name),
                  g_hash_table_lookup(keys, ((const LwGroupSize *)b)->name));
}

GArray *lw_mission_list_groups(const LwMission *mission)
{
    g_autoptr(GHashTable) counts = count_members(mission, 0, G_MAXUINT32);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    GArray *groups = g_array_new(false, false, sizeof(LwGroupSize));
    GHashTableIter each;
    void *name, *count;
    for (g_hash_table_iter_init(&each, counts); g_hash_table_iter_next(&each, &name, &count);) {
        LwGroupSize group = {name, GPOINTER_TO_INT(count)};
        g_array_append_val(groups, group);
        g_hash_table_insert(keys, name, g_utf8_collate_key_for_filename(name, -1));
    }
    g_array_sort_with_data(groups, compare_keys, keys);
    return groups;
}

static bool is_set_aside(const LwMission *mission, const char *name)
{
    LwGroupState state = lw_drafting_get_group(&mission->drafting, name);
    return state.hidden || state.locked;
}

/* A copy of "Gate 2" is "Gate 3", and not "Gate 2 2". */
static char *dup_free_name(const LwMission *mission, GHashTable *taken, const char *wanted)
{
    enum { ROOM_FOR_NUMBER = 12 };
    const char *space = strrchr(wanted, ' ');
    bool is_numbered = space && g_ascii_string_to_unsigned(space + 1, 10, 1, G_MAXINT, NULL, NULL);
    gsize length =
        MIN(is_numbered ? (gsize)(space - wanted) : strlen(wanted), LW_MAX_NAME_BYTES - ROOM_FOR_NUMBER);
    g_autofree char *stem = g_utf8_make_valid(wanted, (gssize)length);
    char *name = g_strdup(wanted);
    for (int number = 2; g_hash_table_contains(taken, name) || is_set_aside(mission, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
    return name;
}

char *lw_mission_dup_free_group_name(const LwMission *mission, const char *wanted)
{
    g_autoptr(GHashTable) taken = count_members(mission, 0, G_MAXUINT32);
    return dup_free_name(mission, taken, wanted);
}

void lw_mission_regroup_copies(LwMission *mission, guint32 first)
{
    g_autoptr(GHashTable) older = count_members(mission, 0, first);
    g_autoptr(GHashTable) copies = count_members(mission, first, G_MAXUINT32);
    g_autoptr(GHashTable) taken = count_members(mission, 0, G_MAXUINT32);
    g_autoptr(GHashTable) renamed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    GHashTableIter each;
    void *name, *count;
    for (g_hash_table_iter_init(&each, copies); g_hash_table_iter_next(&each, &name, &count);) {
        if (is_set_aside(mission, name) ||
            (GPOINTER_TO_INT(count) > 1 && g_hash_table_contains(older, name))) {
            char *fresh = dup_free_name(mission, taken, name);
            g_hash_table_add(taken, fresh);
            g_hash_table_insert(renamed, g_strdup(name), fresh);
        }
    }
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            LwObject *object = lw_mission_get(mission, kind, i);
            if (object->uid >= first && object->group && g_hash_table_contains(renamed, object->group))
                lw_object_set_group(object, g_hash_table_lookup(renamed, object->group));
        }
    }
}

/* `skipped` has a flag for each uid, or is NULL. */
static void add_members(const LwMission *mission, GHashTable *names, const bool *skipped, GArray *uids)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *object = lw_mission_get(mission, kind, i);
            if (object->group && !(skipped && skipped[object->uid]) &&
                g_hash_table_contains(names, object->group))
                g_array_append_val(uids, object->uid);
        }
    }
}

void lw_groups_complete(const LwMission *mission, GArray *uids)
{
    g_autofree bool *listed = g_new0(bool, mission->next_uid + 1);
    for (guint i = 0; i < uids->len; i++)
        listed[MIN(g_array_index(uids, guint32, i), mission->next_uid)] = true;
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *object = lw_mission_get(mission, kind, i);
            if (object->group && listed[object->uid])
                g_hash_table_add(names, object->group);
        }
    }
    add_members(mission, names, listed, uids);
}

void lw_document_select_group(LwDocument *document, const char *name, LwSelectMode mode)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) uids = g_array_new(false, false, sizeof(guint32));
    g_hash_table_add(names, (char *)name);
    add_members(lw_document_get_mission(document), names, NULL, uids);
    lw_document_select(document, (const guint32 *)uids->data, uids->len, mode);
}

void lw_document_select_with_group(LwDocument *document, const LwObject *object, LwSelectMode mode)
{
    if (object->group)
        lw_document_select_group(document, object->group, mode);
    else
        lw_document_select(document, &object->uid, 1, mode);
}

const char *lw_document_get_selected_group(LwDocument *document)
{
    g_autoptr(GPtrArray) objects = lw_document_list_selected(document);
    const char *name = objects->len > 0 ? ((const LwObject *)objects->pdata[0])->group : NULL;
    for (guint i = 1; name && i < objects->len; i++)
        if (g_strcmp0(name, ((const LwObject *)objects->pdata[i])->group) != 0)
            return NULL;
    return name;
}

static void put_in_group(LwDocument *document, const char *step, const char *name)
{
    lw_document_begin(document, step);
    g_autoptr(GPtrArray) objects = lw_document_list_selected(document);
    for (guint i = 0; i < objects->len; i++)
        lw_object_set_group(objects->pdata[i], name);
    lw_document_commit(document);
}

void lw_edit_group(LwDocument *document)
{
    /* Translators: the name of a new group. Keep the space and the number at its end. */
    g_autofree char *name = lw_mission_dup_free_group_name(lw_document_get_before(document), _("Group 1"));
    put_in_group(document, _("Make a Group"), name);
}

void lw_edit_set_group(LwDocument *document, const char *name)
{
    put_in_group(document, name && *name ? _("Name the Group") : _("Ungroup"), name);
}

bool lw_edit_set_group_state(LwDocument *document, const char *name, bool hidden, bool locked, GError **error)
{
    g_autofree char *own_name = g_strdup(name);
    lw_document_cancel(document);
    LwGroupState state = lw_drafting_get_group(&lw_document_get_mission(document)->drafting, own_name);
    const char *step = hidden != state.hidden ? (hidden ? _("Hide the Group") : _("Show the Group"))
                                              : (locked ? _("Lock the Group") : _("Unlock the Group"));
    LwDrafting *drafting = &lw_document_begin(document, step)->drafting;
    lw_drafting_set_group(drafting, (LwGroupState){own_name, state.unknown, hidden, locked});
    if (drafting->groups->len > LW_MAX_GROUP_STATES) {
        lw_document_cancel(document);
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("At most %d groups can be hidden or locked"),
                    LW_MAX_GROUP_STATES);
        return false;
    }
    lw_document_commit(document);
    return true;
}

void lw_edit_show_all_groups(LwDocument *document)
{
    LwDrafting *drafting = &lw_document_begin(document, _("Show and Unlock Everything"))->drafting;
    for (guint i = drafting->groups->len; i-- > 0;) {
        LwGroupState state = g_array_index(drafting->groups, LwGroupState, i);
        state.hidden = state.locked = false;
        lw_drafting_set_group(drafting, state);
    }
    lw_document_commit(document);
}
