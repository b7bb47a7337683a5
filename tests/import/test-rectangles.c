/* Whatever is merged or split covers just what it did. */
#include "import/common/rectangles.h"

enum { SIDE = 14, ROUNDS = 200 };

typedef struct {
    int at[SIDE][SIDE];
} Cover;

static Cover count_cover(const GArray *rects)
{
    Cover cover = {0};
    for (guint i = 0; i < rects->len; i++) {
        LwSourceRect rect = g_array_index(rects, LwSourceRect, i);
        for (int y = (int)rect.y0; y < rect.y1; y++)
            for (int x = (int)rect.x0; x < rect.x1; x++)
                cover.at[y][x]++;
    }
    return cover;
}

static void test_blocks_cover_their_cells_once(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < ROUNDS; round++) {
        int columns = g_rand_int_range(random, 1, 40), rows = g_rand_int_range(random, 1, 40);
        g_autofree guint8 *cells = g_new0(guint8, (gsize)columns * rows);
        for (int cell = 0; cell < columns * rows; cell++)
            cells[cell] = g_rand_double(random) < 0.7 ? 3 : 1;
        g_autoptr(GArray) blocks = lw_cells_cover(cells, columns, rows, 2, G_MAXINT);
        for (guint i = 0; i < blocks->len; i++) {
            LwCellBlock block = g_array_index(blocks, LwCellBlock, i);
            for (int row = block.row; row < block.row + block.rows; row++)
                for (int column = block.column; column < block.column + block.columns; column++)
                    cells[row * columns + column] -= 2;
        }
        for (int cell = 0; cell < columns * rows; cell++)
            g_assert_cmpint(cells[cell], ==, 1);
    }
}

static void test_joined_rects_cover_the_same(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(GArray) rects = g_array_new(false, false, sizeof(LwSourceRect));
        for (int i = 0; i < 60; i++) {
            int x = g_rand_int_range(random, 0, SIDE - 2), y = g_rand_int_range(random, 0, SIDE - 2);
            LwSourceRect rect = {x, y, x + g_rand_int_range(random, 1, 3),
                                 y + g_rand_int_range(random, 1, 3)};
            g_array_append_val(rects, rect);
        }
        Cover before = count_cover(rects);
        lw_source_rects_join(rects);
        g_assert_cmpuint(rects->len, <, 60);
        Cover after = count_cover(rects);
        for (int cell = 0; cell < SIDE * SIDE; cell++)
            g_assert_cmpint(after.at[cell / SIDE][cell % SIDE] > 0, ==,
                            before.at[cell / SIDE][cell % SIDE] > 0);
    }
}

static void test_a_polygon_s_parts_are_its_inside(void)
{
    enum { TURNS = 6 };
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int round = 0; round < ROUNDS; round++) {
        int xs[TURNS], ys[TURNS];
        for (int i = 0; i < TURNS; i++) {
            xs[i] = g_rand_int_range(random, 0, SIDE);
            ys[i] = g_rand_int_range(random, 0, SIDE);
        }
        LwSourcePoint corners[2 * TURNS];
        for (int i = 0; i < 2 * TURNS; i++) {
            int across = (i + 1) / 2 % TURNS, down = i / 2;
            corners[i] = (LwSourcePoint){xs[across], ys[down]};
        }
        g_autoptr(GArray) parts = lw_polygon_split(corners, 2 * TURNS);
        Cover cover = count_cover(parts);
        /* A cell is inside if an odd number of corners lie above it and to its left. */
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            int x = cell % SIDE, y = cell / SIDE, passed = 0;
            for (int i = 0; i < 2 * TURNS; i++)
                passed += corners[i].x <= x && corners[i].y <= y;
            g_assert_cmpint(cover.at[y][x], ==, passed % 2);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rectangles/blocks-cover-their-cells-once", test_blocks_cover_their_cells_once);
    g_test_add_func("/rectangles/joined-rects-cover-the-same", test_joined_rects_cover_the_same);
    g_test_add_func("/rectangles/a-polygon-s-parts-are-its-inside", test_a_polygon_s_parts_are_its_inside);
    return g_test_run();
}
