/* The pilots' routes shave every corner, which nobody does on a keyboard. This lets the walls push the line
 * away, both where the ship comes close and where the capsule that it tows does. */
#include "human-private.h"
#include "plan/space.h"

typedef struct {
    LwSpace space;
    const LwLeg *leg;
    int count;
    const LwMark *plain; /* of a leaning line, the marks that it started as; else NULL */
    LwCompass toward;    /* the gust that it leans into */
    float least_room;    /* that easing may leave the ship */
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

static float discomfort_of(float room)
{
    return crowding(room) * (1 - room / ROOM_TO_SPARE);
}

/* For as long as the expert takes to reach the mark from the one before. */
static LwVec blow(const Line *line, int mark, LwVec capsule)
{
    const LwWorldSpec *spec = line->space.spec;
    if (mark == 0 || !lw_world_is_exposed(line->space.world, capsule, line->toward))
        return capsule;
    float seconds = line->plain[mark].paces[LW_SKILL_EXPERT][LW_PACE_GUST].seconds -
                    line->plain[mark - 1].paces[LW_SKILL_EXPERT][LW_PACE_GUST].seconds;
    /* No further than leaves its centre outside a wall, from where it can be put back. */
    return lw_along(capsule, lw_compass_vector(line->toward),
                    lw_min(spec->wind.speed * seconds, spec->rules.capsule_radius));
}

/* Tows the capsule along the marks, in the gust or in calm air, and adds how the walls push it at each.
 * Returns its discomfort. The marks get its calm track. */
static float survey_tow(const Line *line, LwMark *marks, bool in_gust, LwVec *pushes)
{
    const LwRules *rules = &line->space.spec->rules;
    LwVec capsule = line->space.spec->capsules[line->leg->capsule].at, away = {0, 0};
    float discomfort = 0;
    for (int i = 0; i < line->count; i++) {
        float room = ROOM_TO_SPARE;
        capsule = in_gust ? blow(line, i, capsule) : capsule;
        if (lw_distance(capsule, marks[i].ship) > rules->cable_length) {
            /* Two half steps, as the game takes many small ones. */
            capsule = lw_towed_to(rules, lw_lerp(marks[MAX(i - 1, 0)].ship, marks[i].ship, 0.5f), capsule);
            capsule = lw_towed_to(rules, marks[i].ship, capsule);
            room = room_round(line, capsule, rules->capsule_radius, &away);
            pushes[i] = lw_along(pushes[i], away, CAPSULE_WEIGHT * crowding(room));
            discomfort += CAPSULE_WEIGHT * discomfort_of(room);
        }
        if (!in_gust) {
            marks[i].capsule = capsule;
            marks[i].capsule_room = room;
        } else if (room < 0) {
            capsule = lw_along(capsule, away, -room);
        }
    }
    return discomfort;
}

/* Returns the line's discomfort, and how the walls push each mark. A leaning line must do in calm air too,
 * since the gust may begin or end anywhere along it. */
static float survey(const Line *line, LwMark *marks, LwVec *pushes)
{
    const LwRules *rules = &line->space.spec->rules;
    g_autofree LwVec *on_capsule = g_new0(LwVec, line->count);
    float discomfort = 0;
    for (int i = 0; i < line->count; i++) {
        LwMark *mark = &marks[i];
        LwVec away;
        mark->ship_room = room_round(line, mark->ship, rules->ship_radius, &away);
        pushes[i] = lw_scale(away, crowding(mark->ship_room));
        discomfort += discomfort_of(mark->ship_room);
        mark->capsule = mark->ship;
        mark->capsule_room = ROOM_TO_SPARE;
    }
    if (line->leg->towing)
        discomfort += survey_tow(line, marks, false, on_capsule);
    if (line->plain)
        discomfort += survey_tow(line, marks, true, on_capsule);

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

static bool has_room(const Line *line, const LwMark *mark, LwVec moved)
{
    const LwWorldSpec *spec = line->space.spec;
    /* The waits for blockades are planned on the plain line. */
    for (int i = 0; line->plain && i < spec->blockade_count; i++) {
        LwRect area = lw_rect_grown(spec->blockades[i].area, BLOCKADE_MARGIN);
        if (lw_rect_contains(area, moved) && !lw_rect_contains(area, mark->ship))
            return false;
    }
    return lw_world_is_free(line->space.world, moved,
                            spec->rules.ship_radius + lw_clamp(mark->ship_room, 0, line->least_room));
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
        if (has_room(line, &from[i], moved))
            to[i].ship = moved;
    }
}

static void ease(Line line, LwMark *best)
{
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

static Line line_of(const LwCourse *course, const LwLeg *leg)
{
    return (Line){lw_space_of(course->world), leg, .count = leg->last - leg->first + 1};
}

void lw_ease_leg(const LwCourse *course, const LwLeg *leg)
{
    ease(line_of(course, leg), course->marks + leg->first);
}

void lw_lean_leg(const LwCourse *course, const LwLeg *leg, LwCompass toward)
{
    const LwTraits *traits = &lw_traits[LW_SKILL_EXPERT];
    Line line = line_of(course, leg);
    line.plain = course->marks + leg->first;
    line.toward = toward;
    /* With less the ship would have to slow down, and the capsule would hang further out. */
    line.least_room = traits->wobble * lw_skill_top_speed(&course->spec->rules, traits, true) +
                      lw_skill_excursion(course->spec, traits);
    ease(line, course->leaning[toward] + leg->first);
}
