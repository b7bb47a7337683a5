#include "hinge.h"

#include "base/number.h"
#include "findings.h"
#include "mission/model/names.h"
#include "pilot/rescue-plan.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

typedef enum { TOWARD_PROOF, TOWARD_SHORTCUT, WAY_COUNT } Way;

/* The sizes of change that are tried, smallest first: how far a side or an end of the passage moves, and the
 * factor on the wind's speed. Three runs settle which of seven it takes. */
enum { STEP_COUNT = 7 };
static const float SIDE_STEPS[STEP_COUNT] = {0.1f, 0.2f, 0.3f, 0.4f, 0.5f, 0.75f, 1};
static const float END_STEPS[STEP_COUNT] = {0.5f, 1, 1.5f, 2, 3, 4, 6};
static const float SPEED_STEPS[WAY_COUNT][STEP_COUNT] = {
    [TOWARD_PROOF] = {1.1f, 1.2f, 1.35f, 1.5f, 1.75f, 2, 2.5f},
    [TOWARD_SHORTCUT] = {0.9f, 0.8f, 0.7f, 0.6f, 0.5f, 0.35f, 0.2f}};
/* In capsule radii: a narrower passage is proved shut because hardly anyone can tow through it at all. */
static const float LEAST_WIDTH = 2.5f;

typedef struct {
    const LwMission *mission;
    LwCompass toward; /* a gust that was not crossed */
    LwPassage passage;
    LwWork work;
    LwAdjustment found[WAY_COUNT];
} Hinge;

static bool is_crossed(const LwWorld *world, LwCompass toward, int rounds, const LwWork *work)
{
    g_autoptr(LwCrossing) crossing = lw_find_crossing(world, toward, rounds, work);
    return crossing && crossing->flight_set;
}

static bool settles(const Hinge *hinge, Way way, LwAdjustment adjustment)
{
    g_autoptr(LwMission) mission = lw_mission_dup_adjusted(hinge->mission, adjustment);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    /* Less wind leaves a tight bend as tight as it was, and one round may not get past that. */
    int rounds = adjustment.kind == LW_ADJUST_SPEED ? 2 : 1;
    if (way == TOWARD_SHORTCUT)
        return is_crossed(world, hinge->toward, rounds, &hinge->work) &&
               (!mission->wind.reverses ||
                is_crossed(world, lw_compass_opposite(hinge->toward), rounds, &hinge->work));
    /* The quick proof asks for a little more change than the full one, which leaves the designer a margin. */
    g_autoptr(LwProof) proof = lw_prove(world, (LwProveOptions){.lattice = LW_LATTICE_COARSE}, &hinge->work);
    return proof && proof->gated;
}

/* A moved wall may shut the gate by leaving no way at all. */
static bool leaves_a_route(const Hinge *hinge, LwAdjustment adjustment)
{
    g_autoptr(LwMission) mission = lw_mission_dup_adjusted(hinge->mission, adjustment);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwRoute) route = lw_plan_route(world, &(LwPenalties){0}, &hinge->work);
    return route != NULL;
}

/* `means` says what to change, and not by how much. Returns how many it listed. */
static int list_steps(const Hinge *hinge, Way way, LwAdjustment means, LwAdjustment *steps)
{
    const LwMission *mission = hinge->mission;
    float sign = way == TOWARD_PROOF ? 1 : -1, speed = mission->wind.speed;
    int count = 0;
    for (int i = 0; i < STEP_COUNT; i++) {
        LwAdjustment step = means;
        bool sound = true;
        if (step.kind == LW_ADJUST_SPEED) {
            step.value = roundf(10 * speed * SPEED_STEPS[way][i]) / 10;
            sound = sign * (step.value - speed) > 0 && step.value > 0;
        } else if (step.lengthens) {
            step.value = END_STEPS[i];
        } else {
            step.value = sign * SIDE_STEPS[i];
            sound =
                sign < 0 || hinge->passage.width - step.value >= LEAST_WIDTH * mission->rules.capsule_radius;
        }
        g_autoptr(LwMission) adjusted = sound ? lw_mission_dup_adjusted(mission, step) : NULL;
        if (adjusted)
            steps[count++] = step;
    }
    return count;
}

/* Bisects, and so keeps only a step that was itself seen to settle it. The largest may seal the passage, or
 * be more than the proof covers, so the middle one is tried first. */
static bool find_least_step(Hinge *hinge, Way way, LwAdjustment means)
{
    LwAdjustment steps[STEP_COUNT];
    int count = list_steps(hinge, way, means, steps), enough = count, too_small = -1;
    while (enough - too_small > 1) {
        int middle = (enough + too_small) / 2;
        *(settles(hinge, way, steps[middle]) ? &enough : &too_small) = middle;
    }
    if (enough == count ||
        (way == TOWARD_PROOF && means.kind == LW_ADJUST_EDGE && !leaves_a_route(hinge, steps[enough])))
        return false;
    hinge->found[way] = steps[enough];
    return true;
}

/* What keeps most of the design comes first. A short passage may have no gate at any width, since the ship is
 * out of it before the capsule is in. */
