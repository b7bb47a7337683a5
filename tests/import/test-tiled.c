#include "import-helpers.h"
#include "mission/checks/checks.h"

#define MAP(members)                                                                                         \
    "{'orientation': 'orthogonal', 'width': 20, 'height': 10, 'tilewidth': 16, 'tileheight': 16, " members "}"
#define OBJECTS(list) "'layers': [{'type': 'objectgroup', 'name': 'Things', 'objects': [" list "]}]"
#define BOX "'x': 32, 'y': 48, 'width': 64, 'height': 16"

static void test_objects_by_class(void)
{
    g_autoptr(LwImported) imported = lw_test_import_text(MAP(
        "'properties': [{'name': 'wind.toward', 'value': 'East'}, {'name': 'tow_speed', 'value': 3}, "
        "{'name': 'music', 'value': 'x'}]," OBJECTS(
            "{'type': 'Ship', 'x': 16, 'y': 24, 'point': true}, {'class': 'port', 'ellipse': true, " BOX "},"
            "{'class': 'capsule', 'name': 'c1', 'x': 160, 'y': 16, 'properties': {'required': 'false'}},"
            "{'type': 'Ｌｏｗ　Bridge', " BOX "}, {'type': 'turret', 'x': 0, 'y': 0, 'properties': "
            "[{'name': 'ShellSpeed', 'value': 2.5}, {'name': 'range', 'value': -1}]}")));
    const LwMission *mission = imported->mission;
    g_assert_true(mission->width == 20 && mission->height == 10);
    lw_test_assert_rect(lw_mission_get(mission, LW_KIND_SHIP, 0), 1, 1.5f, 0, 0);
    lw_test_assert_rect(lw_mission_get(mission, LW_KIND_PORT, 0), 4, 3.5f, 0, 0);
    lw_test_assert_rect(lw_mission_get(mission, LW_KIND_BRIDGE, 0), 2, 3, 4, 1);
    g_assert_cmpstr(lw_mission_get(mission, LW_KIND_CAPSULE, 0)->id, ==, "c1");
    g_assert_false(lw_mission_get(mission, LW_KIND_CAPSULE, 0)->required);
    g_assert_cmpfloat(lw_mission_get(mission, LW_KIND_TURRET, 0)->shell_speed, ==, 2.5f);
    g_assert_true(mission->wind.blows && mission->wind.toward == LW_EAST && mission->rules.tow_speed == 3);
    lw_test_assert_noted(imported->left_out, "\"music\"");
    lw_test_assert_omitted(imported, "\"range\": Leeward cannot use the value \"-1\"");
}

static void test_placement(void)
{
    static const struct {
        const char *map;
        float x, y, width, height;
    } cases[] = {
        {MAP(OBJECTS("{'type': 'wall', 'rotation': 90, " BOX "}")), 1, 3, 1, 4},
        {MAP(OBJECTS("{'type': 'wall', 'rotation': -180, " BOX "}")), -2, 2, 4, 1},
        {MAP(OBJECTS("{'type': 'wall', 'gid': 1, " BOX "}")), 2, 2, 4, 1},
        {MAP(OBJECTS("{'type': 'wall', 'gid': 1, 'rotation': 90, " BOX "}")), 2, 3, 1, 4},
        /* Flipped both ways, with its class on the tile. */
        {MAP("'tilesets': [{'firstgid': 1}, {'firstgid': 5, 'tiles': [{'id': 2, 'type': "
             "'building'}]}], " OBJECTS("{'gid': 3221225479, " BOX "}")),
         2, 2, 4, 1},
        {MAP("'tilesets': [{'firstgid': 1, 'objectalignment': 'center'}], " OBJECTS(
             "{'type': 'wall', 'gid': 1, " BOX "}")),
         0, 2.5f, 4, 1},
        /* As version 1.0 wrote it. */
        {MAP("'tilesets': [{'firstgid': 1, 'tilewidth': 32, 'tileheight': 16, 'tiles': {'0': {'type': "
             "'wall'}}}], " OBJECTS("{'gid': 1, 'x': 32, 'y': 48, 'width': 0, 'height': 0}")),
         2, 2, 2, 1},
        {MAP("'layers': [{'type': 'group', 'offsetx': 16, 'layers': [{'type': 'group', 'offsetx': 8, "
             "'offsety': -16, "
             "'layers': [{'type': 'objectgroup', 'name': 'Walls', 'offsety': 4, 'objects': [{" BOX
             "}]}]}]}]"),
         3.5f, 2.25f, 4, 1},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwImported) imported = lw_test_import_text(cases[i].map);
        g_assert_cmpint(lw_mission_count(imported->mission, LW_KIND_BUILDING), ==, 1);
        lw_test_assert_rect(lw_mission_get(imported->mission, LW_KIND_BUILDING, 0), cases[i].x, cases[i].y,
                            cases[i].width, cases[i].height);
    }
}

