/* A bounding-box tree, which finds the boxes near a place at any scale. */
#pragma once

#include "box.h"

typedef struct LwBoxTree LwBoxTree;

/* Returns false to stop the search. */
typedef bool (*LwBoxVisitor)(int index, void *data);

/* Copies `boxes`. Of a pile of like-sized boxes whose centres share a square of side `grain`, only the few
 * largest are kept, so use it only where overlooking a box is safe. */
LwBoxTree *lw_box_tree_new(const LwBox *boxes, int count, double grain);
void lw_box_tree_free(LwBoxTree *tree);

/* Visits each box that overlaps `area` and whose lw_box_size() is at least `min_size`. Returns false if the
 * visitor stopped it. */
bool lw_box_tree_visit(const LwBoxTree *tree, LwBox area, double min_size, LwBoxVisitor visitor, void *data);
/* Puts the indices of up to `most` such boxes in `found`, the longer boxes first, and returns how many. */
int lw_box_tree_collect(const LwBoxTree *tree, LwBox area, double min_size, int *found, int most);

/* The indices of the boxes that were kept. */
const int *lw_box_tree_get_kept(const LwBoxTree *tree, int *count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwBoxTree, lw_box_tree_free)
