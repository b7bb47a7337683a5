/* The tilesets, templates and project that a Tiled map refers to. */
#include "import-helpers.h"

#include <sys/stat.h>
#include <unistd.h>

#define TMX(content) "<map width='20' height='10' tilewidth='16' tileheight='16'>" content "</map>"
#define USING(template)                                                                                      \
    TMX("<objectgroup><object id='7' template='" template "' x='32' y='48'/></objectgroup>")

static void test_files_beside_the_map(void)
{
    g_autoptr(LwImported) tileset = lw_test_import_path(lw_test_import_fixture("external.tmx"), 0);
    lw_test_assert_objects(tileset, LW_KIND_BUILDING, "3.5 3.5 3 3");
    lw_test_assert_complete(tileset);
    g_autoptr(LwImported) template = lw_test_import_path(lw_test_import_fixture("template.tmj"), 0);
    lw_test_assert_objects(template, LW_KIND_BUILDING, "6 0 1 6");
    lw_test_assert_complete(template);
}

static void test_each_file_names_others_from_its_own_folder(void)
{
    lw_test_write_beside("art/guns.tsj",
                         "{'tilewidth': 32, 'tileheight': 32, 'tiles': [{'id': 1, 'type': 'turret', "
                         "'properties': [{'name': 'range', 'value': 3}, {'name': 'period', 'value': 3}, "
                         "{'name': 'shell_speed', 'value': 3}]}]}");
    lw_test_write_beside(
        "parts/gun.tx",
        "<template><tileset firstgid='5' source='..\\art\\guns.tsj'/><object gid='6' name='gun'>"
        "<properties><property name='period' value='4'/><property name='range' "
        "value='4'/></properties></object></template>");
    g_autofree char *map = lw_test_write(
        "levels/map.tmx", TMX("<objectgroup><object template='parts/gun.tx' x='32' y='48'><properties>"
                              "<property name='range' value='5'/></properties></object></objectgroup>"));
    g_autofree char *link = lw_test_path("link.tmx");
    g_assert_cmpint(symlink(map, link), ==, 0);
    g_autoptr(LwImported) imported = lw_test_import_path(link, 0);
    lw_test_assert_objects(imported, LW_KIND_TURRET, "3 2");
    const LwObject *turret = lw_mission_get(imported->mission, LW_KIND_TURRET, 0);
    g_assert_true(turret->shell_speed == 3 && turret->period == 4 && turret->range == 5);
    g_assert_cmpstr(turret->id, ==, "gun");
}

static void test_missing_files_make_a_draft(void)
{
    g_autofree char *pipe = lw_test_path("levels/pipe.tx");
    g_assert_cmpint(mkfifo(pipe, 0600), ==, 0);
    lw_test_write_beside("tile.tx",
                         "<template><tileset firstgid='1' source='gone.tsx'/><object gid='1'/></template>");
    static const char *const cases[][2] = {
        {TMX("<tileset firstgid='1' source='gone.tsx'/>"), "\"gone.tsx\" is missing"},
        {USING("gone.tx"), "\"gone.tx\" is missing"},
        {USING("gone.tx"), "at (2, 3): Object 7 in layer \"\": its template is missing"},
        {USING("tile.tx"), "\"gone.tsx\" is missing"},
        {USING("pipe.tx"), "\"pipe.tx\" is missing or cannot be read"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwImported) imported = lw_test_import_text(cases[i][0]);
        lw_test_assert_omitted(imported, cases[i][1]);
    }
}

static void test_broken_files_and_circles_are_refused(void)
{
    lw_test_write_beside("a.tx", "<template><object template='b.tj'/></template>");
    lw_test_write_beside("b.tj", "{'object': {'template': './a.tx'}}");
    lw_test_write_beside("self.tsx", "<tileset source='self.tsx'/>");
    lw_test_write_beside(
        "round.tsx",
        "<tileset><tile id='0'><objectgroup><object template='round.tx'/></objectgroup></tile></tileset>");
    lw_test_write_beside("round.tx",
                         "<template><tileset firstgid='1' source='round.tsx'/><object gid='1'/></template>");
    lw_test_write_beside("cut.tsx", "<tileset>\n<tile id='0'/>");
    lw_test_write_beside("bare.tx", "<template/>");
    static const char *const cases[][2] = {
        {USING("a.tx"), "b.tj:1: object: \"./a.tx\" leads back here"},
        {TMX("<tileset firstgid='1' source='self.tsx'/>"), "in a circle"},
        {USING("round.tx"), "in a circle"},
        {TMX("<tileset firstgid='1' source='set.txt'/>"), "\"set.txt\" is not a Tiled tileset"},
        {USING("self.tsx"), "is not a Tiled template"},
        {USING("bare.tx"), "has no object"},
        {TMX("<tileset firstgid='1' source='cut.tsx'/>"), "cut.tsx:2: the file is cut off"},
    };
    lw_test_assert_refusals(cases, G_N_ELEMENTS(cases));
}

