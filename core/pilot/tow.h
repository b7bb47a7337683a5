/* Plans one capsule's tow. */
#pragma once

#include "plan/path.h"
#include "plan/tow-search.h"

/* One capsule's way into the dock. Immutable and reference counted. */
typedef struct {
    int capsule;
    LwPath *path;
    int ticks; /* in still air */
} LwTow;

typedef enum {
    LW_TOW_QUICK,      /* takes no notice of the wind */
    LW_TOW_WARY,       /* keeps out of the wind's way where that costs little */
    LW_TOW_WIND_PROOF, /* is safe whenever the gusts come, or is not found */
} LwTowStyle;

typedef struct {
    int capsule;
    LwTowStyle style;
    LwPenalties penalties;
    float wind_margin; /* that a blown capsule keeps from walls; below 0 it takes a chance */
    int levels;        /* of ever finer search, up to LW_TOW_LEVELS */
} LwTowRequest;

typedef struct {
    gint64 positions;
    bool has_way;   /* for a capsule that needed no cable */
    LwVec furthest; /* where the search ended, if it failed */
} LwTowLog;

/* Returns a tow that is clean in still air, or NULL. */
LwTow *lw_plan_tow(const LwWorld *world, const LwTowRequest *request, const LwWork *work, LwTowLog *log);
/* Flies the line, of LwVec. NULL unless that is clean in still air. */
LwTow *lw_tow_new_exact(const LwSpace *space, int capsule, const GArray *line);
/* The same, with its corners rounded where `model` allows. */
LwTow *lw_tow_new_rounded(const LwTowModel *model, int capsule, const GArray *line);
LwTow *lw_tow_ref(LwTow *tow);
void lw_tow_unref(LwTow *tow);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTow, lw_tow_unref)
