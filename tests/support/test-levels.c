/* The generators' truths are what other tests rest on, so each is checked by means of its own. */
#include "levels.h"
#include "mission/checks/checks.h"
#include "pilot/flight.h"
#include "sim/geometry.h"

static guint32 count_seeds(void)
{
    return g_test_thorough() ? 200 : LW_ORIENTATION_COUNT;
}

/* Floods a grid with a capsule shrunk by more than the grid could hide, so that no way is missed. */
static bool may_reach_dock(const LwWorld *world, LwVec from)
{
    const float cell = 0.1f;
    const LwWorldSpec *spec = lw_world_get_spec(world);
    int columns = (int)(spec->size.x / cell) + 2, rows = (int)(spec->size.y / cell) + 2;
    int nodes = columns * rows;
    g_autofree bool *seen = g_new0(bool, nodes);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));
    int start = (int)lroundf(from.y / cell) * columns + (int)lroundf(from.x / cell);
    g_array_append_val(queue, start);
    for (guint i = 0; i < queue->len; i++) {
        int node = g_array_index(queue, int, i), column = node % columns, row = node / columns;
        LwVec at = {(float)column * cell, (float)row * cell};
        if (seen[node] || !lw_world_is_free(world, at, spec->rules.capsule_radius - cell))
            continue;
        if (lw_distance(at, spec->port) <= spec->rules.dock_radius + cell)
            return true;
        seen[node] = true;
        g_array_append_vals(queue, ((int[]){node - 1, node + 1, node - columns, node + columns}), 4);
    }
    return false;
}

/* Plugs each gap between two walls that is narrower than `width`. */
static void plug_gaps(LwMission *mission, float width, bool only_between_bridges)
{
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(LwObject));
    g_array_append_vals(walls, mission->objects[LW_KIND_BRIDGE]->data, mission->objects[LW_KIND_BRIDGE]->len);
    if (!only_between_bridges)
        g_array_append_vals(walls, mission->objects[LW_KIND_BUILDING]->data,
                            mission->objects[LW_KIND_BUILDING]->len);
    for (guint i = 0; i < walls->len; i++)
        for (guint j = 0; j < i; j++) {
            LwRect a = lw_object_get_rect(&g_array_index(walls, LwObject, i));
            LwRect b = lw_object_get_rect(&g_array_index(walls, LwObject, j));
            LwVec on_a = lw_rect_nearest(a, lw_rect_centre(b)), on_b = lw_rect_nearest(b, on_a);
            if (lw_distance(on_a, on_b) >= width)
                continue;
            LwRect plug = lw_rect_grown(lw_rect_spanning(on_a, on_b), 0.01f);
            LwObject *added = lw_mission_add(mission, LW_KIND_BUILDING);
            added->x = plug.x0;
            added->y = plug.y0;
            added->width = plug.x1 - plug.x0;
            added->height = plug.y1 - plug.y0;
        }
}

static bool first_capsule_gets_through(const LwMission *mission, float plugged_width, bool only_bridges)
{
    g_autoptr(LwMission) plugged = lw_mission_copy(mission);
    plug_gaps(plugged, plugged_width, only_bridges);
    g_autoptr(LwWorld) world = lw_mission_compile(plugged);
    return may_reach_dock(world, lw_world_get_spec(world)->capsules[0].at);
}

static void check_level(const LwLevel *level)
{
    const LwMission *mission = level->mission;
    g_autoptr(GError) error = NULL;
    lw_mission_require_sound(mission, &error);
    g_assert_no_error(error);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    float capsule = 2 * mission->rules.capsule_radius;

    if (level->truth == LW_TRUTH_SEALED) {
        g_assert_false(first_capsule_gets_through(mission, 0.955f, false));
        return;
    }
    if (!lw_level_witness_is_clean(level, world, 0, LW_BARE))
        g_test_fail_printf("%s: the witness is not clean in still air", mission->name);
    if (level->truth == LW_TRUTH_GATED) {
        g_assert_true(first_capsule_gets_through(mission, 0, true));
        g_assert_false(first_capsule_gets_through(mission, capsule + 0.91f, true));
    }
    if (level->truth == LW_TRUTH_SHORTCUT)
        for (int start = 0; start < lw_wind_period_ticks(&mission->wind); start += LW_START_STEP)
            if (!lw_level_witness_is_clean(level, world, start, LW_WITH_WIND)) {
                g_test_fail_printf("%s: the shortcut is not clean from %d", mission->name, start);
                return;
            }
}

static void test_family(const void *family)
{
    for (guint32 seed = 0; seed < count_seeds(); seed++) {
        g_autoptr(LwLevel) level = lw_level_generate(GPOINTER_TO_INT(family), seed);
        g_autoptr(LwLevel) again = lw_level_generate(GPOINTER_TO_INT(family), seed);
        g_assert_true(lw_mission_equal(level->mission, again->mission));
        check_level(level);
    }
}

static void test_witness_feels_the_wind(void)
{
    g_autoptr(LwLevel) level = lw_level_generate(LW_FAMILY_CHANNEL, 1);
    g_autoptr(LwWorld) world = lw_mission_compile(level->mission);
    int hurt = 0;
    for (int start = 0; start < lw_wind_period_ticks(&level->mission->wind); start += LW_START_STEP)
        hurt += !lw_level_witness_is_clean(level, world, start, LW_WITH_WIND);
    g_assert_cmpint(hurt, >, 0);
}

static void test_large_inputs(void)
{
    g_autoptr(LwMission) streets = lw_generate_street_map(0);
    g_autoptr(LwMission) city = lw_generate_big_city(5000, 0);
    g_assert_true(lw_mission_require_sound(streets, NULL));
    g_assert_true(lw_mission_require_sound(city, NULL));
    int objects = 0;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        objects += lw_mission_count(city, kind);
    g_assert_cmpint(objects, ==, 5000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (LwFamily family = 0; family < LW_FAMILY_COUNT; family++) {
        g_autofree char *path = g_strconcat("/levels/truth/", lw_family_name(family), NULL);
        g_test_add_data_func(path, GINT_TO_POINTER(family), test_family);
    }
    g_test_add_func("/levels/witness-feels-the-wind", test_witness_feels_the_wind);
    g_test_add_func("/levels/large-inputs", test_large_inputs);
    return g_test_run();
}
