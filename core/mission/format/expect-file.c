/* A mission's "expect". */
#include "mission-file-private.h"
#include "mission/model/names.h"

#include <glib/gi18n.h>

enum { MAX_BOUND = 1000000 };

/* A bound that is not heeded would pass quietly, so within these objects every key must be known. */
static bool expect_only(const LwJson *json, const cJSON *node, const char *const *keys, int count,
                        GError **error)
{
    if (!lw_json_expect_object(json, node, error))
        return false;
    for (const cJSON *member = node ? node->child : NULL; member; member = member->next) {
        bool known = false;
        g_autoptr(GString) choices = g_string_new(NULL);
        for (int i = 0; i < count; i++) {
            known |= lw_json_key_matches(member->string, keys[i]);
            g_string_append_printf(choices, "%s\"%s\"", i > 0 ? ", " : "", keys[i]);
        }
        if (!known)
            return lw_json_fail(json, member, error, _("there is no such key; expected one of %s"),
                                choices->str);
    }
    return true;
}

static bool read_bounds(LwBounds *bounds, double most, const LwJson *json, const cJSON *node, GError **error)
{
    static const char *const keys[] = {"min", "max"};
    const cJSON *low = lw_json_get(node, "min"), *high = lw_json_get(node, "max");
    double min = 0, max = 0;
    if (!expect_only(json, node, keys, G_N_ELEMENTS(keys), error) ||
        !lw_json_read_number(json, low, 0, most, &min, error) ||
        !lw_json_read_number(json, high, 0, most, &max, error))
        return false;
    if (node)
        *bounds = (LwBounds){low != NULL, high != NULL, (float)min, (float)max};
    return true;
}

static bool read_skill(LwBounds *figures, const LwJson *json, const cJSON *node, GError **error)
{
    if (!expect_only(json, node, lw_figure_ids, LW_FIGURE_COUNT, error))
        return false;
    for (LwFigure figure = 0; figure < LW_FIGURE_COUNT; figure++)
        if (!read_bounds(&figures[figure], figure == LW_FIGURE_WIN_RATE ? 1 : MAX_BOUND, json,
                         lw_json_get(node, lw_figure_id(figure)), error))
            return false;
    return true;
}

/* One verdict, or a list of them. */
static bool read_verdicts(LwExpect *expect, const LwJson *json, const cJSON *node, GError **error)
{
    bool listed = node && cJSON_IsArray(node);
    for (const cJSON *word = listed ? node->child : node; word; word = listed ? word->next : NULL) {
        int verdict = 0;
        if (!lw_json_read_word(json, word, lw_verdict_ids, LW_VERDICT_COUNT, &verdict, error))
            return false;
        expect->verdicts |= 1u << verdict;
    }
    return true;
}

static bool read_gated(LwExpect *expect, const LwJson *json, const cJSON *node, GError **error)
{
    if (!lw_json_expect_list(json, node, error) ||
        !lw_json_limit(json, node, LW_MAX_CAPSULES - (int)expect->gated->len, error))
        return false;
    for (const cJSON *item = node ? node->child : NULL; item; item = item->next) {
        int number = 0;
        const char *id = NULL;
        if (cJSON_IsString(item) ? !lw_json_read_string(json, item, &id, error)
                                 : !lw_json_read_int(json, item, 1, LW_MAX_CAPSULES, &number, error))
            return false;
        g_ptr_array_add(expect->gated, id ? g_strdup(id) : g_strdup_printf("%d", number));
    }
    return true;
}

