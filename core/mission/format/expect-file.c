/* A mission's "expect". */
#include "mission-file-private.h"
#include "mission/model/expect.h"
#include "mission/model/names.h"
#include "mission/model/project.h"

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

static bool read_bounds(LwExpect *expect, LwBounds *bounds, double most, const LwJson *json,
                        const cJSON *node, GError **error)
{
    static const char *const keys[] = {"min", "max"};
    const cJSON *low = lw_json_get(node, "min"), *high = lw_json_get(node, "max");
    double min = 0, max = 0;
    if (!expect_only(json, node, keys, G_N_ELEMENTS(keys), error) ||
        !lw_json_read_number(json, low, 0, most, &min, error) ||
        !lw_json_read_number(json, high, 0, most, &max, error))
        return false;
    if (node) {
        *bounds = (LwBounds){low != NULL, high != NULL, (float)min, (float)max};
        expect->stated |= lw_expect_bit_of(expect, bounds);
    }
    return true;
}

static bool read_skill(LwExpect *expect, LwBounds *figures, const LwJson *json, const cJSON *node,
                       GError **error)
{
    if (!expect_only(json, node, lw_figure_ids, LW_FIGURE_COUNT, error))
        return false;
    for (LwFigure figure = 0; figure < LW_FIGURE_COUNT; figure++)
        if (!read_bounds(expect, &figures[figure], figure == LW_FIGURE_WIN_RATE ? 1 : MAX_BOUND, json,
                         lw_json_get(node, lw_figure_id(figure)), error))
            return false;
    return true;
}

/* One verdict, or a list of them. */
static bool read_verdicts(LwExpect *expect, const LwJson *json, const cJSON *node, GError **error)
{
    expect->stated |= node ? LW_EXPECT_VERDICTS : 0;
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
        !read_bounds(expect, &expect->safe_window, MAX_BOUND, json, lw_json_get(node, "safe_window"), error))
        return false;
    expect->blind_share = (float)share;
    expect->stated |= (lw_json_get(node, "blind_share") ? LW_EXPECT_BLIND_SHARE : 0) |
                      (lw_json_get(node, "lucky_start") ? LW_EXPECT_LUCKY_START : 0);
    for (LwVerdictFigure figure = 0; figure < LW_VERDICT_FIGURE_COUNT; figure++)
        if (!read_bounds(expect, &expect->verdict_figures[figure], MAX_BOUND, json,
                         lw_json_get(node, lw_verdict_figure_ids[figure]), error))
            return false;
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        if (!read_skill(expect, expect->figures[skill], json, lw_json_get(node, lw_skill_id(skill)), error))
            return false;
    lw_unknown_collect(&expect->unknown, lw_expect_keys(), node);
    return true;
}

/* Writes the values whose bits are in `wanted`. */
typedef struct {
    const LwExpect *expect;
    guint32 wanted;
    LwJsonWriter *writer;
} Writing;

static bool wants_any(Writing writing, const LwBounds *bounds, int count)
{
    for (int i = 0; i < count; i++)
        if (writing.wanted & lw_expect_bit_of(writing.expect, &bounds[i]))
            return true;
    return false;
}

static void write_bounds(Writing writing, const LwBounds *bounds, const char *key)
{
    if (!wants_any(writing, bounds, 1))
        return;
    lw_json_begin_object(writing.writer, key, LW_JSON_INLINE);
    if (bounds->has_min)
        lw_json_put_float(writing.writer, "min", bounds->min);
    if (bounds->has_max)
        lw_json_put_float(writing.writer, "max", bounds->max);
    lw_json_end_object(writing.writer);
}

void lw_expect_write(const LwMission *mission, LwJsonWriter *writer, LwWriteStyle style)
{
    const LwExpect *expect = &mission->expect;
    guint32 wanted = style == LW_WRITE_WHOLE ? G_MAXUINT32
                     : style == LW_WRITE_FOR_GAME
                         ? lw_expect_compare(expect, &lw_get_usual_defaults()->expect)
                         : lw_expect_get_own(expect, &lw_mission_get_defaults(mission)->expect);
    if (!wanted && expect->gated->len == 0 && !expect->unknown)
        return;
    Writing writing = {expect, wanted, writer};
    lw_json_begin_object(writer, "expect", LW_JSON_LINES);
    if (wanted & LW_EXPECT_VERDICTS) {
        lw_json_begin_list(writer, "verdict", LW_JSON_INLINE);
        for (LwVerdict verdict = 0; verdict < LW_VERDICT_COUNT; verdict++)
            if (expect->verdicts & 1u << verdict)
                lw_json_put_string(writer, NULL, lw_verdict_id(verdict));
        lw_json_end_list(writer);
    }
    if (wanted & LW_EXPECT_BLIND_SHARE)
        lw_json_put_float(writer, "blind_share", expect->blind_share);
    if (expect->gated->len > 0 || style == LW_WRITE_WHOLE) {
        lw_json_begin_list(writer, "gated", LW_JSON_INLINE);
        for (guint i = 0; i < expect->gated->len; i++)
            lw_json_put_string(writer, NULL, expect->gated->pdata[i]);
        lw_json_end_list(writer);
    }
    if (wanted & LW_EXPECT_LUCKY_START)
        lw_json_put_bool(writer, "lucky_start", expect->lucky_start);
    for (LwVerdictFigure figure = 0; figure < LW_VERDICT_FIGURE_COUNT; figure++)
        write_bounds(writing, &expect->verdict_figures[figure], lw_verdict_figure_ids[figure]);
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
        if (!wants_any(writing, expect->figures[skill], LW_FIGURE_COUNT))
            continue;
        lw_json_begin_object(writer, lw_skill_id(skill), LW_JSON_INLINE);
        for (LwFigure figure = 0; figure < LW_FIGURE_COUNT; figure++)
            write_bounds(writing, &expect->figures[skill][figure], lw_figure_id(figure));
        lw_json_end_object(writer);
    }
    write_bounds(writing, &expect->safe_window, "safe_window");
    lw_unknown_write(expect->unknown, writer);
    lw_json_end_object(writer);
}
