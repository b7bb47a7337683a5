#include "draw/evidence.h"
#include "draw/players.h"
#include "draw/run.h"
#include "image.h"
#include "support/fixtures.h"
#include "support/verdict-helpers.h"

static LwPainter *new_image(void)
{
    return lw_image_new(920, 480, (LwView){20, {0, 0}});
}

static void test_a_gate_follows_the_clock(void)
{
    g_autoptr(GArray) gates = g_array_new(FALSE, FALSE, sizeof(LwGate));
    g_array_append_val(
        gates,
        ((LwGate){
            .from = {22, 10}, .to = {22, 14}, .shut_from = 6.5f, .shut_to = 10, .toward = 1u << LW_SOUTH}));
    const int ticks[] = {389, 390, 599, 600, 720 + 390};
    for (gsize i = 0; i < G_N_ELEMENTS(ticks); i++) {
        g_autoptr(LwPainter) image = new_image();
        LwWindState moment = lw_wind_at(&lw_default_wind, ticks[i]);
        lw_draw_evidence(image, &(LwValidation){.proof = &(LwProof){.gates = gates}}, LW_EVIDENCE_GATES,
                         &moment);
        g_assert_cmpint(lw_image_get(image, 442, 240) == image->palette->gate, ==, i == 1 || i == 2);
    }
}

static int count_pixels(const LwPainter *image, LwColour colour, LwRect box)
{
    int count = 0;
    for (int y = (int)box.y0; y < (int)box.y1; y++)
        for (int x = (int)box.x0; x < (int)box.x1; x++)
            count += lw_image_get(image, x, y) == colour;
    return count;
}

static void test_tags_make_room_for_each_other(void)
{
    const LwRect subject = {390, 190, 410, 210}, around = {200, 100, 600, 300};
    const LwColour colours[] = {0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff};
    g_autoptr(LwPainter) image = new_image();
    g_autoptr(LwTags) tags = lw_tags_new(image);
    lw_tags_keep_clear(tags, around);
    for (gsize i = 0; i < G_N_ELEMENTS(colours); i++)
        lw_tags_add(tags, subject, LW_SOUTH, "Waits", colours[i]);
    lw_tags_draw(tags);
    /* There are four sides. */
    for (gsize i = 0; i < G_N_ELEMENTS(colours); i++) {
        g_assert_cmpint(count_pixels(image, colours[i], around) > 200, ==, i < 4);
        g_assert_cmpint(count_pixels(image, colours[i], subject), ==, 0);
    }
    g_assert_cmpint(count_pixels(image, colours[0], (LwRect){200, 100, 600, 210}), ==, 0);
}

static void test_a_fixs_tag_leaves_the_street_in_view(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    /* A pier on the channel's south side. */
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(LwRect));
    g_array_append_val(places, ((LwRect){17, 12.8f, 18, 13.8f}));
    g_autoptr(LwPainter) image = new_image();
    lw_draw_fix(image, validation, places);
    g_assert_cmpint(count_pixels(image, image->palette->accent, (LwRect){280, 200, 420, 248}), ==, 0);
    g_assert_cmpint(count_pixels(image, image->palette->accent, (LwRect){280, 284, 420, 310}), >, 200);
}

static void test_a_thinned_track_keeps_its_turns(void)
{
    enum { COUNT = 900 };
    LwVec points[COUNT];
    /* Out, back along the same line, and then a wide curve. */
    for (int i = 0; i < COUNT; i++) {
        float along = (float)i / 10, angle = (along - 40) / 10;
        points[i] = i < 300   ? (LwVec){2 + along, 2}
                    : i < 400 ? (LwVec){62 - along, 2}
                              : (LwVec){22 - 10 * sinf(angle), 12 - 10 * cosf(angle)};
    }
    g_autoptr(LwPainter) image = new_image();
    lw_draw_track(image, points, COUNT, 0xff0000, LW_LINE_SOLID);
    for (int i = 0; i < COUNT; i++)
        g_assert_cmpint(lw_image_get_at(image, points[i]) >> 16, >, 100);
    g_assert_cmphex(lw_image_get_at(image, (LwVec){22, 12}), ==, 0);
}

