/* The reference image: reading it, painting it, and its path in a saved mission. */
#include "document/storage.h"
#include "drafting/backdrop.h"
#include "mission/model/transform.h"
#include "support/mission-helpers.h"

#define IMAGE "'editor_image': {'path': 'a.png', 'x': 0, 'y': 0, 'width': 20, 'height': 10, 'opacity': 1}"

/* Black, with a red north-west quarter. */
static char *write_picture(int width, int height)
{
    char *path = lw_test_path("a.png");
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 1, 0, 0);
    cairo_rectangle(cr, 0, 0, width / 2.0, height / 2.0);
    cairo_fill(cr);
    cairo_destroy(cr);
    g_assert_cmpint(cairo_surface_write_to_png(surface, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(surface);
    return path;
}

static guint32 colour_at(const LwBackdrop *backdrop, const LwReferenceImage *place, const LwObject *object)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = cairo_create(surface);
    lw_backdrop_paint(backdrop, &(LwPainter){cr, {4, {-4 * object->x, -4 * object->y}}, &lw_light_palette},
                      place);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    guint32 colour = *(guint32 *)cairo_image_surface_get_data(surface) & 0xffffff;
    cairo_surface_destroy(surface);
    return colour;
}

static void test_stays_under_the_same_objects(void)
{
    g_autofree char *path = write_picture(400, 200);
    g_autoptr(GError) error = NULL;
    g_autoptr(LwBackdrop) backdrop = lw_backdrop_load(path, &error);
    g_assert_no_error(error);
    g_autoptr(LwMission) mission =
        lw_test_mission(LW_TEST_WITH("'turrets': [{'x': 4, 'y': 2}, {'x': 4, 'y': 8}], " IMAGE));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 30; i++) {
        g_assert_cmphex(
            colour_at(backdrop, &mission->drafting.image, lw_mission_get(mission, LW_KIND_TURRET, 0)), ==,
            0xff0000);
        g_assert_cmphex(
            colour_at(backdrop, &mission->drafting.image, lw_mission_get(mission, LW_KIND_TURRET, 1)), ==, 0);
        lw_mission_transform(mission, g_rand_int_range(random, 0, 4));
    }
}

static void test_refusals(void)
{
    GError *error = NULL;
    g_autofree char *missing = lw_test_path("gone.png"), *text = lw_test_write("text.png", "{}"),
                    *huge = write_picture(20000, 2);
    g_assert_null(lw_backdrop_load(missing, &error));
    lw_test_assert_error(&error, "There is no file");
    g_assert_null(lw_backdrop_load(text, &error));
    lw_test_assert_error(&error, "is not a picture");
    g_assert_null(lw_backdrop_load(huge, &error));
    lw_test_assert_error(&error, "pixels long");
}

static void test_path_stays_relative(void)
{
    g_autofree char *path = lw_test_write("m.json", LW_TEST_WITH(IMAGE)), *folder = lw_test_path("act2");
    g_autofree char *moved = lw_test_path("act2/m.json"), *stamp = NULL;
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_autoptr(GFile) from = g_file_new_for_path(path), to = g_file_new_for_path(moved);
    g_autoptr(LwMission) mission = lw_storage_read(from, &stamp, NULL);
    g_autofree char *new_stamp = lw_storage_write(mission, to, NULL), *text = lw_test_read(moved);
    g_assert_nonnull(strstr(text, "\"path\": \"../a.png\""));
    g_assert_true(lw_storage_check_unchanged(to, new_stamp, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/backdrop/stays-under-the-same-objects", test_stays_under_the_same_objects);
    g_test_add_func("/backdrop/refusals", test_refusals);
    g_test_add_func("/backdrop/path-stays-relative", test_path_stays_relative);
    return g_test_run();
}
