/* A line for a search to keep to, laid on a grid so that a long one is no slower to ask. */
#pragma once

#include "space.h"

typedef struct LwHint LwHint;

/* `line` is of LwVec, and has at least one. */
LwHint *lw_hint_new(const LwWorldSpec *spec, const GArray *line);
void lw_hint_free(LwHint *hint);
/* From 0, within half a cable of the line, to 1 at a cable and a half. */
float lw_hint_get_straying(const LwHint *hint, LwVec point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwHint, lw_hint_free)
