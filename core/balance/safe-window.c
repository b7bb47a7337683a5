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

/* The mark at which the leg first takes its capsule over the gate in the way that it shuts, or -1. */
static int find_crossing(const LwCourse *course, const LwLeg *leg, const LwGate *gate)
{
    for (int mark = leg->first + 1; mark <= leg->last && leg->towing; mark++)
        if (segments_cross(course->marks[mark - 1].capsule, course->marks[mark].capsule, gate->from,
                           gate->to) &&
            lw_dot(lw_sub(course->marks[mark].capsule, course->marks[mark - 1].capsule),
                   lw_compass_vector(gate->heading)) > 0)
            return mark;
    return -1;
}

typedef struct {
    int first, length;
} Stretch;

/* Round the clock. */
static Stretch find_longest(const bool *safe, int count)
{
    Stretch longest = {0};
    for (int i = 0, length = 0; i < 2 * count; i++) {
        length = safe[i % count] ? MIN(length + 1, count) : 0;
        if (length > longest.length)
            longest = (Stretch){i + 1 - length, length};
    }
    return longest;
}

/* From the last place to wait before the crossing, to the first after it. */
static void measure(const LwCourse *course, const LwLeg *leg, int crossing, const LwGate *gate,
                    LwSafeWindow *window)
{
    const LwWind *wind = &course->spec->wind;
    int cycle = lw_wind_cycle_ticks(wind), period = lw_wind_period_ticks(wind), samples = MIN(SAMPLES, cycle);
    int period_start = period - lw_ticks(wind->offset) % period, all_samples = period / cycle * samples;
    int from = crossing - 1, to = crossing;
    while (from > leg->first && !lw_course_is_haven(course, from))
        from--;
    while (to < leg->last && !lw_course_is_haven(course, to))
        to++;
    bool safe[2 * SAMPLES] = {0};
    for (int i = 0; i < all_samples; i++)
        safe[i] = lw_human_crosses(course, leg, from, to, period_start + i * cycle / samples);

    Stretch longest = find_longest(safe, all_samples);
    unsigned both = 1u << wind->toward | 1u << lw_compass_opposite(wind->toward);
    window->spans_gust = wind->reverses && gate->toward != both && longest.length > samples;
    if (wind->reverses && !window->spans_gust) {
        for (int i = 0; i < samples; i++)
            safe[i] &= safe[samples + i];
        longest = find_longest(safe, samples);
    }
    float ticks_apart = (float)cycle / (float)samples;
    window->on_route = true;
    window->seconds = (float)longest.length * ticks_apart / LW_TICKS_PER_SECOND;
    window->opens = (float)(longest.first % samples) * ticks_apart / LW_TICKS_PER_SECOND;
    window->closes = (float)((longest.first + longest.length) % samples) * ticks_apart / LW_TICKS_PER_SECOND;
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
                measure(course, &course->legs[leg], crossing, gate, &window);
        }
        g_array_append_val(windows, window);
    }
    return windows;
}
