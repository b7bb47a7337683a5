/* A file is always wholly old or wholly new. */
#include "base/file.h"
#include "support/mission-helpers.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KILLS = 200, SIZE = 1 << 18 };

static void assert_holds(const char *path, const char *expected)
{
    g_autofree char *text = lw_test_read(path);
    g_assert_true(g_str_equal(text, expected));
}

static void test_killed_in_mid_save(void)
{
    g_autofree char *first = g_strnfill(SIZE, 'a'), *second = g_strnfill(SIZE / 2, 'b');
    g_autofree char *path = lw_test_path("mission.json");
    gint64 start = g_get_monotonic_time();
    g_assert_true(lw_file_save(path, second, -1, NULL) && lw_file_save(path, first, -1, NULL));
    gint64 round_time = MIN(g_get_monotonic_time() - start, 20000);

    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < KILLS; i++) {
        int ready[2];
        g_assert_cmpint(pipe(ready), ==, 0);
        pid_t saver = fork();
        g_assert_cmpint(saver, >=, 0);
        close(ready[1]);
        while (saver == 0)
            if (!lw_file_save(path, second, -1, NULL) || !lw_file_save(path, first, -1, NULL))
                _exit(1);
        /* The pipe closes once the child is running. */
        char byte;
        g_assert_cmpint(read(ready[0], &byte, 1), ==, 0);
        close(ready[0]);
        g_usleep((gulong)g_rand_double_range(random, 0, 2.0 * (double)round_time));
        kill(saver, SIGKILL);
        int status;
        g_assert_cmpint(waitpid(saver, &status, 0), ==, saver);
        g_assert_true(WIFSIGNALED(status));
        g_autofree char *text = lw_test_read(path);
        g_assert_true(g_str_equal(text, first) || g_str_equal(text, second));
    }
}

static void test_full_disk(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = lw_test_write("mission.json", "old"), *large = g_strnfill(SIZE, 'a');
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){SIZE / 4, usual.rlim_max});
    bool saved = lw_file_save(path, large, -1, &error);
    setrlimit(RLIMIT_FSIZE, &usual);

    g_assert_false(saved);
    lw_test_assert_error(&error, "mission.json: cannot be saved");
    assert_holds(path, "old");
    g_autoptr(GDir) folder = g_dir_open(lw_test_folder(), 0, NULL);
    g_assert_cmpstr(g_dir_read_name(folder), ==, "mission.json");
    g_assert_null(g_dir_read_name(folder));
}

static void test_links_and_permissions(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *target = lw_test_path("real/mission.json"), *link = lw_test_path("link.json");
    g_assert_cmpint(symlink("real/mission.json", link), ==, 0);
    g_assert_true(lw_file_save(link, "first", -1, NULL));
    g_assert_cmpint(chmod(target, 0662), ==, 0);
    /* Only root can try another owner. */
    uid_t owner = getuid() == 0 ? 1234 : getuid();
    g_assert_cmpint(chown(target, owner, (gid_t)-1), ==, 0);
    g_assert_true(lw_file_save(link, "second", -1, NULL));
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    assert_holds(target, "second");
    struct stat status;
    g_assert_cmpint(stat(target, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0662);
    g_assert_cmpuint(status.st_uid, ==, owner);

    g_assert_cmpint(chmod(target, 0444), ==, 0);
    g_assert_false(lw_file_save(link, "third", -1, &error));
    lw_test_assert_error(&error, "read-only");
    assert_holds(target, "second");

    g_autofree char *loop = lw_test_path("loop");
    g_assert_cmpint(symlink("loop", loop), ==, 0);
    g_assert_false(lw_file_save(loop, "x", -1, NULL));
    g_assert_false(lw_file_save(lw_test_folder(), "x", -1, NULL));
}

static void test_a_hard_linked_backup_is_left_alone(void)
{
    g_autofree char *path = lw_test_path("mission.json"), *backup = lw_test_path("backup.json");
    g_assert_true(lw_file_save(path, "old", -1, NULL));
    g_assert_cmpint(link(path, backup), ==, 0);
    g_assert_true(lw_file_save(path, "new", -1, NULL));
    assert_holds(path, "new");
    assert_holds(backup, "old");
}

static void test_reading(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = lw_test_write("large.json", "{}"), *missing = lw_test_path("missing.json");
    g_assert_cmpint(truncate(path, LW_MAX_FILE_BYTES + 1), ==, 0);
    g_assert_null(lw_file_read(path, &error));
    lw_test_assert_error(&error, "past the limit of 64 MB");
    g_assert_null(lw_file_read("/dev/zero", &error));
    lw_test_assert_error(&error, "past the limit of 64 MB");
    g_assert_null(lw_file_read(missing, &error));
    lw_test_assert_error(&error, "missing.json: cannot be read");
    g_assert_null(lw_file_read(lw_test_folder(), &error));
    lw_test_assert_error(&error, "cannot be read");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/file/killed-in-mid-save", test_killed_in_mid_save);
    g_test_add_func("/file/full-disk", test_full_disk);
    g_test_add_func("/file/links-and-permissions", test_links_and_permissions);
    g_test_add_func("/file/reading", test_reading);
    g_test_add_func("/file/a-hard-linked-backup-is-left-alone", test_a_hard_linked_backup_is_left_alone);
    return g_test_run();
}
