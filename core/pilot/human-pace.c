/* How fast each skill goes: as fast as it can take the bends, and slower where it has less room. */
#include "human-private.h"

float lw_creeping_speed(const LwRules *rules)
{
    return lw_clamp(SHARE_OF_LIMIT * rules->impact_speed, SLOWEST_SHARE * rules->tow_speed, rules->tow_speed);
}

float lw_skill_top_speed(const LwRules *rules, const LwTraits *traits, bool towing)
{
    return (towing ? rules->tow_speed : rules->cruise_speed) *
           (traits->boosts ? lw_max(rules->boost_factor, 1) : 1);
}

float lw_skill_excursion(const LwWorldSpec *spec, const LwTraits *traits)
{
    float drift = spec->wind.blows ? fabsf(spec->rules.ship_drift) * spec->wind.speed : 0;
    float answering = drift / (2 * spec->rules.acceleration);
    /* Starting early, it is first a little upwind and then a little downwind. */
    if (traits->rides_gusts)
        return drift * (GUST_CUE * traits->timing_error + lw_tap_seconds(traits) / 2 + answering / 4);
    return drift * ((float)traits->reaction * LW_DT + answering);
}

static float cornering_speed(const LwCourse *course, const LwMark *marks, const LwLeg *leg, int at,
                             const LwTraits *traits)
{
    LwVec in = lw_sub(marks[at].ship, marks[MAX(at - BEND_SPAN, leg->first)].ship);
    LwVec out = lw_sub(marks[MIN(at + BEND_SPAN, leg->last)].ship, marks[at].ship);
    float turn = at > leg->first ? lw_distance(lw_unit(in), lw_unit(out)) : 0;
    float length = (lw_length(in) + lw_length(out)) / 2;
    return turn > 0 ? sqrtf(traits->grip * course->spec->rules.acceleration * length / turn) : INFINITY;
}

static bool is_exposed(const LwCourse *course, LwVec at)
{
    LwCompass toward = course->spec->wind.toward;
    return lw_world_is_exposed(course->world, at, toward) ||
           lw_world_is_exposed(course->world, at, lw_compass_opposite(toward));
}

/* Whether the ship is, or has just been, where a gust would push it. */
static bool is_in_the_wind(const LwCourse *course, int at)
{
    for (int i = MAX(at - BRACING_MARKS, 0); i <= at; i += 2)
        if (is_exposed(course, course->marks[i].ship))
            return true;
    return false;
}

/* Whoever answers late is carried that far each time. Whoever rides gusts is off only by chance, and chance
 * errors seldom add up. */
static float room_left_by_gust(const LwWorldSpec *spec, const LwTraits *traits, float room)
{
    float excursion = lw_skill_excursion(spec, traits);
    return traits->rides_gusts && room > excursion ? sqrtf(room * room - excursion * excursion)
                                                   : room - excursion;
}

bool lw_gust_endangers_ship(const LwCourse *course, int mark, const LwTraits *traits, LwCompass toward)
{
    const LwRules *rules = &course->spec->rules;
    LwVec ship = course->marks[mark].ship;
    if (!course->is_gale || !lw_world_is_exposed(course->world, ship, toward))
        return false;
    /* Downwind as the gust begins, and upwind as it ends. */
    LwVec errors = {lw_skill_excursion(course->spec, traits), 2 * traits->aim_error}, back = ship;
    LwVec carried =
        lw_scale(lw_compass_vector(toward), traits->rides_gusts ? lw_length(errors) : errors.x + errors.y);
    return lw_world_sweep(course->world, &ship, carried, rules->ship_radius) ||
           lw_world_sweep(course->world, &back, lw_scale(carried, -1), rules->ship_radius);
}

