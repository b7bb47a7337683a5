#include "nudge.h"

#include "line.h"

typedef struct {
    LwSpace space;
    const LwRules *rules;
    const GArray *line; /* of LwWaypoint */
    const LwTowTrial *failure;
    LwStretch stretch;
    GRand *chance;
} Nudging;

/* The line is shifted in full over the plateau, and eases into that over a ramp on either side. */
typedef struct {
    LwStretch plateau;
    LwVec shift;
    float ramp, first_ramp, room, power;
} Bump;

/* At most one draw to an expression: compilers take arguments in different orders. */
static float pick(const Nudging *nudging, float low, float high)
{
    return (float)g_rand_double_range(nudging->chance, low, high);
}

static bool one_in(const Nudging *nudging, int count)
{
    return g_rand_int_range(nudging->chance, 0, count) == 0;
}

static LwVec choose_way(const Nudging *nudging)
{
    LwVec capsule = nudging->failure->capsule;
    LwVec off_wall =
        lw_sub(lw_space_settle(&nudging->space, capsule, 1.3f * nudging->rules->capsule_radius), capsule);
    if (lw_length(off_wall) > 0 && one_in(nudging, 2))
        return lw_unit(off_wall);
    if (!one_in(nudging, 3))
        return lw_scale(lw_compass_vector(nudging->space.spec->wind.toward), one_in(nudging, 2) ? 1 : -1);
    float x = pick(nudging, -1, 1);
    return lw_unit((LwVec){x, pick(nudging, -1, 1)});
}

static Bump choose_bump(const Nudging *nudging)
{
    const LwRules *rules = nudging->rules;
    float cable = rules->cable_length, top = lw_top_speed(rules, true), size = pick(nudging, 0.1f, 1);
    float furthest = one_in(nudging, 4) ? cable : cable / 2;
    Bump bump = {.shift = lw_scale(choose_way(nudging), size * size * furthest)};
    /* About as sharp as can be flown at full speed. */
    bump.ramp = top * sqrtf(6 * lw_length(bump.shift) / (LW_CORNERING_SHARE * rules->acceleration));
    bump.ramp = lw_clamp(bump.ramp * pick(nudging, 0.7f, 1.6f), cable / 4, 3 * cable);
    bump.first_ramp = lw_min(bump.ramp, cable * pick(nudging, 0.2f, 1));
    float centre = nudging->failure->progress - cable * pick(nudging, 0, one_in(nudging, 3) ? 4 : 1.5f);
    float half = cable / 4 * (float)(1 << g_rand_int_range(nudging->chance, 0, 6));
    bump.plateau = (LwStretch){lw_max(centre - half, nudging->stretch.from + bump.ramp),
                               lw_min(centre + half, nudging->stretch.to - bump.ramp)};
    bump.room =
        rules->ship_radius + pick(nudging, 0.4f, 1.4f) * (lw_drift_error(nudging->space.spec) + 0.04f);
    if (one_in(nudging, 10))
        bump.power = top * pick(nudging, 0.4f, 1);
    return bump;
}

static LwWaypoint apply_bump(const Bump *bump, const LwSpace *space, LwWaypoint waypoint, float distance)
{
    float outside = lw_max(bump->plateau.from - distance, distance - bump->plateau.to);
    /* The hooking place stays where it is. */
    float weight = lw_ease(1 - outside / bump->ramp) * lw_ease(distance / bump->first_ramp);
    if (weight == 0)
        return waypoint;
    if (bump->power > 0 && waypoint.power == 0)
        waypoint.power = bump->power;
    /* In small steps, so that a wall stops it and it ends up hugging that wall. */
    LwVec shift = lw_scale(bump->shift, weight);
    int steps = (int)(lw_length(shift) / (bump->room / 2)) + 1;
    for (int i = 0; i < steps; i++)
        waypoint.at = lw_space_settle(space, lw_along(waypoint.at, shift, 1 / (float)steps), bump->room);
    return waypoint;
}

static void bump_line(const Nudging *nudging, GArray *changed)
{
    Bump bump = choose_bump(nudging);
    const LwWaypoint *line = (const LwWaypoint *)nudging->line->data;
    float spacing = bump.ramp / 12, begins = 0;
    g_array_append_vals(changed, line, 1);
    for (guint i = 1; i < nudging->line->len; i++) {
        float length = lw_distance(line[i - 1].at, line[i].at), ends = begins + length;
        float from = lw_max(begins + spacing, bump.plateau.from - bump.ramp);
        float to = lw_min(ends - spacing / 2, bump.plateau.to + bump.ramp + spacing);
        for (int step = 0; from + (float)step * spacing < to; step++) {
            float distance = from + (float)step * spacing;
            LwWaypoint between = {lw_lerp(line[i - 1].at, line[i].at, (distance - begins) / length),
                                  line[i].power};
            between = apply_bump(&bump, &nudging->space, between, distance);
            g_array_append_val(changed, between);
        }
        LwWaypoint end = apply_bump(&bump, &nudging->space, line[i], ends);
        g_array_append_val(changed, end);
        begins = ends;
    }
}

/* On a slow run along the wind's axis the capsule passes through the dock whichever way it is blown, if the
 * run is long enough for it to fall in line first. */
static void end_along_wind(const Nudging *nudging, float length, GArray *changed)
{
    const LwWorldSpec *spec = nudging->space.spec;
    const LwRules *rules = nudging->rules;
    float cable = rules->cable_length, speed = lw_min(0.95f * rules->dock_speed, lw_top_speed(rules, true));
    float cut = one_in(nudging, 3) ? length : length - cable * pick(nudging, 0, 4);
    lw_line_append_part(changed, nudging->line, 0, lw_max(cut, nudging->stretch.from));
    LwVec way = lw_scale(lw_compass_vector(spec->wind.toward), one_in(nudging, 2) ? 1 : -1);
    LwVec through =
        lw_along(spec->port, lw_perpendicular(way), pick(nudging, -0.4f, 0.4f) * rules->dock_radius);
    float past = lw_max(0, cable - 0.75f * rules->dock_radius) + speed * rules->dock_time;
    float run_up = cable * pick(nudging, 0.7f, 2.5f);
    past *= pick(nudging, 0.6f, 1.4f);
    const LwWaypoint run[] = {{lw_along(through, way, -run_up), 0}, {lw_along(through, way, past), speed}};
    g_array_append_vals(changed, run, G_N_ELEMENTS(run));
}

LwTow *lw_nudge_tow(const LwWorld *world, const LwTow *tow, const LwTowTrial *failure, LwStretch stretch,
                    guint32 seed)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
    LwSpace space = lw_space_of(world);
    Nudging nudging = {space, &space.spec->rules, tow->line, failure, stretch, chance};
    g_autoptr(GArray) changed = g_array_new(false, false, sizeof(LwWaypoint));
    float length = lw_path_get_end(tow->path)->distance;
    if (length - failure->progress < nudging.rules->cable_length && one_in(&nudging, 2))
        end_along_wind(&nudging, length, changed);
    else
        bump_line(&nudging, changed);
    return lw_tow_new(&space, tow->capsule, changed);
}
