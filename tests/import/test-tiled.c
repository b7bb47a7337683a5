#include "mission/checks/checks.h"
#include "support/mission-helpers.h"

#include <zstd.h>

#define MAP(members)                                                                                         \
    "{'orientation': 'orthogonal', 'width': 20, 'height': 10, 'tilewidth': 16, 'tileheight': 16, " members "}"
#define OBJECTS(list) "'layers': [{'type': 'objectgroup', 'name': 'Things', 'objects': [" list "]}]"
#define BOX "'x': 32, 'y': 48, 'width': 64, 'height': 16"

static LwImported *import(const char *map)
{
    g_autoptr(GError) error = NULL;
    LwImported *imported = lw_test_import(map, 1, &error);
    g_assert_no_error(error);
    return imported;
}

static void test_objects_by_class(void)
{
    g_autoptr(LwImported) imported = import(MAP(
        "'properties': [{'name': 'wind.toward', 'value': 'East'}, {'name': 'tow_speed', 'value': 3}, "
        "{'name': 'music', 'value': 'x'}]," OBJECTS(
            "{'type': 'Ship', 'x': 16, 'y': 24, 'point': true}, {'class': 'port', 'ellipse': true, " BOX "},"
            "{'class': 'capsule', 'name': 'c1', 'x': 160, 'y': 16, 'properties': {'required': 'false'}},"
            "{'type': 'Low Bridge', " BOX "}, {'type': 'turret', 'x': 0, 'y': 0, 'properties': "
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
    lw_test_assert_noted(imported->left_out, "value of property \"range\"");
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
        g_autoptr(LwImported) imported = import(cases[i].map);
        g_assert_cmpint(lw_mission_count(imported->mission, LW_KIND_BUILDING), ==, 1);
        lw_test_assert_rect(lw_mission_get(imported->mission, LW_KIND_BUILDING, 0), cases[i].x, cases[i].y,
                            cases[i].width, cases[i].height);
    }
}

static void test_names_what_is_left_out(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwImported) imported = import(MAP(OBJECTS(
        "{'id': 1, 'type': 'wall', 'polygon': [], " BOX
        "}, {'id': 2, 'name': 'ramp', 'type': 'wall', 'rotation': 30, " BOX "},"
        "{'id': 3, 'type': 'wall', 'ellipse': true, " BOX "}, {'id': 4, 'type': 'wall', 'x': 1, 'y': 1},"
        "{'type': 'ship', " BOX "}, {'id': 6, 'type': 'ship', " BOX "}, {'type': 'Enemy', " BOX "},"
        "{'template': 'crate.tj', 'x': 1, 'y': 1}")));
    static const char *const notes[] = {"Object 1 in layer \"Things\": it is a polygon",
                                        "2 (ramp) in layer \"Things\": it is a tilted",
                                        "an ellipse",
                                        "no size",
                                        "Object 6 in layer \"Things\": a mission has only one",
                                        "class \"Enemy\"",
                                        "crate.tj",
                                        "1 object with no class"};
    for (gsize i = 0; i < G_N_ELEMENTS(notes); i++)
        lw_test_assert_noted(imported->left_out, notes[i]);
    g_assert_cmpint(lw_mission_count(imported->mission, LW_KIND_BUILDING), ==, 0);
    g_assert_false(lw_mission_require_sound(imported->mission, &error));
    lw_test_assert_error(&error, "no port");

    g_assert_null(lw_test_import("{'orientation': 'isometric', 'layers': []}", 1, &error));
    lw_test_assert_error(&error, "the map is isometric");
}

static void test_objects_inherit_their_tile_s_properties(void)
{
    g_autoptr(LwImported) imported =
        import(MAP("'tilesets': [{'firstgid': 1, 'tiles': [{'id': 0, 'type': 'turret', 'properties': "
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
        {MAP("'tilesets': [{'tileoffset': {'y': '4'}}], 'layers': []"), "tileoffset.y: expected a number"},
        {MAP("'tilesets': [{'tiles': [{'id': '4'}]}], 'layers': []"), "id: expected a number"},
        {MAP("'tilesets': [{'firstgid': 1, 'FirstGid': 9}], 'layers': []"), "duplicate key"},
        {MAP("'infinite': 'true', 'layers': []"), "infinite: expected true or false"},
        {MAP("'layers': [{'type': 'objectgroup', 'x': '1'}]"), "x: expected a number"},
        {MAP(OBJECTS("{'ellipse': 'true', " BOX "}")), "ellipse: expected true or false"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(lw_test_open_import(cases[i][0], &error));
        lw_test_assert_error(&error, cases[i][1]);
    }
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
    g_assert_true(layer->object_count == 2 && layer->classed_count == 1 && layer->role == LW_LAYER_LEFT_OUT);
    g_assert_false(lw_import_choose_layer(map, "Thing", LW_LAYER_BRIDGES, &error));
    lw_test_assert_error(&error, "the layers are \"City/Things\", \"Ground\"");
    g_assert_true(lw_import_choose_layer(map, "city", LW_LAYER_BRIDGES, NULL));
    g_autoptr(LwImported) imported = lw_import_convert(map, &(LwImportOptions){.cell_size = 2}, NULL);
    lw_test_assert_rect(lw_mission_get(imported->mission, LW_KIND_BRIDGE, 0), 4, 6, 8, 2);
    g_assert_cmpint(lw_mission_count(imported->mission, LW_KIND_PORT), ==, 1);
    lw_test_assert_noted(imported->left_out, "Tile layer \"Ground\"");
}

static char *pack(const char *compression, const void *data, gsize size)
{
    guint8 packed[1 << 16];
    gsize packed_size = 0, read;
    if (!*compression)
        return g_base64_encode(data, size);
    if (g_str_equal(compression, "zstd")) {
        packed_size = ZSTD_compress(packed, sizeof packed, data, size, 1);
    } else {
        g_autoptr(GZlibCompressor) compressor = g_zlib_compressor_new(
            g_str_equal(compression, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
            -1);
        g_converter_convert(G_CONVERTER(compressor), data, size, packed, sizeof packed,
                            G_CONVERTER_INPUT_AT_END, &read, &packed_size, NULL);
    }
    return g_base64_encode(packed, packed_size);
}

static LwImported *import_packed(const char *compression, const void *data, gsize size, GError **error)
{
    g_autofree char *base64 = pack(compression, data, size);
    g_autofree char *map =
        g_strdup_printf(MAP("'layers': [{'type': 'tilelayer', 'name': 'walls', 'width': 3, 'height': 2, "
                            "'encoding': 'base64', 'compression': '%s', 'data': '%s'}]"),
                        compression, base64);
    return lw_test_import(map, 1, error);
}

static void test_packed_tiles(void)
{
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    /* The first has only flip flags, and so is empty. */
    const guint32 tiles[] = {GUINT32_TO_LE(0xA0000000), GUINT32_TO_LE(1), GUINT32_TO_LE(0x80000002), 0,
                             GUINT32_TO_LE(256),        GUINT32_TO_LE(7)};
    enum { BOMB = 8 << 20 };
    g_autofree void *zeroes = g_malloc0(BOMB);
    for (gsize i = 0; i < G_N_ELEMENTS(compressions); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(LwImported) imported = import_packed(compressions[i], tiles, sizeof tiles, &error);
        g_assert_no_error(error);
        g_assert_cmpint(lw_mission_count(imported->mission, LW_KIND_BUILDING), ==, 1);
        lw_test_assert_rect(lw_mission_get(imported->mission, LW_KIND_BUILDING, 0), 1, 0, 2, 2);
        g_assert_null(import_packed(compressions[i], tiles, sizeof tiles - 4, &error));
        lw_test_assert_error(&error, "does not unpack to 3 by 2 tiles");
        g_assert_null(import_packed(compressions[i], zeroes, i > 0 ? BOMB : 28, &error));
        lw_test_assert_error(&error, "does not unpack to 3 by 2 tiles");
    }
}

#define CHUNKS(x)                                                                                            \
    MAP("'infinite': true, 'layers': [{'type': 'tilelayer', 'name': 'Walls', 'chunks': ["                    \
        "{'x': -4, 'y': -2, 'width': 2, 'height': 2, 'data': [0, 0, 0, 1]},"                                 \
        "{'x': " x ", 'y': " x ", 'width': 2, 'height': 2, 'data': [1, 1, 0, 0]}]}]")

static void test_infinite_map(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwImported) imported = import(CHUNKS("6"));
    const LwMission *mission = imported->mission;
    g_assert_true(mission->width == 11 && mission->height == 8);
    lw_test_assert_rect(lw_mission_get(mission, LW_KIND_BUILDING, 0), 0, 0, 1, 1);
    lw_test_assert_rect(lw_mission_get(mission, LW_KIND_BUILDING, 1), 9, 7, 2, 1);
    g_assert_null(lw_test_import(CHUNKS("900000"), 1, &error));
    lw_test_assert_error(&error, "past the limit");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tiled/objects-by-class", test_objects_by_class);
    g_test_add_func("/tiled/placement", test_placement);
    g_test_add_func("/tiled/names-what-is-left-out", test_names_what_is_left_out);
    g_test_add_func("/tiled/objects-inherit-their-tile-s-properties",
                    test_objects_inherit_their_tile_s_properties);
    g_test_add_func("/tiled/values-of-the-wrong-type", test_values_of_the_wrong_type);
    g_test_add_func("/tiled/can-be-cancelled", test_can_be_cancelled);
    g_test_add_func("/tiled/choosing-layers", test_choosing_layers);
    g_test_add_func("/tiled/packed-tiles", test_packed_tiles);
    g_test_add_func("/tiled/infinite-map", test_infinite_map);
    return g_test_run();
}
