#include "bypass.h"

#include "findings.h"
#include "key-figures.h"
#include "plan/tow-model.h"
#include "shortcut.h"

#include <glib/gi18n.h>

/* In cable lengths: how much of a track a bypass covers either way, and how far off counts as another way. */
static const float HALF_LENGTH = 4, ELSEWHERE = 1.5f;
static const float SPACING = 0.25f;
enum { WIDTH_STEPS = 24 };

static GArray *resample(const GArray *track)
{
    const LwVec *points = (const LwVec *)track->data;
    GArray *even = g_array_new(false, false, sizeof(LwVec));
    g_array_append_val(even, points[0]);
    for (guint i = 1; i < track->len; i++) {
        int steps = (int)(lw_distance(points[i - 1], points[i]) / SPACING) + 1;
        for (int step = 1; step <= steps; step++) {
            LwVec at = lw_lerp(points[i - 1], points[i], (float)step / (float)steps);
            g_array_append_val(even, at);
        }
    }
    return even;
}

static bool in_zone(const LwWorldSpec *spec, LwVec point)
{
    for (int i = 0; i < spec->zone_count; i++)
        if (lw_rect_contains(spec->zones[i], point))
            return true;
    return spec->zone_count == 0;
}

/* The free way for a capsule along the wind's axis, up to three cables each side. */
static float width_at(const LwSpace *space, LwVec point)
{
    const LwRules *rules = &space->spec->rules;
    LwVec axis = lw_compass_vector(space->spec->wind.toward);
    float step = rules->cable_length / WIDTH_STEPS, width = 0;
    for (int side = -1; side <= 1; side += 2)
        for (int i = 1; i <= 3 * WIDTH_STEPS &&
                        lw_world_is_free(space->world, lw_along(point, axis, (float)(side * i) * step),
                                         rules->capsule_radius);
             i++)
            width += step;
    return width;
}

/* The place that tells most: level with where the quick tow is hurt, or else the narrowest in the wind. */
static guint find_crux(const LwSpace *space, const GArray *track, const LwVec *trouble)
{
    LwVec axis = lw_compass_vector(space->spec->wind.toward);
    guint crux = track->len / 2;
    float least = INFINITY;
    for (guint i = 0; i < track->len; i++) {
        LwVec at = g_array_index(track, LwVec, i);
        /* A tow is often hurt at the very edge of a zone, and the other side of that tells nothing. */
        float outside = in_zone(space->spec, at) ? 0 : trouble ? space->spec->rules.cable_length / 2 : 1000;
        float score =
            outside + (trouble ? fabsf(lw_cross(axis, lw_sub(at, *trouble))) + lw_distance(at, *trouble) / 16
                               : width_at(space, at));
        if (score < least) {
            least = score;
            crux = i;
        }
    }
    return crux;
}

/* A way that is narrower than a capsule's full swing can work only because the swing stays small. */
static bool is_weak(const LwWorldSpec *spec, float width)
{
    float wind = spec->wind.speed, speed = lw_top_speed(&spec->rules, true);
    float swing = spec->rules.cable_length * wind / sqrtf(wind * wind + speed * speed);
    return lw_min(swing, wind * spec->wind.gust) < 1.75f * spec->rules.capsule_radius || width < 0.9f * swing;
}

static LwBypass find_bypass(const LwSpace *space, int capsule, const GArray *whole, const LwVec *trouble)
{
    const LwWorldSpec *spec = space->spec;
    g_autoptr(GArray) track = resample(whole);
    const LwVec *points = (const LwVec *)track->data;
    int crux = (int)find_crux(space, track, trouble), count = 0, windy = 0;
    bool zoned = in_zone(spec, points[crux]);
    LwRect place = lw_rect_around(points[crux], 0);
    float narrow = width_at(space, points[crux]) + spec->rules.cable_length;
    for (int way = -1; way <= 1; way += 2)
        for (int i = crux; i >= 0 && i < (int)track->len; i += way) {
            if (in_zone(spec, points[i]) != zoned || width_at(space, points[i]) > narrow ||
                lw_distance(points[i], points[crux]) > 2 * HALF_LENGTH * spec->rules.cable_length)
                break;
            place = lw_rect_union(place, lw_rect_around(points[i], 0));
            windy += lw_space_is_windy(space, points[i]);
            count++;
        }
    LwBypassReason reason = 2 * windy < count                                  ? LW_BYPASS_SHELTERED
                            : is_weak(spec, narrow - spec->rules.cable_length) ? LW_BYPASS_WEAK
                                                                               : LW_BYPASS_WIDE;
    return (LwBypass){capsule, reason, lw_rect_grown(place, spec->rules.capsule_radius)};
}

static const char *where_format(const LwWorldSpec *spec, LwRect place, const LwVec *trouble, int count)
{
    LwVec off = trouble ? lw_sub(lw_rect_nearest(place, *trouble), *trouble) : (LwVec){0, 0};
    if (lw_length(off) < ELSEWHERE * spec->rules.cable_length)
        return ngettext("Capsule %s can be towed straight through without waiting.",
                        "Capsules %s can be towed straight through without waiting.", count);
    if (fabsf(off.x) > fabsf(off.y))
        return off.x > 0 ? ngettext("Capsule %s can go round the east side without waiting.",
                                    "Capsules %s can go round the east side without waiting.", count)
                         : ngettext("Capsule %s can go round the west side without waiting.",
                                    "Capsules %s can go round the west side without waiting.", count);
    return off.y > 0 ? ngettext("Capsule %s can go round the south side without waiting.",
                                "Capsules %s can go round the south side without waiting.", count)
                     : ngettext("Capsule %s can go round the north side without waiting.",
                                "Capsules %s can go round the north side without waiting.", count);
}

