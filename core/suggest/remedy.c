/* Chooses a remedy. All rectangles here are in the street's frame. */
#include "remedy-private.h"

static void gather_walls(Site *site, const LwDoorway *doorway)
{
    int count;
    const LwRect *walls = lw_wall_graph_get_walls(site->request->graph, &count);
    LwVec wind = lw_compass_vector(site->frame.toward);
    bool first_is_floor = lw_dot(lw_sub(doorway->ends[0], doorway->ends[1]), wind) > 0;
    for (int side = 0; side < 2; side++) {
        site->numbers[side] = doorway->walls[side ^ first_is_floor];
        LwRect wall = lw_street_frame_enter(site->frame, walls[site->numbers[side]]);
        g_array_append_val(site->walls, wall);
    }
    LwRect near = lw_rect_grown(lw_rect_spanning(doorway->ends[0], doorway->ends[1]),
                                SECTIONS_EACH_WAY * SECTION_SPACING);
    for (int i = 0; i < count; i++)
        if (i != site->numbers[0] && i != site->numbers[1] && lw_rect_overlaps(near, walls[i])) {
            LwRect wall = lw_street_frame_enter(site->frame, walls[i]);
            g_array_append_val(site->walls, wall);
        }
}

bool lw_site_is_blocked(const Site *site, LwRect ground)
{
    for (guint i = 2; i < site->walls->len; i++)
        if (lw_rect_intrudes(*wall_at(site->walls, i), ground))
            return true;
    return false;
}

bool lw_site_crowds_a_body(const Site *site, LwRect ground)
{
    const LwWorldSpec *spec = lw_world_get_spec(site->request->world);
    ground = lw_street_frame_leave(site->frame, ground);
    for (int i = 0; i < spec->capsule_count; i++)
        if (lw_rect_touches(ground, spec->capsules[i].at, 2 * spec->rules.capsule_radius))
            return true;
    return lw_rect_touches(ground, spec->ship, 2 * spec->rules.ship_radius) ||
           lw_rect_touches(ground, spec->port, spec->rules.dock_radius + spec->rules.capsule_radius);
}

/* The least gap that new ground leaves to the walls in front of it. It has grown downwind if `from_ceiling`.
 */
static float gap_left(const Site *site, LwRect ground, bool from_ceiling)
{
    float least = INFINITY;
    for (guint i = 0; i < site->walls->len; i++) {
        LwRect wall = *wall_at(site->walls, i);
        /* Walls that reach back to where it grew from are its neighbours on the same side. */
        bool is_in_front = from_ceiling ? wall.y0 > ground.y0 + 2 * site->rules->capsule_radius
                                        : wall.y1 < ground.y1 - 2 * site->rules->capsule_radius;
        bool is_same_side = false;
        for (int at = MAX(lw_street_get_section(&site->street, wall.x0), site->street.first);
             at <= MIN(lw_street_get_section(&site->street, wall.x1), site->street.last); at++)
            is_same_side |= from_ceiling ? site->street.sections[at].ceiling == wall.y1
                                         : site->street.sections[at].floor == wall.y0;
        if (is_in_front && !is_same_side)
            least = lw_min(least, lw_rect_gap(ground, wall));
    }
    return least;
}

float lw_size_of_squeeze(const LwRules *rules, float gap)
{
    if (gap < lw_least_gap_width(rules) - LW_LENGTH_SLACK)
        return INFINITY;
    return SIZE_OF_A_SQUEEZE * lw_max(lw_fair_gap_width(rules) - gap, 0);
}

/* A gate shuts the doorway anywhere between its two walls, and on along the street until something opens off
 * it. */
static int find_end(const Site *site, int way)
{
    const LwStreet *street = &site->street;
    const LwRect *pair = wall_at(site->walls, 0);
    float diameter = 2 * site->rules->capsule_radius;
    int at = SECTIONS_EACH_WAY;
    for (;
         at + way >= street->first && at + way <= street->last && ABS(at - SECTIONS_EACH_WAY) < FURTHEST_GATE;
         at += way) {
        const LwSection *here = &street->sections[at], *next = here + way;
        float x = lw_street_get_x(street, at + way);
        float jump = lw_max(fabsf(next->ceiling - here->ceiling), fabsf(next->floor - here->floor));
        /* A wall that stands further out from either of the two could have another way behind it. */
        bool is_between_them = x >= lw_max(pair[0].x0, pair[1].x0) && x <= lw_min(pair[0].x1, pair[1].x1) &&
                               lw_max(next->ceiling - pair[0].y1, pair[1].y0 - next->floor) < diameter;
        if (!is_between_them && jump >= diameter)
            break;
    }
    return at;
}

