/* For writing tables of fields. */
#pragma once

#include "fields.h"

/* The ranges keep every count of ticks within an int, and every divisor away from 0. */
#define TINY 0.001f
#define ONE_TICK 0.01f /* rounds to it */
#define HOUR 3600

enum { OPTIONAL = 0, GAME = 0, REQUIRED = 1, ASSUMED = 2 };

// clang-format off
#define FIELD(Owner, defaults, member, label, type, unit, min, max, flags) \
    {#member, label, LW_FIELD_##type, LW_UNIT_##unit, min, max, ((flags) & REQUIRED) != 0, \
     ((flags) & ASSUMED) != 0, offsetof(Owner, member), &(defaults)}
#define TABLE(fields) {fields, G_N_ELEMENTS(fields)}
// clang-format on
