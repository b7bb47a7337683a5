/* What can be learnt from the flights and routes that people have pinned to a mission. */
#pragma once

#include "mission/model/mission.h"
#include "pilot/tow.h"

/* A tow that retraces the pin's own, or NULL if it has none that is clean in still air. */
LwTow *lw_pin_retrace(const LwPin *pin, const LwWorld *world, int capsule);
/* Plans a tow along the pin's line, or else retraces the pin. `request` needs no hint of its own. */
LwTow *lw_pin_plan_tow(const LwPin *pin, const LwWorld *world, LwTowRequest request, const LwWork *work,
                       LwTowLog *log);
