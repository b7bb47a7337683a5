#include "street.h"

#include "sim/cable.h"

#include "proposal.h"

static LwRect mirrored(LwStreetFrame frame, LwRect rect)
{
    LwVec wind = lw_compass_vector(frame.toward);
    float down = wind.x + wind.y;
    return lw_rect_spanning((LwVec){frame.ahead * rect.x0, down * rect.y0},
                            (LwVec){frame.ahead * rect.x1, down * rect.y1});
}

LwRect lw_street_frame_enter(LwStreetFrame frame, LwRect on_map)
{
    return mirrored(frame, lw_rect_swapped_if(on_map, lw_blows_along_x(frame.toward)));
}

LwRect lw_street_frame_leave(LwStreetFrame frame, LwRect in_frame)
{
    return lw_rect_swapped_if(mirrored(frame, in_frame), lw_blows_along_x(frame.toward));
}

float lw_street_get_x(const LwStreet *street, int section)
{
    return street->middle + (float)(section - SECTIONS_EACH_WAY) * SECTION_SPACING;
}

int lw_street_get_section(const LwStreet *street, float x)
{
    return (int)lw_clamp((x - street->middle) / SECTION_SPACING + SECTIONS_EACH_WAY + 0.5f, 0,
                         2 * SECTIONS_EACH_WAY);
}

/* Inside a wall, the floor is above the ceiling. */
static LwSection measure(const GArray *walls, LwVec at)
{
    LwSection section = {at.y - OPEN_GROUND_REACH, at.y + OPEN_GROUND_REACH, false, false, -INFINITY};
    for (guint i = 0; i < walls->len; i++) {
        LwRect wall = g_array_index(walls, LwRect, i);
        if (at.x < wall.x0 || at.x > wall.x1)
            continue;
        if (wall.y0 <= at.y && wall.y1 > section.ceiling) {
            section.ceiling = wall.y1;
            section.has_ceiling = true;
        }
        if (wall.y1 >= at.y && wall.y0 < section.floor) {
            section.floor = wall.y0;
            section.has_floor = true;
        }
    }
    return section;
}

/* Finds the section at `at->x` that a capsule can enter from `before`, as near to `at->y` as it can. */
static bool step_into(const GArray *walls, LwSection before, float radius, LwVec *at, LwSection *section)
{
    for (int i = 0; (float)i * radius / 2 < before.floor - before.ceiling; i++) {
        int steps = i % 2 ? (i + 1) / 2 : -i / 2;
        LwVec tried = {at->x, at->y + (float)steps * radius};
        if (tried.y < before.ceiling || tried.y > before.floor)
            continue;
        *section = measure(walls, tried);
        float low = lw_max(section->ceiling, before.ceiling), high = lw_min(section->floor, before.floor);
        if (high - low >= 2 * radius) {
            at->y = lw_clamp(at->y, low + radius, high - radius);
            return true;
        }
    }
    return false;
}

/* Returns the last section that it got to. Beyond a side street that opens upwind a capsule may come or go
 * any way, so the walls there bind it to nothing, and the ground counts as open. */
static int follow(LwStreet *street, const GArray *walls, LwVec at, float radius, int way)
{
    int i = SECTIONS_EACH_WAY;
    for (float open = 0; ABS(i - SECTIONS_EACH_WAY) < SECTIONS_EACH_WAY; i += way) {
        LwSection *next = &street->sections[i + way];
        at.x = lw_street_get_x(street, i + way);
        if (open >= OPEN_GROUND_REACH)
            break;
        if (open >= SIDE_STREET)
            *next = (LwSection){at.y - OPEN_GROUND_REACH, at.y + OPEN_GROUND_REACH, .hang = -INFINITY};
        else if (!step_into(walls, street->sections[i], radius, &at, next))
            break;
        open = next->has_ceiling ? 0 : open + SECTION_SPACING;
    }
    return i;
}

/* The furthest upwind that the ship's centre fits at each section. */
static void fit_under_ceiling(const LwStreet *street, float radius, float *highest)
{
    int reach = (int)lw_min(radius / SECTION_SPACING, SECTIONS_EACH_WAY);
    for (int i = street->first; i <= street->last; i++)
        highest[i] = -INFINITY;
    for (int off = -reach; off <= reach; off++) {
        float apart = (float)off * SECTION_SPACING, below = sqrtf(lw_max(radius * radius - apart * apart, 0));
        for (int i = street->first + MAX(-off, 0); i <= street->last - MAX(off, 0); i++)
            highest[i] = lw_max(highest[i], street->sections[i + off].ceiling + below);
    }
}

