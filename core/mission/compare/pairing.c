#include "pairing.h"

#include "mission/model/fields.h"

#include <math.h>

/* Past this many comparisons, as when a whole city was moved, what is left pairs in file order. */
enum { MOST_COMPARISONS = 250000 };

typedef struct {
    const LwMission *before, *after;
    LwKind kind;
    int *partners; /* for each of `after` */
    bool *taken;   /* for each of `before` */
} Pairing;

typedef GBytes *(*KeyFunc)(const LwObject *object);

static GBytes *key_of_id(const LwObject *object)
{
    return object->id ? g_bytes_new_static(object->id, strlen(object->id)) : NULL;
}

static GByteArray *pack_values(const LwObject *object)
{
    LwFieldTable table = lw_kind_fields(object->kind);
    GByteArray *bytes = g_byte_array_new();
    for (int i = 0; i < table.count; i++) {
        double value = lw_field_get(&table.fields[i], object) + 0.0; /* -0 becomes 0 */
        g_byte_array_append(bytes, (const guint8 *)&value, sizeof value);
    }
    return bytes;
}

static GBytes *key_of_values(const LwObject *object)
{
    return g_byte_array_free_to_bytes(pack_values(object));
}

static GBytes *key_of_everything(const LwObject *object)
{
    GByteArray *bytes = pack_values(object);
    const char *texts[] = {object->id ? object->id : "", object->unknown ? object->unknown : ""};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_byte_array_append(bytes, (const guint8 *)texts[i], (guint)strlen(texts[i]) + 1);
    return g_byte_array_free_to_bytes(bytes);
}

static void pair(Pairing *pairing, int before, int after)
{
    pairing->partners[after] = before;
    pairing->taken[before] = true;
}

/* Objects that share a key pair in file order. */
static void pair_by(Pairing *pairing, KeyFunc key_of)
{
    g_autoptr(GHashTable) waiting = g_hash_table_new_full(
        g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, (GDestroyNotify)g_queue_free);
    for (int i = 0; i < lw_mission_count(pairing->before, pairing->kind); i++) {
        g_autoptr(GBytes) key =
            pairing->taken[i] ? NULL : key_of(lw_mission_get(pairing->before, pairing->kind, i));
        if (!key)
            continue;
        GQueue *queue = g_hash_table_lookup(waiting, key);
        if (!queue)
            g_hash_table_insert(waiting, g_steal_pointer(&key), queue = g_queue_new());
        g_queue_push_tail(queue, GINT_TO_POINTER(i));
    }
    for (int i = 0; i < lw_mission_count(pairing->after, pairing->kind); i++) {
        g_autoptr(GBytes) key = pairing->partners[i] == LW_UNPAIRED
                                    ? key_of(lw_mission_get(pairing->after, pairing->kind, i))
                                    : NULL;
        GQueue *queue = key ? g_hash_table_lookup(waiting, key) : NULL;
        if (queue && !g_queue_is_empty(queue))
            pair(pairing, GPOINTER_TO_INT(g_queue_pop_head(queue)), i);
    }
}

/* A moved object keeps its size, and a resized one stays where it was. */
static bool may_be_the_same(const LwObject *a, const LwObject *b)
{
    if (lw_kind_limit(a->kind) == 1)
        return true;
    bool overlap = a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height &&
                   b->y < a->y + a->height;
    return !(a->id && b->id) && (overlap || (a->width == b->width && a->height == b->height));
}

typedef struct {
    int before, after;
    int differing; /* values */
    float distance;
} Candidate;

static Candidate weigh(const Pairing *pairing, int before, int after)
{
    const LwObject *a = lw_mission_get(pairing->before, pairing->kind, before);
    const LwObject *b = lw_mission_get(pairing->after, pairing->kind, after);
    Candidate candidate = {before, after, g_strcmp0(a->unknown, b->unknown) != 0,
                           hypotf(a->x - b->x, a->y - b->y)};
    LwFieldTable table = lw_kind_fields(pairing->kind);
    for (int i = 0; i < table.count; i++)
        candidate.differing += lw_field_get(&table.fields[i], a) != lw_field_get(&table.fields[i], b);
    return candidate;
}

static int compare_candidates(const void *first, const void *second)
{
    const Candidate *a = first, *b = second;
    return a->differing != b->differing ? a->differing - b->differing
                                        : (a->distance > b->distance) - (a->distance < b->distance);
}

static void pair_by_likeness(Pairing *pairing)
{
    g_autoptr(GArray) gone = g_array_new(false, false, sizeof(int)),
                      come = g_array_new(false, false, sizeof(int));
    for (int i = 0; i < lw_mission_count(pairing->before, pairing->kind); i++)
        if (!pairing->taken[i])
            g_array_append_val(gone, i);
    for (int i = 0; i < lw_mission_count(pairing->after, pairing->kind); i++)
        if (pairing->partners[i] == LW_UNPAIRED)
            g_array_append_val(come, i);
    bool in_order = (guint64)gone->len * come->len > MOST_COMPARISONS;
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(Candidate));
    for (guint i = 0; i < gone->len; i++) {
        for (guint k = in_order ? i : 0; k < (in_order ? MIN(i + 1, come->len) : come->len); k++) {
            int before = g_array_index(gone, int, i), after = g_array_index(come, int, k);
            if (may_be_the_same(lw_mission_get(pairing->before, pairing->kind, before),
                                lw_mission_get(pairing->after, pairing->kind, after))) {
                Candidate candidate = weigh(pairing, before, after);
                g_array_append_val(candidates, candidate);
            }
        }
    }
    g_array_sort(candidates, compare_candidates);
    for (guint i = 0; i < candidates->len; i++) {
        Candidate candidate = g_array_index(candidates, Candidate, i);
        if (!pairing->taken[candidate.before] && pairing->partners[candidate.after] == LW_UNPAIRED)
            pair(pairing, candidate.before, candidate.after);
    }
}

int *lw_mission_pair_objects(const LwMission *before, const LwMission *after, LwKind kind)
{
    g_autofree bool *taken = g_new0(bool, lw_mission_count(before, kind));
    Pairing pairing = {before, after, kind, g_new0(int, lw_mission_count(after, kind)), taken};
    for (int i = 0; i < lw_mission_count(after, kind); i++)
        pairing.partners[i] = LW_UNPAIRED;
    pair_by(&pairing, key_of_everything);
    pair_by(&pairing, key_of_id);
    pair_by(&pairing, key_of_values);
    pair_by_likeness(&pairing);
    return pairing.partners;
}
