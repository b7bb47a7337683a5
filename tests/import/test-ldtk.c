#include "import-helpers.h"

#include <stdio.h>

#define PROJECT(layers, rest)                                                                                \
    "{'jsonVersion': '1.5.3', 'defaultGridSize': 16, 'defs': {'layers': [" layers "]}, " rest "}"
#define LEVEL(name, members) "{'identifier': '" name "', 'pxWid': 160, 'pxHei': 80, " members "}"
#define ONE_LEVEL(layers, instances)                                                                         \
    PROJECT(layers, "'levels': [" LEVEL("Yard", "'layerInstances': [" instances "]") "]")
#define CELLS(name, csv)                                                                                     \
    "{'__identifier': '" name                                                                                \
    "', '__type': 'IntGrid', '__gridSize': 16, '__cWid': 4, '__cHei': 1, 'intGridCsv': [" csv "]}"
#define ENTITIES(list)                                                                                       \
    "{'__identifier': 'Things', '__type': 'Entities', '__gridSize': 16, 'entityInstances': [" list "]}"
#define TERRAIN                                                                                              \
    "{'identifier': 'Terrain', '__type': 'IntGrid', 'intGridValuesGroups': [{'uid': 1, 'identifier': "       \
    "'Solid'}], 'intGridValues': ["                                                                          \
    "{'value': 1, 'identifier': 'rock', 'groupUid': 1}, {'value': 2, 'identifier': 'low_bridge'}, "          \
    "{'value': 3, 'identifier': 'capsule'}, "                                                                \
    "{'value': 4, 'identifier': 'water'}, {'value': 5, 'identifier': null}]}"

static void test_auto_tile_rules_are_no_level(void)
{
    g_autoptr(LwImported) imported = lw_test_import_path(lw_test_import_fixture("tiny.ldtk"), 0);
    g_assert_cmpstr(imported->mission->name, ==, "Yard");
    g_assert_true(imported->mission->width == 4 && imported->mission->height == 3);
    lw_test_assert_objects(imported, LW_KIND_BUILDING, "0 0 4 1, 0 1 1 2, 3 1 1 2, 1 2 2 1");
}

static void test_values_by_name_and_by_choice(void)
{
    g_autoptr(LwImport) import = lw_test_open_import(
        ONE_LEVEL(TERRAIN, CELLS("Terrain", "1, 2, 4, 5") "," CELLS("Terrain", "0, 0, 3, 3")), NULL);
    g_autoptr(LwImported) by_name = lw_import_convert(import, &(LwImportOptions){0}, NULL);
    lw_test_assert_objects(by_name, LW_KIND_BUILDING, "0 0 1 1");
    lw_test_assert_objects(by_name, LW_KIND_BRIDGE, "1 0 1 1");
    lw_test_assert_objects(by_name, LW_KIND_CAPSULE, "2.5 0.5, 3.5 0.5");
    lw_test_assert_noted(by_name->left_out, "\"Terrain/water\"");
    lw_test_assert_noted(by_name->left_out, "\"Terrain/5\"");
    lw_test_assert_complete(by_name);

    g_assert_true(lw_import_choose_layer(import, "water", LW_LAYER_BUILDINGS, NULL));
    g_assert_true(lw_import_choose_layer(import, "Terrain/rock", LW_LAYER_LEFT_OUT, NULL));
    g_autoptr(LwImported) chosen = lw_import_convert(import, &(LwImportOptions){.cell_size = 2}, NULL);
    lw_test_assert_objects(chosen, LW_KIND_BUILDING, "4 0 2 2");

    g_assert_true(lw_import_choose_layer(import, "Terrain", LW_LAYER_BUILDINGS, NULL));
    g_autoptr(LwImported) whole = lw_import_convert(import, &(LwImportOptions){0}, NULL);
    lw_test_assert_objects(whole, LW_KIND_BUILDING, "0 0 1 1, 2 0 2 1");
    lw_test_assert_objects(whole, LW_KIND_BRIDGE, "1 0 1 1");
}

static void test_a_layer_with_no_definition_is_not_guessed(void)
{
    g_autoptr(LwImported) imported =
        lw_test_import_text(ONE_LEVEL(TERRAIN, CELLS("Terrain 2", "1, 2, 3, 0")));
    lw_test_assert_omitted(imported, "\"Terrain 2\" holds what the project does not define");
}

