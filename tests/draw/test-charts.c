#include "draw/chart.h"
#include "draw/cost-chart.h"
#include "draw/strip.h"
#include "image.h"
#include "support/fixtures.h"
#include "support/verdict-helpers.h"
#include "verdict/wind-cost.h"

enum { WIDTH = 400, HEIGHT = 260 };

static LwPainter *new_image(void)
{
    return lw_image_new(WIDTH, HEIGHT, (LwView){1, {0, 0}});
}

static void test_strip_tells_results_by_height_too(void)
{
    g_autoptr(LwFlightSet) flight_set = lw_flight_set_new(4);
    flight_set->flights[0].end.outcome = flight_set->flights[1].end.outcome = LW_WON;
    flight_set->flights[1].end.damage = 1;
    g_autoptr(LwPainter) image = new_image();
    const LwPalette *palette = image->palette;
    lw_draw_start_strip(image->cr, palette, WIDTH, 20, flight_set, -1);
    g_assert_cmphex(lw_image_get(image, 50, 2), ==, palette->good);
    g_assert_cmphex(lw_image_get(image, 150, 2), !=, palette->warning);
    g_assert_cmphex(lw_image_get(image, 150, 12), ==, palette->warning);
    g_assert_cmphex(lw_image_get(image, 250, 12), !=, palette->danger);
    g_assert_cmphex(lw_image_get(image, 250, 19), ==, palette->danger);
    g_assert_cmpint(lw_start_strip_pick(flight_set, WIDTH, 150), ==, 1);
    g_assert_cmpint(lw_start_strip_pick(flight_set, WIDTH, -5), ==, 0);
    g_assert_cmpint(lw_start_strip_pick(flight_set, WIDTH, WIDTH + 5), ==, 3);
}

static void test_wind_bar_places_the_gust(void)
{
    LwWind wind = lw_default_wind;
    wind.offset = 1;
    g_autoptr(LwPainter) image = new_image();
    lw_draw_wind_bar(image->cr, image->palette, 360, 20, &wind, 0, 720);
    for (int x = 10; x < 350; x++)
        g_assert_cmpint(lw_image_get(image, x, 0) == image->palette->streak, ==, x >= 150 && x < 270);
}

/* The bars stand in the order of their offsets, whatever the mission's own is, and dots mark the lucky ones.
 */
static void test_cost_chart(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    mission->wind.offset = 29.1f;
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    const int width = 960 + LW_COST_CHART_SCALE_WIDTH;
    g_autoptr(LwPainter) image = lw_image_new(width, 142, (LwView){1, {0, 0}});
    lw_draw_cost_chart(image->cr, image->palette, width, 142, validation, &mission->expect, -1);
    int lucky_count = 0;
    for (int column = 0; column < 96; column++) {
        int start = lw_cost_chart_get_start(validation, column);
        LwStartCost cost = lw_get_start_cost(validation, start);
        g_assert_cmpint(lw_cost_chart_get_column(validation, start), ==, column);
        g_assert_cmpfloat_with_epsilon(cost.offset, 0.1 + 0.25 * column, 1e-4);
        bool lucky = lw_start_is_lucky(cost, &mission->expect);
        g_assert_cmpint(lw_image_get(image, 10 * column + 4, 105) == image->palette->warning, ==, lucky);
        lucky_count += lucky;
    }
    g_assert_true(lucky_count > 0 && lucky_count < 96);
}

static void test_no_cost_chart_without_a_clean_start(void)
{
    g_autoptr(LwFlightSet) waiting = lw_flight_set_new(4);
    const LwValidation validation = {
        .proof = &(LwProof){0}, .still_seconds = 30, .flight_sets[LW_PILOT_WAITING] = waiting};
    g_assert_false(lw_has_cost_chart(&validation));
    waiting->clean_count = 1;
    g_assert_true(lw_has_cost_chart(&validation));
}

static void test_verdicts_differ_in_shape(void)
{
    const LwPalette grey = {
        .good = 0x808080, .accent = 0x808080, .warning = 0x808080, .danger = 0x808080, .faint_ink = 0x808080};
    for (LwVerdict one = 0; one < LW_VERDICT_COUNT; one++) {
        for (LwVerdict other = 0; other < one; other++) {
            g_autoptr(LwPainter) a = lw_image_new(24, 24, (LwView){1, {0, 0}});
            g_autoptr(LwPainter) b = lw_image_new(24, 24, (LwView){1, {0, 0}});
            lw_draw_verdict_sign(a->cr, &grey, 12, 12, 8, one);
            lw_draw_verdict_sign(b->cr, &grey, 12, 12, 8, other);
            g_assert_cmpint(lw_image_count_differences(a, b, 40), >=, 8);
        }
    }
}

