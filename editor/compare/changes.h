/* What differs between two missions, as a list and on the map. It needs no window. */
#pragma once

#include "draw/painter.h"

typedef enum {
    LW_CHANGE_ADDED,
    LW_CHANGE_REMOVED,
    LW_CHANGE_ALTERED,
    LW_CHANGE_SETTING,
    LW_CHANGE_COUNT
} LwChangeKind;

/* One object, with all that changed in it, or one of the mission's own values. */
typedef struct {
    LwChangeKind kind;
    char *text;           /* translated */
    LwRect before, after; /* both the same if it has only one; unset for a setting */
} LwChange;

/* Of LwChange, which it clears. */
GArray *lw_changes_list(const LwMission *before, const LwMission *after);
/* Translated: "2 added, 1 changed". */
char *lw_changes_dup_summary(const GArray *changes);
/* What was there is dashed and what is there is solid, with a sign or an arrow beside the colour. */
void lw_changes_draw(const LwPainter *painter, const GArray *changes);
