#include "plan/hint.h"

static LwVec pick_point(GRand *chance, float low, float high)
{
    float x = (float)g_rand_double_range(chance, low, high);
    return (LwVec){x, (float)g_rand_double_range(chance, low, high)};
}

static void test_follows_the_distance(void)
{
    for (guint32 seed = 0; seed < 30; seed++) {
        g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
        LwWorldSpec spec = {.size = {40, 40}, .rules.cable_length = (float)g_rand_double_range(chance, 1, 5)};
        g_autoptr(GArray) line = g_array_new(false, false, sizeof(LwVec));
        for (guint32 i = 0; i <= seed % 5; i++)
            g_array_append_vals(line, (LwVec[]){pick_point(chance, 0, 40)}, 1);
        g_autoptr(LwHint) hint = lw_hint_new(&spec, line);
        const LwVec *points = (const LwVec *)line->data;
        for (int i = 0; i < 500; i++) {
            LwVec at = pick_point(chance, 0, 40);
            float distance = INFINITY;
            for (guint k = 0; k < line->len; k++)
                distance = lw_min(distance, lw_distance_to_segment(at, points[k ? k - 1 : 0], points[k]));
            float expected = lw_clamp(distance / spec.rules.cable_length - 0.5f, 0, 1);
            g_assert_cmpfloat_with_epsilon(lw_hint_get_straying(hint, at), expected, 0.45);
            if (distance > 1.95f * spec.rules.cable_length)
                g_assert_cmpfloat(lw_hint_get_straying(hint, at), ==, 1);
        }
    }
}

static void test_longest_line_in_largest_arena(void)
{
    LwWorldSpec spec = {.size = {4096, 4096}, .rules.cable_length = 0.01f};
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    g_autoptr(GArray) line = g_array_new(false, false, sizeof(LwVec));
    for (int i = 0; i < 4096; i++)
        g_array_append_vals(line, (LwVec[]){pick_point(chance, -100000, 100000)}, 1);
    g_array_append_vals(line, &(LwVec){4096, 4096}, 1);
    g_autoptr(LwHint) hint = lw_hint_new(&spec, line);
    g_assert_cmpfloat(lw_hint_get_straying(hint, (LwVec){4096, 4096}), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pilot/hint/distance", test_follows_the_distance);
    g_test_add_func("/pilot/hint/limits", test_longest_line_in_largest_arena);
    return g_test_run();
}
