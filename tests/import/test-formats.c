/* Files that are not imported are named as what they are, and XML is held to the limits. */
#include "import-helpers.h"

static void test_other_formats_are_named(void)
{
    static const char *const cases[][2] = {
        {"{'ogmoVersion': '3.4', 'layers': [{'grid': [[1, 2, 3]]}]}", "(Ogmo Editor)"},
        {"{'type': 'Polygon', 'coordinates': [[[1, 2], [3, 0]]]}", "(GeoJSON)"},
        {"{'type': 'tileset', 'tiles': [[1, 2, 3]]}", "(Tiled tileset;"},
        {"{'format': 'heightmap', 'data': [[1, 2, 3]]}", "it calls itself \"heightmap\""},
        {"{'asset': {'generator': 'Modeller'}, 'rows': [[1, 2, 3]]}", "\"Modeller\""},
        {"{'version': 2, 'anim': {'frames': [[0, 1], [1, 2]]}}", "no level was found"},
        {"{'physics': {'data': [[0, 1], [1, 0]]}}", "no level was found"},
        {"<tileset name='t'/>", "(Tiled tileset;"},
        {"<map name='image-map'/>", "XML that starts with <map>"},
        {"<!DOCTYPE html><p>#@$.#", "(web page)"},
        {"[gd_scene format=3]\n#####\n#   #\n", "Godot"},
        {"#!/bin/sh\n#####\n#   #\n#####\n", "(script)"},
        {"1,1,1\n1,0,1\n", "(CSV)"},
        {"\x83\x8C\x83x\x83\x8B\n#@$.#\n", "save the file again as UTF-8"},
    };
    lw_test_assert_refusals(cases, G_N_ELEMENTS(cases));
}

static void test_a_grid_may_say_what_it_is(void)
{
    static const char *const grids[] = {"{'format': 'sokoban-v1', 'grid': [[4, 2, 3]]}",
                                        "{'type': 'easy', 'levels': [[[4, 2, 3]]]}",
                                        "{'pack': {'one': {'layout': [[4, 2, 3, 1]]}}}"};
    for (gsize i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_autoptr(LwImported) imported = lw_test_import_text(grids[i]);
        lw_test_assert_objects(imported, LW_KIND_CAPSULE, "1.5 0.5");
    }
}

static void test_a_picture_is_not_told_to_be_utf_8(void)
{
    static const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR", wide[] = "\xFF\xFE#\0@\0$\0.\0#";
    g_autofree char *path = lw_test_path("level.txt");
    g_autoptr(GError) error = NULL;
    g_assert_true(g_file_set_contents(path, png, sizeof png, NULL));
    g_assert_null(lw_import_open(path, NULL, &error));
    lw_test_assert_error(&error, "does not import this kind of file (PNG");
    g_assert_true(g_file_set_contents(path, wide, sizeof wide, NULL));
    g_assert_null(lw_import_open(path, NULL, &error));
    lw_test_assert_error(&error, "UTF-8");
}

#define SIZES "width='1' height='1' tilewidth='8' tileheight='8'"

static void test_xml_as_it_is_saved(void)
{
    g_autoptr(LwImported) imported = lw_test_import_text(
        "\xEF\xBB\xBF<?xml version='1.0' encoding='UTF-8'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n<!-- "
        "<!ENTITY -->\r\n<map " SIZES ">"
        "<properties><property name='name'><![CDATA[<A>]]> &#x6E2F;</property></properties></map>\r\n");
    g_assert_cmpstr(imported->mission->name, ==, "<A> 港");
}

static void test_broken_xml(void)
{
    static const char *const cases[][2] = {
        {"<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;'>]><map " SIZES ">&b;</map>",
         "declares entities"},
        {"<!DOCTYPE map [<!ENTITY a SYSTEM 'set.txt'>]><map " SIZES ">&a;</map>", "declares entities"},
        {"<map " SIZES ">\n&a;</map>", "set.txt:2: "},
        {"<map " SIZES " width='2'/>", "\"width\" is given twice"},
        {"<map " SIZES "/>\n<map/>", "set.txt:2: a second document"},
        {"<map " SIZES ">\n<layer", "set.txt:2: the file is cut off"},
        {"<?xml version='1.0' encoding='none'?><map/>", "encoding that it declares, none"},
    };
    lw_test_assert_refusals(cases, G_N_ELEMENTS(cases));
}

static void test_xml_limits(void)
{
    g_autoptr(GString) deep = g_string_new("<map " SIZES ">");
    g_autoptr(GString) wide = g_string_new("<map");
    g_autoptr(GString) jagged = g_string_new("<map " SIZES "><objectgroup><object><polygon points='");
    for (int i = 0; i <= LW_MAX_POLYGON_POINTS; i++) {
        g_string_append(deep, "<group>");
        if (i <= LW_MAX_XML_ATTRIBUTES)
            g_string_append_printf(wide, " a%d=''", i);
        g_string_append(jagged, "0,0 ");
    }
    const char *const cases[][2] = {
        {deep->str, "64 within each other"},
        {g_string_append(wide, "/>")->str, "limit of 100 attributes"},
        {g_string_append(jagged, "'/></object></objectgroup></map>")->str, "limit of 1000 points"}};
    lw_test_assert_refusals(cases, G_N_ELEMENTS(cases));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/formats/other-formats-are-named", test_other_formats_are_named);
    g_test_add_func("/formats/a-grid-may-say-what-it-is", test_a_grid_may_say_what_it_is);
    g_test_add_func("/formats/a-picture-is-not-told-to-be-utf-8", test_a_picture_is_not_told_to_be_utf_8);
    g_test_add_func("/formats/xml-as-it-is-saved", test_xml_as_it_is_saved);
    g_test_add_func("/formats/broken-xml", test_broken_xml);
    g_test_add_func("/formats/xml-limits", test_xml_limits);
    return g_test_run();
}
