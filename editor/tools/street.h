/* The ground that a street covers. */
#pragma once

#include "document/partition.h"

typedef struct {
    double width; /* the least that it has anywhere */
    double step;  /* about how long each step of a slant is */
    double grid;  /* that the steps' edges keep to */
} LwStreetStyle;

/* Appends the boxes of a street between two squares as wide as it, the squares among them. */
void lw_street_add_leg(GArray *boxes, LwExtent from, LwExtent to, LwStreetStyle style);
