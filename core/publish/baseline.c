#include "baseline.h"

#include "base/json-reader.h"
#include "mission/model/names.h"
#include "report-private.h"

#include <glib/gi18n.h>
#include <math.h>

struct LwBaseline {
    GPtrArray *entries; /* of LwReportEntry */
    LwNoiseGauge *gauge;
};

void lw_baseline_free(LwBaseline *baseline)
{
    g_ptr_array_unref(baseline->entries);
    lw_noise_gauge_free(baseline->gauge);
    g_free(baseline);
}

void lw_baseline_set_judging(LwBaseline *baseline, int effort, LwWork work)
{
    baseline->gauge->options = (LwValidateOptions){.effort = effort, .work = work};
}

/* A figure that is left out is NAN, and differs from nothing. */
static bool read_figure(const LwJson *json, const cJSON *item, const char *key, double most, float *figure,
                        GError **error)
{
    double value = NAN;
    bool read = lw_json_read_number(json, lw_json_get(item, key), -most, most, &value, error);
    *figure = (float)value;
    return read;
}

static bool read_margin(const LwJson *json, const cJSON *item, const char *low_key, const char *high_key,
                        float *margin, GError **error)
{
    float low, high;
    if (!read_figure(json, item, low_key, 100, &low, error) ||
        !read_figure(json, item, high_key, 100, &high, error))
        return false;
    *margin = (high - low) / 2;
    return true;
}

static bool read_figures(const LwJson *json, const cJSON *item, LwReportEntry *entry, GError **error)
{
    const cJSON *balance = lw_json_get(item, "balance");
    for (LwTrackedFigure figure = 0; figure < LW_TRACKED_WIN_RATE; figure++)
        if (!read_figure(json, item, lw_tracked_figure_id(figure), G_MAXINT, &entry->figures[figure], error))
            return false;
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
        const cJSON *rate = lw_json_get(lw_json_get(balance, lw_skill_id(skill)), "win_rate");
        if (!read_figure(json, rate, "value", 1, &entry->figures[LW_TRACKED_WIN_RATE + skill], error) ||
            !read_margin(json, rate, "low", "high", &entry->margins[LW_TRACKED_WIN_RATE + skill], error))
            return false;
    }
    return read_margin(json, balance, "difficulty_low", "difficulty_high",
                       &entry->margins[LW_TRACKED_DIFFICULTY], error);
}

static bool read_entry(const LwJson *json, const cJSON *item, GPtrArray *entries, GError **error)
{
    const cJSON *file =
        lw_json_expect_object(json, item, error) ? lw_json_require(json, item, "file", error) : NULL;
    if (!file)
        return false;
    if (!cJSON_IsString(file))
        return lw_json_fail(json, file, error, _("expected the name of a mission's file"));
    LwReportEntry *entry = lw_report_entry_new(file->valuestring);
    g_ptr_array_add(entries, entry);
    if (lw_json_get(item, "error")) {
        entry->error = g_strdup("");
        return true;
    }
    const cJSON *verdict = lw_json_require(json, item, "verdict", error);
    const cJSON *passed = verdict ? lw_json_require(json, item, "passed", error) : NULL;
    int index = 0;
    bool read = passed && lw_json_read_word(json, verdict, lw_verdict_ids, LW_VERDICT_COUNT, &index, error) &&
                lw_json_read_bool(json, passed, &entry->passed, error) &&
                read_figures(json, item, entry, error);
    entry->verdict = index;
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
    baseline->gauge = lw_noise_gauge_new();
    baseline->entries = g_ptr_array_new_with_free_func((GDestroyNotify)lw_report_entry_free);
    const cJSON *sources = lw_json_get(json->root, "sources");
    const cJSON *source = cJSON_IsArray(sources) ? sources->child : NULL;
    cJSON_ArrayForEach(item, missions) {
        if (!read_entry(json, item, baseline->entries, error))
            return NULL;
        /* They are in the missions' order, unless someone has since edited the list by hand. */
        LwReportEntry *entry = baseline->entries->pdata[baseline->entries->len - 1];
        if (source && g_strcmp0(cJSON_GetStringValue(lw_json_get(source, "file")), entry->file) == 0)
            entry->source = g_strdup(cJSON_GetStringValue(lw_json_get(source, "mission")));
        source = source ? source->next : NULL;
    }
    return g_steal_pointer(&baseline);
}

bool lw_baseline_has_difficulty(const LwBaseline *baseline)
{
    for (guint i = 0; i < baseline->entries->len; i++)
        if (lw_report_entry_has(baseline->entries->pdata[i], LW_TRACKED_DIFFICULTY))
            return true;
    return false;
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
    g_array_set_clear_func(changes, (GDestroyNotify)lw_change_clear);
    LwChange change;
    for (guint i = 0; i < entries->len; i++)
        if (lw_change_init(&change, partners[i], entries->pdata[i], baseline->gauge))
            g_array_append_val(changes, change);
    for (guint i = 0; i < unpaired->len; i++)
        if (unpaired->pdata[i] && lw_change_init(&change, unpaired->pdata[i], NULL, baseline->gauge))
            g_array_append_val(changes, change);
    return changes;
}
