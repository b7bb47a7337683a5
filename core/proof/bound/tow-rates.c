/* Sorts the taut ticks by how far they turn the cable, and finds the strongest pull that goes with each turn.
 */
#include "tow-rates.h"

/* To each side of no turn at all. */
enum { BANDS = 48 };

/* Of the ship's moves whose part across a cable at `angle` is from `low` to `high`, the longest part along
 * it; negative if there is none. It is concave in the parting, and peaks where the engine flies across the
 * wind. */
static double strongest_pull(const LwTowLimits *limits, double engine, double angle, double low, double high)
{
    double sine = sin(angle), cosine = cos(angle), level = -engine * sine * copysign(1, cosine);
    double partings[] = {limits->least_parting, limits->most_parting, (level - low) / cosine,
                         (level - high) / cosine};
    double pull = -1;
    for (size_t i = 0; i < G_N_ELEMENTS(partings); i++) {
        double parting = CLAMP(partings[i], limits->least_parting, limits->most_parting);
        double across = MAX(0, MAX(low + parting * cosine, -parting * cosine - high));
        if (across <= engine)
            pull = MAX(pull, sqrt(engine * engine - across * across) - parting * sine);
    }
    return pull;
}

static void list_taut_rates(const LwTowLimits *limits, double from, double to, GArray *rates)
{
    double parting = MAX(fabs(limits->least_parting), fabs(limits->most_parting));
    double width = (limits->engine + parting) / BANDS;
    LwSpan turns = {INFINITY, -INFINITY};
    for (int band = -BANDS; band < BANDS; band++) {
        double low = band * width, high = low + width;
        double least = band < 0 ? asin(low / limits->cable) : low / limits->cable;
        double most = band < 0 ? high / limits->cable : asin(high / limits->cable);
        /* The pull is along the cable as it lies after the turn, which may be past the box. */
        double ends[] = {from + MIN(0, least), to + MAX(0, most)}, half = (ends[1] - ends[0]) / 2;
        double pull =
            strongest_pull(limits, limits->engine + parting * half, ends[0] + half, low, high) / cos(half);
        if (pull < 0)
            continue;
        turns = (LwSpan){MIN(turns.low, least), most};
        for (int end = 0; end < 2; end++) {
            LwPoint move = {pull * cos(ends[end]), limits->push + pull * sin(ends[end])};
            g_array_append_vals(rates, (LwTowRate[]){{move.x, move.y, least}, {move.x, move.y, most}}, 2);
        }
    }
    if (turns.low <= turns.high)
        g_array_append_vals(rates, (LwTowRate[]){{0, limits->push, turns.low}, {0, limits->push, turns.high}},
                            2);
}

/* How near a wall a point can be, if it lies among places that are clear of it and within `spread` of one
 * spot. */
static double clearance_among(double solid, double spread)
{
    return spread < solid ? sqrt(solid * solid - spread * spread) : -INFINITY;
}

bool lw_tow_bound_get_limits(const LwTowBound *bound, const LwWorldSpec *spec, LwTowLimits *limits)
{
    const LwTickBound *tick = &bound->clear_cable;
    double push = (double)spec->wind.speed * LW_DT, drift = push * spec->rules.ship_drift,
           noise = 3 * bound->noise;
    double pull = tick->ship_step + MAX(tick->opening, drift - push), stride = tick->ship_step + fabs(drift);
    /* How far the arc that the cable's end is taken round can be from the ship's real line. */
    double sag = pull * pull / tick->cable / 4;
    /* A tick that begins slack and ends taut bends the capsule's path, by up to a quarter of a pull. */
    *limits = (LwTowLimits){
        .cable = tick->cable,
        .push = push - noise,
        .wander = noise,
        .engine = tick->ship_step,
        .least_parting = push - MAX(0, drift),
        .most_parting = tick->opening,
        .drifting_parting = drift > 0 ? push - drift : tick->opening,
        .stride = stride + sag + noise,
        .radii = {.capsule = MIN(bound->capsule.hop,
                                 clearance_among(bound->capsule.solid, (stride + push) / sqrt(3))) -
                             noise,
                  .ship = clearance_among(bound->ship.solid, stride / 2) - sag - 2 * noise,
                  .pushed = clearance_among(bound->capsule.solid, (stride + push) / 2) - pull / 4 - 2 * noise,
                  .push = push,
                  .tested = bound->capsule.solid - noise},
        .list_taut_rates = list_taut_rates};
    return pull < tick->cable / 4 && stride + push < bound->capsule.solid && stride < bound->ship.solid &&
           limits->radii.capsule > 0 && limits->radii.ship > 0 && limits->radii.pushed > 0;
}
