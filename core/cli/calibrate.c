#include "guard.h"
#include "inputs.h"
#include "mission/format/project-file.h"
#include "mission/format/replay-file.h"
#include "missions.h"
#include "output.h"
#include "publish/calibration-report.h"

enum { MISSION, REPLAY, TRACE, FILES_A_RUN };
static const char *const endings[FILES_A_RUN] = {".mission.json", ".replay.json", ".trace.json"};

static char *tolerance_text;

static const GOptionEntry options[] = {
    {"tolerance", 0, 0, G_OPTION_ARG_FILENAME, &tolerance_text, N_("How far a logged position may be off"),
     N_("DISTANCE")},
    G_OPTION_ENTRY_NULL,
};

/* A run for each trace in it. A replay that the game has not played yet is mentioned and left out. */
static bool add_folder(const char *folder, GPtrArray *paths, GError **error)
{
    guint before = paths->len;
    g_autoptr(GArray) files = lw_gather_inputs((char *[]){(char *)folder}, 1);
    for (guint i = 0; i < files->len; i++) {
        const char *path = g_array_index(files, LwInputFile, i).path;
        for (int file = REPLAY; file <= TRACE; file++) {
            if (!g_str_has_suffix(path, endings[file]))
                continue;
            g_autofree char *stem = g_strndup(path, strlen(path) - strlen(endings[file]));
            g_autofree char *trace = g_strconcat(stem, endings[TRACE], NULL);
            for (int part = 0; file == TRACE && part < FILES_A_RUN; part++)
                g_ptr_array_add(paths, g_strconcat(stem, endings[part], NULL));
            if (!g_file_test(trace, G_FILE_TEST_EXISTS))
                lw_complain(_("%s is not there, so its replay is left out."), trace);
        }
    }
    if (paths->len == before)
        lw_refuse(error,
                  _("%s holds no NAME.trace.json to go with a NAME.mission.json and a NAME.replay.json."),
                  folder);
    return paths->len > before;
}

/* Three for each run. */
static GPtrArray *list_files(const LwCall *call, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < call->path_count; i++) {
        if (paths->len % FILES_A_RUN != 0 || !g_file_test(call->paths[i], G_FILE_TEST_IS_DIR))
            g_ptr_array_add(paths, g_strdup(call->paths[i]));
        else if (!add_folder(call->paths[i], paths, error))
            return NULL;
    }
    if (paths->len % FILES_A_RUN != 0)
        lw_refuse(error, _("Files come in threes: a mission, a replay and the game's trace of it."));
    else if (call->output_count > 1 || (call->output && !lw_output_is_file(call->output)))
        lw_refuse(error, _("-o takes one project file."));
    for (guint i = 0; !*error && i < paths->len; i++)
        lw_guard_input(call, call->output, paths->pdata[i], error);
    return *error ? NULL : g_steal_pointer(&paths);
}

static void clear_run(void *data)
{
    LwGameRun *run = data;
    lw_mission_free((LwMission *)run->mission);
    lw_replay_free((LwReplay *)run->replay);
    lw_trace_free((LwTrace *)run->trace);
}

/* The missions start from the values of the project that is to be written, wherever they lie. */
static GArray *load_runs(const GPtrArray *paths, LwProject *project, GError **error)
{
    g_autoptr(GArray) runs = g_array_new(false, false, sizeof(LwGameRun));
    g_array_set_clear_func(runs, clear_run);
    for (guint i = 0; i < paths->len && !*error; i += FILES_A_RUN) {
        char **files = (char **)paths->pdata + i;
        LwMission *mission = lw_load_sound_mission(files[MISSION], error);
        if (mission && project)
            lw_mission_set_project(mission, project);
        LwGameRun run = {.mission = mission, .name = files[TRACE]};
        run.replay = mission ? lw_replay_load(files[REPLAY], error) : NULL;
        run.trace = run.replay ? lw_trace_load(files[TRACE], error) : NULL;
        g_array_append_val(runs, run);
    }
    return *error ? NULL : g_steal_pointer(&runs);
}

