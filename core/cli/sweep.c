#include "missions.h"
#include "output.h"
#include "publish/sweep-report.h"

static bool is_picture(LwOutput output)
{
    return output.path && (lw_has_extension(output.path, "png") || lw_has_extension(output.path, "svg"));
}

static void write_output(const LwCall *call, LwOutput output, const LwSweep *sweep, GError **error)
{
    lw_use_language_of(output.format);
    if (is_picture(output)) {
        LwPictureFormat format = lw_has_extension(output.path, "png") ? LW_PICTURE_PNG : LW_PICTURE_SVG;
        lw_write_bytes(output.path, lw_sweep_encode_chart(sweep, format, error), error);
    } else {
        g_autofree char *text = lw_report_on_sweep(output.format, call->paths[0], sweep);
        lw_write_output(output.path, text, -1, error);
    }
}

/* If every output is a chart, the table goes to standard output. */
static void write_sweep(const LwCall *call, const LwSweep *sweep, GError **error)
{
    bool has_table = false;
    for (int i = 0; !*error && i < call->output_count; i++) {
        write_output(call, call->outputs[i], sweep, error);
        has_table |= !is_picture(call->outputs[i]);
    }
    if (!*error && !has_table)
        write_output(call, (LwOutput){NULL, call->format}, sweep, error);
}

static LwExit run(const LwCall *call, GError **error)
{
    LwSweepAxis axes[LW_MAX_SWEEP_AXES];
    int count = 0;
    while (count + 1 < call->path_count && lw_sweep_axis_parse(call->paths[count + 1], &axes[count], error))
        count++;
    g_autoptr(LwMission) mission = !*error ? lw_load_sound_mission(call->paths[0], error) : NULL;
    g_autoptr(LwSweep) sweep = mission ? lw_sweep(mission, axes, count, &call->balance, error) : NULL;
    if (sweep)
        write_sweep(call, sweep, error);
    for (int i = 0; i < count; i++)
        g_free(axes[i].path);
    return LW_EXIT_PASSED;
}

const LwSubcommand lw_sweep_command = {
    .name = "sweep",
    .arguments = N_("MISSION SETTING=FROM:TO[:STEPS] [SETTING=FROM:TO[:STEPS]]"),
    .summary = N_("Chart verdict and win rate over one or two numbers, as wind.speed=2:6"),
    .least_paths = 2,
    .most_paths = 1 + LW_MAX_SWEEP_AXES,
    .shared = LW_TAKES_JOBS | LW_TAKES_RUNS | LW_TAKES_OUTPUT,
    .formats = LW_ANY_FORMAT & ~(1 << LW_REPORT_JUNIT),
    .format_follows_output = true,
    .run = run,
};
