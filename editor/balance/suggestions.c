#include "suggestions.h"

#include "common/job-bar.h"
#include "common/result-widgets.h"
#include "preview.h"

#include <glib/gi18n.h>

struct _LwSuggestions {
    GtkBox parent_instance;
    LwWorkspace *workspace;
    LwJob *job;
    LwPreview *preview;
    GPtrArray *found; /* for the mission as it is now, or NULL */
    int previewed;    /* or -1 */
    GtkWidget *search, *nothing, *heading, *preview_buttons[LW_MAX_SUGGESTIONS];
    GtkBox *cards;
    LwJobBar *bar;
};

G_DEFINE_FINAL_TYPE(LwSuggestions, lw_suggestions, GTK_TYPE_BOX)

static void set_previewed(LwSuggestions *self, int index)
{
    if (index == self->previewed)
        return;
    self->previewed = index;
    for (int i = 0; i < (int)self->found->len; i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->preview_buttons[i]), i == index);
    lw_preview_show(self->preview, index < 0 ? NULL : self->found->pdata[index]);
}

static void end_preview(LwSuggestions *self)
{
    set_previewed(self, -1);
}

static void toggle_preview(void *data, int index)
{
    LwSuggestions *self = data;
    bool was_shown = self->previewed == index;
    lw_playback_stop(self->workspace->playback);
    set_previewed(self, was_shown ? -1 : index);
}

static void apply(void *data, int index)
{
    LwSuggestions *self = data;
    /* The edit drops the list. */
    g_autoptr(GPtrArray) found = g_ptr_array_ref(self->found);
    const LwSuggestion *suggestion = found->pdata[index];
    gtk_widget_grab_focus(GTK_WIDGET(self->workspace->canvas));
    lw_document_replace(self->workspace->document, _("Apply Suggested Fix"), suggestion->mission);
}

static GtkWidget *button_new(LwSuggestions *self, GtkWidget *button, const char *name_format,
                             void (*handler)(void *data, int index), int index)
{
    g_autofree char *name = g_strdup_printf(name_format, index + 1);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    lw_set_accessible_name(button, name);
    lw_button_connect_indexed(button, handler, self, index);
    return button;
}

static GtkWidget *card_new(LwSuggestions *self, int index)
{
    const LwSuggestion *suggestion = self->found->pdata[index];
    const LwValidation *validation = suggestion->validation;
    GtkBox *card = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    gtk_widget_add_css_class(GTK_WIDGET(card), "framed-card");
    gtk_box_append(card, lw_text_new(suggestion->description, NULL));

    GtkBox *outcome = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(outcome, lw_verdict_chip_new(validation->verdict, validation->passed));
    g_autofree char *share = lw_dup_rushing_label(validation);
    gtk_box_append(outcome, lw_text_new(share, "dim-label"));
    gtk_box_append(card, GTK_WIDGET(outcome));

    GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", true, NULL);
    self->preview_buttons[index] = button_new(self, gtk_toggle_button_new_with_label(_("Preview")),
                                              _("Preview Fix %d"), toggle_preview, index);
    gtk_box_append(buttons, self->preview_buttons[index]);
    gtk_box_append(buttons,
                   button_new(self, gtk_button_new_with_label(_("Apply")), _("Apply Fix %d"), apply, index));
    gtk_box_append(card, GTK_WIDGET(buttons));
    return GTK_WIDGET(card);
}

static void refresh(LwSuggestions *self)
{
    LwWorkspace *workspace = self->workspace;
    const LwValidation *validation = lw_live_verdict_get_validation(workspace->verdict);
    bool wanted = validation && lw_wants_suggestions(lw_workspace_get_mission(workspace), validation);
    bool idle = !self->found && !lw_job_is_running(self->job);
    gtk_widget_set_visible(GTK_WIDGET(self), wanted);
    gtk_widget_set_visible(self->search, idle);
    gtk_widget_set_visible(self->nothing, self->found && self->found->len == 0);
    gtk_widget_set_visible(self->heading, self->found && self->found->len > 0);
    lw_window_enable_command(workspace->window, "suggest",
                             wanted && lw_live_verdict_is_current(workspace->verdict));
}

