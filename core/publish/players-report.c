#include "players-report.h"

#include "escape.h"
#include "evidence-json.h"
#include "mission/model/names.h"
#include "page.h"
#include "players/feats.h"
#include "report-private.h"
#include "tables.h"

#include <glib/gi18n.h>

/* For people. JSON has them all. */
enum { LISTED_SPOTS = 5, LISTED_ROUTES = 5 /* of each capsule */, LISTED_FEATS = 10 };

static LwTable *tabulate_routes(const LwPlayers *players)
{
    LwTable *table = lw_table_new("llrrrl");
    lw_table_add_headings(table, (const char *[]){N_("Route of"), N_("Goes by"), N_("Tows"), N_("Unhurt"),
                                                  N_("Seconds"), N_("A pilot's")});
    const LwPlayerRoute *routes = (const LwPlayerRoute *)players->routes->data;
    for (guint i = 0; i < players->routes->len; i++) {
        if (i >= LISTED_ROUTES && routes[i - LISTED_ROUTES].capsule == routes[i].capsule)
            continue;
        g_autofree char *capsule = lw_body_dup_label(routes[i].capsule);
        lw_table_add(table, capsule);
        lw_table_addf(table, "(%.1f, %.1f)", routes[i].via.x, routes[i].via.y);
        lw_table_addf(table, "%d", routes[i].tows);
        lw_table_addf(table, "%d", routes[i].unhurt_tows);
        lw_table_addf(table, "%.1f", routes[i].seconds);
        lw_table_add(table, !players->compared ? "-" : routes[i].by_pilot ? _("Yes") : _("No"));
    }
    return table;
}

static LwTable *tabulate_spots(const GArray *spots, bool waits)
{
    LwTable *table = lw_table_new(waits ? "lrr" : "lrl");
    lw_table_add(table, waits ? _("People wait near") : _("People are hurt near"));
    lw_table_add(table, _("How often"));
    lw_table_add(table, waits ? _("Seconds each") : _("Cause"));
    for (guint i = 0; i < MIN(spots->len, LISTED_SPOTS); i++) {
        const LwPlayerSpot *spot = &g_array_index(spots, LwPlayerSpot, i);
        lw_table_addf(table, "(%.1f, %.1f)", spot->at.x, spot->at.y);
        lw_table_addf(table, "%d", spot->count);
        if (waits)
            lw_table_addf(table, "%.1f", spot->seconds / (float)spot->count);
        else
            lw_table_add(table, lw_cause_label(spot->cause));
    }
    return table;
}

static GPtrArray *list_tables(const LwPlayers *players, const LwBalance *balance)
{
    GPtrArray *tables = g_ptr_array_new_with_free_func((GDestroyNotify)lw_table_free);
    if (balance && !balance->flown)
        balance = NULL;
    g_ptr_array_add(tables, lw_tabulate_skills(balance, &players->figures));
    g_ptr_array_add(tables, lw_tabulate_losses(balance, &players->figures));
    g_ptr_array_add(tables, tabulate_routes(players));
    g_ptr_array_add(tables, tabulate_spots(players->hurts, false));
    g_ptr_array_add(tables, tabulate_spots(players->waits, true));
    return tables;
}

static GPtrArray *list_remarks(const LwPlayers *players)
{
    GPtrArray *remarks = g_ptr_array_new_with_free_func(g_free);
    char *warning = lw_players_dup_warning(players);
    if (warning)
        g_ptr_array_add(remarks, warning);
    for (guint i = 0; i < MIN(players->feats->len, LISTED_FEATS); i++)
        g_ptr_array_add(remarks, lw_feat_dup_text(players, &g_array_index(players->feats, LwFeat, i)));
    return remarks;
}

char *lw_players_dup_headline(const LwPlayers *players)
{
    const LwSkillFigures *figures = &players->figures;
    return g_strdup_printf(ngettext("%d replay: %d won, %d with no damage",
                                    "%d replays: %d won, %d with no damage", figures->runs),
                           figures->runs, figures->wins, figures->clean_wins);
}

void lw_players_write_text(const LwPlayers *players, const LwBalance *balance, GString *out)
{
    g_autofree char *headline = lw_players_dup_headline(players);
    g_autoptr(GPtrArray) remarks = list_remarks(players), tables = list_tables(players, balance);
    lw_append_line(out, "%s", headline);
    for (guint i = 0; i < remarks->len; i++)
        lw_append_line(out, "  %s", (const char *)remarks->pdata[i]);
    for (guint i = 0; i < tables->len; i++)
        lw_table_write_text(tables->pdata[i], out);
    lw_append_line(out, "\n  %s", lw_spread_note());
}

