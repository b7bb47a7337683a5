/* Turns the pointer and the keys into the tools' plain input, and into pans and zooms. */
#include "canvas-private.h"
#include "document/groups.h"
#include "tools/picking.h"

#define WHEEL_ZOOM 1.2
#define FINE_NUDGE 0.05
/* In pixels, but for the interval. */
enum { KEY_PAN = 60, MOST_EDGE_SCROLL = 24, EDGE_SCROLL_MILLISECONDS = 16 };
enum { LONG_NUDGE_STEPS = 5 };

static LwPointer pointer_at(LwCanvas *self, LwPixel pixel)
{
    const LwViewport *viewport = &self->viewport;
    LwSpot steered = self->toolbox->steered;
    return (LwPointer){
        .at = {{viewport->corner_x + pixel.x / viewport->scale - self->followed_shift.on[LW_AXIS_X] +
                    steered.on[LW_AXIS_X],
                viewport->corner_y + pixel.y / viewport->scale - self->followed_shift.on[LW_AXIS_Y] +
                    steered.on[LW_AXIS_Y]}},
        .pixel = 1 / viewport->scale,
        .shift = (self->modifiers & GDK_SHIFT_MASK) != 0,
        .free = (self->modifiers & GDK_CONTROL_MASK) != 0,
    };
}

bool lw_canvas_get_pointer(LwCanvas *self, LwSpot *at)
{
    *at = pointer_at(self, self->pointer).at;
    return self->has_pointer || self->has_menu;
}

void lw_canvas_track_pointer(LwCanvas *self)
{
    LwPointer pointer = pointer_at(self, self->pointer);
    if (!self->locked && (self->toolbox->is_pressed || (self->has_pointer && !self->is_panning)))
        lw_toolbox_move(self->toolbox, &pointer);
    lw_canvas_refresh(self);
}

static void note_pointer(LwCanvas *self, void *controller, double x, double y)
{
    self->pointer = (LwPixel){x, y};
    self->has_menu = false;
    self->toolbox->steered = (LwSpot){0};
    self->modifiers = gtk_event_controller_get_current_event_state(controller);
}

static void on_motion(LwCanvas *self, double x, double y, GtkEventController *controller)
{
    self->has_pointer = true;
    /* GTK repeats the last motion after a layout, which must not bring back a preview. */
    if (self->toolbox->is_pressed || (self->pointer.x == x && self->pointer.y == y))
        return;
    note_pointer(self, controller, x, y);
    lw_canvas_track_pointer(self);
}

static void on_leave(LwCanvas *self)
{
    self->has_pointer = false;
    lw_toolbox_leave(self->toolbox);
    lw_canvas_refresh(self);
}

static double overshoot(double at, int size)
{
    return CLAMP(at - CLAMP(at, 0, size), -MOST_EDGE_SCROLL, MOST_EDGE_SCROLL);
}

/* A drag that leaves the canvas takes the view with it. */
static gboolean scroll_at_edge(void *data)
{
    LwCanvas *self = data;
    double dx = overshoot(self->pointer.x, self->viewport.width),
           dy = overshoot(self->pointer.y, self->viewport.height);
    if (self->toolbox->is_pressed && (dx != 0 || dy != 0)) {
        lw_canvas_pan(self, -dx / 2, -dy / 2);
        return G_SOURCE_CONTINUE;
    }
    self->edge_scroll = 0;
    return G_SOURCE_REMOVE;
}

static void press(LwCanvas *self, const LwPointer *pointer)
{
    g_autoptr(GError) error = NULL;
    if (!lw_toolbox_press(self->toolbox, pointer, &error))
        g_signal_emit_by_name(self, "refused", error->message);
}

static void release(LwCanvas *self, const LwPointer *pointer)
{
    LwToolbox *toolbox = self->toolbox;
    bool placed_the_only =
        toolbox->is_pressed && toolbox->tool == LW_TOOL_PLACE && lw_kind_limit(toolbox->kind) == 1;
    /* A shift of the mission is now for good, and the view stays with it. */
    self->followed_shift = (LwSpot){0};
    self->is_releasing = true;
    lw_toolbox_release(toolbox, pointer);
    self->is_releasing = false;
    if (placed_the_only)
        g_signal_emit_by_name(self, "tool-done");
    lw_canvas_refresh(self);
}

