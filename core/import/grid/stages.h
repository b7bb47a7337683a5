/* The formats that hold stages drawn in cells: Sokoban's, number grids and street grids. */
#pragma once

#include "grid.h"
#include "import/common/conversion.h"

/* A file's stages, while they are being read. */
typedef struct {
    const char *file_name;
    GCancellable *cancellable;
    GPtrArray *grids; /* of LwGrid */
    gint64 cells;     /* in those */
} LwStages;

/* Each reader appends the stages that it finds, which may be none. */
bool lw_sok_read(LwStages *stages, const char *text, const char *end, GError **error);
bool lw_slc_read(LwStages *stages, const LwXmlElement *root, GError **error);
bool lw_street_map_read(LwStages *stages, const char *text, const char *end, GError **error);
bool lw_number_grid_read(LwStages *stages, const LwJson *json, GError **error);

void lw_stage_convert(const LwGrid *grid, double cell_size, LwConversion *conversion);

/* For the readers. */

/* Whether reading was cancelled, which then is the error. */
bool lw_stages_are_stopped(const LwStages *stages, GError **error);
/* Sets "FILE:LINE: message", with no line if that is 0, and returns false. */
bool lw_stages_fail(const LwStages *stages, int line, LwError code, GError **error, const char *format, ...)
    G_GNUC_PRINTF(5, 6);
/* Appends a stage that is all floor, unless it is past a limit. */
LwGrid *lw_stages_add(LwStages *stages, gint64 columns, gint64 rows, int line, GError **error);
/* Copies the line at `*text` into `line`, whatever its ending, and moves on. Returns false at `end`. */
bool lw_text_next_line(const char **text, const char *end, GString *line);
