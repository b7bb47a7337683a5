/* A certificate that has been tampered with, or is for another world, is refused. */
#include "scene.h"
#include "support/fixtures.h"

typedef struct {
    LwMission *mission;
    LwStrip *strip;
    LwFence *fence;
    LwPost *crossing, *post; /* the side that crosses the strip, and one that hugs a wall */
} Case;

typedef struct {
    const char *name;
    const char *sample; /* or NULL for a channel so wide that it takes the swing to prove it */
    void (*tamper)(const Case *c);
} Tampering;

#define TAMPERINGS(X)                                                                                        \
    X(fewer_ticks, "crosswind", c->strip->ticks--)                                                           \
    X(less_advance, "crosswind", c->strip->advance -= 0.01)                                                  \
    X(gate_near_entry, "crosswind", c->strip->gate = c->strip->box.x1 - 1)                                   \
    X(gate_beyond_exit, "crosswind", c->strip->gate = c->strip->box.x0 - 0.1)                                \
    X(heading_reversed, "crosswind", c->strip->heading = LW_EAST)                                            \
    X(heading_downwind, "crosswind", c->strip->heading = LW_NORTH)                                           \
    X(one_gust_only, "crosswind", c->strip->gust_count = 1)                                                  \
    X(same_gust_twice, "crosswind", c->strip->gusts[1].toward = LW_SOUTH)                                    \
    X(longer_strip, "crosswind", c->strip->box.x0 -= 0.1)                                                    \
    X(narrower_strip, "crosswind", c->strip->box.y1 -= 0.01)                                                 \
    X(wider_strip, "crosswind", c->strip->box.y1 += 0.1)                                                     \
    X(strip_not_a_number, "crosswind", c->strip->box.y0 = NAN)                                               \
    X(ship_held_closer, "thin-rails", c->strip->gusts[0].near.lead -= 0.01;                                  \
      c->strip->gusts[0].near.rungs[0] -= 0.01)                                                              \
    X(ladder_cut_short, "crosswind", c->strip->gusts[1].near.ticks--)                                        \
    X(rung_raised, "crosswind", c->strip->gusts[0].near.rungs[5] += 0.002)                                   \
    X(first_rung_raised, "crosswind", c->strip->gusts[0].near.rungs[0] += 0.01)                              \
    X(rung_not_a_number, "crosswind", c->strip->gusts[0].near.rungs[5] = NAN)                                \
    X(wrong_measure, NULL, c->strip->gusts[0].near.measure = LW_MEASURE_DEPTH)                               \
    X(far_lane_dropped, "thin-rails", c->strip->gusts[0].has_far = false)                                    \
    X(far_lane_narrowed, "thin-rails", c->strip->gusts[0].far.lead -= 0.01;                                  \
      c->strip->gusts[0].far.rungs[0] -= 0.001)                                                              \
    X(far_ladder_cut_short, "thin-rails", c->strip->gusts[0].far.ticks--)                                    \
    X(screen_thickened, "thin-rails", c->strip->gusts[0].screen_far += 0.05)                                 \
    X(screen_too_thin, "thin-rails", c->strip->gusts[0].screen_near = c->strip->gusts[0].screen_far - 0.05)  \
    X(post_in_the_open, "crosswind", c->post->at = (LwPoint){5, 20})                                         \
    X(post_on_no_wall, "crosswind", c->post->wall = (LwWallRef){LW_WALL_BRIDGE, 99})                         \
    X(post_not_a_number, "crosswind", c->post->at.x = NAN)                                                   \
    X(crossing_called_a_wall, "crosswind", c->crossing->strip = LW_NO_STRIP;                                 \
      c->crossing->wall = (LwWallRef){LW_WALL_BRIDGE, 0})                                                    \
    X(crossing_called_a_slot, "crosswind", c->crossing->strip = LW_NO_STRIP)                                 \
    X(crossing_of_no_strip, "crosswind", c->crossing->strip = 1)                                             \
    X(crossing_askew, "crosswind", c->crossing->at.x += 0.1)                                                 \
    X(fence_emptied, "crosswind", g_array_set_size(c->fence->posts, 0))                                      \
    X(fence_for_nobody, "crosswind", c->fence->capsules = 0)                                                 \
    X(weaker_wind, "crosswind", c->mission->wind.speed = 3.9f)                                               \
    X(shorter_gust, "crosswind", c->mission->wind.gust = 0.75f)                                              \
    X(wind_turned, "crosswind", c->mission->wind.toward = LW_EAST)                                           \
    X(wind_reversing, "thin-rails", c->mission->wind.reverses = true)                                        \
    X(faster_ship, "crosswind", c->mission->rules.boost_factor = 1.55f)                                      \
    X(smaller_ship, "crosswind", c->mission->rules.ship_radius = 0.41f)                                      \
    X(smaller_capsule, "crosswind", c->mission->rules.capsule_radius = 0.47f)                                \
    X(longer_cable, "crosswind", c->mission->rules.cable_length = 2.3f)                                      \
    X(longer_hook, NULL, c->mission->rules.hook_range = 2.2f)                                                \
    X(longer_shadows, "crosswind", c->mission->rules.shadow_length = 4.5f)                                   \
    X(less_drag, "thin-rails", c->mission->rules.cable_drag = 0.4f)                                          \
    X(no_docking_time, "crosswind", c->mission->rules.dock_time = 0)                                         \
    X(dock_in_the_strip, "crosswind", scene_move(c->mission, LW_KIND_PORT, 17, 12))                          \
    X(dock_beyond_the_fence, "crosswind", scene_move(c->mission, LW_KIND_PORT, 38, 20))                      \
    X(dock_through_the_fence, "crosswind", scene_move(c->mission, LW_KIND_PORT, 15, -20);                    \
      c->mission->rules.dock_radius = 26)                                                                    \
    X(capsule_in_the_strip, "siege", scene_move(c->mission, LW_KIND_CAPSULE, 24, 12))                        \
    X(capsule_past_the_fence, "siege", scene_move(c->mission, LW_KIND_CAPSULE, 12, 20))                      \
    X(zone_shortened, "crosswind", scene_get(c->mission, LW_KIND_ZONE, 0)->width = 9)                        \
    X(rail_moved, "crosswind", scene_get(c->mission, LW_KIND_BRIDGE, 1)->y += 0.01f)                         \
    X(gap_opened, "crosswind", scene_get(c->mission, LW_KIND_BUILDING, 0)->height -= 1)