static void on_drag_begin(LwCanvas *self, double x, double y, GtkGesture *gesture)
{
    /* First, so that a value still being typed goes to the old selection. */
    gtk_widget_grab_focus(GTK_WIDGET(self));
    note_pointer(self, gesture, x, y);
    self->pans_in_drag = false;
    LwPointer pointer = pointer_at(self, self->pointer);
    if (!self->locked)
        press(self, &pointer);
    lw_canvas_refresh(self);
}

static void note_drag(LwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x, y;
    if (gtk_gesture_drag_get_start_point(gesture, &x, &y))
        note_pointer(self, gesture, x + dx, y + dy);
}

static void on_drag_update(LwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    LwPixel was = self->pointer;
    note_drag(self, dx, dy, gesture);
    if (self->pans_in_drag)
        lw_canvas_pan(self, self->pointer.x - was.x, self->pointer.y - was.y);
    else
        lw_canvas_track_pointer(self);
    if (!self->edge_scroll)
        self->edge_scroll = g_timeout_add(EDGE_SCROLL_MILLISECONDS, scroll_at_edge, self);
}

static void on_drag_end(LwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    note_drag(self, dx, dy, gesture);
    LwPointer pointer = pointer_at(self, self->pointer);
    release(self, &pointer);
}

static void on_drag_cancel(LwCanvas *self)
{
    lw_toolbox_cancel(self->toolbox);
    lw_canvas_refresh(self);
}

/* After a layout GTK makes up a motion, with no time and with the buttons as they are by now. If the drag's
 * release is still queued, the gesture would take that for a lost button, and throw the edit away. */
static bool is_made_up_motion(GdkEvent *event)
{
    return gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY &&
           gdk_event_get_time(event) == GDK_CURRENT_TIME;
}

/* A gesture gives up when another button is pressed, so in mid-drag those are kept from it. They pan, and
 * what is being dragged comes along. */
static gboolean on_event(LwCanvas *self, GdkEvent *event)
{
    if (self->toolbox->is_pressed && is_made_up_motion(event))
        return GDK_EVENT_STOP;
    GdkEventType type = gdk_event_get_event_type(event);
    if ((type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE) ||
        gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY ||
        !(self->toolbox->is_pressed || (self->pans_in_drag && type == GDK_BUTTON_RELEASE)))
        return GDK_EVENT_PROPAGATE;
    self->pans_in_drag = type == GDK_BUTTON_PRESS;
    return GDK_EVENT_STOP;
}

static void on_pan_begin(LwCanvas *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->panned = (LwPixel){0, 0};
}

static void on_pan_update(LwCanvas *self, double dx, double dy)
{
    if (!self->is_panning && !gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)dx, (int)dy))
        return;
    LwPixel was = self->panned;
    self->is_panning = true;
    self->panned = (LwPixel){round(dx), round(dy)};
    lw_canvas_pan(self, self->panned.x - was.x, self->panned.y - was.y);
}

static void on_pan_end(LwCanvas *self)
{
    self->is_panning = false;
    lw_canvas_refresh(self);
}

/* The right button pans too, for those with no middle one, so its menu waits for the release. */
static void on_secondary_end(LwCanvas *self)
{
    bool is_click = !self->is_panning && !self->locked && !self->toolbox->is_pressed;
    on_pan_end(self);
    if (!is_click)
        return;
    LwPointer pointer = pointer_at(self, self->pointer);
    const LwObject *object = lw_pick_for_drag(self->document, &pointer);
    if (object && !lw_document_is_selected(self->document, object->uid))
        lw_document_select_with_group(self->document, object, LW_SELECT_REPLACE);
    self->has_menu = true;
    g_signal_emit_by_name(self, "context-menu", self->pointer.x, self->pointer.y);
}

