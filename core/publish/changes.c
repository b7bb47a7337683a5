#include "changes.h"

#include "mission/compare/diff.h"
#include "mission/format/mission-file.h"
#include "mission/model/names.h"
#include "report.h"
#include "verdict/findings.h"
#include "verdict/wind-cost.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MOST_EDITS_SHOWN = 12 };

/* The pilots fly the same each time, but any edit, however slight, sends their search another way. Less than
 * this is never news. */
static const float least_share = 0.02f, least_seconds = 0.25f;
/* Nudges are too small for a player to feel. More of them would find more of the rare jumps, and take longer.
 */
static const double longest_nudge = 0.01;
enum { NUDGES = 4, PILOT_FIGURES = LW_TRACKED_DIFFICULTY };

typedef struct {
    float low[PILOT_FIGURES], high[PILOT_FIGURES]; /* NAN if no nudged mission has that figure */
} Range;

LwNoiseGauge *lw_noise_gauge_new(void)
{
    LwNoiseGauge *gauge = g_new0(LwNoiseGauge, 1);
    gauge->ranges = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return gauge;
}

void lw_noise_gauge_free(LwNoiseGauge *gauge)
{
    g_hash_table_unref(gauge->ranges);
    g_free(gauge);
}

static LwValidation *judge_nudged(const LwMission *mission, guint32 seed, LwValidateOptions options)
{
    static const LwKind bodies[] = {LW_KIND_SHIP, LW_KIND_CAPSULE};
    g_autoptr(LwMission) nudged = lw_mission_copy(mission);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (gsize k = 0; k < G_N_ELEMENTS(bodies); k++) {
        for (int i = 0; i < lw_mission_count(nudged, bodies[k]); i++) {
            LwObject *body = lw_mission_get(nudged, bodies[k], i);
            body->x += (float)g_rand_double_range(random, -longest_nudge, longest_nudge);
            body->y += (float)g_rand_double_range(random, -longest_nudge, longest_nudge);
        }
    }
    options.figures_only = true;
    return lw_reach_verdict(nudged, &options, NULL);
}

static const Range *measure_range(LwNoiseGauge *gauge, const LwReportEntry *entry, const LwMission *mission)
{
    Range *range = g_hash_table_lookup(gauge->ranges, entry->source);
    if (range)
        return range;
    range = g_new(Range, 1);
    g_hash_table_insert(gauge->ranges, g_strdup(entry->source), range);
    for (int figure = 0; figure < PILOT_FIGURES; figure++)
        range->low[figure] = range->high[figure] = NAN;
    for (guint32 seed = 1; seed <= NUDGES; seed++) {
        g_autoptr(LwValidation) validation = judge_nudged(mission, seed, gauge->options);
        if (!validation || validation->verdict != entry->verdict)
            continue;
        const float figures[PILOT_FIGURES] = {
            [LW_TRACKED_BLIND_SHARE] = (float)validation->blind_share,
            [LW_TRACKED_PAR] = validation->par_seconds > 0 ? validation->par_seconds : NAN,
            [LW_TRACKED_WIND_COST] =
                lw_validation_has_wind_cost(validation) ? validation->wind_cost_seconds : NAN};
        for (int figure = 0; figure < PILOT_FIGURES; figure++) {
            range->low[figure] = fminf(range->low[figure], figures[figure]);
            range->high[figure] = fmaxf(range->high[figure], figures[figure]);
        }
    }
    return range;
}

static void add_spread(LwChange *change, const LwReportEntry *entry, const Range *range)
{
    for (int figure = 0; figure < PILOT_FIGURES; figure++)
        change->noise[figure] += fmaxf(range->high[figure], entry->figures[figure]) -
                                 fminf(range->low[figure], entry->figures[figure]);
}

static void set_least_noise(LwChange *change)
{
    for (LwTrackedFigure figure = 0; figure < LW_TRACKED_COUNT; figure++) {
        /* The two intervals must part. An early baseline has none for the difficulty, and is taken to be as
         * sure. */
        float now = change->after->margins[figure], then = change->before->margins[figure];
        change->noise[figure] = figure >= LW_TRACKED_DIFFICULTY    ? now + (isnan(then) ? now : then)
                                : figure == LW_TRACKED_BLIND_SHARE ? least_share
                                                                   : least_seconds;
    }
}

static guint find_moved(const LwChange *change)
{
    guint moved = 0;
    for (LwTrackedFigure figure = 0; figure < LW_TRACKED_COUNT; figure++)
        if (lw_report_entry_has(change->before, figure) && lw_report_entry_has(change->after, figure) &&
            fabsf(change->after->figures[figure] - change->before->figures[figure]) > change->noise[figure])
            moved |= 1u << figure;
    return moved;
}

