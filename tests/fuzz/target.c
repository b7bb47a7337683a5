#include "target.h"

#include <sys/mman.h>
#include <unistd.h>

const char *lw_fuzz_file(const void *data, size_t size)
{
    static int file;
    static char *path;
    if (!path) {
        file = memfd_create("fuzz", MFD_CLOEXEC);
        path = g_strdup_printf("/proc/self/fd/%d", file);
    }
    g_assert_cmpint(ftruncate(file, (off_t)size), ==, 0);
    g_assert_cmpint(size > 0 ? pwrite(file, data, size, 0) : 0, ==, size);
    return path;
}

void lw_fuzz_assert_outcome(const void *result, GError **error)
{
    g_assert_true(!result != !*error);
    g_assert_true(result || g_utf8_validate((*error)->message, -1, NULL));
    g_clear_error(error);
}
