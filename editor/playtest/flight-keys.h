/* What a key means during a flight, on any keyboard layout. */
#pragma once

#include "session.h"

#include <gdk/gdk.h>

/* Steering goes by a key's place, `code`, and not by its letter. Returns LW_CONTROL_COUNT for any other key.
 */
LwControl lw_control_of_key(guint key, guint code);
