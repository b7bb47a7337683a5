/* Threads, effort and cancelling. */
#include "balance/validate.h"
#include "support/fixtures.h"
#include "support/shapes.h"
#include "support/verdict-helpers.h"

#include <stdatomic.h>

/* A channel that is too narrow to rush and about wide enough to steer through, so that every search runs. */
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

static void test_more_effort_is_never_worse(void)
{
    LwMission *missions[] = {borderline(), lw_generate_shape(LW_SHAPE_BAFFLES, 4), lw_generate_town(2, 2, 1)};
    int faster = 0;
    for (guint i = 0; i < G_N_ELEMENTS(missions); i++) {
        g_autoptr(LwMission) mission = missions[i];
        LwValidateOptions options = {.effort = 1, .figures_only = true};
        g_autoptr(LwValidation) usual = lw_validate(mission, &options, NULL);
        options.effort = 2;
        g_autoptr(LwValidation) deep = lw_validate(mission, &options, NULL);
        g_assert_true(deep->verdict == usual->verdict || usual->verdict == LW_VERDICT_LIKELY);
        g_assert_cmpfloat(deep->blind_share, >=, usual->blind_share);
        g_assert_cmpfloat(deep->par_seconds, <=, usual->par_seconds);
        g_assert_cmpfloat(deep->still_seconds, <=, usual->still_seconds);
        faster += deep->par_seconds < usual->par_seconds;
    }
    g_assert_cmpint(faster, >, 0);
}

static void test_rough_verdict_is_the_verdict(void)
{
    for (LwShape shape = 0; shape < LW_SHAPE_TOWN; shape += 2) {
        g_autoptr(LwMission) mission = lw_generate_shape(shape, 20 + shape);
        LwValidateOptions options = {.figures_only = true};
        g_autoptr(LwValidation) full = lw_validate(mission, &options, NULL);
        options.rough = true;
        g_autoptr(LwValidation) rough = lw_validate(mission, &options, NULL);
        g_assert_cmpint(rough->verdict, ==, full->verdict);
        g_assert_cmpfloat(rough->still_seconds, >, full->still_seconds);
    }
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
    g_test_add_func("/verdict/work/effort", test_more_effort_is_never_worse);
    g_test_add_func("/verdict/work/rough", test_rough_verdict_is_the_verdict);
    g_test_add_func("/verdict/work/cancel", test_cancel_at_any_moment);
    return g_test_run();
}
