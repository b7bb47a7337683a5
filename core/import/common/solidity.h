/* Whether something's properties make it a wall. */
#pragma once

#include "properties.h"

/* All zeroes says nothing. */
typedef struct {
    bool is_stated, is_solid; /* by "collides", "solid" or the like */
    const char *hint;         /* or else the name of a property that only suggests a wall; or NULL */
} LwSolidity;

/* `properties` is an array of LwProperty, or NULL. It lends the hint. */
LwSolidity lw_solidity_read(const GArray *properties);
/* What is stated overrules what is hinted, and then `own` overrules `inherited`. */
LwSolidity lw_solidity_overrule(LwSolidity inherited, LwSolidity own);
