/* Replays and traces. */
#include "mission/format/replay-file.h"
#include "mission/format/trace-comparison.h"
#include "mission/model/mission.h"
#include "target.h"

static void assert_reopens(const LwReplay *replay)
{
    g_assert_cmpint(lw_replay_count_ticks(replay), <=, LW_MAX_REPLAY_TICKS);
    g_autofree char *text = lw_replay_to_json(replay, NULL);
    g_autoptr(LwReplay) reopened = lw_replay_load(lw_fuzz_file(text, strlen(text)), NULL);
    g_autofree char *again = lw_replay_to_json(reopened, NULL);
    g_assert_cmpstr(again, ==, text);
}

static void compare(const LwTrace *trace)
{
    g_autoptr(LwMission) mission = lw_mission_new(10, 10);
    lw_mission_add(mission, LW_KIND_CAPSULE);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwReplay) replay = lw_replay_new(0);
    lw_replay_append(replay, (LwInput){.x = 100}, 3);
    LwTraceComparison comparison = lw_trace_compare(trace, replay, world, 0.5f);
    g_free(lw_trace_comparison_dup_text(&comparison));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwReplay) replay = lw_replay_load(lw_fuzz_file(data, size), &error);
    lw_fuzz_assert_outcome(replay, &error);
    if (replay)
        assert_reopens(replay);
    g_autoptr(LwTrace) trace = lw_trace_load(lw_fuzz_file(data, size), &error);
    lw_fuzz_assert_outcome(trace, &error);
    if (trace)
        compare(trace);
    return 0;
}
