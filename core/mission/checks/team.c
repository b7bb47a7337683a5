/* What a mission owes to its project. */
#include "checker.h"
#include "mission/format/keys.h"
#include "mission/model/names.h"
#include "mission/model/project.h"

#include <glib/gi18n.h>

void lw_check_project_usable(LwChecker *checker)
{
    const LwProject *project = checker->mission->project;
    if (project && project->fault)
        lw_add_problem(checker, _("The mission's project cannot be used: %s"), project->fault);
}

static bool has_type(const LwTeamKey *key, LwUnknownMember member)
{
    char first = *member.value;
    if (first == 'n' || key->type == LW_KEY_TYPE_TEXT)
        return first == 'n' || first == '"';
    if (key->type == LW_KEY_TYPE_NUMBER)
        return first == '-' || g_ascii_isdigit(first);
    if (key->type == LW_KEY_TYPE_SWITCH)
        return first == 't' || first == 'f';
    g_autoptr(LwJson) json = first == '"' ? lw_json_parse(member.value, member.value_length, "", NULL) : NULL;
    return json && g_strv_contains((const char *const *)key->choices, json->root->valuestring);
}

static char *dup_wanted(const LwTeamKey *key)
{
    if (key->type != LW_KEY_TYPE_CHOICE)
        return g_strdup(key->type == LW_KEY_TYPE_TEXT     ? _("text in double quotes")
                        : key->type == LW_KEY_TYPE_NUMBER ? _("a number without quotes")
                                                          : _("true or false"));
    g_autofree char *choices = g_strjoinv(", ", key->choices);
    return g_strdup_printf(_("one of %s"), choices);
}

/* `object` is NULL for the mission's own keys. */
static void check_keys(LwChecker *checker, const LwObject *object, const char *unknown)
{
    for (LwUnknownMember member; lw_unknown_next(&unknown, &member);) {
        g_autofree char *name = g_strndup(member.key, member.key_length);
        const LwTeamKey *key = lw_project_find_key(checker->mission->project, name);
        if (!key || !(key->places & (object ? 1u << object->kind : LW_PLACE_MISSION)) ||
            has_type(key, member))
            continue;
        g_autofree char *wanted = dup_wanted(key);
        g_autofree char *owner =
            object ? lw_object_dup_label(checker->mission, object) : g_strdup(_("Mission"));
        LwProblem *problem =
            lw_add_problem(checker, _("%s: the project says that \"%s\" is %s."), owner, name, wanted);
        lw_problem_point_at(problem, checker->mission, object);
    }
}

void lw_check_team_keys(LwChecker *checker)
{
    const LwMission *mission = checker->mission;
    if (!mission->project || mission->project->keys->len == 0)
        return;
    check_keys(checker, NULL, mission->unknown[LW_PART_TOP]);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            check_keys(checker, lw_mission_get(mission, kind, i), lw_mission_get(mission, kind, i)->unknown);
}