/* A wheel zooms and a touchpad pans. Shift makes either pan, and Ctrl makes either zoom. */
static gboolean on_scroll(LwCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    bool is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    double pixels = is_wheel ? KEY_PAN : 1;
    if (state & GDK_SHIFT_MASK)
        lw_canvas_pan(self, -(dx + dy) * pixels, 0);
    else if (state & GDK_CONTROL_MASK || (is_wheel && dx == 0))
        lw_canvas_zoom_by(self, pow(WHEEL_ZOOM, -dy * pixels / KEY_PAN));
    else
        lw_canvas_pan(self, -dx * pixels, -dy * pixels);
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(LwCanvas *self)
{
    self->pinched = 1;
}

static void on_pinch(LwCanvas *self, double scale)
{
    lw_canvas_zoom_by(self, scale / self->pinched);
    self->pinched = scale;
}

static bool get_arrow(guint key, LwSpot *way)
{
    *way = (LwSpot){
        {(key == GDK_KEY_Right) - (key == GDK_KEY_Left), (key == GDK_KEY_Down) - (key == GDK_KEY_Up)}};
    return way->on[LW_AXIS_X] != 0 || way->on[LW_AXIS_Y] != 0;
}

/* Keys act under the pointer, or else in the middle of the view. */
static LwPixel keyboard_place(LwCanvas *self)
{
    LwPixel middle = {(self->viewport.width + LW_RULER_WIDTH) / 2.0,
                      (self->viewport.height + LW_RULER_HEIGHT) / 2.0};
    return self->has_pointer ? self->pointer : middle;
}

void lw_canvas_show_aim(LwCanvas *self)
{
    LwPointer pointer = pointer_at(self, keyboard_place(self));
    if (lw_toolbox_is_aimed(self->toolbox) && !self->locked)
        lw_toolbox_move(self->toolbox, &pointer);
    lw_canvas_refresh(self);
}

/* At the edge of the view, the map moves under the aim instead. */
static void steer(LwCanvas *self, LwSpot by)
{
    LwVec wanted = lw_add(lw_spot_to_vec(pointer_at(self, keyboard_place(self)).at), lw_spot_to_vec(by));
    LwRect inner = lw_rect_grown(lw_viewport_get_visible(&self->viewport),
                                 (float)(-LW_RULER_WIDTH / self->viewport.scale));
    if (lw_rect_contains(inner, wanted)) {
        for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
            self->toolbox->steered.on[axis] += by.on[axis];
    } else {
        lw_canvas_pan(self, -by.on[LW_AXIS_X] * self->viewport.scale,
                      -by.on[LW_AXIS_Y] * self->viewport.scale);
    }
    lw_canvas_show_aim(self);
}

static void press_arrow(LwCanvas *self, LwSpot way, GdkModifierType state)
{
    double step = state & GDK_CONTROL_MASK ? FINE_NUDGE : self->toolbox->snapping.grid;
    if (state & GDK_SHIFT_MASK)
        step *= LONG_NUDGE_STEPS;
    LwSpot by = {{way.on[LW_AXIS_X] * step, way.on[LW_AXIS_Y] * step}};
    const LwToolbox *toolbox = self->toolbox;
    if (lw_toolbox_is_aimed(toolbox)) {
        /* Here Shift makes the step long, and must not also bind the aim to an axis. */
        self->modifiers &= ~GDK_SHIFT_MASK;
        steer(self, by);
    } else if (!lw_toolbox_nudge(self->toolbox, by, state & GDK_ALT_MASK)) {
        lw_canvas_pan(self, -way.on[LW_AXIS_X] * KEY_PAN, -way.on[LW_AXIS_Y] * KEY_PAN);
    } else if (toolbox->ghost) {
        lw_canvas_follow(self, toolbox->ghost->run.ship.at);
    } else if (toolbox->feedback.has_measure) {
        LwRect moved = lw_extent_to_rect(toolbox->feedback.measure);
        if (!lw_rect_overlaps(moved, lw_viewport_get_visible(&self->viewport)))
            lw_canvas_follow(self, lw_rect_centre(moved));
    }
}

static void press_enter(LwCanvas *self)
{
    LwPointer pointer = pointer_at(self, keyboard_place(self));
    press(self, &pointer);
    release(self, &pointer);
    if (self->toolbox->tool == LW_TOOL_PLACE)
        g_signal_emit_by_name(self, "tool-done");
    else
        lw_canvas_show_aim(self);
}

static bool press_escape(LwCanvas *self)
{
    if (lw_toolbox_cancel(self->toolbox))
        return true;
    if (self->toolbox->tool != LW_TOOL_SELECT)
        g_signal_emit_by_name(self, "tool-done");
    else if (lw_document_count_selected(self->document) > 0)
        lw_document_select(self->document, NULL, 0, LW_SELECT_REPLACE);
    else
        return false;
    return true;
}

static GdkModifierType modifier_of(guint key)
{
    if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
        return GDK_SHIFT_MASK;
    return key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? GDK_CONTROL_MASK : 0;
}

static gboolean on_key_pressed(LwCanvas *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
    LwSpot way;
    bool handled = true;
    if (self->locked)
        return GDK_EVENT_PROPAGATE;
    self->modifiers = state | modifier_of(key);

    if (get_arrow(key, &way)) {
        press_arrow(self, way, state);
    } else if (key == GDK_KEY_Menu) {
        LwPixel at = keyboard_place(self);
        g_signal_emit_by_name(self, "context-menu", at.x, at.y);
    } else if (key == GDK_KEY_BackSpace && lw_toolbox_take_back_click(self->toolbox)) {
        lw_canvas_show_aim(self);
    } else if (key == GDK_KEY_Escape) {
        handled = press_escape(self);
    } else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && self->toolbox->tool != LW_TOOL_SELECT) {
        press_enter(self);
    } else {
        lw_toolbox_end_nudge(self->toolbox);
        if (modifier_of(key) && (self->toolbox->is_pressed || lw_toolbox_is_aimed(self->toolbox)))
            lw_canvas_track_pointer(self);
        return GDK_EVENT_PROPAGATE;
    }
    lw_canvas_refresh(self);
    return handled;
}

