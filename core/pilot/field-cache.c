#include "field-cache.h"

#include "logbook.h"
#include "plan/tow-model.h"
#include "tuning.h"

LwFieldCache lw_field_cache_new(const LwWorld *world, LwConditions conditions, const LwWork *work)
{
    return (LwFieldCache){lw_space_of(world), work, .guns = conditions & LW_WITH_GUNS ? LW_FIELD_GUNS : 0};
}

void lw_field_cache_clear(LwFieldCache *fields)
{
    for (int i = 0; i < LW_MAX_CAPSULES; i++) {
        for (guint k = 0; k < G_N_ELEMENTS(fields->out[i]); k++)
            g_clear_pointer(&fields->out[i][k], lw_cost_field_free);
        for (LwWay way = 0; way < LW_WAY_COUNT; way++)
            g_clear_pointer(&fields->home[i][way], lw_cost_field_free);
    }
}

LwCostField *lw_field_cache_map_home(const LwFieldCache *fields, int capsule, LwWay way, GArray *avoid)
{
    const LwWorldSpec *world = fields->space.spec;
    const LwRules *rules = &world->rules;
    bool wary = way == LW_WAY_WARY;
    LwPenalties penalties = {fields->guns, wary ? LW_WARY_CLEARANCE * rules->capsule_radius : 0,
                             .avoid = avoid};
    LwCostFieldSpec spec = {.start = world->capsules[capsule].at,
                            .goal = world->port,
                            .goal_radius = rules->dock_radius,
                            .body_radius = rules->capsule_radius,
                            .spread = LW_FIELD_SPREAD * rules->cable_length,
                            .swing_penalty = wary ? LW_WARY_SWING_PENALTY : 0,
                            .penalties = &penalties,
                            .any_angle = true};
    return lw_cost_field_new(&fields->space, &spec, fields->work);
}

const LwCostField *lw_field_cache_get_home(LwFieldCache *fields, int capsule, LwWay way)
{
    if (!fields->home[capsule][way])
        fields->home[capsule][way] = lw_field_cache_map_home(fields, capsule, way, NULL);
    return fields->home[capsule][way];
}

LwCostField *lw_field_cache_map_out(const LwFieldCache *fields, int capsule, LwVec from, GArray *avoid)
{
    const LwRules *rules = &fields->space.spec->rules;
    LwVec goal = fields->space.spec->capsules[capsule].at;
    /* Being within the hook's range is no use on the wrong side of a thin wall. */
    bool fits = lw_world_is_free(fields->space.world, goal, rules->ship_radius);
    LwPenalties penalties = {fields->guns, .avoid = avoid};
    LwCostFieldSpec spec = {.start = from,
                            .goal = goal,
                            .goal_radius = fits ? 0 : rules->hook_range,
                            .body_radius = rules->ship_radius,
                            /* It has to hold wherever a rescue may leave the ship. */
                            .spread = LW_FIELD_SPREAD * (rules->cable_length + rules->dock_radius),
                            .penalties = &penalties,
                            .any_angle = true};
    return lw_cost_field_new(&fields->space, &spec, fields->work);
}

const LwCostField *lw_field_cache_get_out(LwFieldCache *fields, int capsule, LwVec from)
{
    const LwWorldSpec *world = fields->space.spec;
    bool afar = lw_distance(from, world->port) > 2 * world->rules.dock_radius + world->rules.cable_length;
    LwCostField **field = &fields->out[capsule][afar];
    if (!*field || lw_cost_field_get_slope(*field, from).cost == INFINITY) {
        g_clear_pointer(field, lw_cost_field_free);
        *field = lw_field_cache_map_out(fields, capsule, from, NULL);
    }
    return *field;
}

int lw_field_cache_get_head_start(LwFieldCache *fields, int capsule)
{
    const LwWorldSpec *world = fields->space.spec;
    if (lw_distance(world->ship, world->port) <= world->rules.dock_radius)
        return 0;
    const LwCostField *home = lw_field_cache_get_home(fields, capsule, LW_WAY_DIRECT),
                      *out = lw_field_cache_get_out(fields, capsule, world->ship);
    if (!home || !out)
        return 0;
    float saved = lw_cost_field_get_slope(home, world->capsules[capsule].at).cost -
                  lw_cost_field_get_slope(out, world->ship).cost;
    float longest = (float)lw_longest_flight(&world->wind) * LW_DT;
    return lw_ticks(lw_clamp(saved / lw_top_speed(&world->rules, false), -longest, longest));
}
