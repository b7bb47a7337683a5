#include "sentence-list.h"

#include "common/result-widgets.h"
#include "common/verdict-gist.h"
#include "document/edits.h"
#include "playback/replays.h"
#include "verdict/findings.h"

struct _LwSentenceList {
    GtkBox parent_instance;
    LwWorkspace *workspace;
    LwSentences kind;
    GPtrArray *groups; /* from lw_group_findings(); or NULL */
    int clicked_group; /* each further click on it goes to its next place */
    guint clicks;
};

G_DEFINE_FINAL_TYPE(LwSentenceList, lw_sentence_list, GTK_TYPE_BOX)

void lw_workspace_adjust(LwWorkspace *workspace, LwAdjustment adjustment)
{
    g_autoptr(GError) error = NULL;
    if (adjustment.kind == LW_ADJUST_EDGE &&
        !lw_edit_check_unlocked(workspace->document, adjustment.edge.kind, &error)) {
        lw_toast_from(GTK_WIDGET(workspace->canvas), error->message);
        return;
    }
    /* The edit takes away the button that has the focus. */
    gtk_widget_grab_focus(GTK_WIDGET(workspace->canvas));
    lw_adjustment_apply(adjustment, lw_document_begin(workspace->document, lw_adjustment_label(adjustment)));
    lw_document_commit(workspace->document);
}

static void show_finding(void *data, int index)
{
    LwSentenceList *self = data;
    if (!lw_live_verdict_is_current(self->workspace->verdict))
        return;
    const GPtrArray *group = self->groups->pdata[index];
    self->clicks = index == self->clicked_group ? self->clicks + 1 : 0;
    self->clicked_group = index;
    const LwFinding *finding = group->pdata[self->clicks % group->len];
    if (finding->has_place)
        lw_canvas_reveal(self->workspace->canvas, finding->place);
    if (finding->has_flight)
        lw_replays_play_pilot(self->workspace, finding->pilot, finding->flight);
}

static void adjust(void *data, int index)
{
    LwSentenceList *self = data;
    const GPtrArray *group = self->groups->pdata[index];
    if (lw_live_verdict_is_current(self->workspace->verdict))
        lw_workspace_adjust(self->workspace, ((const LwFinding *)group->pdata[0])->adjustment);
}

static GtkWidget *row_new(LwSentenceList *self, const LwFinding *finding, int index)
{
    static const LwTone tones[] = {[LW_FINDING_NOTE] = LW_TONE_PLAIN,
                                   [LW_FINDING_WARNING] = LW_TONE_WARNING,
                                   [LW_FINDING_FAILURE] = LW_TONE_BAD};
    const char *icon = finding->has_flight  ? "media-playback-start-symbolic"
                       : finding->has_place ? "find-location-symbolic"
                                            : NULL;
    GtkWidget *sentence = lw_sentence_new(tones[finding->level], finding->text, icon);
    if (icon)
        lw_button_connect_indexed(sentence, show_finding, self, index);
    else
        g_object_set(sentence, "margin-start", 10, "margin-end", 10, "margin-top", 4, "margin-bottom", 4,
                     NULL);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(row), sentence);
    if (finding->adjustment.kind != LW_ADJUST_NOTHING) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", lw_adjustment_label(finding->adjustment),
                                         "margin-start", 10, "margin-end", 10, "margin-bottom", 8, NULL);
        const LwValidation *validation = lw_live_verdict_get_validation(self->workspace->verdict);
        lw_set_css_class(button, "suggested-action", finding == lw_find_remedy(validation));
        lw_button_connect_indexed(button, adjust, self, index);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

static bool belongs(const LwSentenceList *self, const LwFinding *finding)
{
    /* The page's title says as much. */
    if (g_str_equal(finding->id, "verdict") && !lw_workspace_get_mission(self->workspace)->expect.verdicts)
        return false;
    return self->kind == (finding->is_advice ? LW_SENTENCES_NEXT
                          : finding->level == LW_FINDING_FAILURE || finding->is_cause
                              ? LW_SENTENCES_WHY
                              : LW_SENTENCES_EVIDENCE);
}

static void refresh(LwSentenceList *self)
{
    const LwValidation *validation = lw_live_verdict_get_validation(self->workspace->verdict);
    lw_box_clear(GTK_BOX(self));
    g_clear_pointer(&self->groups, g_ptr_array_unref);
    self->clicked_group = -1;
    self->groups = validation ? lw_group_findings(validation) : NULL;
    for (guint i = 0; self->groups && i < self->groups->len; i++) {
        const LwFinding *first = ((const GPtrArray *)self->groups->pdata[i])->pdata[0];
        if (belongs(self, first))
            gtk_box_append(GTK_BOX(self), row_new(self, first, (int)i));
    }
    gtk_widget_set_visible(GTK_WIDGET(self), gtk_widget_get_first_child(GTK_WIDGET(self)) != NULL);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&LW_SENTENCE_LIST(object)->groups, g_ptr_array_unref);
    G_OBJECT_CLASS(lw_sentence_list_parent_class)->finalize(object);
}

static void lw_sentence_list_class_init(LwSentenceListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void lw_sentence_list_init(LwSentenceList *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "framed-list");
}

void lw_sentence_list_set_up(LwSentenceList *self, LwWorkspace *workspace, LwSentences kind)
{
    self->workspace = workspace;
    self->kind = kind;
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(refresh), self);
    refresh(self);
}
