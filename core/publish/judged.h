/* Missions with as much of their verdicts as an export needs. */
#pragma once

#include "campaign/campaign.h"
#include "verdict/validation.h"

typedef struct {
    const LwMission *mission;
    const LwValidation *validation; /* of that mission; its figures are enough */
} LwJudgedMission;

/* Loads and validates each of the campaign's missions. Returns LwJudgedMissions, which the array owns. Fails
 * if it is cancelled, if there is no mission, or on the first that cannot be read or flown. */
GArray *lw_judge_campaign(const LwCampaign *campaign, int effort, const LwWork *work, GError **error);
