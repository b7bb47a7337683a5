/* Runs a fuzz target on each file of the folders given, so that what fuzzing once found stays mended. */
#include "target.h"

static void run_file(const void *path)
{
    g_autofree char *contents = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
    /* Every way of cutting a file off is tried too. */
    for (gsize length = 0; length <= size; length++) {
        g_autofree uint8_t *exact = g_memdup2(contents, length);
        LLVMFuzzerTestOneInput(exact, length);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int i = 1; i < argc; i++) {
        g_autoptr(GDir) folder = g_dir_open(argv[i], 0, NULL);
        g_assert_nonnull(folder);
        for (const char *name; (name = g_dir_read_name(folder));) {
            g_autofree char *test = g_strconcat("/corpus/", name, NULL);
            g_test_add_data_func_full(test, g_build_filename(argv[i], name, NULL), run_file, g_free);
        }
    }
    return g_test_run();
}
