/* A route as a person would know it: a line that keeps clear of the walls, and the stretches to time. */
#pragma once

#include "base/work.h"
#include "mission/model/replay.h"
#include "plan/space.h"

#define LW_MARK_SPACING 0.25f
enum { LW_HAZARD_WIND = -1 };
/* How many marks before a stretch a player waits. */
enum { LW_HOLD_BACK = 5 };

/* A place on the line. */
typedef struct {
    LwVec ship, capsule; /* in still air; with an empty hook they are the same */
    float room;          /* between the nearer of them and a wall, up to LW_ROOM_TO_SPARE */
    float speed;         /* the most that the line allows here */
    float seconds;       /* from the first mark, without boost or waiting */
} LwMark;

#define LW_ROOM_TO_SPARE 0.8f

typedef struct {
    int first, last; /* marks */
    int capsule;     /* or LW_NO_CAPSULE, for the way home */
    bool towing;
} LwLeg;

/* Marks on which a gust or a blockade would do harm. */
typedef struct {
    int hazard; /* a blockade's index, or LW_HAZARD_WIND */
    int first, last;
    int hold; /* where to wait for it: before any other stretch that runs into it */
} LwHazardSpan;

typedef struct {
    const LwWorld *world;
    const LwWorldSpec *spec;
    LwMark *marks;
    LwHazardSpan *stretches; /* by their first mark */
    LwLeg legs[2 * LW_MAX_CAPSULES + 1];
    int mark_count, stretch_count, leg_count;
} LwCourse;

/* Both borrow the world. The first plans a roomy route, and the second takes that of a flight under LW_BARE.
 * They return NULL if there is no route, or the flight does not win by towing one capsule after another. */
LwCourse *lw_plan_course(const LwWorld *world, const LwWork *work);
LwCourse *lw_course_new(const LwWorld *world, const LwReplay *still_air);
void lw_course_free(LwCourse *course);

/* Bends a leg's marks away from the walls, and sets their capsules and their room. */
void lw_ease_leg(const LwWorld *world, const LwLeg *leg, LwMark *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCourse, lw_course_free)
