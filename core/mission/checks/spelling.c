/* Keys that Leeward does not know. One that seems a slip is an error, since the level flown would not be the
 * one that was meant. The rest are kept, with a warning. */
#include "checker.h"
#include "mission/format/mission-file-private.h"
#include "mission/model/names.h"

#include <glib/gi18n.h>

/* A scope is where a key stands: an LwPart, the expectations, or all the objects of one kind. */
enum { SCOPE_EXPECT = LW_PART_COUNT, SCOPE_OBJECTS, SCOPE_COUNT = SCOPE_OBJECTS + LW_KIND_COUNT };
enum { MAX_SHOWN_KEY = 60 };

typedef struct {
    int scope;
    const char *key; /* NULL if it seems to be no slip */
} Meant;

static LwKeySet keys_of(int scope)
{
    if (scope >= SCOPE_OBJECTS)
        return lw_kind_keys((LwKind)(scope - SCOPE_OBJECTS));
    return scope == SCOPE_EXPECT ? lw_expect_keys() : lw_part_keys((LwPart)scope);
}

static int count_holders(const LwMission *mission, int scope)
{
    return scope >= SCOPE_OBJECTS ? lw_mission_count(mission, (LwKind)(scope - SCOPE_OBJECTS)) : 1;
}

static LwObject *object_at(const LwMission *mission, int scope, int index)
{
    return scope >= SCOPE_OBJECTS ? lw_mission_get(mission, (LwKind)(scope - SCOPE_OBJECTS), index) : NULL;
}

static GRefString *const *unknown_at(const LwMission *mission, int scope, int index)
{
    if (scope >= SCOPE_OBJECTS)
        return &object_at(mission, scope, index)->unknown;
    return scope == SCOPE_EXPECT ? &mission->expect.unknown : &mission->unknown[scope];
}

static char *dup_path(int scope, const char *key)
{
    static const char *const parts[] = {"", "arena.", "wind.", "rules.", "expect."};
    g_autofree char *shown = g_utf8_substring(key, 0, MIN(g_utf8_strlen(key, -1), MAX_SHOWN_KEY));
    if (scope < SCOPE_OBJECTS)
        return g_strconcat(parts[scope], shown, NULL);
    LwKind kind = (LwKind)(scope - SCOPE_OBJECTS);
    return g_strconcat(kind == LW_KIND_ZONE ? "wind." : "", lw_kind_key(kind),
                       lw_kind_limit(kind) > 1 ? "[]." : ".", shown, NULL);
}

/* A key of ours in the wrong part, such as "zones" beside "wind", or "wind_speed" among the rules. */
static Meant find_misplaced(const char *written)
{
    static const char *const anyones[] = {"name",    "format", "version", "validation",
                                          "warning", "offset", NULL};
    const char *inner = g_ascii_strncasecmp(written, "wind", 4) == 0 ? written + 4 + (written[4] == '_') : "";
    const char *key = lw_keys_find(lw_part_keys(LW_PART_WIND), inner);
    if (key)
        return (Meant){LW_PART_WIND, key};
    for (int scope = 0; scope < SCOPE_OBJECTS; scope++) {
        key = scope == LW_PART_ARENA || scope == SCOPE_EXPECT ? NULL : lw_keys_find(keys_of(scope), written);
        if (key && !g_strv_contains(anyones, key))
            return (Meant){scope, key};
    }
    return (Meant){0};
}

static Meant find_meant(int scope, const char *written)
{
    Meant misplaced = scope < SCOPE_EXPECT ? find_misplaced(written) : (Meant){0};
    return misplaced.key ? misplaced : (Meant){scope, lw_keys_find_meant(keys_of(scope), written)};
}

static bool read_as(LwMission *mission, Meant meant, int index, const char *value, GError **error)
{
    g_autofree char *text = g_strdup_printf("{\"%s\": %s}", meant.key, value);
    g_autoptr(LwJson) json = lw_json_parse(text, strlen(text), _("The value"), error);
    if (!json)
        return false;
    if (meant.scope == SCOPE_EXPECT)
        return lw_expect_read(&mission->expect, json, json->root, error);
    if (meant.scope < SCOPE_EXPECT)
        return lw_part_read(mission, (LwPart)meant.scope, json, json->root, error);
    return lw_field_read(lw_field_find(keys_of(meant.scope).table, meant.key),
                         object_at(mission, meant.scope, index), json, lw_json_get(json->root, meant.key),
                         error);
}

