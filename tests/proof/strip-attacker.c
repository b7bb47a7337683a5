#include "strip-attacker.h"

#include "sim/geometry.h"

#include <stdlib.h>

enum { BRANCHES = 4, TRIES_PER_START = 200 };

/* A steady flight holds its stick; the others are varied and ranked. */
typedef enum { AIM_STEADY, AIM_LAST, AIM_ADVANCE, AIM_BOTH, AIM_COUNT } Aim;

typedef struct {
    LwRun run;
    float angle;  /* of the stick */
    int ticks;    /* on the hook in the strip */
    double began; /* along the heading */
    double score;
} Flight;

typedef struct {
    const LwWorld *world;
    const LwRules *rules;
    const LwStrip *strip;
    int gust;
    LwVec ahead, downwind;
    double entry, top;
    LwTowBound bound;
    GRand *rand;
    Attack result;
} Search;

void attack_start_towing(LwRun *run, const LwWorld *world, int gust, LwVec capsule, LwVec ship,
                         LwVec velocity)
{
    const LwWind *wind = &lw_world_get_spec(world)->wind;
    int period = lw_wind_period_ticks(wind);
    int gust_from = lw_ticks(wind->calm) + lw_ticks(wind->warning) + gust * lw_wind_cycle_ticks(wind);
    lw_run_start(run, world, (gust_from + period - lw_ticks(wind->offset) % period) % period, LW_WITH_WIND);
    run->capsules[0].at = capsule;
    run->ship.at = ship;
    run->ship.health = G_MAXINT;
    run->velocity = velocity;
    run->towed = 0;
    run->cable_blocked = lw_world_cable_blocked(world, ship, capsule);
}

LwVec attack_top_velocity(const LwRules *rules, float angle)
{
    return lw_scale((LwVec){cosf(angle), sinf(angle)}, rules->tow_speed * MAX(1, rules->boost_factor));
}

LwInput attack_input(float angle, bool boost)
{
    return (LwInput){(int8_t)(127 * cosf(angle)), (int8_t)(127 * sinf(angle)), boost, false};
}

static double along(LwVec direction, LwVec point)
{
    return (double)direction.x * point.x + (double)direction.y * point.y;
}

static double least_along(LwVec direction, LwBox box)
{
    return MIN(direction.x * box.x0 + direction.y * box.y0, direction.x * box.x1 + direction.y * box.y1);
}

static bool in_strip(const Search *search, const Flight *flight)
{
    return lw_box_distance(search->strip->box, lw_point_of(flight->run.capsules[0].at)) == 0;
}

LwVec attack_hug_upwind(const LwWorld *world, LwVec downwind, LwVec at, float radius, float most)
{
    for (int halvings = 1; halvings < 16; halvings++) {
        LwVec further = lw_along(at, downwind, -ldexpf(most, -halvings));
        if (lw_world_is_free(world, further, radius))
            at = further;
    }
    return at;
}

static bool try_start(const Search *search, Flight *flight)
{
    GRand *rand = search->rand;
    const LwRules *rules = search->rules;
    LwBox box = search->strip->box;
    LwVec capsule = {scene_random(rand, box.x0, box.x1), scene_random(rand, box.y0, box.y1)};
    if (g_rand_boolean(rand))
        capsule =
            lw_along(capsule, search->ahead,
                     (float)(search->entry - along(search->ahead, capsule) + scene_random(rand, -0.1, 0.01)));
    capsule = attack_hug_upwind(search->world, search->downwind, capsule, rules->capsule_radius,
                                (float)(along(search->downwind, capsule) - search->top));

    float angle =
        atan2f(search->ahead.y, search->ahead.x) + scene_random(rand, -G_PI, G_PI) * scene_random(rand, 0, 1);
    LwVec ship = lw_along(capsule, (LwVec){cosf(angle), sinf(angle)}, rules->cable_length);
    if (g_rand_boolean(rand))
        ship =
            attack_hug_upwind(search->world, search->downwind, ship, rules->ship_radius, rules->ship_radius);
    ship = lw_along(capsule, lw_unit(lw_sub(ship, capsule)),
                    rules->cable_length * (g_rand_boolean(rand) ? 1 : scene_random(rand, 0.5, 1)));
    if (!lw_world_is_free(search->world, capsule, rules->capsule_radius) ||
        !lw_world_is_free(search->world, ship, rules->ship_radius))
        return false;
    *flight = (Flight){.angle = angle + scene_random(rand, -0.5, 0.5),
                       .began = MAX(search->entry, along(search->ahead, capsule))};
    attack_start_towing(&flight->run, search->world, search->gust, capsule, ship,
                        attack_top_velocity(rules, flight->angle));
    return true;
}

