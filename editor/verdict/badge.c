#include "badge.h"

#include "common/result-widgets.h"
#include "common/verdict-gist.h"
#include "mission/model/names.h"

#include <glib/gi18n.h>

struct _LwBadge {
    GtkButton parent_instance;
    LwWorkspace *workspace;
    GtkImage *icon;
    GtkLabel *name, *detail;
};

G_DEFINE_FINAL_TYPE(LwBadge, lw_badge, GTK_TYPE_BUTTON)

static void show(LwBadge *self, LwTone tone, const char *name, const char *detail, const char *tooltip)
{
    lw_set_tone(GTK_WIDGET(self), tone);
    gtk_image_set_from_icon_name(self->icon,
                                 tone == LW_TONE_PLAIN ? "view-refresh-symbolic" : lw_tone_icon(tone));
    gtk_label_set_text(self->name, name);
    lw_label_set_or_hide(self->detail, detail);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), tooltip);
    g_autofree char *spoken = g_strdup_printf(_("Verdict: %s"), name);
    lw_set_accessible_name(GTK_WIDGET(self), spoken);
}

static void refresh(LwBadge *self)
{
    const LwValidation *validation = lw_live_verdict_get_validation(self->workspace->verdict);
    const char *surveyed = lw_survey_label(lw_live_verdict_get_survey(self->workspace->verdict));
    if (lw_live_verdict_is_refining(self->workspace->verdict)) {
        show(self, LW_TONE_PLAIN, _("Refining…"), lw_verdict_label(validation->verdict),
             _("The pilots are making their flights as fast as they can"));
    } else if (!lw_live_verdict_is_current(self->workspace->verdict)) {
        /* Translators: the verdict before the last edit, as in "was Proved". */
        g_autofree char *was =
            validation ? g_strdup_printf(_("was %s"), lw_verdict_label(validation->verdict)) : NULL;
        show(self, LW_TONE_PLAIN, _("Checking…"), surveyed ? surveyed : was,
             _("The pilots are flying the mission as it is now"));
    } else if (!validation) {
        show(self, LW_TONE_WARNING, _("Cannot Be Flown"), NULL,
             lw_live_verdict_get_refusal(self->workspace->verdict));
    } else {
        g_autofree char *figure = lw_dup_verdict_figure(validation);
        g_autofree char *tooltip =
            g_strconcat(validation->headline, "\n", _("Some rules are assumed."), NULL);
        show(self, lw_verdict_tone(validation->verdict, validation->passed),
             lw_verdict_label(validation->verdict), figure, tooltip);
    }
}

static void clicked(GtkButton *button)
{
    lw_window_show_page(LW_BADGE(button)->workspace->window, "verdict");
}

static void lw_badge_class_init(LwBadgeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GTK_BUTTON_CLASS(class)->clicked = clicked;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/verdict/badge.ui");
    gtk_widget_class_bind_template_child(widget_class, LwBadge, icon);
    gtk_widget_class_bind_template_child(widget_class, LwBadge, name);
    gtk_widget_class_bind_template_child(widget_class, LwBadge, detail);
}

static void lw_badge_init(LwBadge *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void lw_badge_attach(LwWorkspace *workspace)
{
    LwBadge *self = g_object_new(LW_TYPE_BADGE, NULL);
    self->workspace = workspace;
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(refresh), self);
    lw_workspace_connect(workspace, workspace->verdict, "surveyed", G_CALLBACK(refresh), self);
    lw_window_add_to_slot(workspace->window, LW_SLOT_HEADER, GTK_WIDGET(self));
    refresh(self);
}
