#include "tow.h"

#include "blind.h"
#include "smooth.h"
#include "tow-search.h"

typedef struct {
    float fineness, margin, ship_gap; /* the last two as shares of the rig's own */
    int budget;
} Level;

static const Level levels[LW_TOW_LEVELS] = {
    {1, 1, 1, 2500},
    {2, 0.75f, 1, 8000},
    {2, 0.3f, 0.25f, 15000},
    {3.5f, 0.1f, 0.08f, 30000},
};

static void clear_tow(void *data)
{
    LwTow *tow = data;
    g_array_unref(tow->waypoints);
    lw_path_unref(tow->path);
    g_array_unref(tow->track);
}

LwTow *lw_tow_ref(LwTow *tow)
{
    return g_atomic_rc_box_acquire(tow);
}

void lw_tow_unref(LwTow *tow)
{
    g_atomic_rc_box_release_full(tow, clear_tow);
}

LwTow *lw_tow_new(const LwRig *rig, int capsule, GArray *waypoints)
{
    g_autoptr(GArray) rounded = lw_round_corners(rig, waypoints, rig->space.spec->capsules[capsule].at);
    const GArray *lines[] = {rounded, waypoints};
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(LwTow) tow = g_atomic_rc_box_new0(LwTow);
        *tow = (LwTow){capsule, g_array_ref(waypoints), lw_path_new(&rig->space, lines[i], true),
                       g_array_new(false, false, sizeof(LwVec)), 0};
        LwTowTrial trial = lw_blind_try_tow(rig->space.world, tow, 0, LW_BARE, tow->track);
        tow->ticks = trial.ticks;
        if (trial.clean)
            return g_steal_pointer(&tow);
    }
    return NULL;
}

LwTow *lw_plan_tow(const LwWorld *world, const LwTowRequest *request, const LwWork *work, LwTowLog *log)
{
    static const float swing_tolls[] = {[LW_TOW_QUICK] = 0, [LW_TOW_WARY] = 6, [LW_TOW_WIND_PROOF] = 60};
    LwSpace space = lw_space_of(world);
    const LwRules *rules = &space.spec->rules;
    LwVec start = space.spec->capsules[request->capsule].at;
    LwGuideSpec guide_spec = {
        .start = start,
        .goal = space.spec->port,
        .goal_radius = 0.9f * rules->dock_radius,
        .body_radius = rules->capsule_radius,
        .spread = 4 * rules->cable_length,
        .swing_toll = swing_tolls[request->style],
        .tolls = &request->tolls,
    };
    g_autoptr(LwGuide) guide = lw_guide_new(&space, &guide_spec, work);
    *log = (LwTowLog){.has_way = guide != NULL, .furthest = start};
    if (!guide)
        return NULL;
    g_autoptr(GArray) way = lw_guide_trace(guide);

    for (int i = request->first_level; i < request->first_level + request->levels; i++) {
        LwRig rig = lw_rig_new(&space, &request->tolls, request->style == LW_TOW_QUICK ? 1 : LW_RIG_CAPSULES);
        rig.margin *= levels[i].margin;
        rig.ship_gap *= levels[i].ship_gap;
        rig.wind_margin = request->wind_margin;
        if (request->style == LW_TOW_WARY)
            rig.wind_toll = 0.3f;
        /* A long way has more corners to get round. */
        double budget = levels[i].budget * (1 + way->len / 100.0) * request->effort;
        LwTowSearch search = {request->capsule, levels[i].fineness, (int)MIN(budget, 250000)};
        LwTowSearchLog searched;
        g_autoptr(GArray) found = lw_search_tow(&rig, guide, &search, work, &searched);
        log->positions += searched.positions;
        log->furthest = searched.furthest;
        if (!found)
            continue;
        g_autoptr(GArray) straight = lw_straighten(&rig, found, start);
        LwTow *tow = lw_tow_new(&rig, request->capsule, straight);
        if (tow || (tow = lw_tow_new(&rig, request->capsule, found)))
            return tow;
    }
    return NULL;
}