static const char *why(LwBypassReason reason)
{
    switch (reason) {
    case LW_BYPASS_SHELTERED:
        return _("The way is sheltered: the gust does not reach it.");
    case LW_BYPASS_WIDE:
        return _("The way is wide enough for a capsule to swing in the gust.");
    case LW_BYPASS_STEERED:
        return _("It takes steering: no fixed route was found that works from every start.");
    case LW_BYPASS_WEAK:
        break;
    }
    return _("The wind is too weak, or too soon passed, to blow a capsule into the wall.");
}

static const LwVec *trouble_of(const LwValidation *validation, int capsule)
{
    return validation->notes.troubled >> capsule & 1 ? &validation->notes.trouble[capsule] : NULL;
}

static void find_bypasses(LwValidation *validation)
{
    LwSpace space = lw_space_of(validation->world);
    const LwFlightSet *flown = validation->flight_sets[validation->shortcut.pilot];
    for (int capsule = 0; capsule < space.spec->capsule_count; capsule++) {
        if (!flown->capsule_tracks[capsule])
            continue;
        LwBypass bypass =
            find_bypass(&space, capsule, flown->capsule_tracks[capsule], trouble_of(validation, capsule));
        if (!validation->shortcut.blind && !(validation->notes.safe_capsules >> capsule & 1))
            bypass.reason = LW_BYPASS_STEERED;
        g_array_append_val(validation->bypasses, bypass);
    }
}

static const char *format_of(const LwValidation *validation, const LwBypass *bypass, int count)
{
    return where_format(lw_world_get_spec(validation->world), bypass->place,
                        trouble_of(validation, bypass->capsule), count);
}

static bool go_alike(const LwValidation *validation, const LwBypass *a, const LwBypass *b)
{
    return g_str_equal(format_of(validation, a, 1), format_of(validation, b, 1));
}

/* One way gets one sentence, so capsules that share a way all take the reason that promises least. */
static void share_reasons(const LwValidation *validation, LwBypassReason *reasons)
{
    const LwBypass *all = (const LwBypass *)validation->bypasses->data;
    guint count = validation->bypasses->len;
    for (guint i = 0; i < count; i++)
        reasons[i] = all[i].reason;
    for (guint pass = 1; pass < count; pass++)
        for (guint i = 0; i < count; i++)
            for (guint j = 0; j < count; j++)
                if (reasons[j] > reasons[i] && lw_rect_overlaps(all[i].place, all[j].place) &&
                    go_alike(validation, &all[i], &all[j]))
                    reasons[i] = reasons[j];
}

/* Capsules that go the same way for the same reason share a sentence, and those that meet share a place. */
static void describe_bypass(LwValidation *validation, const LwBypassReason *reasons, guint index)
{
    const LwBypass *all = (const LwBypass *)validation->bypasses->data, *own = &all[index];
    uint32_t alike = 0;
    for (guint i = 0; i < validation->bypasses->len; i++) {
        if (reasons[i] != reasons[index] || !go_alike(validation, &all[i], own))
            continue;
        if (i < index && lw_rect_overlaps(all[i].place, own->place))
            return;
        alike |= 1u << all[i].capsule;
    }
    g_autofree char *numbers = lw_dup_capsule_numbers(alike);
    g_autofree char *where = g_strdup_printf(format_of(validation, own, __builtin_popcount(alike)), numbers);
    /* Translators: joins two whole sentences. */
    LwFinding *finding = lw_add_finding(validation, "shortcut", LW_FINDING_NOTE, C_("two sentences", "%s %s"),
                                        where, why(reasons[index]));
    lw_finding_blame(finding, own->place);
    lw_finding_play(finding, validation->shortcut.pilot, 0);
}

static void describe_clearance(LwValidation *validation)
{
    const LwShortcut *shortcut = &validation->shortcut;
    float radius = lw_world_get_spec(validation->world)->rules.capsule_radius;
    if (shortcut->clearance.gap >= radius)
        return;
    g_autofree char *clearance = lw_dup_clearance_text(validation);
    LwFinding *finding =
        lw_add_finding(validation, "clearance", LW_FINDING_NOTE,
                       /* Translators: a distance, such as "0.12" or "under 0.01". */
                       _("The shortcut is tightest here, where a capsule misses the wall by %s."), clearance);
    lw_finding_show(finding, lw_rect_around(shortcut->clearance.at, 2 * radius));
    lw_finding_play(finding, shortcut->pilot, shortcut->flight);
}

static void describe_time(LwValidation *validation)
{
    const LwShortcut *shortcut = &validation->shortcut;
    if (lw_shortcut_time_is_shown(validation))
        return;
    lw_finding_play(
        lw_add_finding(validation, "shortcut-time", LW_FINDING_NOTE,
                       _("The shortcut's best time, %.2f s, was flown closer to the walls. The flights that "
                         "are shown keep wide of them, to measure the clearance, and take up to %.2f s."),
                       (double)shortcut->seconds,
                       (double)validation->flight_sets[shortcut->slowest_pilot]->flights->end.seconds),
        shortcut->slowest_pilot, 0);
}

void lw_explain_shortcut(LwValidation *validation)
{
    find_bypasses(validation);
    if (lw_world_get_spec(validation->world)->rules.dock_time == 0) {
        lw_finding_play(
            lw_add_finding(validation, "shortcut", LW_FINDING_NOTE,
                           _("With a docking time of 0, a capsule is rescued wherever it is hooked.")),
            validation->shortcut.pilot, 0);
        return;
    }
    LwBypassReason reasons[LW_MAX_CAPSULES] = {0};
    share_reasons(validation, reasons);
    for (guint i = 0; i < validation->bypasses->len; i++)
        describe_bypass(validation, reasons, i);
    describe_clearance(validation);
    describe_time(validation);
}
