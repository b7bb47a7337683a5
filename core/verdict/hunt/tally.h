/* How much the hunt searched. */
#pragma once

#include <glib.h>

typedef struct {
    int routes, pilots;
    gint64 positions, ticks;
} LwHuntTally;
