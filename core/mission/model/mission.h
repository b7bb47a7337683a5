/* The mission as a designer edits it. It may have problems; only a sound one is flown.
 * Whoever writes a value directly keeps it in its field's range (fields.h), or calls lw_mission_clamp(). */
#pragma once

#include "base/error.h"
#include "base/input-limits.h"
#include "drafting.h"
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
    GRefString *group;   /* the name of the one that it is in; or NULL */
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

/* No blind pilot flies in still air, or where there is no way through. */
static inline bool lw_verdict_has_blind_share(LwVerdict verdict)
{
    return verdict != LW_VERDICT_WINNABLE && verdict != LW_VERDICT_UNWINNABLE;
}

typedef enum { LW_SKILL_NOVICE, LW_SKILL_REGULAR, LW_SKILL_EXPERT, LW_SKILL_COUNT } LwSkill;
typedef enum {
    LW_FIGURE_WIN_RATE,
    LW_FIGURE_SECONDS,
    LW_FIGURE_DAMAGE,
    LW_FIGURE_WAITING,
    LW_FIGURE_COUNT
} LwFigure;

/* The figures of a verdict that a mission can set bounds on. The last two are a shortcut's. */
typedef enum {
    LW_VERDICT_FIGURE_WIND_COST,
    LW_VERDICT_FIGURE_PAR,
    LW_VERDICT_FIGURE_EXTRA_SECONDS,
    LW_VERDICT_FIGURE_CLEARANCE,
    LW_VERDICT_FIGURE_COUNT
} LwVerdictFigure;

typedef struct {
    bool has_min, has_max;
    float min, max;
} LwBounds;

#define LW_DEFAULT_BLIND_SHARE 0.75f

/* What the mission asks of itself in order to pass. */
typedef struct {
    guint verdicts;    /* a bit per LwVerdict that passes; 0 for the usual ones */
    float blind_share; /* the most that passes, 0 to 1 */
    GPtrArray *gated;  /* capsules that must be gated, each by its id or its number from 1, as strings */
    bool lucky_start;  /* whether one passes */
    LwBounds verdict_figures[LW_VERDICT_FIGURE_COUNT];
    LwBounds figures[LW_SKILL_COUNT][LW_FIGURE_COUNT];
    LwBounds safe_window; /* seconds, at each gate */
    guint32 stated;       /* of LwExpectValue: those that are its own although its project's are the same */
    GRefString *unknown;
} LwExpect;

typedef enum { LW_PIN_HINT, LW_PIN_EXPLOIT } LwPinRole;

/* A person's own flight or route. It has a replay or a route, never both. */
typedef struct {
    LwPinRole role;
    char *name; /* or NULL */
    LwReplay *replay;
    GArray *route; /* of LwVec: places that a capsule is towed through, in order */
    GRefString *unknown, *unknown_in_replay;
} LwPin;

/* Something that an importer could not take. The mission is a draft until a person strikes it off. */
typedef struct {
    GRefString *text, *unknown;
    bool has_place;
    float x, y, width, height;
} LwOmission;

typedef enum { LW_PART_TOP, LW_PART_ARENA, LW_PART_WIND, LW_PART_RULES, LW_PART_COUNT } LwPart;

typedef struct LwProject LwProject;

typedef struct {
    char *name; /* never NULL, but may be empty */
    float width, height;
    GArray *objects[LW_KIND_COUNT]; /* of LwObject, in file order; at most one ship and one port */
    LwWind wind;
    LwRules rules;
    LwExpect expect;
    GPtrArray *pins;   /* of LwPin */
    GArray *omissions; /* of LwOmission */
    LwDrafting drafting;
    guint32 next_uid;
    guint32 stated_rules; /* a bit for each rule field that is saved even at its default */
    bool stated_wind_speed;
    /* Or NULL. What it hands down is in `wind`, `rules` and `expect` already; see project.h. */
    LwProject *project;
    bool exported;                      /* it was read from an export, which has no project */
    GRefString *unknown[LW_PART_COUNT]; /* as an object's */
} LwMission;

