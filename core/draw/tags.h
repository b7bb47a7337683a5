/* Tags that find room for themselves: each goes beside its subject, clear of the marks and of the others. */
#pragma once

#include "painter.h"
#include "sim/leeward-sim.h"

#include <glib.h>

typedef struct LwTags LwTags;

LwTags *lw_tags_new(const LwPainter *painter);
void lw_tags_free(LwTags *tags);
/* No tag covers `mark`, which is in pixels. */
void lw_tags_keep_clear(LwTags *tags, LwRect mark);
/* Tags cover as little of `track` as they can. It holds LwVec, may be NULL, and must outlive `tags`. */
void lw_tags_spare_track(LwTags *tags, const GArray *track);
/* `subject` is in pixels, and is kept clear. The tag goes on `side` of it, unless another side is better. */
void lw_tags_add(LwTags *tags, LwRect subject, LwCompass side, const char *text, LwColour colour);
/* Those added first choose first. One that finds no room is left out. */
void lw_tags_draw(LwTags *tags);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTags, lw_tags_free)
