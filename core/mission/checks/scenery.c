/* Walls, wind zones and guns that will not do what the designer meant. */
#include "base/number.h"
#include "checker.h"
#include "mission/model/fields.h"
#include "mission/model/placement.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

static LwRect arena_of(const LwMission *mission)
{
    return (LwRect){0, 0, mission->width, mission->height};
}

static bool shares_area(LwRect a, LwRect b)
{
    return a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1;
}

/* From outside, a building may still cast its shadow in, and a turret fire in. */
static bool reaches_arena(const LwMission *mission, const LwObject *object)
{
    LwRect arena = arena_of(mission), rect = lw_object_get_rect(object);
    if (object->kind == LW_KIND_TURRET)
        return lw_rect_touches(arena, lw_object_get_position(object), object->range);
    if (object->kind == LW_KIND_PORT)
        return lw_rect_overlaps(arena, rect);
    if (shares_area(arena, rect))
        return true;
    const LwWind *wind = &mission->wind;
    float depth = mission->rules.shadow_length;
    return object->kind == LW_KIND_BUILDING && wind->blows &&
           (shares_area(arena, lw_shadow_of(rect, wind->toward, depth)) ||
            (wind->reverses &&
             shares_area(arena, lw_shadow_of(rect, lw_compass_opposite(wind->toward), depth))));
}

static float bring_within(float start, float size, float room)
{
    return (float)CLAMP(start, 0, MAX(0, lw_float_decimal(room) - lw_float_decimal(size)));
}

static void bring_in(LwObject *object, const LwMission *mission)
{
    object->x = bring_within(object->x, object->width, mission->width);
    object->y = bring_within(object->y, object->height, mission->height);
}

static bool fix_bring_in(LwMission *mission, const LwProblem *problem, GError **error)
{
    LwObject *object = lw_problem_find_object(problem, mission, error);
    if (object)
        bring_in(object, mission);
    return object != NULL;
}

/* A ship or a capsule has a stricter check of its own. */
static bool is_astray(const LwMission *mission, const LwObject *object)
{
    return object->kind != LW_KIND_SHIP && object->kind != LW_KIND_CAPSULE && !reaches_arena(mission, object);
}

static bool fix_bring_all_in(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                             G_GNUC_UNUSED GError **error)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            if (is_astray(mission, lw_mission_get(mission, kind, i)))
                bring_in(lw_mission_get(mission, kind, i), mission);
    return true;
}

void lw_check_objects_on_arena(LwChecker *checker)
{
    const LwMission *mission = checker->mission;
    const char *format = _("%s is off the arena."), *label = _("Move it in");
    checker->fix_all = fix_bring_all_in;
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *object = lw_mission_get(mission, kind, i);
            if (is_astray(mission, object))
                lw_offer_fix(lw_add_object_problem(checker, object, format), label, fix_bring_in, 0);
        }
    }
}

/* The cable is tested a sweep step apart, so a wall no thicker than this can lie between two tests. */
static float missable_thickness(const LwRules *rules)
{
    return rules->sweep_step - 2 * rules->cable_radius;
}

static void thicken(float *start, float *size, const LwRules *rules)
{
    if (*size > missable_thickness(rules))
        return;
    double wanted = (floor(lw_float_decimal(rules->sweep_step) * 10) + 1) / 10;
    *start = (float)(lw_float_decimal(*start) - (wanted - lw_float_decimal(*size)) / 2);
    *size = (float)wanted;
}

static void thicken_wall(LwObject *wall, const LwRules *rules)
{
    thicken(&wall->x, &wall->width, rules);
    thicken(&wall->y, &wall->height, rules);
    lw_fields_clamp(lw_kind_fields(wall->kind), wall);
}

static bool fix_thicken(LwMission *mission, const LwProblem *problem, GError **error)
{
    LwObject *wall = lw_problem_find_object(problem, mission, error);
    if (wall)
        thicken_wall(wall, &mission->rules);
    return wall != NULL;
}

static bool fix_thicken_all(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                            G_GNUC_UNUSED GError **error)
{
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            thicken_wall(lw_mission_get(mission, kind, i), &mission->rules);
    return true;
}

void lw_check_wall_thickness(LwChecker *checker)
{
    const LwMission *mission = checker->mission;
    const char *format = _("%s is so thin that the cable can pass through it."), *label = _("Thicken it");
    float missable = missable_thickness(&mission->rules);
    checker->fix_all = fix_thicken_all;
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *wall = lw_mission_get(mission, kind, i);
            if (lw_min(wall->width, wall->height) <= missable)
                lw_offer_fix(lw_add_object_problem(checker, wall, format), label, fix_thicken, 0);
        }
    }
}

/* A format for why the zone does nothing, or NULL. */
static const char *find_why_idle(const LwMission *mission, LwRect zone)
{
    LwRect near = lw_rect_grown(zone, mission->rules.cable_length + mission->rules.capsule_radius);
    bool touches = !lw_rect_covers(arena_of(mission), near);
    for (LwKind kind = LW_KIND_BUILDING; kind <= LW_KIND_BRIDGE; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            LwRect wall = lw_object_get_rect(lw_mission_get(mission, kind, i));
            if (!lw_rect_overlaps(wall, near))
                continue;
            if (lw_rect_covers(wall, zone))
                return _("%s lies inside a wall, so it touches nothing that moves.");
            touches = true;
        }
    }
    return touches ? NULL : _("%s touches no wall, so its gusts have nothing to push a capsule against.");
}

static bool fix_switch_wind_on(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                               G_GNUC_UNUSED GError **error)
{
    mission->wind.blows = true;
    return true;
}

void lw_check_zones_touch(LwChecker *checker)
{
    const LwMission *mission = checker->mission;
    int count = lw_mission_count(mission, LW_KIND_ZONE);
    if (count > 0 && !mission->wind.blows) {
        lw_offer_fix(lw_add_object_problem(checker, lw_mission_get(mission, LW_KIND_ZONE, 0),
                                           _("%s does nothing while the wind is off.")),
                     _("Switch the wind on"), fix_switch_wind_on, 0);
        return;
    }
    for (int i = 0; i < count; i++) {
        const LwObject *zone = lw_mission_get(mission, LW_KIND_ZONE, i);
        const char *format = find_why_idle(mission, lw_object_get_rect(zone));
        if (format)
            lw_offer_fix(lw_add_object_problem(checker, zone, format),
                         count > 1 ? _("Remove it") : _("Let the wind blow everywhere"), lw_fix_by_removing,
                         0);
    }
}

static bool fix_add_pause(LwMission *mission, const LwProblem *problem, GError **error)
{
    LwObject *blockade = lw_problem_find_object(problem, mission, error);
    if (!blockade)
        return false;
    LwObject usual = lw_object_default(LW_KIND_BLOCKADE);
    blockade->period = lw_max(blockade->period, usual.period);
    blockade->fire = usual.fire;
    return true;
}

void lw_check_blockades_pause(LwChecker *checker)
{
    for (int i = 0; i < lw_mission_count(checker->mission, LW_KIND_BLOCKADE); i++) {
        const LwObject *blockade = lw_mission_get(checker->mission, LW_KIND_BLOCKADE, i);
        if (blockade->fire >= blockade->period)
            lw_offer_fix(lw_add_object_problem(checker, blockade, _("%s never stops firing.")),
                         _("Give it a pause"), fix_add_pause, 0);
    }
}