static float speed_allowed(const LwCourse *course, const LwMark *marks, const LwLeg *leg, int at,
                           const LwTraits *traits, LwPaceKind kind)
{
    const LwRules *rules = &course->spec->rules;
    const LwMark *mark = &marks[at];
    float room = mark->ship_room;
    if (kind == LW_PACE_GUST && is_in_the_wind(course, at))
        room = room_left_by_gust(course->spec, traits, room);
    if (leg->towing)
        room = lw_min(room, mark->capsule_room / CAPSULE_WOBBLE);
    float speed = lw_max(room / traits->wobble, lw_creeping_speed(rules));
    if (leg->towing && lw_distance(mark->capsule, course->spec->port) < rules->dock_radius)
        speed = lw_min(speed, SHARE_OF_LIMIT * rules->dock_speed);
    speed = lw_min(speed, lw_min(cornering_speed(course, marks, leg, at, traits),
                                 lw_skill_top_speed(rules, traits, leg->towing)));
    return lw_max(speed, SLOWEST_SHARE * rules->tow_speed);
}

/* Two neighbouring keys in turn are slower than either, and holding the line against a crosswind costs more.
 */
static float top_ground_speed(const LwCourse *course, const LwMark *from, float top, LwPaceKind kind)
{
    const LwWorldSpec *spec = course->spec;
    LwVec heading = lw_unit(lw_sub(from[1].ship, from->ship));
    float along = lw_max(fabsf(heading.x), fabsf(heading.y)),
          aside = lw_min(fabsf(heading.x), fabsf(heading.y));
    float drift = kind == LW_PACE_GUST && spec->wind.blows && is_exposed(course, from->ship)
                      ? fabsf(spec->rules.ship_drift * spec->wind.speed *
                              lw_cross(heading, lw_compass_vector(spec->wind.toward)))
                      : 0;
    const float slant = (float)G_SQRT2 - 1;
    return lw_max(lw_min(top / (along + slant * aside), top - slant * drift), SLOWEST_SHARE * top);
}

static void pace_skill(const LwCourse *course, LwMark *marks, const LwLeg *leg, LwSkill skill,
                       LwPaceKind kind)
{
    const LwRules *rules = &course->spec->rules;
    const LwTraits *traits = &lw_traits[skill];
    float top = lw_skill_top_speed(rules, traits, leg->towing), speed = lw_creeping_speed(rules);
    marks[leg->last].paces[skill][kind].speed = speed;
    for (int i = leg->last - 1; i >= leg->first; i--) {
        float braking =
            2 * traits->grip * rules->acceleration * lw_distance(marks[i].ship, marks[i + 1].ship);
        speed = lw_min(speed_allowed(course, marks, leg, i, traits, kind), sqrtf(speed * speed + braking));
        marks[i].paces[skill][kind].speed = speed;
    }

    float seconds = leg->first ? marks[leg->first - 1].paces[skill][kind].seconds + rules->dock_time : 0;
    marks[leg->first].paces[skill][kind].seconds = seconds;
    for (int i = leg->first + 1; i <= leg->last; i++) {
        float length = lw_distance(marks[i].ship, marks[i - 1].ship);
        speed = lw_min(marks[i].paces[skill][kind].speed,
                       sqrtf(speed * speed + 2 * traits->grip * rules->acceleration * length));
        bool drags = leg->towing && lw_world_cable_blocked(course->world, marks[i].ship, marks[i].capsule);
        seconds += length / (lw_min(speed, top_ground_speed(course, &marks[i - 1], top, kind)) *
                             (drags ? lw_max(rules->cable_drag, SLOWEST_SHARE) : 1));
        marks[i].paces[skill][kind].seconds = seconds;
    }
}

void lw_pace_leg(const LwCourse *course, LwMark *marks, const LwLeg *leg)
{
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        for (LwPaceKind kind = 0; kind < LW_PACE_COUNT; kind++)
            pace_skill(course, marks, leg, skill, kind);
}

float lw_player_lag(const LwPlayer *player, int mark)
{
    float pace = player->course->marks[mark].paces[player->skill][LW_PACE_CALM].speed;
    float short_by = lw_max(pace - lw_length(player->run.velocity), 0);
    return short_by * short_by / (2 * player->course->spec->rules.acceleration * pace);
}

int lw_player_braking_marks(const LwPlayer *player)
{
    float braking = 2 * player->traits->grip * player->course->spec->rules.acceleration;
    float distance = lw_dot(player->run.velocity, player->run.velocity) / braking;
    return (int)lw_min(distance / MARK_SPACING, (float)player->course->mark_count);
}
