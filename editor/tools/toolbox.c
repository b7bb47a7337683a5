#include "aimed.h"
#include "document/edits.h"
#include "document/groups.h"
#include "picking.h"
#include "sim/geometry.h"
#include "spacing.h"

#include <glib/gi18n.h>

/* In pixels. */
enum { DRAG_THRESHOLD = 4, GHOST_REACH = 16 };

bool lw_pointer_has_left(const LwPointer *pressed, const LwPointer *pointer)
{
    return lw_distance(lw_spot_to_vec(pointer->at), lw_spot_to_vec(pressed->at)) >
           DRAG_THRESHOLD * pointer->pixel;
}

static void drop_drag(LwToolbox *self)
{
    if (self->drag && self->drag->clear)
        self->drag->clear(self->drag);
    g_clear_pointer(&self->drag, g_free);
    self->is_pressed = false;
    self->feedback = (LwFeedback){0};
}

/* Someone else's edit ends ours, and with it what we know of the mission. */
static void on_changed(LwToolbox *self)
{
    guint open = lw_document_get_open_edit(self->document);
    g_clear_pointer(&self->ghost, lw_ghost_free);
    if (self->nudge != open)
        self->nudge = 0;
    if (open == 0)
        drop_drag(self);
}

LwToolbox *lw_toolbox_new(LwDocument *document)
{
    LwToolbox *self = g_new0(LwToolbox, 1);
    self->document = g_object_ref(document);
    self->snapping = (LwSnapping){.grid = 0.5, .to_grid = true, .to_edges = true};
    self->sizes = (LwToolSizes){.street_width = 2, .street_step = 2, .brush = 1};
    self->paint = LW_KIND_BUILDING;
    self->marks = lw_extent_array_new();
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_changed), self);
    return self;
}

void lw_toolbox_free(LwToolbox *self)
{
    g_signal_handlers_disconnect_by_data(self->document, self);
    drop_drag(self);
    g_clear_pointer(&self->ghost, lw_ghost_free);
    g_clear_pointer(&self->selected_at_press, g_array_unref);
    lw_mission_free(self->prefab);
    g_array_unref(self->marks);
    g_clear_error(&self->refusal);
    g_object_unref(self->document);
    g_free(self);
}

void lw_toolbox_choose(LwToolbox *self, LwTool tool, LwKind kind)
{
    lw_toolbox_end_nudge(self);
    lw_toolbox_finish(self);
    lw_toolbox_cancel(self);
    g_clear_pointer(&self->ghost, lw_ghost_free);
    self->tool = tool;
    self->kind = kind;
    g_clear_error(&self->refusal);
    self->steered = (LwSpot){0};
    self->feedback = (LwFeedback){0};
}

static bool check_placing(LwToolbox *self, GError **error)
{
    if (!lw_edit_check_unlocked(self->document, self->kind, error))
        return false;
    return lw_kind_limit(self->kind) == 1 ||
           lw_edit_check_room(lw_document_get_mission(self->document), self->kind, 1, error);
}

static void grab_ghost(LwToolbox *self, const LwPointer *pointer)
{
    LwVec at = lw_spot_to_vec(pointer->at);
    const LwMission *mission = lw_document_get_mission(self->document);
    if (self->ghost &&
        lw_distance(self->ghost->run.ship.at, at) < mission->rules.ship_radius + GHOST_REACH * pointer->pixel)
        return;
    g_clear_pointer(&self->ghost, lw_ghost_free);
    self->ghost = lw_ghost_new(mission, at, self->wind);
}

bool lw_toolbox_press(LwToolbox *self, const LwPointer *pointer, GError **error)
{
    lw_toolbox_end_nudge(self);
    if (lw_toolbox_is_aimed(self))
        return lw_aimed_press(self, pointer, error);
    lw_toolbox_cancel(self);
    if (self->tool == LW_TOOL_PLACE && !check_placing(self, error))
        return false;
    if (self->tool == LW_TOOL_TOW)
        grab_ghost(self, pointer);
    self->is_pressed = true;
    self->pressed = *pointer;
    g_clear_pointer(&self->selected_at_press, g_array_unref);
    self->selected_at_press = lw_document_dup_selection(self->document);
    return true;
}

static LwDrag *start_drag(LwToolbox *self)
{
    if (self->tool == LW_TOOL_PLACE)
        return lw_place_drag_new(self);

    LwHandle handle = lw_pick_handle(self->document, &self->pressed);
    if (lw_handle_is_set(handle))
        return lw_resize_drag_new(self, handle);
    handle = lw_pick_arena_handle(lw_document_get_mission(self->document), &self->pressed);
    if (lw_handle_is_set(handle))
        return lw_arena_drag_new(self, handle);

    const LwObject *object = lw_pick_for_drag(self->document, &self->pressed);
    bool is_selected = object && lw_document_is_selected(self->document, object->uid);
    /* With Shift a band can start on top of an object, which a crowded city needs. */
    if (!object || (self->pressed.shift && !is_selected))
        return lw_band_drag_new();
    if (!is_selected)
        lw_document_select_with_group(self->document, object, LW_SELECT_REPLACE);
    return lw_move_drag_new(self, object->uid);
}

static void hover(LwToolbox *self, const LwPointer *pointer)
{
    LwFeedback *feedback = &self->feedback;
    *feedback = (LwFeedback){0};
    if (self->tool == LW_TOOL_PLACE) {
        feedback->preview = lw_place_preview(self, pointer);
        feedback->has_preview = true;
    } else if (self->tool == LW_TOOL_SELECT) {
        feedback->handle = lw_pick_handle(self->document, pointer);
        if (!lw_handle_is_set(feedback->handle))
            feedback->handle = lw_pick_arena_handle(lw_document_get_mission(self->document), pointer);
        const LwObject *object = lw_pick_for_drag(self->document, pointer);
        if (object && !lw_handle_is_set(feedback->handle))
            feedback->hovered = object->uid;
    }
}

