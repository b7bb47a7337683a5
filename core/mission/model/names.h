/* What things are called. An id is for files and programs and never changes; a label is translated. */
#pragma once

#include "mission.h"

/* Each is in the order of its enum. */
extern const char *const lw_verdict_ids[LW_VERDICT_COUNT];
extern const char *const lw_figure_ids[LW_FIGURE_COUNT];
extern const char *const lw_verdict_figure_ids[LW_VERDICT_FIGURE_COUNT];
extern const char *const lw_compass_ids[4];
extern const char *const lw_pin_role_ids[2];

const char *lw_kind_id(LwKind kind);    /* "building" */
const char *lw_kind_key(LwKind kind);   /* in a mission file: "buildings", "ship" */
const char *lw_kind_label(LwKind kind); /* "Building" */
const char *lw_kind_plural_label(LwKind kind);
const char *lw_verdict_id(LwVerdict verdict);
const char *lw_verdict_label(LwVerdict verdict);
const char *lw_skill_id(LwSkill skill);
const char *lw_skill_label(LwSkill skill);
const char *lw_figure_id(LwFigure figure);
const char *lw_figure_label(LwFigure figure);
const char *lw_compass_id(LwCompass toward);
const char *lw_compass_label(LwCompass toward);
const char *lw_phase_label(LwWindPhase phase);
/* The id of LW_CAUSE_NONE is NULL. */
const char *lw_cause_id(LwCause cause);
const char *lw_cause_label(LwCause cause);
const char *lw_outcome_id(LwOutcome outcome);
const char *lw_outcome_label(LwOutcome outcome);
const char *lw_event_kind_id(LwEventKind kind);
const char *lw_event_kind_label(LwEventKind kind);
const char *lw_pin_role_label(LwPinRole role);

/* "Ship" or "Capsule 2", for LW_BODY_SHIP or a capsule's index. */
char *lw_body_dup_label(int body);
/* "Ship", "Building 3" or "Building 3 (b7)". `object` must be one of the mission's own. */
char *lw_object_dup_label(const LwMission *mission, const LwObject *object);
