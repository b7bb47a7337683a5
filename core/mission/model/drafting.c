#include "drafting.h"

#include "base/path.h"
#include "base/shared-string.h"
#include "fields.h"

#include <glib/gi18n.h>

static const LwReferenceImage no_image = {.width = 1, .height = 1, .opacity = 0.5f};

#define PLACE(type, member, label, least, defaults)                                                          \
    {                                                                                                        \
#member, label, LW_FIELD_NUMBER, LW_UNIT_LENGTH, least, LW_MAX_COORDINATE, true, false,              \
            offsetof(type, member), defaults                                                                 \
    }

LwFieldTable lw_note_fields(void)
{
    static const LwNote none;
    static const LwField fields[] = {PLACE(LwNote, x, N_("X"), -LW_MAX_COORDINATE, &none),
                                     PLACE(LwNote, y, N_("Y"), -LW_MAX_COORDINATE, &none)};
    return (LwFieldTable){fields, G_N_ELEMENTS(fields)};
}

LwFieldTable lw_reference_image_fields(void)
{
    static const LwField fields[] = {
        PLACE(LwReferenceImage, x, N_("X"), -LW_MAX_COORDINATE, &no_image),
        PLACE(LwReferenceImage, y, N_("Y"), -LW_MAX_COORDINATE, &no_image),
        PLACE(LwReferenceImage, width, N_("Width"), 0.1f, &no_image),
        PLACE(LwReferenceImage, height, N_("Height"), 0.1f, &no_image),
        {"opacity", N_("Opacity"), LW_FIELD_NUMBER, .max = 1, .offset = offsetof(LwReferenceImage, opacity),
         .defaults = &no_image},
        {"mirrored", N_("Mirrored"), LW_FIELD_FLAG, .max = 1, .offset = offsetof(LwReferenceImage, mirrored),
         .defaults = &no_image},
        {"turns", N_("Quarter turns"), LW_FIELD_WHOLE, .max = 3, .offset = offsetof(LwReferenceImage, turns),
         .defaults = &no_image},
    };
    return (LwFieldTable){fields, G_N_ELEMENTS(fields)};
}

static void group_clear(void *data)
{
    lw_shared_clear(&((LwGroupState *)data)->name);
    lw_shared_clear(&((LwGroupState *)data)->unknown);
}

static void note_clear(void *data)
{
    lw_shared_clear(&((LwNote *)data)->text);
    lw_shared_clear(&((LwNote *)data)->unknown);
}

static LwGroupState *group_at(const LwDrafting *drafting, guint index)
{
    return &g_array_index(drafting->groups, LwGroupState, index);
}

LwDrafting lw_drafting_new(void)
{
    LwDrafting drafting = {g_array_new(false, false, sizeof(LwGroupState)),
                           g_array_new(false, false, sizeof(LwNote)), no_image};
    g_array_set_clear_func(drafting.groups, group_clear);
    g_array_set_clear_func(drafting.notes, note_clear);
    return drafting;
}

LwDrafting lw_drafting_copy(const LwDrafting *drafting)
{
    LwDrafting copy = lw_drafting_new();
    g_array_append_vals(copy.groups, drafting->groups->data, drafting->groups->len);
    for (guint i = 0; i < copy.groups->len; i++) {
        lw_shared_acquire(group_at(&copy, i)->name);
        lw_shared_acquire(group_at(&copy, i)->unknown);
    }
    g_array_append_vals(copy.notes, drafting->notes->data, drafting->notes->len);
    for (guint i = 0; i < copy.notes->len; i++) {
        lw_shared_acquire(lw_drafting_get_note(&copy, i)->text);
        lw_shared_acquire(lw_drafting_get_note(&copy, i)->unknown);
    }
    copy.image = drafting->image;
    lw_shared_acquire(copy.image.path);
    lw_shared_acquire(copy.image.unknown);
    return copy;
}

