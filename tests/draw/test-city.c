#include "draw/city.h"
#include "image.h"
#include "support/fixtures.h"
#include "support/levels.h"

enum { WIDTH = 480, HEIGHT = 300 };

static LwView fitting(const LwMission *mission)
{
    return lw_view_fit((LwRect){0, 0, mission->width, mission->height}, WIDTH, HEIGHT, 8);
}

static void paint_city(const LwPainter *painter, const LwMission *mission, guint kinds)
{
    lw_draw_ground(painter, mission, 1);
    lw_draw_shelter(painter, mission, LW_GUSTS_BOTH);
    lw_draw_objects(painter, mission, kinds, NULL, NULL);
}

static bool is_bluer(LwColour colour, LwColour than)
{
    return (int)(colour & 0xff) - (int)(colour >> 16) > (int)(than & 0xff) - (int)(than >> 16) + 15;
}

/* Whether all within a pixel of the point are as exposed as it is. */
static bool is_well_inside(const LwWorld *world, LwVec point, float pixel, LwCompass toward)
{
    bool exposed = lw_world_is_exposed(world, point, toward);
    for (int x = -2; x <= 2; x++)
        for (int y = -2; y <= 2; y++)
            if (lw_world_is_exposed(world, lw_along(point, (LwVec){(float)x, (float)y}, pixel / 2), toward) !=
                exposed)
                return false;
    return true;
}

static void test_shelter_agrees_with_the_rules(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    int counts[2] = {0};
    for (guint32 seed = 0; seed < 16; seed++) {
        g_autoptr(LwLevel) level =
            lw_level_generate(seed < 8 ? LW_FAMILY_WINDING_SHADOWS : LW_FAMILY_OPEN_SKY, seed);
        LwMission *mission = level->mission;
        mission->wind.reverses = true;
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        LwGusts gusts = seed % 3 ? LW_GUSTS_FIRST : LW_GUSTS_REVERSED;
        LwCompass toward =
            gusts == LW_GUSTS_FIRST ? mission->wind.toward : lw_compass_opposite(mission->wind.toward);
        g_autoptr(LwPainter) image = lw_image_new(WIDTH, HEIGHT, fitting(mission));
        lw_draw_ground(image, mission, 0);
        lw_draw_shelter(image, mission, gusts);
        for (int i = 0; i < 2000; i++) {
            LwVec point = {(float)g_rand_double_range(rand, 0.5, mission->width - 0.5),
                           (float)g_rand_double_range(rand, 0.5, mission->height - 0.5)};
            if (!is_well_inside(world, point, (float)(1 / image->view.scale), toward))
                continue;
            bool exposed = lw_world_is_exposed(world, point, toward);
            g_assert_cmpint(is_bluer(lw_image_get_at(image, point), image->palette->ground), ==, exposed);
            counts[exposed]++;
        }
    }
    g_assert_cmpint(counts[false], >, 2000);
    g_assert_cmpint(counts[true], >, 2000);
}

static const char street[] =
    "{\"arena\": {\"width\": 40, \"height\": 24}, \"ship\": {\"x\": 2, \"y\": 2}, \"port\": {\"x\": 2, "
    "\"y\": 2},"
    "\"wind\": {}, \"buildings\": [{\"x\": 10, \"y\": 4, \"width\": 20, \"height\": 4},"
    "{\"x\": 10, \"y\": 13, \"width\": 20, \"height\": 4}]}";

static void test_what_is_safe_from_both_stands_out(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(street);
    g_autoptr(LwPainter) image = lw_image_new(WIDTH, HEIGHT, fitting(mission));
    paint_city(image, mission, 0);
    for (int x = 12; x < 28; x++) {
        LwColour both = lw_image_get_at(image, (LwVec){(float)x, 10.5f}),
                 one = lw_image_get_at(image, (LwVec){(float)x, 8.5f});
        g_assert_cmpint((int)(both >> 8 & 0xff) - (int)(both >> 16), >, 25);
        g_assert_cmpint((int)(one >> 8 & 0xff) - (int)(one >> 16), <, 15);
    }
}

