/* Tries to reach a gate while it is shut, through the real rules. */
#pragma once

#include "scene.h"

/* The latest tick of a gust, counted from 1, in which an unhurt capsule on the hook first reached the gate; 0
 * if none did. It sets off from all kinds of state before the gate, and keeps the highest capsule in each of
 * many cells of place, cable's angle and slack. `line` is the gate from wall to wall. It stops after `ticks`.
 */
int attack_gate(const LwWorld *world, const LwGateClaim *claim, LwRect line, int ticks, GRand *rand);
