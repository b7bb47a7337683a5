#include "missions.h"

#include "base/lock.h"
#include "base/path.h"
#include "guard.h"
#include "mission/checks/checks.h"
#include "mission/format/project-file.h"
#include "output.h"
#include "progress.h"

#include <stdio.h>

LwMission *lw_load_sound_mission(const char *path, GError **error)
{
    g_autoptr(LwMission) mission = lw_mission_load(path, error);
    if (!mission)
        return NULL;
    lw_warn_of_unknown_keys(path, mission);
    if (lw_mission_require_sound(mission, error))
        return g_steal_pointer(&mission);
    g_prefix_error(error, "%s: ", path);
    return NULL;
}

LwValidation *lw_call_validate(const LwCall *call, const LwMission *mission, const char *path, GError **error)
{
    if (!call->lists_problems)
        lw_warn_of_unknown_keys(path, mission);
    lw_name_project(mission);
    LwValidateOptions options = {
        .effort = call->effort, .figures_only = call->figures_only, .work = call->work};
    LwValidation *validation = lw_validate(mission, &options, error);
    if (!validation)
        g_prefix_error(error, "%s: ", path);
    return validation;
}

static LwMission *copy_for(const char *path, const LwMission *mission, const char *source)
{
    LwMission *copy = lw_mission_copy(mission);
    if (!lw_output_is_file(path))
        return copy;
    g_autoptr(LwProject) there = lw_project_find_for(path);
    lw_mission_move_to_project(copy, there);
    if (source && !lw_path_is_same_file(source, path)) {
        lw_reference_image_resolve(&copy->drafting.image, source);
        lw_reference_image_relate(&copy->drafting.image, path);
    }
    return copy;
}

bool lw_write_mission(const LwCall *call, const LwMission *mission, const char *source, GError **error)
{
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func((GDestroyNotify)lw_mission_free);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < call->output_count; i++) {
        g_ptr_array_add(copies, copy_for(call->outputs[i].path, mission, source));
        g_ptr_array_add(texts, lw_mission_to_json(copies->pdata[i]));
        if (!lw_guard_output(call, call->outputs[i].path,
                             (LwWrite){.source = source, .text = texts->pdata[i]}, error))
            return false;
    }
    for (int i = 0; i < call->output_count; i++) {
        const char *path = call->outputs[i].path;
        if (lw_is_standard_output(path) ? !lw_print(texts->pdata[i], error)
                                        : !lw_mission_save(copies->pdata[i], path, error))
            return false;
    }
    return true;
}

void lw_name_project(const LwMission *mission)
{
    static LwLock lock = LW_LOCK_INIT;
    static GHashTable *named;
    if (!mission->project || mission->project->fault)
        return;
    lw_lock(&lock);
    if (!named)
        named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool first = g_hash_table_add(named, g_strdup(mission->project->path));
    lw_unlock(&lock);
    g_autofree char *path = first ? lw_path_dup_short(mission->project->path) : NULL;
    if (path)
        lw_complain(_("Using the project %s"), path);
}

void lw_warn_of_unknown_keys(const char *path, const LwMission *mission)
{
    lw_name_project(mission);
    g_autoptr(GArray) problems = lw_mission_list_unknown_keys(mission);
    g_autoptr(GString) lines = g_string_new(NULL);
    lw_append_problems(lines, path, problems);
    lw_progress_clear();
    fputs(lines->str, stderr);
}

bool lw_append_problems(GString *out, const char *path, const GArray *problems)
{
    bool unsound = false;
    for (guint i = 0; i < problems->len; i++) {
        const LwProblem *problem = &g_array_index(problems, LwProblem, i);
        unsound |= problem->severity == LW_SEVERITY_ERROR;
        lw_append_line(out,
                       problem->severity == LW_SEVERITY_ERROR ? _("%s: error: %s") : _("%s: warning: %s"),
                       path, problem->text);
    }
    return unsound;
}
