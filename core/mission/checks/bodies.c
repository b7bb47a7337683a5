/* The ship, the port and the capsules: that they are there, and have room. */
#include "checker.h"
#include "mission/model/placement.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

static float radius_to_clear(const LwMission *mission, LwKind kind)
{
    return kind == LW_KIND_PORT ? lw_max(mission->rules.ship_radius, mission->rules.capsule_radius)
                                : lw_mission_body_radius(mission, kind);
}

static bool move_to_room(LwMission *mission, LwObject *object, LwVec at, GError **error)
{
    if (!lw_mission_put_out(mission, &at, radius_to_clear(mission, object->kind)))
        return lw_fail_fix(error, _("There is no room for it anywhere in the arena."));
    object->x = at.x;
    object->y = at.y;
    return true;
}

static bool fix_put_out(LwMission *mission, const LwProblem *problem, GError **error)
{
    LwObject *object = lw_problem_find_object(problem, mission, error);
    return object && move_to_room(mission, object, lw_object_get_position(object), error);
}

/* The ship starts in port, and a capsule across the arena from them. */
static bool fix_add(LwMission *mission, const LwProblem *problem, GError **error)
{
    LwKind kind = (LwKind)problem->detail, partner = kind == LW_KIND_SHIP ? LW_KIND_PORT : LW_KIND_SHIP;
    if (lw_mission_count(mission, kind) >= lw_kind_limit(kind))
        return true;
    LwVec at = {mission->width * (kind == LW_KIND_CAPSULE ? 0.75f : 0.25f), mission->height / 2};
    if (kind != LW_KIND_CAPSULE && lw_mission_count(mission, partner) > 0)
        at = lw_object_get_position(lw_mission_get(mission, partner, 0));
    return move_to_room(mission, lw_mission_add(mission, kind), at, error);
}

static bool fix_require_all(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                            G_GNUC_UNUSED GError **error)
{
    for (int i = 0; i < lw_mission_count(mission, LW_KIND_CAPSULE); i++)
        lw_mission_get(mission, LW_KIND_CAPSULE, i)->required = true;
    return true;
}

void lw_check_ship_present(LwChecker *checker)
{
    if (lw_mission_count(checker->mission, LW_KIND_SHIP) == 0)
        lw_offer_fix(lw_add_problem(checker, _("The mission has no ship.")), _("Add a ship"), fix_add,
                     LW_KIND_SHIP);
}

void lw_check_port_present(LwChecker *checker)
{
    if (lw_mission_count(checker->mission, LW_KIND_PORT) == 0)
        lw_offer_fix(lw_add_problem(checker, _("The mission has no port.")), _("Add a port"), fix_add,
                     LW_KIND_PORT);
}

void lw_check_capsule_required(LwChecker *checker)
{
    int count = lw_mission_count(checker->mission, LW_KIND_CAPSULE);
    for (int i = 0; i < count; i++)
        if (lw_mission_get(checker->mission, LW_KIND_CAPSULE, i)->required)
            return;
    if (count == 0)
        lw_offer_fix(lw_add_problem(checker, _("The mission has no capsule.")), _("Add a capsule"), fix_add,
                     LW_KIND_CAPSULE);
    else
        lw_offer_fix(lw_add_problem(checker, _("No capsule is required, so there is nothing to rescue.")),
                     _("Require them all"), fix_require_all, 0);
}

static void check_starts(LwChecker *checker, bool (*is_wrong)(const LwMission *, LwVec, float),
                         const char *format, const char *fix_label)
{
    static const LwKind bodies[] = {LW_KIND_SHIP, LW_KIND_CAPSULE};
    const LwMission *mission = checker->mission;
    for (gsize k = 0; k < G_N_ELEMENTS(bodies); k++) {
        for (int i = 0; i < MIN(lw_mission_count(mission, bodies[k]), lw_kind_limit(bodies[k])); i++) {
            const LwObject *body = lw_mission_get(mission, bodies[k], i);
            if (is_wrong(mission, lw_object_get_position(body), lw_mission_body_radius(mission, body->kind)))
                lw_offer_fix(lw_add_object_problem(checker, body, format), fix_label, fix_put_out, 0);
        }
    }
}

static bool is_off_arena(const LwMission *mission, LwVec at, float radius)
{
    return !lw_mission_is_in_arena(mission, at, radius);
}

static bool is_in_wall(const LwMission *mission, LwVec at, float radius)
{
    return lw_mission_is_in_arena(mission, at, radius) && lw_mission_find_wall_at(mission, at, radius);
}

void lw_check_starts_in_arena(LwChecker *checker)
{
    check_starts(checker, is_off_arena, _("%s starts off the arena, or over its edge."), _("Move it in"));
}

void lw_check_starts_out_of_walls(LwChecker *checker)
{
    check_starts(checker, is_in_wall, _("%s starts inside a wall."), _("Move it out"));
}

/* Only a warning, because the verdict on such a mission says more than a refusal would. */
void lw_check_room_to_dock(LwChecker *checker)
{
    const LwMission *mission = checker->mission;
    if (lw_mission_count(mission, LW_KIND_PORT) == 0)
        return;
    const LwObject *port = lw_mission_get(mission, LW_KIND_PORT, 0);
    LwVec centre = lw_object_get_position(port), room = centre;
    float reach = mission->rules.dock_radius;
    if (!lw_mission_find_room(mission, &room, radius_to_clear(mission, LW_KIND_PORT), reach) ||
        lw_distance(room, centre) > reach)
        lw_offer_fix(
            lw_add_object_problem(checker, port, _("%s has no room for the ship and a capsule to dock.")),
            _("Move it to open ground"), fix_put_out, 0);
}
