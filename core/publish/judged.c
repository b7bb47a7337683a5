#include "judged.h"

#include "balance/balance.h"
#include "balance/validate.h"

#include <glib/gi18n.h>

bool lw_judge_mission(const LwMission *mission, const LwValidation *validation, const LwWork *work,
                      LwJudgedMission *judged, GError **error)
{
    *judged = (LwJudgedMission){mission, validation, lw_measure_medals(validation, work)};
    return !g_cancellable_set_error_if_cancelled(work->cancellable, error);
}

typedef struct {
    const LwCampaign *campaign;
    LwValidateOptions options;
    LwJudgedMission *judged;
    GError **errors;
} Judging;

static void judge_mission(int index, void *data)
{
    const Judging *judging = data;
    GError **error = &judging->errors[index];
    LwMission *mission = lw_campaign_load_mission(judging->campaign, index, error);
    if (!mission)
        return;
    LwValidation *validation = lw_validate(mission, &judging->options, error);
    judging->judged[index] = (LwJudgedMission){.mission = mission};
    if (validation) {
        lw_judge_mission(mission, validation, &judging->options.work, &judging->judged[index], error);
        lw_validation_drop_evidence(validation);
    } else {
        g_autofree char *label = lw_campaign_dup_entry_label(judging->campaign, index);
        g_prefix_error(error, "%s: ", label);
    }
}

static void clear_judged(void *data)
{
    LwJudgedMission *judged = data;
    lw_validation_free((LwValidation *)judged->validation);
    lw_mission_free((LwMission *)judged->mission);
}

GArray *lw_judge_campaign(const LwCampaign *campaign, int effort, const LwWork *work, GError **error)
{
    guint count = campaign->entries->len;
    if (!lw_campaign_require_sound(campaign, error))
        return NULL;
    g_autoptr(GArray) judged = g_array_set_size(g_array_new(false, true, sizeof(LwJudgedMission)), count);
    g_array_set_clear_func(judged, clear_judged);
    g_autofree GError **errors = g_new0(GError *, count);
    Judging judging = {campaign,
                       {.effort = effort, .figures_only = true, .work = lw_work_nested(work)},
                       (LwJudgedMission *)judged->data,
                       errors};
    lw_work_for_each(work, _("Validating the campaign"), (int)count, judge_mission, &judging);
    bool failed = g_cancellable_set_error_if_cancelled(work->cancellable, error);
    for (guint i = 0; i < count; i++) {
        if (errors[i] && !failed) {
            g_propagate_error(error, g_steal_pointer(&errors[i]));
            failed = true;
        }
        g_clear_error(&errors[i]);
    }
    return failed ? NULL : g_steal_pointer(&judged);
}