#define BODIES                                                                                               \
    "{'type': 'ship', 'x': 8, 'y': 8}, {'type': 'port', 'x': 8, 'y': 8}, {'type': 'capsule', 'x': 200, "     \
    "'y': 8}"
#define WITH(object) MAP(OBJECTS(BODIES ", {'type': 'wall', " BOX "}, " object))
#define WITH_LAYER(layer) MAP("'layers': [{'type': 'objectgroup', 'objects': [" BODIES "]}, " layer "]")
#define WITH_PROPERTY(name, value)                                                                           \
    MAP("'properties': [{'name': '" name "', 'value': " value "}], " OBJECTS(BODIES))
#define TILE_LAYER(name) "{'type': 'tilelayer', 'name': '" name "', 'width': 1, 'height': 1, 'data': [1]}"

/* Each of these would pass if its omission were not an error. */
static void test_what_may_bear_on_a_flight_makes_a_draft(void)
{
    static const char *const cases[][2] = {
        {WITH("{'id': 1, 'type': 'wall', 'x': 32, 'y': 48, 'polygon': [{'x': 0, 'y': 0}, {'x': 9, 'y': 0}, "
              "{'x': 0, 'y': 9}]}"),
         "at (2, 3): Object 1 in layer \"Things\": it is a polygon with a slanted side"},
        {WITH("{'id': 2, 'name': 'ramp', 'type': 'wall', 'rotation': 30, " BOX "}"),
         "2 (ramp) in layer \"Things\": it is tilted"},
        {WITH("{'type': 'zone', 'ellipse': true, " BOX "}"), "an ellipse"},
        {WITH("{'type': 'wall', 'polyline': [{'x': 0, 'y': 0}, {'x': 9, 'y': 0}]}"), "a polyline"},
        {WITH("{'type': 'wall', 'polygon': []}"), "no area"},
        {WITH("{'type': 'wall', 'x': 1, 'y': 1}"), "no area"},
        {WITH("{'type': 'turret', 'x': 9000000, 'y': 1}"), "too far"},
        {WITH("{'id': 6, 'type': 'ship', " BOX "}"), "Object 6 in layer \"Things\": a mission has only one"},
        {WITH("{'type': 'biulding', " BOX "}"), "\"biulding\" in layer \"Things\": the name is close"},
        {WITH("{'type': 'SecretWall', " BOX "}"), "the name is close"},
        {WITH("{'name': 'North wall', " BOX "}"), "\"North wall\" in layer \"Things\": the name is close"},
        {WITH("{'id': 7, " BOX "}"), "at (2, 3): Object 7 in layer \"Things\": it has no class"},
        {WITH("{'type': 'Tree', 'properties': {'isSolid': true}, " BOX "}"), "\"isSolid\" suggests a wall"},
        {WITH("{'type': 'Tree', 'properties': {'walkable': false}, " BOX "}"), "\"walkable\" suggests"},
        {WITH("{'type': 'Tree', 'properties': {'collides': 'yes'}, " BOX "}"), "\"collides\" suggests"},
        {WITH_LAYER(TILE_LAYER(
             "Walls") ", {'type': 'objectgroup', 'properties': {'blocked': true}, 'objects': [{" BOX "}]}"),
         "\"blocked\" suggests"},
        {WITH("{'type': 'turret', 'properties': {'rnage': 3}}"), "a slip for \"range\""},
        {WITH("{'type': 'zone', 'properties': {'speed': 3}, " BOX "}"),
         "\"speed\", which has no effect there"},
        {WITH("{'type': 'capsule', 'x': 99, 'y': 9, 'properties': {'tow_speed': 3}}"), "no effect there"},
        {WITH_PROPERTY("wind.sped", "3"), "a slip for \"speed\""},
        {WITH_PROPERTY("windAngle", "90"), "no effect there"},
        {WITH_PROPERTY("tow_sped", "3"), "a slip for \"tow_speed\""},
        {WITH_PROPERTY("wind.toward", "'up'"), "cannot use the value \"up\""},
        {WITH_PROPERTY("wind", "{}"), "no effect there"},
        {WITH_LAYER(TILE_LAYER("Roofs")), "nothing is marked as one"},
        {WITH_LAYER("{'type': 'objectgroup', 'objects': [{'type': 'Tree', " BOX "}]}"),
         "nothing is marked as one"},
        {WITH_LAYER(TILE_LAYER("Walls") ", " TILE_LAYER("Inner walls")),
         "\"Inner walls\", which was not chosen as walls. Its name"},
        {WITH_LAYER("{'type': 'imagelayer', 'name': 'Walls'}"), "is an image"},
        {WITH_LAYER("{'type': 'objectgroup', 'properties': {'wind.speed': 2}}, {'type': 'objectgroup', "
                    "'properties': {'wind.speed': 3}}"),
         "\"wind.speed\" has different values"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwImported) imported = lw_test_import_text(cases[i][0]);
        lw_test_assert_omitted(imported, cases[i][1]);
        g_assert_cmpuint(imported->mission->omissions->len, ==, 1);
        g_assert_false(lw_mission_require_sound(imported->mission, NULL));
    }
}

