#include "base/json-reader.h"
#include "fields-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOP_SPEED 200
#define REACH 64

static const LwMission arena_defaults = {.width = 44, .height = 24};

// clang-format off
#define ARENA(...) FIELD(LwMission, arena_defaults, __VA_ARGS__, REQUIRED)
#define WIND(...) FIELD(LwWind, lw_default_wind, __VA_ARGS__)
#define RULE(...) FIELD(LwRules, lw_default_rules, __VA_ARGS__)

static const LwField arena_fields[] = {
    ARENA(width,  N_("Width"),  NUMBER, LENGTH, 1, LW_MAX_ARENA),
    ARENA(height, N_("Height"), NUMBER, LENGTH, 1, LW_MAX_ARENA),
};

static const LwField wind_fields[] = {
    WIND(toward,   N_("Blows toward"), COMPASS, NONE,    LW_NORTH, LW_WEST,              OPTIONAL),
    WIND(speed,    N_("Speed"),        NUMBER,  SPEED,   TINY,     TOP_SPEED,            ASSUMED),
    WIND(reverses, N_("Reverses"),     FLAG,    NONE,    0,        1,                    GAME),
    WIND(calm,     N_("Calm"),         NUMBER,  SECONDS, 0,        LW_MAX_CYCLE_SECONDS, GAME),
    WIND(warning,  N_("Warning"),      NUMBER,  SECONDS, 0,        LW_MAX_CYCLE_SECONDS, GAME),
    WIND(gust,     N_("Gust"),         NUMBER,  SECONDS, ONE_TICK, LW_MAX_CYCLE_SECONDS, GAME),
    WIND(lull,     N_("Lull"),         NUMBER,  SECONDS, 0,        LW_MAX_CYCLE_SECONDS, GAME),
    WIND(offset,   N_("Offset"),       NUMBER,  SECONDS, 0,        24 * HOUR,            OPTIONAL),
};

static const LwField rule_fields[] = {
    RULE(ship_radius,    N_("Ship radius"),         NUMBER, LENGTH,       0.01f, 16,        GAME),
    RULE(capsule_radius, N_("Capsule radius"),      NUMBER, LENGTH,       0.01f, 16,        GAME),
    RULE(cable_length,   N_("Cable length"),        NUMBER, LENGTH,       0.01f, REACH,     GAME),
    RULE(cable_stretch,  N_("Cable stretch"),       NUMBER, LENGTH,       0,     REACH,     GAME),
    RULE(cable_radius,   N_("Cable radius"),        NUMBER, LENGTH,       0,     16,        GAME),
    RULE(cable_drag,     N_("Blocked cable drag"),  NUMBER, NONE,         0,     10,        GAME),
    RULE(cruise_speed,   N_("Cruise speed"),        NUMBER, SPEED,        0.1f,  TOP_SPEED, GAME),
    RULE(tow_speed,      N_("Tow speed"),           NUMBER, SPEED,        0.1f,  TOP_SPEED, GAME),
    RULE(sweep_step,     N_("Sweep step"),          NUMBER, LENGTH,       TINY,  16,        GAME),
    RULE(hurt_cooldown,  N_("Hurt cooldown"),       NUMBER, SECONDS,      0,     HOUR,      GAME),
    RULE(ship_health,    N_("Ship health"),         WHOLE,  NONE,         1,     1000000,   GAME),
    RULE(capsule_health, N_("Capsule health"),      WHOLE,  NONE,         1,     1000000,   GAME),
    RULE(dock_radius,    N_("Dock radius"),         NUMBER, LENGTH,       0.01f, 256,       GAME),
    RULE(dock_speed,     N_("Docking speed"),       NUMBER, SPEED,        0.01f, 1000,      GAME),
    RULE(dock_time,      N_("Docking time"),        NUMBER, SECONDS,      0,     60,        GAME),
    RULE(reconnect_time, N_("Reconnect time"),      NUMBER, SECONDS,      0,     60,        GAME),
    RULE(shadow_length,  N_("Wind shadow length"),  NUMBER, LENGTH,       0,     4096,      GAME),
    RULE(boost_factor,   N_("Boost factor"),        NUMBER, NONE,         0.01f, 10,        ASSUMED),
    RULE(acceleration,   N_("Acceleration"),        NUMBER, ACCELERATION, 0.1f,  100000,    ASSUMED),
    RULE(hook_range,     N_("Hook range"),          NUMBER, LENGTH,       0.01f, REACH,     ASSUMED),
    RULE(impact_speed,   N_("Impact speed"),        NUMBER, SPEED,        0,     100000,    ASSUMED),
    RULE(ship_drift,     N_("Ship drift in gusts"), NUMBER, NONE,         -10,   10,        ASSUMED),
    RULE(shell_radius,   N_("Shell radius"),        NUMBER, LENGTH,       0,     16,        ASSUMED),
};
// clang-format on