#define DEFINE_TAMPERING(name, sample, ...)                                                                  \
    static void name(const Case *c)                                                                          \
    {                                                                                                        \
        __VA_ARGS__;                                                                                         \
    }
TAMPERINGS(DEFINE_TAMPERING)

static uint32_t check(const LwCertificate *certificate, const LwMission *mission)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    return lw_certificate_check(certificate, world);
}

static void test_tampering(const void *data)
{
    const Tampering *tampering = data;
    g_autoptr(LwMission) mission =
        tampering->sample ? lw_test_load_mission(tampering->sample) : scene_channel(2.1f, 12);
    g_autoptr(LwProof) proof = scene_prove(mission);
    g_assert_cmphex(check(proof->certificate, mission), !=, 0);

    Case c = {.mission = mission,
              .strip = &g_array_index(proof->certificate->strips, LwStrip, 0),
              .fence = &g_array_index(proof->certificate->fences, LwFence, 0)};
    for (guint i = 0; i < c.fence->posts->len; i++) {
        LwPost *post = &g_array_index(c.fence->posts, LwPost, i);
        *(post->strip == LW_NO_STRIP ? &c.post : &c.crossing) = post;
    }
    tampering->tamper(&c);
    g_assert_cmphex(check(proof->certificate, mission), ==, 0);
}

static const cJSON *member(const cJSON *object, const char *key)
{
    const cJSON *found = cJSON_GetObjectItemCaseSensitive(object, key);
    g_assert_nonnull(found);
    return found;
}

static void test_json(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("thin-rails");
    g_autoptr(LwProof) proof = scene_prove(mission);
    cJSON *json = lw_certificate_to_json(proof->certificate);
    const cJSON *strip = member(json, "strips")->child, *gust = member(strip, "gusts")->child;
    g_assert_cmpstr(member(strip, "heading")->valuestring, ==, "west");
    g_assert_cmpstr(member(gust, "toward")->valuestring, ==, "south");
    g_assert_cmpint(cJSON_GetArraySize(member(member(gust, "far"), "screen")), ==, 2);
    g_assert_cmpint(cJSON_GetArraySize(member(member(gust, "near"), "rungs")) +
                        cJSON_GetArraySize(member(member(gust, "far"), "rungs")),
                    ==, member(strip, "ticks")->valueint + 1);

    const cJSON *fence = member(json, "fences")->child, *post;
    g_assert_cmpint(cJSON_GetArraySize(member(fence, "capsules")), ==, 3);
    int crossings = 0;
    cJSON_ArrayForEach(post, member(fence, "posts")) {
        g_assert_cmpint(cJSON_GetArraySize(post), ==, 2);
        crossings += cJSON_HasObjectItem(post, "strip");
    }
    g_assert_cmpint(crossings, ==, 1);
    cJSON_Delete(json);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
#define LIST_TAMPERING(name, sample, ...) {"/checker/refuses/" #name, sample, name},
    static const Tampering tamperings[] = {TAMPERINGS(LIST_TAMPERING)};
    for (size_t i = 0; i < G_N_ELEMENTS(tamperings); i++)
        g_test_add_data_func(tamperings[i].name, &tamperings[i], test_tampering);
    g_test_add_func("/checker/json", test_json);
    return g_test_run();
}
