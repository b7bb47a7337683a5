/* The pilots' routes shave every corner, which nobody does on a keyboard. This lets the walls push the line
 * away, both where the ship comes close and where the capsule that it tows does. */
#include "human-private.h"
#include "plan/space.h"

typedef struct {
    LwSpace space;
    const LwLeg *leg;
    int count;
} Line;

/* Past the index's reach lw_space_room() sees nothing, and a line needs to see further. */
static float room_round(const Line *line, LwVec at, float radius, LwVec *away)
{
    const LwRectIndex *walls = line->space.walls;
    LwVec size = line->space.spec->size;
    const LwVec edges[] = {{0, at.y}, {size.x, at.y}, {at.x, 0}, {at.x, size.y}};
    LwVec nearest = edges[0];
    for (guint i = 1; i < G_N_ELEMENTS(edges); i++)
        if (lw_distance(at, edges[i]) < lw_distance(at, nearest))
            nearest = edges[i];
    float reach = lw_max(radius + ROOM_TO_SPARE - walls->reach, 0), least = lw_distance(at, nearest);
    for (int row = lw_rect_index_row(walls, at.y - reach); row <= lw_rect_index_row(walls, at.y + reach);
         row++)
        for (int column = lw_rect_index_column(walls, at.x - reach);
             column <= lw_rect_index_column(walls, at.x + reach); column++) {
            LwRectSpan near = lw_rect_index_cell(walls, column, row);
            for (const LwRect *wall = near.begin; wall != near.end; wall++) {
                LwVec point = lw_rect_nearest(*wall, at), off = lw_sub(at, point);
                if (lw_dot(off, off) < least * least) {
                    least = lw_length(off);
                    nearest = point;
                }
            }
        }
    *away = lw_unit(lw_sub(at, nearest));
    return lw_min(least - radius, ROOM_TO_SPARE);
}

/* How badly a body wants more room: 0 with room to spare, and 1 against a wall. */
static float crowding(float room)
{
    float lack = 1 - room / ROOM_TO_SPARE;
    return lack * lack * lack;
}

/* Tows the capsule along the marks. Returns the line's discomfort, and how the walls push each mark. */
static float survey(const Line *line, LwMark *marks, LwVec *pushes)
{
    const LwWorldSpec *spec = line->space.spec;
    const LwRules *rules = &spec->rules;
    bool towing = line->leg->towing;
    LwVec capsule = towing ? spec->capsules[line->leg->capsule].at : marks[0].ship, away;
    g_autofree LwVec *on_capsule = g_new0(LwVec, line->count);
    float discomfort = 0;
    for (int i = 0; i < line->count; i++) {
        LwMark *mark = &marks[i];
        mark->ship_room = room_round(line, mark->ship, rules->ship_radius, &away);
        pushes[i] = lw_scale(away, crowding(mark->ship_room));
        discomfort += crowding(mark->ship_room) * (1 - mark->ship_room / ROOM_TO_SPARE);
        mark->capsule = towing ? capsule : mark->ship;
        mark->capsule_room = ROOM_TO_SPARE;
        if (!towing || lw_distance(capsule, mark->ship) <= rules->cable_length)
            continue;
        /* Two half steps, as the game takes many small ones. */
        capsule = lw_towed_to(rules, lw_lerp(marks[MAX(i - 1, 0)].ship, mark->ship, 0.5f), capsule);
        capsule = lw_towed_to(rules, mark->ship, capsule);
        mark->capsule = capsule;
        float room = room_round(line, capsule, rules->capsule_radius, &away);
        on_capsule[i] = lw_scale(away, CAPSULE_WEIGHT * crowding(room));
        discomfort += CAPSULE_WEIGHT * crowding(room) * (1 - room / ROOM_TO_SPARE);
        mark->capsule_room = room;
    }

    for (int i = 1; i + 1 < line->count; i++) {
        LwVec slack = lw_sub(lw_lerp(marks[i - 1].ship, marks[i + 1].ship, 0.5f), marks[i].ship);
        discomfort += LINE_STIFFNESS * lw_dot(slack, slack);
    }

    /* The capsule is where the ship has lately drawn it, so its push goes to the marks behind. */
    float share = lw_min(MARK_SPACING / rules->cable_length, 1);
    LwVec carried = {0, 0};
    for (int i = line->count - 1; i >= 0; i--) {
        carried = lw_lerp(carried, on_capsule[i], share);
        pushes[i] = lw_add(pushes[i], carried);
    }
    return discomfort;
}

static void bend(const Line *line, const LwMark *from, const LwVec *pushes, float step, LwMark *to)
{
    for (int i = 0; i < line->count; i++) {
        to[i] = from[i];
        if (i < EASING_BLUR || i >= line->count - EASING_BLUR)
            continue;
        LwVec push = {0, 0};
        for (int j = -EASING_BLUR; j <= EASING_BLUR; j++)
            push = lw_along(push, pushes[i + j],
                            (float)(EASING_BLUR + 1 - ABS(j)) / ((EASING_BLUR + 1) * (EASING_BLUR + 1)));
        LwVec side = lw_perpendicular(lw_unit(lw_sub(from[i + 1].ship, from[i - 1].ship)));
        LwVec slack = lw_sub(lw_lerp(from[i - 1].ship, from[i + 1].ship, 0.5f), from[i].ship);
        float sideways = lw_clamp(2 * lw_dot(push, side), -1, 1) + LINE_SMOOTHING * lw_dot(slack, side);
        LwVec moved = lw_along(from[i].ship, side, step * sideways);
        /* However much room it would make for the capsule, the ship cannot follow a line into a wall. */
        if (lw_world_is_free(line->space.world, moved, line->space.spec->rules.ship_radius))
            to[i].ship = moved;
    }
}

void lw_ease_leg(LwCourse *course, const LwLeg *leg)
{
    Line line = {lw_space_of(course->world), leg, leg->last - leg->first + 1};
    LwMark *best = course->marks + leg->first;
    g_autofree LwMark *bent = g_new0(LwMark, line.count);
    g_autofree LwVec *pushes = g_new0(LwVec, line.count);
    g_autofree LwVec *bent_pushes = g_new0(LwVec, line.count);
    float least = survey(&line, best, pushes), step = FIRST_EASING_STEP;
    for (int round = 0; round < EASING_ROUNDS && step > LAST_EASING_STEP; round++) {
        bend(&line, best, pushes, step, bent);
        float discomfort = survey(&line, bent, bent_pushes);
        if (discomfort >= least) {
            step /= 2;
            continue;
        }
        least = discomfort;
        memcpy(best, bent, line.count * sizeof *best);
        memcpy(pushes, bent_pushes, line.count * sizeof *pushes);
    }
}
