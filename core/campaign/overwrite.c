#include "overwrite.h"

#include "base/file.h"
#include "base/path.h"
#include "campaign.h"
#include "mission/format/project-file.h"
#include "mission/format/replay-file.h"

#include <glib/gi18n.h>

static const struct {
    LwContents contents;
    const char *format, *telltales; /* the keys that mark one with no "format", as a pattern */
} formats[] = {
    {LW_CONTENTS_CAMPAIGN, LW_CAMPAIGN_FORMAT, "missions"},
    {LW_CONTENTS_MISSION, LW_MISSION_FORMAT, "arena|port"},
    {LW_CONTENTS_REPLAY, LW_REPLAY_FORMAT, "inputs"},
    {LW_CONTENTS_PROJECT, LW_PROJECT_FORMAT, "rules|expect"},
};

/* Of ours, these are made again by running a command. A format that is not listed may be a slip. */
#define REMADE_FORMATS "report|trace|check|sweep|sensitivity|suggestions|import|contents|certificate"

static bool matches(const char *text, const char *pattern_format, const char *words)
{
    g_autofree char *pattern = g_strdup_printf(pattern_format, words);
    return g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

/* Goes by the text and not by a parse, which a broken file would fail. */
static LwContents guess_from_text(const char *text)
{
    static const char first_format[] = "^[^{]*+\\{\\s*+\"format\"\\s*+:\\s*+\"%s\"";
    bool markup = matches(text, "^%s", "\\W{0,8}<(!doctype|\\?xml|html|svg)");
    if (markup || matches(text, first_format, "leeward-(" REMADE_FORMATS ")"))
        return LW_CONTENTS_OTHER;
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
        if (matches(text, first_format, formats[i].format))
            return formats[i].contents;
    if (matches(text, "\"format\"\\s*:\\s*\"leeward-(%s)\"", REMADE_FORMATS))
        return LW_CONTENTS_OTHER;
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
        if (matches(text, "\"(%s)\"\\s*:", formats[i].telltales))
            return formats[i].contents;
    return LW_CONTENTS_OTHER;
}

static bool is_untouched_export(const LwJson *json, const cJSON *node)
{
    g_autoptr(LwMission) mission = lw_mission_read(json, node, NULL);
    return mission && mission->exported;
}

static bool is_export(const GString *text, LwContents contents)
{
    g_autoptr(LwJson) json = lw_json_parse(text->str, text->len, "", NULL);
    if (!json || !lw_json_get(json->root, "validation"))
        return false;
    if (contents == LW_CONTENTS_MISSION)
        return is_untouched_export(json, json->root);
    const cJSON *missions = lw_json_get(json->root, "missions"), *mission;
    cJSON_ArrayForEach(mission, missions) {
        if (!is_untouched_export(json, mission))
            return false;
    }
    return true;
}

/* Without its NULs, so that the keys of a file in UTF-16 show. NULL if there is nothing there to lose. */
static GString *read_text(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? lw_file_read(path, error) : NULL;
    if (!bytes)
        return NULL;
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    GString *text = g_string_sized_new(size);
    for (const char *part = data; part < data + size; part += strlen(part) + 1)
        g_string_append(text, part);
    return text;
}

static LwContents guess_contents(const GString *text)
{
    LwContents contents = text ? guess_from_text(text->str) : LW_CONTENTS_OTHER;
    bool level = contents == LW_CONTENTS_MISSION || contents == LW_CONTENTS_CAMPAIGN;
    return level && is_export(text, contents) ? LW_CONTENTS_EXPORT : contents;
}

LwContents lw_file_guess_contents(const char *path)
{
    g_autoptr(GString) text = read_text(path, NULL);
    return guess_contents(text);
}

bool lw_check_overwrite(const char *path, LwWrite write, GError **error)
{
    static const char *const refusals[] = {
        [LW_CONTENTS_OTHER] = N_("%s cannot be read to see what it holds, and would be overwritten."),
        [LW_CONTENTS_MISSION] = N_("%s holds a mission, which would be overwritten."),
        [LW_CONTENTS_CAMPAIGN] = N_("%s holds a campaign, which would be overwritten."),
        [LW_CONTENTS_REPLAY] = N_("%s holds a replay, which would be overwritten."),
        [LW_CONTENTS_PROJECT] = N_("%s holds a project, which would be overwritten."),
        [LW_CONTENTS_EXPORT] = N_("%s holds an export, which would be overwritten."),
    };
    if (write.source && lw_path_is_same_file(path, write.source))
        return true;
    g_autoptr(GError) fault = NULL;
    g_autoptr(GString) text = read_text(path, &fault);
    if (text && g_strcmp0(text->str, write.text) == 0)
        return true;
    LwContents contents = guess_contents(text);
    /* Nothing that a person makes is past the limit on size, but a report may be. */
    bool unreadable = fault && !g_error_matches(fault, LW_ERROR, LW_ERROR_LIMIT);
    if (!unreadable && (contents == LW_CONTENTS_OTHER || contents == write.replaces))
        return true;
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, LW_ERROR, LW_ERROR_OVERWRITE, _(refusals[contents]), name);
    return false;
}
