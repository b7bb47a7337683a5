/* The mission as a designer edits it. It may have problems; only a sound one is flown. */
#pragma once

#include "replay.h"

#include <gio/gio.h>

typedef enum {
    LW_KIND_SHIP,
    LW_KIND_PORT,
    LW_KIND_CAPSULE,
    LW_KIND_BUILDING,
    LW_KIND_BRIDGE,
    LW_KIND_ZONE,
    LW_KIND_TURRET,
    LW_KIND_BLOCKADE,
    LW_KIND_COUNT
} LwKind;

/* A value, whose strings are shared: use lw_object_copy() and lw_object_clear(). Fields that its kind does
 * not have are 0. */
typedef struct {
    guint32 uid; /* names it within this mission and its copies; never reused, never saved */
    LwKind kind;
    GRefString *id;      /* or NULL */
    GRefString *unknown; /* keys that Leeward does not know, kept for saving; or NULL */
    float x, y, width, height;
    bool required;
    float range, shell_speed, period, warning, fire, offset;
} LwObject;

typedef enum {
    LW_VERDICT_UNWINNABLE,
    LW_VERDICT_SHORTCUT,
    LW_VERDICT_UNSOLVED,
    LW_VERDICT_PROVED,
    LW_VERDICT_LIKELY,
    LW_VERDICT_WINNABLE,
    LW_VERDICT_COUNT
} LwVerdict;

typedef enum { LW_SKILL_NOVICE, LW_SKILL_REGULAR, LW_SKILL_EXPERT, LW_SKILL_COUNT } LwSkill;
typedef enum {
    LW_FIGURE_WIN_RATE,
    LW_FIGURE_SECONDS,
    LW_FIGURE_DAMAGE,
    LW_FIGURE_WAITING,
    LW_FIGURE_COUNT
} LwFigure;

typedef struct {
    bool has_min, has_max;
    float min, max;
} LwBounds;

/* What the mission asks of itself in order to pass. */
typedef struct {
    guint verdicts;    /* a bit per LwVerdict that passes; 0 for the usual ones */
    float blind_share; /* the most that passes, 0 to 1 */
    GPtrArray *gated;  /* capsules that must be gated, each by its id or its number from 1, as strings */
    LwBounds figures[LW_SKILL_COUNT][LW_FIGURE_COUNT];
    LwBounds safe_window; /* seconds, at each gate */
} LwExpect;

typedef enum { LW_PIN_HINT, LW_PIN_EXPLOIT } LwPinRole;

/* A person's own flight or route. It has a replay or a route, never both. */
typedef struct {
    LwPinRole role;
    char *name; /* or NULL */
    LwReplay *replay;
    GArray *route; /* of LwVec: places that a capsule is towed through, in order */
} LwPin;

typedef struct {
    char *name;
    float width, height;
    GArray *objects[LW_KIND_COUNT]; /* of LwObject, in file order; at most one ship and one port */
    LwWind wind;
    LwRules rules;
    LwExpect expect;
    GPtrArray *pins; /* of LwPin */
    guint32 next_uid;
} LwMission;

/* An arena with nothing in it, in still air. */
LwMission *lw_mission_new(float width, float height);
/* Cheap enough to take after each edit. */
LwMission *lw_mission_copy(const LwMission *mission);
void lw_mission_free(LwMission *mission);

/* Appends an object with its kind's defaults and a new uid. It is good until the next change to that kind. */
LwObject *lw_mission_add(LwMission *mission, LwKind kind);
LwObject *lw_mission_find(const LwMission *mission, guint32 uid);
void lw_mission_remove(LwMission *mission, guint32 uid);

LwObject lw_object_copy(const LwObject *object);
void lw_object_clear(LwObject *object);
/* A point's has no size. */
LwRect lw_object_get_rect(const LwObject *object);

/* Works on any mission whose values are in range, so that a draft can be drawn and tried. */
LwWorld *lw_mission_compile(const LwMission *mission);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwMission, lw_mission_free)
