#include "dialogs.h"

#include <glib/gi18n.h>

typedef struct {
    void (*answered)(void *data, LwAnswer answer);
    void *data;
} Listener;

static const char *const responses[] = {
    [LW_ANSWER_CANCEL] = "cancel", [LW_ANSWER_RISKY] = "risky", [LW_ANSWER_SAFE] = "safe"};

GtkWindow *lw_dialog_new(const char *title, GtkWidget *content)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    if (title) {
        GtkWidget *header = adw_header_bar_new();
        gtk_widget_add_css_class(header, "flat");
        gtk_box_append(GTK_BOX(box), header);
    }
    gtk_widget_set_vexpand(content, true);
    gtk_box_append(GTK_BOX(box), content);
    return g_object_new(ADW_TYPE_WINDOW, "title", title, "content", box, NULL);
}

void lw_dialog_present(GtkWindow *dialog, GtkWindow *parent)
{
    /* The focused widget has Escape first, as an input method needs it to give up a composition. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
    /* "destroy-with-parent" would wait for the parent's last reference. */
    g_signal_connect_object(parent, "unrealize", G_CALLBACK(gtk_window_destroy), dialog, G_CONNECT_SWAPPED);
    gtk_window_set_transient_for(dialog, parent);
    gtk_window_set_modal(dialog, true);
    gtk_window_present(dialog);
}

static void on_response(GtkWindow *dialog, const char *response, const Listener *listener)
{
    /* The answer may close the parent, and GTK would then reach for it from this dialog. */
    gtk_window_set_transient_for(dialog, NULL);
    for (LwAnswer answer = 0; answer < G_N_ELEMENTS(responses); answer++)
        if (listener->answered && g_str_equal(response, responses[answer]))
            listener->answered(listener->data, answer);
}

static void free_listener(void *listener, G_GNUC_UNUSED GClosure *closure)
{
    g_free(listener);
}

static void add_button(AdwMessageDialog *dialog, LwAnswer answer, const char *label,
                       AdwResponseAppearance appearance)
{
    if (!label)
        return;
    adw_message_dialog_add_response(dialog, responses[answer], label);
    adw_message_dialog_set_response_appearance(dialog, responses[answer], appearance);
}

GtkWindow *lw_dialog_ask(GtkWindow *parent, const LwQuestion *question,
                         void (*answered)(void *data, LwAnswer answer), void *data)
{
    g_autofree char *body = question->body ? g_utf8_make_valid(question->body, -1) : NULL;
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, question->heading, body));
    add_button(dialog, LW_ANSWER_CANCEL, question->cancel ? question->cancel : _("_Cancel"),
               ADW_RESPONSE_DEFAULT);
    add_button(dialog, LW_ANSWER_RISKY, question->risky, ADW_RESPONSE_DESTRUCTIVE);
    add_button(dialog, LW_ANSWER_SAFE, question->safe, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog,
                                            responses[question->safe ? LW_ANSWER_SAFE : LW_ANSWER_CANCEL]);
    adw_message_dialog_set_close_response(dialog, responses[LW_ANSWER_CANCEL]);
    adw_message_dialog_set_extra_child(dialog, question->field);
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_response),
                          g_memdup2(&(Listener){answered, data}, sizeof(Listener)), free_listener, 0);
    lw_dialog_present(GTK_WINDOW(dialog), parent);
    if (question->field)
        gtk_widget_grab_focus(question->field);
    return GTK_WINDOW(dialog);
}
