/* The files that tests read. Each of these fails the test if it cannot do its job. */
#pragma once

#include "mission/model/mission.h"

/* tests/fixtures/missions/NAME.json */
LwMission *lw_test_load_mission(const char *name);
/* tests/fixtures/flights/NAME.json: a clean flight of that mission. */
LwReplay *lw_test_load_flight(const char *name);
LwMission *lw_test_parse_mission(const char *json);
