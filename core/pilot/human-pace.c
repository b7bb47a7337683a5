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
    return drift * ((float)traits->reaction * LW_DT + drift / (2 * spec->rules.acceleration));
}

static float cornering_speed(const LwCourse *course, const LwLeg *leg, int at, const LwTraits *traits)
{
    const LwMark *marks = course->marks;
    LwVec in = lw_sub(marks[at].ship, marks[MAX(at - BEND_SPAN, leg->first)].ship);
    LwVec out = lw_sub(marks[MIN(at + BEND_SPAN, leg->last)].ship, marks[at].ship);
    float turn = at > leg->first ? lw_distance(lw_unit(in), lw_unit(out)) : 0;
    float length = (lw_length(in) + lw_length(out)) / 2;
    return turn > 0 ? sqrtf(traits->grip * course->spec->rules.acceleration * length / turn) : INFINITY;
}

/* Whether the ship is, or has just been, where a gust would push it. */
static bool is_in_the_wind(const LwCourse *course, int at)
{
    LwCompass toward = course->spec->wind.toward;
    for (int i = MAX(at - BRACING_MARKS, 0); i <= at; i += 2)
        if (lw_world_is_exposed(course->world, course->marks[i].ship, toward) ||
            lw_world_is_exposed(course->world, course->marks[i].ship, lw_compass_opposite(toward)))
            return true;
    return false;
}

static float speed_allowed(const LwCourse *course, const LwLeg *leg, int at, const LwTraits *traits,
                           LwPaceKind kind)
{
    const LwRules *rules = &course->spec->rules;
    const LwMark *mark = &course->marks[at];
    float room = mark->ship_room;
    if (kind == LW_PACE_GUST && is_in_the_wind(course, at))
        room -= lw_skill_excursion(course->spec, traits);
    if (leg->towing)
        room = lw_min(room, mark->capsule_room / CAPSULE_WOBBLE);
    float speed = lw_max(room / traits->wobble, lw_creeping_speed(rules));
    if (leg->towing && lw_distance(mark->capsule, course->spec->port) < rules->dock_radius)
        speed = lw_min(speed, SHARE_OF_LIMIT * rules->dock_speed);
    speed = lw_min(speed, lw_min(cornering_speed(course, leg, at, traits),
                                 lw_skill_top_speed(rules, traits, leg->towing)));
    return lw_max(speed, SLOWEST_SHARE * rules->tow_speed);
}

static void pace_skill(LwCourse *course, const LwLeg *leg, LwSkill skill, LwPaceKind kind)
{
    const LwRules *rules = &course->spec->rules;
    const LwTraits *traits = &lw_traits[skill];
    LwMark *marks = course->marks;
    float speed = lw_creeping_speed(rules);
    marks[leg->last].paces[skill][kind].speed = speed;
    for (int i = leg->last - 1; i >= leg->first; i--) {
        float braking =
            2 * traits->grip * rules->acceleration * lw_distance(marks[i].ship, marks[i + 1].ship);
        speed = lw_min(speed_allowed(course, leg, i, traits, kind), sqrtf(speed * speed + braking));
        marks[i].paces[skill][kind].speed = speed;
    }

    float seconds = leg->first ? marks[leg->first - 1].paces[skill][kind].seconds + rules->dock_time : 0;
    marks[leg->first].paces[skill][kind].seconds = seconds;
    for (int i = leg->first + 1; i <= leg->last; i++) {
        float length = lw_distance(marks[i].ship, marks[i - 1].ship);
        speed = lw_min(marks[i].paces[skill][kind].speed,
                       sqrtf(speed * speed + 2 * traits->grip * rules->acceleration * length));
        bool drags = leg->towing && lw_world_cable_blocked(course->world, marks[i].ship, marks[i].capsule);
        seconds += length / (speed * (drags ? lw_max(rules->cable_drag, SLOWEST_SHARE) : 1));
        marks[i].paces[skill][kind].seconds = seconds;
    }
}

void lw_pace_leg(LwCourse *course, const LwLeg *leg)
{
    for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++)
        for (LwPaceKind kind = 0; kind < LW_PACE_COUNT; kind++)
            pace_skill(course, leg, skill, kind);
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
