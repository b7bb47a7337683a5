/* Results as JSON. Functions named "members" write into the open object. */
#pragma once

#include "balance/balance.h"
#include "base/json-writer.h"
#include "mission/checks/checks.h"

/* Null if it is not. */
void lw_json_put_if_known(LwJsonWriter *writer, const char *key, bool known, float value);
/* Their numbers, from a bit for each. */
void lw_json_put_capsules(LwJsonWriter *writer, const char *key, uint32_t mask);
void lw_json_put_rect(LwJsonWriter *writer, const char *key, LwRect rect);
void lw_json_put_rate(LwJsonWriter *writer, const char *key, LwRate rate);
/* `events` holds LwEvent, and `problems` LwProblem. */
void lw_json_put_events(LwJsonWriter *writer, const char *key, const GArray *events);
void lw_json_put_problems(LwJsonWriter *writer, const char *key, const GArray *problems);
/* Null if none are given. */
void lw_json_put_medals(LwJsonWriter *writer, const char *key, const LwMedals *medals);
void lw_json_put_balance(LwJsonWriter *writer, const char *key, const LwBalance *balance);

/* "body", and for a capsule its number. */
void lw_body_write_members(int body, LwJsonWriter *writer);
void lw_run_write_members(const LwRun *run, const LwWorld *world, LwJsonWriter *writer);
/* "assumed_rules", with their values. */
void lw_json_put_assumed_rules(LwJsonWriter *writer, const LwMission *mission);
void lw_skill_figures_write_members(const LwSkillFigures *figures, LwJsonWriter *writer);
/* The verdict and its headline figures. */
void lw_verdict_write_members(const LwValidation *validation, LwJsonWriter *writer);
/* Findings, pilots, gates, waits, the certificate and the rest. */
void lw_evidence_write_members(const LwValidation *validation, LwJsonWriter *writer);
