#include "bend.h"

/* In cable lengths: how far along the line a bend reaches, either way. */
static const float REACH = 2;

typedef struct {
    float ahead; /* of the trouble, in cable lengths: the ship is there when its capsule is hurt */
    float aside; /* in capsule radii */
} Bend;

/* Each is tried to the left and to the right. */
static const Bend bends[] = {{0, 0.5f}, {1, 0.5f},  {-1, 0.5f}, {0, 1.2f},
                             {1, 1.2f}, {-1, 1.2f}, {0, 0.2f},  {1, 0.2f}};

static const LwPathPoint *find_nearest(const LwPath *path, LwVec place)
{
    const LwPathPoint *nearest = path->points;
    for (int i = 1; i < path->count; i++)
        if (lw_distance(path->points[i].at, place) < lw_distance(nearest->at, place))
            nearest = &path->points[i];
    return nearest;
}

/* NULL unless it is clean in still air. */
static LwTow *bend_line(const LwWorld *world, const LwTowTrial *trial, Bend bend)
{
    LwSpace space = lw_space_of(world);
    const LwRules *rules = &space.spec->rules;
    const LwPath *path = trial->tow->path;
    const LwPathPoint *nearest = find_nearest(path, trial->trouble);
    float middle = nearest->distance + bend.ahead * rules->cable_length;
    LwVec side = {-nearest->heading.y, nearest->heading.x};
    g_autoptr(GArray) line = g_array_new(false, false, sizeof(LwVec));
    for (int i = 0; i < path->count; i++) {
        float off = (path->points[i].distance - middle) / (REACH * rules->cable_length);
        /* The ship must still hook from where it did. */
        float share = i > 0 ? lw_max(0, 1 - off * off) : 0;
        LwVec at = lw_along(path->points[i].at, side, share * share * bend.aside * rules->capsule_radius);
        g_array_append_val(line, at);
    }
    return lw_tow_new_exact(&space, trial->tow->capsule, line);
}

LwTowTrial lw_bend_tow(const LwWorld *world, const LwTowTrial *from, gint64 most_ticks, const LwWork *work)
{
    const guint count = 2 * G_N_ELEMENTS(bends);
    LwTowTrial bent = {0};
    const LwTowTrial *best = from;
    gint64 ticks = 0;
    for (guint next = 0, in_vain = 0;
         in_vain < count && best->failures > 0 && ticks < most_ticks && !lw_work_is_cancelled(work);) {
        Bend bend = bends[next / 2];
        bend.aside *= next % 2 ? -1.0f : 1.0f;
        LwTow *tow = bend_line(world, best, bend);
        LwTowTrial trial = tow ? lw_try_tow_in_wind(world, tow, best->failures, work) : (LwTowTrial){0};
        ticks += trial.ticks + best->tow->ticks;
        if (tow && trial.failures < best->failures) {
            lw_tow_trial_clear(&bent);
            bent = trial;
            best = &bent;
            in_vain = 0;
        } else {
            lw_tow_trial_clear(&trial);
            next = (next + 1) % count;
            in_vain++;
        }
    }
    bent.ticks = ticks;
    return bent;
}
