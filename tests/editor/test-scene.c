/* The canvas repaints only parts of its picture, which must leave no trace. */
#include "canvas/scene.h"
#include "support/fixtures.h"
#include "workbench.h"

/* Cairo's antialiasing varies a little with the clip, and at a clip's edge it can drop the tip of a dash. */
enum { TOLERANCE = 48, STRAY_CHANNELS = 6 };

static int count_differences(cairo_surface_t *a, cairo_surface_t *b)
{
    const guint32 *first = (const guint32 *)cairo_image_surface_get_data(a),
                  *second = (const guint32 *)cairo_image_surface_get_data(b);
    int count = 0, pixels = cairo_image_surface_get_width(a) * cairo_image_surface_get_height(a);
    for (int i = 0; i < pixels; i++)
        for (int shift = 0; shift < 24 && first[i] != second[i]; shift += 8)
            count += ABS((int)(first[i] >> shift & 255) - (int)(second[i] >> shift & 255)) > TOLERANCE;
    return count;
}

static void test_mending_equals_painting_afresh(void)
{
    for (int density = 1; density <= 2; density++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(density);
        g_auto(Workbench) bench = workbench_open(lw_test_load_mission("siege"));
        g_autoptr(LwScene) mended = lw_scene_new(bench.document);
        LwViewport viewport = {.width = 640, .height = 400};
        LwSceneStyle style = {LW_GUSTS_BOTH,   0.5f,         .streaks = true,
                              .sinking = true, .gaps = true, .is_editing = true};
        for (int i = 0; i < 150; i++) {
            if (i % 15 == 0) {
                lw_viewport_fit(&viewport, lw_extent_to_rect(lw_extent_of_arena(bench.mission)));
                lw_viewport_zoom(&viewport, g_rand_double_range(random, 0.5, 4), (LwPixel){320, 200});
            }
            if (g_rand_boolean(random))
                lw_viewport_pan(&viewport, g_rand_int_range(random, -40, 40),
                                g_rand_int_range(random, -40, 40));
            make_random_edit(bench.toolbox, random);
            g_autoptr(LwScene) fresh = lw_scene_new(bench.document);
            g_assert_cmpint(count_differences(lw_scene_render(mended, &viewport, density, style),
                                              lw_scene_render(fresh, &viewport, density, style)),
                            <=, STRAY_CHANNELS);
        }
    }
}

static void test_zoom_keeps_the_place_under_the_pointer(void)
{
    LwViewport viewport = {.width = 900, .height = 600};
    LwPixel pointer = {700, 150};
    lw_viewport_fit(&viewport, (LwRect){0, 0, 44, 24});
    LwView before = lw_viewport_get_view(&viewport);
    lw_viewport_zoom(&viewport, 3, pointer);
    LwView after = lw_viewport_get_view(&viewport);
    LwPixel moved = lw_view_to_pixel(&after, lw_view_to_arena(&before, pointer));
    g_assert_cmpfloat_with_epsilon(after.scale, 3 * before.scale, 1e-9);
    g_assert_cmpfloat(hypot(moved.x - pointer.x, moved.y - pointer.y), <, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scene/mending-equals-painting-afresh", test_mending_equals_painting_afresh);
    g_test_add_func("/scene/zoom-keeps-the-place-under-the-pointer",
                    test_zoom_keeps_the_place_under_the_pointer);
    return g_test_run();
}
