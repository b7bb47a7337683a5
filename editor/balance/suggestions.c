#include "suggestions.h"

#include "common/job-bar.h"
#include "common/result-widgets.h"
#include "common/verdict-gist.h"
#include "preview.h"

#include <glib/gi18n.h>

struct _LwSuggestions {
    GtkBox parent_instance;
    LwWorkspace *workspace;
    LwJob *job;
    LwPreview *preview;
    GPtrArray *found;   /* for the mission as it is now, or NULL */
    int previewed;      /* or -1 */
    guint locked_kinds; /* as they were for the last search */
    GtkCheckButton *keep_wind;
    GtkLabel *kept;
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
    /* The list was scrolled into view, and the new verdict is at the top. */
    GtkWidget *viewport = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_VIEWPORT);
    if (viewport)
        gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), 0);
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
    g_autofree char *figure = lw_dup_verdict_figure(validation);
    gtk_box_append(outcome, lw_text_new(figure, "dim-label"));
    gtk_box_append(card, GTK_WIDGET(outcome));
    g_autofree char *ground = g_strdup_printf(_("Changes %.1f square units of ground."), suggestion->ground);
    if (suggestion->seals)
        gtk_box_append(card, lw_sentence_new(LW_TONE_WARNING, _("This closes a way that was open."), NULL));
    else if (suggestion->ground > 0)
        gtk_box_append(card, lw_text_new(ground, "minor-figure"));

    GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", true, NULL);
    self->preview_buttons[index] = button_new(self, gtk_toggle_button_new_with_label(_("Preview")),
                                              _("Preview Fix %d"), toggle_preview, index);
    gtk_box_append(buttons, self->preview_buttons[index]);
    gtk_box_append(buttons,
                   button_new(self, gtk_button_new_with_label(_("Apply")), _("Apply Fix %d"), apply, index));
    gtk_box_append(card, GTK_WIDGET(buttons));
    return GTK_WIDGET(card);
}

static void say_what_is_kept(LwSuggestions *self)
{
    LwDocument *document = self->workspace->document;
    guint count = lw_document_count_selected(document);
    g_autofree char *selected =
        g_strdup_printf(ngettext("Fixes leave the %u selected object alone, and all that is locked.",
                                 "Fixes leave the %u selected objects alone, and all that is locked.", count),
                        count);
    gtk_label_set_text(self->kept, count ? selected : _("Select or lock what a fix must leave alone."));
}

static void refresh(LwSuggestions *self)
{
    LwWorkspace *workspace = self->workspace;
    const LwValidation *validation = lw_live_verdict_get_validation(workspace->verdict);
    bool wanted = validation && lw_wants_suggestions(lw_workspace_get_mission(workspace), validation);
    say_what_is_kept(self);
    gtk_widget_set_visible(GTK_WIDGET(self), wanted);
    gtk_widget_set_visible(self->search, !lw_job_is_running(self->job));
    gtk_button_set_label(GTK_BUTTON(self->search), self->found ? _("Look Again") : _("Suggest Fixes"));
    lw_set_css_class(self->search, "suggested-action", wanted && !self->found && !lw_find_remedy(validation));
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

static void on_selection_changed(LwSuggestions *self)
{
    if (lw_document_get_locked_kinds(self->workspace->document) != self->locked_kinds)
        forget(self);
    end_preview(self);
    say_what_is_kept(self);
}

static gboolean on_key_pressed(LwSuggestions *self, guint key)
{
    if (key != GDK_KEY_Escape || self->previewed < 0)
        return GDK_EVENT_PROPAGATE;
    end_preview(self);
    return GDK_EVENT_STOP;
}

typedef struct {
    LwSnapshot *snapshot;
    LwKeep keep;
} Request;

static void request_free(void *data)
{
    Request *request = data;
    lw_snapshot_free(request->snapshot);
    lw_keep_clear(&request->keep);
    g_free(request);
}

static void *search_on_worker(void *input, const LwWork *work, GError **error)
{
    const Request *request = input;
    g_autoptr(LwValidation) validation = lw_snapshot_validate(request->snapshot, work, error);
    return validation ? lw_suggest(request->snapshot->mission, validation, &request->keep, work, error)
                      : NULL;
}

/* The cards have no size until the frame after they are added. */
static gboolean scroll_into_view(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                                 G_GNUC_UNUSED void *data)
{
    LwSuggestions *self = LW_SUGGESTIONS(widget);
    GtkWidget *card = gtk_widget_get_last_child(GTK_WIDGET(self->cards));
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    if (card && gtk_widget_get_height(card) == 0)
        return G_SOURCE_CONTINUE;
    graphene_rect_t bounds;
    if (viewport &&
        gtk_widget_compute_bounds(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &bounds))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), bounds.origin.y,
                                  bounds.origin.y + bounds.size.height +
                                      2 * gtk_box_get_spacing(self->cards));
    return G_SOURCE_REMOVE;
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
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_into_view, NULL, NULL);
    if (self->found->len > 0 && gtk_widget_get_mapped(GTK_WIDGET(self)) && !self->workspace->play_testing)
        toggle_preview(self, 0);
}

static void suggest(void *data, G_GNUC_UNUSED int value)
{
    static const LwJobKind kind = {search_on_worker, on_found, request_free,
                                   (GDestroyNotify)g_ptr_array_unref};
    LwSuggestions *self = data;
    forget(self);
    lw_window_show_page(self->workspace->window, "verdict");
    LwDocument *document = self->workspace->document;
    Request *request = g_new(Request, 1);
    self->locked_kinds = lw_document_get_locked_kinds(document);
    *request = (Request){lw_live_verdict_take_snapshot(self->workspace->verdict),
                         {self->locked_kinds, lw_document_dup_selection(document),
                          gtk_check_button_get_active(self->keep_wind)}};
    lw_job_start(self->job, &kind, request);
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
    gtk_widget_class_bind_template_child(widget_class, LwSuggestions, keep_wind);
    gtk_widget_class_bind_template_child(widget_class, LwSuggestions, kept);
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
    lw_workspace_connect(workspace, workspace->document, "selection-changed",
                         G_CALLBACK(on_selection_changed), self);
    lw_workspace_connect(workspace, self, "unmap", G_CALLBACK(end_preview), self);
    lw_workspace_connect(workspace, self->keep_wind, "toggled", G_CALLBACK(forget), self);
    /* Before the canvas and the window's shortcuts, which have their own uses for Escape. */
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    lw_workspace_connect(workspace, keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(workspace->window), keys);
    refresh(self);
    return GTK_WIDGET(self);
}
