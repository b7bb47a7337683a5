/* The links are split into a spanning forest and the rest, each of which closes one ring. Every other ring is
 * a sum of those, so if any ring parts two points, one of those does. */
#include "rings.h"

enum { NO_LINK = -1 };

typedef struct {
    int link; /* to its parent in the forest */
    int parent, depth;
} Branch;

struct LwRingFinder {
    const LwWalls *walls;
    GArray *links;
    GArray *closing; /* of int: the links that are not in the forest, in order */
    GArray *order;   /* of int: the walls that have a parent, parents first */
    Branch *branches;
};

static const LwLink *link_at(const LwRingFinder *finder, int index)
{
    return &g_array_index(finder->links, LwLink, index);
}

static int find_set(int *sets, int wall)
{
    while (sets[wall] != wall)
        wall = sets[wall] = sets[sets[wall]];
    return wall;
}

/* Lists the forest's links at each wall: `first` per wall and `next` per end, where end 2n + 1 is link n's
 * second. */
static void span_forest(LwRingFinder *finder, int *first, int *next)
{
    g_autofree int *sets = g_new(int, finder->walls->count);
    for (int i = 0; i < finder->walls->count; i++) {
        sets[i] = i;
        first[i] = NO_LINK;
    }
    for (int i = 0; i < (int)finder->links->len; i++) {
        const int *walls = link_at(finder, i)->walls;
        int a = find_set(sets, walls[0]), b = find_set(sets, walls[1]);
        if (a == b) {
            g_array_append_val(finder->closing, i);
            continue;
        }
        sets[a] = b;
        for (int end = 0; end < 2; end++) {
            next[2 * i + end] = first[walls[end]];
            first[walls[end]] = 2 * i + end;
        }
    }
}

static void add_children(LwRingFinder *finder, int wall, const int *first, const int *next)
{
    for (int end = first[wall]; end != NO_LINK; end = next[end]) {
        int child = link_at(finder, end / 2)->walls[1 - end % 2];
        if (finder->branches[child].depth == 0) {
            finder->branches[child] = (Branch){end / 2, wall, finder->branches[wall].depth + 1};
            g_array_append_val(finder->order, child);
        }
    }
}

LwRingFinder *lw_ring_finder_new(const LwWalls *walls, GArray *links)
{
    LwRingFinder *finder = g_new(LwRingFinder, 1);
    *finder = (LwRingFinder){walls, g_array_ref(links), g_array_new(false, false, sizeof(int)),
                             g_array_new(false, false, sizeof(int)), g_new0(Branch, walls->count)};
    g_autofree int *first = g_new(int, walls->count);
    g_autofree int *next = g_new(int, 2 * links->len + 1);
    span_forest(finder, first, next);
    guint visited = 0;
    for (int root = 0; root < walls->count; root++) {
        if (finder->branches[root].depth > 0)
            continue;
        finder->branches[root] = (Branch){NO_LINK, root, 1};
        add_children(finder, root, first, next);
        for (; visited < finder->order->len; visited++)
            add_children(finder, g_array_index(finder->order, int, visited), first, next);
    }
    return finder;
}

void lw_ring_finder_free(LwRingFinder *finder)
{
    if (!finder)
        return;
    g_array_unref(finder->links);
    g_array_unref(finder->closing);
    g_array_unref(finder->order);
    g_free(finder->branches);
    g_free(finder);
}

typedef struct {
    LwPoint points[4];
} Path;

/* A link is drawn from the centre of one wall to the centre of the other. */
static Path draw_link(const LwWalls *walls, const LwLink *link)
{
    return (Path){{lw_box_centre(walls->boxes[link->walls[0]]), link->ends[0], link->ends[1],
                   lw_box_centre(walls->boxes[link->walls[1]])}};
}

/* Summed round a ring, this is odd exactly when the ring parts the points. */
static bool crosses_rays(const LwWalls *walls, const LwLink *link, LwPoint a, LwPoint b)
{
    Path path = draw_link(walls, link);
    bool odd = false;
    for (int i = 0; i < 3; i++)
        odd ^= lw_segment_crosses_ray(path.points[i], path.points[i + 1], a) ^
               lw_segment_crosses_ray(path.points[i], path.points[i + 1], b);
    return odd;
}

bool lw_ring_parts(const LwWalls *walls, const GArray *ring, LwPoint a, LwPoint b)
{
    bool odd = false;
    for (guint i = 0; i < ring->len; i++)
        odd ^= crosses_rays(walls, &g_array_index(ring, LwLink, i), a, b);
    return odd;
}

static LwLink link_from(const LwRingFinder *finder, int index, int wall)
{
    LwLink link = *link_at(finder, index);
    if (link.walls[0] == wall)
        return link;
    return (LwLink){{link.walls[1], link.walls[0]}, {link.ends[1], link.ends[0]}, link.width, link.tag};
}