/* An arena with nothing in it, in still air. */
LwMission *lw_mission_new(float width, float height);
/* Cheap enough to take after each edit. */
LwMission *lw_mission_copy(const LwMission *mission);
void lw_mission_free(LwMission *mission);
/* Whether they hold the same, uids apart. */
bool lw_mission_equal(const LwMission *a, const LwMission *b);
void lw_mission_set_name(LwMission *mission, const char *name);
/* Brings every value into its field's range. */
void lw_mission_clamp(LwMission *mission);

static inline int lw_mission_count(const LwMission *mission, LwKind kind)
{
    return (int)mission->objects[kind]->len;
}

static inline LwObject *lw_mission_get(const LwMission *mission, LwKind kind, int index)
{
    return &g_array_index(mission->objects[kind], LwObject, index);
}

/* Among the objects of its kind. `object` must be one of the mission's own. */
static inline int lw_mission_index_of(const LwMission *mission, const LwObject *object)
{
    return (int)(object - lw_mission_get(mission, object->kind, 0));
}

/* The most that a mission can hold. Ask before adding: a mission that is past it cannot be saved. */
int lw_kind_limit(LwKind kind);
bool lw_kind_has_size(LwKind kind);
bool lw_kind_is_wall(LwKind kind);

/* Appends an object with its kind's defaults and a new uid. It is good until the next change to that kind. */
LwObject *lw_mission_add(LwMission *mission, LwKind kind);
/* As lw_mission_add(), with a copy of `object`'s values, id, group and unknown keys. */
LwObject *lw_mission_add_copy(LwMission *mission, const LwObject *object);
/* Or NULL. It searches, so for many objects walk the lists instead. */
LwObject *lw_mission_find(const LwMission *mission, guint32 uid);
void lw_mission_remove(LwMission *mission, guint32 uid);
/* Removes, in one pass, each object for which `doomed` holds. */
void lw_mission_remove_if(LwMission *mission, bool (*doomed)(const LwObject *object, void *data), void *data);
/* The index of the capsule with that id, or else that number from 1; LW_NO_CAPSULE if there is none. */
int lw_mission_find_capsule(const LwMission *mission, const char *name);

/* Copy their arguments; `name` may be NULL. */
LwPin *lw_pin_new_replay(LwPinRole role, const char *name, const LwReplay *replay);
LwPin *lw_pin_new_route(LwPinRole role, const char *name, const LwVec *points, int count);
LwPin *lw_pin_copy(const LwPin *pin);
void lw_pin_free(LwPin *pin);
bool lw_pin_equal(const LwPin *a, const LwPin *b);
/* Takes `pin`, even when it fails, which it does past the limits on pins. */
bool lw_mission_add_pin(LwMission *mission, LwPin *pin, GError **error);

/* Appends one with no place. It is good until the next change to the list. */
LwOmission *lw_mission_add_omission(LwMission *mission, const char *text);

static inline LwOmission *lw_mission_get_omission(const LwMission *mission, guint index)
{
    return &g_array_index(mission->omissions, LwOmission, index);
}

/* With its kind's defaults, and no uid. */
LwObject lw_object_default(LwKind kind);
/* An array of LwObject that clears them. */
GArray *lw_object_array_new(void);
LwObject lw_object_copy(const LwObject *object);
void lw_object_clear(LwObject *object);
/* A point's has no size. */
static inline LwRect lw_object_get_rect(const LwObject *object)
{
    return (LwRect){object->x, object->y, object->x + object->width, object->y + object->height};
}

/* Whether they hold the same, uids apart. */
bool lw_object_equal(const LwObject *a, const LwObject *b);
/* NULL or "" takes the id away. */
void lw_object_set_id(LwObject *object, const char *id);
/* NULL or "" takes it out of its group. */
void lw_object_set_group(LwObject *object, const char *name);

/* A rectangle's is its north-west corner. */
static inline LwVec lw_object_get_position(const LwObject *object)
{
    return (LwVec){object->x, object->y};
}

/* `text`, which may be NULL, as valid UTF-8 of at most LW_MAX_NAME_BYTES. */
char *lw_name_dup(const char *text);

/* Works on any mission whose values are in range, so that a draft can be drawn and tried. Objects
 * keep their order. A missing ship or port stands in the middle of the arena. */
LwWorld *lw_mission_compile(const LwMission *mission);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwMission, lw_mission_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPin, lw_pin_free)
