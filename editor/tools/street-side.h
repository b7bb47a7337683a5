/* One side of a street, found from the walls alone, so that any passage has one however it was drawn. */
#pragma once

#include "document/carving.h"

/* A straight piece of the outline of all the walls together. */
typedef struct {
    LwAxis axis; /* that it faces along */
    int way;     /* 1 if the open ground is on the high side, else -1 */
    double at, low, high;
    /* At its low and its high end: 1 where the side goes on round an outward corner, -1 round an inward one,
     * and else 0. */
    int corners[2];
} LwFace;

typedef struct {
    GArray *faces;    /* of LwFace; the first is the one that was picked */
    double beside;    /* where along that one it was picked */
    double width;     /* of the street there */
    double narrowest; /* along the whole side */
} LwStreetSide;

/* The side that is nearest to `at`, if any is within `reach`. It is followed round bends, up steps and past
 * the mouths of other streets, unless `one_face`. Clear it afterwards. */
bool lw_street_side_find(LwStreetSide *side, LwDocument *document, LwSpot at, double reach, bool one_face);
void lw_street_side_clear(LwStreetSide *side);

/* The ground that the face passes over when the street gets wider `by` that much, or narrower. */
LwExtent lw_face_sweep(const LwFace *face, double by);
/* Of LwFill: what narrows the street `by` that much, each part like the wall that it grows from. They borrow
 * from the mission as the open edit found it. */
GArray *lw_street_side_list_fills(const LwStreetSide *side, LwDocument *document, double by);
