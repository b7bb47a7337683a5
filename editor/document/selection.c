/* The document's selection, and the kinds that are kept out of it. */
#include "document-private.h"

bool lw_document_is_selected(LwDocument *self, guint32 uid)
{
    return uid < self->selected->len && self->selected->data[uid];
}

guint lw_document_count_selected(LwDocument *self)
{
    return self->selected_count;
}

bool lw_document_can_select(LwDocument *self, LwKind kind)
{
    return !((self->hidden_kinds | self->locked_kinds) & 1u << kind);
}

bool lw_document_is_hidden(LwDocument *self, const LwObject *object)
{
    return self->hidden_kinds & 1u << object->kind ||
           (object->group && lw_drafting_get_group(&self->mission->drafting, object->group).hidden);
}

bool lw_document_can_edit(LwDocument *self, const LwObject *object)
{
    LwGroupState group =
        object->group ? lw_drafting_get_group(&self->mission->drafting, object->group) : (LwGroupState){0};
    return lw_document_can_select(self, object->kind) && !group.hidden && !group.locked;
}

GPtrArray *lw_document_list_selected(LwDocument *self)
{
    GPtrArray *objects = g_ptr_array_sized_new(self->selected_count);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(self->mission, kind) && objects->len < self->selected_count; i++)
            if (lw_document_is_selected(self, lw_mission_get(self->mission, kind, i)->uid))
                g_ptr_array_add(objects, lw_mission_get(self->mission, kind, i));
    return objects;
}

GArray *lw_document_dup_selection(LwDocument *self)
{
    GArray *uids = g_array_sized_new(false, false, sizeof(guint32), self->selected_count);
    for (guint32 uid = 0; uid < self->selected->len; uid++)
        if (self->selected->data[uid])
            g_array_append_val(uids, uid);
    return uids;
}

static guint8 *new_flags(LwDocument *self)
{
    return g_new0(guint8, self->mission->next_uid + 1);
}

static guint8 *dup_flags(LwDocument *self)
{
    guint8 *flags = new_flags(self);
    for (guint32 uid = 0; uid <= self->mission->next_uid; uid++)
        flags[uid] = lw_document_is_selected(self, uid);
    return flags;
}

/* Selects the flagged objects that may be selected. Returns whether that is a change. */
static bool adopt_flags(LwDocument *self, const guint8 *wanted)
{
    guint8 *flags = new_flags(self);
    guint count = 0;
    bool grew = false;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        if (!lw_document_can_select(self, kind))
            continue;
        for (int i = 0; i < lw_mission_count(self->mission, kind); i++) {
            guint32 uid = lw_mission_get(self->mission, kind, i)->uid;
            if ((wanted && !wanted[uid]) ||
                !lw_document_can_edit(self, lw_mission_get(self->mission, kind, i)))
                continue;
            flags[uid] = true;
            count++;
            grew |= !lw_document_is_selected(self, uid);
        }
    }

    bool changed = grew || count != self->selected_count;
    g_byte_array_unref(self->selected);
    self->selected = g_byte_array_new_take(flags, self->mission->next_uid + 1);
    self->selected_count = count;
    return changed;
}

static bool select_quietly(LwDocument *self, const guint32 *uids, guint count, LwSelectMode mode)
{
    g_autofree guint8 *flags = mode == LW_SELECT_REPLACE ? new_flags(self) : dup_flags(self);
    for (guint i = 0; i < count; i++)
        if (uids[i] <= self->mission->next_uid)
            flags[uids[i]] = mode != LW_SELECT_TOGGLE || !flags[uids[i]];
    return adopt_flags(self, flags);
}

bool lw_selection_reset(LwDocument *self, const GArray *uids)
{
    if (uids)
        return select_quietly(self, (const guint32 *)uids->data, uids->len, LW_SELECT_REPLACE);
    return select_quietly(self, NULL, 0, LW_SELECT_ADD);
}

void lw_document_select(LwDocument *self, const guint32 *uids, guint count, LwSelectMode mode)
{
    if (select_quietly(self, uids, count, mode))
        lw_selection_announce(self);
}

void lw_document_select_all(LwDocument *self)
{
    if (adopt_flags(self, NULL))
        lw_selection_announce(self);
}

guint lw_document_get_hidden_kinds(LwDocument *self)
{
    return self->hidden_kinds;
}

guint lw_document_get_locked_kinds(LwDocument *self)
{
    return self->locked_kinds;
}

static void set_kind(LwDocument *self, guint *kinds, LwKind kind, bool on)
{
    guint wanted = on ? *kinds | 1u << kind : *kinds & ~(1u << kind);
    if (wanted == *kinds)
        return;
    *kinds = wanted;
    lw_selection_reset(self, NULL);
    lw_selection_announce(self);
}

void lw_document_set_hidden(LwDocument *self, LwKind kind, bool hidden)
{
    set_kind(self, &self->hidden_kinds, kind, hidden);
}

void lw_document_set_locked(LwDocument *self, LwKind kind, bool locked)
{
    set_kind(self, &self->locked_kinds, kind, locked);
}
