/* Keys that Leeward does not know. One that was meant to change the level is an error, since the level flown
 * would not be the one that was meant. The rest are notes, which get a warning. No fix drops a value. */
#include "checker.h"
#include "mission/format/game-data.h"
#include "mission/format/key-meaning.h"
#include "mission/format/mission-file-private.h"
#include "mission/model/expect.h"
#include "mission/model/names.h"
#include "mission/model/project.h"

#include <glib/gi18n.h>

static int count_holders(const LwMission *mission, LwScope scope)
{
    if (scope >= LW_SCOPE_OBJECTS)
        return lw_mission_count(mission, (LwKind)(scope - LW_SCOPE_OBJECTS));
    return scope >= LW_SCOPE_PIN ? (int)mission->pins->len : 1;
}

static LwObject *object_at(const LwMission *mission, LwScope scope, int index)
{
    return scope >= LW_SCOPE_OBJECTS ? lw_mission_get(mission, (LwKind)(scope - LW_SCOPE_OBJECTS), index)
                                     : NULL;
}

/* Only a fix, which has a mission of its own, writes to it. */
static GRefString **unknown_at(const LwMission *mission, LwScope scope, int index)
{
    if (scope >= LW_SCOPE_OBJECTS)
        return &object_at(mission, scope, index)->unknown;
    if (scope >= LW_SCOPE_PIN) {
        LwPin *pin = mission->pins->pdata[index];
        return scope == LW_SCOPE_PIN ? &pin->unknown : &pin->unknown_in_replay;
    }
    return (GRefString **)(scope == LW_SCOPE_EXPECT ? &mission->expect.unknown : &mission->unknown[scope]);
}

static bool has_key(LwUnknownMember member, void *key)
{
    return member.key_length == strlen(key) && memcmp(member.key, key, member.key_length) == 0;
}

static bool find_member(const char *unknown, const char *key, LwUnknownMember *member)
{
    while (lw_unknown_next(&unknown, member))
        if (has_key(*member, (char *)key))
            return true;
    return false;
}

/* ---- Fixes. A problem's `detail` is its scope. ---- */

static bool is_set(LwKeySet keys, const char *key, const void *owner)
{
    const LwField *field = lw_field_find(keys.table, key);
    return field && (field->required || lw_field_get(field, owner) != lw_field_get_default(field));
}

/* Whether reading a value as that key would replace one that the file gives. Lists are added to. */
static bool is_taken(const LwMission *mission, LwKeyMeaning meant, int index)
{
    LwKeySet keys = lw_scope_keys(meant.scope);
    if (meant.scope >= LW_SCOPE_OBJECTS)
        return is_set(keys, meant.key, object_at(mission, meant.scope, index));
    if (meant.scope == LW_SCOPE_WIND)
        /* A save spells out the usual speed, so that alone is nobody's choice. */
        return g_str_equal(meant.key, "speed")
                   ? mission->wind.speed != lw_mission_get_defaults(mission)->wind.speed
                   : is_set(keys, meant.key, &mission->wind);
    if (meant.scope == LW_SCOPE_RULES)
        return mission->stated_rules >> (lw_field_find(keys.table, meant.key) - keys.table.fields) & 1;
    guint32 expected = lw_expect_get_own(&mission->expect, &lw_mission_get_defaults(mission)->expect);
    if (meant.scope == LW_SCOPE_EXPECT)
        return g_str_equal(meant.key, "blind_share") ? expected & LW_EXPECT_BLIND_SHARE
               : g_str_equal(meant.key, "lucky_start")
                   ? expected & LW_EXPECT_LUCKY_START
                   : expected >= LW_EXPECT_BOUNDS && !g_str_equal(meant.key, "verdict") &&
                         !g_str_equal(meant.key, "gated");
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (g_str_equal(meant.key, lw_kind_key(kind)))
            return lw_kind_limit(kind) == 1 && lw_mission_count(mission, kind) > 0;
    if (g_str_equal(meant.key, "wind"))
        return mission->wind.blows || !lw_fields_equal(lw_wind_fields(), &mission->wind, &lw_default_wind);
    if (g_str_equal(meant.key, "rules"))
        return mission->stated_rules != 0;
    return g_str_equal(meant.key, "expect") ? expected != 0 : !g_str_equal(meant.key, "pins");
}

