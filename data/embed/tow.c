/* Runs the game's rules on their own: hooks a capsule, tows it into port and prints what happens.
 *
 *   cc tow.c $(pkg-config --cflags --libs leeward-sim) -o tow
 */
#include <leeward-sim.h>
#include <stdio.h>

int main(void)
{
    const LwCapsule capsules[] = {{.at = {13, 5}, .required = true}};
    const LwRect buildings[] = {{.x0 = 6, .y0 = 0, .x1 = 9, .y1 = 3}};
    LwWorld *world = lw_world_new(&(LwWorldSpec){
        .size = {20, 10},
        .ship = {12, 5},
        .port = {4, 5},
        .rules = lw_default_rules,
        .wind = lw_default_wind,
        .capsules = capsules,
        .capsule_count = 1,
        .buildings = buildings,
        .building_count = 1,
    });
    if (!world)
        return 1;

    LwRun run;
    lw_run_start(&run, world, 0, LW_FULL_GAME);
    while (run.outcome == LW_RUNNING && run.ticks < 60 * LW_TICKS_PER_SECOND) {
        /* A game would read its controller here. */
        LwInput input = {.x = run.ship.at.x > 3.4f ? -100 : 0, .hook = run.ticks == 0};
        LwTickEvents events;
        lw_run_step(&run, world, input, &events);
        for (int i = 0; i < events.count; i++)
            if (events.events[i].kind == LW_EVENT_RESCUED)
                printf("rescued capsule %d\n", events.events[i].body + 1);
    }
    printf("%s with %d damage\n", run.outcome == LW_WON ? "won" : "not won", run.damage);
    lw_world_free(world);
    return 0;
}