/* From a file that cannot be used, up to a wind that provably forces waiting. */
static int rank(const LwReportEntry *entry)
{
    static const int ranks[LW_VERDICT_COUNT] = {
        [LW_VERDICT_UNWINNABLE] = 1, [LW_VERDICT_UNSOLVED] = 2, [LW_VERDICT_SHORTCUT] = 3,
        [LW_VERDICT_WINNABLE] = 4,   [LW_VERDICT_LIKELY] = 5,   [LW_VERDICT_PROVED] = 6};
    return entry->error ? 0 : ranks[entry->verdict];
}

static void find_edits(LwChange *change)
{
    const char *before = change->before->source, *after = change->after->source;
    g_autoptr(LwMission) then = before ? lw_mission_parse(before, strlen(before), "", NULL) : NULL;
    g_autoptr(LwMission) now = after ? lw_mission_parse(after, strlen(after), "", NULL) : NULL;
    if (!then || !now)
        return;
    change->edits = lw_mission_diff(then, now);
    change->mission_before = g_steal_pointer(&then);
    change->mission_after = g_steal_pointer(&now);
}

bool lw_change_init(LwChange *change, const LwReportEntry *before, const LwReportEntry *after,
                    LwNoiseGauge *gauge)
{
    *change =
        (LwChange){.kind = before ? LW_CHANGE_REMOVED : LW_CHANGE_ADDED, .before = before, .after = after};
    if (!before || !after)
        return true;
    set_least_noise(change);
    bool judged_anew = rank(before) != rank(after) || before->passed != after->passed;
    if (judged_anew || find_moved(change))
        find_edits(change);
    /* Only a mission that was edited, and seems to have moved, is worth the time. */
    if (change->edits && change->edits->len > 0 && find_moved(change) & ((1u << PILOT_FIGURES) - 1)) {
        add_spread(change, before, measure_range(gauge, before, change->mission_before));
        add_spread(change, after, measure_range(gauge, after, change->mission_after));
    }
    change->moved = find_moved(change);
    change->kind = judged_anew ? LW_CHANGE_VERDICT : LW_CHANGE_DIFFICULTY;
    change->alarming = change->moved || rank(after) < rank(before) || (before->passed && !after->passed);
    if (!judged_anew && !change->moved)
        lw_change_clear(change);
    return judged_anew || change->moved;
}

void lw_change_clear(LwChange *change)
{
    g_clear_pointer(&change->edits, g_array_unref);
    g_clear_pointer(&change->mission_before, lw_mission_free);
    g_clear_pointer(&change->mission_after, lw_mission_free);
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

static char *dup_move(LwTrackedFigure figure, float from, float to)
{
    switch (figure) {
    case LW_TRACKED_BLIND_SHARE:
        return g_strdup_printf(_("Blind share %d%% → %d%%"), lw_share_to_percent(from),
                               lw_share_to_percent(to));
    case LW_TRACKED_PAR:
        return g_strdup_printf(_("Par time %.2f → %.2f s"), from, to);
    case LW_TRACKED_WIND_COST:
        return g_strdup_printf(_("The wind’s cost %.2f → %.2f s"), from, to);
    case LW_TRACKED_DIFFICULTY:
        return g_strdup_printf(_("Difficulty %.0f → %.0f"), from, to);
    default:
        return g_strdup_printf(_("%s wins %d%% → %d%%"),
                               lw_skill_label((LwSkill)(figure - LW_TRACKED_WIN_RATE)),
                               lw_share_to_percent(from), lw_share_to_percent(to));
    }
}

char *lw_change_dup_text(const LwChange *change)
{
    const LwReportEntry *before = change->before, *after = change->after;
    if (!before || !after)
        return g_strdup(after ? _("New") : _("No longer there"));
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(1, g_free, true);
    if (change->kind == LW_CHANGE_VERDICT) {
        g_autofree char *old = dup_standing(before), *new = dup_standing(after);
        g_ptr_array_add(parts, g_strdup_printf("%s → %s", old, new));
    }
    for (LwTrackedFigure figure = 0; figure < LW_TRACKED_COUNT; figure++)
        if (change->moved >> figure & 1)
            g_ptr_array_add(parts, dup_move(figure, before->figures[figure], after->figures[figure]));
    return g_strjoinv("; ", (char **)parts->pdata);
}

char *lw_change_dup_edits_text(const LwChange *change)
{
    if (!change->before || !change->after)
        return NULL;
    if (!change->edits)
        return g_strdup(_("The edits are not known, as one of the reports does not hold the mission."));
    if (change->edits->len == 0)
        return g_strdup(_("The mission was not edited. The baseline came from another version of Leeward, or "
                          "other options."));
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < MIN(change->edits->len, MOST_EDITS_SHOWN); i++) {
        g_autofree char *text = lw_difference_dup_text(&g_array_index(change->edits, LwDifference, i));
        g_string_append_printf(list, "%s%s", i > 0 ? "; " : "", text);
    }
    if (change->edits->len > MOST_EDITS_SHOWN)
        return g_strdup_printf(_("Edits: %s; and %u more"), list->str, change->edits->len - MOST_EDITS_SHOWN);
    return g_strdup_printf(_("Edits: %s"), list->str);
}