static void record(Search *search, const Flight *flight)
{
    const LwStrip *strip = search->strip;
    LwVec capsule = flight->run.capsules[0].at;
    Attack *result = &search->result;
    result->ticks = MAX(result->ticks, flight->ticks);
    result->advance = MAX(result->advance, along(search->ahead, capsule) - flight->began);
    if (!strip->has_far && flight->ticks <= strip->near.ticks && in_strip(search, flight)) {
        double least =
            lw_least_depth(&search->bound.clear_cable, strip->near.measure, strip->near.rungs[flight->ticks]);
        result->margin =
            MIN(result->margin, along(search->downwind, capsule) - search->top + strip->near.lead - least);
    }
}

static void score(const Search *search, Flight *flight, Aim aim)
{
    LwVec capsule = flight->run.capsules[0].at, cable = lw_sub(flight->run.ship.at, capsule);
    double advance = along(search->ahead, capsule) - flight->began + 0.2 * along(search->ahead, cable);
    double height = search->top - along(search->downwind, capsule) +
                    flight->ticks * search->bound.clear_cable.push + 0.5 * lw_length(cable) -
                    0.05 * along(search->downwind, cable);
    flight->score = aim == AIM_LAST ? height : aim == AIM_ADVANCE ? advance : height + 0.3 * advance;
}

/* Returns false once the flight is of no more interest. */
static bool fly_tick(Search *search, Flight *flight, Aim aim)
{
    GRand *rand = search->rand;
    LwRun *run = &flight->run;
    bool boost = search->rules->boost_factor > 1;
    LwInput input = attack_input(flight->angle, boost);
    if (aim != AIM_STEADY) {
        flight->angle += scene_random(rand, -1, 1) * (g_rand_int_range(rand, 0, 8) ? 0.15f : 3);
        input = attack_input(flight->angle, boost == (g_rand_int_range(rand, 0, 20) > 0));
        input.hook = g_rand_int_range(rand, 0, run->towed == 0 ? 20 : 3) == 0;
    }
    bool inside = in_strip(search, flight);
    lw_run_step(run, search->world, input, NULL);
    search->result.steps++;
    if (run->capsules[0].health < search->rules->capsule_health || run->capsules[0].rescued)
        return false;
    flight->ticks += inside && run->towed == 0;
    record(search, flight);
    score(search, flight, aim);
    return in_strip(search, flight);
}

static int compare_scores(const void *left, const void *right)
{
    double a = (*(Flight *const *)left)->score, b = (*(Flight *const *)right)->score;
    return (a < b) - (a > b);
}

static void fly_steadily(Search *search, int tries, int ticks)
{
    Flight flight;
    for (int i = 0; i < tries; i++) {
        bool flying = try_start(search, &flight);
        for (int tick = 0; flying && tick < ticks; tick++)
            flying = fly_tick(search, &flight, AIM_STEADY);
    }
}

static void search_beam(Search *search, int width, int ticks, Aim aim)
{
    int most = width * BRANCHES, count = 0;
    g_autofree Flight *beam = g_new(Flight, most);
    g_autofree Flight *branches = g_new(Flight, most);
    g_autofree Flight **ranked = g_new(Flight *, most);
    for (int tries = 0; count < most && tries < width * TRIES_PER_START; tries++)
        count += try_start(search, &beam[count]);

    for (int tick = 0; tick < ticks && count > 0; tick++) {
        int alive = 0;
        for (int i = 0; i < most; i++) {
            Flight *next = &branches[alive];
            *next = beam[i % count];
            if (fly_tick(search, next, aim))
                ranked[alive++] = next;
        }
        qsort(ranked, (size_t)alive, sizeof *ranked, compare_scores);
        /* A few flights are kept at random, so that a poor score cannot hide a good trick. */
        count = MIN(alive, width);
        for (int i = 0; i < count; i++)
            beam[i] = *ranked[i % 4 == 3 ? g_rand_int_range(search->rand, 0, alive) : i];
    }
}

Attack attack_strip(const LwWorld *world, const LwGateClaim *gate, int width, GRand *rand)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    Search search = {.world = world,
                     .rules = &spec->rules,
                     .strip = &gate->strip,
                     .gust = gate->toward != spec->wind.toward,
                     .ahead = lw_compass_vector(gate->heading),
                     .downwind = lw_compass_vector(gate->toward),
                     .rand = rand,
                     .result = {.margin = INFINITY}};
    search.entry = least_along(search.ahead, gate->strip.box);
    search.top = least_along(search.downwind, gate->strip.box);
    g_assert_true(lw_tow_bound_init(&search.bound, spec));
    int ticks = MIN(lw_ticks(spec->wind.gust), 3 * gate->ticks + 60);
    fly_steadily(&search, width * TRIES_PER_START / 2, ticks);
    for (Aim aim = AIM_LAST; aim < AIM_COUNT; aim++)
        search_beam(&search, width, ticks, aim);
    return search.result;
}