const char *lw_players_map_note(void)
{
    return _("Red and orange dots are where people are hurt, and blue discs where they wait: the larger, the "
             "more. Lines are their routes, dashed and orange where no pilot takes that route.");
}

void lw_players_write_html(const LwPlayers *players, const LwBalance *balance, const LwMission *mission,
                           GString *out)
{
    g_autofree char *headline = lw_players_dup_headline(players);
    g_autoptr(GPtrArray) remarks = list_remarks(players), tables = list_tables(players, balance);
    lw_append_element(out, "h3", _("Real players"));
    lw_append_element(out, "p", headline);
    g_string_append(out, "<ul>");
    for (guint i = 0; i < remarks->len; i++)
        lw_append_element(out, "li class=\"warning\"", remarks->pdata[i]);
    g_string_append(out, "</ul>\n");
    /* In pixels, whose size does not grow with the number of hurts. */
    LwMap map = {
        .mission = mission, .players = players, .palette = &lw_light_palette, .gusts = LW_GUSTS_BOTH};
    g_autoptr(GBytes) picture = lw_map_encode(&map, LW_PICTURE_PNG, NULL);
    g_string_append(out, "<div class=\"map\">");
    lw_page_add_picture(out, picture, LW_PICTURE_PNG, _("Map of where people are hurt and where they wait"));
    g_string_append(out, "</div>\n");
    lw_append_element(out, "p class=\"faint\"", lw_players_map_note());
    for (guint i = 0; i < tables->len; i++)
        lw_table_write_html(tables->pdata[i], out);
}

static void put_spots(LwJsonWriter *writer, const char *key, const GArray *spots)
{
    lw_json_begin_list(writer, key, LW_JSON_LINES);
    for (guint i = 0; i < spots->len; i++) {
        const LwPlayerSpot *spot = &g_array_index(spots, LwPlayerSpot, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_vec(writer, "at", spot->at);
        lw_json_put_int(writer, "count", spot->count);
        if (spot->cause == LW_CAUSE_NONE)
            lw_json_put_float(writer, "seconds", spot->seconds);
        else
            lw_json_put_string(writer, "cause", lw_cause_id(spot->cause));
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

static void put_routes(LwJsonWriter *writer, const LwPlayers *players)
{
    lw_json_begin_list(writer, "routes", LW_JSON_LINES);
    for (guint i = 0; i < players->routes->len; i++) {
        const LwPlayerRoute *route = &g_array_index(players->routes, LwPlayerRoute, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_int(writer, "capsule", route->capsule + 1);
        lw_json_put_vec(writer, "via", route->via);
        lw_json_put_int(writer, "tows", route->tows);
        lw_json_put_int(writer, "unhurt", route->unhurt_tows);
        lw_json_put_float(writer, "seconds", route->seconds);
        if (players->compared)
            lw_json_put_bool(writer, "by_pilot", route->by_pilot);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

static void put_feats(LwJsonWriter *writer, const LwPlayers *players)
{
    lw_json_begin_list(writer, "feats", LW_JSON_LINES);
    for (guint i = 0; i < players->feats->len; i++) {
        const LwFeat *feat = &g_array_index(players->feats, LwFeat, i);
        g_autofree char *text = lw_feat_dup_text(players, feat);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(writer, "id", lw_feat_kind_id(feat->kind));
        lw_json_put_string(writer, "file", players->paths->pdata[feat->flight]);
        lw_json_put_float(writer, "seconds", players->flights->flights[feat->flight].end.seconds);
        lw_json_put_int(writer, "flights", feat->count);
        lw_json_put_string(writer, "text", text);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

void lw_players_write_members(const LwPlayers *players, LwJsonWriter *writer)
{
    lw_json_begin_object(writer, "summary", LW_JSON_LINES);
    lw_json_put_int(writer, "won", players->figures.wins);
    lw_skill_figures_write_members(&players->figures, writer);
    lw_json_put_int(writer, "of_other_versions", players->of_other_versions);
    lw_json_put_int(writer, "left_out", players->left_out);
    lw_json_end_object(writer);
    put_routes(writer, players);
    put_spots(writer, "hurts", players->hurts);
    put_spots(writer, "waits", players->waits);
    put_feats(writer, players);
}
