#include "output.h"
#include "publish/sweep-report.h"

static void write_sweep(const LwCall *call, const LwSweep *sweep, GError **error)
{
    bool png = call->output && lw_has_extension(call->output, "png"),
         svg = call->output && lw_has_extension(call->output, "svg");
    if ((png || svg) &&
        !lw_write_bytes(call->output,
                        lw_sweep_encode_chart(sweep, png ? LW_PICTURE_PNG : LW_PICTURE_SVG, error), error))
        return;
    g_autofree char *text = lw_report_on_sweep(call->format, call->paths[0], sweep);
    lw_write_output(png || svg ? NULL : call->output, text, -1, error);
}

static LwExit run(const LwCall *call, GError **error)
{
    LwSweepAxis axes[LW_MAX_SWEEP_AXES];
    int count = 0;
    while (count + 1 < call->path_count && lw_sweep_axis_parse(call->paths[count + 1], &axes[count], error))
        count++;
    g_autoptr(LwMission) mission = !*error && lw_guard_missions(call, call->output, error)
                                       ? lw_load_sound_mission(call->paths[0], error)
                                       : NULL;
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