static void test_streaks_stop_in_shadows(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(street);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwPainter) image = lw_image_new(WIDTH, HEIGHT, fitting(mission));
    for (int frame = 0; frame < 30; frame++)
        lw_draw_streaks(image, world, LW_SOUTH, frame / 30.0, 1);
    int marked = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            LwVec point = lw_view_to_arena(&image->view, (LwPixel){x, y});
            bool covered = lw_rect_contains((LwRect){10.5f, 4.2f, 29.5f, 11.3f}, point);
            g_assert_false(covered && lw_image_get(image, x, y));
            marked += lw_image_get(image, x, y) != 0;
        }
    }
    g_assert_cmpint(marked, >, 2000);
}

static void test_strips_join_without_a_seam(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("open-sky");
    LwView view = {27.3, {-301, -47}};
    g_autoptr(LwPainter) whole = lw_image_new(WIDTH, HEIGHT, view);
    g_autoptr(LwPainter) pieced = lw_image_new(WIDTH, HEIGHT, view);
    paint_city(whole, mission, LW_KINDS_ALL);
    for (int tile = 0; tile < 16 * 10; tile++) {
        int column = tile % 16, row = tile / 16;
        cairo_rectangle(pieced->cr, column * 31, row * 31, 31, 31);
        cairo_clip(pieced->cr);
        paint_city(pieced, mission, LW_KINDS_ALL);
        cairo_reset_clip(pieced->cr);
    }
    g_assert_cmpint(lw_image_count_differences(whole, pieced, 0), ==, 0);
}

static void test_nothing_is_painted_outside_the_clip(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    g_autoptr(LwPainter) image = lw_image_new(WIDTH, HEIGHT, fitting(mission));
    cairo_surface_set_device_scale(cairo_get_target(image->cr), 2, 2);
    cairo_t *doubled = cairo_create(cairo_get_target(image->cr));
    cairo_translate(doubled, 10, 20);
    cairo_rectangle(doubled, 90, 30, 50, 40);
    cairo_clip(doubled);
    paint_city(&(LwPainter){doubled, image->view, image->palette}, mission, LW_KINDS_ALL);
    cairo_destroy(doubled);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            g_assert_cmpint(lw_image_get(image, x, y) != 0, ==, x >= 200 && x < 300 && y >= 100 && y < 180);
}

static void test_cairo_draws_the_same_as_our_own_fills(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    LwView view = {24, {-200, -130}};
    g_autoptr(LwPainter) direct = lw_image_new(WIDTH, HEIGHT, view);
    g_autoptr(LwPainter) replayed = lw_image_new(WIDTH, HEIGHT, view);
    cairo_surface_t *recording =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR, &(cairo_rectangle_t){0, 0, WIDTH, HEIGHT});
    LwPainter recorder = {cairo_create(recording), view, &lw_light_palette};
    /* Hatching is smoothed by Cairo, and not by us. */
    mission->rules.shadow_length = 0.25f;
    paint_city(direct, mission, LW_KINDS_ALL);
    paint_city(&recorder, mission, LW_KINDS_ALL);
    cairo_set_source_surface(replayed->cr, recording, 0, 0);
    cairo_paint(replayed->cr);
    cairo_destroy(recorder.cr);
    cairo_surface_destroy(recording);
    g_assert_cmpint(lw_image_count_differences(direct, replayed, 4), ==, 0);
}

static bool is_that_one(const LwObject *object, void *uid)
{
    return object->uid == *(guint32 *)uid;
}

static void test_one_object_can_be_painted_apart(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    const LwObject *objects[] = {lw_mission_get(mission, LW_KIND_BUILDING, 4),
                                 lw_mission_get(mission, LW_KIND_CAPSULE, 2)};
    for (gsize i = 0; i < G_N_ELEMENTS(objects); i++) {
        g_autoptr(LwPainter) whole = lw_image_new(WIDTH, HEIGHT, fitting(mission));
        g_autoptr(LwPainter) apart = lw_image_new(WIDTH, HEIGHT, fitting(mission));
        guint32 uid = objects[i]->uid;
        lw_draw_objects(whole, mission, LW_KINDS_ALL, NULL, NULL);
        lw_draw_objects(apart, mission, LW_KINDS_ALL, is_that_one, &uid);
        g_assert_cmpint(lw_image_count_differences(whole, apart, 0), >, 100);
        lw_draw_object(apart, mission, objects[i], 1);
        g_assert_cmpint(lw_image_count_differences(whole, apart, 0), ==, 0);
    }
}

