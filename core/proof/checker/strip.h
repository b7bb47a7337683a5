/* Checks the strip bound, for a straight channel across the wind. */
#pragma once

#include "certificate.h"

/* All but the strip's sides, which depend on where a fence crosses it. */
bool lw_strip_holds(const LwWorldSpec *spec, const LwGateClaim *gate);