bool lw_expect_read(LwExpect *expect, const LwJson *json, const cJSON *node, GError **error)
{
    if (!node || cJSON_IsString(node) || cJSON_IsArray(node))
        return read_verdicts(expect, json, node, error);
    double share = expect->blind_share;
    if (!lw_json_expect_object(json, node, error) ||
        !read_verdicts(expect, json, lw_json_get(node, "verdict"), error) ||
        !lw_json_read_number(json, lw_json_get(node, "blind_share"), 0, 1, &share, error) ||
        !read_gated(expect, json, lw_json_get(node, "gated"), error) ||
        !lw_json_read_bool(json, lw_json_get(node, "lucky_start"), &expect->lucky_start, error) ||
        !read_bounds(&expect->safe_window, MAX_BOUND, json, lw_json_get(node, "safe_window"), error))
        return false;
    expect->blind_share = (float)share;
    for (LwVerdictFigure figure = 0; figure < LW_VERDICT_FIGURE_COUNT; figure++)
        if (!read_bounds(&expect->verdict_figures[figure], MAX_BOUND, json,
                         lw_json_get(node, lw_verdict_figure_ids[figure]), error))
            return false;
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        if (!read_skill(expect->figures[skill], json, lw_json_get(node, lw_skill_id(skill)), error))
            return false;
    lw_unknown_collect(&expect->unknown, lw_expect_keys(), node);
    return true;
}

static bool has_any(const LwBounds *bounds, int count)
{
    for (int i = 0; i < count; i++)
        if (bounds[i].has_min || bounds[i].has_max)
            return true;
    return false;
}

static void write_bounds(LwBounds bounds, const char *key, LwJsonWriter *writer)
{
    if (!has_any(&bounds, 1))
        return;
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    if (bounds.has_min)
        lw_json_put_float(writer, "min", bounds.min);
    if (bounds.has_max)
        lw_json_put_float(writer, "max", bounds.max);
    lw_json_end_object(writer);
}

static bool is_usual(const LwExpect *expect)
{
    bool bounded =
        has_any(&expect->safe_window, 1) || has_any(expect->verdict_figures, LW_VERDICT_FIGURE_COUNT);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        bounded |= has_any(expect->figures[skill], LW_FIGURE_COUNT);
    return !bounded && !expect->verdicts && expect->blind_share == LW_DEFAULT_BLIND_SHARE &&
           expect->gated->len == 0 && !expect->lucky_start && !expect->unknown;
}

void lw_expect_write(const LwExpect *expect, LwJsonWriter *writer)
{
    if (is_usual(expect))
        return;
    lw_json_begin_object(writer, "expect", LW_JSON_LINES);
    if (expect->verdicts) {
        lw_json_begin_list(writer, "verdict", LW_JSON_INLINE);
        for (LwVerdict verdict = 0; verdict < LW_VERDICT_COUNT; verdict++)
            if (expect->verdicts & 1u << verdict)
                lw_json_put_string(writer, NULL, lw_verdict_id(verdict));
        lw_json_end_list(writer);
    }
    if (expect->blind_share != LW_DEFAULT_BLIND_SHARE)
        lw_json_put_float(writer, "blind_share", expect->blind_share);
    if (expect->gated->len > 0) {
        lw_json_begin_list(writer, "gated", LW_JSON_INLINE);
        for (guint i = 0; i < expect->gated->len; i++)
            lw_json_put_string(writer, NULL, expect->gated->pdata[i]);
        lw_json_end_list(writer);
    }
    if (expect->lucky_start)
        lw_json_put_bool(writer, "lucky_start", true);
    for (LwVerdictFigure figure = 0; figure < LW_VERDICT_FIGURE_COUNT; figure++)
        write_bounds(expect->verdict_figures[figure], lw_verdict_figure_ids[figure], writer);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
        if (!has_any(expect->figures[skill], LW_FIGURE_COUNT))
            continue;
        lw_json_begin_object(writer, lw_skill_id(skill), LW_JSON_INLINE);
        for (LwFigure figure = 0; figure < LW_FIGURE_COUNT; figure++)
            write_bounds(expect->figures[skill][figure], lw_figure_id(figure), writer);
        lw_json_end_object(writer);
    }
    write_bounds(expect->safe_window, "safe_window", writer);
    lw_unknown_write(expect->unknown, writer);
    lw_json_end_object(writer);
}
