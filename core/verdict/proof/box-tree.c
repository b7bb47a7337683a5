#include "box-tree.h"

#include <stdlib.h>

enum { PILE_KEPT = 8, LEAF_BOXES = 4, CELL_BITS = 24, SIZE_CLASSES = 64 };

typedef struct {
    LwBox bounds;
    double largest;
} Node;

struct LwBoxTree {
    int count;
    int *indices;
    LwBox *boxes;
    Node *nodes; /* node n has children 2n and 2n + 1, which halve its boxes */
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

static Node build(LwBoxTree *tree, int node, int begin, int end)
{
    Node all = {tree->boxes[begin], 0};
    if (end - begin <= LEAF_BOXES) {
        for (int i = begin; i < end; i++)
            all = (Node){lw_box_union(all.bounds, tree->boxes[i]),
                         MAX(all.largest, lw_box_size(tree->boxes[i]))};
    } else {
        Node low = build(tree, 2 * node, begin, (begin + end) / 2);
        Node high = build(tree, 2 * node + 1, (begin + end) / 2, end);
        all = (Node){lw_box_union(low.bounds, high.bounds), MAX(low.largest, high.largest)};
    }
    return tree->nodes[node] = all;
}

LwBoxTree *lw_box_tree_new(const LwBox *boxes, int count, double grain)
{
    g_autofree Entry *entries = g_new(Entry, count + 1);
    for (int i = 0; i < count; i++)
        entries[i] = (Entry){sort_key(boxes[i], grain), lw_box_size(boxes[i]), i};
    qsort(entries, (size_t)count, sizeof *entries, compare_entries);

    LwBoxTree *tree = g_new(LwBoxTree, 1);
    *tree = (LwBoxTree){0, g_new(int, count), g_new(LwBox, count), g_new(Node, count + 2)};
    for (int i = 0, piled = 0; i < count; i++) {
        LwBox box = boxes[entries[i].index];
        if (i == 0 || entries[i].key != entries[i - 1].key)
            piled = 0;
        if (piled == PILE_KEPT || (piled > 0 && lw_box_furthest(box, tree->boxes[tree->count - 1]) == 0))
            continue;
        piled++;
        tree->indices[tree->count] = entries[i].index;
        tree->boxes[tree->count++] = box;
    }
    if (tree->count > 0)
        build(tree, 1, 0, tree->count);
    return tree;
}

void lw_box_tree_free(LwBoxTree *tree)
{
    if (!tree)
        return;
    g_free(tree->indices);
    g_free(tree->boxes);
    g_free(tree->nodes);
    g_free(tree);
}

typedef struct {
    const LwBoxTree *tree;
    LwBox area;
    double min_size;
    LwBoxVisitor visitor;
    void *data;
} Search;

static inline bool may_hold(const Search *search, int node)
{
    const Node *summary = &search->tree->nodes[node];
    return lw_box_overlaps(summary->bounds, search->area) && summary->largest >= search->min_size;
}

static bool descend(const Search *search, int node, int begin, int end)
{
    if (end - begin > LEAF_BOXES) {
        int middle = (begin + end) / 2;
        return (!may_hold(search, 2 * node) || descend(search, 2 * node, begin, middle)) &&
               (!may_hold(search, 2 * node + 1) || descend(search, 2 * node + 1, middle, end));
    }
    const LwBoxTree *tree = search->tree;
    for (int i = begin; i < end; i++)
        if (lw_box_overlaps(tree->boxes[i], search->area) &&
            lw_box_size(tree->boxes[i]) >= search->min_size &&
            !search->visitor(tree->indices[i], search->data))
            return false;
    return true;
}

bool lw_box_tree_visit(const LwBoxTree *tree, LwBox area, double min_size, LwBoxVisitor visitor, void *data)
{
    return descend(&(Search){tree, area, min_size, visitor, data}, 1, 0, tree->count);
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
