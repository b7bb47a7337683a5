/* One description of each kind of object. Its names, fields, limit, picking, drawing order, tool and place in
 * the lists follow from it. */
#pragma once

#include "fields.h"

typedef enum {
    LW_FORM_BODY,   /* a circle that flies, and must start clear of walls */
    LW_FORM_MARKER, /* a point that stays where it is */
    LW_FORM_WALL,   /* a solid rectangle */
    LW_FORM_AREA,   /* a rectangle that other things stand in */
} LwKindForm;

typedef struct {
    LwKind kind;
    const char *id, *key;                  /* see names.h */
    const char *label, *plural, *numbered; /* untranslated; `numbered` is NULL where there is only one */
    LwKindForm form;
    int limit;
    int depth; /* from 0 at the bottom: a higher one is drawn later and picked first */
    LwFieldTable fields;
    LwVec usual_size;                      /* of one that is placed with a click */
    float (*radius)(const LwRules *rules); /* NULL if the rules give it none */
} LwKindInfo;

const LwKindInfo *lw_kind_info(LwKind kind);
/* `depth` is below LW_KIND_COUNT. */
LwKind lw_kind_at_depth(int depth);
/* How far the rules make it reach from its position: a body's size, or a port's ring. 0 for the rest. */
float lw_kind_radius(LwKind kind, const LwRules *rules);

static inline bool lw_kind_is_body(LwKind kind)
{
    return lw_kind_info(kind)->form == LW_FORM_BODY;
}

static inline bool lw_kind_is_area(LwKind kind)
{
    return lw_kind_info(kind)->form == LW_FORM_AREA;
}