static void forget(LwSuggestions *self)
{
    lw_job_cancel(self->job);
    end_preview(self);
    lw_box_clear(self->cards);
    g_clear_pointer(&self->found, g_ptr_array_unref);
    refresh(self);
}

static void *search_on_worker(void *input, const LwWork *work, GError **error)
{
    g_autoptr(LwValidation) validation = lw_snapshot_validate(input, work, error);
    return validation ? lw_suggest(((LwSnapshot *)input)->mission, validation, work, error) : NULL;
}

static void on_found(void *owner, void *result, const GError *error)
{
    LwSuggestions *self = owner;
    if (error) {
        lw_window_show_error(self->workspace->window, _("No Fix Could Be Suggested"), error->message);
        return;
    }
    self->found = result;
    for (int i = 0; i < (int)self->found->len; i++)
        gtk_box_append(self->cards, card_new(self, i));
    refresh(self);
    if (self->found->len > 0 && gtk_widget_get_mapped(GTK_WIDGET(self)) && !self->workspace->play_testing)
        toggle_preview(self, 0);
}

static void suggest(void *data, G_GNUC_UNUSED int value)
{
    static const LwJobKind kind = {search_on_worker, on_found, lw_snapshot_free,
                                   (GDestroyNotify)g_ptr_array_unref};
    LwSuggestions *self = data;
    forget(self);
    lw_window_show_page(self->workspace->window, "verdict");
    lw_job_start(self->job, &kind, lw_live_verdict_take_snapshot(self->workspace->verdict));
}

static void finalize(GObject *object)
{
    LwSuggestions *self = LW_SUGGESTIONS(object);
    g_object_unref(self->job);
    lw_preview_free(self->preview);
    g_clear_pointer(&self->found, g_ptr_array_unref);
    G_OBJECT_CLASS(lw_suggestions_parent_class)->finalize(object);
}

static void lw_suggestions_class_init(LwSuggestionsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(LW_TYPE_JOB_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/balance/suggestions.ui");
    gtk_widget_class_bind_template_child(widget_class, LwSuggestions, search);
    gtk_widget_class_bind_template_child(widget_class, LwSuggestions, nothing);
    gtk_widget_class_bind_template_child(widget_class, LwSuggestions, heading);
    gtk_widget_class_bind_template_child(widget_class, LwSuggestions, cards);
    gtk_widget_class_bind_template_child(widget_class, LwSuggestions, bar);
}

static void lw_suggestions_init(LwSuggestions *self)
{
    self->previewed = -1;
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lw_suggestions_new(LwWorkspace *workspace)
{
    static const LwCommand command = {"suggest", N_("Suggest Fixes"), "F7", LW_GROUP_VERDICT, .run = suggest};
    LwSuggestions *self = g_object_new(LW_TYPE_SUGGESTIONS, NULL);
    self->workspace = workspace;
    self->job = lw_workspace_new_job(workspace, self);
    self->preview = lw_preview_new(workspace);
    lw_job_bar_watch(self->bar, self->job);
    lw_window_add_commands(workspace->window, &command, 1, self);
    lw_workspace_connect(workspace, workspace->document, "changed", G_CALLBACK(forget), self);
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(refresh), self);
    lw_workspace_connect(workspace, self->job, "notify::running", G_CALLBACK(refresh), self);
    /* The preview hides the real mission, so it gives way to anything else that the designer turns to. */
    lw_workspace_connect(workspace, workspace->playback, "changed", G_CALLBACK(end_preview), self);
    lw_workspace_connect(workspace, workspace->document, "selection-changed", G_CALLBACK(end_preview), self);
    lw_workspace_connect(workspace, self, "unmap", G_CALLBACK(end_preview), self);
    refresh(self);
    return GTK_WIDGET(self);
}
