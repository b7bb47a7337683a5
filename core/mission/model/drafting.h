/* What helps in drawing a mission and is no part of it: the state of its groups, notes, and a reference
 * image. All of it is saved, and none is exported. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A group is the objects that bear its name. This is only for one that is hidden or locked. */
typedef struct {
    GRefString *name, *unknown;
    bool hidden, locked;
} LwGroupState;

typedef struct {
    GRefString *text, *unknown;
    float x, y;
} LwNote;

typedef struct {
    GRefString *path; /* NULL if there is no image. In a file it is from that file's folder. */
    GRefString *unknown;
    float x, y, width, height; /* of the ground that it covers */
    float opacity;
    bool mirrored; /* east to west, before it is turned */
    int turns;     /* quarters, clockwise */
} LwReferenceImage;

typedef struct {
    GArray *groups; /* of LwGroupState, in the order of strcmp() */
    GArray *notes;  /* of LwNote */
    LwReferenceImage image;
} LwDrafting;

LwDrafting lw_drafting_new(void);
LwDrafting lw_drafting_copy(const LwDrafting *drafting);
void lw_drafting_clear(LwDrafting *drafting);
bool lw_drafting_groups_equal(const LwDrafting *a, const LwDrafting *b);
bool lw_drafting_equal(const LwDrafting *a, const LwDrafting *b);

/* Neither hidden nor locked for a `name` that is NULL or not listed. It borrows its strings. */
LwGroupState lw_drafting_get_group(const LwDrafting *drafting, const char *name);
/* Copies the strings. */
void lw_drafting_set_group(LwDrafting *drafting, LwGroupState state);

/* It is good until the next change to the notes. */
LwNote *lw_drafting_add_note(LwDrafting *drafting, const char *text, float x, float y);
void lw_note_set_text(LwNote *note, const char *text);

static inline LwNote *lw_drafting_get_note(const LwDrafting *drafting, guint index)
{
    return &g_array_index(drafting->notes, LwNote, index);
}

/* NULL takes the image away. */
void lw_reference_image_set_path(LwReferenceImage *image, const char *path);
/* Make the path absolute, on reading the mission file at `mission_path`, and relative for writing one. */
void lw_reference_image_resolve(LwReferenceImage *image, const char *mission_path);
void lw_reference_image_relate(LwReferenceImage *image, const char *mission_path);