float lw_find_bite(const LwStreet *street, int first, int last, LwRect *gate)
{
    float deepest = -INFINITY;
    for (int i = MAX(first, street->first); i <= MIN(last, street->last); i++) {
        const LwSection *section = &street->sections[i];
        float x = lw_street_get_x(street, i);
        if (section->has_floor && section->hang - section->floor > deepest) {
            deepest = section->hang - section->floor;
            *gate = (LwRect){x, section->ceiling, x, section->floor};
        }
    }
    return deepest;
}

static float find_bite_among(const Site *site, const GArray *walls, LwVec at, LwRect *gate)
{
    LwStreet street;
    lw_street_survey(&street, site->frame, walls, at, site->breeze);
    return lw_find_bite(&street, site->first, site->last, gate);
}

/* Or NULL, for the arena's edge. */
static const LwObject *object_of(const Site *site, int number)
{
    const LwMission *mission = site->request->base->mission;
    int building = number - LW_ARENA_EDGES, bridge = building - lw_mission_count(mission, LW_KIND_BUILDING);
    return bridge >= 0     ? lw_mission_get(mission, LW_KIND_BRIDGE, bridge)
           : building >= 0 ? lw_mission_get(mission, LW_KIND_BUILDING, building)
                           : NULL;
}

static LwRemedy move_edge(const Site *site, bool ceiling)
{
    const LwObject *object = object_of(site, site->numbers[!ceiling]);
    if (!object || lw_keep_has_object(site->request->base->keep, site->request->base->mission, object))
        return no_remedy;
    g_autoptr(GArray) walls = g_array_copy(site->walls);
    const LwRect before = *wall_at(walls, !ceiling);
    float face = ceiling ? before.y1 : before.y0,
          other = ceiling ? wall_at(walls, 1)->y0 : wall_at(walls, 0)->y1;
    float width = fabsf(other - face);
    LwRemedy remedy = no_remedy;
    int most = (int)((lw_min(width - lw_least_gap_width(site->rules), FURTHEST_NARROWING) + LW_LENGTH_SLACK) /
                     EDGE_STEP);
    /* A move no larger than the margin would leave nothing to prove. */
    for (int fails = 1, holds = most + 1, steps = most; steps > fails; steps = (fails + holds) / 2) {
        float moved = face + (ceiling ? EDGE_STEP : -EDGE_STEP) * (float)steps;
        LwRect ground = lw_rect_spanning((LwVec){before.x0, face}, (LwVec){before.x1, moved}), gate = {0};
        *wall_at(walls, !ceiling) = lw_rect_union(before, ground);
        float bite = find_bite_among(site, walls, (LwVec){site->at.x, (moved + other) / 2}, &gate);
        if (bite < site->bite) {
            fails = steps;
            continue;
        }
        holds = steps;
        float size = lw_size_of_ground(lw_rect_area(ground)) +
                     lw_size_of_squeeze(site->rules, gap_left(site, ground, ceiling));
        remedy = (LwRemedy){lw_site_crowds_a_body(site, ground) ? INFINITY : size,
                            LW_REMEDY_EDGE,
                            .bite = bite,
                            .gate = gate,
                            .ground = ground,
                            .wall = object->uid,
                            .moves_ceiling = ceiling,
                            .width_before = gate.y1 - gate.y0 + ground.y1 - ground.y0};
    }
    return remedy;
}