static bool can_read_as(const LwMission *mission, LwScope scope, const char *key, LwKeyMeaning meant)
{
    bool has_one_place = scope >= LW_SCOPE_OBJECTS
                             ? meant.scope == scope
                             : scope <= LW_SCOPE_EXPECT && meant.scope <= LW_SCOPE_EXPECT;
    if (!meant.key || !has_one_place)
        return false;
    LwUnknownMember member;
    for (int i = 0; i < count_holders(mission, scope); i++)
        if (find_member(*unknown_at(mission, scope, i), key, &member) && is_taken(mission, meant, i))
            return false;
    return true;
}

static bool read_as(LwMission *mission, LwKeyMeaning meant, int index, const char *value, GError **error)
{
    g_autofree char *text = g_strdup_printf("{\"%s\": %s}", meant.key, value);
    g_autoptr(LwJson) json = lw_json_parse(text, strlen(text), _("The value"), error);
    if (!json)
        return false;
    if (meant.scope == LW_SCOPE_EXPECT)
        return lw_expect_read(&mission->expect, json, json->root, error);
    if (meant.scope < LW_SCOPE_EXPECT)
        return lw_part_read(mission, (LwPart)meant.scope, json, json->root, error);
    return lw_field_read(lw_field_find(lw_scope_keys(meant.scope).table, meant.key),
                         object_at(mission, meant.scope, index), json, lw_json_get(json->root, meant.key),
                         error);
}

static bool fix_respell(LwMission *mission, const LwProblem *problem, GError **error)
{
    LwScope scope = (LwScope)problem->detail;
    /* It is read as the file would be, before the project's values are added. */
    g_autoptr(LwProject) project = lw_project_ref(mission->project);
    lw_mission_set_project(mission, NULL);
    for (int i = 0; i < count_holders(mission, scope); i++) {
        LwUnknownMember member;
        if (!find_member(*unknown_at(mission, scope, i), problem->key, &member))
            continue;
        LwKeyMeaning meant = lw_unknown_guess_meaning(scope, lw_scope_keys(scope), member);
        if (!meant.key || (scope >= LW_SCOPE_OBJECTS && meant.scope != scope))
            continue;
        g_autofree char *value = lw_unknown_take(unknown_at(mission, scope, i), problem->key);
        if (!read_as(mission, meant, i, value, error))
            return false;
        mission->wind.blows |= meant.scope == LW_SCOPE_WIND && scope != LW_SCOPE_WIND;
    }
    lw_mission_set_project(mission, project);
    /* Two parts that were merged may each have had the same key of the team's own. */
    g_autofree char *text = lw_mission_to_json(mission);
    g_autoptr(LwMission) reopened = lw_mission_parse(text, strlen(text), _("The mended mission"), error);
    return reopened != NULL;
}

static bool fix_make_private(LwMission *mission, const LwProblem *problem, G_GNUC_UNUSED GError **error)
{
    LwScope scope = (LwScope)problem->detail;
    for (int i = 0; i < count_holders(mission, scope); i++)
        lw_unknown_make_private(unknown_at(mission, scope, i), has_key, problem->key);
    return true;
}

static bool is_for_game(LwScope scope, LwUnknownMember member)
{
    if (lw_key_is_private(member.key))
        return true;
    g_autofree char *key = scope == LW_SCOPE_TOP ? g_strndup(member.key, member.key_length) : NULL;
    return key && lw_key_is_for_game(key);
}

static bool is_note(LwUnknownMember member, void *data)
{
    LwScope scope = *(const LwScope *)data;
    return !is_for_game(scope, member) &&
           lw_unknown_guess_meaning(scope, lw_scope_keys(scope), member).reading == LW_KEY_NOTE;
}

static bool fix_make_notes_private(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                                   G_GNUC_UNUSED GError **error)
{
    for (LwScope scope = LW_SCOPE_TOP; scope < LW_SCOPE_COUNT; scope++)
        for (int i = 0; scope != LW_SCOPE_EXPECT && i < count_holders(mission, scope); i++)
            lw_unknown_make_private(unknown_at(mission, scope, i), is_note, &scope);
    return true;
}

static void offer_to_make_private(LwProblem *problem, LwScope scope, const char *key)
{
    g_autofree char *shown = lw_scope_dup_path(LW_SCOPE_TOP, key);
    g_autofree char *label = g_strdup_printf(_("Keep it as \"x-%s\""), shown);
    lw_offer_fix(problem, label, fix_make_private, scope);
}

