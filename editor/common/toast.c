/* AdwToast will not do: in libadwaita 1.2, one that is dismissed while it slides in is used after it is
 * freed. */
#include "toast.h"

enum { SHOWN_SECONDS = 5 };

struct _LwToast {
    AdwBin parent_instance;
    GtkRevealer *revealer;
    GtkLabel *label;
    guint timeout;
};

G_DEFINE_FINAL_TYPE(LwToast, lw_toast, ADW_TYPE_BIN)

static gboolean fade_out(void *data)
{
    LwToast *self = data;
    self->timeout = 0;
    gtk_revealer_set_reveal_child(self->revealer, false);
    return G_SOURCE_REMOVE;
}

void lw_toast_show(LwToast *self, const char *text)
{
    gtk_label_set_text(self->label, text);
    gtk_revealer_set_reveal_child(self->revealer, true);
    g_clear_handle_id(&self->timeout, g_source_remove);
    self->timeout = g_timeout_add_seconds(SHOWN_SECONDS, fade_out, self);
}

static void lw_toast_dispose(GObject *object)
{
    g_clear_handle_id(&LW_TOAST(object)->timeout, g_source_remove);
    G_OBJECT_CLASS(lw_toast_parent_class)->dispose(object);
}

static void lw_toast_class_init(LwToastClass *class)
{
    G_OBJECT_CLASS(class)->dispose = lw_toast_dispose;
}

static void lw_toast_init(LwToast *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                               GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->label), "toast");
    self->revealer = g_object_new(GTK_TYPE_REVEALER, "child", self->label, "transition-type",
                                  GTK_REVEALER_TRANSITION_TYPE_CROSSFADE, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->revealer));
}

LwToast *lw_toast_new(void)
{
    return g_object_new(LW_TYPE_TOAST, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "can-target",
                        false, NULL);
}
