#include "pinned.h"

#include "plan/tow-model.h"

static const float SHIP_SPACING = 0.3f;

typedef struct {
    int capsule;
    GArray *line, *waypoints;
} Retracing;

static void watch_tow(const LwRun *run, const LwTickEvents *events, void *data)
{
    Retracing *retracing = data;
    bool rescued = false;
    for (int i = 0; i < events->count; i++)
        rescued |= events->events[i].kind == LW_EVENT_RESCUED && events->events[i].body == retracing->capsule;
    if (run->towed != retracing->capsule && !rescued)
        return;
    GArray *waypoints = retracing->waypoints;
    if (waypoints->len > 0 && !rescued &&
        lw_distance(g_array_index(waypoints, LwVec, waypoints->len - 1), run->ship.at) < SHIP_SPACING)
        return;
    g_array_append_val(waypoints, run->ship.at);
    g_array_append_val(retracing->line, run->capsules[retracing->capsule].at);
}

static Retracing retrace(const LwPin *pin, const LwWorld *world, int capsule)
{
    Retracing retracing = {capsule, g_array_new(false, false, sizeof(LwVec)),
                           g_array_new(false, false, sizeof(LwVec))};
    LwRun run;
    if (pin->replay)
        lw_replay_fly(pin->replay, world, LW_UNARMED, &run, watch_tow, &retracing);
    else
        g_array_append_vals(retracing.line, pin->route->data, pin->route->len);
    return retracing;
}

LwTow *lw_pin_retrace(const LwPin *pin, const LwWorld *world, int capsule)
{
    Retracing retracing = retrace(pin, world, capsule);
    g_array_unref(retracing.line);
    g_autoptr(GArray) waypoints = retracing.waypoints;
    LwSpace space = lw_space_of(world);
    const LwPenalties none = {0};
    LwTowModel model = lw_tow_model_new(&space, &none, 1);
    return waypoints->len > 1 ? lw_tow_new_rounded(&model, capsule, waypoints) : NULL;
}

LwTow *lw_pin_plan_tow(const LwPin *pin, const LwWorld *world, LwTowRequest request, const LwWork *work,
                       LwTowLog *log)
{
    Retracing retracing = retrace(pin, world, request.capsule);
    g_array_unref(retracing.waypoints);
    g_autoptr(GArray) line = retracing.line;
    *log = (LwTowLog){0};
    if (line->len == 0)
        return NULL;
    g_autoptr(LwHint) hint = lw_hint_new(lw_world_get_spec(world), line);
    request.penalties.hint = hint;
    LwTow *tow = lw_plan_tow(world, &request, work, log);
    return tow ? tow : lw_pin_retrace(pin, world, request.capsule);
}
