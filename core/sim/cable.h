/* The cable's pull, for the rules and for everything that looks ahead of them. */
#pragma once

#include "geometry.h"

/* Where `body` is at the end of a taut cable from `anchor`. */
static inline LwVec lw_cable_end(LwVec anchor, LwVec body, float length)
{
    return lw_along(anchor, lw_unit(lw_sub(body, anchor)), length);
}

/* Where a ship at `ship` leaves the capsule, if no wall is in the way. */
static inline LwVec lw_towed_to(const LwRules *rules, LwVec ship, LwVec capsule)
{
    LwVec cable = lw_sub(capsule, ship);
    bool slack = lw_dot(cable, cable) <= rules->cable_length * rules->cable_length;
    return slack ? capsule : lw_cable_end(ship, capsule, rules->cable_length);
}