static LwRemedy add_pier_at(const Site *site, float x)
{
    const LwStreet *street = &site->street;
    LwRect pier = {x, 0, x + WALL_THICKNESS, -INFINITY};
    float hang = -INFINITY, ceiling = -INFINITY, floor = INFINITY;
    for (int i = lw_street_get_section(street, pier.x0 + SECTION_SPACING);
         i <= lw_street_get_section(street, pier.x1 - SECTION_SPACING); i++) {
        const LwSection *section = &street->sections[i];
        if (i < site->first || i > site->last || !section->has_floor)
            return no_remedy;
        hang = lw_max(hang, section->hang);
        ceiling = lw_max(ceiling, section->ceiling);
        floor = lw_min(floor, section->floor);
        pier.y1 = lw_max(pier.y1, section->floor);
    }
    pier.y0 = lw_min(lw_snap(hang - site->bite), floor - 2 * GAP_MARGIN);
    if (hang == -INFINITY || pier.y0 <= ceiling || floor - pier.y0 > FURTHEST_NARROWING ||
        lw_site_crowds_a_body(site, pier))
        return no_remedy;
    float size = SIZE_OF_A_NEW_WALL + lw_size_of_ground(lw_rect_area(pier)) +
                 lw_size_of_squeeze(site->rules, gap_left(site, pier, false));
    return (LwRemedy){size,
                      LW_REMEDY_PIER,
                      .bite = lw_max(hang - pier.y0, site->bite),
                      .gate = {pier.x0, ceiling, pier.x1, pier.y0},
                      .ground = pier,
                      .width_before = floor - ceiling};
}

static void prefer(LwRemedy *best, LwRemedy other)
{
    if (other.size < best->size)
        *best = other;
}

/* At half units, as a designer would place it. */
static LwRemedy add_pier(const Site *site)
{
    LwRemedy best = no_remedy;
    for (int half = (int)floorf(2 * lw_street_get_x(&site->street, site->first));
         (float)half / 2 < lw_street_get_x(&site->street, site->last); half++)
        prefer(&best, add_pier_at(site, (float)half / 2));
    return best;
}

static LwRemedy seal(const Site *site, LwRect span)
{
    float wider = lw_max(WALL_THICKNESS - (span.x1 - span.x0), 0) / 2;
    float deeper = lw_max(WALL_THICKNESS - (span.y1 - span.y0), 0) / 2;
    if (wider > WALL_THICKNESS / 4)
        span = (LwRect){lw_snap(span.x0 - wider), span.y0, lw_snap(span.x1 + wider), span.y1};
    if (deeper > WALL_THICKNESS / 4)
        span = (LwRect){span.x0, lw_snap(span.y0 - deeper), span.x1, lw_snap(span.y1 + deeper)};
    if (lw_site_crowds_a_body(site, span))
        return no_remedy;
    return (LwRemedy){SIZE_OF_A_NEW_WALL + lw_size_of_ground(lw_rect_area(span)) +
                          SIZE_OF_WALLING_OFF * lw_max(span.x1 - span.x0, span.y1 - span.y0),
                      LW_REMEDY_SEAL, .gate = span};
}

static LwRect get_reach(const Site *site)
{
    LwRect reach = lw_rect_around(site->at, SECTION_SPACING);
    for (int i = site->first; i <= site->last; i++) {
        const LwSection *section = &site->street.sections[i];
        float x = lw_street_get_x(&site->street, i);
        reach = lw_rect_union(
            reach, (LwRect){x - SECTION_SPACING, section->ceiling, x + SECTION_SPACING, section->floor});
    }
    return reach;
}

bool lw_refusal_bears_on(const LwRemedy *refused, const LwRemedy *other)
{
    /* An edit that was too slight for one gust most likely is for the other. */
    bool is_same_gust = refused->frame.toward == other->frame.toward;
    LwRect place = lw_street_frame_leave(refused->frame,
                                         refused->kind == LW_REMEDY_CHANNEL ? refused->span : refused->gate);
    return (is_same_gust || refused->kind != LW_REMEDY_NONE) && refused->frame.ahead == other->frame.ahead &&
           lw_rect_contains(lw_street_frame_leave(other->frame, other->reach), lw_rect_centre(place));
}

static void heed_refusals(Site *site, const LwRemedy *here)
{
    site->bite = FIRST_BITE;
    site->shortest = SHORTEST_CHANNEL;
    for (guint i = 0; i < site->request->refused->len; i++) {
        const LwRemedy *refused = &g_array_index(site->request->refused, LwRemedy, i);
        /* What the estimate makes of a street with its shelters gone says nothing of the street as it is. */
        if (!lw_refusal_bears_on(refused, here) || (refused->exposes && !site->breeze.everywhere))
            continue;
        if (refused->kind == LW_REMEDY_CHANNEL)
            site->shortest = lw_max(site->shortest, refused->gate.x1 - refused->gate.x0 + BOLDER_CHANNEL);
        else
            site->bite = lw_max(site->bite, refused->bite + BOLDER_BITE);
    }
}

