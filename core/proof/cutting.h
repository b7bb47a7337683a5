/* Looks, for a gust in one direction, for rings of walls and gates that part each capsule from the dock. */
#pragma once

#include "gate-search.h"
#include "proof.h"
#include "strip/strip-search.h"

/* What the two directions share. */
typedef struct {
    const LwSurvey *survey;
    LwCorridors *channels;  /* those that a strip may lie in */
    LwCorridors *corridors; /* those that any gate may */
    GArray *wall_links;     /* of LwLink */
    GArray *goals;          /* of LwPoint, on the dock's rim */
} LwCutGround;

/* Borrows `survey`. */
void lw_cut_ground_init(LwCutGround *ground, const LwSurvey *survey);
void lw_cut_ground_clear(LwCutGround *ground);

typedef struct LwCutter LwCutter;

/* Borrows `ground`. Two cutters may work at once. */
LwCutter *lw_cutter_new(const LwCutGround *ground, LwCompass toward);
void lw_cutter_free(LwCutter *cutter);

/* Tries to cut off each of these capsules, and returns a bit for each that it has cut off so far. */
uint32_t lw_cutter_cut(LwCutter *cutter, uint32_t capsules, LwLattice lattice);
/* Forgets the rings of these capsules. If no other has any, a finer lattice will try their streets again. */
void lw_cutter_doubt(LwCutter *cutter, uint32_t capsules);
/* Appends, of LwOpenStreet, those that it has tried in vain. */
void lw_cutter_list_open(const LwCutter *cutter, GArray *streets);
/* Adds the gates and fences of these capsules, which it has cut off. For each gate it appends to `lines`, as
 * an LwBox on the map, the line from one wall to the other. */
void lw_cutter_write(const LwCutter *cutter, uint32_t capsules, LwCertificate *certificate, GArray *lines);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwCutGround, lw_cut_ground_clear)