void lw_drafting_clear(LwDrafting *drafting)
{
    g_clear_pointer(&drafting->groups, g_array_unref);
    g_clear_pointer(&drafting->notes, g_array_unref);
    lw_reference_image_set_path(&drafting->image, NULL);
}

bool lw_drafting_groups_equal(const LwDrafting *a, const LwDrafting *b)
{
    bool same = a->groups->len == b->groups->len;
    for (guint i = 0; same && i < a->groups->len; i++) {
        const LwGroupState *one = group_at(a, i), *other = group_at(b, i);
        same = g_str_equal(one->name, other->name) && g_strcmp0(one->unknown, other->unknown) == 0 &&
               one->hidden == other->hidden && one->locked == other->locked;
    }
    return same;
}

bool lw_drafting_equal(const LwDrafting *a, const LwDrafting *b)
{
    bool same = lw_drafting_groups_equal(a, b) && a->notes->len == b->notes->len &&
                g_strcmp0(a->image.path, b->image.path) == 0 &&
                g_strcmp0(a->image.unknown, b->image.unknown) == 0 &&
                lw_fields_equal(lw_reference_image_fields(), &a->image, &b->image);
    for (guint i = 0; same && i < a->notes->len; i++) {
        const LwNote *one = lw_drafting_get_note(a, i), *other = lw_drafting_get_note(b, i);
        same = g_str_equal(one->text, other->text) && g_strcmp0(one->unknown, other->unknown) == 0 &&
               lw_fields_equal(lw_note_fields(), one, other);
    }
    return same;
}

/* Sets `index` to where it is, or would be. */
static bool find_group(const LwDrafting *drafting, const char *name, guint *index)
{
    guint low = 0, high = drafting->groups->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (strcmp(group_at(drafting, middle)->name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return low < drafting->groups->len && g_str_equal(group_at(drafting, low)->name, name);
}

LwGroupState lw_drafting_get_group(const LwDrafting *drafting, const char *name)
{
    guint index;
    return name && find_group(drafting, name, &index) ? *group_at(drafting, index)
                                                      : (LwGroupState){.name = (char *)name};
}

void lw_drafting_set_group(LwDrafting *drafting, LwGroupState state)
{
    guint index;
    state.name = g_ref_string_new(state.name);
    lw_shared_acquire(state.unknown);
    if (find_group(drafting, state.name, &index))
        g_array_remove_index(drafting->groups, index);
    if (state.hidden || state.locked || state.unknown)
        g_array_insert_val(drafting->groups, index, state);
    else
        group_clear(&state);
}

LwNote *lw_drafting_add_note(LwDrafting *drafting, const char *text, float x, float y)
{
    LwNote note = {.x = x, .y = y};
    lw_note_set_text(&note, text);
    lw_fields_clamp(lw_note_fields(), &note);
    g_array_append_val(drafting->notes, note);
    return lw_drafting_get_note(drafting, drafting->notes->len - 1);
}

void lw_note_set_text(LwNote *note, const char *text)
{
    g_autofree char *fitting = lw_name_dup(text);
    lw_shared_clear(&note->text);
    note->text = g_ref_string_new(fitting);
}

void lw_reference_image_set_path(LwReferenceImage *image, const char *path)
{
    GRefString *copy = path ? g_ref_string_new(path) : NULL;
    lw_shared_clear(&image->path);
    image->path = copy;
    if (!path) {
        lw_shared_clear(&image->unknown);
        *image = no_image;
    }
}

void lw_reference_image_resolve(LwReferenceImage *image, const char *mission_path)
{
    if (!image->path)
        return;
    g_autofree char *folder = lw_path_dup_folder(mission_path);
    g_autofree char *path = lw_path_dup_referred(image->path, folder);
    lw_reference_image_set_path(image, path);
}

void lw_reference_image_relate(LwReferenceImage *image, const char *mission_path)
{
    if (!image->path || !g_path_is_absolute(image->path))
        return;
    g_autofree char *folder = lw_path_dup_folder(mission_path);
    g_autofree char *path = lw_path_dup_relative(image->path, folder);
    lw_reference_image_set_path(image, path);
}
