/* Tile layers, and what tilesets say of tiles. */
#include "import-helpers.h"

#include <zstd.h>

#define MAP(members)                                                                                         \
    "{'orientation': 'orthogonal', 'width': 20, 'height': 10, 'tilewidth': 16, 'tileheight': 16, " members "}"
#define TMX(content) "<map width='20' height='10' tilewidth='16' tileheight='16'>" content "</map>"
#define ROW(name, tiles)                                                                                     \
    "<layer name='" name "' width='4' height='1'><data encoding='csv'>\n" tiles "\n</data></layer>"
#define TILESET(tiles) "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'>" tiles "</tileset>"

static void test_sizes_shapes_and_classes(void)
{
    static const struct {
        const char *file;
        LwKind kind;
        const char *objects;
    } cases[] = {
        {"big-tile.tmx", LW_KIND_BUILDING, "2 3 3 3"},
        {"collision.tmx", LW_KIND_BUILDING, "2 5 1 0.25"},
        {"tile-shapes.tmj", LW_KIND_BUILDING, "6 0 1 2, 6 4 1 2, 6 2 1 0.0625, 6 3.9375 1 0.0625"},
        {"tile-class.tmx", LW_KIND_BUILDING, "1 1 1 1"},
        {"tile-class.tmx", LW_KIND_BRIDGE, "3 1 1 1"},
        {"tile-class.tmx", LW_KIND_CAPSULE, "5.5 1.5"},
        {"tile-class.tmx", LW_KIND_SHIP, "7.5 1.5"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwImported) imported = lw_test_import_path(lw_test_import_fixture(cases[i].file), 0);
        lw_test_assert_objects(imported, cases[i].kind, cases[i].objects);
        lw_test_assert_complete(imported);
    }
}

