#include "base/path.h"
#include "draw/chart.h"
#include "draw/cost-chart.h"
#include "draw/legend.h"
#include "draw/strip.h"
#include "escape.h"
#include "flight-player.h"
#include "mission/compare/diff.h"
#include "mission/model/names.h"
#include "mission/model/project.h"
#include "page.h"
#include "players-report.h"
#include "report-private.h"
#include "tables.h"
#include "verdict/key-figures.h"

#include <glib/gi18n.h>

enum { STRIP_WIDTH = 672, STRIP_HEIGHT = 22, COST_CHART_HEIGHT = 200 };
/* Past this a drawing in vectors is larger than one in pixels, and slow to show. */
enum { MOST_VECTOR_WALLS = 300 };

static void write_remark(LwFindingLevel level, const char *text, GString *out)
{
    g_string_append(out, level == LW_FINDING_FAILURE   ? "<li class=\"failure\">"
                         : level == LW_FINDING_WARNING ? "<li class=\"warning\">"
                                                       : "<li>");
    lw_append_element(out, "b", lw_finding_level_label(level));
    lw_append_markup(out, text);
    g_string_append(out, "</li>\n");
}

static const char *title_of(const char *name, const char *file)
{
    return *name ? name : file;
}

static void write_result(bool passed, GString *out)
{
    lw_append_element(out, passed ? "span class=\"passed\"" : "span class=\"failed\"",
                      lw_passed_label(passed));
}

static void write_header(const LwSubject *subject, GString *out)
{
    g_string_append(out, "<header>");
    lw_append_element(out, "h2", title_of(subject->mission ? subject->mission->name : "", subject->file));
    if (subject->error) {
        lw_append_element(out, "span class=\"badge unusable\"", _("Could not be used"));
    } else {
        g_autofree char *tag =
            g_strdup_printf("span class=\"badge %s\"", lw_verdict_id(subject->validation->verdict));
        write_result(subject->validation->passed, out);
        lw_append_element(out, tag, lw_verdict_label(subject->validation->verdict));
    }
    g_string_append(out, "</header>\n");
    lw_append_element(out, "p class=\"faint\"", subject->file);
    if (subject->mission && subject->mission->project) {
        g_autofree char *path = lw_path_dup_short(subject->mission->project->path);
        g_autofree char *text = g_strdup_printf(_("Project: %s"), path);
        lw_append_element(out, "p class=\"faint\"", text);
    }
}

/* `meaning` may be NULL. */
static void write_figure(const char *label, const char *value, const char *meaning, GString *out)
{
    g_string_append(out, "<div");
    if (meaning)
        lw_append_attribute(out, "title", meaning);
    g_string_append_c(out, '>');
    lw_append_element(out, "dt", label);
    lw_append_element(out, "dd", value);
    g_string_append(out, "</div>");
}

static void write_figures(const LwSubject *subject, GString *out)
{
    g_autoptr(GArray) figures = lw_list_key_figures(subject->validation);
    g_string_append(out, "<dl>");
    for (guint i = 0; i < figures->len; i++) {
        const LwKeyFigure *figure = &g_array_index(figures, LwKeyFigure, i);
        write_figure(figure->label, figure->value, figure->meaning, out);
    }
    if (subject->balance && subject->balance->flown) {
        g_autofree char *difficulty = g_strdup_printf("%.0f/100", subject->balance->difficulty);
        g_autofree char *interval = lw_balance_describe_interval(subject->balance);
        write_figure(_("Difficulty"), difficulty, interval, out);
    }
    g_string_append(out, "</dl>\n");
}

static LwPictureFormat format_for(const LwMission *mission)
{
    return lw_mission_count(mission, LW_KIND_BUILDING) + lw_mission_count(mission, LW_KIND_BRIDGE) >
                   MOST_VECTOR_WALLS
               ? LW_PICTURE_PNG
               : LW_PICTURE_SVG;
}