static bool fix_respell(LwMission *mission, const LwProblem *problem, GError **error)
{
    int scope = problem->detail;
    Meant meant = find_meant(scope, problem->key);
    for (int i = 0; i < count_holders(mission, scope); i++) {
        g_autofree char *value = lw_unknown_take((GRefString **)unknown_at(mission, scope, i), problem->key);
        if (value && !read_as(mission, meant, i, value, error))
            return false;
    }
    mission->wind.blows |= meant.scope == LW_PART_WIND && scope != LW_PART_WIND;
    /* Two parts that were merged may each have had the same key of the team's own. */
    g_autofree char *text = lw_mission_to_json(mission);
    g_autoptr(LwMission) reopened = lw_mission_parse(text, strlen(text), _("The mended mission"), error);
    return reopened != NULL;
}

static bool fix_remove_key(LwMission *mission, const LwProblem *problem, G_GNUC_UNUSED GError **error)
{
    for (int i = 0; i < count_holders(mission, problem->detail); i++)
        g_free(lw_unknown_take((GRefString **)unknown_at(mission, problem->detail, i), problem->key));
    return true;
}

typedef LwProblem *(*KeyCheck)(LwChecker *checker, int scope, const char *key);

/* A key that many objects of a kind have is checked once, at the first of them. */
static void check_scope(LwChecker *checker, int scope, KeyCheck check)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) key = g_string_new(NULL);
    for (int i = 0; i < count_holders(checker->mission, scope); i++) {
        LwUnknownMember member;
        for (const char *cursor = *unknown_at(checker->mission, scope, i);
             lw_unknown_next(&cursor, &member);) {
            g_string_append_len(g_string_truncate(key, 0), member.key, (gssize)member.key_length);
            if (lw_key_is_private(key->str) || g_hash_table_contains(seen, key->str))
                continue;
            g_hash_table_add(seen, g_strdup(key->str));
            LwProblem *problem = check(checker, scope, key->str);
            if (!problem)
                continue;
            problem->key = g_strdup(key->str);
            const LwObject *object = object_at(checker->mission, scope, i);
            if (object) {
                problem->uid = object->uid;
                problem->has_place = true;
                problem->place = lw_object_get_rect(object);
            }
        }
    }
}

static LwProblem *check_misspelt(LwChecker *checker, int scope, const char *key)
{
    Meant meant = find_meant(scope, key);
    if (!meant.key)
        return NULL;
    g_autofree char *path = dup_path(scope, key), *right = dup_path(meant.scope, meant.key);
    g_autofree char *label = g_strdup_printf(_("Read it as \"%s\""), right);
    LwProblem *problem = lw_report(
        checker,
        _("The key \"%s\" looks like a slip for \"%s\". If it is a key of your own, start it with \"x-\"."),
        path, right);
    lw_offer_fix(problem, label, fix_respell, scope);
    return problem;
}

static LwProblem *check_unknown(LwChecker *checker, int scope, const char *key)
{
    if (find_meant(scope, key).key)
        return NULL;
    g_autofree char *path = dup_path(scope, key);
    LwProblem *problem =
        scope == SCOPE_EXPECT
            ? lw_report(checker,
                        _("Leeward does not know the key \"%s\", so it cannot check that expectation."), path)
            : lw_report(checker, _("Leeward does not know the key \"%s\". It is kept, but has no effect."),
                        path);
    lw_offer_fix(problem, _("Remove the key"), fix_remove_key, scope);
    return problem;
}

void lw_check_misspelt_keys(LwChecker *checker)
{
    for (int scope = 0; scope < SCOPE_COUNT; scope++)
        check_scope(checker, scope, check_misspelt);
}

void lw_check_unknown_expectations(LwChecker *checker)
{
    check_scope(checker, SCOPE_EXPECT, check_unknown);
}

static bool is_idle(const char *key, void *scope)
{
    return !lw_key_is_private(key) && !find_meant(GPOINTER_TO_INT(scope), key).key;
}

static bool fix_remove_all(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                           G_GNUC_UNUSED GError **error)
{
    for (int scope = 0; scope < SCOPE_COUNT; scope++)
        for (int i = 0; scope != SCOPE_EXPECT && i < count_holders(mission, scope); i++)
            lw_unknown_remove_if((GRefString **)unknown_at(mission, scope, i), is_idle,
                                 GINT_TO_POINTER(scope));
    return true;
}

void lw_check_unknown_keys(LwChecker *checker)
{
    checker->fix_all = fix_remove_all;
    for (int scope = 0; scope < SCOPE_COUNT; scope++)
        if (scope != SCOPE_EXPECT)
            check_scope(checker, scope, check_unknown);
}
