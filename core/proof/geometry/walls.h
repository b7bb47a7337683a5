/* A world's walls and the arena's edges as one indexed list, and the places where they come close. Walls deep
 * in a pile may be overlooked, which only ever favours the player. */
#pragma once

#include "base/work.h"
#include "box-tree.h"
#include "wall-ref.h"

typedef struct {
    const LwWorldSpec *spec;
    bool swapped; /* x and y are exchanged, in these boxes and in all that is derived from them */
    int count;
    LwBox *boxes;    /* the buildings, the bridges, the edges in the order of LwCompass, then any blockades */
    LwBoxTree *tree; /* has no blockades */
    double blockade_depth;
} LwWalls;

/* Borrows `spec`. */
LwWalls *lw_walls_new(const LwWorldSpec *spec, bool swapped);
/* Adds each blockade that never stops firing, as the part of it that is `depth` or more inside. */
void lw_walls_add_blockades(LwWalls *walls, double depth);
/* The same buildings, bridges and edges, each made longer along x by `by` at both ends. */
LwWalls *lw_walls_lengthened(const LwWalls *walls, double by);
void lw_walls_free(LwWalls *walls);
LwWallRef lw_walls_get_ref(const LwWalls *walls, int index);
/* The `grain` that suits a box tree of this world. */
double lw_walls_get_grain(const LwWalls *walls);
/* A wall that is nearer to `point` than `radius`, or -1. */
int lw_walls_find_touching(const LwWalls *walls, LwPoint point, double radius);

enum { LW_NO_TAG = -1 };

/* A line from one wall to another. */
typedef struct {
    int walls[2];
    LwPoint ends[2];
    double width;
    int tag; /* the caller's own; LW_NO_TAG on a shortest line between two walls */
} LwLink;

/* The shortest line from one to the other. */
LwLink lw_walls_get_link(const LwWalls *walls, int from, int to);
/* Of LwLink: the shortest line between each two walls that are less than `reach` apart. A link is left out if
 * others, no wider and narrower than `closed`, bar the same way. Stops early if cancelled; `work` may be
 * NULL. */
GArray *lw_walls_link(const LwWalls *walls, double reach, double closed, const LwWork *work);

typedef struct {
    LwPoint centre;
    double radius;
} LwCircle;

/* Of LwLink: those that a body cannot cross. One that is wider than twice `clearance.hop` runs across a slot,
 * and is left out if it meets one of the `rims`, since lw_walls_sample_circle() knows only of walls. */
GArray *lw_walls_find_barriers(const LwWalls *walls, LwBodyFit clearance, const LwCircle *rims, int rim_count,
                               const LwWork *work);
/* All the space between the link's walls, on the map; for two corners, the box that they span. */
LwRect lw_walls_get_gap(const LwWalls *walls, const LwLink *link);

/* Of LwPoint: at least one on each arc of the circle that is `clearance` or more from every wall. */
GArray *lw_walls_sample_circle(const LwWalls *walls, LwPoint centre, double radius, double clearance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwWalls, lw_walls_free)
