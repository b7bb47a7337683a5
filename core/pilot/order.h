/* The order in which to rescue capsules. Flying each order would take too long, so they are first tried in a
 * model: each rescue takes as long as in still air, and stands still while a gust blows on a risky stretch.
 */
#pragma once

#include "flight.h"

typedef struct {
    int count;
    int capsules[LW_MAX_CAPSULES];
    int ticks; /* that the model expects it to take */
} LwOrder;

/* The capsules that have to be rescued, or all. As in the file, but that it ends with a required one: the
 * game is won when the last of those is in. */
LwOrder lw_order_as_listed(const LwWorldSpec *spec, bool with_optional);
/* Moves the capsule at place `from` to place `to`. Returns false if it then ends with an optional one. */
bool lw_order_move(LwOrder *order, const LwWorldSpec *spec, int from, int to);

typedef struct LwTimetable LwTimetable;

/* From a clean win in still air. `head_starts` are the ticks that each capsule's rescue saves if it is the
 * first, and so sets off from the ship's start and not from the port. */
LwTimetable *lw_timetable_new(const LwWorld *world, const LwReplay *still_air, const int *head_starts);
void lw_timetable_free(LwTimetable *timetable);
/* Of LwOrder, quickest first: the best that it finds, and those that are one move from that. */
GArray *lw_timetable_rank_orders(const LwTimetable *timetable, LwOrder order);
/* The ticks that the wind costs a flight from that start, in the best of the first few `orders`. `harmless`
 * has a bit for each LwCompass toward which a gust is taken to cost nothing. */
int lw_timetable_expect_delay(const LwTimetable *timetable, const GArray *orders, int wind_start,
                              unsigned harmless);
/* How long that rescue takes in still air. */
int lw_timetable_get_still_ticks(const LwTimetable *timetable, int capsule, bool is_first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTimetable, lw_timetable_free)
