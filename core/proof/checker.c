/* Confirms a certificate against the world. It searches for nothing, and trusts only the lemmas of
 * tow-bound.h. Each test is written so that a NaN fails it. */
#include "certificate.h"
#include "checker-cover.h"

enum { MOST_ARC_DEPTH = 40, MOST_ARCS = 4096 };

typedef struct {
    const LwCertificate *certificate;
    const LwWorldSpec *spec;
    LwTowBound bound;
    bool swap; /* takes the wind's axis to y */
    double dock_radius;
} Checker;

/* The band from `near` to `far` upwind of the box, and `overhang` beyond each of its ends. */
static LwBox band_upwind(LwBox box, LwCompass toward, double near, double far, double overhang)
{
    bool swap = lw_compass_is_along_x(toward);
    box = lw_box_grown(lw_box_swapped(box, swap), overhang, 0);
    return lw_box_swapped(lw_compass_sign(toward) > 0 ? (LwBox){box.x0, box.y0 - far, box.x1, box.y0 - near}
                                                      : (LwBox){box.x0, box.y1 + near, box.x1, box.y1 + far},
                          swap);
}

static bool band_is_blocked(const Checker *checker, LwBox box, LwCompass toward, double near, double far,
                            double radius)
{
    return lw_cover_is_blocked(checker->spec, band_upwind(box, toward, near, far, checker->bound.reach),
                               radius);
}

/* Whether the capsule starts on the ladder, climbs a rung each tick, and is blown into the lee rail from the
 * last. */
static bool ladder_holds(const Checker *checker, const LwLane *lane, const LwTickBound *tick, double width,
                         bool can_hook)
{
    const double *rungs = lane->rungs;
    bool swing = lane->measure == LW_MEASURE_SWING;
    if (lane->ticks < 0 || !(rungs[0] <= lane->lead - checker->bound.noise))
        return false;
    for (int i = 1; i <= lane->ticks; i++) {
        double rise = rungs[i] - rungs[i - 1];
        if (!(rise > 0 && rise <= tick->push && rise <= lw_least_growth(tick, lane->measure, rungs[i])))
            return false;
    }
    for (int i = tick->slack_ticks; swing && can_hook && i <= lane->ticks; i++)
        if (!(rungs[i] <= lw_least_swing_after_hooking(tick, rungs[i - tick->slack_ticks])))
            return false;
    return lw_least_depth(tick, lane->measure, rungs[lane->ticks]) + tick->push > lane->lead + width;
}

/* A ship behind the screen has its cable blocked, so it is slowed and cannot hook; nor can it cross in one
 * tick. */
static bool far_lane_holds(const Checker *checker, LwBox box, const LwGustBound *gust, double width)
{
    const LwTowBound *bound = &checker->bound;
    const LwTickBound *tick = &bound->clear_cable;
    double longest_move = tick->ship_step + tick->opening + tick->closing;
    return gust->screen_near >= bound->noise &&
           gust->screen_far - gust->screen_near > bound->cable.step + 2 * bound->noise &&
           gust->screen_far - gust->near.lead > longest_move &&
           band_is_blocked(checker, box, gust->toward, gust->screen_near, gust->screen_far,
                           bound->cable.solid) &&
           band_is_blocked(checker, box, gust->toward, gust->near.lead, gust->screen_far + bound->noise,
                           bound->ship.solid) &&
           band_is_blocked(checker, box, gust->toward, gust->far.lead, bound->reach, bound->ship.solid) &&
           ladder_holds(checker, &gust->far, &bound->blocked_cable, width, false);
}

static bool gust_holds(const Checker *checker, const LwStrip *strip, const LwGustBound *gust)
{
    const LwTowBound *bound = &checker->bound;
    LwBox box = lw_box_swapped(strip->box, checker->swap);
    double width = box.y1 - box.y0;
    bool ship_is_held = gust->has_far ? far_lane_holds(checker, strip->box, gust, width)
                                      : band_is_blocked(checker, strip->box, gust->toward, gust->near.lead,
                                                        bound->reach, bound->ship.solid);
    int far_ticks = gust->has_far ? gust->far.ticks : 0;
    return ship_is_held && ladder_holds(checker, &gust->near, &bound->clear_cable, width, true) &&
           gust->near.ticks + far_ticks < strip->ticks &&
           lw_most_advance(bound, gust->near.ticks, far_ticks) <= strip->advance &&
           lw_cover_is_exposed(checker->spec, strip->box, bound->capsule.solid, gust->toward);
}

