/* The commands that choose the snapping, the overlays and the zoom. */
#include "preferences.h"
#include "window-private.h"

#include <glib/gi18n.h>

#define KEY_ZOOM 1.4

static void choose_gusts(void *data, int gusts);
static void choose_grid(void *data, int hundredths);

static const LwCommand gust_commands[] = {
    {"shadows-none", N_("No Wind Shadows"), "0", LW_GROUP_SHADOWS, choose_gusts, LW_COMMAND_CHOICE,
     LW_GUSTS_NONE},
    {"shadows-first", N_("Shadows of the First Gust"), "1", LW_GROUP_SHADOWS, choose_gusts, LW_COMMAND_CHOICE,
     LW_GUSTS_FIRST},
    {"shadows-reversed", N_("Shadows of the Reversed Gust"), "2", LW_GROUP_SHADOWS, choose_gusts,
     LW_COMMAND_CHOICE, LW_GUSTS_REVERSED},
    {"shadows-both", N_("Shadows of Both Gusts"), "3", LW_GROUP_SHADOWS, choose_gusts, LW_COMMAND_CHOICE,
     LW_GUSTS_BOTH},
};

static const LwCommand grid_commands[] = {
    {"grid-0-1", N_("Grid of 0.1"), NULL, LW_GROUP_GRID, choose_grid, LW_COMMAND_CHOICE, 10},
    {"grid-0-25", N_("Grid of 0.25"), NULL, LW_GROUP_GRID, choose_grid, LW_COMMAND_CHOICE, 25},
    {"grid-0-5", N_("Grid of 0.5"), NULL, LW_GROUP_GRID, choose_grid, LW_COMMAND_CHOICE, 50},
    {"grid-1", N_("Grid of 1"), NULL, LW_GROUP_GRID, choose_grid, LW_COMMAND_CHOICE, 100},
    {"grid-2", N_("Grid of 2"), NULL, LW_GROUP_GRID, choose_grid, LW_COMMAND_CHOICE, 200},
};

static void show_choice(LwWindow *self, const LwCommand *commands, guint count, int value)
{
    for (guint i = 0; i < count; i++)
        lw_window_set_toggle(self, commands[i].name, commands[i].value == value);
}

static void apply_options(void *data, G_GNUC_UNUSED int value)
{
    LwWindow *self = data;
    LwSnapping *snapping = &lw_canvas_get_toolbox(self->canvas)->snapping;
    snapping->to_grid = lw_commands_get_state(self->commands, "snap-to-grid");
    snapping->to_edges = lw_commands_get_state(self->commands, "snap-to-edges");
    lw_canvas_set_options(self->canvas,
                          (LwCanvasOptions){
                              .gusts = self->gusts,
                              .grid = lw_commands_get_state(self->commands, "show-grid"),
                              .gaps = lw_commands_get_state(self->commands, "show-gaps"),
                              .sinking = lw_commands_get_state(self->commands, "show-sinking"),
                              .tow_in_gust = lw_commands_get_state(self->commands, "tow-in-gust"),
                          });
}

static void choose_gusts(void *data, int gusts)
{
    LwWindow *self = data;
    self->gusts = gusts;
    show_choice(self, gust_commands, G_N_ELEMENTS(gust_commands), gusts);
    apply_options(self, 0);
}

static void choose_grid(void *data, int hundredths)
{
    LwWindow *self = data;
    lw_canvas_get_toolbox(self->canvas)->snapping.grid = hundredths / 100.0;
    show_choice(self, grid_commands, G_N_ELEMENTS(grid_commands), hundredths);
    lw_canvas_refresh(self->canvas);
}

static void show_gust(GtkButton *button, LwCompass toward)
{
    static const char *const icons[] = {"lw-north-symbolic", "lw-east-symbolic", "lw-south-symbolic",
                                        "lw-west-symbolic"};
    if (g_strcmp0(gtk_button_get_icon_name(button), icons[toward]) != 0)
        gtk_button_set_icon_name(button, icons[toward]);
}

static void show_wind(LwWindow *self)
{
    const LwWind *wind = &lw_document_get_mission(self->document)->wind;
    show_gust(self->first_gust, wind->toward);
    show_gust(self->reversed_gust, lw_compass_opposite(wind->toward));
    gtk_widget_set_sensitive(GTK_WIDGET(self->shadow_buttons), wind->blows);
    lw_window_enable_command(self, "shadows-reversed", wind->reverses);
    lw_window_enable_command(self, "tow-in-gust", wind->blows);
}

