#include "progress.h"

#include "base/file.h"
#include "base/path.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define PROGRESS_FORMAT "leeward-progress"

struct LwProgress {
    char *path;
    GPtrArray *keys; /* names each mission in the file */
    GArray *records; /* of LwRecord, for the missions cleared, which are always the first */
    GTree *others;   /* maps the keys of missions that are locked, or not in this campaign, to LwRecords */
    bool damaged;    /* the file could not be read, and must not be written over */
    bool unsaved;
};

static int compare_keys(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    return strcmp(a, b);
}

LwProgress *lw_progress_new(const LwCampaign *campaign, const char *path)
{
    LwProgress *progress = g_new0(LwProgress, 1);
    progress->path = g_strdup(path);
    progress->keys = g_ptr_array_new_with_free_func(g_free);
    progress->records = g_array_new(false, false, sizeof(LwRecord));
    progress->others = g_tree_new_full(compare_keys, NULL, g_free, g_free);
    g_autoptr(GHashTable) turns = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < campaign->entries->len; i++) {
        const LwCampaignEntry *entry = campaign->entries->pdata[i];
        char *name = entry->embedded ? entry->embedded->name : entry->path;
        /* A mission that is listed twice is cleared twice. */
        int turn = GPOINTER_TO_INT(g_hash_table_lookup(turns, name)) + 1;
        g_hash_table_insert(turns, name, GINT_TO_POINTER(turn));
        g_autofree char *text = g_utf8_make_valid(name, -1);
        g_ptr_array_add(progress->keys, g_strdup_printf("%s#%d", text, turn));
    }
    return progress;
}

void lw_progress_free(LwProgress *progress)
{
    if (!progress)
        return;
    g_free(progress->path);
    g_ptr_array_unref(progress->keys);
    g_array_unref(progress->records);
    g_tree_unref(progress->others);
    g_free(progress);
}

char *lw_progress_dup_default_path(const char *campaign_path)
{
    g_autofree char *absolute = lw_path_dup_absolute(campaign_path, NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, absolute, -1);
    g_autofree char *name = g_strdup_printf("%.16s.json", digest);
    return g_build_filename(g_get_user_data_dir(), "leeward", "progress", name, NULL);
}

static bool read_record(LwRecord *record, const LwJson *json, const cJSON *node, GError **error)
{
    double seconds = 0;
    bool good = lw_json_expect_object(json, node, error) && lw_json_require(json, node, "damage", error) &&
                lw_json_require(json, node, "ticks", error) &&
                lw_json_require(json, node, "seconds", error) &&
                lw_json_read_int(json, lw_json_get(node, "damage"), 0, G_MAXINT, &record->damage, error) &&
                lw_json_read_int(json, lw_json_get(node, "ticks"), 0, G_MAXINT, &record->ticks, error) &&
                lw_json_read_number(json, lw_json_get(node, "seconds"), 0, G_MAXINT, &seconds, error);
    record->seconds = (float)seconds;
    return good;
}

static LwClear record_win(LwProgress *progress, int index, LwRecord record)
{
    const LwRecord *best = lw_progress_get_best(progress, index);
    if (!best) {
        g_array_append_val(progress->records, record);
        return LW_CLEAR_FIRST;
    }
    if (record.damage > best->damage || (record.damage == best->damage && record.ticks >= best->ticks))
        return LW_CLEAR_BEST_KEPT;
    g_array_index(progress->records, LwRecord, index) = record;
    return LW_CLEAR_NEW_BEST;
}

/* Into a tree like `others`. */
static bool read_records(GTree *saved, const LwJson *json, GError **error)
{
    if (!lw_json_expect_format(json, json->root, PROGRESS_FORMAT, "records", error))
        return false;
    const cJSON *records = lw_json_require(json, json->root, "records", error);
    if (!records || !lw_json_limit(json, records, LW_MAX_CAMPAIGN_MISSIONS, error))
        return false;
    if (!cJSON_IsObject(records))
        return lw_json_expect_object(json, records, error);
    for (const cJSON *node = records->child; node; node = node->next) {
        LwRecord record = {0};
        if (cJSON_IsNull(node))
            continue;
        if (!read_record(&record, json, node, error))
            return false;
        g_tree_insert(saved, g_strdup(node->string), g_memdup2(&record, sizeof record));
    }
    return true;
}

