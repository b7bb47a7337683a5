#include "certificate-file.h"

#include <glib/gi18n.h>

/* More than a mission at the limits can need. */
enum { MOST_GATES = 1 << 17, MOST_FENCES = 1 << 12, MOST_POSTS = 1 << 18, MOST_RUNGS = 4096 };
static const double LARGEST = 1e9;

static const char *const compass_ids[] = {
    [LW_NORTH] = "north", [LW_EAST] = "east", [LW_SOUTH] = "south", [LW_WEST] = "west"};
static const char *const measure_ids[] = {[LW_MEASURE_DEPTH] = "depth", [LW_MEASURE_SWING] = "swing"};
static const char *const trip_ids[] = {[LW_TRIP_NONE] = "none",
                                       [LW_TRIP_CAPSULE_TO_DOCK] = "capsule-to-dock",
                                       [LW_TRIP_SHIP_TO_CAPSULE] = "ship-to-capsule",
                                       [LW_TRIP_SHIP_TO_DOCK] = "ship-to-dock"};

static void put_numbers(LwJsonWriter *writer, const char *key, const double *numbers, int count)
{
    lw_json_begin_list(writer, key, LW_JSON_INLINE);
    for (int i = 0; i < count; i++)
        lw_json_put_double(writer, NULL, numbers[i]);
    lw_json_end_list(writer);
}

static void put_lane(LwJsonWriter *writer, const char *key, const LwShipLane *lane)
{
    lw_json_begin_object(writer, key, LW_JSON_INLINE);
    lw_json_put_double(writer, "lead", lane->lead);
    lw_json_put_string(writer, "measure", measure_ids[lane->measure]);
    put_numbers(writer, "rungs", lane->rungs, lane->ticks + 1);
    lw_json_end_object(writer);
}

static void put_gate(LwJsonWriter *writer, const LwGateClaim *gate)
{
    lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
    put_numbers(writer, "at", (double[]){gate->at.x, gate->at.y}, 2);
    lw_json_put_string(writer, "toward", compass_ids[gate->toward]);
    lw_json_put_string(writer, "heading", compass_ids[gate->heading]);
    lw_json_put_int(writer, "ticks", gate->ticks);
    const LwStrip *strip = &gate->strip;
    if (gate->by == LW_SHUT_BY_FLOOD) {
        lw_json_put_int(writer, "angles", gate->angles);
        lw_json_put_int(writer, "allowance", gate->allowance);
    } else {
        put_numbers(writer, "strip", (double[]){strip->box.x0, strip->box.y0, strip->box.x1, strip->box.y1},
                    4);
        lw_json_put_double(writer, "advance", strip->advance);
        put_lane(writer, "near", &strip->near);
    }
    if (strip->has_far) {
        put_lane(writer, "far", &strip->far);
        put_numbers(writer, "screen", (double[]){strip->screen_near, strip->screen_far}, 2);
    }
    lw_json_end_object(writer);
}

static void put_post(LwJsonWriter *writer, const LwPost *post)
{
    lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
    put_numbers(writer, "at", (double[]){post->at.x, post->at.y}, 2);
    if (post->gate != LW_NO_GATE)
        lw_json_put_int(writer, "gate", post->gate);
    else if (post->wall.kind == LW_WALL_EDGE)
        lw_json_put_string(writer, "edge", compass_ids[post->wall.index]);
    else if (post->wall.kind != LW_WALL_NONE)
        lw_json_put_int(writer, post->wall.kind == LW_WALL_BUILDING ? "building" : "bridge",
                        post->wall.index);
    lw_json_end_object(writer);
}

static void put_fence(LwJsonWriter *writer, const LwFence *fence, bool has_gates)
{
    lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
    if (has_gates) {
        lw_json_put_string(writer, "toward", compass_ids[fence->toward]);
        lw_json_begin_list(writer, "capsules", LW_JSON_INLINE);
        for (int i = 0; i < LW_MAX_CAPSULES; i++)
            if (fence->capsules >> i & 1)
                lw_json_put_int(writer, NULL, i);
        lw_json_end_list(writer);
    }
    lw_json_begin_list(writer, "posts", LW_JSON_INLINE);
    for (guint i = 0; i < fence->posts->len; i++)
        put_post(writer, &g_array_index(fence->posts, LwPost, i));
    lw_json_end_list(writer);
    lw_json_end_object(writer);
}

