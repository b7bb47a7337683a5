#include "linked-files.h"

#include "base/file.h"
#include "base/input-limits.h"
#include "base/path.h"

#include <glib/gi18n.h>

struct LwLinkedFiles {
    GHashTable *by_reference; /* a folder and a name in it, to a tree, or to NULL if it is missing */
    GHashTable *by_identity;  /* owns the trees */
    GPtrArray *paths, *missing;
    gsize bytes;
};

LwLinkedFiles *lw_linked_files_new(void)
{
    LwLinkedFiles *files = g_new0(LwLinkedFiles, 1);
    files->by_reference = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    files->by_identity = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)lw_tree_free);
    files->paths = g_ptr_array_new_with_free_func(g_free);
    files->missing = g_ptr_array_new_with_free_func(g_free);
    return files;
}

void lw_linked_files_free(LwLinkedFiles *files)
{
    if (!files)
        return;
    g_hash_table_unref(files->by_reference);
    g_hash_table_unref(files->by_identity);
    g_ptr_array_unref(files->paths);
    g_ptr_array_unref(files->missing);
    g_free(files);
}

static LwTree *load(LwLinkedFiles *files, LwNode from, const char *reference)
{
    g_autofree char *absolute = lw_path_dup_referred(reference, from.tree->folder);
    /* A pipe or a device might never end. */
    g_autofree char *identity =
        g_file_test(absolute, G_FILE_TEST_IS_REGULAR) ? lw_path_dup_identity(absolute) : NULL;
    LwTree *tree = identity ? g_hash_table_lookup(files->by_identity, identity) : NULL;
    if (tree)
        return tree;

    g_autofree char *path = lw_path_dup_short(absolute);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = identity ? lw_file_read(path, &cause) : NULL;
    if (!bytes && !g_error_matches(cause, LW_ERROR, LW_ERROR_LIMIT)) {
        g_autofree char *shown = g_filename_display_name(reference);
        g_ptr_array_add(
            files->missing,
            g_strdup_printf(_("The file \"%s\" is missing or cannot be read. Put it back and import again."),
                            shown));
        return NULL;
    }
    files->bytes += bytes ? g_bytes_get_size(bytes) : 0;
    if (!bytes || files->bytes > LW_MAX_FILE_BYTES) {
        lw_node_fail(from, NULL, LW_ERROR_LIMIT,
                     _("the files that the level refers to are past the limit of %d MB"),
                     LW_MAX_FILE_BYTES >> 20);
        return NULL;
    }
    g_ptr_array_add(files->paths, g_steal_pointer(&absolute));
    tree = lw_tree_parse(bytes, path, &from.reading->error);
    if (tree)
        g_hash_table_insert(files->by_identity, g_steal_pointer(&identity), tree);
    return tree;
}

LwNode lw_linked_files_open(LwLinkedFiles *files, LwNode from, const char *reference)
{
    g_autofree char *key = g_strconcat(from.tree->folder, "\n", reference, NULL);
    LwTree *tree = NULL;
    if (!from.reading->error &&
        !g_hash_table_lookup_extended(files->by_reference, key, NULL, (void **)&tree)) {
        if (g_hash_table_size(files->by_reference) == LW_MAX_IMPORT_FILES)
            lw_node_fail(from, NULL, LW_ERROR_LIMIT, _("the level refers to more than the limit of %d files"),
                         LW_MAX_IMPORT_FILES);
        else
            tree = load(files, from, reference);
        g_hash_table_insert(files->by_reference, g_steal_pointer(&key), tree);
    }
    return tree ? lw_tree_get_root(tree, from.reading) : (LwNode){.tree = from.tree, .reading = from.reading};
}

const GPtrArray *lw_linked_files_get_paths(const LwLinkedFiles *files)
{
    return files->paths;
}

const GPtrArray *lw_linked_files_get_missing(const LwLinkedFiles *files)
{
    return files->missing;
}
