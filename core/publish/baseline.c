#include "baseline.h"

#include "base/json-reader.h"
#include "mission/model/names.h"
#include "report-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* Any edit moves a pilot's line a little. Less than this is not news. */
static const float least_share = 0.02f, least_seconds = 0.25f, least_difficulty = 2;

struct LwBaseline {
    GPtrArray *entries; /* of LwReportEntry */
};

void lw_baseline_free(LwBaseline *baseline)
{
    g_ptr_array_unref(baseline->entries);
    g_free(baseline);
}

/* A figure that is left out is NAN, and differs from nothing. */
static bool read_figure(const LwJson *json, const cJSON *item, const char *key, double most, float *figure,
                        GError **error)
{
    double value = NAN;
    bool read = lw_json_read_number(json, lw_json_get(item, key), 0, most, &value, error);
    *figure = (float)value;
    return read;
}

static bool read_entry(const LwJson *json, const cJSON *item, LwReportEntry *entry, GError **error)
{
    const cJSON *file =
        lw_json_expect_object(json, item, error) ? lw_json_require(json, item, "file", error) : NULL;
    if (!file)
        return false;
    if (!cJSON_IsString(file))
        return lw_json_fail(json, file, error, _("expected the name of a mission's file"));
    entry->file = g_strdup(file->valuestring);
    if (lw_json_get(item, "error")) {
        entry->error = g_strdup("");
        return true;
    }
    const cJSON *verdict = lw_json_require(json, item, "verdict", error);
    const cJSON *passed = verdict ? lw_json_require(json, item, "passed", error) : NULL;
    int index = 0;
    bool read = passed && lw_json_read_word(json, verdict, lw_verdict_ids, LW_VERDICT_COUNT, &index, error) &&
                lw_json_read_bool(json, passed, &entry->passed, error) &&
                read_figure(json, item, "blind_share", 1, &entry->blind_share, error) &&
                read_figure(json, item, "par_seconds", G_MAXINT, &entry->par_seconds, error) &&
                read_figure(json, item, "difficulty", 100, &entry->difficulty, error);
    entry->verdict = index;
    entry->has_difficulty = !isnan(entry->difficulty);
    return read;
}

LwBaseline *lw_baseline_load(const char *path, GError **error)
{
    g_autoptr(LwJson) json = lw_json_load(path, error);
    if (!json || !lw_json_expect_format(json, json->root, LW_REPORT_FORMAT, "missions", error))
        return NULL;
    const cJSON *missions = lw_json_require(json, json->root, "missions", error), *item;
    if (!missions || !lw_json_expect_list(json, missions, error))
        return NULL;
    g_autoptr(LwBaseline) baseline = g_new(LwBaseline, 1);
    baseline->entries = g_ptr_array_new_with_free_func((GDestroyNotify)lw_report_entry_free);
    cJSON_ArrayForEach(item, missions) {
        LwReportEntry *entry = g_new0(LwReportEntry, 1);
        g_ptr_array_add(baseline->entries, entry);
        if (!read_entry(json, item, entry, error))
            return NULL;
    }
    return g_steal_pointer(&baseline);
}

bool lw_baseline_has_difficulty(const LwBaseline *baseline)
{
    for (guint i = 0; i < baseline->entries->len; i++)
        if (((const LwReportEntry *)baseline->entries->pdata[i])->has_difficulty)
            return true;
    return false;
}

static bool verdict_differs(const LwReportEntry *a, const LwReportEntry *b)
{
    return !a->error != !b->error || (!a->error && (a->verdict != b->verdict || a->passed != b->passed));
}

static bool share_differs(const LwReportEntry *a, const LwReportEntry *b)
{
    return fabsf(a->blind_share - b->blind_share) >= least_share;
}

static bool par_differs(const LwReportEntry *a, const LwReportEntry *b)
{
    return fabsf(a->par_seconds - b->par_seconds) >= least_seconds;
}

static bool difficulty_differs(const LwReportEntry *a, const LwReportEntry *b)
{
    return a->has_difficulty && b->has_difficulty && fabsf(a->difficulty - b->difficulty) >= least_difficulty;
}

/* The length of the folders that all the files are in. */
static size_t common_folder(const GPtrArray *entries)
{
    const char *first = entries->len ? ((const LwReportEntry *)entries->pdata[0])->file : "";
    size_t length = strlen(first);
    for (guint i = 0; i < entries->len; i++)
        while (length > 0 && (first[length - 1] != '/' ||
                              strncmp(first, ((const LwReportEntry *)entries->pdata[i])->file, length) != 0))
            length--;
    return length;
}