void lw_certificate_write(const LwCertificate *certificate, LwJsonWriter *writer, const char *key)
{
    bool has_gates = certificate->sealed.kind == LW_TRIP_NONE;
    lw_json_begin_document(writer, key, LW_CERTIFICATE_FORMAT);
    if (has_gates) {
        lw_json_begin_list(writer, "gates", LW_JSON_LINES);
        for (guint i = 0; i < certificate->gates->len; i++)
            put_gate(writer, &g_array_index(certificate->gates, LwGateClaim, i));
        lw_json_end_list(writer);
    } else {
        lw_json_put_string(writer, "seals", trip_ids[certificate->sealed.kind]);
        if (certificate->sealed.capsule != LW_NO_CAPSULE)
            lw_json_put_int(writer, "capsule", certificate->sealed.capsule);
    }
    lw_json_begin_list(writer, "fences", LW_JSON_LINES);
    for (guint i = 0; i < certificate->fences->len; i++)
        put_fence(writer, &g_array_index(certificate->fences, LwFence, i), has_gates);
    lw_json_end_list(writer);
    lw_json_end_object(writer);
}

/* Each call does nothing once one has failed. */
typedef struct {
    const LwJson *json;
    GError *error;
} Reader;

static const cJSON *require(Reader *reader, const cJSON *object, const char *key)
{
    return !reader->error && lw_json_expect_object(reader->json, object, &reader->error)
               ? lw_json_require(reader->json, object, key, &reader->error)
               : NULL;
}

/* NULL if it failed. */
static const cJSON *require_list(Reader *reader, const cJSON *object, const char *key, int most)
{
    const cJSON *list = require(reader, object, key);
    return list && lw_json_expect_list(reader->json, list, &reader->error) &&
                   lw_json_limit(reader->json, list, most, &reader->error)
               ? list
               : NULL;
}

static double read_number(Reader *reader, const cJSON *node)
{
    double value = 0;
    if (!reader->error)
        lw_json_read_number(reader->json, node, -LARGEST, LARGEST, &value, &reader->error);
    return value;
}

static int read_index(Reader *reader, const cJSON *node, int most)
{
    int value = 0;
    if (!reader->error)
        lw_json_read_int(reader->json, node, 0, most, &value, &reader->error);
    return value;
}

static int read_word(Reader *reader, const cJSON *node, const char *const *words, int count)
{
    int value = 0;
    if (!reader->error)
        lw_json_read_word(reader->json, node, words, count, &value, &reader->error);
    return value;
}

static LwCompass read_compass(Reader *reader, const cJSON *object, const char *key)
{
    return (LwCompass)read_word(reader, require(reader, object, key), compass_ids, G_N_ELEMENTS(compass_ids));
}

/* Returns how many it read. */
static int read_numbers(Reader *reader, const cJSON *object, const char *key, double *numbers, int least,
                        int most)
{
    const cJSON *list = require_list(reader, object, key, most), *item;
    int count = 0;
    cJSON_ArrayForEach(item, list)
        numbers[count++] = read_number(reader, item);
    if (!reader->error && count < least)
        lw_json_fail(reader->json, list, &reader->error, _("this list is too short"));
    return count;
}

static LwPoint read_point(Reader *reader, const cJSON *object, const char *key)
{
    double pair[2] = {0};
    read_numbers(reader, object, key, pair, 2, 2);
    return (LwPoint){pair[0], pair[1]};
}

static LwShipLane read_lane(Reader *reader, const cJSON *node)
{
    LwShipLane lane = {.lead = read_number(reader, require(reader, node, "lead")),
                       .rungs = g_new(double, MOST_RUNGS)};
    lane.measure = (LwMeasure)read_word(reader, require(reader, node, "measure"), measure_ids,
                                        G_N_ELEMENTS(measure_ids));
    lane.ticks = read_numbers(reader, node, "rungs", lane.rungs, 1, MOST_RUNGS) - 1;
    lane.rungs = g_renew(double, lane.rungs, lane.ticks + 2);
    return lane;
}

