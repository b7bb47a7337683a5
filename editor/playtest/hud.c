#include "hud.h"

#include "base/key-places.h"
#include "common/keyboard.h"
#include "common/result-widgets.h"
#include "mission/model/names.h"
#include "playback/run-text.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

enum { MOST_PIPS = 8 };

struct _LwHud {
    GtkBox parent_instance;
    GtkLabel *ship_health, *ship_shelter, *capsule_name, *capsule_health, *capsule_shelter;
    GtkLabel *wind, *hazard, *clock, *rescued, *goal, *keys;
    GtkProgressBar *docking;
};

G_DEFINE_FINAL_TYPE(LwHud, lw_hud, GTK_TYPE_BOX)

static void show_health(GtkLabel *label, const LwBody *body, int full)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; full <= MOST_PIPS && i < full; i++)
        g_string_append(text, i < body->health ? "●" : "○");
    g_string_append_printf(text, "%s%d/%d", text->len > 0 ? " " : "", body->health, full);
    gtk_label_set_text(label, text->str);
    lw_set_tone(GTK_WIDGET(label), body->cooldown > 0 || body->health == 0 ? LW_TONE_BAD : LW_TONE_PLAIN);
}

static void show_shelter(GtkLabel *label, const LwRun *run, const LwWorld *world, int body)
{
    bool blows = lw_world_get_spec(world)->wind.blows, sheltered = lw_run_is_sheltered(run, world, body);
    gtk_label_set_text(label, !blows ? "" : sheltered ? _("Sheltered") : _("Exposed"));
    lw_set_tone(GTK_WIDGET(label), sheltered ? LW_TONE_GOOD : LW_TONE_WARNING);
}

static void show_capsule(LwHud *self, const LwRun *run, const LwWorld *world)
{
    const LwRules *rules = &lw_world_get_spec(world)->rules;
    if (run->towed == LW_NO_CAPSULE) {
        gtk_label_set_text(self->capsule_name, _("Hook"));
        gtk_label_set_text(self->capsule_health, run->reconnect > 0 ? _("Resetting") : _("Empty"));
        lw_set_tone(GTK_WIDGET(self->capsule_health), LW_TONE_PLAIN);
        gtk_label_set_text(self->capsule_shelter, "");
    } else {
        g_autofree char *name = lw_body_dup_label(run->towed);
        gtk_label_set_text(self->capsule_name, name);
        show_health(self->capsule_health, &run->capsules[run->towed], rules->capsule_health);
        show_shelter(self->capsule_shelter, run, world, run->towed);
    }
    bool docking = run->towed != LW_NO_CAPSULE && run->docked > 0;
    gtk_progress_bar_set_fraction(self->docking, docking ? MIN(1, run->docked / rules->dock_time) : 0);
}

static void show_dangers(LwHud *self, const LwRun *run, const LwWorld *world)
{
    static const LwTone tones[LW_PHASE_LULL + 1] = {
        [LW_PHASE_WARNING] = LW_TONE_WARNING, [LW_PHASE_GUST] = LW_TONE_BAD};
    const LwWorldSpec *spec = lw_world_get_spec(world);
    LwWindState state = lw_run_get_wind(run, world);
    g_autofree char *wind = lw_wind_dup_text(&spec->wind, state);
    gtk_label_set_text(self->wind, wind);
    lw_set_tone(GTK_WIDGET(self->wind), tones[state.phase]);
    gtk_label_set_text(self->hazard, run->cable_blocked ? _("Cable caught") : "");
}

static const char *describe_towing(const LwRun *run, const LwWorld *world)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    if (run->docked > 0)
        return _("Docking…");
    if (lw_distance(run->capsules[run->towed].at, spec->port) <= spec->rules.dock_radius)
        return _("Too fast to dock: slow down");
    return _("Tow the capsule into the port");
}

static char *dup_goal(const LwSession *session)
{
    const LwRun *run = lw_session_get_run(session);
    const LwWorld *world = lw_session_get_world(session);
    if (lw_session_is_over(session))
        return g_strdup(lw_outcome_label(run->outcome));
    if (lw_session_is_paused(session))
        return g_strdup(run->ticks == 0 ? _("Steer to set off") : _("Paused: steer to go on"));
    if (run->towed != LW_NO_CAPSULE)
        return g_strdup(describe_towing(run, world));
    switch (lw_run_get_pending(run, world)) {
    case LW_PENDING_CAPSULES_OUT:
        return g_strdup_printf(
            ngettext("%d capsule is still out", "%d capsules are still out", run->required_left),
            run->required_left);
    case LW_PENDING_TOO_FAST:
        return g_strdup(_("Too fast to dock: slow down"));
    default:
        return g_strdup(_("Bring the ship into the port"));
    }
}

void lw_hud_show(LwHud *self, const LwSession *session)
{
    const LwRun *run = lw_session_get_run(session);
    const LwWorld *world = lw_session_get_world(session);
    const LwWorldSpec *spec = lw_world_get_spec(world);
    show_health(self->ship_health, &run->ship, spec->rules.ship_health);
    show_shelter(self->ship_shelter, run, world, LW_BODY_SHIP);
    show_capsule(self, run, world);
    show_dangers(self, run, world);
    lw_label_printf(self->clock, _("%.1f s"), run->seconds);
    lw_label_printf(self->rescued, _("Rescued %d/%d"), run->rescued_count, spec->capsule_count);
    g_autofree char *goal = dup_goal(session);
    gtk_label_set_text(self->goal, goal);
}

static void on_mute_toggled(G_GNUC_UNUSED LwHud *self, GtkToggleButton *button)
{
    gtk_button_set_icon_name(GTK_BUTTON(button), gtk_toggle_button_get_active(button)
                                                     ? "audio-volume-muted-symbolic"
                                                     : "audio-volume-high-symbolic");
}

static void show_keys(LwHud *self)
{
    static const guint places[] = {LW_KEY_PLACE_W, LW_KEY_PLACE_A, LW_KEY_PLACE_S, LW_KEY_PLACE_D};
    g_autoptr(GString) caps = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
        g_string_append_unichar(caps, lw_key_cap(gtk_widget_get_display(GTK_WIDGET(self)), places[i]));
    /* Translators: %s is four letters, such as WASD. */
    lw_label_printf(
        self->keys,
        _("Arrows or %s steer · Shift boosts · Space hooks and lets go · P pauses · R restarts · Esc stops"),
        caps->str);
}

static void lw_hud_class_init(LwHudClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/playtest/hud.ui");
    gtk_widget_class_bind_template_child(widget_class, LwHud, ship_health);
    gtk_widget_class_bind_template_child(widget_class, LwHud, ship_shelter);
    gtk_widget_class_bind_template_child(widget_class, LwHud, capsule_name);
    gtk_widget_class_bind_template_child(widget_class, LwHud, capsule_health);
    gtk_widget_class_bind_template_child(widget_class, LwHud, capsule_shelter);
    gtk_widget_class_bind_template_child(widget_class, LwHud, wind);
    gtk_widget_class_bind_template_child(widget_class, LwHud, hazard);
    gtk_widget_class_bind_template_child(widget_class, LwHud, clock);
    gtk_widget_class_bind_template_child(widget_class, LwHud, rescued);
    gtk_widget_class_bind_template_child(widget_class, LwHud, goal);
    gtk_widget_class_bind_template_child(widget_class, LwHud, keys);
    gtk_widget_class_bind_template_child(widget_class, LwHud, docking);
    gtk_widget_class_bind_template_callback(widget_class, on_mute_toggled);
}

static void lw_hud_init(LwHud *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "map", G_CALLBACK(show_keys), NULL);
}
