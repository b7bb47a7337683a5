#include "feats.h"

#include <glib/gi18n.h>

const char *lw_feat_kind_id(LwFeatKind kind)
{
    static const char *const ids[] = {[LW_FEAT_BEATS_PAR] = "beats_par",
                                      [LW_FEAT_BEATS_PILOT] = "beats_pilot",
                                      [LW_FEAT_UNSOLVED] = "unsolved_start",
                                      [LW_FEAT_NEW_ROUTE] = "new_route"};
    return ids[kind];
}

char *lw_feat_dup_name(const LwPlayers *players, const LwFeat *feat)
{
    return g_filename_display_basename(players->paths->pdata[feat->flight]);
}

char *lw_feat_dup_text(const LwPlayers *players, const LwFeat *feat)
{
    g_autofree char *name = lw_feat_dup_name(players, feat);
    float seconds = players->flights->flights[feat->flight].end.seconds;
    GString *text = g_string_new(NULL);
    if (feat->kind == LW_FEAT_BEATS_PAR) {
        g_string_printf(text, _("%s is clean in %.2f s, which beats par, %.2f s."), name, seconds,
                        feat->pilot_seconds);
    } else if (feat->kind == LW_FEAT_BEATS_PILOT) {
        g_string_printf(text, _("%s is clean in %.2f s; from its start time the waiting pilot needs %.2f s."),
                        name, seconds, feat->pilot_seconds);
    } else if (feat->kind == LW_FEAT_UNSOLVED) {
        g_string_printf(text, _("%s is clean from a start time from which the waiting pilot is not."), name);
    } else {
        const LwPlayerRoute *route = &g_array_index(players->routes, LwPlayerRoute, feat->route);
        g_string_printf(text, _("%s is clean, and tows capsule %d by (%.1f, %.1f), where no pilot did."),
                        name, route->capsule + 1, route->via.x, route->via.y);
    }
    if (feat->count > 1)
        g_string_append_printf(
            text, ngettext(" %d more flight does so too.", " %d more flights do so too.", feat->count - 1),
            feat->count - 1);
    return g_string_free(text, false);
}

bool lw_feat_is_pinned(const LwPlayers *players, const LwFeat *feat, const LwMission *mission)
{
    for (guint i = 0; i < mission->pins->len; i++) {
        const LwPin *pin = mission->pins->pdata[i];
        LwPin same = *pin;
        same.replay = players->flights->flights[feat->flight].replay;
        if (pin->replay && lw_pin_equal(pin, &same))
            return true;
    }
    return false;
}

bool lw_feat_pin(const LwPlayers *players, const LwFeat *feat, LwMission *mission, GError **error)
{
    g_autofree char *name = lw_feat_dup_name(players, feat);
    return lw_feat_is_pinned(players, feat, mission) ||
           lw_mission_add_pin(
               mission, lw_pin_new_replay(LW_PIN_HINT, name, players->flights->flights[feat->flight].replay),
               error);
}

char *lw_players_dup_warning(const LwPlayers *players)
{
    int stale = players->of_other_versions, foreign = players->left_out;
    GString *text = g_string_new(NULL);
    if (stale)
        g_string_printf(text,
                        ngettext("%d replay was recorded on another version of this mission, and may not fly "
                                 "as it was played.",
                                 "%d replays were recorded on another version of this mission, and may not "
                                 "fly as they were played.",
                                 stale),
                        stale);
    g_string_append(text, stale && foreign ? " " : "");
    if (foreign)
        g_string_append_printf(text,
                               ngettext("%d replay is not of this mission, and is left out.",
                                        "%d replays are not of this mission, and are left out.", foreign),
                               foreign);
    return g_string_free(text, text->len == 0);
}
