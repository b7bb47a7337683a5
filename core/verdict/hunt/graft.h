/* Lets one capsule's tow end as another's does, to the hair. */
#pragma once

#include "pilot/tow.h"

/* A copy of `tow` that eases over onto the line of `other` along `blend` units, which end `distance` along
 * its own path. NULL unless that is clean in still air. */
LwTow *lw_graft_tow(const LwWorld *world, const LwTow *tow, const LwTow *other, float distance, float blend);