/* All but its sides, which depend on where a fence crosses it. */
static bool strip_holds(const Checker *checker, const LwStrip *strip)
{
    const LwWind *wind = &checker->spec->wind;
    LwBox box = lw_box_swapped(strip->box, checker->swap);
    double run_up = lw_compass_sign(strip->heading) > 0 ? strip->gate - box.x0 : box.x1 - strip->gate;
    if (!(box.y0 <= box.y1 && box.x0 <= strip->gate && strip->gate <= box.x1 && run_up > strip->advance &&
          lw_compass_is_along_x(strip->heading) != checker->swap &&
          strip->ticks <= lw_ticks(wind->gust) - LW_MIN_SHUT_TICKS &&
          strip->gust_count == (wind->reverses ? 2 : 1) &&
          lw_box_distance(strip->box, lw_point_of(checker->spec->port)) > checker->dock_radius))
        return false;
    for (int i = 0; i < strip->gust_count; i++)
        if (strip->gusts[i].toward != (i == 0 ? wind->toward : lw_compass_opposite(wind->toward)) ||
            !gust_holds(checker, strip, &strip->gusts[i]))
            return false;
    return true;
}

/* With the wind's axis as y, and wrapping round. */
static LwPoint corner(const Checker *checker, const LwFence *fence, guint index)
{
    return lw_point_swapped(g_array_index(fence->posts, LwPost, index % fence->posts->len).at, checker->swap);
}

static bool encloses(const Checker *checker, const LwFence *fence, LwPoint point)
{
    bool odd = false;
    for (guint i = 0; i < fence->posts->len; i++)
        odd ^= lw_segment_crosses_ray(corner(checker, fence, i), corner(checker, fence, i + 1), point);
    return odd;
}

/* Whether the segment meets `cut`, a line along y, anywhere but at the cut's ends. */
static bool meets_cut(LwPoint from, LwPoint to, LwBox cut)
{
    LwBox span = lw_box_spanning(from, to);
    if (span.x0 > cut.x0 || span.x1 < cut.x0)
        return false;
    if (from.x != to.x)
        span.y0 = span.y1 =
            to.x == cut.x0 ? to.y : from.y + (to.y - from.y) * (cut.x0 - from.x) / (to.x - from.x);
    return span.y0 < cut.y1 && span.y1 > cut.y0;
}

static bool blocks_capsule(const Checker *checker, LwBox area, double radius)
{
    return lw_cover_is_blocked(checker->spec, lw_box_swapped(area, checker->swap), radius);
}

/* Whether a capsule crosses this side of the fence exactly when it passes that line inside the strip, and can
 * leave the strip only by its ends. */
static bool crossing_holds(const Checker *checker, const LwFence *fence, guint side, const LwStrip *strip)
{
    LwClearance capsule = checker->bound.capsule;
    LwBox box = lw_box_swapped(strip->box, checker->swap);
    LwBox cut = lw_box_spanning(corner(checker, fence, side), corner(checker, fence, side + 1));
    if (!(cut.x0 == cut.x1 && cut.y0 < cut.y1 && cut.x0 - capsule.step > box.x0 &&
          cut.x0 + capsule.step < box.x1))
        return false;
    for (guint i = 0; i < fence->posts->len; i++)
        if (i != side && meets_cut(corner(checker, fence, i), corner(checker, fence, i + 1), cut))
            return false;
    LwBox both = lw_box_union(box, cut);
    return blocks_capsule(checker, (LwBox){box.x0, both.y0 - capsule.step, box.x1, box.y0}, capsule.solid) &&
           blocks_capsule(checker, (LwBox){box.x0, box.y1, box.x1, both.y1 + capsule.step}, capsule.solid) &&
           blocks_capsule(checker, (LwBox){cut.x0, both.y0, cut.x0, cut.y0}, capsule.hop) &&
           blocks_capsule(checker, (LwBox){cut.x0, cut.y1, cut.x0, both.y1}, capsule.hop);
}

/* A step across this side would have to begin or end within half a step of it. */
static bool slot_holds(const Checker *checker, LwPoint from, LwPoint to)
{
    LwClearance capsule = checker->bound.capsule;
    return lw_cover_is_blocked(checker->spec,
                               lw_box_grown(lw_box_spanning(from, to), capsule.step / 2, capsule.step / 2),
                               capsule.solid);
}

static bool fence_holds(const Checker *checker, const LwFence *fence, const bool *sound_strips)
{
    const GArray *strips = checker->certificate->strips;
    for (guint i = 0; i < fence->posts->len; i++) {
        const LwPost *post = &g_array_index(fence->posts, LwPost, i);
        LwPoint next = g_array_index(fence->posts, LwPost, (i + 1) % fence->posts->len).at;
        LwBox wall;
        if (!isfinite(post->at.x) || !isfinite(post->at.y))
            return false;
        if (post->strip != LW_NO_STRIP) {
            if ((guint)post->strip >= strips->len || !sound_strips[post->strip] ||
                !crossing_holds(checker, fence, i, &g_array_index(strips, LwStrip, post->strip)))
                return false;
        } else if (post->wall.kind == LW_WALL_NONE) {
            if (!slot_holds(checker, post->at, next))
                return false;
        } else if (!lw_cover_get_wall(checker->spec, post->wall, &wall) ||
                   !(lw_box_distance(wall, post->at) < checker->bound.capsule.hop &&
                     lw_box_distance(wall, next) < checker->bound.capsule.hop)) {
            return false;
        }
    }
    return true;
}

