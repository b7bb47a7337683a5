#include "tables.h"

#include "base/number.h"
#include "mission/model/fields.h"
#include "mission/model/names.h"
#include "mission/model/project.h"
#include "verdict/findings.h"
#include "verdict/key-figures.h"

#include <glib/gi18n.h>

static void append_item(GString *list, const char *separator, int number)
{
    g_string_append_printf(list, "%s%d", list->len ? separator : "", number);
}

static void append_loss(GString *losses, const LwBody *body, int index)
{
    if (body->health > 0)
        return;
    g_autofree char *label = lw_body_dup_label(index);
    g_string_append(losses, losses->len ? ", " : "");
    /* Translators: a body and the cause of its loss, as "Capsule 1: Wind". */
    g_string_append_printf(losses, _("%s: %s"), label, lw_cause_label(body->cause));
}

#define RUN_HEADINGS                                                                                         \
    N_("Outcome"), N_("Time"), N_("Damage"), N_("Ship"), N_("Capsules"), N_("Rescued"), N_("Cause of loss")
#define RUN_ALIGNMENTS "lrrrlrl"

static void add_run(LwTable *table, const LwRun *run, const LwWorld *world)
{
    int capsule_count = lw_world_get_spec(world)->capsule_count;
    g_autoptr(GString) healths = g_string_new(NULL);
    g_autoptr(GString) losses = g_string_new(NULL);
    append_loss(losses, &run->ship, LW_BODY_SHIP);
    for (int i = 0; i < capsule_count; i++) {
        append_item(healths, "/", run->capsules[i].health);
        append_loss(losses, &run->capsules[i], i);
    }
    lw_table_add(table, lw_outcome_label(run->outcome));
    lw_table_addf(table, _("%.2f s"), run->seconds);
    lw_table_addf(table, "%d", run->damage);
    lw_table_addf(table, "%d", run->ship.health);
    lw_table_add(table, healths->str);
    lw_table_addf(table, "%d/%d", run->rescued_count, capsule_count);
    lw_table_add(table, losses->len ? losses->str : "-");
}

LwTable *lw_tabulate_run(const LwRun *run, const LwWorld *world)
{
    LwTable *table = lw_table_new(RUN_ALIGNMENTS);
    lw_table_add_headings(table, (const char *[]){RUN_HEADINGS});
    add_run(table, run, world);
    return table;
}

LwTable *lw_tabulate_pilots(const LwValidation *validation)
{
    LwTable *table = lw_table_new("ll" RUN_ALIGNMENTS "r");
    lw_table_add_headings(table,
                          (const char *[]){N_("Pilot"), N_("Order"), RUN_HEADINGS, N_("Clean starts")});
    for (LwPilotKind kind = 0; kind < LW_PILOT_COUNT; kind++) {
        const LwFlightSet *flight_set = validation->flight_sets[kind];
        if (!flight_set || flight_set->count == 0)
            continue;
        g_autoptr(GString) order = g_string_new(NULL);
        for (int i = 0; i < flight_set->order_count; i++)
            append_item(order, "-", flight_set->order[i] + 1);
        lw_table_add(table, lw_pilot_kind_label(kind));
        lw_table_add(table, order->str);
        add_run(table, &flight_set->flights[0].end, validation->world);
        g_autofree char *starts = lw_dup_clean_starts_text(validation, kind);
        lw_table_add(table, starts);
    }
    return table;
}

const char *lw_pilots_note(void)
{
    return _(
        "Each row is the one flight from the real start, with the health that was left. Only “Clean starts” "
        "counts every start time.");
}

static void add_point(LwTable *table, LwVec point)
{
    lw_table_addf(table, "(%.2f, %.2f)", point.x, point.y);
}

LwTable *lw_tabulate_gates(const LwValidation *validation)
{
    LwTable *table = lw_table_new("rlllll");
    lw_table_add_headings(table, (const char *[]){N_("Gate"), N_("From"), N_("To"), N_("Gust toward"),
                                                  N_("Shut in its cycle"), N_("Capsules")});
    for (guint i = 0; validation->proof && i < validation->proof->gates->len; i++) {
        const LwGate *gate = &g_array_index(validation->proof->gates, LwGate, i);
        g_autofree char *capsules = lw_dup_capsule_numbers(gate->capsules);
        lw_table_addf(table, "%u", i + 1);
        add_point(table, gate->from);
        add_point(table, gate->to);
        g_autoptr(GString) gusts = g_string_new(NULL);
        for (LwCompass toward = LW_NORTH; toward <= LW_WEST; toward++)
            if (gate->toward >> toward & 1)
                g_string_append_printf(gusts, "%s%s", gusts->len ? " / " : "", lw_compass_label(toward));
        lw_table_add(table, gusts->str);
        lw_table_addf(table, _("%.2f to %.2f s"), gate->shut_from, gate->shut_to);
        lw_table_add(table, capsules);
    }
    return table;
}

static void add_spread(LwTable *table, const LwSpread *spread)
{
    if (spread->count == 0)
        lw_table_add(table, "-");
    else
        lw_table_addf(table, "%.1f (%.1f-%.1f)", spread->median, spread->p10, spread->p90);
}

typedef struct {
    const char *label;
    const LwSkillFigures *figures;
} PlayerRow;

/* Returns how many. */
static int list_player_rows(const LwBalance *balance, const LwSkillFigures *people, PlayerRow *rows)
{
    int count = 0;
    if (people)
        rows[count++] = (PlayerRow){_("People"), people};
    for (LwSkill skill = 0; balance && skill < LW_SKILL_COUNT; skill++)
        rows[count++] = (PlayerRow){lw_skill_label(skill), &balance->skills[skill]};
    return count;
}

