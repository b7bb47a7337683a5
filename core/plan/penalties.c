#include "penalties.h"

/* For each shot a second, anywhere in a turret's range; and the shortest period that counts, in seconds. */
static const float IN_RANGE_PENALTY = 0.1f, FASTEST_FIRE = 0.2f;
/* As a share of its period: keeps the penalty of a blockade with no quiet time finite. */
static const float LEAST_QUIET = 0.002f;

static const float AVOID_PENALTY = 40, OFF_HINT_PENALTY = 8, CLEARANCE_PENALTY = 4,
                   CONSTANT_FIRE_PENALTY = 500;

static float gun_penalty(const LwWorldSpec *spec, LwVec point)
{
    float penalty = 0;
    for (int i = 0; i < spec->turret_count; i++) {
        /* A shell can be dodged if it takes a while to arrive. */
        const LwTurret *turret = &spec->turrets[i];
        float distance = lw_distance(point, turret->at);
        if (distance < turret->range)
            penalty += (IN_RANGE_PENALTY + lw_max(0, 2 - 4 * distance / turret->shell_speed)) /
                       lw_max(turret->period, FASTEST_FIRE);
    }
    for (int i = 0; i < spec->blockade_count; i++) {
        const LwBlockade *blockade = &spec->blockades[i];
        float quiet = lw_max(blockade->period - blockade->fire, 0);
        if (lw_rect_contains(lw_rect_grown(blockade->area, spec->rules.capsule_radius), point))
            penalty += blockade->fire / (quiet * quiet + LEAST_QUIET * blockade->period);
    }
    return penalty;
}

float lw_penalty_at(const LwPenalties *penalties, const LwSpace *space, LwVec point)
{
    const LwWorldSpec *spec = space->spec;
    float penalty = 1, cable = spec->rules.cable_length;
    if (penalties->guns > 0)
        penalty += penalties->guns * gun_penalty(spec, point);
    for (int i = 0; i < spec->blockade_count; i++)
        if (lw_rect_contains(lw_rect_grown(spec->blockades[i].area, spec->rules.capsule_radius), point) &&
            lw_blockade_never_stops(&spec->blockades[i]))
            penalty += CONSTANT_FIRE_PENALTY;
    if (penalties->clearance > 0) {
        float lacking =
            lw_max(0, 1 - (lw_space_room(space, point) - spec->rules.capsule_radius) / penalties->clearance);
        penalty += CLEARANCE_PENALTY * lacking * lacking;
    }
    for (guint i = 0; penalties->avoid && i < penalties->avoid->len; i++)
        if (lw_distance(point, g_array_index(penalties->avoid, LwVec, i)) < cable)
            penalty += AVOID_PENALTY;
    if (penalties->hint)
        penalty += OFF_HINT_PENALTY * lw_hint_get_straying(penalties->hint, point);
    return penalty;
}
