#include "evidence-json.h"

#include "mission/model/assumed.h"
#include "mission/model/fields.h"
#include "mission/model/names.h"
#include "proof/certificate-file.h"
#include "verdict/shortcut.h"
#include "verdict/wind-cost.h"

/* Figures that rest on a few hundred runs have no use for seventeen digits. */
static void put_figure(LwJsonWriter *writer, const char *key, double value)
{
    lw_json_put_float(writer, key, (float)value);
}

void lw_json_put_if_known(LwJsonWriter *writer, const char *key, bool known, float value)
{
    if (known)
        lw_json_put_float(writer, key, value);
    else
        lw_json_put_null(writer, key);
}

void lw_json_put_rect(LwJsonWriter *writer, const char *key, LwRect rect)
{
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    lw_json_put_vec(writer, "from", (LwVec){rect.x0, rect.y0});
    lw_json_put_vec(writer, "to", (LwVec){rect.x1, rect.y1});
    lw_json_end_object(writer);
}

void lw_json_put_rate(LwJsonWriter *writer, const char *key, LwRate rate)
{
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    put_figure(writer, "value", rate.value);
    put_figure(writer, "low", rate.low);
    put_figure(writer, "high", rate.high);
    lw_json_end_object(writer);
}

void lw_body_write_members(int body, LwJsonWriter *writer)
{
    lw_json_put_string(writer, "body", body == LW_BODY_SHIP ? "ship" : "capsule");
    if (body != LW_BODY_SHIP)
        lw_json_put_int(writer, "capsule", body + 1);
}

void lw_json_put_capsules(LwJsonWriter *writer, const char *key, uint32_t mask)
{
    lw_json_begin_list(writer, key, LW_JSON_INLINE);
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        if (mask >> i & 1)
            lw_json_put_int(writer, NULL, i + 1);
    lw_json_end_list(writer);
}

