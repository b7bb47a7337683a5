/* Prints a generated level as a mission file. */
#include "levels.h"
#include "mission/format/mission-file.h"
#include "shapes.h"

#include <stdio.h>

static LwMission *generate(const char *name, guint32 number)
{
    if (g_str_equal(name, "street-map"))
        return lw_generate_street_map(number);
    if (g_str_equal(name, "big-city"))
        return lw_generate_big_city((int)number, 0);
    for (LwFamily family = 0; family < LW_FAMILY_COUNT; family++)
        if (g_str_equal(name, lw_family_name(family))) {
            g_autoptr(LwLevel) level = lw_level_generate(family, number);
            return lw_mission_copy(level->mission);
        }
    for (LwShape shape = 0; shape < LW_SHAPE_COUNT; shape++)
        if (g_str_equal(name, lw_shape_name(shape)))
            return lw_generate_shape(shape, number);
    return NULL;
}

int main(int argc, char **argv)
{
    guint64 number;
    bool understood = argc == 3 && g_ascii_string_to_unsigned(argv[2], 10, 0, G_MAXINT32, &number, NULL);
    g_autoptr(LwMission) mission = understood ? generate(argv[1], (guint32)number) : NULL;
    if (!mission) {
        g_printerr("Usage: generate-level FAMILY SEED | street-map SEED | big-city OBJECTS\nFamilies:\n");
        for (LwFamily family = 0; family < LW_FAMILY_COUNT; family++)
            g_printerr("  %s\n", lw_family_name(family));
        for (LwShape shape = 0; shape < LW_SHAPE_COUNT; shape++)
            g_printerr("  %s\n", lw_shape_name(shape));
        return 2;
    }
    g_autofree char *json = lw_mission_to_json(mission);
    return fputs(json, stdout) == EOF;
}
