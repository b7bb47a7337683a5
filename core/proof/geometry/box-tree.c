#include "box-tree.h"

#include <stdlib.h>

enum { PILE_KEPT = 8, CELL_BITS = 24, SIZE_CLASSES = 64, NO_BOX = -1 };

/* Each is followed by its descendants, so that a search only ever moves forward. */
typedef struct {
    LwBox bounds;
    double largest;
    int span;  /* itself and its descendants */
    int index; /* of a leaf's box; else NO_BOX */
} Node;

struct LwBoxTree {
    int count;
    int *indices;
    Node *nodes, *end;
};

typedef struct {
    guint64 key;
    double size;
    int index;
} Entry;

static guint64 spread_bits(double cell)
{
    guint64 bits = (guint64)CLAMP(cell + (1 << (CELL_BITS - 1)), 0, (1 << CELL_BITS) - 1);
    bits = (bits | bits << 16) & 0x0000ffff0000ffff;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
    bits = (bits | bits << 2) & 0x3333333333333333;
    return (bits | bits << 1) & 0x5555555555555555;
}

/* By size, so that long boxes do not bloat the nodes of small ones, and then along a Z-order curve. */
static guint64 sort_key(LwBox box, double grain)
{
    int size_class = ilogb(MAX(1, lw_box_size(box) / (8 * grain))) / 2;
    LwPoint centre = lw_box_centre(box);
    return (guint64)MAX(0, SIZE_CLASSES - size_class) << (2 * CELL_BITS) |
           spread_bits(centre.x / grain) << 1 | spread_bits(centre.y / grain);
}

static int compare_entries(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->size != b->size)
        return a->size > b->size ? -1 : 1;
    return a->index - b->index;
}

/* Where the keys' highest differing bit changes, which parts the boxes by size or along a line. */
static int find_split(const Entry *entries, int count)
{
    guint64 differing = entries[0].key ^ entries[count - 1].key;
    if (differing == 0)
        return count / 2;
    int bit = 63 - __builtin_clzll(differing), low = 0, high = count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (entries[middle].key >> bit & 1)
            high = middle;
        else
            low = middle;
    }
    return high;
}

static void build(Node *node, const Entry *entries, int count, const LwBox *boxes)
{
    if (count == 1) {
        *node = (Node){boxes[entries->index], entries->size, 1, entries->index};
        return;
    }
    int split = find_split(entries, count);
    Node *low = node + 1, *high = node + 2 * split;
    build(low, entries, split, boxes);
    build(high, entries + split, count - split, boxes);
    *node = (Node){lw_box_union(low->bounds, high->bounds), MAX(low->largest, high->largest), 2 * count - 1,
                   NO_BOX};
}

/* Moves the sorted entries that are kept to the front, and returns how many they are. */
static int thin_piles(Entry *entries, int count, const LwBox *boxes)
{
    int kept = 0;
    for (int i = 0, piled = 0; i < count; i++) {
        if (kept == 0 || entries[i].key != entries[kept - 1].key)
            piled = 0;
        if (piled == PILE_KEPT ||
            (piled > 0 && lw_box_furthest(boxes[entries[i].index], boxes[entries[kept - 1].index]) == 0))
            continue;
        piled++;
        entries[kept++] = entries[i];
    }
    return kept;
}

LwBoxTree *lw_box_tree_new(const LwBox *boxes, int count, double grain)
{
    g_autofree Entry *entries = g_new(Entry, count + 1);
    for (int i = 0; i < count; i++)
        entries[i] = (Entry){sort_key(boxes[i], grain), lw_box_size(boxes[i]), i};
    qsort(entries, (size_t)count, sizeof *entries, compare_entries);
    int kept = thin_piles(entries, count, boxes);

    LwBoxTree *tree = g_new(LwBoxTree, 1);
    Node *nodes = g_new(Node, 2 * kept + 1);
    *tree = (LwBoxTree){kept, g_new(int, kept), nodes, nodes + MAX(0, 2 * kept - 1)};
    for (int i = 0; i < kept; i++)
        tree->indices[i] = entries[i].index;
    if (kept > 0)
        build(nodes, entries, kept, boxes);
    return tree;
}

void lw_box_tree_free(LwBoxTree *tree)
{
    if (!tree)
        return;
    g_free(tree->indices);
    g_free(tree->nodes);
    g_free(tree);
}

bool lw_box_tree_visit(const LwBoxTree *tree, LwBox area, double min_size, LwBoxVisitor visitor, void *data)
{
    for (const Node *node = tree->nodes, *end = tree->end; node < end;) {
        if (!lw_box_overlaps(node->bounds, area) || node->largest < min_size)
            node += node->span;
        else if (node->index == NO_BOX || visitor(node->index, data))
            node++;
        else
            return false;
    }
    return true;
}

typedef struct {
    int *found;
    int count, most;
} Collection;

static bool collect(int index, void *data)
{
    Collection *collection = data;
    collection->found[collection->count++] = index;
    return collection->count < collection->most;
}

int lw_box_tree_collect(const LwBoxTree *tree, LwBox area, double min_size, int *found, int most)
{
    Collection collection = {.most = most};
    collection.found = found;
    lw_box_tree_visit(tree, area, min_size, collect, &collection);
    return collection.count;
}

const int *lw_box_tree_get_kept(const LwBoxTree *tree, int *count)
{
    *count = tree->count;
    return tree->indices;
}
