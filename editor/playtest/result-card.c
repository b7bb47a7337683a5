#include "result-card.h"

#include "common/result-widgets.h"
#include "playback/run-text.h"

#include <glib/gi18n.h>

struct _LwResultCard {
    GtkBox parent_instance;
    GtkLabel *title, *figures, *par, *clear, *best, *unsaved;
    GtkBox *harms;
    GtkWidget *next, *again, *replay_buttons;
};

G_DEFINE_FINAL_TYPE(LwResultCard, lw_result_card, GTK_TYPE_BOX)

static void list_harm(LwResultCard *self, const LwRun *run, int body)
{
    g_autofree char *harm = lw_run_dup_harm(run, body);
    if (harm)
        gtk_box_append(self->harms, gtk_label_new(harm));
}

static void show_standing(LwResultCard *self, const LwStanding *standing)
{
    const LwRunResult *result = &standing->result;
    lw_label_set_or_hide(self->clear, lw_clear_label(result->clear));
    gtk_widget_set_visible(GTK_WIDGET(self->best), result->has_best);
    lw_label_printf(self->best, _("Best: %.2f s, damage %d"), result->best.seconds, result->best.damage);
    gtk_widget_set_visible(GTK_WIDGET(self->unsaved), standing->save_error != NULL);
    if (standing->save_error)
        lw_label_printf(self->unsaved, _("Your progress could not be saved. %s"),
                        standing->save_error->message);
    gtk_widget_set_visible(self->next, standing->has_next);
}

void lw_result_card_keep_clear_of(LwResultCard *self, LwPixel site, int width, int height)
{
    gtk_widget_set_halign(GTK_WIDGET(self), site.x < width / 2.0 ? GTK_ALIGN_END : GTK_ALIGN_START);
    gtk_widget_set_valign(GTK_WIDGET(self), site.y < height / 2.0 ? GTK_ALIGN_END : GTK_ALIGN_START);
}

void lw_result_card_show(LwResultCard *self, const LwSession *session, float par_seconds,
                         const LwStanding *standing)
{
    static const char *const titles[] = {
        [LW_RUNNING] = N_("Out of Time"), [LW_WON] = N_("Mission Complete"), [LW_LOST] = N_("Mission Lost")};
    const LwRun *run = lw_session_get_run(session);
    gtk_label_set_text(self->title, _(titles[run->outcome]));
    lw_set_tone(GTK_WIDGET(self->title), run->outcome == LW_WON ? LW_TONE_GOOD : LW_TONE_BAD);
    lw_label_printf(self->figures, _("%.2f s, damage %d"), run->seconds, run->damage);
    gtk_widget_set_visible(GTK_WIDGET(self->par), run->outcome == LW_WON && par_seconds > 0);
    lw_label_printf(self->par, _("Par is %.2f s"), par_seconds);

    lw_box_clear(self->harms);
    list_harm(self, run, LW_BODY_SHIP);
    for (int i = 0; i < lw_world_get_spec(lw_session_get_world(session))->capsule_count; i++)
        list_harm(self, run, i);
    gtk_widget_set_visible(GTK_WIDGET(self->harms), run->damage > 0);
    show_standing(self, standing);
    gtk_widget_set_visible(self->replay_buttons, !lw_session_is_ahead(session));
    gtk_widget_set_visible(GTK_WIDGET(self), true);
    gtk_widget_grab_focus(standing->has_next && run->outcome == LW_WON ? self->next : self->again);
}

static void lw_result_card_class_init(LwResultCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/playtest/result-card.ui");
    gtk_widget_class_bind_template_child(widget_class, LwResultCard, title);
    gtk_widget_class_bind_template_child(widget_class, LwResultCard, figures);
    gtk_widget_class_bind_template_child(widget_class, LwResultCard, par);
    gtk_widget_class_bind_template_child(widget_class, LwResultCard, clear);
    gtk_widget_class_bind_template_child(widget_class, LwResultCard, best);
    gtk_widget_class_bind_template_child(widget_class, LwResultCard, unsaved);
    gtk_widget_class_bind_template_child(widget_class, LwResultCard, harms);
    gtk_widget_class_bind_template_child(widget_class, LwResultCard, next);
    gtk_widget_class_bind_template_child(widget_class, LwResultCard, again);
    gtk_widget_class_bind_template_child(widget_class, LwResultCard, replay_buttons);
}

static void lw_result_card_init(LwResultCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