static void test_buildings_from_tiles(void)
{
    static const char *const cases[][2] = {
        {TMX("<layer name='Walls' width='3' height='1'><data><tile/><tile gid='1'/><tile "
             "gid='9'/></data></layer>"),
         "1 0 2 1"},
        /* In a layer that was not chosen. */
        {TMX(TILESET("<tile id='1'><properties><property name='collides' value='true'/></properties></tile>")
                 ROW("Ground", "1,2,2,1")),
         "1 0 2 1"},
        {TMX(TILESET("<tile id='0'><objectgroup><object y='4' width='16' height='4'/><object "
                     "x='3'><point/></object></objectgroup></tile>") ROW("Ground", "1,1,1,2")),
         "0 0.25 3 0.25"},
        {TMX(TILESET("<properties><property name='solid' value='true'/></properties><tile id='1'><properties>"
                     "<property name='solid' value='false'/></properties></tile>") ROW("Ground", "1,1,2,0")),
         "0 0 2 1"},
        /* These are newer than the Tiled that test_against_tiled.py runs. */
        {TMX("<tileset firstgid='1' class='Wall'/>" ROW("Ground", "0,1,0,0")), "1 0 1 1"},
        {TMX("<tileset firstgid='1' tilewidth='64' tileheight='32' tilerendersize='grid'/>" ROW("Walls",
                                                                                                "0,1,0,0")),
         "1 0 1 1"},
        {TMX("<tileset firstgid='1' tilewidth='64' tileheight='32' tilerendersize='grid' "
             "fillmode='preserve-aspect-fit'/>" ROW("Walls", "0,1,0,0")),
         "1 0.25 1 0.5"},
        {TMX(TILESET("<tile id='0' x='8' y='8' width='32' height='8'><image width='99' height='99'/></tile>")
                 ROW("Walls", "1,0,0,0")),
         "0 0.5 2 0.5"},
        /* As version 1.0 wrote it. */
        {MAP("'tilesets': [{'firstgid': 1, 'tileproperties': {'1': {'solid': true}}}], "
             "'layers': [{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [1, 2]}]"),
         "1 0 1 1"},
        {"<map infinite='1' tilewidth='16' tileheight='16'><layer name='Empty' width='9' height='9'><data "
         "encoding='csv'/></layer>"
         "<layer name='Walls'><data encoding='csv'><chunk x='-2' y='0' width='2' height='1'>0,1</chunk>"
         "<chunk x='0' y='0' width='2' height='1'>1,1</chunk></data></layer></map>",
         "0 0 3 1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwImported) imported = lw_test_import_text(cases[i][0]);
        lw_test_assert_objects(imported, LW_KIND_BUILDING, cases[i][1]);
        lw_test_assert_complete(imported);
    }
}

static void test_blockade_tiles_join_and_keep_their_properties(void)
{
    g_autoptr(LwImported) imported = lw_test_import_text(TMX(
        TILESET("<tile id='0' type='blockade'><properties><property name='period' "
                "value='5'/></properties></tile><tile id='1' class='blockade'/>") ROW("Level", "1,1,2,2")));
    lw_test_assert_objects(imported, LW_KIND_BLOCKADE, "0 0 2 1, 2 0 2 1");
    const LwObject *blockades = lw_mission_get(imported->mission, LW_KIND_BLOCKADE, 0);
    g_assert_true(blockades[0].period == 5 && blockades[1].period == 8);
}

static void test_tiles_that_make_a_draft(void)
{
    static const char *const cases[][2] = {
        {TMX(TILESET("<tile id='0'><objectgroup><object width='8' "
                     "height='8'><ellipse/></object></objectgroup></tile>") ROW("Walls", "0,0,1,0")),
         "at (2, 0): Tile 0 of \"t\" in layer \"Walls\": it is an ellipse"},
        {TMX(TILESET("<tile id='0'><image source='a.png'/></tile>") ROW("Walls", "1,0,0,0")),
         "the size of its image"},
        {TMX(TILESET(
             "<tile id='0'><properties><property name='ge_collide' value='true'/></properties></tile>")
                 ROW("Level", "0,1,0,0")),
         "at (1, 0): Tile 0 of \"t\" in layer \"Level\": its property \"ge_collide\" suggests a wall"},
        {TMX(TILESET("<tile id='0' type='capsul'/>") ROW("Level", "1,0,0,0")), "the name is close"},
        {TMX(TILESET("<tile id='0' type='Tree'><objectgroup><object width='8' "
                     "height='8'/></objectgroup></tile>") "<objectgroup><object gid='1'/></objectgroup>"),
         "it has a collision shape"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwImported) imported = lw_test_import_text(cases[i][0]);
        lw_test_assert_omitted(imported, cases[i][1]);
    }
}

static void test_damaged_tiles(void)
{
    static const char *const cases[][2] = {
        {TMX(ROW("Walls", "1,1,1")), "<data>: the data is damaged, or does not unpack to 4 by 1 tiles"},
        {TMX(ROW("Walls", "1,1,1,1,1")), "damaged"},
        {TMX(ROW("Walls", "1,,1,1")), "damaged"},
        {TMX(ROW("Walls", "1,-1,1,1")), "damaged"},
        {TMX(ROW("Walls", "1,1,1,4294967296")), "damaged"},
        {TMX("<layer width='1' height='1'><data><tile/><tile/><tile/></data></layer>"), "damaged"},
        {TMX("<layer width='1' height='1'><data encoding='base64'/></layer>"), "damaged"},
        {TMX("<layer width='1' height='1'><data encoding='hex'>1</data></layer>"),
         "<data encoding>: expected one of"},
        {TMX("<layer width='1' height='1'/>"), "\"data\""},
    };
    lw_test_assert_refusals(cases, G_N_ELEMENTS(cases));
}

static void test_many_shapes_at_many_cells_are_refused(void)
{
    g_autoptr(GString) map = g_string_new("<map width='60' height='60' tilewidth='16' "
                                          "tileheight='16'><tileset firstgid='1'><tile id='0'><objectgroup>");
    for (int i = 0; i < 1000; i++)
        g_string_append(map, "<object width='1' height='1'/>");
    g_string_append(map,
                    "</objectgroup></tile></tileset><layer width='60' height='60'><data encoding='csv'>");
    for (int i = 0; i < 60 * 60; i++)
        g_string_append(map, "1,");
    g_autoptr(GError) error = NULL;
    g_assert_null(lw_test_import(g_string_append(map, "</data></layer></map>")->str, 1, &error));
    lw_test_assert_error(&error, "limit of 2000000 pieces");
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
    g_autofree char *tmx = g_strdup_printf(TMX("<layer name='walls' width='3' height='2'><data "
                                               "encoding='base64' compression='%s'>\n  %s\n </data></layer>"),
                                           compression, base64);
    g_autoptr(LwImported) twin = lw_test_import(tmx, 1, NULL);
    LwImported *imported = lw_test_import(map, 1, error);
    g_assert_true(twin && imported ? lw_mission_equal(twin->mission, imported->mission) : twin == imported);
    return imported;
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
    g_autoptr(LwImported) imported = lw_test_import_text(CHUNKS("6"));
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
    g_test_add_func("/tiled-tiles/sizes-shapes-and-classes", test_sizes_shapes_and_classes);
    g_test_add_func("/tiled-tiles/buildings-from-tiles", test_buildings_from_tiles);
    g_test_add_func("/tiled-tiles/blockade-tiles-join-and-keep-their-properties",
                    test_blockade_tiles_join_and_keep_their_properties);
    g_test_add_func("/tiled-tiles/tiles-that-make-a-draft", test_tiles_that_make_a_draft);
    g_test_add_func("/tiled-tiles/damaged-tiles", test_damaged_tiles);
    g_test_add_func("/tiled-tiles/many-shapes-at-many-cells-are-refused",
                    test_many_shapes_at_many_cells_are_refused);
    g_test_add_func("/tiled-tiles/packed-tiles", test_packed_tiles);
    g_test_add_func("/tiled-tiles/infinite-map", test_infinite_map);
    return g_test_run();
}
