/* Each test is written so that a NaN fails it. */
#include "checker.h"

#include "cover.h"
#include "fence.h"
#include "proof/flood/flood.h"
#include "strip.h"
#include "tick.h"

#include <glib/gi18n.h>

/* In vertices visited, for all the floods of a certificate: more than the prover can spend. */
enum { MOST_EFFORT = 24000000 };

/* What is known of a gate that holds. */
typedef struct {
    bool holds;
    LwBox lane;        /* a flood's gate, or a strip, with the wind's axis as y */
    uint32_t too_near; /* a bit for each capsule that starts too near it to be held up */
} Gate;

typedef struct {
    const LwCertificate *certificate;
    const LwWorld *world;
    const LwWorldSpec *spec;
    LwFenceGround ground;
    Gate *gates;
    gint64 effort;
    LwCheck check;
} Checker;

G_GNUC_PRINTF(2, 3) static bool fail(Checker *checker, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!checker->check.fault)
        checker->check.fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return false;
}

static bool blows_toward(const LwWind *wind, LwCompass toward)
{
    return toward == wind->toward || (wind->reverses && toward == lw_compass_opposite(wind->toward));
}

static Gate check_gate(Checker *checker, const LwGateClaim *claim, LwFlooder *flooder, const LwWork *work)
{
    const LwWorldSpec *spec = checker->spec;
    bool swap = checker->ground.swap;
    if (!blows_toward(&spec->wind, claim->toward) || lw_compass_is_along_x(claim->heading) == swap ||
        claim->ticks < 1 || claim->ticks > lw_ticks(spec->wind.gust) - LW_MIN_SHUT_TICKS ||
        !(lw_box_distance((LwBox){0, 0, spec->size.x, spec->size.y}, claim->at) <= 0))
        return (Gate){0};
    if (claim->by == LW_SHUT_BY_STRIP) {
        Gate gate = {lw_strip_holds(spec, claim), lw_box_swapped(claim->strip.box, swap), 0};
        for (int i = 0; i < spec->capsule_count; i++)
            gate.too_near |=
                (uint32_t) !(lw_box_distance(claim->strip.box, lw_point_of(spec->capsules[i].at)) > 0) << i;
        return gate;
    }
    if (!flooder || checker->effort > MOST_EFFORT || claim->allowance < 1 ||
        claim->allowance >= LW_ALLOWANCES || claim->angles < LW_SECTORS || claim->angles > LW_MOST_ANGLES ||
        claim->angles % LW_SECTORS != 0)
        return (Gate){0};
    LwFloodRequest request = {
        {claim->at, claim->heading, claim->toward}, claim->angles, claim->ticks, claim->allowance, false};
    LwFlood flood = lw_flooder_run(flooder, request, work);
    checker->effort += flood.effort;
    if (flood.outcome == LW_FLOOD_GAVE_UP || checker->effort > MOST_EFFORT)
        fail(checker, _("Its floods take more work than the checker allows, so it was not checked."));
    LwBox lane = lw_frame_box_on_map(request.frame, (LwBox){0, flood.low, 0, flood.high});
    return (Gate){flood.outcome == LW_FLOOD_SHUT, lw_box_swapped(lane, swap), flood.starting_inside};
}

static bool blocks_capsule(const Checker *checker, LwBox area, double radius)
{
    return lw_cover_is_blocked(checker->spec, lw_box_swapped(area, checker->ground.swap), radius);
}

/* Whether a capsule crosses `cut` exactly when it crosses the flood's gate. */
static bool crosses_at_gate(const Checker *checker, LwBox cut, LwBox gate)
{
    double hop = checker->ground.clearance.hop, x = cut.x0;
    return x == gate.x0 &&
           blocks_capsule(checker, lw_box_spanning((LwPoint){x, cut.y0}, (LwPoint){x, gate.y0}), hop) &&
           blocks_capsule(checker, lw_box_spanning((LwPoint){x, cut.y1}, (LwPoint){x, gate.y1}), hop);
}

/* Whether a capsule crosses `cut` exactly when it passes that line inside the strip, and can leave the strip
 * only by its ends. */