static void write_map(const LwSubject *subject, GString *out)
{
    LwPictureFormat format = format_for(subject->mission);
    LwMap map = {.mission = subject->mission,
                 .validation = subject->validation,
                 .palette = &lw_light_palette,
                 .gusts = LW_GUSTS_BOTH,
                 .side = format == LW_PICTURE_PNG ? 0 : LW_PAGE_WIDTH};
    g_autoptr(GBytes) picture = lw_map_encode(&map, format, NULL);
    g_string_append(out, "<div class=\"map\">");
    lw_page_add_picture(out, picture, format, _("Map of the mission, with routes and gates"));
    g_string_append(out, "</div>\n");
    g_autoptr(GBytes) legend = lw_legend_encode(&map, LW_PICTURE_SVG, LW_PAGE_WIDTH, NULL);
    lw_page_add_picture(out, legend, LW_PICTURE_SVG, _("Key to the map"));
}

typedef struct {
    const LwSubject *subject;
    bool shortcut;
} Sketch;

static void draw_sketch(cairo_t *cr, double width, double height, const void *data)
{
    const Sketch *sketch = data;
    lw_draw_route_sketch(cr, &lw_light_palette, width, height, sketch->subject->mission,
                         sketch->subject->validation, sketch->shortcut);
}

static void write_routes(const LwSubject *subject, GString *out)
{
    if (!lw_has_two_routes(subject->validation))
        return;
    const LwMission *mission = subject->mission;
    int width = LW_PAGE_WIDTH / 2, height = (int)(width * CLAMP(mission->height / mission->width, 0.2, 1));
    lw_append_element(out, "h3", _("The two routes"));
    g_string_append(out, "<div class=\"pair\">");
    for (int shortcut = 0; shortcut < 2; shortcut++) {
        g_autofree char *caption = lw_dup_route_caption(subject->validation, shortcut);
        g_autoptr(GBytes) picture = lw_picture_encode(format_for(mission), width, height, draw_sketch,
                                                      &(Sketch){subject, shortcut}, NULL);
        g_string_append(out, "<figure>");
        lw_page_add_picture(out, picture, format_for(mission), caption);
        lw_append_element(out, "figcaption", caption);
        g_string_append(out, "</figure>");
    }
    g_string_append(out, "</div>\n");
}

static void draw_costs(cairo_t *cr, double width, double height, const void *data)
{
    const LwSubject *subject = data;
    lw_draw_cost_chart(cr, &lw_light_palette, width, height, subject->validation, &subject->mission->expect,
                       -1);
}

static void write_costs(const LwSubject *subject, GString *out)
{
    if (!lw_has_cost_chart(subject->validation))
        return;
    lw_append_element(out, "h3", _("Wind's cost by wind offset"));
    lw_page_add_drawing(out, LW_PAGE_WIDTH, COST_CHART_HEIGHT, draw_costs, subject,
                        _("Wind's cost by wind offset"));
    lw_append_element(out, "p class=\"faint\"",
                      _("Each bar is an estimate. A pale one with a dot under it is a lucky start."));
}

static void draw_strip(cairo_t *cr, double width, double height, const void *flight_set)
{
    lw_draw_start_strip(cr, &lw_light_palette, width, height, flight_set, -1);
}

static void draw_wind(cairo_t *cr, double width, double height, const void *wind)
{
    lw_draw_wind_bar(cr, &lw_light_palette, width, height, wind, 0,
                     lw_count_start_times(wind) * LW_START_STEP);
}

static void write_strips(const LwSubject *subject, GString *out)
{
    if (!subject->mission->wind.blows || !subject->validation->flight_sets[LW_PILOT_WAITING])
        return;
    lw_append_element(out, "h3", _("Start times"));
    g_string_append(out, "<div class=\"strip\">");
    lw_append_element(out, "span class=\"faint\"", _("Wind when setting off"));
    lw_page_add_drawing(out, STRIP_WIDTH, STRIP_HEIGHT, draw_wind, &subject->mission->wind,
                        _("The wind's cycle"));
    g_string_append(out, "<span></span>");
    for (LwPilotKind kind = 0; kind < LW_PILOT_COUNT; kind++) {
        const LwFlightSet *flight_set = subject->validation->flight_sets[kind];
        if (!flight_set || !lw_pilot_kind_flies_every_start(kind))
            continue;
        g_autofree char *share = lw_dup_clean_starts_text(subject->validation, kind);
        lw_append_element(out, "span", lw_pilot_kind_label(kind));
        lw_page_add_drawing(out, STRIP_WIDTH, STRIP_HEIGHT, draw_strip, flight_set,
                            _("Which start times were clean"));
        lw_append_element(out, "span class=\"number\"", share);
    }
    g_string_append(out, "</div>\n");
    lw_append_element(out, "p class=\"faint\"",
                      _("Each bar is one start time: full if the run was clean, half if it was won with "
                        "damage, and a stub if it was not won."));
}

