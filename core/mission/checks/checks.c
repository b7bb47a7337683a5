#include "checker.h"
#include "mission/model/kinds.h"
#include "mission/model/names.h"
#include "mission/model/references.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

enum { MOST_LISTED = 50 };

typedef struct {
    const char *id;
    LwSeverity severity;
    void (*run)(LwChecker *checker);
} Check;

/* Errors come first, and unknown keys last. */
static const Check checks[] = {
    {"broken-project", LW_SEVERITY_ERROR, lw_check_project_usable},
    {"misspelt-key", LW_SEVERITY_ERROR, lw_check_misspelt_keys},
    {"unknown-expectation", LW_SEVERITY_ERROR, lw_check_unknown_expectations},
    {"not-imported", LW_SEVERITY_ERROR, lw_check_omissions},
    {"out-of-range", LW_SEVERITY_ERROR, lw_check_ranges},
    {"too-many-objects", LW_SEVERITY_ERROR, lw_check_counts},
    {"no-ship", LW_SEVERITY_ERROR, lw_check_ship_present},
    {"no-port", LW_SEVERITY_ERROR, lw_check_port_present},
    {"no-required-capsule", LW_SEVERITY_ERROR, lw_check_capsule_required},
    {"start-off-arena", LW_SEVERITY_ERROR, lw_check_starts_in_arena},
    {"start-in-wall", LW_SEVERITY_ERROR, lw_check_starts_out_of_walls},
    {"hook-past-cable", LW_SEVERITY_ERROR, lw_check_hook_range},
    {"sweep-too-fine", LW_SEVERITY_ERROR, lw_check_sweep_step},
    {"cycle-too-long", LW_SEVERITY_ERROR, lw_check_wind_cycle},
    {"pin-too-long", LW_SEVERITY_ERROR, lw_check_pin_lengths},
    {"crowded-walls", LW_SEVERITY_ERROR, lw_check_crowding},
    {"min-above-max", LW_SEVERITY_ERROR, lw_check_expected_bounds},
    {"no-such-capsule", LW_SEVERITY_ERROR, lw_check_expected_capsules},
    {"ambiguous-capsule", LW_SEVERITY_ERROR, lw_check_capsule_names},
    {"no-room-to-dock", LW_SEVERITY_WARNING, lw_check_room_to_dock},
    {"off-arena", LW_SEVERITY_WARNING, lw_check_objects_on_arena},
    {"thin-wall", LW_SEVERITY_WARNING, lw_check_wall_thickness},
    {"idle-zone", LW_SEVERITY_WARNING, lw_check_zones_touch},
    {"endless-blockade", LW_SEVERITY_WARNING, lw_check_blockades_pause},
    {"duplicate-id", LW_SEVERITY_WARNING, lw_check_ids_differ},
    {"wrong-key-type", LW_SEVERITY_WARNING, lw_check_team_keys},
    {"unknown-key", LW_SEVERITY_WARNING, lw_check_unknown_keys},
};

static void problem_clear(void *data)
{
    LwProblem *problem = data;
    g_free(problem->text);
    g_free(problem->fix_label);
    g_free(problem->key);
}

static LwProblem *append(LwChecker *checker, char *text)
{
    LwProblem problem = {.id = checker->id, .severity = checker->severity};
    problem.text = text;
    g_array_append_val(checker->problems, problem);
    return &g_array_index(checker->problems, LwProblem, checker->problems->len - 1);
}

LwProblem *lw_add_problem(LwChecker *checker, const char *format, ...)
{
    if (++checker->found > MOST_LISTED)
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return append(checker, text);
}

LwProblem *lw_add_object_problem(LwChecker *checker, const LwObject *object, const char *format)
{
    if (++checker->found > MOST_LISTED)
        return NULL;
    g_autofree char *label = lw_object_dup_label(checker->mission, object);
    LwProblem *problem = append(checker, g_strdup_printf(format, label));
    lw_problem_point_at(problem, checker->mission, object);
    return problem;
}