static void test_a_thin_wall_shows_from_afar(void)
{
    g_autoptr(LwMission) mission = lw_mission_new(4000, 2400);
    LwObject *wall = lw_mission_add(mission, LW_KIND_BUILDING);
    *wall = (LwObject){.uid = wall->uid, .kind = LW_KIND_BUILDING, .x = 1000, .width = 0.01f, .height = 2400};
    g_autoptr(LwPainter) image = lw_image_new(WIDTH, HEIGHT, (LwView){0.1, {0, 0}});
    paint_city(image, mission, LW_KINDS_ALL);
    g_assert_cmphex(lw_image_get(image, 100, 100), ==, image->palette->roof);
}

static void test_touching_walls_are_one_surface(const void *data)
{
    LwKind kind = GPOINTER_TO_INT(data);
    g_autoptr(LwMission) whole = lw_mission_new(40, 24), pieces = lw_mission_new(40, 24);
    const LwRect parts[] = {{4, 4, 30, 20}, {4, 4, 11.3f, 20}, {11.3f, 4, 30, 9}, {11.3f, 8, 30, 20}};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        LwObject *wall = lw_mission_add(i == 0 ? whole : pieces, kind);
        *wall = (LwObject){wall->uid,
                           kind,
                           .x = parts[i].x0,
                           .y = parts[i].y0,
                           .width = parts[i].x1 - parts[i].x0,
                           .height = parts[i].y1 - parts[i].y0};
    }
    /* From where a roof has relief, but no fittings yet, as those follow the pieces. */
    LwView view = kind == LW_KIND_BUILDING ? (LwView){.scale = 10} : fitting(whole);
    g_autoptr(LwPainter) one = lw_image_new(WIDTH, HEIGHT, view);
    g_autoptr(LwPainter) three = lw_image_new(WIDTH, HEIGHT, view);
    paint_city(one, whole, LW_KINDS_ALL);
    paint_city(three, pieces, LW_KINDS_ALL);
    g_assert_cmpint(lw_image_count_differences(one, three, 0), ==, 0);
    lw_object_set_id(lw_mission_get(pieces, kind, 0), "hall");
    paint_city(three, pieces, LW_KINDS_ALL);
    g_assert_cmpint(lw_image_count_differences(one, three, 0) > 0, ==, kind == LW_KIND_BUILDING);
    paint_city(three, pieces, 0);
    g_assert_cmpfloat(lw_image_count_differences(one, three, 0), >, 25 * 15 * view.scale * view.scale);
}

static void test_a_heap_of_walls_keeps_its_shape(void)
{
    g_autoptr(LwMission) mission = lw_mission_new(48, 30);
    for (int i = 0; i < 500; i++) {
        LwObject *wall = lw_mission_add(mission, LW_KIND_BUILDING);
        wall->width = i % 2 ? 40 : 10;
        wall->height = i % 2 ? 10 : 25;
    }
    g_autoptr(LwPainter) image = lw_image_new(WIDTH, HEIGHT, (LwView){10, {0, 0}});
    lw_draw_objects(image, mission, LW_KINDS_ALL, NULL, NULL);
    g_assert_cmphex(lw_image_get(image, 399, 99), ==, image->palette->roof);
    g_assert_cmphex(lw_image_get(image, 99, 249), ==, image->palette->roof);
    g_assert_cmphex(lw_image_get(image, 100, 100), ==, 0);
}

/* For the sanitizers, and Cairo's status. */
static void test_extreme_views(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BLOCKADE; kind++) {
        LwObject *huge = lw_mission_add(mission, kind);
        huge->x = huge->y = -LW_MAX_COORDINATE / 2.0f;
        huge->width = huge->height = huge->range = LW_MAX_COORDINATE;
    }
    lw_mission_clamp(mission);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    const LwView views[] = {{1e-3, {5, 5}}, {4000, {-88000, -48000}}, {1e5, {0, 0}}, {10, {1e7, -1e7}}};
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autoptr(LwPainter) image = lw_image_new(WIDTH, HEIGHT, views[i]);
        paint_city(image, mission, LW_KINDS_ALL);
        lw_draw_streaks(image, world, LW_NORTH, 1e6, 1);
        g_assert_cmphex(lw_image_get(image, WIDTH - 1, HEIGHT - 1), !=, 0);
    }
}

