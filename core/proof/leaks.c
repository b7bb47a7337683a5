#include "leaks.h"

#include "diagnosis.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>
#include <string.h>

/* Openings across the wind are tried first, then those along it too. */
typedef enum { ACROSS_WIND, ALONG_WIND, AXIS_COUNT } Axis;

/* Anything wider, in cable lengths, is open ground to a designer. */
static const double WIDEST_OPENING = 4;
/* A gap between corners is blamed if it is narrower than this, in capsule diameters. */
static const double WIDEST_GAP = 1.5;
/* Ranks a windless or very wide corridor after the others that are longer than wide, and after the gaps. */
static const double UNLIKELY = 0.5;
/* The tag of a gap's link. */
enum { GAP = -2 };

/* The corridors along one axis, found only when they are needed. */
typedef struct {
    LwCorridors *corridors;
    GArray *links; /* of LwLink, likeliest first; each tag is AXIS_COUNT * its corridor's index + the axis */
    LwRingFinder *rings;
} Openings;

struct LwLeakFinder {
    const LwSurvey *survey;
    const GArray *goals;
    LwWalls *turned_walls;
    GArray *barriers; /* that the ring finders were made with */
    Openings openings[AXIS_COUNT];
};

static const char *const leak_ids[LW_LEAK_KIND_COUNT] = {
    [LW_LEAK_UNPROVABLE_RULES] = "unprovable-rules",
    [LW_LEAK_SHORT_GUST] = "short-gust",
    [LW_LEAK_OPEN_ROUTE] = "open-route",
    [LW_LEAK_NO_WIND] = "no-wind",
    [LW_LEAK_SHELTERED] = "sheltered",
    [LW_LEAK_THIN_RAIL] = "thin-rail",
    [LW_LEAK_BROKEN_RAIL] = "broken-rail",
    [LW_LEAK_WIDE_CHANNEL] = "wide-channel",
    [LW_LEAK_SHORT_CHANNEL] = "short-channel",
    [LW_LEAK_WEAK_WIND] = "weak-wind",
    [LW_LEAK_STARTS_INSIDE] = "starts-inside",
    [LW_LEAK_UNCONFIRMED] = "unconfirmed",
};

static void clear_leak(void *data)
{
    g_free(((LwLeak *)data)->text);
}

GArray *lw_leaks_new(void)
{
    GArray *leaks = g_array_new(false, false, sizeof(LwLeak));
    g_array_set_clear_func(leaks, clear_leak);
    return leaks;
}

static bool same_leak(const LwLeak *a, const LwLeak *b)
{
    return a->place.x0 == b->place.x0 && a->place.y0 == b->place.y0 && a->place.x1 == b->place.x1 &&
           a->place.y1 == b->place.y1 && g_str_equal(a->text, b->text);
}

/* Takes the leak's text. */
static void add_leak(GArray *leaks, LwLeak leak, int capsule)
{
    leak.id = leak_ids[leak.kind];
    leak.capsules = 1u << capsule;
    for (guint i = 0; i < leaks->len; i++) {
        if (same_leak(&g_array_index(leaks, LwLeak, i), &leak)) {
            g_array_index(leaks, LwLeak, i).capsules |= leak.capsules;
            g_free(leak.text);
            return;
        }
    }
    g_array_append_val(leaks, leak);
}

void lw_leaks_add_general(GArray *leaks, LwLeakKind kind, const LwWorldSpec *spec, int capsule)
{
    LwLeak leak = {.kind = kind,
                   .place = lw_rect_around(spec->capsules[capsule].at, spec->rules.capsule_radius)};
    if (kind == LW_LEAK_UNPROVABLE_RULES) {
        leak.place = (LwRect){0, 0, spec->size.x, spec->size.y};
        leak.text =
            g_strdup(spec->rules.dock_time > 0 ? _("The proof does not cover these rules: the sweep step is "
                                                   "too coarse or too fine, or the wind too faint.")
                                               : _("With no docking time, a capsule is rescued as soon as it "
                                                   "is hooked, so the wind cannot stop it."));
    } else if (kind == LW_LEAK_UNCONFIRMED) {
        leak.text = g_strdup_printf(
            _("Gates were found for capsule %d, but the checker could not confirm them."), capsule + 1);
    } else {
        leak.place = lw_rect_union(leak.place, lw_rect_around(spec->port, spec->rules.dock_radius));
        leak.text = g_strdup_printf(
            _("Capsule %d can reach the port without passing a channel that lies across the wind."),
            capsule + 1);
    }
    add_leak(leaks, leak, capsule);
}

