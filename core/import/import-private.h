/* What the readers of each format share. */
#pragma once

#include "base/json-reader.h"
#include "import.h"

struct LwImport {
    LwImportFormat format;
    char *name;                /* of the file, for messages */
    char *stem;                /* that name with no folder or extension */
    GPtrArray *grids;          /* of LwGrid; empty for a Tiled map */
    gint64 cells;              /* in those */
    LwJson *json;              /* a Tiled map's */
    GArray *layers;            /* of LwTiledLayer */
    GCancellable *cancellable; /* only while it is being opened */
};

/* Whether opening was cancelled, which then is the error. */
bool lw_import_is_stopped(const LwImport *import, GError **error);
/* Sets "FILE:LINE: message", with no line if that is 0, and returns false. */
bool lw_import_fail(const LwImport *import, int line, LwError code, GError **error, const char *format, ...)
    G_GNUC_PRINTF(5, 6);
/* Appends a level that is all floor, unless it is past a limit. */
LwGrid *lw_import_add_grid(LwImport *import, gint64 columns, gint64 rows, int line, GError **error);
/* Copies the line at `*text` into `line`, whatever its ending, and moves on. Returns false at `end`. */
bool lw_import_next_line(const char **text, const char *end, GString *line);

bool lw_xsb_read(LwImport *import, const char *text, const char *end, GError **error);
bool lw_street_map_read(LwImport *import, const char *text, const char *end, GError **error);
bool lw_number_grid_read(LwImport *import, const LwJson *json, GError **error);

void lw_imported_note(GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Sizes the arena, unless that is past its limit. */
bool lw_imported_set_arena(LwImported *imported, const LwImport *import, double width, double height,
                           GError **error);

/* Where the cells of a grid lie in the arena. */
typedef struct {
    double x, y, cell_width, cell_height;
} LwGridFrame;

bool lw_imported_add_walls(LwImported *imported, const LwImport *import, const LwGrid *grid,
                           LwGridFrame frame, LwKind kind, GError **error);
bool lw_stage_convert(LwImported *imported, const LwImport *import, const LwGrid *grid, double cell,
                      GError **error);