static void on_key_released(LwCanvas *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
    self->modifiers = state & ~modifier_of(key);
    lw_toolbox_end_nudge(self->toolbox);
    if (modifier_of(key) && (self->toolbox->is_pressed || lw_toolbox_is_aimed(self->toolbox)))
        lw_canvas_track_pointer(self);
}

static void on_focus_leave(LwCanvas *self)
{
    lw_toolbox_end_nudge(self->toolbox);
}

static void *add(LwCanvas *self, void *controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static GtkGesture *add_drag(LwCanvas *self, guint button, GCallback begin, GCallback update, GCallback end)
{
    GtkGesture *drag = add(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), button);
    g_signal_connect_swapped(drag, "drag-begin", begin, self);
    g_signal_connect_swapped(drag, "drag-update", update, self);
    g_signal_connect_swapped(drag, "drag-end", end, self);
    return drag;
}

void lw_canvas_add_controllers(LwCanvas *self)
{
    GtkEventController *events = add(self, gtk_event_controller_legacy_new());
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), self);

    GtkGesture *primary = add_drag(self, GDK_BUTTON_PRIMARY, G_CALLBACK(on_drag_begin),
                                   G_CALLBACK(on_drag_update), G_CALLBACK(on_drag_end));
    g_signal_connect_swapped(primary, "cancel", G_CALLBACK(on_drag_cancel), self);
    add_drag(self, GDK_BUTTON_MIDDLE, G_CALLBACK(on_pan_begin), G_CALLBACK(on_pan_update),
             G_CALLBACK(on_pan_end));
    add_drag(self, GDK_BUTTON_SECONDARY, G_CALLBACK(on_pan_begin), G_CALLBACK(on_pan_update),
             G_CALLBACK(on_secondary_end));

    GtkEventController *motion = add(self, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);

    GtkGesture *pinch = add(self, gtk_gesture_zoom_new());
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);

    GtkEventController *keys = add(self, gtk_event_controller_key_new());
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);

    GtkEventController *scroll =
        add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    GtkEventController *focus = add(self, gtk_event_controller_focus_new());
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_leave), self);
}