static LwGateClaim read_gate(Reader *reader, const cJSON *node)
{
    LwGateClaim gate = {.at = read_point(reader, node, "at")};
    gate.toward = read_compass(reader, node, "toward");
    gate.heading = read_compass(reader, node, "heading");
    gate.ticks = read_index(reader, require(reader, node, "ticks"), G_MAXINT);
    if (!lw_json_get(node, "strip")) {
        gate.angles = read_index(reader, require(reader, node, "angles"), G_MAXINT);
        gate.allowance = read_index(reader, require(reader, node, "allowance"), G_MAXINT);
        return gate;
    }
    double sides[4] = {0};
    read_numbers(reader, node, "strip", sides, 4, 4);
    gate.by = LW_SHUT_BY_STRIP;
    gate.strip.box = (LwBox){sides[0], sides[1], sides[2], sides[3]};
    gate.strip.advance = read_number(reader, require(reader, node, "advance"));
    gate.strip.near = read_lane(reader, require(reader, node, "near"));
    if (lw_json_get(node, "far")) {
        LwPoint screen = read_point(reader, node, "screen");
        gate.strip.has_far = true;
        gate.strip.far = read_lane(reader, lw_json_get(node, "far"));
        gate.strip.screen_near = screen.x;
        gate.strip.screen_far = screen.y;
    }
    return gate;
}

static LwPost read_post(Reader *reader, const cJSON *node)
{
    LwPost post = {.at = read_point(reader, node, "at"), .gate = LW_NO_GATE};
    const cJSON *named;
    if ((named = lw_json_get(node, "gate")))
        post.gate = read_index(reader, named, MOST_GATES);
    else if ((named = lw_json_get(node, "building")))
        post.wall = (LwWallRef){LW_WALL_BUILDING, read_index(reader, named, G_MAXINT)};
    else if ((named = lw_json_get(node, "bridge")))
        post.wall = (LwWallRef){LW_WALL_BRIDGE, read_index(reader, named, G_MAXINT)};
    else if (lw_json_get(node, "edge"))
        post.wall = (LwWallRef){LW_WALL_EDGE, read_compass(reader, node, "edge")};
    return post;
}

static LwFence read_fence(Reader *reader, const cJSON *node, bool has_gates)
{
    LwFence fence = {.posts = g_array_new(false, false, sizeof(LwPost))};
    const cJSON *capsules = has_gates ? require_list(reader, node, "capsules", LW_MAX_CAPSULES) : NULL;
    const cJSON *posts = require_list(reader, node, "posts", MOST_POSTS), *item;
    if (has_gates)
        fence.toward = read_compass(reader, node, "toward");
    cJSON_ArrayForEach(item, capsules)
        fence.capsules |= 1u << read_index(reader, item, LW_MAX_CAPSULES - 1);
    cJSON_ArrayForEach(item, posts) {
        LwPost post = read_post(reader, item);
        g_array_append_val(fence.posts, post);
    }
    return fence;
}

LwCertificate *lw_certificate_read(const LwJson *json, const cJSON *node, GError **error)
{
    if (!lw_json_expect_format(json, node, LW_CERTIFICATE_FORMAT, "fences", error))
        return NULL;
    if (lw_json_get(node, "strips")) {
        lw_json_fail(json, node, error,
                     _("this certificate is in an older form; validate the mission again for a new one"));
        return NULL;
    }
    Reader reader = {json, NULL};
    g_autoptr(LwCertificate) certificate = lw_certificate_new();
    LwTrip *sealed = &certificate->sealed;
    sealed->kind =
        (LwTripKind)read_word(&reader, lw_json_get(node, "seals"), trip_ids, G_N_ELEMENTS(trip_ids));
    if (sealed->kind == LW_TRIP_CAPSULE_TO_DOCK || sealed->kind == LW_TRIP_SHIP_TO_CAPSULE)
        sealed->capsule = read_index(&reader, require(&reader, node, "capsule"), LW_MAX_CAPSULES - 1);
    bool has_gates = sealed->kind == LW_TRIP_NONE;
    const cJSON *gates = has_gates ? require_list(&reader, node, "gates", MOST_GATES) : NULL;
    const cJSON *fences = require_list(&reader, node, "fences", MOST_FENCES), *item;
    cJSON_ArrayForEach(item, gates) {
        LwGateClaim gate = read_gate(&reader, item);
        g_array_append_val(certificate->gates, gate);
    }
    cJSON_ArrayForEach(item, fences) {
        LwFence fence = read_fence(&reader, item, has_gates);
        g_array_append_val(certificate->fences, fence);
    }
    if (!reader.error)
        return g_steal_pointer(&certificate);
    g_propagate_error(error, reader.error);
    return NULL;
}
