/* Building a mission from what a reader finds, with an account of it. Lengths are given in the level's own
 * units. After a fault, which is kept in `reading`, the calls that add to the mission do nothing. */
#pragma once

#include "imported.h"
#include "linked-files.h"
#include "rectangles.h"

typedef struct {
    LwImported *imported;
    const char *file_name;
    LwReading reading;
    double scale;     /* arena units to one of the level's; the reader sets it first */
    bool wind_is_off; /* a property says so */
    /* The rest is private. */
    GHashTable *ids, *said;
    int unlisted_notes, unlisted_omissions;
    gint64 steps;
    char *unchosen; /* the first layer that might have been the walls */
} LwConversion;

void lw_conversion_begin(LwConversion *conversion, const char *file_name, const char *level_name,
                         GCancellable *cancellable);
/* Returns the result, or NULL with the fault. */
LwImported *lw_conversion_finish(LwConversion *conversion, float cell_size, GError **error);
void lw_conversion_fail(LwConversion *conversion, LwError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Counts work that the file's size does not bound, such as a tile's shapes at each cell that it is in.
 * Returns false if the conversion has failed, is cancelled, or is now past the limit. */
bool lw_conversion_spend(LwConversion *conversion, gint64 steps);
/* Whether this is the first time that it is asked with `key`, which it takes. */
bool lw_conversion_is_new(LwConversion *conversion, char *key);

/* The account. A sentence is said once, and those past a limit are only counted. */
void lw_note_taken(LwConversion *conversion, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* For what has no bearing on a flight. */
void lw_note_left_out(LwConversion *conversion, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* For what may have: it makes the mission a draft. `place` may be NULL. */
void lw_note_omission(LwConversion *conversion, const LwSourceRect *place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* Each that is missing is an omission. */
void lw_note_linked_files(LwConversion *conversion, const LwLinkedFiles *files);
/* For a layer, left to its classes, that has things with none. `sentence` says what they are. */
void lw_note_unchosen(LwConversion *conversion, const LwImportLayer *layer, const char *sentence);
/* For something whose class is none of ours. */
void lw_note_foreign_class(LwConversion *conversion, const LwImportLayer *layer, const char *class_name,
                           LwSourceRect place);
/* For something that was not taken, though its property `hint` suggests a wall. */
void lw_note_hinted_wall(LwConversion *conversion, const char *label, const char *hint, LwSourceRect place);

/* Fails if that is past the limit. */
void lw_conversion_set_arena(LwConversion *conversion, double width, double height);
/* For a level with no edges: draws the arena round what was taken, on the lines between cells. */
void lw_conversion_fit_arena(LwConversion *conversion, double cell_width, double cell_height);

/* One thing of the level's. */
typedef struct {
    LwKind kind;
    const char *label; /* translated, as the subject of a sentence */
    const char *id;    /* or NULL */
    LwSourceRect bounds;
    const char *objection;       /* translated: why it is not made of upright rectangles; or NULL */
    const GPtrArray *properties; /* of arrays of LwProperty, each overruling the last; or NULL */
} LwPiece;

/* Adds its object, or else notes an omission. Fails if it is a wall past the limit. */
void lw_conversion_add(LwConversion *conversion, const LwPiece *piece);
/* Joins an array of LwSourceRect, and adds each as `piece` with other bounds. */
void lw_conversion_add_joined(LwConversion *conversion, LwPiece piece, GArray *rects);

/* A grid of cells, and where it lies. */
typedef struct {
    const guint8 *cells;
    int columns, rows;
    double x, y, cell_width, cell_height;
} LwCellMask;

/* Adds the cells that have `bit`, merged, each block as `piece` with other bounds. */
void lw_conversion_add_cells(LwConversion *conversion, LwPiece piece, const LwCellMask *mask, guint8 bit);
