#include "publish/export.h"

#include "inputs.h"
#include "output.h"

static gboolean force;

static const GOptionEntry options[] = {
    {"force", 0, 0, G_OPTION_ARG_NONE, &force,
     N_("Export a mission that does not pass; the export records it"), NULL},
    G_OPTION_ENTRY_NULL,
};

static char *export_mission(const LwCall *call, const LwMission *mission, GError **error)
{
    g_autoptr(LwValidation) validation = lw_call_validate(call, mission, call->paths[0], error);
    return validation ? lw_export_mission((LwJudgedMission){mission, validation}, force, error) : NULL;
}

static char *export_campaign(const LwCall *call, const LwInputFile *input, GError **error)
{
    const LwCampaign *campaign = input->campaign;
    g_autoptr(GPtrArray) missions = g_ptr_array_new_with_free_func((GDestroyNotify)lw_mission_free);
    g_autoptr(GPtrArray) validations = g_ptr_array_new_with_free_func((GDestroyNotify)lw_validation_free);
    g_autofree LwJudgedMission *judged = g_new(LwJudgedMission, campaign->entries->len);
    for (int i = 0; i < (int)campaign->entries->len; i++) {
        g_autofree char *path = lw_input_dup_member_path(input, i);
        LwMission *mission =
            lw_guard_input(call->output, path, error) ? lw_campaign_load_mission(campaign, i, error) : NULL;
        if (!mission)
            return NULL;
        g_ptr_array_add(missions, mission);
        LwValidation *validation = lw_call_validate(call, mission, path, error);
        if (!validation)
            return NULL;
        g_ptr_array_add(validations, validation);
        judged[i] = (LwJudgedMission){mission, validation};
    }
    return lw_export_campaign(campaign, judged, force, error);
}

static LwExit run(const LwCall *call, GError **error)
{
    g_autoptr(LwMission) mission = NULL;
    g_autoptr(LwCampaign) campaign = NULL;
    if (!lw_guard_input(call->output, call->paths[0], error) ||
        !lw_load_mission_or_campaign(call->paths[0], &mission, &campaign, error))
        return LW_EXIT_UNUSABLE;
    LwCall brief = *call;
    brief.figures_only = true;
    g_autofree char *text =
        mission
            ? export_mission(&brief, mission, error)
            : export_campaign(&brief, &(LwInputFile){.path = call->paths[0], .campaign = campaign}, error);
    if (g_error_matches(*error, LW_ERROR, LW_ERROR_REFUSED)) {
        lw_complain("%s: %s\n%s", call->paths[0], (*error)->message,
                    _("Add --force to export it all the same."));
        g_clear_error(error);
        return LW_EXIT_FAILED;
    }
    if (text)
        lw_write_output(call->output, text, -1, error);
    return LW_EXIT_PASSED;
}

const LwCommand lw_export_command = {
    .name = "export",
    .arguments = N_("MISSION|CAMPAIGN -o FILE"),
    .summary = N_("Write a mission or a campaign for the game, with its verdict"),
    .least_paths = 1,
    .most_paths = 1,
    .shared = LW_TAKES_JOBS | LW_TAKES_EFFORT | LW_NEEDS_OUTPUT,
    .options = options,
    .run = run,
};
