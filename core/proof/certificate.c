#include "certificate.h"

static void clear_strip(void *data)
{
    LwStrip *strip = data;
    for (size_t i = 0; i < G_N_ELEMENTS(strip->gusts); i++) {
        g_free(strip->gusts[i].near.rungs);
        g_free(strip->gusts[i].far.rungs);
    }
}

static void clear_fence(void *data)
{
    g_array_unref(((LwFence *)data)->posts);
}

LwCertificate *lw_certificate_new(void)
{
    LwCertificate *certificate = g_new(LwCertificate, 1);
    certificate->strips = g_array_new(false, false, sizeof(LwStrip));
    certificate->fences = g_array_new(false, false, sizeof(LwFence));
    g_array_set_clear_func(certificate->strips, clear_strip);
    g_array_set_clear_func(certificate->fences, clear_fence);
    return certificate;
}

void lw_certificate_free(LwCertificate *certificate)
{
    if (!certificate)
        return;
    g_array_unref(certificate->strips);
    g_array_unref(certificate->fences);
    g_free(certificate);
}

static const char *const compass_ids[] = {
    [LW_NORTH] = "north", [LW_EAST] = "east", [LW_SOUTH] = "south", [LW_WEST] = "west"};

static void add_numbers(cJSON *object, const char *key, const double *numbers, int count)
{
    cJSON_AddItemToObject(object, key, cJSON_CreateDoubleArray(numbers, count));
}

static cJSON *append_object(cJSON *list)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

static cJSON *add_lane(cJSON *gust, const char *key, const LwLane *lane)
{
    cJSON *json = cJSON_AddObjectToObject(gust, key);
    cJSON_AddNumberToObject(json, "lead", lane->lead);
    cJSON_AddStringToObject(json, "measure", lane->measure == LW_MEASURE_SWING ? "swing" : "depth");
    add_numbers(json, "rungs", lane->rungs, lane->ticks + 1);
    return json;
}

static void write_strip(cJSON *json, const LwStrip *strip)
{
    add_numbers(json, "box", (double[]){strip->box.x0, strip->box.y0, strip->box.x1, strip->box.y1}, 4);
    cJSON_AddStringToObject(json, "heading", compass_ids[strip->heading]);
    cJSON_AddNumberToObject(json, "gate", strip->gate);
    cJSON_AddNumberToObject(json, "ticks", strip->ticks);
    cJSON_AddNumberToObject(json, "advance", strip->advance);
    cJSON *gusts = cJSON_AddArrayToObject(json, "gusts");
    for (int i = 0; i < strip->gust_count; i++) {
        const LwGustBound *bound = &strip->gusts[i];
        cJSON *gust = append_object(gusts);
        cJSON_AddStringToObject(gust, "toward", compass_ids[bound->toward]);
        add_lane(gust, "near", &bound->near);
        if (bound->has_far)
            add_numbers(add_lane(gust, "far", &bound->far), "screen",
                        (double[]){bound->screen_near, bound->screen_far}, 2);
    }
}

static void write_post(cJSON *json, const LwPost *post)
{
    add_numbers(json, "at", (double[]){post->at.x, post->at.y}, 2);
    if (post->strip != LW_NO_STRIP)
        cJSON_AddNumberToObject(json, "strip", post->strip);
    else if (post->wall.kind == LW_WALL_NONE)
        cJSON_AddTrueToObject(json, "slot");
    else if (post->wall.kind == LW_WALL_EDGE)
        cJSON_AddStringToObject(json, "edge", compass_ids[post->wall.index]);
    else
        cJSON_AddNumberToObject(json, post->wall.kind == LW_WALL_BUILDING ? "building" : "bridge",
                                post->wall.index);
}

static void write_fence(cJSON *json, const LwFence *fence)
{
    cJSON *capsules = cJSON_AddArrayToObject(json, "capsules");
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        if (fence->capsules >> i & 1)
            cJSON_AddItemToArray(capsules, cJSON_CreateNumber(i));
    cJSON *posts = cJSON_AddArrayToObject(json, "posts");
    for (guint i = 0; i < fence->posts->len; i++)
        write_post(append_object(posts), &g_array_index(fence->posts, LwPost, i));
}

cJSON *lw_certificate_to_json(const LwCertificate *certificate)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "format", "leeward-certificate");
    cJSON_AddNumberToObject(json, "version", 1);
    cJSON *strips = cJSON_AddArrayToObject(json, "strips");
    for (guint i = 0; i < certificate->strips->len; i++)
        write_strip(append_object(strips), &g_array_index(certificate->strips, LwStrip, i));
    cJSON *fences = cJSON_AddArrayToObject(json, "fences");
    for (guint i = 0; i < certificate->fences->len; i++)
        write_fence(append_object(fences), &g_array_index(certificate->fences, LwFence, i));
    return json;
}
