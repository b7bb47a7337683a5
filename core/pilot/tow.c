#include "tow.h"

#include "plan/smooth.h"
#include "tow-trial.h"

/* In seconds, for each second in which a gust would hurt a wary tow. */
static const float WARY_WIND_PENALTY = 1.5f;

static void clear_tow(void *data)
{
    lw_path_unref(((LwTow *)data)->path);
}

LwTow *lw_tow_ref(LwTow *tow)
{
    return g_atomic_rc_box_acquire(tow);
}

void lw_tow_unref(LwTow *tow)
{
    g_atomic_rc_box_release_full(tow, clear_tow);
}

LwTow *lw_tow_new_exact(const LwSpace *space, int capsule, const GArray *line)
{
    g_autoptr(LwTow) tow = g_atomic_rc_box_new0(LwTow);
    *tow = (LwTow){capsule, lw_path_new(space, line, true), 0};
    tow->ticks = lw_try_tow_in_still_air(space->world, tow);
    return tow->ticks > 0 ? g_steal_pointer(&tow) : NULL;
}

LwTow *lw_tow_new_rounded(const LwTowModel *model, int capsule, const GArray *line)
{
    g_autoptr(GArray) rounded = lw_round_corners(model, line, model->space.spec->capsules[capsule].at);
    return lw_tow_new_exact(&model->space, capsule, rounded);
}

LwTow *lw_plan_tow(const LwWorld *world, const LwTowRequest *request, const LwWork *work, LwTowLog *log)
{
    static const float swing_penalties[] = {[LW_TOW_QUICK] = 0, [LW_TOW_WARY] = 6, [LW_TOW_WIND_PROOF] = 60};
    LwSpace space = lw_space_of(world);
    const LwRules *rules = &space.spec->rules;
    LwVec start = space.spec->capsules[request->capsule].at;
    LwCostFieldSpec field_spec = {
        .start = start,
        .goal = space.spec->port,
        .goal_radius = LW_WELL_IN_DOCK * rules->dock_radius,
        .body_radius = rules->capsule_radius,
        .spread = 4 * rules->cable_length,
        .swing_penalty = swing_penalties[request->style],
        .penalties = &request->penalties,
    };
    g_autoptr(LwCostField) cost_field = lw_cost_field_new(&space, &field_spec, work);
    *log = (LwTowLog){.has_way = cost_field != NULL, .furthest = start};
    if (!cost_field)
        return NULL;

    LwTowModel model = lw_tow_model_new(&space, &request->penalties,
                                        request->style == LW_TOW_QUICK ? 1 : LW_TOW_MODEL_CAPSULES);
    model.wind_margin = request->wind_margin;
    if (request->style == LW_TOW_WARY)
        model.wind_penalty = WARY_WIND_PENALTY;
    LwTowSearchLog searched;
    g_autoptr(GArray) found =
        lw_search_tow(&model, cost_field, request->capsule, request->levels, work, &searched);
    log->positions = searched.positions;
    log->furthest = searched.furthest;
    if (!found)
        return NULL;
    searched.tightest.most_penalty = model.most_penalty;
    g_autoptr(GArray) straight = lw_straighten(&searched.tightest, found, start);
    return lw_tow_new_rounded(&searched.tightest, request->capsule, straight);
}
