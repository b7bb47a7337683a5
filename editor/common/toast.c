#include "toast.h"

enum { SHOWN_SECONDS = 5 };

struct _LwToastArea {
    AdwBin parent_instance;
    AdwToastOverlay *overlay; /* NULL where it cannot be trusted, and `revealer` stands in */
    AdwToast *toast;
    GtkRevealer *revealer;
    guint timeout;
};

G_DEFINE_FINAL_TYPE(LwToastArea, lw_toast_area, ADW_TYPE_BIN)

/* Before libadwaita 1.3, a toast that is dismissed while it slides in is used after it is freed. */
static bool has_sound_toasts(void)
{
    return adw_get_major_version() > 1 || adw_get_minor_version() >= 3;
}

static gboolean fade_out(void *data)
{
    LwToastArea *self = data;
    self->timeout = 0;
    gtk_revealer_set_reveal_child(self->revealer, false);
    return G_SOURCE_REMOVE;
}

static void show_stand_in(LwToastArea *self, GtkWidget *label)
{
    gtk_widget_add_css_class(label, "toast");
    gtk_revealer_set_child(self->revealer, label);
    gtk_revealer_set_reveal_child(self->revealer, true);
    g_clear_handle_id(&self->timeout, g_source_remove);
    self->timeout = g_timeout_add_seconds(SHOWN_SECONDS, fade_out, self);
}

static void forget_toast(LwToastArea *self, AdwToast *toast)
{
    if (self->toast == toast)
        self->toast = NULL;
}

static void show_toast(LwToastArea *self, GtkWidget *label)
{
    if (self->toast)
        adw_toast_dismiss(self->toast);
    self->toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", SHOWN_SECONDS, NULL);
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->overlay, self->toast);
}

void lw_toast_area_show(LwToastArea *self, const char *text)
{
    /* A toast's own title is markup, and is cut short. */
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "justify", GTK_JUSTIFY_CENTER, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL);
    (self->overlay ? show_toast : show_stand_in)(self, label);
}

void lw_toast_area_prepare(LwToastArea *self)
{
    g_autoptr(GtkWidget) content = g_object_ref(adw_bin_get_child(ADW_BIN(self)));
    GtkWidget *wrapper = has_sound_toasts() ? adw_toast_overlay_new() : gtk_overlay_new();
    adw_bin_set_child(ADW_BIN(self), wrapper);
    g_object_set(wrapper, "child", content, NULL);
    if (has_sound_toasts()) {
        self->overlay = ADW_TOAST_OVERLAY(wrapper);
    } else {
        self->revealer =
            g_object_new(GTK_TYPE_REVEALER, "transition-type", GTK_REVEALER_TRANSITION_TYPE_CROSSFADE,
                         "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "can-target", false, NULL);
        gtk_overlay_add_overlay(GTK_OVERLAY(wrapper), GTK_WIDGET(self->revealer));
    }
}

static void lw_toast_area_dispose(GObject *object)
{
    g_clear_handle_id(&LW_TOAST_AREA(object)->timeout, g_source_remove);
    G_OBJECT_CLASS(lw_toast_area_parent_class)->dispose(object);
}

static void lw_toast_area_class_init(LwToastAreaClass *class)
{
    G_OBJECT_CLASS(class)->dispose = lw_toast_area_dispose;
}

static void lw_toast_area_init(G_GNUC_UNUSED LwToastArea *self)
{
}