/* Where the project's new value will not reach a mission, and the traces say that it should. */
static void warn_of_own_values(const LwCalibration *calibration, const LwGameRun *run, const char *path)
{
    LwValues own = lw_values_of(&run->mission->rules, &run->mission->wind);
    for (int value = 0; value < LW_VALUE_COUNT; value++) {
        const LwFittedValue *fitted = &calibration->values[value];
        bool stated = lw_value_is_wind_speed(value)
                          ? run->mission->wind.blows && lw_mission_has_own_wind_speed(run->mission)
                          : lw_mission_get_own_rules(run->mission) >>
                                    (lw_value_field(value) - lw_rule_fields().fields) &
                                1;
        if (!stated || own.of[value] != fitted->before || fitted->value == fitted->before)
            continue;
        g_autofree char *name = lw_setting_dup_name(run->mission, lw_value_setting(value));
        lw_complain(
            _("%s gives %s itself, which wins over the project. Take it out to use the game's value."), path,
            name);
    }
}

static bool write_project(LwProject *project, const LwCalibration *calibration, GError **error)
{
    for (int value = 0; value < LW_VALUE_COUNT; value++) {
        const LwFittedValue *fitted = &calibration->values[value];
        if (fitted->status == LW_FIT_MEASURED)
            lw_project_set_measured(project, lw_value_setting(value), fitted->value);
        else if (lw_fitted_value_is_news(fitted))
            lw_setting_set(project->defaults, lw_value_setting(value), fitted->value);
    }
    return lw_project_save(project, error);
}

static void print_result(const LwCall *call, const LwCalibration *calibration, const LwGameRun *runs,
                         GError **error)
{
    const char *written = calibration->fits ? call->output : NULL;
    if (call->format == LW_REPORT_JSON) {
        LwJsonWriter writer = {0};
        lw_json_begin_object(&writer, NULL, LW_JSON_LINES);
        lw_calibration_write_members(calibration, runs, &writer);
        lw_json_put_string(&writer, "written", written);
        lw_print_json(&writer, error);
        return;
    }
    g_autoptr(GString) out = g_string_new(NULL);
    lw_calibration_write_text(calibration, runs, out);
    g_string_append_c(out, '\n');
    if (written)
        lw_append_line(out, _("The values are now in %s."), written);
    else
        lw_append_line(out, "%s",
                       calibration->fits ? _("Add -o leeward-project.json to keep these values.")
                                         : _("Nothing was written."));
    lw_print(out->str, error);
}

static LwExit run(const LwCall *call, GError **error)
{
    LwCalibrateOptions settings = {.work = call->work};
    if (!lw_option_read_number("--tolerance", tolerance_text, 1e-6f, LW_MAX_ARENA, &settings.tolerance,
                               error))
        return LW_EXIT_UNUSABLE;
    g_autoptr(GPtrArray) paths = list_files(call, error);
    g_autoptr(LwProject) project = paths && call->output ? lw_project_load_or_new(call->output, error) : NULL;
    g_autoptr(GArray) loaded = !paths || *error ? NULL : load_runs(paths, project, error);
    if (!loaded)
        return LW_EXIT_UNUSABLE;

    const LwGameRun *runs = (const LwGameRun *)loaded->data;
    const LwMission *defaults = lw_mission_get_defaults(runs[0].mission);
    settings.defaults = lw_values_of(&defaults->rules, &defaults->wind);
    g_autoptr(LwCalibration) calibration = lw_calibrate(runs, (int)loaded->len, &settings, error);
    if (!calibration)
        return LW_EXIT_UNUSABLE;
    for (guint i = 0; calibration->fits && i < loaded->len; i++)
        warn_of_own_values(calibration, &runs[i], paths->pdata[i * FILES_A_RUN + MISSION]);
    if (!calibration->fits || !project || write_project(project, calibration, error))
        print_result(call, calibration, runs, error);
    return calibration->fits ? LW_EXIT_PASSED : LW_EXIT_FAILED;
}

const LwSubcommand lw_calibrate_command = {
    .name = "calibrate",
    .arguments = N_("MISSION REPLAY TRACE…|FOLDER [-o PROJECT]"),
    .summary = N_("Find the rule values that explain the game's traces"),
    .least_paths = 1,
    .most_paths = G_MAXINT,
    .shared = LW_TAKES_JOBS | LW_TAKES_OUTPUT,
    .formats = LW_TEXT_OR_JSON,
    .writes = LW_CONTENTS_PROJECT,
    .options = options,
    .run = run,
};