static void write_pilots(const LwValidation *validation, GString *out)
{
    if (validation->flight_sets[LW_PILOT_WAITING]) {
        lw_append_element(out, "h3", _("Pilots"));
        lw_page_add_table(out, lw_tabulate_pilots(validation));
        lw_append_element(out, "p class=\"faint\"", lw_pilots_note());
    }
    if (validation->proof && validation->proof->gates->len > 0) {
        lw_append_element(out, "h3", _("Gates"));
        lw_page_add_table(out, lw_tabulate_gates(validation));
    }
}

static void draw_win_rates(cairo_t *cr, double width, double height, const void *balance)
{
    lw_draw_win_rate_chart(cr, &lw_light_palette, width, height, balance);
}

static void write_balance(const LwBalance *balance, GString *out)
{
    lw_append_element(out, "h3", _("How hard it is"));
    lw_append_element(out, "p", lw_balance_caveat());
    lw_page_add_drawing(out, LW_PAGE_WIDTH, 124, draw_win_rates, balance,
                        _("Win rate of each kind of player"));
    lw_page_add_table(out, lw_tabulate_skills(balance, NULL));
    lw_append_element(out, "p class=\"faint\"", lw_spread_note());
    lw_page_add_table(out, lw_tabulate_losses(balance, NULL));
    lw_page_add_table(out, lw_tabulate_trouble_spots(balance));
    lw_page_add_table(out, lw_tabulate_windows(balance));
    lw_page_add_table(out, lw_tabulate_medals(&balance->medals));
    if (balance->medals.given)
        lw_append_element(out, "p class=\"faint\"", lw_medals_caveat());
}

static void write_mission(const LwSubject *subject, GString *out)
{
    write_header(subject, out);
    if (subject->error) {
        g_string_append(out, "<ul>");
        write_remark(LW_FINDING_FAILURE, subject->error->message, out);
        g_string_append(out, "</ul>\n");
        return;
    }
    lw_append_element(out, "p class=\"headline\"", subject->validation->headline);
    g_string_append(out, "<ul>");
    lw_write_remarks(subject, LW_FINDING_NOTE, write_remark, out);
    g_string_append(out, "</ul>\n");
    write_figures(subject, out);
    write_map(subject, out);
    write_routes(subject, out);
    write_costs(subject, out);
    lw_flight_player_write(subject, out);
    write_strips(subject, out);
    write_pilots(subject->validation, out);
    if (subject->balance && subject->balance->flown)
        write_balance(subject->balance, out);
    if (subject->players)
        lw_players_write_html(subject->players, subject->balance, subject->mission, out);
    g_string_append(out, "<details>");
    lw_append_element(out, "summary", _("The rules that this verdict rests on"));
    lw_page_add_table(out, lw_tabulate_rules(subject->mission));
    g_string_append(out, "</details>\n");
}

static void draw_curve(cairo_t *cr, double width, double height, const void *curve)
{
    lw_draw_curve_chart(cr, &lw_light_palette, width, height, curve, -1);
}

static void write_curve(const char *file, const LwCampaign *campaign, const LwCurve *curve, GString *out)
{
    g_string_append(out, "<header>");
    lw_append_element(out, "h2", title_of(campaign->name, file));
    write_result(curve->passed, out);
    g_string_append(out, "</header>\n");
    lw_append_element(out, "p class=\"headline\"", curve->headline);
    lw_page_add_drawing(out, LW_PAGE_WIDTH, 340, draw_curve, curve, _("Difficulty curve"));
    g_string_append(out, "<ul>");
    for (guint i = 0; i < curve->warnings->len; i++)
        write_remark(LW_FINDING_WARNING, g_array_index(curve->warnings, LwCurveWarning, i).text, out);
    g_string_append(out, "</ul>\n");
    lw_append_element(out, "p class=\"faint\"", lw_balance_caveat());
}