void lw_json_put_events(LwJsonWriter *writer, const char *key, const GArray *events)
{
    lw_json_begin_list(writer, key, LW_JSON_LINES);
    for (guint i = 0; i < events->len; i++) {
        const LwEvent *event = &g_array_index(events, LwEvent, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_int(writer, "tick", event->tick);
        lw_json_put_string(writer, "kind", lw_event_kind_id(event->kind));
        lw_body_write_members(event->body, writer);
        lw_json_put_string(writer, "cause", lw_cause_id(event->cause));
        lw_json_put_vec(writer, "at", event->at);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

void lw_json_put_problems(LwJsonWriter *writer, const char *key, const GArray *problems)
{
    lw_json_begin_list(writer, key, LW_JSON_LINES);
    for (guint i = 0; i < problems->len; i++) {
        const LwProblem *problem = &g_array_index(problems, LwProblem, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(writer, "id", problem->id);
        lw_json_put_string(writer, "severity", lw_severity_id(problem->severity));
        lw_json_put_string(writer, "text", problem->text);
        lw_json_put_string(writer, "fix", problem->fix_label);
        if (problem->has_place)
            lw_json_put_rect(writer, "place", problem->place);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

static void put_body(LwJsonWriter *writer, const char *key, const LwBody *body, bool is_capsule)
{
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    lw_json_put_float(writer, "x", body->at.x);
    lw_json_put_float(writer, "y", body->at.y);
    lw_json_put_int(writer, "health", body->health);
    if (is_capsule)
        lw_json_put_bool(writer, "rescued", body->rescued);
    lw_json_put_string(writer, "cause", lw_cause_id(body->cause));
    lw_json_end_object(writer);
}

void lw_run_write_members(const LwRun *run, const LwWorld *world, LwJsonWriter *writer)
{
    lw_json_put_string(writer, "outcome", lw_outcome_id(run->outcome));
    lw_json_put_int(writer, "ticks", run->ticks);
    lw_json_put_float(writer, "seconds", run->seconds);
    lw_json_put_int(writer, "damage", run->damage);
    lw_json_put_int(writer, "rescued", run->rescued_count);
    put_body(writer, "ship", &run->ship, false);
    lw_json_begin_list(writer, "capsules", LW_JSON_LINES);
    for (int i = 0; i < lw_world_get_spec(world)->capsule_count; i++)
        put_body(writer, NULL, &run->capsules[i], true);
    lw_json_end_list(writer);
}

void lw_verdict_write_members(const LwValidation *validation, LwJsonWriter *writer)
{
    lw_json_put_string(writer, "verdict", lw_verdict_id(validation->verdict));
    lw_json_put_bool(writer, "passed", validation->passed);
    lw_json_put_string(writer, "headline", validation->headline);
    put_figure(writer, "blind_share", validation->blind_share);
    lw_json_put_float(writer, "par_seconds", validation->par_seconds);
    lw_json_put_if_known(writer, "wind_cost_seconds", lw_validation_has_wind_cost(validation),
                         validation->wind_cost_seconds);
    lw_json_put_if_known(writer, "still_air_seconds", validation->still_seconds > 0,
                         validation->still_seconds);
    lw_json_put_if_known(writer, "par_with_optional_seconds", validation->par_with_optional_seconds > 0,
                         validation->par_with_optional_seconds);
    lw_json_put_bool(writer, "lucky_start", validation->lucky_start);
}

static void put_adjustment(LwJsonWriter *writer, LwAdjustment adjustment)
{
    lw_json_begin_object(writer, "change", LW_JSON_INLINE);
    if (adjustment.kind == LW_ADJUST_EDGE) {
        lw_json_put_string(writer, "kind", lw_kind_id(adjustment.edge.kind));
        lw_json_put_int(writer, "number", adjustment.edge.index + 1);
        lw_json_put_string(writer, "side", lw_compass_id(adjustment.edge.side));
        lw_json_put_float(writer, "grow_by", adjustment.value);
    } else {
        lw_json_put_string(writer, "key", adjustment.kind == LW_ADJUST_OFFSET ? "wind.offset" : "wind.speed");
        lw_json_put_float(writer, "value", adjustment.value);
    }
    lw_json_end_object(writer);
}

static void put_findings(LwJsonWriter *writer, const GArray *findings)
{
    static const char *const levels[] = {
        [LW_FINDING_NOTE] = "note", [LW_FINDING_WARNING] = "warning", [LW_FINDING_FAILURE] = "failure"};
    lw_json_begin_list(writer, "findings", LW_JSON_LINES);
    for (guint i = 0; i < findings->len; i++) {
        const LwFinding *finding = &g_array_index(findings, LwFinding, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(writer, "id", finding->id);
        lw_json_put_string(writer, "level", levels[finding->level]);
        lw_json_put_string(writer, "text", finding->text);
        if (finding->has_place)
            lw_json_put_rect(writer, "place", finding->place);
        if (finding->has_flight) {
            lw_json_put_string(writer, "pilot", lw_pilot_kind_id(finding->pilot));
            lw_json_put_int(writer, "wind_start", finding->flight * LW_START_STEP);
        }
        if (finding->adjustment.kind != LW_ADJUST_NOTHING)
            put_adjustment(writer, finding->adjustment);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

static void put_flight_set(LwJsonWriter *writer, LwPilotKind kind, const LwFlightSet *flight_set,
                           const LwWorld *world)
{
    lw_json_begin_object(writer, lw_pilot_kind_id(kind), LW_JSON_LINES);
    lw_json_begin_list(writer, "order", LW_JSON_INLINE);
    for (int i = 0; i < flight_set->order_count; i++)
        lw_json_put_int(writer, NULL, flight_set->order[i] + 1);
    lw_json_end_list(writer);
    lw_json_put_int(writer, "starts", flight_set->count);
    lw_json_put_int(writer, "clean", flight_set->clean_count);
    g_autoptr(GString) strip = g_string_new(NULL);
    for (const LwFlight *flight = flight_set->flights; flight < flight_set->flights + flight_set->count;
         flight++)
        g_string_append_c(strip, lw_flight_is_clean(flight)      ? 'c'
                                 : flight->end.outcome == LW_WON ? 'd'
                                                                 : 'x');
    lw_json_put_string(writer, "by_start", strip->str);
    lw_run_write_members(&flight_set->flights[0].end, world, writer);
    lw_json_end_object(writer);
}

/* A few hundred points are enough to draw it. */
static void put_route(LwJsonWriter *writer, const GArray *track)
{
    lw_json_begin_list(writer, "route", LW_JSON_INLINE);
    guint step = track && track->len > 400 ? track->len / 200 : 1;
    for (guint i = 0; track && i < track->len; i++)
        if (i % step == 0 || i + 1 == track->len)
            lw_json_put_vec(writer, NULL, g_array_index(track, LwVec, i));
    lw_json_end_list(writer);
}

static void put_bypasses(LwJsonWriter *writer, const LwValidation *validation)
{
    lw_json_begin_list(writer, "bypasses", LW_JSON_LINES);
    for (guint i = 0; validation->bypasses && i < validation->bypasses->len; i++) {
        const LwBypass *bypass = &g_array_index(validation->bypasses, LwBypass, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_int(writer, "capsule", bypass->capsule + 1);
        lw_json_put_string(writer, "reason", lw_bypass_reason_id(bypass->reason));
        lw_json_put_rect(writer, "place", bypass->place);
        put_route(writer,
                  validation->flight_sets[validation->shortcut.pilot]->capsule_tracks[bypass->capsule]);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

static void put_gates(LwJsonWriter *writer, const LwProof *proof)
{
    lw_json_begin_list(writer, "gates", LW_JSON_LINES);
    for (guint i = 0; proof && i < proof->gates->len; i++) {
        const LwGate *gate = &g_array_index(proof->gates, LwGate, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_vec(writer, "from", gate->from);
        lw_json_put_vec(writer, "to", gate->to);
        lw_json_put_float(writer, "shut_from", gate->shut_from);
        lw_json_put_float(writer, "shut_to", gate->shut_to);
        lw_json_put_capsules(writer, "capsules", gate->capsules);
        lw_json_begin_list(writer, "toward", LW_JSON_INLINE);
        for (LwCompass toward = LW_NORTH; toward <= LW_WEST; toward++)
            if (gate->toward >> toward & 1)
                lw_json_put_string(writer, NULL, lw_compass_id(toward));
        lw_json_end_list(writer);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
    lw_json_put_capsules(writer, "gated", proof ? proof->gated : 0);
}

static void put_shortcut(LwJsonWriter *writer, const LwValidation *validation)
{
    const LwShortcut *shortcut = &validation->shortcut;
    lw_json_begin_object(writer, "shortcut", LW_JSON_LINES);
    lw_json_put_string(writer, "kind", lw_shortcut_kind_id(shortcut));
    lw_json_put_float(writer, "seconds", shortcut->seconds);
    lw_json_put_if_known(writer, "extra_seconds", validation->par_seconds > 0,
                         lw_shortcut_get_extra_seconds(validation));
    lw_json_put_float(writer, "clearance", shortcut->clearance.gap);
    if (shortcut->clearance.gap < lw_world_get_spec(validation->world)->rules.capsule_radius)
        lw_json_put_vec(writer, "tightest_at", shortcut->clearance.at);
    lw_json_end_object(writer);
}

static void put_waits(LwJsonWriter *writer, const GArray *waits)
{
    lw_json_begin_list(writer, "waits", LW_JSON_LINES);
    for (guint i = 0; waits && i < waits->len; i++) {
        const LwWait *wait = &g_array_index(waits, LwWait, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_int(writer, "tick", wait->first_tick);
        lw_json_put_int(writer, "ticks", wait->ticks);
        lw_json_put_vec(writer, "at", wait->at);
        lw_json_put_bool(writer, "let_go", wait->let_go);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

static void put_costs(LwJsonWriter *writer, const LwValidation *validation)
{
    lw_json_begin_list(writer, "wind_cost_by_start", LW_JSON_INLINE);
    for (int i = 0; validation->proof && i < validation->flight_sets[LW_PILOT_WAITING]->count; i++) {
        LwStartCost start = lw_get_start_cost(validation, i);
        lw_json_put_if_known(writer, NULL, start.has_cost, roundf(100 * start.cost) / 100);
    }
    lw_json_end_list(writer);
}

static void put_gaps(LwJsonWriter *writer, const GArray *gaps)
{
    lw_json_begin_list(writer, "tight_gaps", LW_JSON_LINES);
    for (guint i = 0; gaps && i < gaps->len; i++) {
        const LwTightGap *gap = &g_array_index(gaps, LwTightGap, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_vec(writer, "from", gap->from);
        lw_json_put_vec(writer, "to", gap->to);
        lw_json_put_float(writer, "width", roundf(1e4f * gap->width) / 1e4f);
        lw_json_put_bool(writer, "passes_ship", gap->kind == LW_GAP_PASSES_SHIP);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

/* In the shape that a program which reads `leaks` knows. */
static void put_hinge(LwJsonWriter *writer, const LwValidation *validation)
{
    lw_json_begin_list(writer, "leaks", LW_JSON_LINES);
    for (guint i = 0; i < validation->findings->len; i++) {
        const LwFinding *finding = &g_array_index(validation->findings, LwFinding, i);
        if (!g_str_equal(finding->id, "hinge"))
            continue;
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(writer, "id", finding->id);
        lw_json_put_string(writer, "text", finding->text);
        lw_json_put_rect(writer, "place", finding->place);
        lw_json_put_capsules(writer, "capsules", validation->hinge_capsules);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

static void put_seal(LwJsonWriter *writer, const LwSeal *seal)
{
    lw_json_begin_object(writer, "seal", LW_JSON_INLINE);
    lw_body_write_members(seal->body, writer);
    lw_json_put_string(writer, "text", seal->text);
    lw_json_put_rect(writer, "place", seal->place);
    lw_json_put_float(writer, "gap", seal->gap);
    lw_json_end_object(writer);
}

void lw_json_put_assumed_rules(LwJsonWriter *writer, const LwMission *mission)
{
    LwFieldTable fields = lw_rule_fields();
    lw_json_begin_object(writer, "assumed_rules", LW_JSON_INLINE);
    for (const LwField *field = fields.fields; field < fields.fields + fields.count; field++)
        if (lw_mission_is_assumed(mission, (LwSetting){LW_SECTION_RULES, field, 0}))
            put_figure(writer, field->key, lw_field_get(field, &mission->rules));
    lw_json_end_object(writer);
}

void lw_evidence_write_members(const LwValidation *validation, LwJsonWriter *writer)
{
    put_findings(writer, validation->findings);
    if (validation->has_mending_offset)
        lw_json_put_float(writer, "mending_offset", validation->mending_offset);
    lw_json_begin_object(writer, "pilots", LW_JSON_LINES);
    for (LwPilotKind kind = 0; kind < LW_PILOT_COUNT; kind++)
        if (validation->flight_sets[kind] && validation->flight_sets[kind]->count > 0)
            put_flight_set(writer, kind, validation->flight_sets[kind], validation->world);
    lw_json_end_object(writer);
    put_gates(writer, validation->proof);
    put_hinge(writer, validation);
    put_waits(writer, validation->waits);
    put_costs(writer, validation);
    put_gaps(writer, validation->gaps);
    if (validation->verdict == LW_VERDICT_SHORTCUT)
        put_shortcut(writer, validation);
    if (validation->flights_under_guns > 0) {
        lw_json_begin_object(writer, "under_guns", LW_JSON_INLINE);
        lw_json_put_int(writer, "flights", validation->flights_under_guns);
        lw_json_put_int(writer, "clean", validation->clean_under_guns);
        lw_json_end_object(writer);
    }
    put_bypasses(writer, validation);
    if (validation->seal)
        put_seal(writer, validation->seal);

    lw_json_begin_object(writer, "hunt", LW_JSON_INLINE);
    lw_json_put_int(writer, "routes", validation->hunt.routes);
    lw_json_put_int(writer, "pilots", validation->hunt.pilots);
    lw_json_put_int(writer, "positions", validation->hunt.positions);
    lw_json_put_int(writer, "ticks", validation->hunt.ticks);
    lw_json_end_object(writer);
    if (validation->seal)
        lw_certificate_write(validation->seal->certificate, writer, "certificate");
    else if (validation->proof && validation->proof->certificate)
        lw_certificate_write(validation->proof->certificate, writer, "certificate");
}

static void put_spread(LwJsonWriter *writer, const char *key, const LwSpread *spread)
{
    if (spread->count == 0) {
        lw_json_put_null(writer, key);
        return;
    }
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    put_figure(writer, "mean", spread->mean);
    put_figure(writer, "min", spread->min);
    put_figure(writer, "p10", spread->p10);
    put_figure(writer, "median", spread->median);
    put_figure(writer, "p90", spread->p90);
    put_figure(writer, "max", spread->max);
    lw_json_end_object(writer);
}

void lw_skill_figures_write_members(const LwSkillFigures *figures, LwJsonWriter *writer)
{
    lw_json_put_int(writer, "runs", figures->runs);
    lw_json_put_int(writer, "wins", figures->wins);
    lw_json_put_int(writer, "clean_wins", figures->clean_wins);
    lw_json_put_rate(writer, "win_rate", figures->win_rate);
    put_spread(writer, "seconds", &figures->seconds);
    put_spread(writer, "waiting", &figures->waiting);
    put_spread(writer, "damage", &figures->damage);
    lw_json_begin_object(writer, "losses", LW_JSON_INLINE);
    for (LwCause cause = LW_CAUSE_NONE; cause <= LW_CAUSE_BLOCKADE; cause++)
        lw_json_put_int(writer, cause == LW_CAUSE_NONE ? "out_of_time" : lw_cause_id(cause),
                        figures->losses[cause]);
    lw_json_end_object(writer);
}

static void put_skill(LwJsonWriter *writer, LwSkill skill, const LwSkillFigures *figures)
{
    lw_json_begin_object(writer, lw_skill_id(skill), LW_JSON_LINES);
    lw_skill_figures_write_members(figures, writer);
    lw_json_put_int(writer, "snags", figures->snags);
    lw_json_end_object(writer);
}

void lw_json_put_medals(LwJsonWriter *writer, const char *key, const LwMedals *medals)
{
    if (!medals->given) {
        lw_json_put_null(writer, key);
        return;
    }
    lw_json_begin_object(writer, key, LW_JSON_LINES);
    for (LwMedal medal = 0; medal < LW_MEDAL_COUNT; medal++)
        lw_json_put_float(writer, lw_medal_id(medal), medals->times[medal].seconds);
    lw_json_put_string(writer, "note", lw_medals_note);
    lw_json_end_object(writer);
}

static void put_trouble_spot(LwJsonWriter *writer, const LwTroubleSpot *spot)
{
    const LwHumanRun *run = &spot->run;
    lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
    lw_json_put_string(writer, "skill", lw_skill_id(run->trial.skill));
    lw_json_put_bool(writer, "lost", spot->lost);
    lw_json_put_string(writer, "cause",
                       run->cause == LW_CAUSE_NONE ? "out_of_time" : lw_cause_id(run->cause));
    lw_json_put_int(writer, "runs", spot->count);
    lw_json_put_float(writer, "x", run->place.x);
    lw_json_put_float(writer, "y", run->place.y);
    lw_json_end_object(writer);
}

void lw_json_put_balance(LwJsonWriter *writer, const char *key, const LwBalance *balance)
{
    lw_json_begin_object(writer, key, LW_JSON_LINES);
    lw_json_put_string(writer, "caveat", lw_balance_caveat());
    lw_json_put_int(writer, "seed", balance->seed);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        put_skill(writer, skill, &balance->skills[skill]);
    lw_json_put_float(writer, "difficulty_low", (float)balance->difficulty_low);
    lw_json_put_float(writer, "difficulty_high", (float)balance->difficulty_high);
    lw_json_put_medals(writer, "medals", &balance->medals);
    lw_json_begin_list(writer, "trouble_spots", LW_JSON_LINES);
    for (guint i = 0; i < balance->spots->len; i++)
        put_trouble_spot(writer, &g_array_index(balance->spots, LwTroubleSpot, i));
    lw_json_end_list(writer);
    lw_json_begin_list(writer, "safe_windows", LW_JSON_LINES);
    for (guint i = 0; i < balance->windows->len; i++) {
        const LwSafeWindow *window = &g_array_index(balance->windows, LwSafeWindow, i);
        if (!window->on_route)
            continue;
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_int(writer, "gate", window->gate + 1);
        lw_json_put_float(writer, "seconds", window->seconds);
        lw_json_put_float(writer, "opens", window->opens);
        lw_json_put_float(writer, "closes", window->closes);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
    lw_json_end_object(writer);
}