static void test_what_was_not_imported_is_marked(void)
{
    g_autoptr(LwMission) mission = lw_mission_new(24, 15);
    g_autoptr(LwPainter) bare = lw_image_new(WIDTH, HEIGHT, fitting(mission));
    g_autoptr(LwPainter) marked = lw_image_new(WIDTH, HEIGHT, fitting(mission));
    paint_city(bare, mission, LW_KINDS_ALL);
    LwOmission *omission = lw_mission_add_omission(mission, "A pond.");
    *omission =
        (LwOmission){.text = omission->text, .has_place = true, .x = 4, .y = 4, .width = 6, .height = 4};
    paint_city(marked, mission, LW_KINDS_ALL);
    LwVec inside = {7.5f, 4.5f}, outside = {12.5f, 4.5f};
    g_assert_true(is_bluer(lw_image_get_at(bare, inside), lw_image_get_at(marked, inside)));
    g_assert_cmphex(lw_image_get_at(bare, outside), ==, lw_image_get_at(marked, outside));
}

static void test_major_lines_are_round_and_on_the_grid(void)
{
    static const double grids[] = {0.1f, 0.25f, 0.5f, 1, 2};
    for (gsize i = 0; i < G_N_ELEMENTS(grids); i++) {
        for (int zoom = -12; zoom <= 24; zoom++) {
            LwView view = {.scale = pow(1.3, zoom)};
            LwGridSteps steps = lw_view_get_grid_steps(&view, grids[i]);
            double major = steps.minor * steps.minors_to_major,
                   digit = major / pow(10, floor(log10(major) + 1e-9));
            g_assert_true(fabs(digit - 1) < 1e-6 || fabs(digit - 2) < 1e-6 || fabs(digit - 5) < 1e-6);
            g_assert_cmpfloat_with_epsilon(steps.minor / grids[i], round(steps.minor / grids[i]), 1e-3);
            g_assert_cmpfloat(steps.minor * view.scale, >=, 9);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/city/shelter-agrees-with-the-rules", test_shelter_agrees_with_the_rules);
    g_test_add_func("/city/what-is-safe-from-both-stands-out", test_what_is_safe_from_both_stands_out);
    g_test_add_func("/city/streaks-stop-in-shadows", test_streaks_stop_in_shadows);
    g_test_add_func("/city/strips-join-without-a-seam", test_strips_join_without_a_seam);
    g_test_add_func("/city/nothing-is-painted-outside-the-clip", test_nothing_is_painted_outside_the_clip);
    g_test_add_func("/city/cairo-draws-the-same-as-our-own-fills",
                    test_cairo_draws_the_same_as_our_own_fills);
    g_test_add_func("/city/one-object-can-be-painted-apart", test_one_object_can_be_painted_apart);
    g_test_add_func("/city/a-thin-wall-shows-from-afar", test_a_thin_wall_shows_from_afar);
    g_test_add_data_func("/city/touching-bridges-are-one-surface", GINT_TO_POINTER(LW_KIND_BRIDGE),
                         test_touching_walls_are_one_surface);
    g_test_add_data_func("/city/touching-buildings-are-one-surface", GINT_TO_POINTER(LW_KIND_BUILDING),
                         test_touching_walls_are_one_surface);
    g_test_add_func("/city/a-heap-of-walls-keeps-its-shape", test_a_heap_of_walls_keeps_its_shape);
    g_test_add_func("/city/what-was-not-imported-is-marked", test_what_was_not_imported_is_marked);
    g_test_add_func("/city/extreme-views", test_extreme_views);
    g_test_add_func("/city/major-lines-are-round-and-on-the-grid",
                    test_major_lines_are_round_and_on_the_grid);
    return g_test_run();
}
