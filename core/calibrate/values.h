/* The numbers that a calibration fits: every rule, and the wind's speed. */
#pragma once

#include "mission/model/setting.h"

enum { LW_VALUE_COUNT = 24 };

/* The steps of a tick, as far as a trace can tell them apart. */
typedef enum {
    LW_STEP_HOOK,
    LW_STEP_STEERING,
    LW_STEP_DRIFT,
    LW_STEP_WALLS,
    LW_STEP_PUSH,
    LW_STEP_CABLE,
    LW_STEP_DAMAGE,
    LW_STEP_DOCKING,
    LW_STEP_COUNT
} LwTickStep;

typedef struct {
    float of[LW_VALUE_COUNT];
} LwValues;

/* A bit for each value. */
typedef guint32 LwValueSet;
#define LW_ALL_VALUES ((LwValueSet)((1u << LW_VALUE_COUNT) - 1))

const LwField *lw_value_field(int value);
/* The rule's key, or "wind_speed". */
const char *lw_value_key(int value);
bool lw_value_is_wind_speed(int value);
LwSetting lw_value_setting(int value);
int lw_value_find(const char *key);
/* The nearest number that the value can take. */
float lw_value_clamp(int value, double number);
/* The same, to that many significant digits. */
float lw_value_round(int value, double number, int digits);
/* What a change in it is measured against: its size, or its default's where it is near 0. */
float lw_value_scale(int value, float number);
/* How far it may be off and still count as measured. Times act in whole ticks. */
float lw_value_precision(int value, float number);

LwValues lw_values_of(const LwRules *rules, const LwWind *wind);
void lw_values_apply(const LwValues *values, LwValueSet which, LwRules *rules, LwWind *wind);

/* Those that move a body a little when they change a little. The rest decide whether something happens. */
LwValueSet lw_smooth_values(void);
LwValueSet lw_assumed_values(void);
LwValueSet lw_values_of_step(LwTickStep step);
/* The others that could make up for a change in this one. */
LwValueSet lw_value_partners(int value);

const char *lw_tick_step_id(LwTickStep step);
const char *lw_tick_step_label(LwTickStep step);
