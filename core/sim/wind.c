/* The clocks of the wind and the blockades. */
#include "geometry.h"

const LwWind lw_default_wind = {.blows = true,
                                .reverses = true,
                                .toward = LW_SOUTH,
                                .speed = 4,
                                .calm = 4,
                                .warning = 2,
                                .gust = 4,
                                .lull = 2};

int lw_ticks(float seconds)
{
    return (int)floorf(seconds * 60 + 0.5f);
}

int lw_wind_cycle_ticks(const LwWind *wind)
{
    if (!wind->blows)
        return 1;
    return lw_ticks(wind->calm) + lw_ticks(wind->warning) + lw_ticks(wind->gust) + lw_ticks(wind->lull);
}

int lw_wind_period_ticks(const LwWind *wind)
{
    return lw_wind_cycle_ticks(wind) * (wind->blows && wind->reverses ? 2 : 1);
}

LwWindState lw_wind_at(const LwWind *wind, int clock)
{
    LwWindState state = {.phase = LW_PHASE_CALM, .toward = wind->toward, .ticks_left = INT32_MAX};
    if (!wind->blows)
        return state;
    int cycle = lw_wind_cycle_ticks(wind);
    int64_t tick = (int64_t)clock + lw_ticks(wind->offset);
    if (wind->reverses && tick / cycle % 2)
        state.toward = lw_compass_opposite(wind->toward);
    state.tick_in_cycle = (int)(tick % cycle);

    const float lengths[] = {wind->calm, wind->warning, wind->gust, wind->lull};
    state.ticks_left = lw_ticks(wind->calm) - state.tick_in_cycle;
    while (state.ticks_left <= 0 && state.phase < LW_PHASE_LULL)
        state.ticks_left += lw_ticks(lengths[++state.phase]);
    return state;
}

LwVec lw_compass_vector(LwCompass toward)
{
    static const LwVec vectors[] = {
        [LW_NORTH] = {0, -1}, [LW_EAST] = {1, 0}, [LW_SOUTH] = {0, 1}, [LW_WEST] = {-1, 0}};
    return vectors[toward];
}

LwCompass lw_compass_opposite(LwCompass toward)
{
    return (LwCompass)((toward + 2) % 4);
}

LwRect lw_shadow_of(LwRect building, LwCompass toward, float shadow_length)
{
    LwRect b = building;
    switch (toward) {
    case LW_NORTH:
        return (LwRect){b.x0, b.y0 - shadow_length, b.x1, b.y0};
    case LW_EAST:
        return (LwRect){b.x1, b.y0, b.x1 + shadow_length, b.y1};
    case LW_SOUTH:
        return (LwRect){b.x0, b.y1, b.x1, b.y1 + shadow_length};
    case LW_WEST:
        break;
    }
    return (LwRect){b.x0 - shadow_length, b.y0, b.x0, b.y1};
}

LwBlockadePhase lw_blockade_at(const LwBlockade *blockade, int ticks_run)
{
    int period = lw_ticks(blockade->period), fire_from = period - lw_ticks(blockade->fire);
    int64_t tick = ((int64_t)ticks_run + lw_ticks(blockade->offset)) % period;
    if (tick >= fire_from)
        return LW_BLOCKADE_FIRING;
    return tick >= fire_from - lw_ticks(blockade->warning) ? LW_BLOCKADE_WARNING : LW_BLOCKADE_QUIET;
}

bool lw_blockade_never_stops(const LwBlockade *blockade)
{
    return lw_ticks(blockade->fire) >= lw_ticks(blockade->period);
}