G_STATIC_ASSERT(G_N_ELEMENTS(rule_fields) <= 32); /* for LwMission's stated_rules */

LwFieldTable lw_arena_fields(void)
{
    return (LwFieldTable)TABLE(arena_fields);
}

LwFieldTable lw_wind_fields(void)
{
    return (LwFieldTable)TABLE(wind_fields);
}

LwFieldTable lw_rule_fields(void)
{
    return (LwFieldTable)TABLE(rule_fields);
}

const LwField *lw_field_find(LwFieldTable table, const char *key)
{
    for (int i = 0; i < table.count; i++)
        if (lw_json_key_matches(key, table.fields[i].key))
            return &table.fields[i];
    return NULL;
}

const char *lw_field_label(const LwField *field)
{
    return _(field->label);
}

const char *lw_unit_label(LwUnit unit)
{
    static const char *const labels[] = {
        [LW_UNIT_LENGTH] = NC_("unit", "units"),
        [LW_UNIT_SECONDS] = NC_("unit", "s"),
        [LW_UNIT_SPEED] = NC_("unit", "units/s"),
        [LW_UNIT_ACCELERATION] = NC_("unit", "units/s²"),
    };
    return unit == LW_UNIT_NONE ? "" : g_dpgettext2(NULL, "unit", labels[unit]);
}

double lw_field_get(const LwField *field, const void *owner)
{
    const void *place = (const char *)owner + field->offset;
    switch (field->type) {
    case LW_FIELD_WHOLE:
        return *(const int *)place;
    case LW_FIELD_FLAG:
        return *(const bool *)place;
    case LW_FIELD_COMPASS:
        return *(const LwCompass *)place;
    case LW_FIELD_NUMBER:
        break;
    }
    return *(const float *)place;
}

double lw_field_get_default(const LwField *field)
{
    return lw_field_get(field, field->defaults);
}

bool lw_field_accepts(const LwField *field, double value)
{
    /* Compared as it would be stored, since 0.01 is not 0.01f. */
    return fabs(value) <= FLT_MAX && (float)value >= field->min && (float)value <= field->max &&
           (field->type == LW_FIELD_NUMBER || value == rint(value));
}

void lw_field_set(const LwField *field, void *owner, double value)
{
    void *place = (char *)owner + field->offset;
    value = isnan(value) ? lw_field_get_default(field) : CLAMP(value, field->min, field->max);
    switch (field->type) {
    case LW_FIELD_WHOLE:
        *(int *)place = (int)lround(value);
        break;
    case LW_FIELD_FLAG:
        *(bool *)place = value >= 0.5;
        break;
    case LW_FIELD_COMPASS:
        *(LwCompass *)place = (LwCompass)lround(value);
        break;
    case LW_FIELD_NUMBER:
        *(float *)place = (float)value;
        break;
    }
}

void lw_fields_clamp(LwFieldTable table, void *owner)
{
    for (int i = 0; i < table.count; i++)
        lw_field_set(&table.fields[i], owner, lw_field_get(&table.fields[i], owner));
}

bool lw_fields_equal(LwFieldTable table, const void *a, const void *b)
{
    for (int i = 0; i < table.count; i++)
        if (lw_field_get(&table.fields[i], a) != lw_field_get(&table.fields[i], b))
            return false;
    return true;
}
