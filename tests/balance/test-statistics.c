#include "balance/statistics.h"

#include <glib.h>

static void test_wilson_interval(void)
{
    LwRate half = lw_rate_of(50, 100), none = lw_rate_of(0, 10), all = lw_rate_of(10, 10);
    g_assert_cmpfloat_with_epsilon(half.low, 0.4038, 1e-4);
    g_assert_cmpfloat_with_epsilon(half.high, 0.5962, 1e-4);
    g_assert_cmpfloat(none.low, ==, 0);
    g_assert_cmpfloat_with_epsilon(none.high, 0.2775, 1e-4);
    g_assert_cmpfloat_with_epsilon(all.low, 0.7225, 1e-4);
    g_assert_cmpfloat(all.high, ==, 1);
}

static void test_spread(void)
{
    LwSpread spread = lw_spread_of((double[]){40, 0, 10, 100, 20, 30}, 6);
    g_assert_cmpfloat(spread.min, ==, 0);
    g_assert_cmpfloat(spread.p10, ==, 5);
    g_assert_cmpfloat(spread.median, ==, 25);
    g_assert_cmpfloat(spread.p90, ==, 70);
    g_assert_cmpfloat(spread.max, ==, 100);
    g_assert_cmpfloat_with_epsilon(spread.mean, 200.0 / 6, 1e-9);
    g_assert_cmpfloat(lw_spread_of((double[]){7}, 1).p90, ==, 7);
    g_assert_cmpint(lw_spread_of(NULL, 0).count, ==, 0);
}

static void test_rate_of_scores(void)
{
    double hits[40] = {0}, steady[40];
    for (int i = 0; i < 40; i++) {
        hits[i] = i < 10;
        steady[i] = i % 2 ? 0.2 : 0.3;
    }
    LwRate plain = lw_rate_of(10, 40), scored = lw_rate_of_scores(hits, 40, 1000);
    g_assert_cmpfloat_with_epsilon(scored.low, plain.low, 1e-9);
    g_assert_cmpfloat_with_epsilon(scored.high, plain.high, 1e-9);
    g_assert_cmpfloat_with_epsilon(lw_rate_of_scores(steady, 40, 120).high, lw_rate_of(30, 120).high, 1e-9);
    g_assert_cmpfloat(lw_rate_of_scores((double[]){0, 0}, 2, 6).high, ==, lw_rate_of(0, 6).high);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/statistics/wilson-interval", test_wilson_interval);
    g_test_add_func("/statistics/spread", test_spread);
    g_test_add_func("/statistics/rate-of-scores", test_rate_of_scores);
    return g_test_run();
}