/* The bare map of one side of a change, with the edited objects marked. */
static void write_version(const LwChange *change, bool later, GString *out)
{
    enum { MOST_MARKS = 50 };
    const LwMission *mission = later ? change->mission_after : change->mission_before;
    g_autoptr(GPtrArray) marked = g_ptr_array_new();
    for (guint i = 0; i < change->edits->len && marked->len < MOST_MARKS; i++) {
        const LwDifference *edit = &g_array_index(change->edits, LwDifference, i);
        const LwObject *object = later ? edit->after : edit->before;
        if (object && !g_ptr_array_find(marked, object, NULL))
            g_ptr_array_add(marked, (void *)object);
    }
    LwPictureFormat format = format_for(mission);
    LwMap map = {.mission = mission,
                 .palette = &lw_light_palette,
                 .gusts = LW_GUSTS_BOTH,
                 .marked = marked,
                 .side = format == LW_PICTURE_PNG ? 0 : LW_PAGE_WIDTH / 2};
    g_autoptr(GBytes) picture = lw_map_encode(&map, format, NULL);
    const char *caption = later ? _("The map now") : _("The map in the baseline");
    g_string_append(out, "<figure>");
    lw_page_add_picture(out, picture, format, caption);
    lw_append_element(out, "figcaption", caption);
    g_string_append(out, "</figure>");
}

static void write_changes(const LwReport *report, GString *out)
{
    g_string_append(out, "<section>");
    lw_append_element(out, "h2", _("Changes since the baseline"));
    for (guint i = 0; i < report->changes->len; i++) {
        const LwChange *change = &g_array_index(report->changes, LwChange, i);
        g_autofree char *text = lw_change_dup_text(change), *edits = lw_change_dup_edits_text(change);
        lw_append_element(out, "h3", lw_change_get_file(change));
        lw_append_element(out, lw_change_fails(report, change) ? "p class=\"failed\"" : "p", text);
        if (edits)
            lw_append_element(out, "p", edits);
        if (!change->edits || change->edits->len == 0)
            continue;
        g_string_append(out, "<div class=\"pair\">");
        write_version(change, false, out);
        write_version(change, true, out);
        g_string_append(out, "</div>\n");
    }
    g_string_append(out, "</section>\n");
}

static void write_overview(const LwReport *report, GString *out)
{
    g_autofree char *tally = lw_report_dup_tally_text(report);
    g_string_append(out, "<section>");
    lw_append_element(out, "h2", tally);
    lw_page_add_table(out, lw_tabulate_entries(report));
    if (report->changes && report->changes->len == 0)
        lw_append_element(out, "p", _("No mission has changed since the baseline."));
    g_string_append(out, "<nav>");
    for (guint i = 0; i < report->entries->len; i++) {
        const LwReportEntry *entry = report->entries->pdata[i];
        g_autofree char *tag = g_strdup_printf("a href=\"#mission-%u\"", i + 1);
        lw_append_element(out, tag, title_of(entry->name, entry->file));
    }
    g_string_append(out, "</nav></section>\n");
}

static const char *title_of_report(const LwReport *report)
{
    if (report->title || report->entries->len != 1)
        return report->title ? report->title : _("Leeward mission report");
    const LwReportEntry *only = report->entries->pdata[0];
    return title_of(only->name, only->file);
}

static void write_whole(const LwReport *report, GString *out)
{
    lw_page_begin(out, title_of_report(report));
    for (guint i = 0; i < report->curves->len; i++)
        g_string_append_printf(out, "<section>%s</section>\n", (const char *)report->curves->pdata[i]);
    if (report->entries->len != 1 || report->changes)
        write_overview(report, out);
    if (report->changes && report->changes->len > 0)
        write_changes(report, out);
    for (guint i = 0; i < report->entries->len; i++)
        g_string_append_printf(out, "<section id=\"mission-%u\">%s</section>\n", i + 1,
                               ((const LwReportEntry *)report->entries->pdata[i])->section);
    lw_flight_player_write_script(out);
    lw_page_end(out);
}

const LwReportWriter lw_html_writer = {write_mission, write_curve, write_whole};