static LwRemedy shut_by_gust(Site *site, guint kinds)
{
    lw_street_survey(&site->street, site->frame, site->walls, site->at, site->breeze);
    site->first = find_end(site, -1);
    site->last = find_end(site, 1);
    LwRemedy as_it_is = {SIZE_OF_A_SHUT_GAP, LW_REMEDY_NONE, .frame = site->frame, .reach = get_reach(site)};
    heed_refusals(site, &as_it_is);
    as_it_is.bite = lw_find_bite(&site->street, site->first, site->last, &as_it_is.gate);
    if (as_it_is.bite >= site->bite)
        return as_it_is;
    LwRemedy best = no_remedy;
    for (int ceiling = 0; ceiling < 2 && kinds & LW_REMEDY_EDGE; ceiling++)
        prefer(&best, move_edge(site, ceiling));
    if (kinds & LW_REMEDY_PIER)
        prefer(&best, add_pier(site));
    if (kinds & LW_REMEDY_CHANNEL)
        prefer(&best, lw_build_channel(site));
    return best;
}

static LwRemedy expose_and_shut(Site *site, guint kinds)
{
    site->breeze.everywhere = true;
    LwRemedy remedy = shut_by_gust(site, kinds);
    remedy.frame = site->frame;
    remedy.exposes = true;
    if (remedy.size < INFINITY)
        remedy.size += lw_size_of_exposing(site->request->base, &remedy);
    return remedy;
}

LwRemedy lw_choose_remedy(const LwRemedyRequest *request, const LwDoorway *doorway)
{
    g_autoptr(GArray) walls = g_array_new(false, false, sizeof(LwRect));
    float ahead = lw_blows_along_x(request->toward) ? doorway->heading.y : doorway->heading.x;
    Site site = {request,
                 &request->base->mission->rules,
                 {request->toward, ahead < 0 ? -1.0f : 1.0f},
                 {request->world, request->wind_speed, false},
                 .walls = walls};
    gather_walls(&site, doorway);
    LwRect span = lw_street_frame_enter(site.frame, lw_rect_spanning(doorway->ends[0], doorway->ends[1]));
    site.at = lw_rect_centre(span);
    /* The walls in between have doorways of their own. */
    if (lw_site_is_blocked(&site, span))
        return no_remedy;

    guint kinds = request->kinds;
    if (lw_proposal_choose_wall_kind(request->base) == LW_KIND_COUNT)
        kinds &= ~(LW_REMEDY_PIER | LW_REMEDY_CHANNEL | LW_REMEDY_SEAL);
    LwRemedy best = kinds & LW_REMEDY_SEAL ? seal(&site, span) : no_remedy;
    bool is_across_the_street = span.x1 - span.x0 < LW_LENGTH_SLACK;
    if (is_across_the_street) {
        prefer(&best, shut_by_gust(&site, kinds));
        if (kinds & LW_REMEDY_EXPOSE && best.size > SIZE_OF_A_ZONE)
            prefer(&best, expose_and_shut(&site, kinds));
    }
    best.frame = site.frame;
    best.span = span;
    best.reach = is_across_the_street ? get_reach(&site) : span;
    return best;
}

float lw_least_remedy_size(const LwRemedyRequest *request, const LwDoorway *doorway)
{
    const LwRules *rules = &request->base->mission->rules;
    LwVec gap = lw_sub(doorway->ends[1], doorway->ends[0]);
    bool is_across_the_street = fabsf(lw_cross(gap, lw_compass_vector(request->toward))) < LW_LENGTH_SLACK;
    if (!is_across_the_street && !(request->kinds & LW_REMEDY_SEAL))
        return INFINITY;
    /* No capsule hangs lower than at the end of its cable. */
    float deepest =
        is_across_the_street ? rules->ship_radius + rules->cable_length + rules->capsule_radius : 0;
    float excess = lw_length(gap) - deepest;
    if (excess <= 0)
        return 0;
    return request->kinds ? lw_size_of_ground(excess * WALL_THICKNESS / 2) : INFINITY;
}
