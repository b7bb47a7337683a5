#include "value-entry.h"

#include "arithmetic.h"
#include "base/number.h"
#include "common/widgets.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

struct _LwValueEntry {
    GtkEntry parent_instance;
    LwApplyText apply;
    void *data;
    int index;
    double step;
    char *shown;
};

G_DEFINE_FINAL_TYPE(LwValueEntry, lw_value_entry, GTK_TYPE_ENTRY)

bool lw_parse_typed_number(const char *text, double min, double max, double *value, GError **error)
{
    if (!lw_arithmetic_evaluate(text, value)) {
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID, _("“%s” is not a number"), text);
        return false;
    }
    if (fabs(*value) > FLT_MAX || (float)*value < (float)min || (float)*value > (float)max) {
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID, _("Enter a number from %s to %s"),
                    lw_float_digits((float)min).text, lw_float_digits((float)max).text);
        return false;
    }
    return true;
}

static bool is_edited(LwValueEntry *self)
{
    return !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self)), self->shown);
}

static void revert(LwValueEntry *self)
{
    gtk_widget_remove_css_class(GTK_WIDGET(self), "error");
    if (!is_edited(self))
        return;
    gtk_editable_set_text(GTK_EDITABLE(self), self->shown);
    /* A long value is read from its start, and typed at its end. */
    bool is_in_use = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
    gtk_editable_set_position(GTK_EDITABLE(self), is_in_use ? -1 : 0);
}

static void apply_text(LwValueEntry *self, const char *text)
{
    g_autoptr(GError) error = NULL;
    if (self->apply(text, self->data, self->index, &error)) {
        revert(self);
    } else {
        gtk_widget_add_css_class(GTK_WIDGET(self), "error");
        lw_toast_from(GTK_WIDGET(self), error->message);
    }
}

static void apply_typing(LwValueEntry *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self)));
    if (is_edited(self))
        apply_text(self, text);
}

void lw_value_entry_flush(LwValueEntry *self)
{
    apply_typing(self);
    revert(self);
}

static gboolean on_key(LwValueEntry *self, guint key)
{
    double value;
    if (key == GDK_KEY_Escape && is_edited(self)) {
        revert(self);
        return GDK_EVENT_STOP;
    }
    if ((key != GDK_KEY_Up && key != GDK_KEY_Down) || self->step == 0 ||
        !lw_arithmetic_evaluate(gtk_editable_get_text(GTK_EDITABLE(self)), &value))
        return GDK_EVENT_PROPAGATE;
    apply_text(
        self,
        lw_double_digits(round((value + (key == GDK_KEY_Up ? self->step : -self->step)) * 1e9) / 1e9).text);
    return GDK_EVENT_STOP;
}

/* Typing is dropped when its field goes out of sight, as what it was meant for has gone. */
static void lw_value_entry_unmap(GtkWidget *widget)
{
    revert(LW_VALUE_ENTRY(widget));
    GTK_WIDGET_CLASS(lw_value_entry_parent_class)->unmap(widget);
}

static void lw_value_entry_finalize(GObject *object)
{
    g_free(LW_VALUE_ENTRY(object)->shown);
    G_OBJECT_CLASS(lw_value_entry_parent_class)->finalize(object);
}

static void lw_value_entry_class_init(LwValueEntryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lw_value_entry_finalize;
    GTK_WIDGET_CLASS(class)->unmap = lw_value_entry_unmap;
}

static void lw_value_entry_init(LwValueEntry *self)
{
    self->shown = g_strdup("");
    gtk_editable_set_width_chars(GTK_EDITABLE(self), 3);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(self), 3);
    /* So that Ctrl+Z reaches the mission's own history. */
    gtk_editable_set_enable_undo(GTK_EDITABLE(self), false);
    gtk_widget_set_hexpand(GTK_WIDGET(self), true);
    g_signal_connect(self, "activate", G_CALLBACK(apply_typing), NULL);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(lw_value_entry_flush), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

LwValueEntry *lw_value_entry_new(const char *name, LwApplyText apply, void *data, int index)
{
    LwValueEntry *self = g_object_new(LW_TYPE_VALUE_ENTRY, NULL);
    self->apply = apply;
    self->data = data;
    self->index = index;
    lw_set_accessible_name(GTK_WIDGET(self), name);
    return self;
}

void lw_value_entry_set_step(LwValueEntry *self, double step)
{
    self->step = step;
}

void lw_value_entry_show(LwValueEntry *self, const char *text, const char *placeholder)
{
    g_free(self->shown);
    self->shown = g_strdup(text);
    revert(self);
    if (g_strcmp0(placeholder, gtk_entry_get_placeholder_text(GTK_ENTRY(self))) != 0)
        gtk_entry_set_placeholder_text(GTK_ENTRY(self), placeholder);
}
