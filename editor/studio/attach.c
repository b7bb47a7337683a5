/* Puts the studio's parts into a window. */
#include "balance/balance-page.h"
#include "campaign/campaign-commands.h"
#include "import/open-hook.h"
#include "playback/replays.h"
#include "playback/timeline.h"
#include "playtest/playtest.h"
#include "publish/publishing.h"
#include "verdict/badge.h"
#include "verdict/evidence-overlay.h"
#include "verdict/pin-list.h"
#include "verdict/verdict-page.h"

static void load_style(void)
{
    static bool loaded;
    if (loaded)
        return;
    loaded = true;
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, "/app/leeward/Editor/studio/studio.css");
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void on_edited(LwStudio *studio)
{
    const LwMission *mission = lw_studio_get_mission(studio);
    lw_live_verdict_set_mission(studio->verdict, mission);
    lw_playback_show_wind(studio->playback, &mission->wind);
}

static void on_loaded(LwStudio *studio)
{
    lw_live_verdict_forget(studio->verdict);
    lw_playback_stop(studio->playback);
}

static void on_closing(LwStudio *studio)
{
    g_clear_object(&studio->while_open);
    lw_live_verdict_forget(studio->verdict);
}

static void studio_free(void *data)
{
    LwStudio *studio = data;
    g_clear_object(&studio->while_open);
    g_object_unref(studio->verdict);
    g_object_unref(studio->playback);
    g_free(studio);
}

LwStudio *lw_studio_attach(LwWindow *window)
{
    LwStudio *studio = g_new(LwStudio, 1);
    *studio = (LwStudio){.window = window,
                         .document = lw_window_get_document(window),
                         .canvas = lw_window_get_canvas(window),
                         .verdict = lw_live_verdict_new(),
                         .playback = lw_playback_new(),
                         .while_open = g_object_new(G_TYPE_OBJECT, NULL)};
    g_object_set_data_full(G_OBJECT(window), "studio", studio, studio_free);
    /* First, so that the verdict is stale before any part hears of an edit. */
    lw_studio_connect(studio, studio->document, "changed", G_CALLBACK(on_edited), studio);
    lw_studio_connect(studio, studio->document, "loaded", G_CALLBACK(on_loaded), studio);
    g_signal_connect_swapped(window, "closing", G_CALLBACK(on_closing), studio);

    load_style();
    lw_badge_attach(studio);
    lw_evidence_overlay_attach(studio);
    lw_verdict_page_attach(studio);
    lw_pin_list_attach(studio);
    lw_balance_page_attach(studio);
    LwPlaytest *playtest = lw_playtest_attach(studio, lw_timeline_attach(studio));
    lw_replays_attach(studio);
    LwOpenCampaign *campaign = lw_campaign_commands_attach(studio, playtest);
    lw_publishing_attach(studio, campaign);
    lw_open_hook_attach(studio, campaign);
    on_edited(studio);
    return studio;
}
