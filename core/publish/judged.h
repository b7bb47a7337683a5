/* Missions with as much of their verdicts as an export needs. */
#pragma once

#include "balance/medals.h"
#include "campaign/campaign.h"
#include "verdict/validation.h"

typedef struct {
    const LwMission *mission;
    const LwValidation *validation; /* of that mission; its figures are enough */
    LwMedals medals;
} LwJudgedMission;

/* Borrows the two, and sets the medal times. Fails only if it is cancelled. */
bool lw_judge_mission(const LwMission *mission, const LwValidation *validation, const LwWork *work,
                      LwJudgedMission *judged, GError **error);

/* Loads and validates each of the campaign's missions. Returns LwJudgedMissions, which the array owns. Fails
 * if it is cancelled, if there is no mission, or on the first that cannot be read or flown. */
GArray *lw_judge_campaign(const LwCampaign *campaign, int effort, const LwWork *work, GError **error);