/* The middle of the pixels that differ. */
static LwPixel find_difference(const LwPainter *a, const LwPainter *b)
{
    LwPixel sum = {0, 0};
    int count = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int differs = lw_image_get(a, x, y) != lw_image_get(b, x, y);
            sum = (LwPixel){sum.x + differs * x, sum.y + differs * y};
            count += differs;
        }
    }
    g_assert_cmpint(count, >, 0);
    return (LwPixel){sum.x / count, sum.y / count};
}

static void test_sweep_picks_the_cell_that_it_highlights(void)
{
    char path[] = "wind.speed";
    LwSweepCell cells[12] = {[1] = {.problem = path}};
    for (int axes = 1; axes <= 2; axes++) {
        LwSweep sweep = {.axis_count = axes,
                         .cell_count = axes == 1 ? 4 : 12,
                         .axes = {{path, 1, 4, 4}, {path, 1, 3, axes == 1 ? 1 : 3}},
                         .current = {2, 2},
                         .cells = cells};
        g_autoptr(LwPainter) plain = new_image();
        lw_draw_sweep_chart(plain->cr, plain->palette, WIDTH, HEIGHT, &sweep, -1);
        for (int cell = 0; cell < sweep.cell_count; cell++) {
            g_autoptr(LwPainter) marked = new_image();
            lw_draw_sweep_chart(marked->cr, marked->palette, WIDTH, HEIGHT, &sweep, cell);
            LwPixel at = find_difference(plain, marked);
            g_assert_cmpint(lw_sweep_chart_pick(&sweep, WIDTH, HEIGHT, at.x, at.y), ==, cell);
        }
        g_assert_cmpint(lw_sweep_chart_pick(&sweep, WIDTH, HEIGHT, 0, 0), ==, -1);
    }
}

static void test_curve_picks_the_mission_that_it_highlights(void)
{
    char label[] = "<b>&\xff";
    LwBalance balance = {.difficulty = 40};
    LwCurvePoint points[3] = {
        {.label = label, .balance = &balance}, {.label = label}, {.label = label, .balance = &balance}};
    LwCurve curve = {.count = 3, .points = points};
    g_autoptr(LwPainter) plain = new_image();
    lw_draw_curve_chart(plain->cr, plain->palette, WIDTH, HEIGHT, &curve, -1);
    for (int mission = 0; mission < curve.count; mission++) {
        g_autoptr(LwPainter) marked = new_image();
        lw_draw_curve_chart(marked->cr, marked->palette, WIDTH, HEIGHT, &curve, mission);
        g_assert_cmpint(lw_curve_chart_pick(&curve, WIDTH, find_difference(plain, marked).x), ==, mission);
    }
    curve.count = 0;
    lw_draw_curve_chart(plain->cr, plain->palette, WIDTH, HEIGHT, &curve, -1);
    g_assert_cmpint(lw_curve_chart_pick(&curve, WIDTH, WIDTH / 2.0), ==, -1);
}

static void test_curve_shows_the_difficultys_interval(void)
{
    char label[] = "Old Town";
    LwBalance balance = {.difficulty = 40, .difficulty_low = 35, .difficulty_high = 45};
    const LwCurve curve = {.count = 1, .points = &(LwCurvePoint){.label = label, .balance = &balance}};
    g_autoptr(LwPainter) narrow = new_image();
    g_autoptr(LwPainter) wide = new_image();
    lw_draw_curve_chart(narrow->cr, narrow->palette, WIDTH, HEIGHT, &curve, -1);
    balance.difficulty_high = 70;
    lw_draw_curve_chart(wide->cr, wide->palette, WIDTH, HEIGHT, &curve, -1);
    g_assert_cmpint(lw_image_count_differences(narrow, wide, 0), >, 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/charts/strip-tells-results-by-height-too", test_strip_tells_results_by_height_too);
    g_test_add_func("/charts/wind-bar-places-the-gust", test_wind_bar_places_the_gust);
    g_test_add_func("/charts/verdicts-differ-in-shape", test_verdicts_differ_in_shape);
    g_test_add_func("/charts/sweep-picks-the-cell-that-it-highlights",
                    test_sweep_picks_the_cell_that_it_highlights);
    g_test_add_func("/charts/curve-picks-the-mission-that-it-highlights",
                    test_curve_picks_the_mission_that_it_highlights);
    g_test_add_func("/charts/cost", test_cost_chart);
    g_test_add_func("/charts/no-cost-chart-without-a-clean-start", test_no_cost_chart_without_a_clean_start);
    g_test_add_func("/charts/curve-shows-the-difficultys-interval",
                    test_curve_shows_the_difficultys_interval);
    return g_test_run();
}
