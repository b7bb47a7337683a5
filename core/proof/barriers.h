/* What stops one body, as links between walls, and the fence that a ring of them makes. */
#pragma once

#include "bound/tow-bound.h"
#include "checker/certificate.h"
#include "geometry/rings.h"

/* Gives the index of the gate at a tagged link of `ring`. */
typedef int (*LwGateFinder)(const GArray *ring, const LwLink *link, void *data);

/* Adds a fence round `ring` to the certificate, or only the capsule to one that it has. `find_gate` may be
 * NULL if no link is tagged. */
void lw_certificate_add_ring(LwCertificate *certificate, const LwWalls *walls, const GArray *ring, double hop,
                             int capsule, LwCompass toward, LwGateFinder find_gate, void *data);

/* Appends to `links` those that join the blockades among the walls to each other and to the rest. */
void lw_link_blockades(const LwWalls *walls, LwBodyFit clearance, GArray *links);