/* As near to that as the ship can keep at one slope. */
static void hug_ceiling(const LwStreet *street, const float *highest, float climb, float *line)
{
    for (int i = street->first; i <= street->last; i++)
        line[i] = i > street->first ? lw_max(highest[i], line[i - 1] - climb * SECTION_SPACING) : highest[i];
    for (int i = street->last - 1; i >= street->first; i--)
        line[i] = lw_max(line[i], line[i + 1] - climb * SECTION_SPACING);
}

static float push_at(const LwStreet *street, LwBreeze breeze, LwVec at)
{
    if (breeze.everywhere)
        return breeze.speed;
    LwVec on_map = lw_add(lw_scale(street->along, at.x), lw_scale(street->downwind, at.y));
    /* The world knows only the ways that its own wind blows, which the frame's is one of. */
    return lw_world_is_exposed(breeze.world, on_map, street->frame.toward) ? breeze.speed : 0;
}

static void tow(LwStreet *street, LwBreeze breeze, const float *highest, float climb)
{
    const LwRules *rules = &lw_world_get_spec(breeze.world)->rules;
    float line[G_N_ELEMENTS(street->sections)] = {0},
          engine = rules->tow_speed * lw_max(rules->boost_factor, 1);
    hug_ceiling(street, highest, climb, line);
    LwVec ship = {lw_street_get_x(street, street->first), line[street->first]};
    LwVec capsule = {ship.x - rules->cable_length, ship.y};
    float blown_from = capsule.x;
    for (int i = street->first + 1, passed = street->first; i <= street->last; i++) {
        LwVec next = {lw_street_get_x(street, i), line[i]}, heading = lw_unit(lw_sub(next, ship));
        float drift = rules->ship_drift * push_at(street, breeze, ship), across = drift * heading.x;
        float speed = drift * heading.y + sqrtf(lw_max(engine * engine - across * across, 0));
        float seconds = lw_distance(ship, next) / lw_max(speed, engine / 10);
        int at = lw_street_get_section(street, capsule.x);
        /* With nothing overhead, a pilot can bring the capsule in as high as it likes. */
        bool is_under_a_wall = at >= street->first && street->sections[at].has_ceiling;
        float push = is_under_a_wall ? push_at(street, breeze, capsule) : 0;
        blown_from = push > 0 ? blown_from : capsule.x;
        capsule.y += capsule.x - blown_from >= RUN_IN ? seconds * push : 0;
        ship = next;
        capsule = lw_towed_to(rules, ship, capsule);
        for (at = MIN(lw_street_get_section(street, capsule.x), street->last); passed < at; passed++) {
            LwSection *section = &street->sections[passed + 1];
            capsule.y = lw_max(capsule.y, section->ceiling + rules->capsule_radius);
            float hang = capsule.y + rules->capsule_radius;
            section->hang = section->hang == -INFINITY ? hang : lw_min(section->hang, hang);
        }
    }
}

void lw_street_survey(LwStreet *street, LwStreetFrame frame, const GArray *walls, LwVec at, LwBreeze breeze)
{
    const LwRules *rules = &lw_world_get_spec(breeze.world)->rules;
    float radius = rules->capsule_radius, highest[G_N_ELEMENTS(street->sections)] = {0};
    street->frame = frame;
    street->along = lw_blows_along_x(frame.toward) ? (LwVec){0, frame.ahead} : (LwVec){frame.ahead, 0};
    street->downwind = lw_compass_vector(frame.toward);
    street->middle = at.x;
    street->sections[SECTIONS_EACH_WAY] = measure(walls, at);
    street->first = follow(street, walls, at, radius, -1);
    street->last = follow(street, walls, at, radius, 1);
    fit_under_ceiling(street, rules->ship_radius, highest);
    for (guint i = 0; i < G_N_ELEMENTS(CLIMBS); i++)
        tow(street, breeze, highest, CLIMBS[i]);
}
