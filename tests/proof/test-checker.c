/* A certificate that has been tampered with, or is for another world, is refused. */
#include "proof/certificate-file.h"
#include "proof/checker/checker.h"
#include "scene.h"
#include "support/fixtures.h"

typedef struct {
    LwMission *mission;
    LwGateClaim *gate;
    LwStrip *strip;
    LwFence *fence;
    LwPost *crossing, *post; /* the side that crosses the strip, and one that hugs a wall */
} Case;

typedef struct {
    const char *name;
    const char *sample;
    void (*tamper)(const Case *c);
} Tampering;

/* In place of a sample: a channel so wide that it takes the swing to prove it, and one too short for a strip.
 */
static const char WIDE[] = "wide", ARCH[] = "arch";

#define TAMPERINGS(X)                                                                                        \
    X(fewer_ticks, "crosswind", c->gate->ticks--)                                                            \
    X(less_advance, "crosswind", c->strip->advance -= 0.01)                                                  \
    X(gate_near_entry, "crosswind", c->gate->at.x = c->strip->box.x1 - 1)                                    \
    X(gate_beyond_exit, "crosswind", c->gate->at.x = c->strip->box.x0 - 0.1)                                 \
    X(heading_reversed, "crosswind", c->gate->heading = LW_EAST)                                             \
    X(heading_downwind, "crosswind", c->gate->heading = LW_NORTH)                                            \
    X(other_gust, "crosswind", c->gate->toward = LW_NORTH)                                                   \
    X(fence_for_the_other_gust, "crosswind", c->fence->toward = LW_NORTH)                                    \
    X(longer_strip, "crosswind", c->strip->box.x0 -= 0.1)                                                    \
    X(narrower_strip, "crosswind", c->strip->box.y1 -= 0.01)                                                 \
    X(wider_strip, "crosswind", c->strip->box.y1 += 0.1)                                                     \
    X(strip_not_a_number, "crosswind", c->strip->box.y0 = NAN)                                               \
    X(ship_held_closer, "thin-rails", c->strip->near.lead -= 0.01; c->strip->near.rungs[0] -= 0.01)          \
    X(ladder_cut_short, "crosswind", c->strip->near.ticks--)                                                 \
    X(rung_raised, "crosswind", c->strip->near.rungs[5] += 0.002)                                            \
    X(first_rung_raised, "crosswind", c->strip->near.rungs[0] += 0.01)                                       \
    X(rung_not_a_number, "crosswind", c->strip->near.rungs[5] = NAN)                                         \
    X(wrong_measure, WIDE, c->strip->near.measure = LW_MEASURE_DEPTH)                                        \
    X(far_lane_dropped, "thin-rails", c->strip->has_far = false)                                             \
    X(far_lane_narrowed, "thin-rails", c->strip->far.lead -= 0.01; c->strip->far.rungs[0] -= 0.001)          \
    X(far_ladder_cut_short, "thin-rails", c->strip->far.ticks--)                                             \
    X(screen_thickened, "thin-rails", c->strip->screen_far += 0.05)                                          \
    X(screen_too_thin, "thin-rails", c->strip->screen_near = c->strip->screen_far - 0.05)                    \
    X(post_in_the_open, "crosswind", c->post->at = (LwPoint){5, 20})                                         \
    X(post_on_no_wall, "crosswind", c->post->wall = (LwWallRef){LW_WALL_BRIDGE, 99})                         \
    X(post_not_a_number, "crosswind", c->post->at.x = NAN)                                                   \
    X(crossing_called_a_wall, "crosswind", c->crossing->gate = LW_NO_GATE;                                   \
      c->crossing->wall = (LwWallRef){LW_WALL_BRIDGE, 0})                                                    \
    X(crossing_called_a_slot, "crosswind", c->crossing->gate = LW_NO_GATE)                                   \
    X(crossing_of_no_gate, "crosswind", c->crossing->gate = 1)                                               \
    X(crossing_askew, "crosswind", c->crossing->at.x += 0.1)                                                 \
    X(fence_emptied, "crosswind", g_array_set_size(c->fence->posts, 0))                                      \
    X(fence_for_nobody, "crosswind", c->fence->capsules = 0)                                                 \
    X(weaker_wind, "crosswind", c->mission->wind.speed = 3.9f)                                               \
    X(shorter_gust, "crosswind", c->mission->wind.gust = 0.75f)                                              \
    X(wind_turned, "crosswind", c->mission->wind.toward = LW_EAST)                                           \
    X(wind_reversed, "thin-rails", c->mission->wind.toward = LW_NORTH)                                       \
    X(faster_ship, "crosswind", c->mission->rules.boost_factor = 1.55f)                                      \
    X(smaller_ship, "crosswind", c->mission->rules.ship_radius = 0.41f)                                      \
    X(smaller_capsule, "crosswind", c->mission->rules.capsule_radius = 0.47f)                                \
    X(longer_cable, "crosswind", c->mission->rules.cable_length = 2.3f)                                      \
    X(longer_hook, WIDE, c->mission->rules.hook_range = 2.2f)                                                \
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
    X(flood_in_fewer_ticks, ARCH, c->gate->ticks /= 2)                                                       \
    X(flood_on_no_lattice, ARCH, c->gate->angles = 100)                                                      \
    X(flood_on_a_vast_lattice, ARCH, c->gate->angles = 1 << 20)                                              \
    X(flood_with_no_allowance, ARCH, c->gate->allowance = 0)                                                 \
    X(flood_heading_reversed, ARCH, c->gate->heading = LW_EAST)                                              \
    X(flood_off_its_fence, ARCH, c->gate->at.x += 0.01)                                                      \
    X(flood_in_a_wall, ARCH, c->gate->at.y = 3)                                                              \
    X(flood_not_a_number, ARCH, c->gate->at.y = NAN)                                                         \
    X(arch_widened, ARCH, scene_get(c->mission, LW_KIND_BRIDGE, 1)->y += 0.1f)                               \
    X(arch_shortened, ARCH, scene_get(c->mission, LW_KIND_BRIDGE, 0)->width -= 1)                            \
    X(arch_sheltered, ARCH, scene_add(c->mission, LW_KIND_BUILDING, 12.5f, 8, 12.6f, 9))                     \
    X(arch_in_less_wind, ARCH, c->mission->wind.speed = 2)                                                   \
    X(capsule_in_the_arch, ARCH,                                                                             \
      scene_move(c->mission, LW_KIND_CAPSULE, (float)c->gate->at.x + 0.3f, SCENE_AXIS))                      \
    X(gap_opened, "crosswind", scene_get(c->mission, LW_KIND_BUILDING, 0)->height -= 1)

