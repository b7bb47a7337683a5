#include "export.h"

#include "config.h"
#include "evidence-json.h"
#include "mission/format/game-data.h"
#include "mission/model/assumed.h"
#include "mission/model/names.h"
#include "verdict/wind-cost.h"

#include <glib/gi18n.h>

static void append_reasons(GString *out, const char *label, const LwValidation *validation)
{
    g_string_append_c(out, '\n');
    g_string_append_printf(out, "%s: %s\n  %s", label, lw_verdict_label(validation->verdict),
                           validation->headline);
    for (guint i = 0; i < validation->findings->len; i++) {
        const LwFinding *finding = &g_array_index(validation->findings, LwFinding, i);
        if (finding->level == LW_FINDING_FAILURE)
            g_string_append_printf(out, "\n  %s", finding->text);
    }
}

static void write_outcome(LwJsonWriter *writer, bool passed)
{
    lw_json_put_bool(writer, "passed", passed);
    lw_json_put_bool(writer, "forced", !passed);
    lw_json_put_string(writer, "leeward_version", LW_VERSION);
}

/* The rules that the verdict rests on stand in full beside this, under "rules". */
static void write_validation(LwJsonWriter *writer, LwJudgedMission judged)
{
    const LwValidation *validation = judged.validation;
    lw_json_begin_object(writer, "validation", LW_JSON_LINES);
    lw_json_put_string(writer, "verdict", lw_verdict_id(validation->verdict));
    write_outcome(writer, validation->passed);
    lw_json_begin_list(writer, "failures", LW_JSON_INLINE);
    for (guint i = 0; i < validation->findings->len; i++)
        if (g_array_index(validation->findings, LwFinding, i).level == LW_FINDING_FAILURE)
            lw_json_put_string(writer, NULL, g_array_index(validation->findings, LwFinding, i).id);
    lw_json_end_list(writer);
    lw_json_put_if_known(writer, "par_seconds", validation->par_seconds > 0, validation->par_seconds);
    lw_json_put_if_known(writer, "wind_cost_seconds", lw_validation_has_wind_cost(validation),
                         validation->wind_cost_seconds);
    lw_json_put_float(writer, "blind_share", (float)validation->blind_share);
    lw_json_put_medals(writer, "medals", &judged.medals);

    g_autofree char *hash = lw_mission_dup_hash(judged.mission);
    lw_json_put_string(writer, "mission_hash", hash);
    LwFieldTable rules = lw_rule_fields();
    lw_json_begin_list(writer, "assumed_rules", LW_JSON_INLINE);
    for (int i = 0; i < rules.count; i++)
        if (lw_mission_is_assumed(judged.mission, (LwSetting){LW_SECTION_RULES, &rules.fields[i], 0}))
            lw_json_put_string(writer, NULL, rules.fields[i].key);
    lw_json_end_list(writer);
    lw_json_end_object(writer);
}

static void write_mission(LwJsonWriter *writer, LwJudgedMission judged)
{
    lw_json_begin_document(writer, NULL, LW_MISSION_FORMAT);
    lw_mission_write_members(judged.mission, writer, LW_WRITE_FOR_GAME);
    write_validation(writer, judged);
    lw_json_end_object(writer);
}

char *lw_export_mission(LwJudgedMission judged, bool insist, GError **error)
{
    if (!judged.validation->passed && !insist) {
        g_autoptr(GString) message = g_string_new(_("The mission did not pass, so it was not exported."));
        append_reasons(message, _("Verdict"), judged.validation);
        g_set_error_literal(error, LW_ERROR, LW_ERROR_REFUSED, message->str);
        return NULL;
    }
    LwJsonWriter writer = {0};
    write_mission(&writer, judged);
    return lw_json_finish(&writer);
}

/* A copy of a mission has its id, and a game that keeps progress by id would take the two for one. A mission
 * that is listed twice is one. */
static bool check_ids(const LwCampaign *campaign, const LwJudgedMission *missions, GError **error)
{
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < (int)campaign->entries->len; i++) {
        g_autofree char *id = lw_mission_dup_id(missions[i].mission);
        const LwJudgedMission *owner = id ? g_hash_table_lookup(owners, id) : NULL;
        if (owner && !lw_mission_equal(owner->mission, missions[i].mission)) {
            g_autofree char *first = lw_campaign_dup_entry_label(campaign, (int)(owner - missions));
            g_autofree char *second = lw_campaign_dup_entry_label(campaign, i);
            g_set_error(error, LW_ERROR, LW_ERROR_REFUSED,
                        _("%s and %s have the same id, \"%s\". Give one of them a new id."), first, second,
                        id);
            return false;
        }
        if (id)
            g_hash_table_insert(owners, g_steal_pointer(&id), (void *)&missions[i]);
    }
    return true;
}

char *lw_export_campaign(const LwCampaign *campaign, const LwJudgedMission *missions, bool insist,
                         GError **error)
{
    g_autoptr(GString) message =
        g_string_new(_("Not every mission passed, so the campaign was not exported."));
    bool passed = true;
    for (guint i = 0; i < campaign->entries->len; i++) {
        if (missions[i].validation->passed)
            continue;
        passed = false;
        g_autofree char *label = lw_campaign_dup_entry_label(campaign, (int)i);
        append_reasons(message, label, missions[i].validation);
    }
    if (!passed && !insist) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_REFUSED, message->str);
        return NULL;
    }
    if (!insist && !check_ids(campaign, missions, error))
        return NULL;

    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, LW_CAMPAIGN_FORMAT);
    lw_json_put_string(&writer, "name", campaign->name);
    lw_json_begin_list(&writer, "missions", LW_JSON_LINES);
    for (guint i = 0; i < campaign->entries->len; i++)
        write_mission(&writer, missions[i]);
    lw_json_end_list(&writer);
    lw_unknown_write(campaign->unknown, &writer);
    lw_json_begin_object(&writer, "validation", LW_JSON_LINES);
    write_outcome(&writer, passed);
    lw_json_end_object(&writer);
    lw_json_end_object(&writer);
    return lw_json_finish(&writer);
}