static void test_what_cannot_is_only_noted(void)
{
    static const char *const cases[][2] = {
        {WITH("{'type': 'Enemy', " BOX "}"), "class \"Enemy\""},
        {WITH("{'type': 'Fridge', " BOX "}"), "class \"Fridge\""},
        {WITH("{'name': 'camera', " BOX "}"), "1 object with no class"},
        {WITH("{'properties': {'solid': false}, " BOX "}"), "1 object with no class"},
        {WITH("{'type': 'Tree', 'properties': {'walkable': true, 'isSolid': false}, " BOX "}"), "\"Tree\""},
        {WITH("{'type': 'Tree', 'properties': {'collides': false, 'blocks_light': true}, " BOX "}"),
         "\"Tree\""},
        {WITH_LAYER(TILE_LAYER("Colliders") ", {'type': 'objectgroup', 'objects': [{" BOX "}]}"),
         "1 object with no class"},
        {WITH_PROPERTY("window", "1"), "\"window\""},
        {WITH_LAYER(TILE_LAYER("Walls") ", " TILE_LAYER("Ground")), "Tile layer \"Ground\""},
        {WITH_LAYER("{'type': 'objectgroup', 'name': 'Walls', 'objects': [{'point': true}, {'text': {}, " BOX
                    "}]}"),
         "Points and texts"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwImported) imported = lw_test_import_text(cases[i][0]);
        lw_test_assert_noted(imported->left_out, cases[i][1]);
        lw_test_assert_complete(imported);
    }
}

static void test_upright_polygon(void)
{
    g_autoptr(LwImported) imported = lw_test_import_text(
        "<map width='9' height='9' tilewidth='16' tileheight='16'><objectgroup name='Walls'><object name='L' "
        "x='16' y='16'>"
        "<polygon points='0,0 48,0 48,16 16,16 16,64 0,64'/></object></objectgroup></map>");
    lw_test_assert_objects(imported, LW_KIND_BUILDING, "1 2 1 3, 1 1 3 1");
    lw_test_assert_complete(imported);
}

static void test_layers_say_what_their_objects_are(void)
{
    g_autoptr(LwImported) imported = lw_test_import_text(
        "<map width='9' height='9' tilewidth='16' tileheight='16'>"
        "<group name='Turrets'><properties><property name='range' type='float' value='12'/><property "
        "name='period' value='9'/>"
        "<property name='wind.speed' value='7'/></properties>"
        "<objectgroup><properties><property name='period' value='4'/></properties><object x='16' y='16'/>"
        "<object x='32' y='16'><properties><property name='range' value='5'/></properties></object>"
        "<object name='Capsule' x='48' y='16'/></objectgroup></group>"
        "<objectgroup name='Rocks'><properties><property name='collides' type='bool' "
        "value='true'/></properties>"
        "<object width='16' height='8'/></objectgroup></map>");
    const LwMission *mission = imported->mission;
    lw_test_assert_objects(imported, LW_KIND_TURRET, "1 1, 2 1");
    lw_test_assert_objects(imported, LW_KIND_CAPSULE, "3 1");
    lw_test_assert_objects(imported, LW_KIND_BUILDING, "0 0 1 0.5");
    const LwObject *turrets = lw_mission_get(mission, LW_KIND_TURRET, 0);
    g_assert_true(turrets[0].range == 12 && turrets[0].period == 4 && turrets[1].range == 5);
    g_assert_true(mission->wind.blows && mission->wind.speed == 7);
    lw_test_assert_complete(imported);
}