static void zoom(void *data, int steps)
{
    lw_canvas_zoom_by(LW_WINDOW(data)->canvas, pow(KEY_ZOOM, steps));
}

static void zoom_to_fit(void *data, int selection)
{
    LwWindow *self = data;
    g_autoptr(GPtrArray) objects = lw_document_list_selected(self->document);
    if (selection && objects->len > 0)
        lw_canvas_zoom_to(self->canvas, lw_extent_to_rect(lw_extent_of_objects(objects)));
    else
        lw_canvas_zoom_to_fit(self->canvas);
}

static void focus_canvas(void *data, G_GNUC_UNUSED int value)
{
    gtk_widget_grab_focus(GTK_WIDGET(LW_WINDOW(data)->canvas));
}

static void focus_objects(void *data, G_GNUC_UNUSED int value)
{
    lw_window_unfold_panel(data, LW_PANEL_LEFT);
    gtk_widget_child_focus(LW_WINDOW(data)->objects, GTK_DIR_TAB_FORWARD);
}

static void use_dark_style(G_GNUC_UNUSED void *data, int dark)
{
    lw_preferences_choose_style(dark);
}

static void follow_style(LwWindow *self)
{
    lw_window_set_toggle(self, "dark-style", adw_style_manager_get_dark(adw_style_manager_get_default()));
}

void lw_window_init_view(LwWindow *self)
{
    static const LwCommand commands[] = {
        {"snap-to-grid", N_("Snap to the Grid"), NULL, LW_GROUP_GRID, apply_options,
         .kind = LW_COMMAND_TOGGLE_ON},
        {"snap-to-edges", N_("Snap to Edges"), NULL, LW_GROUP_GRID, apply_options,
         .kind = LW_COMMAND_TOGGLE_ON},
        {"show-grid", N_("Grid"), NULL, LW_GROUP_OVERLAY, apply_options, .kind = LW_COMMAND_TOGGLE_ON},
        {"show-sinking", N_("Where a Capsule Sinks"), NULL, LW_GROUP_OVERLAY, apply_options,
         .kind = LW_COMMAND_TOGGLE_ON},
        {"show-gaps", N_("Gaps Too Tight for a Capsule"), NULL, LW_GROUP_OVERLAY, apply_options,
         .kind = LW_COMMAND_TOGGLE_ON},
        {"tow-in-gust", N_("Preview the Cable in a Gust"), "<Shift>g", LW_GROUP_TOOL, apply_options,
         .kind = LW_COMMAND_TOGGLE_OFF},
        {"zoom-in", N_("Zoom In"), "plus|equal|KP_Add|<Control>plus|<Control>equal", LW_GROUP_VIEW, zoom,
         .value = 1},
        {"zoom-out", N_("Zoom Out"), "minus|KP_Subtract|<Control>minus", LW_GROUP_VIEW, zoom, .value = -1},
        {"zoom-fit", N_("Zoom to Fit"), "f|<Control>0", LW_GROUP_VIEW, zoom_to_fit, .value = false},
        {"zoom-selection", N_("Zoom to the Selection"), "<Shift>f", LW_GROUP_VIEW, zoom_to_fit,
         .value = true},
        {"focus-map", N_("Go to the Map"), "Escape", LW_GROUP_VIEW, .run = focus_canvas},
        {"focus-objects", N_("Go to the List of Objects"), "F3", LW_GROUP_VIEW, .run = focus_objects},
        {"dark-style", N_("Dark Style"), NULL, LW_GROUP_VIEW, use_dark_style, .kind = LW_COMMAND_TOGGLE_OFF},
    };
    lw_window_add_commands(self, gust_commands, G_N_ELEMENTS(gust_commands), self);
    lw_window_add_commands(self, commands, G_N_ELEMENTS(commands), self);
    lw_window_add_commands(self, grid_commands, G_N_ELEMENTS(grid_commands), self);

    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(show_wind), self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style), self,
                            G_CONNECT_SWAPPED);
    choose_gusts(self, LW_GUSTS_BOTH);
    choose_grid(self, 50);
    show_wind(self);
    follow_style(self);
}
