#include "suggest/suggest.h"

#include "mission/model/names.h"
#include "missions.h"
#include "output.h"
#include "publish/evidence-json.h"

static int pick = 1;
static char **kept;

static const GOptionEntry options[] = {
    {"pick", 0, 0, G_OPTION_ARG_INT, &pick, N_("Write suggestion N instead of the best"), "N"},
    {"keep", 0, 0, G_OPTION_ARG_STRING_ARRAY, &kept,
     N_("Leave this alone: an id, a group, a list such as buildings, or wind; may be repeated"), "NAME"},
    G_OPTION_ENTRY_NULL,
};

static void put_suggestion(LwJsonWriter *writer, const LwSuggestion *suggestion)
{
    lw_json_begin_object(writer, NULL, LW_JSON_LINES);
    lw_json_put_string(writer, "description", suggestion->description);
    lw_json_begin_list(writer, "edits", LW_JSON_INLINE);
    for (guint i = 0; i < suggestion->edits->len; i++)
        lw_json_put_string(writer, NULL, suggestion->edits->pdata[i]);
    lw_json_end_list(writer);
    lw_json_begin_list(writer, "places", LW_JSON_LINES);
    for (guint i = 0; i < suggestion->places->len; i++)
        lw_json_put_rect(writer, NULL, g_array_index(suggestion->places, LwRect, i));
    lw_json_end_list(writer);
    lw_json_put_float(writer, "size", suggestion->size);
    lw_json_put_float(writer, "ground", suggestion->ground);
    lw_json_put_bool(writer, "seals", suggestion->seals);
    lw_verdict_write_members(suggestion->validation, writer);
    lw_json_end_object(writer);
}

static char *dup_json(const LwCall *call, const LwValidation *validation, const GPtrArray *suggestions,
                      bool written)
{
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, "leeward-suggestions");
    lw_json_put_string(&writer, "file", call->paths[0]);
    lw_verdict_write_members(validation, &writer);
    lw_json_begin_list(&writer, "suggestions", LW_JSON_LINES);
    for (guint i = 0; i < suggestions->len; i++)
        put_suggestion(&writer, suggestions->pdata[i]);
    lw_json_end_list(&writer);
    lw_json_put_string(&writer, "written", written ? call->output : NULL);
    lw_json_end_object(&writer);
    return lw_json_finish(&writer);
}

static char *dup_text(const LwCall *call, const LwValidation *validation, const GPtrArray *suggestions,
                      bool mendable, bool written)
{
    GString *out = g_string_new(NULL);
    lw_append_line(out, "%s: %s\n  %s\n", call->paths[0], lw_verdict_label(validation->verdict),
                   validation->headline);
    for (guint i = 0; i < suggestions->len; i++) {
        const LwSuggestion *suggestion = suggestions->pdata[i];
        lw_append_line(out, "%u. %s", i + 1, suggestion->description);
        lw_append_line(out, "   %s (%s): %s\n", lw_verdict_label(suggestion->validation->verdict),
                       lw_passed_label(suggestion->validation->passed), suggestion->validation->headline);
    }
    if (suggestions->len == 0)
        lw_append_line(out, "%s",
                       mendable || !validation->passed ? _("No edit was found that mends it.")
                                                       : _("There is nothing to mend."));
    if (written && suggestions->len > 0)
        lw_append_line(out, _("Wrote %s with suggestion %d applied."), call->output, pick);
    else if (written)
        lw_append_line(out, _("Wrote %s unchanged."), call->output);
    else if (suggestions->len > 0)
        lw_append_line(out, "%s", _("Add -o FILE to write the mission with the first of these applied."));
    return g_string_free(out, FALSE);
}

static LwExit run(const LwCall *call, GError **error)
{
    if (!lw_option_in_range("--pick", pick, 1, LW_MAX_SUGGESTIONS, error))
        return LW_EXIT_UNUSABLE;
    g_autoptr(LwMission) mission = lw_mission_load(call->paths[0], error);
    if (!mission)
        return LW_EXIT_UNUSABLE;
    g_auto(LwKeep) keep = {0};
    for (char **name = kept; name && *name; name++)
        if (!lw_keep_add_named(&keep, mission, *name, error))
            return LW_EXIT_UNUSABLE;
    g_autoptr(LwValidation) validation = lw_call_validate(call, mission, call->paths[0], error);
    g_autoptr(GPtrArray) suggestions =
        validation ? lw_suggest(mission, validation, &keep, &call->work, error) : NULL;
    if (!suggestions ||
        (suggestions->len > 0 && !lw_option_in_range("--pick", pick, 1, (int)suggestions->len, error)))
        return LW_EXIT_UNUSABLE;

    const LwSuggestion *chosen = suggestions->len > 0 ? suggestions->pdata[pick - 1] : NULL;
    bool written = call->output && (chosen || validation->passed);
    if (written && !lw_write_mission(call, chosen ? chosen->mission : mission, call->paths[0], error))
        return LW_EXIT_UNUSABLE;
    g_autofree char *account =
        call->format == LW_REPORT_JSON
            ? dup_json(call, validation, suggestions, written)
            : dup_text(call, validation, suggestions, lw_wants_suggestions(mission, validation), written);
    lw_print_account(call, account, error);
    return (chosen ? chosen->validation : validation)->passed ? LW_EXIT_PASSED : LW_EXIT_FAILED;
}

const LwSubcommand lw_suggest_command = {
    .name = "suggest",
    .arguments = N_("MISSION"),
    .summary = N_("Find the smallest edits that make the wind matter"),
    .least_paths = 1,
    .most_paths = 1,
    .shared = LW_TAKES_JOBS | LW_TAKES_EFFORT | LW_TAKES_OUTPUT,
    .formats = LW_TEXT_OR_JSON,
    .writes = LW_CONTENTS_MISSION,
    .options = options,
    .run = run,
};
