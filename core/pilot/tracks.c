#include "tracks.h"

#include "blind.h"
#include "logbook.h"

/* A corner juts out if a point this far beyond it, both ways, is further than this from every wall. */
static const float BEYOND_CORNER = 0.02f, CLEAR_OF_WALLS = 0.025f;

/* A track keeps a point once it has gone this far, or less where it bends. */
static const float TRACK_SPACING = 0.25f, STRAIGHT_ENOUGH = 0.004f, LONGEST_STRETCH = 2;

static void extend_track(GArray *track, LwVec at)
{
    LwVec *points = (LwVec *)track->data;
    guint count = track->len;
    if (count >= 2 &&
        (lw_distance(points[count - 2], at) < TRACK_SPACING ||
         (lw_distance(points[count - 2], at) < LONGEST_STRETCH &&
          lw_distance_to_segment(points[count - 1], points[count - 2], at) < STRAIGHT_ENOUGH / 16)))
        points[count - 1] = at;
    else
        g_array_append_val(track, at);
}

static void watch_flight(const LwRun *run, const LwTickEvents *events, void *data)
{
    LwFlightSet *flight_set = data;
    for (int i = 0; i < events->count; i++) {
        const LwEvent *event = &events->events[i];
        if (event->kind != LW_EVENT_HOOKED || flight_set->capsule_tracks[event->body])
            continue;
        flight_set->order[flight_set->order_count++] = event->body;
        flight_set->capsule_tracks[event->body] = g_array_new(false, false, sizeof(LwVec));
        extend_track(flight_set->capsule_tracks[event->body], event->at);
    }
    extend_track(flight_set->ship_track, run->ship.at);
    if (run->towed != LW_NO_CAPSULE)
        extend_track(flight_set->capsule_tracks[run->towed], run->capsules[run->towed].at);
}

/* The nearest corner that a capsule here would touch. */
static bool find_corner(const LwSpace *space, LwVec capsule, LwVec *corner)
{
    float least = space->spec->rules.capsule_radius;
    bool found = false;
    LwRectSpan near = lw_rect_index_near(space->walls, capsule);
    for (const LwRect *wall = near.begin; wall != near.end; wall++)
        for (int i = 0; i < 4; i++) {
            LwVec at = {i & 1 ? wall->x1 : wall->x0, i & 2 ? wall->y1 : wall->y0};
            LwVec outside = lw_add(
                at, (LwVec){i & 1 ? BEYOND_CORNER : -BEYOND_CORNER, i & 2 ? BEYOND_CORNER : -BEYOND_CORNER});
            if (lw_distance(at, capsule) < least && lw_space_room(space, outside) > CLEAR_OF_WALLS) {
                least = lw_distance(at, capsule);
                *corner = at;
                found = true;
            }
        }
    return found;
}

/* The pilots swing wide. A ship that keeps to the capsule's own track does not, and shows which corners
 * catch. */
static void find_snags(GArray *snags, const LwSpace *space, const GArray *track)
{
    const LwVec *points = (const LwVec *)track->data;
    LwVec capsule = points[0], corner;
    for (guint i = 1; i < track->len; i++) {
        int steps = (int)(lw_distance(points[i - 1], points[i]) / TRACK_SPACING) + 1;
        for (int step = 1; step <= steps; step++) {
            LwVec ship = lw_lerp(points[i - 1], points[i], (float)step / (float)steps);
            capsule = lw_towed_to(&space->spec->rules, ship, capsule);
            if (find_corner(space, capsule, &corner) && !lw_is_near_any(snags, corner, TRACK_SPACING))
                g_array_append_val(snags, corner);
        }
    }
}

void lw_flight_set_track_replay(LwFlightSet *flight_set, const LwWorld *world, const LwReplay *replay,
                                LwConditions conditions)
{
    LwRun run;
    lw_replay_fly(replay, world, conditions, &run, watch_flight, flight_set);
    if (conditions == LW_BARE && run.outcome == LW_WON && run.damage == 0)
        flight_set->still_air = lw_replay_copy(replay);
    LwSpace space = lw_space_of(world);
    for (int i = 0; i < flight_set->order_count; i++)
        find_snags(flight_set->snags, &space, flight_set->capsule_tracks[flight_set->order[i]]);
}

void lw_flight_set_track_route(LwFlightSet *flight_set, const LwWorld *world, const LwRoute *route)
{
    LwFlight flight;
    lw_blind_fly(world, route, 0, LW_BARE, &flight);
    lw_flight_set_track_replay(flight_set, world, flight.replay, LW_BARE);
    lw_flight_clear(&flight);
}

LwFlightSet *lw_flight_set_new_replayed(const LwWorld *world, const LwReplay *replay, LwConditions conditions)
{
    LwFlightSet *flight_set = lw_flight_set_new(1);
    LwRun run;
    lw_run_start(&run, world, replay->wind_start, conditions);
    LwLogbook log = {0};
    lw_logbook_repeat(&log, &run, world, replay);
    lw_logbook_close(&log, &run, flight_set->flights);
    lw_flight_set_count_clean(flight_set);
    lw_flight_set_track_replay(flight_set, world, replay, conditions);
    return flight_set;
}
