/* The fastest clean flights that beam search finds: in still air, and in the wind. */
#pragma once

#include "base/work.h"
#include "order.h"

/* Each is NULL if none was found. */
typedef struct {
    LwReplay *still_air;    /* with the guns on */
    LwReplay *par;          /* the full game, from the real start */
    LwTimetable *timetable; /* these two come with the flight in still air */
    GArray *orders;         /* of LwOrder, as the timetable ranks them */
} LwFastest;

/* More effort never gives slower flights. Uses one thread. */
LwFastest lw_find_fastest(const LwWorld *world, bool with_optional, int effort, const LwWork *work);
void lw_fastest_clear(LwFastest *fastest);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwFastest, lw_fastest_clear)