/* ---- Checks. ---- */

static LwProblem *report_slip(LwChecker *checker, LwScope scope, const char *key, LwKeyMeaning meant)
{
    g_autofree char *text = lw_key_meaning_dup_text(meant, scope, key);
    LwProblem *problem = lw_add_problem(checker, "%s", text);
    if (!problem)
        return NULL;
    bool readable = can_read_as(checker->mission, scope, key, meant);
    if (readable) {
        g_autofree char *right = lw_scope_dup_path(meant.scope, meant.key);
        g_autofree char *label = g_strdup_printf(_("Read it as \"%s\""), right);
        lw_offer_fix(problem, label, fix_respell, scope);
    } else {
        offer_to_make_private(problem, scope, key);
    }
    /* A guess, or a rename that silences it, could pass a level that is not the one that was meant. */
    problem->fix_needs_a_person = !readable || meant.reading == LW_KEY_DATA;
    return problem;
}

static LwProblem *report_note(LwChecker *checker, LwScope scope, const char *key)
{
    g_autofree char *path = lw_scope_dup_path(scope, key);
    LwProblem *problem =
        scope == LW_SCOPE_EXPECT
            ? lw_add_problem(checker,
                             _("Leeward does not know the key \"%s\", so it cannot check that expectation."),
                             path)
            : lw_add_problem(checker,
                             _("Leeward does not know the key \"%s\". It is kept, but has no effect."), path);
    offer_to_make_private(problem, scope, key);
    return problem;
}

/* What is known of a key that many objects of a kind may have. It is reported once, at the first. */
typedef struct {
    bool reported;
    guint shapes; /* a bit for each shape of value that was looked at */
} Seen;

/* A key means the same with any number, and with any text that is too long for a compass point. So of
 * thousands of objects that have it, few need a look. 0 if this one does. */
static guint shape_of(LwUnknownMember member)
{
    if (*member.value == '-' || g_ascii_isdigit(*member.value))
        return 1;
    return *member.value == '"' && member.value_length > strlen("\"north\"") ? 2 : 0;
}

static void check_scope(LwChecker *checker, LwScope scope, bool notes)
{
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) key = g_string_new(NULL);
    const char *previous = NULL;
    for (int i = 0; i < count_holders(checker->mission, scope); i++) {
        const char *cursor = *unknown_at(checker->mission, scope, i);
        if (!cursor || g_strcmp0(cursor, previous) == 0)
            continue;
        previous = cursor;
        for (LwUnknownMember member; lw_unknown_next(&cursor, &member);) {
            if (is_for_game(scope, member))
                continue;
            g_string_append_len(g_string_truncate(key, 0), member.key, (gssize)member.key_length);
            Seen *seen = g_hash_table_lookup(keys, key->str);
            if (!seen)
                g_hash_table_insert(keys, g_strdup(key->str), seen = g_new0(Seen, 1));
            if (seen->reported || seen->shapes & shape_of(member))
                continue;
            seen->shapes |= shape_of(member);
            LwKeyMeaning meant = lw_unknown_guess_meaning(scope, lw_scope_keys(scope), member);
            if ((meant.reading == LW_KEY_NOTE) != notes)
                continue;
            seen->reported = true;
            LwProblem *problem =
                notes ? report_note(checker, scope, key->str) : report_slip(checker, scope, key->str, meant);
            if (!problem)
                continue;
            problem->key = g_strdup(key->str);
            lw_problem_point_at(problem, checker->mission, object_at(checker->mission, scope, i));
        }
    }
}

void lw_check_misspelt_keys(LwChecker *checker)
{
    for (LwScope scope = LW_SCOPE_TOP; scope < LW_SCOPE_COUNT; scope++)
        check_scope(checker, scope, false);
}

void lw_check_unknown_expectations(LwChecker *checker)
{
    check_scope(checker, LW_SCOPE_EXPECT, true);
}

void lw_check_unknown_keys(LwChecker *checker)
{
    checker->fix_all = fix_make_notes_private;
    for (LwScope scope = LW_SCOPE_TOP; scope < LW_SCOPE_COUNT; scope++)
        if (scope != LW_SCOPE_EXPECT)
            check_scope(checker, scope, true);
}