LwLeakFinder *lw_leak_finder_new(const LwSurvey *survey, const GArray *goals)
{
    LwLeakFinder *finder = g_new0(LwLeakFinder, 1);
    finder->survey = survey;
    finder->goals = goals;
    return finder;
}

void lw_leak_finder_free(LwLeakFinder *finder)
{
    if (!finder)
        return;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        lw_ring_finder_free(finder->openings[axis].rings);
        lw_corridors_free(finder->openings[axis].corridors);
        g_clear_pointer(&finder->openings[axis].links, g_array_unref);
    }
    g_clear_pointer(&finder->barriers, g_array_unref);
    lw_walls_free(finder->turned_walls);
    g_free(finder);
}

typedef struct {
    double unlikeness; /* to a channel that the wind shuts */
    int index;
} Rank;

static int compare_ranks(const void *left, const void *right)
{
    return lw_compare_doubles(&((const Rank *)left)->unlikeness, &((const Rank *)right)->unlikeness);
}

static GArray *rank_corridors(const LwSurvey *survey, const GArray *corridors, Axis axis)
{
    GArray *ranks = g_array_sized_new(false, false, sizeof(Rank), corridors->len);
    for (int i = 0; i < (int)corridors->len; i++) {
        const LwCorridor *corridor = &g_array_index(corridors, LwCorridor, i);
        double width = corridor->bounds.y1 - corridor->bounds.y0;
        bool likely = axis == ACROSS_WIND && width < 2 * lw_widest_shut_channel(survey) &&
                      lw_survey_wind_reaches(survey, corridor);
        Rank rank = {width / (width + corridor->bounds.x1 - corridor->bounds.x0) + (likely ? 0 : UNLIKELY),
                     i};
        g_array_append_val(ranks, rank);
    }
    g_array_sort(ranks, compare_ranks);
    return ranks;
}

static GArray *find_gaps(const LwSurvey *survey)
{
    double diameter = 2 * survey->hop_radius;
    GArray *links = lw_walls_link(survey->walls, WIDEST_GAP * diameter, diameter, survey->work);
    guint kept = 0;
    for (guint i = 0; i < links->len; i++) {
        LwLink link = g_array_index(links, LwLink, i);
        link.tag = GAP;
        if (link.width >= diameter && link.ends[0].x != link.ends[1].x && link.ends[0].y != link.ends[1].y)
            g_array_index(links, LwLink, kept++) = link;
    }
    return g_array_set_size(links, kept);
}

static void find_openings(LwLeakFinder *finder, Axis axis)
{
    const LwSurvey *survey = finder->survey;
    Openings *openings = &finder->openings[axis];
    if (axis == ALONG_WIND)
        finder->turned_walls = lw_walls_new(survey->spec, !survey->walls->swapped);
    double diameter = 2 * survey->hop_radius;
    openings->corridors =
        lw_corridors_new(axis == ALONG_WIND ? finder->turned_walls : survey->walls, diameter,
                         WIDEST_OPENING * survey->reach + diameter, diameter, survey->work);
    openings->links = g_array_new(false, false, sizeof(LwLink));
    g_autoptr(GArray) ranks = rank_corridors(survey, openings->corridors->corridors, axis);
    guint likely_count = 0;
    for (guint i = 0; i < ranks->len; i++) {
        int index = g_array_index(ranks, Rank, i).index, tag = AXIS_COUNT * index + (int)axis;
        const LwCorridor *corridor = &g_array_index(openings->corridors->corridors, LwCorridor, index);
        /* Both mouths, since the capsule or the dock may be inside. */
        LwLink mouths[] = {
            lw_reach_link(corridor->reaches, corridor->bounds.x0, 0, tag),
            lw_reach_link(&corridor->reaches[corridor->reach_count - 1], corridor->bounds.x1, 0, tag)};
        for (int j = 0; j < 4; j++)
            mouths[j / 2].ends[j % 2] = lw_point_swapped(mouths[j / 2].ends[j % 2], axis == ALONG_WIND);
        g_array_append_vals(openings->links, mouths, 2);
        if (g_array_index(ranks, Rank, i).unlikeness < UNLIKELY)
            likely_count = openings->links->len;
    }
    if (axis == ACROSS_WIND) {
        g_autoptr(GArray) gaps = find_gaps(survey);
        g_array_insert_vals(openings->links, likely_count, gaps->data, gaps->len);
    }
}