static void settle(int way, void *data)
{
    Hinge *hinge = data;
    const LwPassage *passage = &hinge->passage;
    for (int i = 0; i < passage->edge_count; i++)
        if (find_least_step(hinge, way, (LwAdjustment){LW_ADJUST_EDGE, .edge = passage->edges[i]}))
            return;
    for (int i = 0; way == TOWARD_PROOF && i < 2 * passage->edge_count; i++) {
        LwEdge end = passage->edges[i / 2];
        end.side = (LwCompass)((end.side + 1 + 2 * (i % 2)) % 4);
        if (find_least_step(hinge, way, (LwAdjustment){LW_ADJUST_EDGE, .edge = end, .lengthens = true}))
            return;
    }
    find_least_step(hinge, way, (LwAdjustment){.kind = LW_ADJUST_SPEED});
}

static void offer_edge(LwValidation *validation, const Hinge *hinge, Way way, const char *id)
{
    const LwMission *mission = hinge->mission;
    LwAdjustment step = hinge->found[way];
    g_autofree char *wall =
        lw_object_dup_label(mission, lw_mission_get(mission, step.edge.kind, step.edge.index));
    /* Translators: in each, a compass point, a wall such as "Building 3", and a distance. */
    const char *format =
        step.lengthens
            ? _("Move the %s side of %s out by %s, to lengthen the passage, and the gate is proved.")
        : way == TOWARD_PROOF ? _("Move the %s side of %s into the passage by %s, and the gate is proved.")
                              : _("Move the %s side of %s back by %s, and a player can steer through.");
    LwFinding *finding =
        lw_add_finding(validation, id, LW_FINDING_NOTE, format, lw_compass_word(step.edge.side), wall,
                       lw_rounded_digits(fabsf(step.value)).text);
    lw_finding_show(finding, lw_edge_get_line(mission, step.edge));
    lw_finding_advise(finding, step);
}

static void offer(LwValidation *validation, const Hinge *hinge, Way way)
{
    const char *id = way == TOWARD_PROOF ? "settle-proved" : "settle-shortcut";
    LwAdjustment step = hinge->found[way];
    if (step.kind == LW_ADJUST_EDGE)
        offer_edge(validation, hinge, way, id);
    else if (step.kind == LW_ADJUST_SPEED)
        lw_finding_advise(
            lw_add_finding(validation, id, LW_FINDING_NOTE,
                           way == TOWARD_PROOF
                               ? _("Raise the wind's speed to %s, and the gate is proved.")
                               : _("Lower the wind's speed to %s, and a player can steer through."),
                           lw_float_digits(step.value).text),
            step);
    else
        lw_add_finding(validation, "unsettled", LW_FINDING_NOTE, "%s",
                       way == TOWARD_PROOF
                           ? _("No small change of this passage or of the wind's speed gave a proof.")
                           : _("No small change of this passage or of the wind's speed gave a shortcut."));
}

static const LwCrossing *find_failed_crossing(const LwValidation *validation)
{
    for (guint i = 0; i < G_N_ELEMENTS(validation->crossings); i++)
        if (validation->crossings[i] && !validation->crossings[i]->flight_set)
            return validation->crossings[i];
    return NULL;
}

/* The search tells where the shortest way stopped it. That may be in a street that the gust does shut, and
 * then the answer hangs on another. */
static LwVec find_hinge(const LwProof *proof, const LwCrossing *failed, float reach)
{
    const LwOpenStreet *narrowest = NULL;
    for (guint i = 0; proof && i < proof->open_streets->len; i++) {
        const LwOpenStreet *street = &g_array_index(proof->open_streets, LwOpenStreet, i);
        if (street->toward != failed->toward)
            continue;
        if (lw_rect_touches(street->place, failed->stuck_at, reach))
            return failed->stuck_at;
        narrowest = narrowest ? narrowest : street;
    }
    return narrowest ? narrowest->narrowest : failed->stuck_at;
}

void lw_explain_likely(const LwMission *mission, LwValidation *validation, const LwValidateOptions *options)
{
    const LwCrossing *failed = find_failed_crossing(validation);
    if (!failed)
        return;
    Hinge hinge = {.mission = mission, .toward = failed->toward, .work = lw_work_nested(&options->work)};
    float reach = mission->rules.cable_length;
    LwVec at = find_hinge(validation->proof, failed, reach);
    LwRect place = lw_rect_around(at, reach / 2);
    /* Where a capsule can swing right round, the walls are not what stopped it. */
    if (lw_find_narrowest_passage(mission, at, reach, &hinge.passage) &&
        hinge.passage.width < 2 * (reach + mission->rules.capsule_radius))
        place = lw_rect_grown(lw_rect_spanning(hinge.passage.from, hinge.passage.to),
                              mission->rules.capsule_radius);
    else
        hinge.passage.edge_count = 0;
    validation->hinge_capsules = 1u << failed->stuck_capsule;
    validation->hinge = place;
    lw_finding_blame(
        lw_add_finding(validation, "hinge", LW_FINDING_WARNING,
                       /* Translators: a capsule's number, and a compass point. */
                       _("The answer hangs here: no pilot got capsule %d past in a gust to the %s, "
                         "and the proof cannot rule it out."),
                       failed->stuck_capsule + 1, lw_compass_word(failed->toward)),
        place);
    if (options->rough ||
        !lw_work_for_each(&options->work, _("Trying what would settle it"), WAY_COUNT, settle, &hinge))
        return;
    for (Way way = 0; way < WAY_COUNT; way++)
        offer(validation, &hinge, way);
}