static void test_properties_of_class_type(void)
{
    g_autoptr(LwImported) json = lw_test_import_path(lw_test_import_fixture("class-prop.tmj"), 0);
    g_autoptr(LwImported) xml = lw_test_import_text(
        "<map width='9' height='9' tilewidth='16' tileheight='16'><properties>"
        "<property name='weather' type='class' propertytype='Wind'><properties><property name='speed' "
        "type='int' value='6'/>"
        "<property name='toward' value='North'/></properties></property><property name='name'>Yard</property>"
        "</properties></map>");
    const LwWind *winds[] = {&json->mission->wind, &xml->mission->wind};
    for (int i = 0; i < 2; i++)
        g_assert_true(winds[i]->blows && winds[i]->speed == 6 && winds[i]->toward == LW_NORTH);
    g_assert_cmpstr(xml->mission->name, ==, "Yard");
}

static void test_omissions_are_capped_and_still_counted(void)
{
    g_autoptr(GString) map =
        g_string_new("<map width='9' height='9' tilewidth='16' tileheight='16'><objectgroup name='Walls'>");
    for (int i = 0; i < 230; i++)
        g_string_append_printf(map, "<object x='%d' width='9' height='9'><ellipse/></object>", i);
    g_autoptr(LwImported) imported = lw_test_import_text(g_string_append(map, "</objectgroup></map>")->str);
    g_assert_cmpuint(imported->mission->omissions->len, ==, 201);
    g_assert_cmpstr(lw_mission_get_omission(imported->mission, 200)->text, ==,
                    "30 more things were left out.");

    g_autoptr(GArray) problems = lw_mission_check(imported->mission);
    const LwProblem *rest = &g_array_index(problems, LwProblem, 50);
    g_assert_true(rest->stands_for_many && rest->fix_needs_a_person);
    g_assert_true(lw_problem_fix(rest, imported->mission, NULL));
    lw_test_assert_complete(imported);
}

static void test_objects_inherit_their_tile_s_properties(void)
{
    g_autoptr(LwImported) imported = lw_test_import_text(
        MAP("'tilesets': [{'firstgid': 1, 'tiles': [{'id': 0, 'type': 'turret', 'properties': "
            "[{'name': 'range', 'value': 12}, {'name': 'period', 'value': 5}]}]}], " OBJECTS(
                "{'gid': 1, 'properties': [{'name': 'period', 'value': 3}], " BOX "}")));
    const LwObject *turret = lw_mission_get(imported->mission, LW_KIND_TURRET, 0);
    g_assert_cmpfloat(turret->range, ==, 12);
    g_assert_cmpfloat(turret->period, ==, 3);
}

static void test_values_of_the_wrong_type(void)
{
    static const char *const cases[][2] = {
        {MAP("'tilesets': [{'firstgid': '1'}], 'layers': []"), "firstgid: expected a number without quotes"},
        {MAP("'tilesets': [{'firstgid': 1, 'tileoffset': {'y': '4'}}], 'layers': []"),
         "tileoffset.y: expected a number"},
        {MAP("'tilesets': [{'firstgid': 1, 'tiles': [{'id': '4'}]}], 'layers': []"), "id: expected a number"},
        {MAP("'tilesets': [{'firstgid': 1, 'FirstGid': 9}], 'layers': []"), "duplicate key"},
        {"{'orientation': 'isometric', 'layers': []}", "the map is isometric"},
        {"<map orientation='hexagonal'/>", "the map is hexagonal"},
        {"<map width='1' height='1' tilewidth='8'/>", "expected a value for the key \"tileheight\""},
        {"<map width='1' height='1' tilewidth='8' tileheight='8'>\n<objectgroup>\n<object "
         "x='1,5'/></objectgroup></map>",
         "set.txt:3: <object x>: expected a number from"},
        {"<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup><object><polygon points='0,0 "
         "8'/></object></objectgroup></map>",
         "<polygon points>: expected points"},
        {MAP("'infinite': 'true', 'layers': []"), "infinite: expected true or false"},
        {MAP("'layers': [{'type': 'objectgroup', 'x': '1'}]"), "x: expected a number"},
        {MAP(OBJECTS("{'ellipse': 'true', " BOX "}")), "ellipse: expected true or false"},
    };
    lw_test_assert_refusals(cases, G_N_ELEMENTS(cases));
}

