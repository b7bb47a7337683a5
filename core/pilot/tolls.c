#include "tolls.h"

static const float AVOID_TOLL = 40, OFF_HINT_TOLL = 8, BERTH_TOLL = 4;

static float gun_toll(const LwWorldSpec *spec, LwVec point)
{
    float toll = 0;
    for (int i = 0; i < spec->turret_count; i++) {
        /* A shell can be dodged if it takes a while to arrive. */
        const LwTurret *turret = &spec->turrets[i];
        float distance = lw_distance(point, turret->at);
        if (distance < turret->range)
            toll += (0.1f + lw_max(0, 2 - 4 * distance / turret->shell_speed)) / lw_max(turret->period, 0.2f);
    }
    for (int i = 0; i < spec->blockade_count; i++) {
        const LwBlockade *blockade = &spec->blockades[i];
        float quiet = lw_max(blockade->period - blockade->fire, 0);
        if (lw_rect_contains(lw_rect_grown(blockade->area, spec->rules.capsule_radius), point))
            toll += blockade->fire / (quiet * quiet + 0.002f * blockade->period);
    }
    return toll;
}

float lw_tolls_at(const LwTolls *tolls, const LwSpace *space, LwVec point)
{
    const LwWorldSpec *spec = space->spec;
    float toll = 1, cable = spec->rules.cable_length;
    if (tolls->guns > 0)
        toll += tolls->guns * gun_toll(spec, point);
    if (tolls->berth > 0) {
        float lacking =
            lw_max(0, 1 - (lw_space_room(space, point) - spec->rules.capsule_radius) / tolls->berth);
        toll += BERTH_TOLL * lacking * lacking;
    }
    for (guint i = 0; tolls->avoid && i < tolls->avoid->len; i++)
        if (lw_distance(point, g_array_index(tolls->avoid, LwVec, i)) < cable)
            toll += AVOID_TOLL;
    if (tolls->hint)
        toll += OFF_HINT_TOLL * lw_hint_get_straying(tolls->hint, point);
    return toll;
}