static bool crosses_in_strip(const Checker *checker, LwBox cut, LwBox strip)
{
    LwBodyFit capsule = checker->ground.clearance;
    LwBox both = lw_box_union(strip, cut);
    return cut.x0 - capsule.step > strip.x0 && cut.x0 + capsule.step < strip.x1 &&
           blocks_capsule(checker, (LwBox){strip.x0, both.y0 - capsule.step, strip.x1, strip.y0},
                          capsule.solid) &&
           blocks_capsule(checker, (LwBox){strip.x0, strip.y1, strip.x1, both.y1 + capsule.step},
                          capsule.solid) &&
           blocks_capsule(checker, (LwBox){cut.x0, both.y0, cut.x0, cut.y0}, capsule.hop) &&
           blocks_capsule(checker, (LwBox){cut.x0, cut.y1, cut.x0, both.y1}, capsule.hop);
}

/* Whether the capsule can cross this side of the fence only through a gate that is shut to it. */
static bool is_shut_to(const Checker *checker, const LwFence *fence, guint side, int capsule)
{
    int index = g_array_index(fence->posts, LwPost, side).gate;
    if ((guint)index >= checker->certificate->gates->len || !checker->gates[index].holds)
        return false;
    const LwGateClaim *claim = &g_array_index(checker->certificate->gates, LwGateClaim, index);
    const Gate *gate = &checker->gates[index];
    LwBox cut = lw_fence_get_side(&checker->ground, fence, side);
    LwPoint start = lw_point_of(checker->spec->capsules[capsule].at);
    return claim->toward == fence->toward && !(gate->too_near >> capsule & 1) &&
           lw_fence_is_crossed_forward(&checker->ground, fence, side, start) ==
               (lw_compass_sign(claim->heading) > 0) &&
           (claim->by == LW_SHUT_BY_STRIP ? crosses_in_strip : crosses_at_gate)(checker, cut, gate->lane);
}

static void check_capsule(Checker *checker, int capsule, LwCompass toward, const bool *sound_fences)
{
    const LwWorldSpec *spec = checker->spec;
    g_autoptr(GPtrArray) fences = g_ptr_array_new();
    bool holds = true, has_gate = false;
    for (guint i = 0; i < checker->certificate->fences->len; i++) {
        LwFence *fence = &g_array_index(checker->certificate->fences, LwFence, i);
        if (fence->toward != toward || !(fence->capsules >> capsule & 1))
            continue;
        g_ptr_array_add(fences, fence);
        holds = holds && sound_fences[i] && capsule < spec->capsule_count;
        for (guint side = 0; holds && side < fence->posts->len; side++) {
            bool at_gate = g_array_index(fence->posts, LwPost, side).gate != LW_NO_GATE;
            holds = !at_gate || is_shut_to(checker, fence, side, capsule);
            has_gate |= at_gate;
        }
    }
    if (fences->len == 0)
        return;
    if (holds && has_gate && spec->capsules[capsule].required &&
        lw_world_is_free(checker->world, spec->capsules[capsule].at, spec->rules.capsule_radius) &&
        lw_fences_cut_off(&checker->ground, fences, lw_point_of(spec->capsules[capsule].at),
                          lw_point_of(spec->port), lw_tick_get_range(spec, spec->rules.dock_radius)))
        checker->check.gated[toward] |= 1u << capsule;
    else
        fail(checker, _("Its gates do not cut capsule %d off from the port."), capsule + 1);
}

static bool check_fence(Checker *checker, guint index)
{
    const LwFence *fence = &g_array_index(checker->certificate->fences, LwFence, index);
    return lw_fence_holds(&checker->ground, fence) ||
           fail(checker, _("Fence %u has a gap in it."), index + 1);
}

