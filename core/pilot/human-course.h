/* A route as a person would know it: a line that keeps clear of the walls, the pace that each skill can hold
 * along it, and the places to wait. */
#pragma once

#include "base/work.h"
#include "mission/model/mission.h"

/* How fast a skill goes at a mark, and when it gets there from the first one if it never waits. */
typedef struct {
    float speed, seconds;
} LwPace;

typedef enum { LW_PACE_CALM, LW_PACE_GUST, LW_PACE_COUNT } LwPaceKind;

/* A place on the line. */
typedef struct {
    LwVec ship, capsule;           /* in still air; with an empty hook they are the same */
    float ship_room, capsule_room; /* to the nearest wall, up to what anyone needs */
    LwPace paces[LW_SKILL_COUNT][LW_PACE_COUNT];
    /* A bit for each LwCompass: a tow can sit that gust out here, and then go on. */
    guint8 havens;
} LwMark;

typedef struct {
    int first, last; /* marks */
    int capsule;     /* or LW_NO_CAPSULE, for the way home */
    bool towing;
} LwLeg;

/* Marks on which a blockade would do harm. */
typedef struct {
    int blockade;
    int first, last;
    int hold; /* where to wait for it: before any other pass that runs into it */
} LwBlockadePass;

typedef struct {
    const LwWorld *world;
    const LwWorldSpec *spec;
    LwMark *marks;
    /* The same marks for a player who steers through a gust, with each tow moved upwind where that gives the
     * capsule room. By the gust's LwCompass; NULL for a way that the wind never blows. */
    LwMark *leaning[LW_WEST + 1];
    LwBlockadePass *passes; /* by their first mark */
    LwLeg legs[2 * LW_MAX_CAPSULES + 1];
    int mark_count, pass_count, leg_count;
    int cycle, gust_begins, gust_ends; /* of the wind, in ticks */
    bool is_gale;      /* the ship cannot stand against it slowly enough to touch a wall unhurt */
    bool doubles_back; /* to its capsule, in the middle of a tow */
} LwCourse;

/* Both borrow the world. The first plans a roomy route, and the second takes that of a flight under LW_BARE.
 * They return NULL if there is no route, or the flight does not win by towing one capsule after another. */
LwCourse *lw_plan_course(const LwWorld *world, const LwWork *work);
LwCourse *lw_course_new(const LwWorld *world, const LwReplay *still_air);
void lw_course_free(LwCourse *course);

/* Whether a tow can wait at the mark through every gust of this wind. */
bool lw_course_is_haven(const LwCourse *course, int mark);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCourse, lw_course_free)
