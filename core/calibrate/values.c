#include "values.h"

#include <glib/gi18n.h>
#include <math.h>

/* A value is measured when nothing further from it than this share explains the traces. */
#define PRECISION 0.01f

enum {
    HOOK = 1 << LW_STEP_HOOK,
    STEERING = 1 << LW_STEP_STEERING,
    WIND = 1 << LW_STEP_DRIFT | 1 << LW_STEP_PUSH,
    WALLS = 1 << LW_STEP_WALLS,
    CABLE = 1 << LW_STEP_CABLE,
    DAMAGE = 1 << LW_STEP_DAMAGE,
    DOCKING = 1 << LW_STEP_DOCKING,
    WIND_SPEED = LW_VALUE_COUNT - 1,
};

/* The game's published values come first, so that where either of two could change, the assumed one does. */
// clang-format off
static const struct {
    const char *key;
    guint steps;
    bool smooth;
} table[LW_VALUE_COUNT] = {
    {"cruise_speed",   STEERING,       true},
    {"tow_speed",      STEERING,       true},
    {"cable_length",   CABLE,          true},
    {"cable_drag",     CABLE,          true},
    {"cable_stretch",  CABLE,          false},
    {"cable_radius",   CABLE,          false},
    {"ship_radius",    WALLS | DAMAGE, false},
    {"capsule_radius", WALLS | DAMAGE, false},
    {"sweep_step",     WALLS,          false},
    {"shadow_length",  WIND,           false},
    {"ship_health",    DAMAGE,         false},
    {"capsule_health", DAMAGE,         false},
    {"hurt_cooldown",  DAMAGE,         false},
    {"dock_time",      DOCKING,        false},
    {"dock_radius",    DOCKING,        false},
    {"dock_speed",     DOCKING,        false},
    {"reconnect_time", HOOK,           false},
    {"acceleration",   STEERING,       true},
    {"boost_factor",   STEERING,       true},
    {"hook_range",     HOOK,           false},
    {"impact_speed",   DAMAGE,         false},
    {"shell_radius",   DAMAGE,         false},
    {"ship_drift",     WIND,           true},
    {"wind_speed",     WIND,           true},
};
// clang-format on

const LwField *lw_value_field(int value)
{
    static const LwField *fields[LW_VALUE_COUNT];
    static gsize found;
    if (g_once_init_enter(&found)) {
        g_assert(lw_rule_fields().count == WIND_SPEED);
        for (int i = 0; i < WIND_SPEED; i++)
            fields[i] = lw_field_find(lw_rule_fields(), table[i].key);
        fields[WIND_SPEED] = lw_field_find(lw_wind_fields(), "speed");
        g_once_init_leave(&found, 1);
    }
    return fields[value];
}

const char *lw_value_key(int value)
{
    return table[value].key;
}

bool lw_value_is_wind_speed(int value)
{
    return value == WIND_SPEED;
}

LwSetting lw_value_setting(int value)
{
    return (LwSetting){value == WIND_SPEED ? LW_SECTION_WIND : LW_SECTION_RULES, lw_value_field(value), 0};
}

int lw_value_find(const char *key)
{
    for (int i = 0; i < LW_VALUE_COUNT; i++)
        if (g_str_equal(table[i].key, key))
            return i;
    g_assert_not_reached();
}

float lw_value_clamp(int value, double number)
{
    const LwField *field = lw_value_field(value);
    return (float)CLAMP(field->type == LW_FIELD_WHOLE ? rint(number) : number, field->min, field->max);
}

float lw_value_scale(int value, float number)
{
    return fmaxf(fabsf(number), (float)lw_field_get_default(lw_value_field(value)) / 10);
}

float lw_value_precision(int value, float number)
{
    const LwField *field = lw_value_field(value);
    float share = PRECISION * lw_value_scale(value, number);
    if (field->type == LW_FIELD_WHOLE)
        return fmaxf(share, 0.75f);
    return field->unit == LW_UNIT_SECONDS ? fmaxf(share, 1.1f * LW_DT) : share;
}

float lw_value_round(int value, double number, int digits)
{
    double unit = pow(10, floorf(log10f(lw_value_scale(value, (float)number))) + 1 - digits);
    return lw_value_clamp(value, rint(number / unit) * unit + 0.0);
}

LwValues lw_values_of(const LwRules *rules, const LwWind *wind)
{
    LwValues values = {.of[WIND_SPEED] = wind->speed};
    for (int i = 0; i < WIND_SPEED; i++)
        values.of[i] = (float)lw_field_get(lw_value_field(i), rules);
    return values;
}

void lw_values_apply(const LwValues *values, LwValueSet which, LwRules *rules, LwWind *wind)
{
    for (int i = 0; i < LW_VALUE_COUNT; i++)
        if (which >> i & 1)
            lw_field_set(lw_value_field(i), i == WIND_SPEED ? (void *)wind : rules, values->of[i]);
}

LwValueSet lw_smooth_values(void)
{
    LwValueSet set = 0;
    for (int i = 0; i < LW_VALUE_COUNT; i++)
        set |= (LwValueSet)table[i].smooth << i;
    return set;
}

LwValueSet lw_assumed_values(void)
{
    LwValueSet set = 0;
    for (int i = 0; i < LW_VALUE_COUNT; i++)
        set |= (LwValueSet)lw_value_field(i)->assumed << i;
    return set;
}

static LwValueSet values_of_steps(guint steps)
{
    LwValueSet set = 0;
    for (int i = 0; i < LW_VALUE_COUNT; i++)
        set |= (LwValueSet)((table[i].steps & steps) != 0) << i;
    return set;
}

LwValueSet lw_values_of_step(LwTickStep step)
{
    return values_of_steps(1u << step);
}

LwValueSet lw_value_partners(int value)
{
    return (table[value].smooth ? lw_smooth_values() : values_of_steps(table[value].steps)) & ~(1u << value);
}

static const struct {
    const char *id, *label;
} steps[LW_STEP_COUNT] = {
    [LW_STEP_HOOK] = {"hook", NC_("step", "the hook")},
    [LW_STEP_STEERING] = {"steering", NC_("step", "steering")},
    [LW_STEP_DRIFT] = {"drift", NC_("step", "the ship's drift")},
    [LW_STEP_WALLS] = {"walls", NC_("step", "contact with a wall")},
    [LW_STEP_PUSH] = {"push", NC_("step", "the wind's push on the capsule")},
    [LW_STEP_CABLE] = {"cable", NC_("step", "the cable")},
    [LW_STEP_DAMAGE] = {"damage", NC_("step", "damage")},
    [LW_STEP_DOCKING] = {"docking", NC_("step", "docking")},
};

const char *lw_tick_step_id(LwTickStep step)
{
    return steps[step].id;
}

const char *lw_tick_step_label(LwTickStep step)
{
    return g_dpgettext2(NULL, "step", steps[step].label);
}