void lw_problem_point_at(LwProblem *problem, const LwMission *mission, const LwObject *object)
{
    if (!problem || !object)
        return;
    problem->uid = object->uid;
    problem->has_place = true;
    problem->place = lw_rect_grown(lw_object_get_rect(object), lw_kind_radius(object->kind, &mission->rules));
}

void lw_offer_fix(LwProblem *problem, const char *label, LwFixFunc fix, int detail)
{
    if (!problem)
        return;
    problem->fix_label = g_strdup(label);
    problem->fix = fix;
    problem->detail = detail;
}

bool lw_fail_fix(GError **error, const char *message)
{
    g_set_error_literal(error, LW_ERROR, LW_ERROR_INVALID, message);
    return false;
}

LwObject *lw_problem_find_object(const LwProblem *problem, LwMission *mission, GError **error)
{
    LwObject *object = lw_mission_find(mission, problem->uid);
    if (!object)
        lw_fail_fix(error, _("That object is no longer in the mission."));
    return object;
}

bool lw_fix_by_removing(LwMission *mission, const LwProblem *problem, GError **error)
{
    if (!lw_problem_find_object(problem, mission, error))
        return false;
    lw_mission_remove(mission, problem->uid);
    return true;
}

static void count_the_rest(LwChecker *checker)
{
    int rest = checker->found - MOST_LISTED;
    bool needs_a_person =
        g_array_index(checker->problems, LwProblem, checker->problems->len - 1).fix_needs_a_person;
    LwProblem *problem =
        append(checker, g_strdup_printf(ngettext("There is %d more problem like the last.",
                                                 "There are %d more problems like the last.", rest),
                                        rest));
    problem->stands_for_many = true;
    problem->fix_needs_a_person = needs_a_person;
    if (checker->fix_all)
        lw_offer_fix(problem, checker->fix_all_label ? checker->fix_all_label : _("Fix them all"),
                     checker->fix_all, 0);
}

static GArray *run_checks(const LwMission *mission, const Check *first, LwSeverity least)
{
    GArray *problems = g_array_new(false, false, sizeof(LwProblem));
    g_array_set_clear_func(problems, problem_clear);
    for (const Check *check = first; check < checks + G_N_ELEMENTS(checks) && check->severity >= least;
         check++) {
        LwChecker checker = {
            .mission = mission, .problems = problems, .id = check->id, .severity = check->severity};
        check->run(&checker);
        if (checker.found > MOST_LISTED)
            count_the_rest(&checker);
    }
    return problems;
}

GArray *lw_mission_list_unknown_keys(const LwMission *mission)
{
    return run_checks(mission, &checks[G_N_ELEMENTS(checks) - 1], LW_SEVERITY_WARNING);
}

GArray *lw_mission_check(const LwMission *mission)
{
    return run_checks(mission, checks, LW_SEVERITY_WARNING);
}

bool lw_mission_require_sound(const LwMission *mission, GError **error)
{
    g_autoptr(GArray) problems = run_checks(mission, checks, LW_SEVERITY_ERROR);
    if (problems->len == 0)
        return true;
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf(lines, "%s%s", i > 0 ? "\n" : "", g_array_index(problems, LwProblem, i).text);
    g_set_error_literal(error, LW_ERROR, LW_ERROR_UNSOUND, lines->str);
    return false;
}

bool lw_problem_fix(const LwProblem *problem, LwMission *mission, GError **error)
{
    g_return_val_if_fail(problem->fix, false);
    g_autoptr(LwMission) trial = lw_mission_copy(mission);
    if (!problem->fix(trial, problem, error))
        return false;
    lw_mission_follow_references(trial, mission);
    LwMission before = *mission;
    *mission = *trial;
    *trial = before;
    return true;
}

const char *lw_severity_id(LwSeverity severity)
{
    return severity == LW_SEVERITY_ERROR ? "error" : "warning";
}
