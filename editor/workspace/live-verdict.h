/* Keeps a verdict in step with a mission that is being edited. */
#pragma once

#include "common/job.h"
#include "verdict/validation.h"

#define LW_TYPE_LIVE_VERDICT (lw_live_verdict_get_type())
G_DECLARE_FINAL_TYPE(LwLiveVerdict, lw_live_verdict, LW, LIVE_VERDICT, GObject)

/* Emits "changed" when there is a new answer, and when the last one goes stale; "surveyed" when there is a
 * new survey. */
LwLiveVerdict *lw_live_verdict_new(void);

/* Call after each edit. Copies `mission`. One that was answered lately, as after an undo, is current at once.
 */
void lw_live_verdict_set_mission(LwLiveVerdict *self, const LwMission *mission);
/* Drops the answer and the work, for when another mission is opened. */
void lw_live_verdict_forget(LwLiveVerdict *self);
/* Validates the mission again with more effort, if the answer is current. That answer stands meanwhile, and
 * if the job is cancelled. A mission that is new gets the usual effort, which is 1. */
void lw_live_verdict_hunt(LwLiveVerdict *self, int effort);
bool lw_live_verdict_is_hunting(LwLiveVerdict *self);

/* The latest answer is a validation or a refusal; before the first there is neither. Each is good until the
 * next "changed", and may be about an earlier state of the mission. */
const LwValidation *lw_live_verdict_get_validation(LwLiveVerdict *self);
const char *lw_live_verdict_get_refusal(LwLiveVerdict *self);
int lw_live_verdict_get_effort(LwLiveVerdict *self);
/* Whether the latest answer is about the mission as it is now, but rough: its verdict stands, and its figures
 * and whether it passes may change. */
bool lw_live_verdict_is_refining(LwLiveVerdict *self);
/* From lw_survey_mission(), which comes before any flight. NULL unless it is newer than the latest answer.
 * Good until either signal. */
const LwValidation *lw_live_verdict_get_survey(LwLiveVerdict *self);
bool lw_live_verdict_survey_is_current(LwLiveVerdict *self);
/* Whether the latest answer is final, and about the mission as it is now. */
bool lw_live_verdict_is_current(LwLiveVerdict *self);
/* The validation if it is current, and else NULL. */
const LwValidation *lw_live_verdict_get_current(LwLiveVerdict *self);
LwJob *lw_live_verdict_get_job(LwLiveVerdict *self);

/* All that a worker needs to reach the verdict by itself. */
typedef struct {
    LwMission *mission;
    int effort;
} LwSnapshot;

/* Of the mission as it is now, with the effort that its verdict had. */
LwSnapshot *lw_live_verdict_take_snapshot(LwLiveVerdict *self);
LwValidation *lw_snapshot_validate(const LwSnapshot *snapshot, const LwWork *work, GError **error);
void lw_snapshot_free(void *snapshot);
