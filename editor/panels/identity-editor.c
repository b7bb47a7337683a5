#include "common/dialogs.h"
#include "common/widgets.h"
#include "game-data-editor.h"
#include "mission/format/game-data.h"
#include "value-entry.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(LwIdentityEditor, lw_identity_editor, LW, IDENTITY_EDITOR, GtkBox)

struct _LwIdentityEditor {
    GtkBox parent_instance;
    LwDocument *document;
    LwValueEntry *id;
    GtkLabel *briefing;
    GtkWidget *edit;
    GtkTextBuffer *typed;
};

G_DEFINE_FINAL_TYPE(LwIdentityEditor, lw_identity_editor, GTK_TYPE_BOX)

static const char *get_data(const LwIdentityEditor *self)
{
    return lw_document_get_mission(self->document)->unknown[LW_PART_TOP];
}

static void set_text(const LwIdentityEditor *self, const char *step, const char *key, const char *text)
{
    g_autofree char *json = *text ? lw_game_data_quote(text) : NULL;
    lw_game_data_set(&lw_document_begin(self->document, step)->unknown[LW_PART_TOP], key, json);
    lw_document_commit(self->document);
}

static bool apply_id(const char *text, void *data, G_GNUC_UNUSED int index, G_GNUC_UNUSED GError **error)
{
    g_autofree char *id = g_strstrip(g_strdup(text));
    set_text(data, _("Change Id"), LW_MISSION_ID_KEY, id);
    return true;
}

static void make_id(const LwIdentityEditor *self)
{
    lw_mission_make_id(lw_document_begin(self->document, _("Change Id")));
    lw_document_commit(self->document);
}

static void on_briefing_answered(void *data, LwAnswer answer)
{
    const LwIdentityEditor *self = data;
    g_autofree char *text = NULL, *was = lw_game_data_dup_text(get_data(self), LW_BRIEFING_KEY);
    g_object_get(self->typed, "text", &text, NULL);
    if (answer == LW_ANSWER_SAFE && !g_str_equal(text, was ? was : ""))
        set_text(self, _("Edit the Briefing"), LW_BRIEFING_KEY, text);
}

static void ask_for_briefing(LwIdentityEditor *self)
{
    enum { MARGIN = 8 };
    g_autofree char *text = lw_game_data_dup_text(get_data(self), LW_BRIEFING_KEY);
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", false, "left-margin",
                     MARGIN, "right-margin", MARGIN, "top-margin", MARGIN, "bottom-margin", MARGIN, NULL);
    lw_set_accessible_name(view, _("Briefing"));
    self->typed = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    gtk_text_buffer_set_text(self->typed, text ? text : "", -1);
    GtkWidget *field = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", true,
                                    "min-content-width", 380, "min-content-height", 160, NULL);
    LwQuestion question = {_("Briefing"), _("What the game tells the player."), .safe = _("Save"),
                           .field = field};
    lw_dialog_ask(GTK_WINDOW(gtk_widget_get_root(self->edit)), &question, on_briefing_answered, self);
    gtk_widget_grab_focus(view);
}

/* A value of another type, such as a briefing in several languages, is shown as JSON and left to the file. */
static char *dup_shown(const LwIdentityEditor *self, const char *key, GtkWidget *editor)
{
    char *text = lw_game_data_dup_text(get_data(self), key);
    char *json = text ? NULL : lw_game_data_dup_json(get_data(self), key);
    gtk_widget_set_sensitive(editor, !json || g_str_equal(json, "null"));
    return text ? text : json;
}

static void refresh(LwIdentityEditor *self)
{
    enum { LONGEST_PREVIEW = 200 };
    if (lw_document_get_open_edit(self->document))
        return;
    g_autofree char *id = dup_shown(self, LW_MISSION_ID_KEY, GTK_WIDGET(self->id));
    g_autofree char *briefing = dup_shown(self, LW_BRIEFING_KEY, self->edit);
    lw_value_entry_show(self->id, id ? id : "", _("None"));
    if (briefing && g_utf8_strlen(briefing, -1) > LONGEST_PREVIEW)
        *g_utf8_offset_to_pointer(briefing, LONGEST_PREVIEW) = '\0';
    gtk_label_set_label(self->briefing, briefing ? g_strdelimit(briefing, "\r\n", ' ') : _("None"));
    lw_set_css_class(GTK_WIDGET(self->briefing), "dim-label", !briefing);
}

static GtkWidget *row_new(const char *caption, GtkWidget *value, GtkWidget *button)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_set_valign(value, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(row), value);
    gtk_box_append(GTK_BOX(row), button);
    return lw_captioned_new(caption, row);
}

static void lw_identity_editor_finalize(GObject *object)
{
    g_object_unref(LW_IDENTITY_EDITOR(object)->document);
    G_OBJECT_CLASS(lw_identity_editor_parent_class)->finalize(object);
}

static void lw_identity_editor_class_init(LwIdentityEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lw_identity_editor_finalize;
}

static void lw_identity_editor_init(G_GNUC_UNUSED LwIdentityEditor *self)
{
}

GtkWidget *lw_identity_editor_new(LwDocument *document)
{
    LwIdentityEditor *self = g_object_new(lw_identity_editor_get_type(), "orientation",
                                          GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    self->document = g_object_ref(document);
    self->id = lw_value_entry_new(_("Mission id"), apply_id, self, 0);
    self->briefing = GTK_LABEL(lw_line_new("", NULL));
    self->edit = lw_icon_button_new("document-edit-symbolic", _("Edit the Briefing"));
    GtkWidget *make = lw_icon_button_new("view-refresh-symbolic", _("Make a New Id"));
    g_signal_connect_swapped(make, "clicked", G_CALLBACK(make_id), self);
    g_signal_connect_swapped(self->edit, "clicked", G_CALLBACK(ask_for_briefing), self);

    gtk_box_append(GTK_BOX(self), row_new(_("Mission id"), GTK_WIDGET(self->id), make));
    gtk_box_append(GTK_BOX(self), row_new(_("Briefing"), GTK_WIDGET(self->briefing), self->edit));
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
