#include "many-replays.h"

#include "inputs.h"
#include "missions.h"
#include "output.h"
#include "players/feats.h"
#include "publish/evidence-json.h"
#include "publish/players-report.h"

GArray *lw_gather_replays(char **paths, int count, const LwWork *work, int *unusable, GError **error)
{
    g_autoptr(GArray) inputs = lw_gather_inputs(paths, count);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < inputs->len; i++)
        g_ptr_array_add(names, g_array_index(inputs, LwInputFile, i).path);
    GArray *files = lw_load_replay_files(names, work, error);
    for (guint i = 0; files && i < files->len; i++) {
        const LwInputFile *input = &g_array_index(inputs, LwInputFile, i);
        const LwReplayFile *file = &g_array_index(files, LwReplayFile, i);
        if (file->replay || input->passed_over || (!input->named && lw_replay_file_is_other_kind(file)))
            continue;
        if (g_error_matches(input->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
            lw_complain(_("%s: There is no replay in this folder."), input->path);
        else
            lw_complain("%s", (input->error ? input->error : file->error)->message);
        ++*unusable;
    }
    return files;
}

static void print_json(const LwPlayers *players, const LwWorld *world, const LwValidation *validation,
                       const LwBalance *balance, GError **error)
{
    LwJsonWriter writer = {0};
    lw_json_begin_object(&writer, NULL, LW_JSON_LINES);
    lw_players_write_members(players, &writer);
    if (validation && validation->par_seconds > 0)
        lw_json_put_float(&writer, "par_seconds", validation->par_seconds);
    if (balance)
        lw_json_put_balance(&writer, "balance", balance);
    lw_json_begin_list(&writer, "replays", LW_JSON_LINES);
    for (int i = 0; i < players->flights->count; i++) {
        lw_json_begin_object(&writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(&writer, "file", players->paths->pdata[i]);
        lw_run_write_members(&players->flights->flights[i].end, world, &writer);
        lw_json_end_object(&writer);
    }
    lw_json_end_list(&writer);
    lw_print_json(&writer, error);
}

static void print_text(const LwPlayers *players, const LwValidation *validation, const LwBalance *balance,
                       const char *pin_output, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    lw_players_write_text(players, balance, out);
    if (balance)
        lw_append_line(out, "  %s", lw_balance_caveat());
    g_string_append_c(out, '\n');
    if (validation && validation->par_seconds > 0)
        lw_append_line(out, _("Par is %.2f s."), validation->par_seconds);
    if (players->feats->len > 0 && pin_output)
        lw_append_line(out, _("The flights named above are pinned in %s."), pin_output);
    else if (players->feats->len > 0)
        lw_append_line(out, "%s", _("“--pin FILE” writes the mission with the flights named above pinned."));
    lw_print(out->str, error);
}

static bool write_pins(const LwCall *call, LwMission *mission, const LwPlayers *players, const char *output,
                       GError **error)
{
    for (guint i = 0; i < players->feats->len; i++)
        if (!lw_feat_pin(players, &g_array_index(players->feats, LwFeat, i), mission, error))
            return false;
    LwCall writing = *call;
    writing.outputs = &(LwOutput){.path = output};
    writing.output = output;
    writing.output_count = 1;
    return lw_write_mission(&writing, mission, call->paths[0], error);
}

LwExit lw_sum_up_replays(const LwCall *call, LwMission *mission, const LwWorld *world,
                         LwConditions conditions, bool as_played, const char *pin_output, GError **error)
{
    int unusable = 0;
    g_autoptr(GArray) files =
        lw_gather_replays(call->paths + 1, call->path_count - 1, &call->work, &unusable, error);
    LwCall quiet = *call;
    quiet.lists_problems = quiet.balance.figures_only = true;
    g_autoptr(LwValidation) validation =
        files && as_played ? lw_call_validate(&quiet, mission, call->paths[0], error) : NULL;
    g_autoptr(LwBalance) balance = validation ? lw_measure_balance(validation, &quiet.balance, error) : NULL;
    LwPlayersRequest request = {mission, world, conditions, validation, .work = call->work};
    g_autoptr(LwPlayers) players = *error ? NULL : lw_sum_up_players(files, &request, error);
    if (!players)
        return LW_EXIT_UNUSABLE;
    if (players->flights->count == 0) {
        g_autofree char *warning = lw_players_dup_warning(players);
        return lw_refuse(error, "%s", warning ? warning : _("No replay was found."));
    }
    if (pin_output && !write_pins(call, mission, players, pin_output, error))
        return LW_EXIT_UNUSABLE;
    if (call->format == LW_REPORT_JSON)
        print_json(players, world, validation, balance, error);
    else
        print_text(players, validation, balance, pin_output, error);
    return unusable ? LW_EXIT_UNUSABLE : LW_EXIT_PASSED;
}
