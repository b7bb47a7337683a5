#include "gate-attacker.h"

#include "proof/geometry/frame.h"
#include "sim/geometry.h"
#include "strip-attacker.h"

enum {
    COLUMNS = 64,
    ROWS = 6,
    ANGLES = 48,
    CELLS = COLUMNS * ROWS * ANGLES * 2,
    STARTS = 200000,
    BRANCHES = 5
};
/* In cable lengths: how far before the gate, and to each side of it, capsules are followed. */
static const double LENGTH = 5, HALF_WIDTH = 3;

typedef struct {
    LwVec ship, capsule, velocity;
    bool blocked, used;
    float course;
    double depth;
} Tow;

typedef struct {
    const LwWorld *world;
    const LwRules *rules;
    LwFrame frame;
    Tow *cells;
} Siege;

static void keep(const Siege *siege, Tow tow)
{
    double cable = siege->rules->cable_length;
    LwPoint at = lw_frame_point(siege->frame, lw_point_of(tow.capsule));
    LwVec line = lw_sub(tow.ship, tow.capsule);
    double column = -at.x / (LENGTH * cable) * COLUMNS, row = (at.y / (HALF_WIDTH * cable) + 1) / 2 * ROWS;
    if (column <= 0 || column >= COLUMNS || row < 0 || row >= ROWS)
        return;
    int angle = (int)((atan2f(line.y, line.x) / G_PI + 1) / 2 * ANGLES) % ANGLES;
    Tow *cell = &siege->cells[(((int)column * ROWS + (int)row) * ANGLES + angle) * 2 +
                              (lw_length(line) < 0.97 * cable)];
    tow.used = true;
    /* Of two at one depth, the one that is further on is the better. */
    tow.depth = at.y - 0.1 * at.x;
    if (!cell->used || tow.depth < cell->depth)
        *cell = tow;
}

static void scatter(const Siege *siege, GRand *rand)
{
    const LwRules *rules = siege->rules;
    for (int i = 0; i < STARTS; i++) {
        double across = scene_random(rand, -HALF_WIDTH, HALF_WIDTH) * (i % 2 ? 1 : 0.15);
        LwPoint at = {-LENGTH * pow(scene_random(rand, 0, 1), 2) * rules->cable_length,
                      across * rules->cable_length};
        Tow tow = {.capsule = lw_point_to_vec(lw_frame_point_on_map(siege->frame, at)),
                   .course = scene_random(rand, -G_PI, G_PI)};
        if (!lw_world_is_free(siege->world, tow.capsule, rules->capsule_radius))
            continue;
        if (i % 3)
            tow.capsule = attack_hug_upwind(siege->world, lw_compass_vector(siege->frame.toward), tow.capsule,
                                            rules->capsule_radius, rules->cable_length);
        float length = rules->cable_length * (i % 5 ? 1 : scene_random(rand, 0, 1));
        tow.ship = lw_along(tow.capsule, (LwVec){cosf(tow.course), sinf(tow.course)}, length);
        tow.velocity = attack_top_velocity(rules, tow.course);
        if (lw_world_is_free(siege->world, tow.ship, rules->ship_radius))
            keep(siege, tow);
    }
}

int attack_gate(const LwWorld *world, const LwGateClaim *claim, LwRect line, int ticks, GRand *rand)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    g_autofree Tow *now = g_new0(Tow, CELLS);
    g_autofree Tow *next = g_new0(Tow, CELLS);
    Siege siege = {world, &spec->rules, {claim->at, claim->heading, claim->toward}, next};
    LwBox gate = lw_frame_box(siege.frame, lw_box_of(line));
    scatter(&siege, rand);
    LwRun start, run;
    attack_start_towing(&start, world, claim->toward != spec->wind.toward, spec->capsules[0].at, spec->ship,
                        (LwVec){0, 0});
    int latest = 0;
    for (int tick = 1; tick <= ticks; tick++) {
        memcpy(now, next, sizeof *now * CELLS);
        memset(next, 0, sizeof *next * CELLS);
        for (const Tow *tow = now; tow < now + CELLS; tow++) {
            for (int branch = 0; tow->used && branch < BRANCHES; branch++) {
                float course = tow->course + scene_random(rand, -1, 1) *
                                                 (branch == BRANCHES - 1 ? 3 : 0.12f * (float)branch);
                run = start;
                run.ship.at = tow->ship;
                run.capsules[0].at = tow->capsule;
                run.velocity = tow->velocity;
                run.cable_blocked = tow->blocked;
                lw_run_step(&run, world, attack_input(course, spec->rules.boost_factor > 1), NULL);
                LwPoint at = lw_frame_point(siege.frame, lw_point_of(run.capsules[0].at));
                if (run.capsules[0].health < spec->rules.capsule_health)
                    continue;
                if (at.x >= 0 && at.y >= gate.y0 && at.y <= gate.y1)
                    latest = tick;
                keep(&siege, (Tow){run.ship.at, run.capsules[0].at, run.velocity, run.cable_blocked, true,
                                   course, 0});
            }
        }
    }
    return latest;
}
