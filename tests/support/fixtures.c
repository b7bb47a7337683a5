#include "fixtures.h"

#include "mission/format/mission-file.h"
#include "mission/format/replay-file.h"

static char *dup_fixture_path(const char *folder, const char *name)
{
    g_autofree char *file = g_strconcat(name, ".json", NULL);
    return g_test_build_filename(G_TEST_DIST, "fixtures", folder, file, NULL);
}

LwMission *lw_test_load_mission(const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = dup_fixture_path("missions", name);
    LwMission *mission = lw_mission_load(path, &error);
    g_assert_no_error(error);
    return mission;
}

LwReplay *lw_test_load_flight(const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = dup_fixture_path("flights", name);
    LwReplay *replay = lw_replay_load(path, &error);
    g_assert_no_error(error);
    return replay;
}

LwMission *lw_test_parse_mission(const char *json)
{
    g_autoptr(GError) error = NULL;
    LwMission *mission = lw_mission_parse(json, strlen(json), "test.json", &error);
    g_assert_no_error(error);
    return mission;
}