static void test_can_be_cancelled(void)
{
    const char *map = MAP(OBJECTS("{" BOX "}"));
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    g_autoptr(GError) error = NULL;
    g_autoptr(LwImport) opened = lw_test_open_import(map, NULL);
    g_assert_null(lw_import_convert(opened, &(LwImportOptions){.cancellable = cancelled}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    for (int text = 0; text <= 1; text++) {
        g_clear_error(&error);
        g_autofree char *path = lw_test_write("level", text ? "#@$.#" : map);
        g_assert_null(lw_import_open(path, cancelled, &error));
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void test_choosing_layers(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwImport) map = lw_test_open_import(
        MAP("'layers': [{'type': 'group', 'name': 'City', " OBJECTS(
            "{" BOX "}, {'type': 'port', " BOX
            "}") "},"
                 "{'type': 'tilelayer', 'name': 'Ground', 'width': 1, 'height': 1, 'data': [1]}]"),
        NULL);
    const LwImportLayer *layer = lw_import_get_layer(map, 0);
    g_assert_cmpstr(layer->name, ==, "City/Things");
    g_assert_true(layer->object_count == 2 && layer->role == LW_LAYER_BY_CLASS);
    g_assert_false(lw_import_choose_layer(map, "Thing", LW_LAYER_BRIDGES, &error));
    lw_test_assert_error(&error, "the layers are \"City/Things\", \"Ground\"");
    g_assert_true(lw_import_choose_layer(map, "city", LW_LAYER_BRIDGES, NULL));
    g_autoptr(LwImported) imported = lw_import_convert(map, &(LwImportOptions){.cell_size = 2}, NULL);
    lw_test_assert_rect(lw_mission_get(imported->mission, LW_KIND_BRIDGE, 0), 4, 6, 8, 2);
    g_assert_cmpint(lw_mission_count(imported->mission, LW_KIND_PORT), ==, 1);
    lw_test_assert_noted(imported->left_out, "Tile layer \"Ground\"");

    g_assert_true(lw_import_choose_layer(map, "things", LW_LAYER_LEFT_OUT, NULL));
    g_assert_true(lw_import_choose_layer(map, "ground", LW_LAYER_LEFT_OUT, NULL));
    g_autoptr(LwImported) bare = lw_import_convert(map, &(LwImportOptions){0}, NULL);
    lw_test_assert_objects(bare, LW_KIND_PORT, "");
    lw_test_assert_complete(bare);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tiled/objects-by-class", test_objects_by_class);
    g_test_add_func("/tiled/placement", test_placement);
    g_test_add_func("/tiled/what-may-bear-on-a-flight-makes-a-draft",
                    test_what_may_bear_on_a_flight_makes_a_draft);
    g_test_add_func("/tiled/what-cannot-is-only-noted", test_what_cannot_is_only_noted);
    g_test_add_func("/tiled/upright-polygon", test_upright_polygon);
    g_test_add_func("/tiled/layers-say-what-their-objects-are", test_layers_say_what_their_objects_are);
    g_test_add_func("/tiled/properties-of-class-type", test_properties_of_class_type);
    g_test_add_func("/tiled/omissions-are-capped-and-still-counted",
                    test_omissions_are_capped_and_still_counted);
    g_test_add_func("/tiled/objects-inherit-their-tile-s-properties",
                    test_objects_inherit_their_tile_s_properties);
    g_test_add_func("/tiled/values-of-the-wrong-type", test_values_of_the_wrong_type);
    g_test_add_func("/tiled/can-be-cancelled", test_can_be_cancelled);
    g_test_add_func("/tiled/choosing-layers", test_choosing_layers);
    return g_test_run();
}
