/* Missions, the clipboard, and ranges to sweep. Whatever is read must save and reopen the same, take its
 * fixes, and fly. */
#include "balance/sweep.h"
#include "mission/checks/checks.h"
#include "mission/format/mission-file.h"
#include "mission/model/setting.h"
#include "target.h"

enum { MOST_FIXES = 3, TICKS = 40 };

static void assert_reopens(const LwMission *mission)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = lw_mission_to_json(mission);
    g_autoptr(LwMission) reopened = lw_mission_parse(text, strlen(text), "saved", &error);
    g_assert_no_error(error);
    g_assert_true(lw_mission_equal(mission, reopened));
    g_autofree char *again = lw_mission_to_json(reopened);
    g_assert_cmpstr(again, ==, text);
}

static void fly(const LwMission *mission)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwReplay) replay = lw_replay_new(LW_MAX_WIND_START);
    lw_replay_append(replay, (LwInput){.hook = true}, 1);
    lw_replay_append(replay, (LwInput){100, 40, true, false}, TICKS);
    LwRun run;
    lw_replay_fly(replay, world, LW_FULL_GAME, &run, NULL, NULL);
}

/* The mission's name stands in for what a user types after `leeward sweep`. */
static void name_a_setting(const LwMission *mission)
{
    LwSweepAxis axis;
    if (!lw_sweep_axis_parse(mission->name, &axis, NULL))
        return;
    LwSetting setting, again;
    if (lw_setting_parse(mission, axis.path, &setting, NULL)) {
        g_autofree char *name = lw_setting_dup_name(mission, setting);
        g_assert_true(lw_setting_parse(mission, name, &again, NULL));
        g_assert_true(again.field == setting.field && again.uid == setting.uid);
    }
    g_free(axis.path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) objects = lw_objects_parse((const char *)data, size, &error);
    lw_fuzz_assert_outcome(objects, &error);
    g_autoptr(LwMission) mission = lw_mission_parse((const char *)data, size, "fuzz", &error);
    lw_fuzz_assert_outcome(mission, &error);
    if (!mission)
        return 0;
    assert_reopens(mission);
    name_a_setting(mission);
    g_autoptr(GArray) problems = lw_mission_check(mission);
    for (guint i = 0; i < MIN(problems->len, MOST_FIXES); i++) {
        /* The last may stand for many. */
        const LwProblem *problem =
            &g_array_index(problems, LwProblem, i + 1 < MOST_FIXES ? i : problems->len - 1);
        if (problem->fix && lw_problem_fix(problem, mission, NULL))
            assert_reopens(mission);
    }
    if (lw_mission_require_sound(mission, NULL))
        fly(mission);
    return 0;
}