/* Whether the capsule starts outside each strip of the fence, on the side from which the strip is headed. */
static bool faces_start(const Checker *checker, const LwFence *fence, LwPoint start)
{
    bool start_inside = encloses(checker, fence, start);
    for (guint i = 0; i < fence->posts->len; i++) {
        int index = g_array_index(fence->posts, LwPost, i).strip;
        if (index == LW_NO_STRIP)
            continue;
        const LwStrip *strip = &g_array_index(checker->certificate->strips, LwStrip, index);
        /* A point on a side counts as lying just beyond it, toward growing x. */
        bool beyond_inside = encloses(
            checker, fence, lw_point_between(corner(checker, fence, i), corner(checker, fence, i + 1)));
        if ((beyond_inside != start_inside) != (lw_compass_sign(strip->heading) > 0) ||
            !(lw_box_distance(lw_box_swapped(strip->box, checker->swap), start) > 0))
            return false;
    }
    return true;
}

static bool passes_within(const Checker *checker, const LwFence *fence, LwPoint point, double radius)
{
    for (guint i = 0; i < fence->posts->len; i++) {
        LwPoint from = corner(checker, fence, i), to = corner(checker, fence, i + 1);
        double x = to.x - from.x, y = to.y - from.y, squared = x * x + y * y;
        double share = squared > 0 ? ((point.x - from.x) * x + (point.y - from.y) * y) / squared : 0;
        share = CLAMP(share, 0, 1);
        if (lw_point_distance(point, (LwPoint){from.x + share * x, from.y + share * y}) <= radius)
            return true;
    }
    return false;
}

/* Whether each point on this arc of the dock's rim is blocked, or lies beyond one of the fences. */
static bool arc_is_cut_off(const Checker *checker, const GPtrArray *fences, LwPoint start, double angle,
                           int depth, int *arcs_left)
{
    double half = ldexp(G_PI, -depth), radius = checker->dock_radius;
    LwPoint port = lw_point_swapped(lw_point_of(checker->spec->port), checker->swap);
    LwPoint middle = {port.x + radius * cos(angle), port.y + radius * sin(angle)};
    for (guint i = 0; i < fences->len; i++) {
        const LwFence *fence = fences->pdata[i];
        if (encloses(checker, fence, middle) != encloses(checker, fence, start) &&
            !passes_within(checker, fence, middle, radius * half))
            return true;
    }
    if (blocks_capsule(checker, lw_box_around(middle, radius * half), checker->bound.capsule.hop))
        return true;
    return depth < MOST_ARC_DEPTH && --*arcs_left > 0 &&
           arc_is_cut_off(checker, fences, start, angle - half / 2, depth + 1, arcs_left) &&
           arc_is_cut_off(checker, fences, start, angle + half / 2, depth + 1, arcs_left);
}

static bool capsule_is_gated(const Checker *checker, int capsule, const bool *sound_fences)
{
    LwPoint start = lw_point_of(checker->spec->capsules[capsule].at);
    if (!(lw_point_distance(start, lw_point_of(checker->spec->port)) > checker->dock_radius))
        return false;
    start = lw_point_swapped(start, checker->swap);
    g_autoptr(GPtrArray) fences = g_ptr_array_new();
    for (guint i = 0; i < checker->certificate->fences->len; i++) {
        LwFence *fence = &g_array_index(checker->certificate->fences, LwFence, i);
        if (!(fence->capsules >> capsule & 1))
            continue;
        if (!sound_fences[i] || !faces_start(checker, fence, start))
            return false;
        g_ptr_array_add(fences, fence);
    }
    return fences->len > 0 && arc_is_cut_off(checker, fences, start, 0, 0, &(int){MOST_ARCS});
}

uint32_t lw_certificate_check(const LwCertificate *certificate, const LwWorld *world)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    Checker checker = {.certificate = certificate,
                       .spec = spec,
                       .swap = lw_compass_is_along_x(spec->wind.toward),
                       .dock_radius = lw_generous_range(spec, spec->rules.dock_radius)};
    if (!lw_tow_bound_init(&checker.bound, spec) ||
        !lw_world_is_free(world, spec->ship, spec->rules.ship_radius))
        return 0;

    g_autofree bool *sound_strips = g_new0(bool, certificate->strips->len + 1);
    for (guint i = 0; i < certificate->strips->len; i++)
        sound_strips[i] = strip_holds(&checker, &g_array_index(certificate->strips, LwStrip, i));
    g_autofree bool *sound_fences = g_new0(bool, certificate->fences->len + 1);
    for (guint i = 0; i < certificate->fences->len; i++)
        sound_fences[i] =
            fence_holds(&checker, &g_array_index(certificate->fences, LwFence, i), sound_strips);

    uint32_t gated = 0;
    for (int i = 0; i < spec->capsule_count; i++)
        if (spec->capsules[i].required &&
            lw_world_is_free(world, spec->capsules[i].at, spec->rules.capsule_radius) &&
            capsule_is_gated(&checker, i, sound_fences))
            gated |= 1u << i;
    return gated;
}
