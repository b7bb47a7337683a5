#include "publish/export.h"

#include "guard.h"
#include "inputs.h"
#include "missions.h"
#include "output.h"

static gboolean force;

static const GOptionEntry options[] = {
    {"force", 0, 0, G_OPTION_ARG_NONE, &force,
     N_("Export a mission that does not pass; the export records it"), NULL},
    G_OPTION_ENTRY_NULL,
};

static char *export_mission(const LwCall *call, const LwMission *mission, GError **error)
{
    LwCall brief = *call;
    brief.figures_only = true;
    g_autoptr(LwValidation) validation = lw_call_validate(&brief, mission, call->paths[0], error);
    LwJudgedMission judged;
    return validation && lw_judge_mission(mission, validation, &call->work, &judged, error)
               ? lw_export_mission(judged, force, error)
               : NULL;
}

static char *export_campaign(const LwCall *call, const LwInputFile *input, GError **error)
{
    const LwCampaign *campaign = input->campaign;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < campaign->entries->len; i++) {
        g_ptr_array_add(paths, lw_input_dup_member_path(input, (int)i));
        for (int k = 0; k < call->output_count; k++)
            if (!lw_guard_input(call, call->outputs[k].path, paths->pdata[i], error))
                return NULL;
    }
    g_autoptr(GArray) judged = lw_judge_campaign(campaign, call->effort, &call->work, error);
    if (!judged) {
        g_prefix_error(error, "%s: ", input->path);
        return NULL;
    }
    for (guint i = 0; i < judged->len; i++)
        lw_warn_of_unknown_keys(paths->pdata[i], g_array_index(judged, LwJudgedMission, i).mission);
    return lw_export_campaign(campaign, (const LwJudgedMission *)judged->data, force, error);
}

static LwExit run(const LwCall *call, GError **error)
{
    g_autoptr(LwMission) mission = NULL;
    g_autoptr(LwCampaign) campaign = NULL;
    if (!lw_load_mission_or_campaign(call->paths[0], &mission, &campaign, error))
        return LW_EXIT_UNUSABLE;
    g_autofree char *text =
        mission ? export_mission(call, mission, error)
                : export_campaign(call, &(LwInputFile){.path = call->paths[0], .campaign = campaign}, error);
    if (g_error_matches(*error, LW_ERROR, LW_ERROR_REFUSED)) {
        lw_complain("%s: %s\n%s", call->paths[0], (*error)->message,
                    _("Add --force to export it all the same."));
        g_clear_error(error);
        return LW_EXIT_FAILED;
    }
    for (int i = 0; !*error && i < call->output_count; i++)
        lw_write_output(call->outputs[i].path, text, -1, error);
    return LW_EXIT_PASSED;
}

const LwSubcommand lw_export_command = {
    .name = "export",
    .arguments = N_("MISSION|CAMPAIGN -o FILE"),
    .summary = N_("Write a mission or a campaign for the game, with its verdict"),
    .least_paths = 1,
    .most_paths = 1,
    .shared = LW_TAKES_JOBS | LW_TAKES_EFFORT | LW_NEEDS_OUTPUT,
    .writes = LW_CONTENTS_EXPORT,
    .options = options,
    .run = run,
};
