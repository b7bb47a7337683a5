#include "run-text.h"

#include "draw/evidence.h"
#include "mission/model/names.h"

#include <glib/gi18n.h>

static const LwBody *get_body(const LwRun *run, int body)
{
    return body == LW_BODY_SHIP ? &run->ship : &run->capsules[body];
}

char *lw_run_dup_harm(const LwRun *run, int body)
{
    const LwBody *harmed = get_body(run, body);
    if (harmed->cause == LW_CAUSE_NONE)
        return NULL;
    g_autofree char *name = lw_body_dup_label(body);
    /* Translators: the ship or a capsule, and the cause, such as "wind". */
    return g_strdup_printf(harmed->health > 0 ? _("%s was hurt (%s)") : _("%s was lost (%s)"), name,
                           lw_cause_label(harmed->cause));
}

static void append_loss(GString *text, const LwRun *run, int body)
{
    g_autofree char *harm = lw_run_dup_harm(run, body);
    if (harm && get_body(run, body)->health == 0)
        g_string_append_printf(text, "\n%s", harm);
}

char *lw_run_dup_summary(const LwRun *run, const LwWorld *world)
{
    int capsules = lw_world_get_spec(world)->capsule_count;
    g_autoptr(GString) healths = g_string_new(NULL);
    for (int i = 0; i < capsules; i++)
        g_string_append_printf(healths, i == 0 ? "%d" : ", %d", run->capsules[i].health);

    GString *text = g_string_new(NULL);
    /* Translators: the outcome, the time, the damage, and each capsule's health, as in "3, 3, 2". */
    g_string_printf(text, _("%s · %.2f s · damage %d · capsule health %s"), lw_outcome_label(run->outcome),
                    run->seconds, run->damage, healths->str);
    append_loss(text, run, LW_BODY_SHIP);
    for (int i = 0; i < capsules; i++)
        append_loss(text, run, i);
    return g_string_free(text, false);
}

char *lw_event_dup_text(const LwEvent *event)
{
    static const char *const formats[] = {
        /* Translators: in these four, the time and the ship or a capsule; for a hurt, the cause too. */
        [LW_EVENT_HURT] = N_("%.2f s: %s is hurt (%s)"),
        [LW_EVENT_HOOKED] = N_("%.2f s: %s is hooked"),
        [LW_EVENT_LET_GO] = N_("%.2f s: %s is let go"),
        [LW_EVENT_RESCUED] = N_("%.2f s: %s is rescued")};
    g_autofree char *body = lw_body_dup_label(event->body);
    return g_strdup_printf(_(formats[event->kind]), (event->tick + 1.0) / LW_TICKS_PER_SECOND, body,
                           lw_cause_label(event->cause));
}

char *lw_wait_dup_text(const LwWait *wait)
{
    return g_strdup_printf(wait->let_go ? _("%.2f s: lets go, and waits %.1f s") : _("%.2f s: waits %.1f s"),
                           (double)wait->first_tick / LW_TICKS_PER_SECOND,
                           (double)wait->ticks / LW_TICKS_PER_SECOND);
}

char *lw_wind_dup_text(const LwWind *wind, LwWindState state)
{
    const char *arrow = lw_compass_arrow(state.toward);
    if (!wind->blows)
        return g_strdup(_("Still air"));
    if (!wind->reverses && lw_ticks(wind->gust) == lw_wind_cycle_ticks(wind))
        return g_strdup_printf(_("Endless gust %s"), arrow);
    double left = (double)state.ticks_left / LW_TICKS_PER_SECOND;
    if (state.phase == LW_PHASE_WARNING)
        /* Translators: an arrow for the gust's direction, and the seconds until it comes. */
        return g_strdup_printf(_("Gust %s in %.1f s"), arrow, left);
    if (state.phase == LW_PHASE_GUST)
        return g_strdup_printf(_("Gust %s for %.1f s"), arrow, left);
    return g_strdup(lw_phase_label(state.phase));
}
