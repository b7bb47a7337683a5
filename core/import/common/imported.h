/* What the readers of every format offer their caller, and what they hand back. */
#pragma once

#include "mission/model/mission.h"

/* What becomes of a layer. Whatever has a class of ours keeps it, unless the layer is left out. */
typedef enum { LW_LAYER_BY_CLASS, LW_LAYER_BUILDINGS, LW_LAYER_BRIDGES, LW_LAYER_LEFT_OUT } LwLayerRole;
typedef enum { LW_HOLDS_TILES, LW_HOLDS_OBJECTS, LW_HOLDS_IMAGE, LW_HOLDS_CELLS } LwLayerContent;

/* A layer, or one value of an LDtk IntGrid layer. */
typedef struct {
    char *name; /* with its groups: "City/Walls" */
    LwLayerContent content;
    int object_count; /* or -1, if that depends on the level */
    LwLayerRole role; /* the caller's to set; a layer that is marked as walls or bridges starts so */
} LwImportLayer;

typedef struct {
    /* A draft, if it lacks a ship or has omissions: see lw_mission_check(). */
    LwMission *mission;
    /* Of translated sentences. Nothing that is left out bears on a flight; what might is an omission. */
    GPtrArray *taken, *left_out;
    GPtrArray *linked_paths; /* of the other files that were read, such as tilesets */
} LwImported;

void lw_imported_free(LwImported *imported);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwImported, lw_imported_free)