static const LwRingFinder *get_rings(LwLeakFinder *finder, Axis axis)
{
    Openings *openings = &finder->openings[axis];
    if (!openings->links)
        find_openings(finder, axis);
    if (!openings->rings) {
        g_autoptr(GArray) links = g_array_copy(finder->barriers);
        for (guint i = 0; i < links->len; i++)
            g_array_index(links, LwLink, i).tag = LW_NO_TAG;
        for (Axis each = 0; each <= axis; each++)
            g_array_append_vals(links, finder->openings[each].links->data, finder->openings[each].links->len);
        openings->rings = lw_ring_finder_new(finder->survey->walls, links);
    }
    return openings->rings;
}

static LwLeak diagnose_opening(const LwLeakFinder *finder, const LwLink *link, int capsule)
{
    int tag = link->tag;
    if (tag == GAP)
        return (LwLeak){
            .kind = LW_LEAK_OPEN_ROUTE,
            .place = lw_walls_describe_link(finder->survey->walls, link).place,
            .text = g_strdup_printf(_("A capsule can slip between these corners, which are %.3g apart."),
                                    link->width)};
    Axis axis = tag % AXIS_COUNT;
    const LwCorridor *corridor =
        &g_array_index(finder->openings[axis].corridors->corridors, LwCorridor, tag / AXIS_COUNT);
    if (axis == ACROSS_WIND)
        return lw_diagnose_corridor(finder->survey, corridor, capsule);
    return (LwLeak){
        .kind = LW_LEAK_OPEN_ROUTE,
        .place = lw_corridor_describe(corridor, finder->turned_walls).area,
        .text = g_strdup(
            _("The wind blows along this passage, not across it, so it cannot be shown to shut it."))};
}

static bool add_openings(const LwLeakFinder *finder, const GPtrArray *rings, int capsule, GArray *leaks)
{
    /* A designer mends a few at a time, and a city may have hundreds. */
    enum { MOST_LEAKS = 8 };
    int count = 0;
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        for (guint j = 0; j < ring->len && count < MOST_LEAKS; j++) {
            const LwLink *link = &g_array_index(ring, LwLink, j);
            if (link->tag != LW_NO_TAG) {
                add_leak(leaks, diagnose_opening(finder, link, capsule), capsule);
                count++;
            }
        }
    }
    return count > 0;
}

void lw_leak_finder_explain(LwLeakFinder *finder, int capsule, GArray *barriers, GArray *leaks)
{
    const LwSurvey *survey = finder->survey;
    if (barriers != finder->barriers) {
        g_clear_pointer(&finder->barriers, g_array_unref);
        finder->barriers = g_array_ref(barriers);
        for (Axis axis = 0; axis < AXIS_COUNT; axis++)
            g_clear_pointer(&finder->openings[axis].rings, lw_ring_finder_free);
    }
    LwPoint start = lw_survey_point(survey, survey->spec->capsules[capsule].at);
    bool docked =
        lw_point_distance(start, lw_survey_point(survey, survey->spec->port)) <= survey->dock_radius;
    for (Axis axis = 0; axis < AXIS_COUNT && !docked; axis++) {
        g_autoptr(GPtrArray) rings =
            lw_ring_finder_enclose(get_rings(finder, axis), start, finder->goals, survey->work);
        if (rings && add_openings(finder, rings, capsule, leaks))
            return;
    }
    lw_leaks_add_general(leaks, LW_LEAK_OPEN_ROUTE, survey->spec, capsule);
}