#define DEFINE_TAMPERING(name, sample, ...)                                                                  \
    static void name(const Case *c)                                                                          \
    {                                                                                                        \
        __VA_ARGS__;                                                                                         \
    }
TAMPERINGS(DEFINE_TAMPERING)

static bool holds(const LwCertificate *certificate, const LwMission *mission)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_auto(LwCheck) check = lw_certificate_check(certificate, world, &(LwWork){0});
    bool shows = check.sealed || check.gated[LW_NORTH] || check.gated[LW_EAST] || check.gated[LW_SOUTH] ||
                 check.gated[LW_WEST];
    g_assert_true(shows == !check.fault);
    return shows;
}

static LwMission *load(const char *sample)
{
    LwMission *mission = sample == WIDE   ? scene_channel(2.1f, 12)
                         : sample == ARCH ? scene_channel(1.4f, 4)
                                          : lw_test_load_mission(sample);
    mission->wind.reverses = false;
    return mission;
}

static void test_tampering(const void *data)
{
    const Tampering *tampering = data;
    g_autoptr(LwMission) mission = load(tampering->sample);
    g_autoptr(LwProof) proof = scene_prove(mission);
    g_assert_true(holds(proof->certificate, mission));

    Case c = {.mission = mission,
              .gate = &g_array_index(proof->certificate->gates, LwGateClaim, 0),
              .fence = &g_array_index(proof->certificate->fences, LwFence, 0)};
    c.strip = &c.gate->strip;
    g_assert_cmpint(c.gate->by, ==, tampering->sample == ARCH ? LW_SHUT_BY_FLOOD : LW_SHUT_BY_STRIP);
    for (guint i = 0; i < c.fence->posts->len; i++) {
        LwPost *post = &g_array_index(c.fence->posts, LwPost, i);
        *(post->gate == LW_NO_GATE ? &c.post : &c.crossing) = post;
    }
    tampering->tamper(&c);
    g_assert_false(holds(proof->certificate, mission));
}

static void test_seal(void)
{
    g_autoptr(LwMission) mission = scene_channel(0.9f, 12);
    g_autoptr(LwSeal) seal = scene_seal(mission);
    g_assert_true(holds(seal->certificate, mission));
    g_autoptr(LwMission) wider = scene_channel(0.97f, 12);
    g_assert_false(holds(seal->certificate, wider));
    seal->certificate->sealed.capsule = 1;
    g_assert_false(holds(seal->certificate, mission));
    /* The ship does fit. */
    seal->certificate->sealed = (LwTrip){LW_TRIP_SHIP_TO_CAPSULE, 0};
    g_assert_false(holds(seal->certificate, mission));
    seal->certificate->sealed.kind = LW_TRIP_CAPSULE_TO_DOCK;
    mission->rules.dock_time = 0;
    g_assert_false(holds(seal->certificate, mission));
}

static char *dup_json(const LwCertificate *certificate)
{
    LwJsonWriter writer = {0};
    lw_certificate_write(certificate, &writer, NULL);
    return lw_json_finish(&writer);
}

static LwMission *comb(int channels)
{
    LwMission *mission = scene_open(12);
    mission->height = 5 * (float)channels + 3.3f;
    for (int i = 0; i <= channels; i++)
        scene_add(mission, LW_KIND_BRIDGE, 10, 5 * (float)i, 22, 5 * (float)i + 3.3f);
    return mission;
}

static void test_json(void)
{
    const char *const samples[] = {"thin-rails", "crosswind", ARCH, "pinched", NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(LwMission) mission = samples[i] ? load(samples[i]) : comb(200);
        g_autoptr(LwProof) proof = scene_prove(mission);
        g_autoptr(LwSeal) seal = scene_seal(mission);
        g_autofree char *text = dup_json(seal ? seal->certificate : proof->certificate);
        g_autoptr(LwJson) json = lw_json_parse(text, strlen(text), "c.json", NULL);
        g_autoptr(LwCertificate) read = lw_certificate_read(json, json->root, NULL);
        g_autofree char *again = dup_json(read);
        g_assert_cmpstr(again, ==, text);
        g_assert_true(holds(read, mission));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
#define LIST_TAMPERING(name, sample, ...) {"/checker/refuses/" #name, sample, name},
    static const Tampering tamperings[] = {TAMPERINGS(LIST_TAMPERING)};
    for (size_t i = 0; i < G_N_ELEMENTS(tamperings); i++)
        g_test_add_data_func(tamperings[i].name, &tamperings[i], test_tampering);
    g_test_add_func("/checker/seal", test_seal);
    g_test_add_func("/checker/json", test_json);
    return g_test_run();
}