LwTable *lw_tabulate_skills(const LwBalance *balance, const LwSkillFigures *people)
{
    LwTable *table = lw_table_new("lrrrrr");
    lw_table_add_headings(table, (const char *[]){N_("Player"), N_("Win rate"), N_("Clean wins"),
                                                  N_("Seconds"), N_("Seconds waiting"), N_("Damage")});
    PlayerRow rows[1 + LW_SKILL_COUNT];
    for (int i = 0, count = list_player_rows(balance, people, rows); i < count; i++) {
        const LwSkillFigures *figures = rows[i].figures;
        LwRate rate = figures->win_rate;
        lw_table_add(table, rows[i].label);
        lw_table_addf(table, "%d%% (%.0f-%.0f)", lw_share_to_percent(rate.value), 100 * rate.low,
                      100 * rate.high);
        lw_table_addf(table, "%d/%d", figures->clean_wins, figures->runs);
        add_spread(table, &figures->seconds);
        add_spread(table, &figures->waiting);
        add_spread(table, &figures->damage);
    }
    return table;
}

LwTable *lw_tabulate_losses(const LwBalance *balance, const LwSkillFigures *people)
{
    LwTable *table = lw_table_new("lrrrrrr");
    lw_table_add(table, _("Runs lost to"));
    for (LwCause cause = LW_CAUSE_CONTACT; cause <= LW_CAUSE_BLOCKADE; cause++)
        lw_table_add(table, lw_cause_label(cause));
    lw_table_add(table, _("Out of time"));
    lw_table_add(table, _("Snags backed out of"));
    PlayerRow rows[1 + LW_SKILL_COUNT];
    for (int i = 0, count = list_player_rows(balance, people, rows); i < count; i++) {
        const LwSkillFigures *figures = rows[i].figures;
        lw_table_add(table, rows[i].label);
        for (LwCause cause = LW_CAUSE_CONTACT; cause <= LW_CAUSE_BLOCKADE; cause++)
            lw_table_addf(table, "%d", figures->losses[cause]);
        lw_table_addf(table, "%d", figures->losses[LW_CAUSE_NONE]);
        lw_table_addf(table, figures == people ? "-" : "%d", figures->snags);
    }
    return table;
}

LwTable *lw_tabulate_trouble_spots(const LwBalance *balance)
{
    LwTable *table = lw_table_new("l");
    lw_table_add(table, _("Where runs go wrong"));
    for (guint i = 0; i < balance->spots->len; i++) {
        g_autofree char *text = lw_trouble_spot_describe(&g_array_index(balance->spots, LwTroubleSpot, i));
        if (lw_trouble_spot_is_notable(balance->spots, i))
            lw_table_add(table, text);
    }
    return table;
}

LwTable *lw_tabulate_medals(const LwMedals *medals)
{
    LwTable *table = lw_table_new("lr");
    lw_table_add_headings(table, (const char *[]){N_("Medal"), N_("From the real start")});
    for (LwMedal medal = 0; medal < LW_MEDAL_COUNT && medals->given; medal++) {
        lw_table_add(table, lw_medal_label(medal));
        lw_table_addf(table, _("%.1f s"), medals->times[medal].seconds);
    }
    return table;
}

LwTable *lw_tabulate_windows(const LwBalance *balance)
{
    LwTable *table = lw_table_new("rlrl");
    lw_table_add_headings(
        table, (const char *[]){N_("Gate"), N_("Place"), N_("Safe window"), N_("When to set off")});
    for (guint i = 0; i < balance->windows->len; i++) {
        const LwSafeWindow *window = &g_array_index(balance->windows, LwSafeWindow, i);
        if (!window->on_route)
            continue;
        lw_table_addf(table, "%d", window->gate + 1);
        add_point(table, window->at);
        lw_table_addf(table, _("%.2f s"), window->seconds);
        if (window->spans_gust)
            lw_table_addf(table, _("From %.2f s, right through the gust that leaves it open"), window->opens);
        else if (window->seconds > 0 && window->closes < window->opens)
            lw_table_addf(table, _("%.2f s, to %.2f s of the next cycle"), window->opens, window->closes);
        else if (window->seconds > 0)
            lw_table_addf(table, _("%.2f to %.2f s"), window->opens, window->closes);
        else
            lw_table_add(table, _("Never without letting go"));
    }
    return table;
}

static const char *describe_source(const LwMission *mission, const LwField *field)
{
    double value = lw_field_get(field, &mission->rules);
    if (lw_mission_is_measured(mission, (LwSetting){LW_SECTION_RULES, field, 0}))
        return _("Measured in the game");
    if (value != lw_field_get(field, &lw_mission_get_defaults(mission)->rules))
        return _("Set by this mission");
    if (value != lw_field_get_default(field))
        return _("Set by the project");
    return field->assumed ? _("Assumed") : _("The game's own");
}

LwTable *lw_tabulate_rules(const LwMission *mission)
{
    LwTable *table = lw_table_new("lrl");
    lw_table_add_headings(table, (const char *[]){N_("Rule"), N_("Value"), N_("Source")});
    LwFieldTable fields = lw_rule_fields();
    for (const LwField *field = fields.fields; field < fields.fields + fields.count; field++) {
        double value = lw_field_get(field, &mission->rules);
        lw_table_add(table, lw_field_label(field));
        lw_table_add(table, lw_float_digits((float)value).text);
        lw_table_add(table, describe_source(mission, field));
    }
    return table;
}

void lw_table_add_blind_share(LwTable *table, LwVerdict verdict, double share)
{
    lw_table_addf(table, lw_verdict_has_blind_share(verdict) ? "%d%%" : "-", lw_share_to_percent(share));
}
