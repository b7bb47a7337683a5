/* Threads, effort and cancelling. */
#include "balance/validate.h"
#include "support/fixtures.h"
#include "support/verdict-helpers.h"

#include <stdatomic.h>

/* A channel that is too wide to prove and too narrow to rush, so that the whole hunt runs. */
static LwMission *borderline(void)
{
    LwMission *mission = lw_test_load_mission("siege");
    LwObject *rail = lw_mission_get(mission, LW_KIND_BRIDGE, 1);
    rail->y += 0.8f;
    rail->height -= 0.8f;
    lw_mission_get(mission, LW_KIND_BUILDING, 1)->y += 0.8f;
    rail->height += 0.8f;
    return mission;
}

static char *dup_digest(const LwMission *mission, int jobs)
{
    g_autoptr(LwValidation) validation = lw_validate(mission, &(LwValidateOptions){.work.jobs = jobs}, NULL);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (int kind = 0; kind < LW_PILOT_COUNT; kind++)
        for (int i = 0; validation->flight_sets[kind] && i < validation->flight_sets[kind]->count; i++) {
            const GArray *rows = validation->flight_sets[kind]->flights[i].replay->rows;
            g_checksum_update(sum, (const guchar *)rows->data, (gssize)(rows->len * sizeof(LwReplayRow)));
        }
    return g_strdup_printf("%s %" G_GINT64_FORMAT " %s", validation->headline, validation->hunt.ticks,
                           g_checksum_get_string(sum));
}

static void test_any_number_of_jobs(void)
{
    LwMission *missions[] = {lw_test_load_mission("open-sky"), lw_test_load_mission("detour"), borderline()};
    for (guint i = 0; i < G_N_ELEMENTS(missions); i++) {
        g_autofree char *one = dup_digest(missions[i], 1), *many = dup_digest(missions[i], 5);
        g_assert_cmpstr(one, ==, many);
        lw_mission_free(missions[i]);
    }
}

static void test_effort_searches_more(void)
{
    g_autoptr(LwMission) mission = borderline();
    g_autoptr(LwValidation) usual = lw_test_validate(mission);
    g_autoptr(LwValidation) deep = lw_validate(mission, &(LwValidateOptions){.effort = 2}, NULL);
    lw_test_check_figures(mission, 2, deep);
    g_assert_cmpint(usual->verdict, ==, LW_VERDICT_LIKELY);
    g_assert_nonnull(lw_test_find(usual, "searched"));
    g_assert_cmpint(deep->hunt.positions, >, usual->hunt.positions * 3 / 2);
}

typedef struct {
    GCancellable *cancellable;
    atomic_int reports_left;
} Countdown;

static void count_down(const char *stage, double fraction, void *data)
{
    Countdown *countdown = data;
    g_assert_nonnull(stage);
    g_assert_true(fraction >= 0 && fraction <= 1);
    if (--countdown->reports_left <= 0)
        g_cancellable_cancel(countdown->cancellable);
}

static void test_cancel_at_any_moment(void)
{
    static const char *const names[] = {"crosswind", "detour", "corner-hop", "still-air"};
    int cancelled = 0;
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(LwMission) mission = lw_test_load_mission(names[i]);
        for (int reports = 0;; reports += 1 + reports / 4) {
            g_autoptr(GCancellable) cancellable = g_cancellable_new();
            Countdown countdown = {cancellable, reports};
            if (reports == 0)
                g_cancellable_cancel(cancellable);
            g_autoptr(GError) error = NULL;
            g_autoptr(LwValidation) validation = lw_validate(
                mission, &(LwValidateOptions){.work = {3, cancellable, count_down, &countdown}}, &error);
            if (validation)
                break;
            g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
            cancelled++;
        }
    }
    g_assert_cmpint(cancelled, >, 40);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdict/work/jobs", test_any_number_of_jobs);
    g_test_add_func("/verdict/work/effort", test_effort_searches_more);
    g_test_add_func("/verdict/work/cancel", test_cancel_at_any_moment);
    return g_test_run();
}
