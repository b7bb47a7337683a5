#include "safe-window.h"

#include "balance.h"
#include "pilot/human.h"
#include "sim/geometry.h"

/* Times to set off that are tried in one cycle: a twentieth of a second apart in the usual wind. */
enum { SAMPLES = 240 };

static bool segments_cross(LwVec a, LwVec b, LwVec c, LwVec d)
{
    return (lw_cross(lw_sub(b, a), lw_sub(c, a)) > 0) != (lw_cross(lw_sub(b, a), lw_sub(d, a)) > 0) &&
           (lw_cross(lw_sub(d, c), lw_sub(a, c)) > 0) != (lw_cross(lw_sub(d, c), lw_sub(b, c)) > 0);
}

/* The mark at which the leg first takes its capsule over the gate, or -1. */
static int find_crossing(const LwCourse *course, const LwLeg *leg, const LwGate *gate)
{
    for (int mark = leg->first + 1; mark <= leg->last && leg->towing; mark++)
        if (segments_cross(course->marks[mark - 1].capsule, course->marks[mark].capsule, gate->from,
                           gate->to))
            return mark;
    return -1;
}

/* From the last place to wait before the crossing, to the first after it. */
static void measure(const LwCourse *course, const LwLeg *leg, int crossing, LwSafeWindow *window)
{
    const LwWind *wind = &course->spec->wind;
    int cycle = lw_wind_cycle_ticks(wind), samples = MIN(SAMPLES, cycle);
    int cycle_start = cycle - lw_ticks(wind->offset) % cycle;
    int from = crossing - 1, to = crossing;
    while (from > leg->first && !lw_course_is_haven(course, from))
        from--;
    while (to < leg->last && !lw_course_is_haven(course, to))
        to++;
    bool safe[SAMPLES] = {0};
    for (int i = 0; i < samples; i++) {
        int start = cycle_start + i * cycle / samples;
        safe[i] = lw_human_crosses(course, leg, from, to, start) &&
                  (!wind->reverses || lw_human_crosses(course, leg, from, to, start + cycle));
    }
    int longest = 0, first = 0;
    for (int i = 0, length = 0; i < 2 * samples; i++) {
        length = safe[i % samples] ? MIN(length + 1, samples) : 0;
        if (length > longest) {
            longest = length;
            first = i + 1 - length;
        }
    }
    float ticks_apart = (float)cycle / (float)samples;
    window->on_route = true;
    window->seconds = (float)longest * ticks_apart / LW_TICKS_PER_SECOND;
    window->opens = (float)(first % samples) * ticks_apart / LW_TICKS_PER_SECOND;
    window->closes = (float)((first + longest) % samples) * ticks_apart / LW_TICKS_PER_SECOND;
}

GArray *lw_find_safe_windows(const LwCourse *course, const LwProof *proof)
{
    GArray *windows = g_array_new(FALSE, FALSE, sizeof(LwSafeWindow));
    for (guint i = 0; proof && i < proof->gates->len; i++) {
        const LwGate *gate = &g_array_index(proof->gates, LwGate, i);
        LwSafeWindow window = {.gate = (int)i, .at = lw_lerp(gate->from, gate->to, 0.5f)};
        for (int leg = 0; course && leg < course->leg_count && !window.on_route; leg++) {
            int crossing = find_crossing(course, &course->legs[leg], gate);
            if (crossing >= 0)
                measure(course, &course->legs[leg], crossing, &window);
        }
        g_array_append_val(windows, window);
    }
    return windows;
}
