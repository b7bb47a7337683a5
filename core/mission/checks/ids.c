/* Objects that share an id. */
#include "checker.h"

#include <glib/gi18n.h>

/* Leaves room within LW_MAX_NAME_BYTES for a number. */
enum { LONGEST_STEM = 250 };

/* Maps each id to the last number that was tried after it. */
static GHashTable *gather_ids(const LwMission *mission)
{
    GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            if (lw_mission_get(mission, kind, i)->id)
                g_hash_table_insert(ids, g_strdup(lw_mission_get(mission, kind, i)->id), NULL);
    return ids;
}

static void give_new_id(LwObject *object, GHashTable *ids)
{
    char *stem = g_utf8_substring(object->id, 0, MIN(g_utf8_strlen(object->id, -1), LONGEST_STEM));
    int number = MAX(GPOINTER_TO_INT(g_hash_table_lookup(ids, stem)), 1);
    char *id = NULL;
    do {
        g_free(id);
        id = g_strdup_printf("%s-%d", stem, ++number);
    } while (g_hash_table_contains(ids, id));
    lw_object_set_id(object, id);
    g_hash_table_insert(ids, id, NULL);
    g_hash_table_insert(ids, stem, GINT_TO_POINTER(number));
}

static bool fix_rename(LwMission *mission, const LwProblem *problem, GError **error)
{
    LwObject *object = lw_problem_find_object(problem, mission, error);
    g_autoptr(GHashTable) ids = gather_ids(mission);
    if (object && object->id)
        give_new_id(object, ids);
    return object != NULL;
}

/* The objects whose id an earlier one has. */
static GPtrArray *find_repeats(const LwMission *mission)
{
    GPtrArray *repeats = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            LwObject *object = lw_mission_get(mission, kind, i);
            if (object->id && !g_hash_table_add(seen, object->id))
                g_ptr_array_add(repeats, object);
        }
    }
    return repeats;
}

static bool fix_rename_all(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                           G_GNUC_UNUSED GError **error)
{
    g_autoptr(GHashTable) ids = gather_ids(mission);
    g_autoptr(GPtrArray) repeats = find_repeats(mission);
    for (guint i = 0; i < repeats->len; i++)
        give_new_id(repeats->pdata[i], ids);
    return true;
}

void lw_check_ids_differ(LwChecker *checker)
{
    const char *format = _("%s has the same id as another object."), *label = _("Give it its own id");
    checker->fix_all = fix_rename_all;
    g_autoptr(GPtrArray) repeats = find_repeats(checker->mission);
    for (guint i = 0; i < repeats->len; i++)
        lw_offer_fix(lw_add_object_problem(checker, repeats->pdata[i], format), label, fix_rename, 0);
}