static void test_buildings(void)
{
    static const char *const cases[][2] = {
        {ONE_LEVEL("", CELLS("IntGrid", "0, 1, 2, 0")), "1 0 2 1"},
        {ONE_LEVEL("", "{'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 8, '__cWid': 2, "
                       "'__cHei': 1, 'intGridCsv': [0, 1], "
                       "'__pxTotalOffsetX': 4, '__pxTotalOffsetY': 16}"),
         "0.75 1 0.5 0.5"},
        {ONE_LEVEL("", "{'__identifier': 'Walls', '__type': 'Tiles', '__gridSize': 16, 'gridTiles': [{'px': "
                       "[16, 0]}, {'px': [32, 0]}, {'px': [16, 0]}]}"),
         "1 0 2 1"},
        {ONE_LEVEL("", ENTITIES("{'__identifier': 'Building', 'px': [64, 64], '__pivot': [0.5, 1], 'width': "
                                "32, 'height': 48}")),
         "3 1 2 3"},
        {ONE_LEVEL("", ENTITIES("{'__identifier': 'Crate', '__tags': ['prop', 'solid'], 'px': [16, 16]}")),
         "1 1 1 1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwImported) imported = lw_test_import_text(cases[i][0]);
        lw_test_assert_objects(imported, LW_KIND_BUILDING, cases[i][1]);
        lw_test_assert_complete(imported);
    }
}

static void test_fields(void)
{
    g_autoptr(LwImported) imported = lw_test_import_text(PROJECT(
        "", "'levels': [" LEVEL(
                "Yard", "'fieldInstances': [{'__identifier': 'wind_toward', '__value': 'East'}, "
                        "{'__identifier': 'WindSpeed', '__value': 6}, "
                        "{'__identifier': 'tow_speed', '__value': null}], 'layerInstances': [" ENTITIES(
                            "{'__identifier': 'Turret', 'px': [16, 16], 'fieldInstances': [{'__identifier': "
                            "'range', '__value': 12.5}, {'__identifier': 'id', '__value': 't1'}, "
                            "{'__identifier': 'patrol', '__value': [{'cx': 1, 'cy': 1}]}]}") "]") "]"));
    const LwMission *mission = imported->mission;
    g_assert_true(mission->wind.blows && mission->wind.toward == LW_EAST && mission->wind.speed == 6);
    lw_test_assert_objects(imported, LW_KIND_TURRET, "1.5 1.5");
    g_assert_cmpfloat(lw_mission_get(mission, LW_KIND_TURRET, 0)->range, ==, 12.5f);
    g_assert_cmpstr(lw_mission_get(mission, LW_KIND_TURRET, 0)->id, ==, "t1");
    lw_test_assert_noted(imported->left_out, "\"patrol\"");
    lw_test_assert_complete(imported);
}

#define APART(name) LEVEL(name, "'layerInstances': null, 'externalRelPath': 'city/" name ".ldtkl'")

static void test_a_field_that_suggests_a_wall_makes_a_draft(void)
{
    g_autoptr(LwImported) imported = lw_test_import_text(
        ONE_LEVEL("", ENTITIES("{'__identifier': 'Crate', 'px': [16, 16], 'fieldInstances': "
                               "[{'__identifier': 'isSolid', '__value': true}]}")));
    lw_test_assert_omitted(imported,
                           "at (1, 1): Entity \"Crate\" in layer \"Things\": its property \"isSolid\"");
}

static void test_worlds_and_separate_levels(void)
{
    g_autofree char *project = lw_test_write(
        "city.ldtk", PROJECT(TERRAIN, "'levels': [], 'worlds': [{'identifier': 'North', 'levels': [" APART(
                                          "Gone") "]}, "
                                                  "{'identifier': 'South', 'levels': [" APART(
                                                      "Dock") "," APART("Odd") "]}]"));
    g_autofree char *level = lw_test_write(
        "city/Dock.ldtkl", LEVEL("Dock", "'layerInstances': [" CELLS("Terrain", "1, 2, 2, 4") "]"));
    g_free(lw_test_write("city/Odd.ldtkl",
                         LEVEL("Odd", "'layerInstances': [" CELLS("Terrain", "1, 9, 0, 0") "]")));
    g_autoptr(LwImported) gone = lw_test_import_path(project, 0);
    lw_test_assert_omitted(gone, "\"city/Gone.ldtkl\" is missing");
    g_autoptr(LwImported) dock = lw_test_import_path(project, 1);
    g_assert_cmpstr(dock->mission->name, ==, "South/Dock");
    lw_test_assert_objects(dock, LW_KIND_BRIDGE, "1 0 2 1");
    lw_test_assert_complete(dock);
    g_autoptr(LwImported) odd = lw_test_import_path(project, 2);
    lw_test_assert_omitted(odd, "does not define");

    g_autoptr(LwImported) alone = lw_test_import_path(level, 0);
    lw_test_assert_objects(alone, LW_KIND_BRIDGE, "1 0 2 1");
    lw_test_assert_complete(alone);
    g_assert_cmpint(remove(project), ==, 0);
    g_autoptr(LwImported) orphan = lw_test_import_path(level, 0);
    lw_test_assert_omitted(orphan, "\"../city.ldtk\" is missing");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {PROJECT("", "'levels': []"), "has no level"},
        {PROJECT("", "'levels': [" LEVEL("Loop", "'externalRelPath': 'set.txt'") "]"),
         "\"set.txt\" is not an LDtk level"},
        {ONE_LEVEL("", CELLS("Walls", "1, 1")), "intGridCsv: expected 4 by 1"},
        {ONE_LEVEL("", CELLS("Walls", "1, 1, -1, 1")), "intGridCsv[2]: expected a whole number"},
        {ONE_LEVEL("", "{'__type': 'IntGrid', 'intGrid': []}"), "before LDtk 0.8"},
        {ONE_LEVEL("", "{'__type': 'IntGrid', '__cWid': 99999, '__cHei': 99999}"), "from 0 to 4096"},
        {ONE_LEVEL("", ENTITIES("{'__identifier': 'Ship', 'px': [1]}")), "px: expected a point"},
    };
    lw_test_assert_refusals(cases, G_N_ELEMENTS(cases));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ldtk/auto-tile-rules-are-no-level", test_auto_tile_rules_are_no_level);
    g_test_add_func("/ldtk/values-by-name-and-by-choice", test_values_by_name_and_by_choice);
    g_test_add_func("/ldtk/a-layer-with-no-definition-is-not-guessed",
                    test_a_layer_with_no_definition_is_not_guessed);
    g_test_add_func("/ldtk/buildings", test_buildings);
    g_test_add_func("/ldtk/fields", test_fields);
    g_test_add_func("/ldtk/a-field-that-suggests-a-wall-makes-a-draft",
                    test_a_field_that_suggests_a_wall_makes_a_draft);
    g_test_add_func("/ldtk/worlds-and-separate-levels", test_worlds_and_separate_levels);
    g_test_add_func("/ldtk/refusals", test_refusals);
    return g_test_run();
}
