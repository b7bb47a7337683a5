/* What the tests of this layer share. JSON in them is written with ' for ", to stay readable. */
#pragma once

#include "import/import.h"
#include "mission/format/mission-file.h"

/* The members of a small sound mission. */
#define LW_TEST_ARENA "'arena': {'width': 20, 'height': 10}"
#define LW_TEST_BODIES "'ship': {'x': 2, 'y': 5}, 'port': {'x': 2, 'y': 5}, 'capsules': [{'x': 17, 'y': 5}]"
#define LW_TEST_WITH(members) "{" LW_TEST_ARENA ", " LW_TEST_BODIES ", " members "}"
#define LW_TEST_PLAIN "{" LW_TEST_ARENA ", " LW_TEST_BODIES "}"

char *lw_test_json(const char *quoted);
/* These fail the test if the mission cannot be read. */
LwMission *lw_test_mission(const char *quoted);
LwMission *lw_test_reopen(const LwMission *mission);

/* Asserts that there is an error whose message holds `words`, and clears it. */
void lw_test_assert_error(GError **error, const char *words);
void lw_test_assert_rect(const LwObject *object, float x, float y, float width, float height);

/* The running test's own folder, which is removed after it, and files there. */
const char *lw_test_folder(void);
char *lw_test_path(const char *name);
char *lw_test_write(const char *name, const char *quoted);
char *lw_test_read(const char *path);

LwImport *lw_test_open_import(const char *quoted, GError **error);
/* The first level, with the usual choices. */
LwImported *lw_test_import(const char *quoted, float cell_size, GError **error);
void lw_test_assert_noted(const GPtrArray *notes, const char *words);
