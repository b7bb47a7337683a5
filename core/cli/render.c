#include "draw/picture.h"
#include "mission/model/project.h"
#include "missions.h"
#include "output.h"

enum { SMALLEST_SIDE = 64 };

static gboolean evidence, dark;
static char *gust, *type;
static int side;

static const GOptionEntry options[] = {
    {"format", 'f', 0, G_OPTION_ARG_FILENAME, &type,
     N_("The kind of picture, where the file's name does not say"), "png|svg"},
    {"evidence", 0, 0, G_OPTION_ARG_NONE, &evidence,
     N_("Validate the mission, and draw its routes, gates and damage"), NULL},
    {"gust", 0, 0, G_OPTION_ARG_FILENAME, &gust, N_("Whose wind shadows to draw"),
     "both|first|reversed|none"},
    {"size", 0, 0, G_OPTION_ARG_INT, &side, N_("The picture's longer side"), N_("PIXELS")},
    {"dark", 0, 0, G_OPTION_ARG_NONE, &dark, N_("Use the dark colours"), NULL},
    G_OPTION_ENTRY_NULL,
};

static bool choose_gusts(LwGusts *gusts, GError **error)
{
    static const char *const names[] = {[LW_GUSTS_NONE] = "none",
                                        [LW_GUSTS_FIRST] = "first",
                                        [LW_GUSTS_REVERSED] = "reversed",
                                        [LW_GUSTS_BOTH] = "both"};
    for (*gusts = LW_GUSTS_NONE; *gusts <= LW_GUSTS_BOTH; ++*gusts)
        if (g_ascii_strcasecmp(gust ? gust : "both", names[*gusts]) == 0)
            return true;
    lw_refuse(error, _("--gust takes both, first, reversed or none, not “%s”."), gust);
    return false;
}

/* As for a report, --format wins for a single file, and of several is for those whose names do not say. */
static bool is_chosen(const LwCall *call, int index, const char *name)
{
    const char *path = call->outputs[index].path;
    bool named = call->output_count > 1 && (lw_has_extension(path, "png") || lw_has_extension(path, "svg"));
    return type && !named ? g_ascii_strcasecmp(type, name) == 0 : lw_has_extension(path, name);
}

static LwExit run(const LwCall *call, GError **error)
{
    LwMap map = {.palette = dark ? &lw_dark_palette : &lw_light_palette, .side = side};
    if (!choose_gusts(&map.gusts, error) ||
        (side != 0 && !lw_option_in_range("--size", side, SMALLEST_SIDE, LW_MAX_PICTURE_SIDE, error)))
        return LW_EXIT_UNUSABLE;
    for (int i = 0; i < call->output_count; i++)
        if (!is_chosen(call, i, "png") && !is_chosen(call, i, "svg"))
            return lw_refuse(error,
                             _("End the file's name in .png or .svg, or give one of those to --format."));
    g_autoptr(LwMission) mission = lw_mission_load(call->paths[0], error);
    g_autoptr(LwValidation) validation =
        mission && evidence ? lw_call_validate(call, mission, call->paths[0], error) : NULL;
    if (!mission || *error)
        return LW_EXIT_UNUSABLE;
    /* A draft can be drawn, but not by other rules than its own. */
    if (mission->project && mission->project->fault)
        return lw_refuse(error, "%s", mission->project->fault);
    lw_name_project(mission);
    map.mission = mission;
    map.validation = validation;
    for (int i = 0; !*error && i < call->output_count; i++)
        lw_write_bytes(
            call->outputs[i].path,
            lw_map_encode(&map, is_chosen(call, i, "svg") ? LW_PICTURE_SVG : LW_PICTURE_PNG, error), error);
    return LW_EXIT_PASSED;
}

const LwSubcommand lw_render_command = {
    .name = "render",
    .arguments = N_("MISSION -o FILE"),
    .summary = N_("Draw a mission's map as PNG or SVG"),
    .least_paths = 1,
    .most_paths = 1,
    .shared = LW_TAKES_JOBS | LW_TAKES_EFFORT | LW_NEEDS_OUTPUT,
    .options = options,
    .run = run,
};
