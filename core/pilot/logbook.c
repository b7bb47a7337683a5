#include "logbook.h"

#include <string.h>

enum { FOUR_HOURS = 4 * 3600 * LW_TICKS_PER_SECOND, MOST_FLIGHT_SET_TICKS = 150000000 };

int lw_longest_flight(const LwWind *wind)
{
    return MIN(FOUR_HOURS, MOST_FLIGHT_SET_TICKS / lw_count_start_times(wind));
}

static GArray *get_events(LwLogbook *log)
{
    if (!log->events)
        log->events = g_array_new(false, false, sizeof(LwEvent));
    return log->events;
}

static void grow(LwLogbook *log, int ticks)
{
    log->capacity = MAX(8192, 2 * ticks);
    log->inputs = g_renew(LwInput, log->inputs, log->capacity);
}

void lw_logbook_step(LwLogbook *log, LwRun *run, const LwWorld *world, LwInput input)
{
    if (run->ticks >= log->capacity)
        grow(log, run->ticks);
    log->inputs[run->ticks] = input;
    LwTickEvents events;
    lw_run_step(run, world, input, &events);
    if (events.count > 0)
        g_array_append_vals(get_events(log), events.events, events.count);
}

void lw_logbook_repeat(LwLogbook *log, LwRun *run, const LwWorld *world, const LwReplay *replay)
{
    for (guint i = 0; i < replay->rows->len; i++) {
        LwReplayRow row = g_array_index(replay->rows, LwReplayRow, i);
        for (int tick = 0; tick < row.ticks && run->outcome == LW_RUNNING; tick++)
            lw_logbook_step(log, run, world, row.input);
    }
}

void lw_logbook_rewind(LwLogbook *log, int tick)
{
    GArray *events = get_events(log);
    while (events->len > 0 && g_array_index(events, LwEvent, events->len - 1).tick >= tick)
        g_array_set_size(events, events->len - 1);
}

void lw_logbook_copy(LwLogbook *log, const LwLogbook *from, int ticks)
{
    if (ticks == 0)
        return;
    grow(log, ticks);
    memcpy(log->inputs, from->inputs, ticks * sizeof(LwInput));
    log->events = from->events ? g_array_copy(from->events) : NULL;
    lw_logbook_rewind(log, ticks);
}

void lw_logbook_clear(LwLogbook *log)
{
    g_clear_pointer(&log->events, g_array_unref);
    g_free(log->inputs);
    *log = (LwLogbook){0};
}

static bool starts_row(const LwLogbook *log, int tick)
{
    return tick == 0 || memcmp(&log->inputs[tick], &log->inputs[tick - 1], sizeof(LwInput)) != 0;
}

void lw_logbook_close(LwLogbook *log, const LwRun *end, LwFlight *flight)
{
    *flight = (LwFlight){
        .replay = lw_replay_new(end->wind_start), .end = *end, .events = g_array_ref(get_events(log))};
    guint count = 0;
    for (int tick = 0; tick < end->ticks; tick++)
        count += starts_row(log, tick);
    GArray *rows = g_array_set_size(flight->replay->rows, count);
    for (int tick = end->ticks - 1, next = end->ticks; tick >= 0; tick--)
        if (starts_row(log, tick)) {
            g_array_index(rows, LwReplayRow, --count) = (LwReplayRow){next - tick, log->inputs[tick]};
            next = tick;
        }
    lw_logbook_clear(log);
}