/* Finds partners for the entries that have none yet, by their paths less that many bytes. `partners` has a
 * slot for each of `after`; the entries that it takes from `before` become NULL there. */
static void pair_up(GPtrArray *before, size_t skip_before, const GPtrArray *after, size_t skip_after,
                    const LwReportEntry **partners)
{
    g_autoptr(GHashTable) slots = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < before->len; i++)
        if (before->pdata[i])
            g_hash_table_insert(slots, ((LwReportEntry *)before->pdata[i])->file + skip_before,
                                &before->pdata[i]);
    for (guint i = 0; i < after->len; i++) {
        void **slot = g_hash_table_lookup(slots, ((const LwReportEntry *)after->pdata[i])->file + skip_after);
        if (slot && !partners[i])
            partners[i] = g_steal_pointer(slot);
    }
}

GArray *lw_baseline_compare(const LwBaseline *baseline, const GPtrArray *entries)
{
    g_autoptr(GPtrArray) unpaired = g_ptr_array_new();
    g_ptr_array_extend(unpaired, baseline->entries, NULL, NULL);
    g_autofree const LwReportEntry **partners = g_new0(const LwReportEntry *, entries->len);
    pair_up(unpaired, 0, entries, 0, partners);
    /* The baseline may come from another checkout. */
    pair_up(unpaired, common_folder(baseline->entries), entries, common_folder(entries), partners);

    GArray *changes = g_array_new(FALSE, FALSE, sizeof(LwChange));
    for (guint i = 0; i < entries->len; i++) {
        const LwReportEntry *before = partners[i], *after = entries->pdata[i];
        LwChange change = {!before                          ? LW_CHANGE_ADDED
                           : verdict_differs(before, after) ? LW_CHANGE_VERDICT
                                                            : LW_CHANGE_DIFFICULTY,
                           before, after};
        if (change.kind != LW_CHANGE_DIFFICULTY || share_differs(before, after) ||
            par_differs(before, after) || difficulty_differs(before, after))
            g_array_append_val(changes, change);
    }
    for (guint i = 0; i < unpaired->len; i++)
        if (unpaired->pdata[i])
            g_array_append_val(changes, ((LwChange){LW_CHANGE_REMOVED, unpaired->pdata[i], NULL}));
    return changes;
}

const char *lw_change_kind_id(LwChangeKind kind)
{
    static const char *const ids[] = {[LW_CHANGE_ADDED] = "added",
                                      [LW_CHANGE_REMOVED] = "removed",
                                      [LW_CHANGE_VERDICT] = "verdict",
                                      [LW_CHANGE_DIFFICULTY] = "difficulty"};
    return ids[kind];
}

const char *lw_change_get_file(const LwChange *change)
{
    return change->after ? change->after->file : change->before->file;
}

static char *dup_standing(const LwReportEntry *entry)
{
    if (entry->error)
        return g_strdup(_("Could not be used"));
    /* Translators: a verdict and whether it passed, as "Proved (Passed)". */
    return g_strdup_printf(_("%s (%s)"), lw_verdict_label(entry->verdict), lw_passed_label(entry->passed));
}

char *lw_change_dup_text(const LwChange *change)
{
    const LwReportEntry *before = change->before, *after = change->after;
    if (!before || !after)
        return g_strdup(after ? _("New") : _("No longer there"));
    if (change->kind == LW_CHANGE_VERDICT) {
        g_autofree char *old = dup_standing(before), *new = dup_standing(after);
        return g_strdup_printf("%s → %s", old, new);
    }
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(3, g_free, TRUE);
    if (difficulty_differs(before, after))
        g_ptr_array_add(parts,
                        g_strdup_printf(_("Difficulty %.0f → %.0f"), before->difficulty, after->difficulty));
    if (share_differs(before, after))
        g_ptr_array_add(parts, g_strdup_printf(_("Blind share %.0f%% → %.0f%%"), 100 * before->blind_share,
                                               100 * after->blind_share));
    if (par_differs(before, after))
        g_ptr_array_add(
            parts, g_strdup_printf(_("Par time %.2f → %.2f s"), before->par_seconds, after->par_seconds));
    return g_strjoinv("; ", (char **)parts->pdata);
}
