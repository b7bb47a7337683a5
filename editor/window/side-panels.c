/* The two side panels, which fold away when asked to, during a play-test, and where there is no room. */
#include "window-private.h"

#include <glib/gi18n.h>

static const char *const toggles[] = {
    [LW_PANEL_LEFT] = "show-left-panel", [LW_PANEL_RIGHT] = "show-right-panel"};

static int get_least_width(GtkWidget *widget)
{
    int width;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    return width;
}

/* Where there is room for one only, it is the one that was asked for last. */
static void arrange(LwWindow *self)
{
    LwSidePanels *panels = &self->panels;
    GtkWidget *widgets[] = {[LW_PANEL_LEFT] = self->left_panel, [LW_PANEL_RIGHT] = self->right_panel};
    const LwPanel order[] = {panels->latest, !panels->latest};
    int room = panels->window_width > 0 ? panels->window_width - get_least_width(self->middle) : G_MAXINT;
    bool shows_any = false;
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        LwPanel panel = order[i];
        /* A hidden widget measures 0, so its width is remembered. One more is for the divider. */
        if (gtk_widget_get_visible(widgets[panel]))
            panels->widths[panel] = get_least_width(widgets[panel]) + 1;
        bool fits = panels->widths[panel] <= room || (i == 0 && panels->insists);
        bool shown = !panels->folded[panel] && !panels->suspended && fits;
        room -= shown ? panels->widths[panel] : 0;
        shows_any |= shown;
        gtk_widget_set_visible(widgets[panel], shown);
        lw_window_set_toggle(self, toggles[panel], shown);
    }
    lw_window_set_toggle(self, "show-panels", shows_any);
}

static gboolean arrange_when_idle(void *data)
{
    LwWindow *self = data;
    self->panels.idle = 0;
    lw_window_flush_typing(self);
    arrange(self);
    return G_SOURCE_REMOVE;
}

void lw_window_fit_panels(LwWindow *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    if (width == self->panels.window_width || self->is_closing)
        return;
    self->panels.window_width = width;
    self->panels.insists = false;
    /* Nothing may be shown or hidden during a layout. */
    if (!self->panels.idle)
        self->panels.idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, arrange_when_idle, self, NULL);
}

static void set_shown(LwWindow *self, LwPanel panel, bool shown)
{
    self->panels.folded[panel] = !shown;
    self->panels.insists = shown;
    if (shown)
        self->panels.latest = panel;
    arrange(self);
}

void lw_window_unfold_panel(LwWindow *self, LwPanel panel)
{
    set_shown(self, panel, true);
}

void lw_window_suspend_panels(LwWindow *self, bool suspended)
{
    self->panels.suspended = suspended;
    lw_window_enable_command(self, "show-panels", !suspended);
    for (gsize i = 0; i < G_N_ELEMENTS(toggles); i++)
        lw_window_enable_command(self, toggles[i], !suspended);
    arrange(self);
}

static void show_left(void *self, int shown)
{
    set_shown(self, LW_PANEL_LEFT, shown);
}

static void show_right(void *self, int shown)
{
    set_shown(self, LW_PANEL_RIGHT, shown);
}

static void show_both(void *self, int shown)
{
    set_shown(self, LW_PANEL_LEFT, shown);
    set_shown(self, LW_PANEL_RIGHT, shown);
}

static void on_closing(LwWindow *self)
{
    g_clear_handle_id(&self->panels.idle, g_source_remove);
}

void lw_window_init_side_panels(LwWindow *self)
{
    static const LwCommand commands[] = {
        {"show-panels", N_("Side Panels"), "F9", LW_GROUP_VIEW, show_both, .kind = LW_COMMAND_TOGGLE_ON},
        {"show-left-panel", N_("Left Panel"), "<Shift>F9", LW_GROUP_VIEW, show_left,
         .kind = LW_COMMAND_TOGGLE_ON},
        {"show-right-panel", N_("Right Panel"), "<Control>F9", LW_GROUP_VIEW, show_right,
         .kind = LW_COMMAND_TOGGLE_ON},
    };
    self->panels.latest = LW_PANEL_RIGHT;
    lw_window_add_commands(self, commands, G_N_ELEMENTS(commands), self);
    g_signal_connect(self, "closing", G_CALLBACK(on_closing), NULL);
}
