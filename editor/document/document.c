#include "document-private.h"
#include "mission/model/project.h"
#include "mission/model/references.h"
#include "patch.h"

#include <glib/gi18n.h>

typedef struct {
    char *name;
    LwPatch *patch;
    GArray *selected_before, *selected_after; /* of guint32 */
} Step;

enum { CHANGED, LOADED, SELECTION_CHANGED, STATE_CHANGED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(LwDocument, lw_document, G_TYPE_OBJECT)

static void free_step(void *data)
{
    Step *step = data;
    g_free(step->name);
    lw_patch_free(step->patch);
    g_array_unref(step->selected_before);
    g_array_unref(step->selected_after);
    g_free(step);
}

static void close_edit(LwDocument *self)
{
    g_clear_pointer(&self->before, lw_mission_free);
    g_clear_pointer(&self->selected_before, g_array_unref);
    g_clear_pointer(&self->edit_name, g_free);
}

static void lw_document_finalize(GObject *object)
{
    LwDocument *self = LW_DOCUMENT(object);
    close_edit(self);
    lw_mission_free(self->mission);
    g_clear_pointer(&self->world, lw_world_free);
    g_clear_object(&self->file);
    g_free(self->stamp);
    g_array_unref(self->deleted_gated);
    g_clear_pointer(&self->duplicates, g_array_unref);
    g_ptr_array_unref(self->steps);
    g_byte_array_unref(self->selected);
    G_OBJECT_CLASS(lw_document_parent_class)->finalize(object);
}

static void lw_document_class_init(LwDocumentClass *class)
{
    static const char *const names[] = {"changed", "loaded", "selection-changed", "state-changed"};
    G_OBJECT_CLASS(class)->finalize = lw_document_finalize;
    for (int i = 0; i < SIGNAL_COUNT; i++)
        signals[i] =
            g_signal_new(names[i], LW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_document_init(LwDocument *self)
{
    self->steps = g_ptr_array_new_with_free_func(free_step);
    self->selected = g_byte_array_new();
    self->deleted_gated = lw_object_array_new();
}

LwDocument *lw_document_new(LwMission *mission)
{
    LwDocument *self = g_object_new(LW_TYPE_DOCUMENT, NULL);
    self->mission = mission;
    return self;
}

void lw_selection_announce(LwDocument *self)
{
    g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

/* Everything is in order before the first listener hears of it. */
static void announce_change(LwDocument *self, const GArray *selection)
{
    g_clear_pointer(&self->world, lw_world_free);
    self->revision++;
    bool selection_changed = lw_selection_reset(self, selection);
    g_signal_emit(self, signals[CHANGED], 0);
    if (selection_changed)
        lw_selection_announce(self);
}

static void announce_state(LwDocument *self)
{
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}

static void set_stamp(LwDocument *self, const char *stamp)
{
    char *copy = g_strdup(stamp);
    g_free(self->stamp);
    self->stamp = copy;
}

void lw_document_load(LwDocument *self, LwMission *mission, GFile *file, const char *stamp, bool modified)
{
    g_autoptr(GArray) nothing = g_array_new(false, false, sizeof(guint32));
    close_edit(self);
    g_clear_pointer(&self->world, lw_world_free);
    lw_mission_free(self->mission);
    self->mission = mission;
    g_set_object(&self->file, file);
    g_ptr_array_set_size(self->steps, 0);
    g_array_set_size(self->deleted_gated, 0);
    g_clear_pointer(&self->duplicates, g_array_unref);
    set_stamp(self, stamp);
    self->done = self->reloaded = 0;
    self->saving = -1;
    self->file_differs = self->wrote_wind_speed = false;
    self->saved = modified ? -1 : 0;
    self->hidden_kinds = self->locked_kinds = 0;
    lw_selection_reset(self, nothing);

    g_signal_emit(self, signals[LOADED], 0);
    announce_change(self, NULL);
    lw_selection_announce(self);
    announce_state(self);
}

const LwMission *lw_document_get_mission(LwDocument *self)
{
    return self->mission;
}

void lw_document_set_project(LwDocument *self, LwProject *project, bool moved)
{
    lw_document_cancel(self);
    self->mission->stated_wind_speed |= self->wrote_wind_speed && !moved;
    self->wrote_wind_speed = false;
    (moved ? lw_mission_move_to_project : lw_mission_set_project)(self->mission, project);
    announce_change(self, NULL);
}

const LwWorld *lw_document_get_world(LwDocument *self)
{
    if (!self->world)
        self->world = lw_mission_compile(self->mission);
    return self->world;
}

guint64 lw_document_get_revision(LwDocument *self)
{
    return self->revision;
}

GFile *lw_document_get_file(LwDocument *self)
{
    return self->file;
}

char *lw_document_dup_title(LwDocument *self)
{
    if (*self->mission->name)
        return g_strdup(self->mission->name);
    return self->file ? g_filename_display_basename(g_file_peek_path(self->file)) : g_strdup(_("Untitled"));
}

bool lw_document_is_modified(LwDocument *self)
{
    return self->done != self->saved || self->file_differs;
}

void lw_document_mark_saved(LwDocument *self, GFile *file)
{
    g_set_object(&self->file, file);
    self->saved = self->done;
    self->file_differs = false;
    announce_state(self);
}

void lw_document_set_file_differs(LwDocument *self, bool differs)
{
    if (differs == self->file_differs)
        return;
    self->file_differs = differs;
    announce_state(self);
}

const char *lw_document_get_stamp(LwDocument *self)
{
    return self->done >= self->reloaded ? self->stamp : NULL;
}

LwMission *lw_document_begin_save(LwDocument *self)
{
    self->saving = self->done;
    return lw_mission_copy(lw_document_get_before(self));
}

void lw_document_finish_save(LwDocument *self, GFile *file, const char *stamp)
{
    /* In either case the file has nothing of anyone else's left to lose. */
    if (!self->file || !g_file_equal(self->file, file) ||
        (self->saving >= 0 && self->saving < self->reloaded))
        self->reloaded = 0;
    g_set_object(&self->file, file);
    set_stamp(self, stamp);
    self->saved = self->saving;
    self->wrote_wind_speed = !self->mission->project && self->mission->wind.blows;
    self->file_differs = false;
    announce_state(self);
}

LwMission *lw_document_begin(LwDocument *self, const char *name)
{
    lw_document_cancel(self);
    self->before = lw_mission_copy(self->mission);
    self->selected_before = lw_document_dup_selection(self);
    self->edit_name = g_strdup(name);
    self->edit_count++;
    self->revision_before = self->revision;
    return self->mission;
}

LwMission *lw_document_get_edited(LwDocument *self)
{
    g_assert(self->before);
    return self->mission;
}

const LwMission *lw_document_get_before(LwDocument *self)
{
    return self->before ? self->before : self->mission;
}

void lw_document_rewind(LwDocument *self)
{
    g_return_if_fail(self->before);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        g_array_set_size(self->mission->objects[kind], 0);
        g_array_set_size(self->mission->objects[kind], self->before->objects[kind]->len);
        for (int i = 0; i < lw_mission_count(self->before, kind); i++)
            *lw_mission_get(self->mission, kind, i) = lw_object_copy(lw_mission_get(self->before, kind, i));
    }
    self->mission->next_uid = self->before->next_uid;
    lw_drafting_clear(&self->mission->drafting);
    self->mission->drafting = lw_drafting_copy(&self->before->drafting);
}

void lw_document_update(LwDocument *self)
{
    announce_change(self, NULL);
}

/* The mission keeps its address, and no uid is ever given out twice. */
static void exchange_mission(LwDocument *self, LwMission *other)
{
    LwMission was_open = *self->mission;
    *self->mission = *other;
    self->mission->next_uid = MAX(was_open.next_uid, other->next_uid);
    *other = was_open;
}

void lw_document_cancel(LwDocument *self)
{
    if (!self->before)
        return;
    g_autoptr(GArray) selection = g_steal_pointer(&self->selected_before);
    exchange_mission(self, self->before);
    close_edit(self);
    announce_change(self, selection);
}

/* Returns whether there was a change. Leaves it to the caller to announce the state. */
static bool add_step(LwDocument *self)
{
    LwPatch *patch = lw_patch_new(self->before, self->mission);
    if (!patch) {
        /* A change that nobody heard of need not be taken back, which would restart the verdict. */
        if (self->revision == self->revision_before)
            close_edit(self);
        lw_document_cancel(self);
        return false;
    }

    Step *step = g_new(Step, 1);
    *step = (Step){g_steal_pointer(&self->edit_name), patch, g_steal_pointer(&self->selected_before),
                   lw_document_dup_selection(self)};
    close_edit(self);
    if (self->saved > self->done)
        self->saved = -1;
    if (self->saving > self->done)
        self->saving = -1;
    if (self->reloaded > self->done)
        self->reloaded = G_MAXINT;
    g_ptr_array_set_size(self->steps, self->done++);
    g_ptr_array_add(self->steps, step);
    announce_change(self, NULL);
    return true;
}

void lw_document_commit(LwDocument *self)
{
    g_return_if_fail(self->before);
    lw_mission_follow_references(self->mission, self->before);
    if (add_step(self))
        announce_state(self);
}

guint lw_document_get_open_edit(LwDocument *self)
{
    return self->before ? self->edit_count : 0;
}

void lw_document_replace(LwDocument *self, const char *name, const LwMission *mission)
{
    g_autoptr(LwMission) copy = lw_mission_copy(mission);
    lw_document_begin(self, name);
    exchange_mission(self, copy);
    lw_document_commit(self);
}

void lw_document_reload(LwDocument *self, const char *name, const LwMission *mission, const char *stamp)
{
    g_autoptr(LwMission) copy = lw_mission_copy(mission);
    bool is_other_version = g_strcmp0(stamp, lw_document_get_stamp(self)) != 0;
    lw_document_select(self, NULL, 0, LW_SELECT_REPLACE);
    lw_document_begin(self, name);
    exchange_mission(self, copy);
    /* Its uids are not ours, so references cannot be followed by them. */
    if ((add_step(self) && is_other_version) || self->reloaded > self->done)
        self->reloaded = self->done;
    set_stamp(self, stamp);
    announce_state(self);
}

static Step *get_step(LwDocument *self, int index)
{
    return index >= 0 && index < (int)self->steps->len ? self->steps->pdata[index] : NULL;
}

static void travel(LwDocument *self, bool forward)
{
    lw_document_cancel(self);
    Step *step = get_step(self, forward ? self->done : self->done - 1);
    if (!step)
        return;
    /* The step may be from before the project changed. */
    g_autoptr(LwProject) project = lw_project_ref(self->mission->project);
    lw_patch_swap(step->patch, self->mission);
    if (self->mission->project != project)
        lw_mission_set_project(self->mission, project);
    self->done += forward ? 1 : -1;
    announce_change(self, forward ? step->selected_after : step->selected_before);
    announce_state(self);
}

void lw_document_undo(LwDocument *self)
{
    travel(self, false);
}

void lw_document_redo(LwDocument *self)
{
    travel(self, true);
}

const char *lw_document_get_undo_name(LwDocument *self)
{
    const Step *step = get_step(self, self->done - 1);
    return step ? step->name : NULL;
}

const char *lw_document_get_redo_name(LwDocument *self)
{
    const Step *step = get_step(self, self->done);
    return step ? step->name : NULL;
}
