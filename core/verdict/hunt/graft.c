#include "graft.h"

#include "line.h"

enum { BLEND_STEPS = 24 };

LwTow *lw_graft_tow(const LwWorld *world, const LwTow *tow, const LwTow *other, float distance, float blend)
{
    float joined = lw_path_locate(other->path, lw_line_get_point(tow->line, distance).at);
    blend = lw_min(blend, lw_min(distance, joined));
    if (blend <= 0)
        return NULL;
    g_autoptr(GArray) line = g_array_new(false, false, sizeof(LwWaypoint));
    lw_line_append_part(line, tow->line, 0, distance - blend);
    for (int step = 1; step < BLEND_STEPS; step++) {
        float share = (float)step / BLEND_STEPS, left = blend * (1 - share);
        LwWaypoint between = lw_line_get_point(other->line, joined - left);
        between.at = lw_lerp(lw_line_get_point(tow->line, distance - left).at, between.at, lw_ease(share));
        g_array_append_val(line, between);
    }
    lw_line_append_part(line, other->line, joined, INFINITY);
    LwSpace space = lw_space_of(world);
    return lw_tow_new(&space, tow->capsule, line);
}
