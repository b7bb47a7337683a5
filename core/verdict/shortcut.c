#include "shortcut.h"

#include <math.h>

bool lw_validation_has_shortcut(const LwValidation *validation)
{
    const LwWind *wind = &lw_world_get_spec(validation->world)->wind;
    LwFlightSet *const *flight_sets = validation->flight_sets;
    return lw_flight_set_is_clean(flight_sets[LW_PILOT_BLIND]) ||
           (flight_sets[lw_crossing_pilot(wind->toward)] &&
            (!wind->reverses || flight_sets[lw_crossing_pilot(lw_compass_opposite(wind->toward))]));
}

bool lw_pilot_shows_shortcut(const LwValidation *validation, LwPilotKind pilot)
{
    return validation->verdict == LW_VERDICT_SHORTCUT && validation->flight_sets[pilot] &&
           (validation->shortcut.blind ? pilot == LW_PILOT_BLIND : lw_pilot_kind_is_crossing(pilot));
}

static void measure_flights(LwValidation *validation, LwPilotKind pilot)
{
    LwShortcut *shortcut = &validation->shortcut;
    const LwFlightSet *flight_set = validation->flight_sets[pilot];
    for (int i = 0; i < flight_set->count; i++) {
        LwClearance clearance =
            lw_flight_measure_clearance(&flight_set->flights[i], lw_validation_get_world(validation, pilot));
        if (clearance.gap < shortcut->clearance.gap) {
            shortcut->clearance = clearance;
            shortcut->pilot = pilot;
            shortcut->flight = i;
        }
    }
}

void lw_measure_shortcut(LwValidation *validation)
{
    validation->shortcut = (LwShortcut){
        .blind = lw_flight_set_is_clean(validation->flight_sets[LW_PILOT_BLIND]), .clearance.gap = INFINITY};
    LwShortcut *shortcut = &validation->shortcut;
    int most_ticks = -1;
    for (LwPilotKind pilot = 0; pilot < LW_PILOT_COUNT; pilot++) {
        if (!lw_pilot_shows_shortcut(validation, pilot))
            continue;
        measure_flights(validation, pilot);
        if (validation->flight_sets[pilot]->flights->end.ticks > most_ticks) {
            most_ticks = validation->flight_sets[pilot]->flights->end.ticks;
            shortcut->slowest_pilot = pilot;
        }
    }
    if (shortcut->blind)
        shortcut->seconds = validation->flight_sets[LW_PILOT_BLIND]->flights->end.seconds;
    for (guint i = 0; i < G_N_ELEMENTS(validation->crossings) && !shortcut->blind; i++)
        if (validation->crossings[i])
            shortcut->seconds =
                MAX(shortcut->seconds, (float)validation->crossings[i]->fastest_ticks * LW_DT);
}

bool lw_shortcut_time_is_shown(const LwValidation *validation)
{
    const LwShortcut *shortcut = &validation->shortcut;
    return validation->flight_sets[shortcut->slowest_pilot]->flights->end.ticks ==
           lw_ticks(shortcut->seconds);
}

const char *lw_shortcut_kind_id(const LwShortcut *shortcut)
{
    return shortcut->blind ? "blind" : "steered";
}

float lw_shortcut_get_extra_seconds(const LwValidation *validation)
{
    return (float)(lw_ticks(validation->shortcut.seconds) - lw_ticks(validation->par_seconds)) /
           LW_TICKS_PER_SECOND;
}

int lw_count_clean_under_guns(const LwValidation *validation, LwPilotKind pilot)
{
    const LwFlightSet *flight_set = validation->flight_sets[pilot];
    int clean = 0;
    for (int i = 0; i < flight_set->count; i++) {
        LwFlight armed = {0};
        if (lw_flight_is_clean(&flight_set->flights[i]))
            lw_replay_fly(flight_set->flights[i].replay, lw_validation_get_world(validation, pilot),
                          LW_FULL_GAME, &armed.end, NULL, NULL);
        clean += lw_flight_is_clean(&armed);
    }
    return clean;
}