static void test_too_many_files_are_refused(void)
{
    g_autoptr(GString) map = g_string_new("<map width='9' height='9' tilewidth='8' tileheight='8'>");
    for (int i = 0; i <= LW_MAX_IMPORT_FILES; i++)
        g_string_append_printf(map, "<tileset firstgid='1' source='%d.tsx'/>", i);
    g_autoptr(GError) error = NULL;
    g_assert_null(lw_test_import(g_string_append(map, "</map>")->str, 1, &error));
    lw_test_assert_error(&error, "limit of 1000 files");
}

static void test_defaults_come_from_the_project(void)
{
    g_free(
        lw_test_write("game.tiled-project",
                      "{'objectTypesFile': 'types.xml', 'propertyTypes': ["
                      "{'name': 'Wind', 'type': 'class', 'members': [{'name': 'speed', 'value': 6}, {'name': "
                      "'gust', 'value': 3}]},"
                      "{'name': 'Turret', 'type': 'class', 'members': [{'name': 'range', 'value': 12}]}]}"));
    g_free(lw_test_write("types.xml", "<objecttypes><objecttype name='capsule'><property name='required' "
                                      "type='bool' default='false'/></objecttype></objecttypes>"));
    g_autoptr(LwImported) imported = lw_test_import_text(
        TMX("<properties><property name='wind' type='class' propertytype='Wind'><properties><property "
            "name='gust' value='5'/></properties></property></properties>"
            "<objectgroup><object type='Turret'/><object type='capsule'/></objectgroup>"));
    const LwMission *mission = imported->mission;
    g_assert_true(mission->wind.speed == 6 && mission->wind.gust == 5);
    g_assert_cmpfloat(lw_mission_get(mission, LW_KIND_TURRET, 0)->range, ==, 12);
    g_assert_false(lw_mission_get(mission, LW_KIND_CAPSULE, 0)->required);
    lw_test_assert_noted(imported->taken, "game.tiled-project");
    lw_test_assert_complete(imported);

    g_free(lw_test_write("game.tiled-project",
                         "{'propertyTypes': [{'name': 'Turret', 'members': [{'name': 'twin', 'type': "
                         "'class', 'propertyType': 'Turret', 'value': {}}]}]}"));
    g_autoptr(GError) error = NULL;
    g_assert_null(lw_test_import(TMX(""), 1, &error));
    lw_test_assert_error(&error, "the class \"Turret\" contains itself");
}

static void test_a_class_may_be_solid_by_default(void)
{
    g_free(lw_test_write("game.tiled-project", "{'propertyTypes': [{'name': 'Rock', 'type': 'class', "
                                               "'members': [{'name': 'solid', 'value': true}]}]}"));
    g_autoptr(LwImported) imported = lw_test_import_text(
        TMX("<tileset firstgid='1'><tile id='0' type='Rock'/></tileset>"
            "<layer width='2' height='1'><data encoding='csv'>1,2</data></layer>"
            "<objectgroup><object type='Rock' x='32' width='16' height='32'/>"
            "<object type='Rock' x='64' width='16' height='16'><properties>"
            "<property name='solid' value='false'/></properties></object></objectgroup>"));
    lw_test_assert_objects(imported, LW_KIND_BUILDING, "0 0 1 1, 2 0 1 2");
    lw_test_assert_complete(imported);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tiled-files/files-beside-the-map", test_files_beside_the_map);
    g_test_add_func("/tiled-files/each-file-names-others-from-its-own-folder",
                    test_each_file_names_others_from_its_own_folder);
    g_test_add_func("/tiled-files/missing-files-make-a-draft", test_missing_files_make_a_draft);
    g_test_add_func("/tiled-files/broken-files-and-circles-are-refused",
                    test_broken_files_and_circles_are_refused);
    g_test_add_func("/tiled-files/too-many-files-are-refused", test_too_many_files_are_refused);
    g_test_add_func("/tiled-files/defaults-come-from-the-project", test_defaults_come_from_the_project);
    g_test_add_func("/tiled-files/a-class-may-be-solid-by-default", test_a_class_may_be_solid_by_default);
    return g_test_run();
}
