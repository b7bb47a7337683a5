/* What the searches share to make up a ship's moves. */
#pragma once

#include "sim/geometry.h"

/* From -1 to 1. GRand takes a lock to set up, and longer to draw than a tick takes to fly. At most one draw
 * goes in an expression, since compilers take arguments in different orders. */
static inline float lw_draw(uint32_t *chance)
{
    *chance = *chance * 1664525u + 1013904223u;
    return (float)(*chance >> 8) / (1 << 23) - 1;
}

static inline bool lw_by_chance(uint32_t *chance, float share)
{
    return lw_draw(chance) < 2 * share - 1;
}

/* The ship's own velocity that takes it straight along `heading` in this drift. */
static inline LwVec lw_hold_course(LwVec heading, LwVec drift, float speed)
{
    float across = lw_clamp(lw_cross(heading, drift), -speed, speed);
    return lw_along(lw_scale(heading, sqrtf(speed * speed - across * across)), lw_perpendicular(heading),
                    -across);
}

/* The input that asks for `velocity`, where a full stick gives `top`. The stick rounds toward zero, so a full
 * one is asked for a little more. */
static inline LwInput lw_ask_for(const LwRules *rules, LwVec velocity, float top)
{
    LwVec stick = lw_scale(velocity, 100.8f / top);
    return (LwInput){(int8_t)lw_clamp(stick.x, -100, 100), (int8_t)lw_clamp(stick.y, -100, 100),
                     rules->boost_factor > 1, false};
}
