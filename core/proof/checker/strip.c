/* Each test is written so that a NaN fails it. */
#include "strip.h"

#include "cover.h"
#include "proof/geometry/frame.h"
#include "tick.h"

typedef struct {
    const LwWorldSpec *spec;
    const LwStrip *strip;
    LwFrame frame;
    LwBox box; /* in the frame */
    LwTick clear, blocked;
    double reach; /* the ship is never further from a capsule that it tows unhurt */
} Channel;

/* Whether a body fits nowhere from `near` to `far` upwind of the strip, within the cable's reach of it. */
static bool band_is_blocked(const Channel *channel, double near, double far, double radius)
{
    LwBox box = channel->box,
          band = {box.x0 - channel->reach, box.y0 - far, box.x1 + channel->reach, box.y0 - near};
    return near <= far && lw_cover_is_blocked(channel->spec, lw_frame_box_on_map(channel->frame, band),
                                              lw_tick_get_fit(channel->spec, radius).solid);
}

/* Whether the capsule starts on the ladder, climbs a rung each tick, and is blown into the lee rail from the
 * last. */
static bool ladder_holds(const Channel *channel, const LwShipLane *lane, const LwTick *tick, bool can_hook)
{
    const double *rungs = lane->rungs;
    double push = lw_tick_least_push(tick);
    if (lane->ticks < 0 || !(rungs[0] <= lane->lead - tick->rounding))
        return false;
    for (int i = 1; i <= lane->ticks; i++)
        if (!(rungs[i] > rungs[i - 1] && lw_tick_raises(tick, lane->measure, rungs[i - 1], rungs[i])))
            return false;
    /* Letting go can cut the swing back to the depth, but the capsule then sinks freely until the cable is
     * taut. */
    int slack = lw_tick_count_slack(tick);
    for (int i = slack; lane->measure == LW_MEASURE_SWING && can_hook && i <= lane->ticks; i++)
        if (!(rungs[i] <= lw_tick_least_depth(tick, lane->measure, rungs[i - slack]) + slack * push))
            return false;
    return lw_tick_least_depth(tick, lane->measure, rungs[lane->ticks]) + push >
           lane->lead + channel->box.y1 - channel->box.y0;
}

/* A ship behind the screen has its cable blocked, so it is slowed and cannot hook; nor can it cross in one
 * tick. */
static bool far_lane_holds(const Channel *channel)
{
    const LwStrip *strip = channel->strip;
    const LwRules *rules = &channel->spec->rules;
    double rounding = channel->clear.rounding;
    double sample = lw_tick_get_fit(channel->spec, rules->cable_radius).step;
    return strip->screen_near >= rounding && strip->screen_far - strip->screen_near > sample + 2 * rounding &&
           strip->screen_far - strip->near.lead >
               channel->clear.engine + fabs(channel->clear.drift) + channel->clear.shake &&
           band_is_blocked(channel, strip->screen_near, strip->screen_far, rules->cable_radius) &&
           band_is_blocked(channel, strip->near.lead, strip->screen_far + rounding, rules->ship_radius) &&
           band_is_blocked(channel, strip->far.lead, channel->reach, rules->ship_radius) &&
           ladder_holds(channel, &strip->far, &channel->blocked, false);
}

bool lw_strip_holds(const LwWorldSpec *spec, const LwGateClaim *gate)
{
    const LwStrip *strip = &gate->strip;
    Channel channel = {.spec = spec, .strip = strip, .frame = {gate->at, gate->heading, gate->toward}};
    if (!lw_tick_init(&channel.clear, spec, false) || !lw_tick_init(&channel.blocked, spec, true) ||
        !(strip->box.x0 <= strip->box.x1 && strip->box.y0 <= strip->box.y1))
        return false;
    channel.box = lw_frame_box(channel.frame, strip->box);
    channel.reach = channel.clear.cable + 3 * channel.clear.rounding;

    int far_ticks = strip->has_far ? strip->far.ticks : 0;
    /* The tick that brings the capsule in counts too. */
    double advance = (strip->near.ticks + 1) * lw_tick_longest_stride(&channel.clear) +
                     far_ticks * lw_tick_longest_stride(&channel.blocked) + 2 * channel.clear.rounding;
    return advance <= strip->advance && channel.box.x0 < -strip->advance && channel.box.x1 >= 0 &&
           channel.box.y0 <= 0 && channel.box.y1 >= 0 && strip->near.ticks + far_ticks < gate->ticks &&
           lw_box_distance(strip->box, lw_point_of(spec->port)) >
               lw_tick_get_range(spec, spec->rules.dock_radius) &&
           (strip->has_far
                ? far_lane_holds(&channel)
                : band_is_blocked(&channel, strip->near.lead, channel.reach, spec->rules.ship_radius)) &&
           ladder_holds(&channel, &strip->near, &channel.clear, true) &&
           lw_cover_is_exposed(spec, strip->box, lw_tick_get_fit(spec, spec->rules.capsule_radius).solid,
                               gate->toward);
}