static void test_heat_grows_where_hurts_gather(void)
{
    g_autoptr(LwFlightSet) flight_set = lw_flight_set_new(10);
    for (int i = 0; i < flight_set->count; i++) {
        LwEvent events[] = {{.kind = LW_EVENT_HURT, .at = {i == 0 ? 10 : 30, 10}},
                            {.kind = LW_EVENT_HOOKED, .at = {20, 10}}};
        flight_set->flights[i].events =
            g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(LwEvent)), events, 2);
    }
    g_autoptr(LwPainter) image = new_image();
    lw_draw_heat(image, flight_set);
    g_assert_cmphex(lw_image_get(image, 200, 200), !=, 0);
    g_assert_cmphex(lw_image_get(image, 212, 200), ==, 0);
    g_assert_cmphex(lw_image_get(image, 612, 200), !=, 0);
    g_assert_cmphex(lw_image_get(image, 400, 200), ==, 0);
}

static void test_a_route_that_no_pilot_takes_is_dashed(void)
{
    g_autoptr(GArray) track = g_array_new(FALSE, FALSE, sizeof(LwVec));
    g_array_append_vals(track, (LwVec[]){{5, 10}, {25, 10}}, 2);
    g_autoptr(LwFlightSet) flights = lw_flight_set_new(1);
    g_autoptr(GArray) waits = g_array_new(FALSE, FALSE, sizeof(LwPlayerSpot));
    for (int by_pilot = 0; by_pilot <= 1; by_pilot++) {
        g_autoptr(GArray) routes = g_array_new(FALSE, FALSE, sizeof(LwPlayerRoute));
        g_array_append_val(routes, ((LwPlayerRoute){.tows = 1, .track = track, .by_pilot = by_pilot}));
        g_autoptr(LwPainter) image = new_image();
        lw_draw_players(image,
                        &(LwPlayers){.flights = flights, .routes = routes, .waits = waits, .compared = true});
        g_assert_cmpint(count_pixels(image, 0, (LwRect){100, 200, 500, 201}) == 0, ==, by_pilot);
    }
}

static void test_a_run_shows_its_cable_and_blockades(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    LwRun run;
    lw_run_start(&run, world, 0, LW_FULL_GAME);
    run.ship.at = (LwVec){38, 12};
    run.towed = 0;
    for (int alarmed = 0; alarmed <= 1; alarmed++) {
        g_autoptr(LwPainter) image = new_image();
        run.cable_blocked = alarmed;
        run.ticks = alarmed ? lw_ticks(7.5f) : 0;
        lw_draw_run(image, world, &run, &(LwRunStyle){0});
        g_assert_cmpint(lw_image_get_at(image, (LwVec){39, 12}) == image->palette->danger, ==, alarmed);
        g_assert_cmpint(lw_image_get_at(image, (LwVec){12.5f, 20}) != 0, ==, alarmed);
    }
}

static void test_a_run_is_drawn_between_ticks(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    LwRun before;
    lw_run_start(&before, world, 0, LW_FULL_GAME);
    LwRun halfway = before, after = before;
    halfway.ship.at.x += 1;
    after.ship.at.x += 2;
    g_autoptr(LwPainter) blended = new_image();
    g_autoptr(LwPainter) exact = new_image();
    lw_draw_run(blended, world, &after, &(LwRunStyle){.ghost = true, .before = &before, .share = 0.5f});
    g_assert_cmpint(lw_image_count_differences(blended, exact, 0), >, 100);
    lw_draw_run(exact, world, &halfway, &(LwRunStyle){.ghost = true});
    g_assert_cmpint(lw_image_count_differences(blended, exact, 0), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/evidence/a-gate-follows-the-clock", test_a_gate_follows_the_clock);
    g_test_add_func("/evidence/tags-make-room-for-each-other", test_tags_make_room_for_each_other);
    g_test_add_func("/evidence/a-fixs-tag-leaves-the-street-in-view",
                    test_a_fixs_tag_leaves_the_street_in_view);
    g_test_add_func("/evidence/a-thinned-track-keeps-its-turns", test_a_thinned_track_keeps_its_turns);
    g_test_add_func("/evidence/heat-grows-where-hurts-gather", test_heat_grows_where_hurts_gather);
    g_test_add_func("/evidence/a-run-shows-its-cable-and-blockades",
                    test_a_run_shows_its_cable_and_blockades);
    g_test_add_func("/evidence/a-run-is-drawn-between-ticks", test_a_run_is_drawn_between_ticks);
    g_test_add_func("/evidence/a-route-that-no-pilot-takes-is-dashed",
                    test_a_route_that_no_pilot_takes_is_dashed);
    return g_test_run();
}