static void update_drag(LwToolbox *self, const LwPointer *pointer)
{
    if (!self->drag)
        self->drag = start_drag(self);
    self->feedback = (LwFeedback){0};
    self->drag->update(self->drag, self, pointer);
    if (self->drag->edit)
        lw_document_update(self->document);
}

void lw_toolbox_move(LwToolbox *self, const LwPointer *pointer)
{
    LwVec at = lw_spot_to_vec(pointer->at);
    if (lw_toolbox_is_aimed(self)) {
        lw_aimed_move(self, pointer);
    } else if (!self->is_pressed) {
        if (!self->nudge)
            hover(self, pointer);
    } else if (self->tool == LW_TOOL_TOW) {
        if (self->ghost)
            lw_ghost_steer(self->ghost, at);
    } else if (self->drag || lw_pointer_has_left(&self->pressed, pointer)) {
        update_drag(self, pointer);
    }
}

static void click(LwToolbox *self)
{
    const LwObject *object = lw_pick_for_click(self->document, &self->pressed);
    LwSelectMode mode = self->pressed.shift ? LW_SELECT_TOGGLE : LW_SELECT_REPLACE;
    /* The first click takes a whole group, and the next goes inside it. */
    bool is_inside = object && !self->pressed.shift &&
                     g_strcmp0(object->group, lw_document_get_selected_group(self->document)) == 0;
    if (object && !is_inside)
        lw_document_select_with_group(self->document, object, mode);
    else
        lw_document_select(self->document, object ? &object->uid : NULL, object != NULL, mode);
}

static void end_drag(LwToolbox *self)
{
    bool has_edit = self->drag && self->drag->edit;
    /* Why a gesture did nothing stays to be read. */
    LwFeedback refused = self->refusal ? self->feedback : (LwFeedback){0};
    drop_drag(self);
    if (has_edit)
        lw_edit_commit(self->document);
    self->feedback = refused;
}

void lw_toolbox_release(LwToolbox *self, const LwPointer *pointer)
{
    if (!self->is_pressed)
        return;
    if (lw_toolbox_is_aimed(self)) {
        if (lw_aimed_release(self, pointer))
            end_drag(self);
        return;
    }
    lw_toolbox_move(self, pointer);
    if (!self->drag && self->tool == LW_TOOL_PLACE)
        update_drag(self, &self->pressed);
    else if (!self->drag && self->tool == LW_TOOL_SELECT)
        click(self);
    end_drag(self);
}

void lw_toolbox_finish(LwToolbox *self)
{
    if (!self->drag || self->is_pressed)
        return;
    lw_document_rewind(self->document);
    if (self->drag->keep_clicks)
        self->drag->keep_clicks(self->drag, self);
    end_drag(self);
}

bool lw_toolbox_take_back_click(LwToolbox *self)
{
    if (!self->drag || self->is_pressed)
        return false;
    return (self->drag->take_back_click && self->drag->take_back_click(self->drag)) ||
           lw_toolbox_cancel(self);
}

void lw_toolbox_leave(LwToolbox *self)
{
    if (!self->is_pressed && !self->drag)
        self->feedback = (LwFeedback){0};
}

bool lw_toolbox_cancel(LwToolbox *self)
{
    bool was_busy = self->is_pressed || self->drag || self->nudge;
    bool has_edit = self->nudge || (self->drag && self->drag->edit);
    const GArray *selection = self->drag && !lw_toolbox_is_aimed(self) ? self->selected_at_press : NULL;
    drop_drag(self);
    if (has_edit)
        lw_document_cancel(self->document);
    if (selection)
        lw_document_select(self->document, (const guint32 *)selection->data, selection->len,
                           LW_SELECT_REPLACE);
    return was_busy;
}

static void nudge_object(LwObject *object, LwSpot by, bool resize)
{
    LwExtent box = lw_extent_of_object(object), moved = lw_extent_moved(box, by);
    for (LwAxis axis = 0; resize && axis < LW_AXIS_COUNT; axis++) {
        moved.low[axis] = box.low[axis];
        if (lw_extent_size(moved, axis) < 1e-6)
            moved.high[axis] = box.high[axis];
    }
    lw_object_set_extent(object, moved);
}

bool lw_toolbox_nudge(LwToolbox *self, LwSpot by, bool resize)
{
    if (self->is_pressed || lw_toolbox_is_aimed(self))
        return false;
    if (self->ghost) {
        lw_ghost_steer(self->ghost, lw_add(self->ghost->run.ship.at, lw_spot_to_vec(by)));
        return true;
    }
    if (lw_document_count_selected(self->document) == 0)
        return false;

    if (resize != self->nudge_resizes)
        lw_toolbox_end_nudge(self);
    if (!self->nudge) {
        lw_document_begin(self->document, resize ? _("Resize") : _("Nudge"));
        self->nudge = lw_document_get_open_edit(self->document);
        self->nudge_resizes = resize;
    }
    g_autoptr(GPtrArray) objects = lw_document_list_selected(self->document);
    for (guint i = 0; i < objects->len; i++)
        nudge_object(objects->pdata[i], by, resize);
    self->feedback = (LwFeedback){0};
    if (objects->len == 1)
        lw_measure_object(self, objects->pdata[0]);
    lw_document_update(self->document);
    return true;
}

void lw_toolbox_end_nudge(LwToolbox *self)
{
    if (!self->nudge)
        return;
    /* A tap is too short to read the gaps in, so they stay. */
    LwFeedback measured = self->feedback;
    lw_edit_commit(self->document);
    if (measured.spacing_count > 0)
        self->feedback = measured;
}