static GArray *close_ring(const LwRingFinder *finder, const LwLink *closing)
{
    GArray *ring = g_array_new(false, false, sizeof(LwLink));
    g_autoptr(GArray) descent = g_array_new(false, false, sizeof(LwLink));
    g_array_append_vals(ring, closing, 1);
    for (int ahead = closing->walls[1], behind = closing->walls[0]; ahead != behind;) {
        const Branch *up = &finder->branches[ahead], *down = &finder->branches[behind];
        if (up->depth >= down->depth) {
            LwLink link = link_from(finder, up->link, ahead);
            g_array_append_val(ring, link);
            ahead = up->parent;
        } else {
            LwLink link = link_from(finder, down->link, down->parent);
            g_array_append_val(descent, link);
            behind = down->parent;
        }
    }
    for (guint i = descent->len; i > 0; i--)
        g_array_append_val(ring, g_array_index(descent, LwLink, i - 1));
    return ring;
}

static GArray *find_ring(const LwRingFinder *finder, LwPoint a, LwPoint b)
{
    g_autofree bool *odd_from_root = g_new0(bool, finder->walls->count);
    for (guint i = 0; i < finder->order->len; i++) {
        int wall = g_array_index(finder->order, int, i);
        const Branch *branch = &finder->branches[wall];
        odd_from_root[wall] =
            odd_from_root[branch->parent] ^ crosses_rays(finder->walls, link_at(finder, branch->link), a, b);
    }
    for (guint i = 0; i < finder->closing->len; i++) {
        const LwLink *link = link_at(finder, g_array_index(finder->closing, int, i));
        if (odd_from_root[link->walls[0]] ^ odd_from_root[link->walls[1]] ^
            crosses_rays(finder->walls, link, a, b))
            return close_ring(finder, link);
    }
    return NULL;
}

GPtrArray *lw_ring_finder_enclose(const LwRingFinder *finder, LwPoint start, const GArray *goals,
                                  const LwWork *work)
{
    g_autoptr(GPtrArray) rings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < goals->len; i++) {
        LwPoint goal = g_array_index(goals, LwPoint, i);
        bool parted = false;
        for (guint j = rings->len; j > 0 && !parted; j--)
            parted = lw_ring_parts(finder->walls, rings->pdata[j - 1], start, goal);
        if (parted)
            continue;
        GArray *ring = lw_work_is_cancelled(work) ? NULL : find_ring(finder, start, goal);
        if (!ring)
            return NULL;
        g_ptr_array_add(rings, ring);
    }
    return g_steal_pointer(&rings);
}

/* Gives each closing link's ring a random key. Returns for each link the sum of the keys of its rings. */
static guint64 *key_links(const LwRingFinder *finder)
{
    guint64 *keys = g_new0(guint64, finder->links->len);
    g_autofree guint64 *below = g_new0(guint64, finder->walls->count);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (guint i = 0; i < finder->closing->len; i++) {
        int link = g_array_index(finder->closing, int, i);
        keys[link] = (guint64)g_rand_int(rand) << 32;
        keys[link] |= g_rand_int(rand);
        for (int end = 0; end < 2; end++)
            below[link_at(finder, link)->walls[end]] ^= keys[link];
    }
    for (guint i = finder->order->len; i > 0; i--) {
        int wall = g_array_index(finder->order, int, i - 1);
        keys[finder->branches[wall].link] = below[wall];
        below[finder->branches[wall].parent] ^= below[wall];
    }
    return keys;
}

typedef struct {
    LwPoint at;
    int index;
    guint64 key; /* the sum of those of the rings round it */
} Probe;

static int compare_heights(const void *left, const void *right)
{
    return lw_compare_doubles(&((const Probe *)left)->at.y, &((const Probe *)right)->at.y);
}

/* `probes` are in order of height. */
static void add_key_where_crossed(Probe *probes, int count, LwPoint from, LwPoint to, guint64 key)
{
    int first = 0;
    for (int past = count; first < past;) {
        int middle = (first + past) / 2;
        if (probes[middle].at.y < MIN(from.y, to.y))
            first = middle + 1;
        else
            past = middle;
    }
    for (int i = first; i < count && probes[i].at.y < MAX(from.y, to.y); i++)
        probes[i].key ^= lw_segment_crosses_ray(from, to, probes[i].at) ? key : 0;
}

int *lw_ring_finder_group(const LwRingFinder *finder, const GArray *points, const LwWork *work)
{
    int count = (int)points->len;
    g_autofree Probe *probes = g_new(Probe, count);
    for (int i = 0; i < count; i++)
        probes[i] = (Probe){g_array_index(points, LwPoint, i), i, 0};
    qsort(probes, count, sizeof *probes, compare_heights);
    g_autofree guint64 *keys = key_links(finder);
    for (int i = 0; i < (int)finder->links->len && !lw_work_is_cancelled(work); i++) {
        Path path = draw_link(finder->walls, link_at(finder, i));
        for (int j = 0; j < 3 && keys[i]; j++)
            add_key_where_crossed(probes, count, path.points[j], path.points[j + 1], keys[i]);
    }
    int *groups = g_new(int, count);
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (int i = 0; i < count; i++) {
        const Probe *first = g_hash_table_lookup(firsts, &probes[i].key);
        if (!first)
            g_hash_table_insert(firsts, &probes[i].key, &probes[i]);
        groups[probes[i].index] = (first ? first : &probes[i])->index;
    }
    return groups;
}
