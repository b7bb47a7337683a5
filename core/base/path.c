#include "path.h"

#include <gio/gio.h>
#include <stdlib.h>

enum { MAX_LINKS = 40 };

char *lw_path_dup_target(const char *path)
{
    char *target = g_strdup(path);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

/* NULL if there is no such file. GLib has no call for this. */
static char *resolve_links(const char *path)
{
    return realpath(path, NULL);
}

static char *dup_parent(const char *folder)
{
    g_autofree char *real = g_file_test(folder, G_FILE_TEST_IS_SYMLINK) ? resolve_links(folder) : NULL;
    return g_path_get_dirname(real ? real : folder);
}

char *lw_path_dup_absolute(const char *path, const char *folder)
{
    g_autofree char *here = g_get_current_dir();
    g_autofree char *start = folder ? lw_path_dup_absolute(folder, NULL) : g_steal_pointer(&here);
    g_autofree char *whole = g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(start, path, NULL);
    const char *below_root = g_path_skip_root(whole);
    g_autofree char *root = g_strndup(whole, (gsize)(below_root - whole));
    char *reached = g_canonicalize_filename(root, NULL);
    g_auto(GStrv) steps = g_strsplit_set(below_root, "/" G_DIR_SEPARATOR_S, -1);
    for (char **step = steps; *step; step++) {
        if (!**step || g_str_equal(*step, "."))
            continue;
        g_autofree char *before = reached;
        reached = g_str_equal(*step, "..") ? dup_parent(before) : g_build_filename(before, *step, NULL);
    }
    return reached;
}

char *lw_path_dup_referred(const char *written, const char *folder)
{
    g_autofree char *slashed = g_strdelimit(g_strdup(written), "\\", '/');
    return lw_path_dup_absolute(slashed, folder);
}

char *lw_path_dup_folder(const char *path)
{
    g_autofree char *target = lw_path_dup_target(path), *absolute = lw_path_dup_absolute(target, NULL);
    return g_path_get_dirname(absolute);
}

/* `path` is absolute, and its own name is left as it is. */
static char *dup_in_real_folder(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    if (g_str_equal(folder, path))
        return g_strdup(path);
    g_autofree char *real = resolve_links(folder);
    if (!real)
        real = dup_in_real_folder(folder);
    return g_build_filename(real, name, NULL);
}

char *lw_path_dup_real(const char *path)
{
    g_autofree char *target = lw_path_dup_target(path), *absolute = lw_path_dup_absolute(target, NULL);
    return dup_in_real_folder(absolute);
}

/* Both are absolute, with no "." or "..". */
static char *dup_steps_between(const char *folder, const char *path)
{
    g_auto(GStrv) to = g_strsplit(g_path_skip_root(path), G_DIR_SEPARATOR_S, -1);
    g_auto(GStrv) from = g_strsplit(g_path_skip_root(folder), G_DIR_SEPARATOR_S, -1);
    int shared = 0;
    while (from[shared] && to[shared] && g_str_equal(from[shared], to[shared]))
        shared++;
    GString *relative = g_string_new(NULL);
    for (int i = shared; from[i]; i++)
        g_string_append(relative, "../");
    g_autofree char *rest = g_strjoinv("/", to + shared);
    g_string_append(relative, relative->len > 0 || *rest ? rest : ".");
    return g_string_free(relative, false);
}

char *lw_path_dup_relative(const char *path, const char *folder)
{
    g_autofree char *to = lw_path_dup_absolute(path, NULL), *from = lw_path_dup_absolute(folder, NULL);
    g_autofree char *plain = dup_steps_between(from, to), *reached = lw_path_dup_absolute(plain, from);
    if (g_str_equal(reached, to))
        return g_steal_pointer(&plain);
    g_autofree char *real_to = dup_in_real_folder(to), *real_from = lw_path_dup_real(from);
    return dup_steps_between(real_from, real_to);
}

char *lw_path_dup_short(const char *path)
{
    g_autofree char *relative = lw_path_dup_relative(path, "."), *real = lw_path_dup_real(".");
    if (!g_str_has_prefix(relative, "../"))
        return g_steal_pointer(&relative);
    g_autofree char *from_real = lw_path_dup_relative(path, real);
    return g_str_has_prefix(from_real, "../") ? lw_path_dup_absolute(path, NULL)
                                              : g_steal_pointer(&from_real);
}

char *lw_path_dup_identity(const char *path)
{
    /* GIO resolves ".." as text, and its default file system would look for a desktop's services. */
    g_autofree char *absolute = lw_path_dup_absolute(path, NULL);
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), absolute);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

bool lw_path_is_same_file(const char *a, const char *b)
{
    g_autofree char *first = lw_path_dup_identity(a), *second = lw_path_dup_identity(b);
    if (first && second)
        return g_str_equal(first, second);
    g_autofree char *real_a = lw_path_dup_real(a), *real_b = lw_path_dup_real(b);
    return g_str_equal(real_a, real_b);
}
