/* The pilot that reads the clocks. It flies its route until something would hurt it, and then thinks again:
 * it waits in shelter with the capsule on the hook if that serves, and else lets go, pauses or dodges. */
#pragma once

#include "flight.h"
#include "route.h"

#include <gio/gio.h>

/* `effort` scales how many ticks it may fly in thought; with 0 it tries only the obvious. A flight that it
 * cannot keep clean is flown to its end all the same. Returns the ticks that it flew, in thought too. */
gint64 lw_waiting_fly(const LwWorld *world, const LwRoute *route, int wind_start, LwConditions conditions,
                      int effort, GCancellable *cancellable, LwFlight *flight);