bool lw_progress_refresh(LwProgress *progress, GError **error)
{
    if (!g_file_test(progress->path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GTree) saved = g_tree_new_full(compare_keys, NULL, g_free, g_free);
    g_autoptr(LwJson) json = lw_json_load(progress->path, error);
    progress->damaged = !json || !read_records(saved, json, error);
    if (progress->damaged)
        return false;
    for (guint i = 0; i < progress->keys->len; i++) {
        const LwRecord *record = g_tree_lookup(saved, progress->keys->pdata[i]);
        if (record && lw_progress_is_unlocked(progress, (int)i)) {
            record_win(progress, (int)i, *record);
            g_tree_remove(saved, progress->keys->pdata[i]);
        }
    }
    g_tree_unref(progress->others);
    progress->others = g_steal_pointer(&saved);
    return true;
}

bool lw_progress_load(LwProgress *progress, GError **error)
{
    g_array_set_size(progress->records, 0);
    return lw_progress_refresh(progress, error);
}

static void write_record(LwJsonWriter *writer, const char *key, const LwRecord *record)
{
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    lw_json_put_int(writer, "damage", record->damage);
    lw_json_put_int(writer, "ticks", record->ticks);
    lw_json_put_float(writer, "seconds", record->seconds);
    lw_json_end_object(writer);
}

static char *to_json(const LwProgress *progress)
{
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, PROGRESS_FORMAT);
    lw_json_begin_object(&writer, "records", LW_JSON_LINES);
    guint count = 0;
    for (; count < progress->records->len; count++)
        write_record(&writer, progress->keys->pdata[count], lw_progress_get_best(progress, (int)count));
    for (GTreeNode *node = g_tree_node_first(progress->others); node && count < LW_MAX_CAMPAIGN_MISSIONS;
         node = g_tree_node_next(node), count++)
        write_record(&writer, g_tree_node_key(node), g_tree_node_value(node));
    lw_json_end_object(&writer);
    lw_json_end_object(&writer);
    return lw_json_finish(&writer);
}

static bool save(LwProgress *progress, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(progress->path);
    g_autofree char *aside = g_strconcat(progress->path, ".damaged", NULL);
    progress->unsaved = true;
    if (g_mkdir_with_parents(folder, 0700) != 0 ||
        (progress->damaged && g_rename(progress->path, aside) != 0 && errno != ENOENT)) {
        int code = errno;
        g_autofree char *name = g_filename_display_name(progress->path);
        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code), _("%s: cannot be saved: %s"), name,
                    g_strerror(code));
        return false;
    }
    progress->damaged = false;
    g_autofree char *text = to_json(progress);
    progress->unsaved = !lw_file_save(progress->path, text, -1, error);
    return !progress->unsaved;
}

bool lw_progress_reset(LwProgress *progress, GError **error)
{
    g_array_set_size(progress->records, 0);
    g_tree_remove_all(progress->others);
    return save(progress, error);
}

bool lw_progress_is_unlocked(const LwProgress *progress, int index)
{
    return index >= 0 && (guint)index < progress->keys->len && (guint)index <= progress->records->len;
}

const LwRecord *lw_progress_get_best(const LwProgress *progress, int index)
{
    return (guint)index < progress->records->len ? &g_array_index(progress->records, LwRecord, index) : NULL;
}

LwRunResult lw_progress_finish(LwProgress *progress, int index, const LwRun *run, GError **save_error)
{
    LwRunResult result = {.clear = LW_CLEAR_NONE};
    g_return_val_if_fail(lw_progress_is_unlocked(progress, index), result);
    /* A file that cannot be read is set aside by the save. */
    lw_progress_refresh(progress, NULL);
    if (run->outcome == LW_WON)
        result.clear = record_win(progress, index, (LwRecord){run->damage, run->ticks, run->seconds});
    if (result.clear == LW_CLEAR_FIRST || result.clear == LW_CLEAR_NEW_BEST || progress->unsaved)
        save(progress, save_error);
    /* It may have unlocked missions that were cleared before it was put ahead of them. */
    if (result.clear == LW_CLEAR_FIRST)
        lw_progress_refresh(progress, NULL);
    const LwRecord *best = lw_progress_get_best(progress, index);
    result.has_best = best != NULL;
    if (best)
        result.best = *best;
    return result;
}

const char *lw_clear_label(LwClear clear)
{
    static const char *const labels[] = {
        [LW_CLEAR_FIRST] = N_("First clear"),
        [LW_CLEAR_NEW_BEST] = N_("New best"),
        [LW_CLEAR_BEST_KEPT] = N_("Best kept"),
    };
    return clear == LW_CLEAR_NONE ? "" : _(labels[clear]);
}