static void check_gates(Checker *checker, const LwWork *work)
{
    const LwCertificate *certificate = checker->certificate;
    const LwWorldSpec *spec = checker->spec;
    LwTick tick;
    if (!lw_tick_init(&tick, spec, false)) {
        fail(checker, _("The proof does not cover this mission's wind and rules."));
        return;
    }
    checker->ground = (LwFenceGround){spec, lw_tick_get_fit(spec, spec->rules.capsule_radius),
                                      lw_tick_longest_move(&tick) + tick.push + tick.shake,
                                      lw_compass_is_along_x(spec->wind.toward)};
    LwTowLimits limits;
    g_autoptr(LwFlooder) flooder =
        lw_tick_get_limits(&tick, spec, &limits) ? lw_flooder_new(spec, &limits) : NULL;
    g_autofree Gate *gates = checker->gates = g_new0(Gate, certificate->gates->len + 1);
    for (guint i = 0; i < certificate->gates->len; i++) {
        const LwGateClaim *claim = &g_array_index(certificate->gates, LwGateClaim, i);
        gates[i] = check_gate(checker, claim, flooder, work);
        if (!gates[i].holds)
            fail(checker, _("The gust does not shut gate %u, at (%.4g, %.4g), as it claims."), i + 1,
                 claim->at.x, claim->at.y);
    }
    g_autofree bool *sound_fences = g_new0(bool, certificate->fences->len + 1);
    for (guint i = 0; i < certificate->fences->len; i++)
        sound_fences[i] = check_fence(checker, i);
    for (LwCompass toward = LW_NORTH; toward <= LW_WEST; toward++)
        for (int capsule = 0; capsule < LW_MAX_CAPSULES; capsule++)
            check_capsule(checker, capsule, toward, sound_fences);
    const uint32_t *gated = checker->check.gated;
    if (!(gated[LW_NORTH] | gated[LW_EAST] | gated[LW_SOUTH] | gated[LW_WEST]))
        fail(checker, _("It cuts no capsule off."));
}

static bool check_seal(Checker *checker)
{
    const LwWorldSpec *spec = checker->spec;
    LwTrip trip = checker->certificate->sealed;
    bool towed = trip.kind == LW_TRIP_CAPSULE_TO_DOCK, hooking = trip.kind == LW_TRIP_SHIP_TO_CAPSULE;
    if ((towed || hooking) && (trip.capsule < 0 || trip.capsule >= spec->capsule_count))
        return fail(checker, _("The mission has no capsule %d."), trip.capsule + 1);
    LwVec start = towed ? spec->capsules[trip.capsule].at : spec->ship;
    LwVec goal = hooking ? spec->capsules[trip.capsule].at : spec->port;
    float radius = towed ? spec->rules.capsule_radius : spec->rules.ship_radius;
    checker->ground = (LwFenceGround){.spec = spec, .clearance = lw_tick_get_fit(spec, radius)};
    /* With no docking time, a capsule is rescued wherever it is hooked. */
    if (!(checker->ground.clearance.hop > 0) || (towed && !(spec->rules.dock_time > 0)) ||
        !lw_world_is_free(checker->world, start, radius))
        return fail(checker, _("The proof does not cover this mission's wind and rules."));

    g_autoptr(GPtrArray) fences = g_ptr_array_new();
    for (guint i = 0; i < checker->certificate->fences->len; i++) {
        LwFence *fence = &g_array_index(checker->certificate->fences, LwFence, i);
        for (guint side = 0; side < fence->posts->len; side++)
            if (g_array_index(fence->posts, LwPost, side).gate != LW_NO_GATE)
                return fail(checker, _("Fence %u has a gap in it."), i + 1);
        if (!check_fence(checker, i))
            return false;
        g_ptr_array_add(fences, fence);
    }
    double range = lw_tick_get_range(spec, hooking ? spec->rules.hook_range : spec->rules.dock_radius);
    return lw_fences_cut_off(&checker->ground, fences, lw_point_of(start), lw_point_of(goal), range) ||
           fail(checker, _("Its fences leave a way through."));
}

LwCheck lw_certificate_check(const LwCertificate *certificate, const LwWorld *world, const LwWork *work)
{
    Checker checker = {.certificate = certificate, .world = world, .spec = lw_world_get_spec(world)};
    if (certificate->sealed.kind != LW_TRIP_NONE)
        checker.check.sealed = check_seal(&checker);
    else if (lw_world_is_free(world, checker.spec->ship, checker.spec->rules.ship_radius))
        check_gates(&checker, work);
    else
        fail(&checker, _("The ship starts inside a wall."));
    return checker.check;
}

void lw_check_clear(LwCheck *check)
{
    g_clear_pointer(&check->fault, g_free);
}
