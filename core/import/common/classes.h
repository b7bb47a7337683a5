/* The names that designers give our kinds of object in other editors. */
#pragma once

#include "imported.h"

/* LW_KIND_COUNT if the name is none of ours. */
LwKind lw_kind_named(const char *name);
/* Whether a name that is none of ours may be meant as one: "Outer walls", "SecretWall", "capsul". */
bool lw_name_is_doubtful(const char *name);

/* Any kind but a wall gives `otherwise`. */
LwLayerRole lw_role_of_kind(LwKind kind, LwLayerRole otherwise);
/* LW_KIND_COUNT for a role that makes no walls. */
LwKind lw_kind_of_role(LwLayerRole role);
