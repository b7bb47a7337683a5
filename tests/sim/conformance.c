#include "conformance.h"

#include <stdio.h>

static int count, failures;

static bool same_body(const LwBody *a, const LwBody *b)
{
    return a->at.x == b->at.x && a->at.y == b->at.y && a->health == b->health && a->cause == b->cause &&
           a->rescued == b->rescued;
}

static void check(const LwConformanceRun *known)
{
    LwWorld *world = lw_world_new(&known->spec);
    LwRun run;
    lw_run_start(&run, world, known->wind_start, LW_FULL_GAME);
    for (int row = 0; row < known->row_count; row++)
        for (int tick = 0; tick < known->rows[row].ticks; tick++)
            lw_run_step(&run, world, known->rows[row].input, NULL);
    lw_world_free(world);

    const LwRun *end = &known->end;
    bool same = run.outcome == end->outcome && run.ticks == end->ticks && run.seconds == end->seconds &&
                run.damage == end->damage && run.rescued_count == end->rescued_count &&
                same_body(&run.ship, &end->ship);
    for (int i = 0; i < known->spec.capsule_count; i++)
        same = same && same_body(&run.capsules[i], &end->capsules[i]);
    failures += !same;
    printf("%s %d %s\n", same ? "ok" : "not ok", ++count, known->name);
}

int main(void)
{
    lw_each_conformance_run(check);
    printf("1..%d\n", count);
    return failures > 0 || count == 0;
}
