#include "hinge.h"

#include "base/number.h"
#include "findings.h"
#include "mission/model/names.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

typedef enum { TOWARD_PROOF, TOWARD_SHORTCUT, WAY_COUNT } Way;

/* The sizes of change that are tried, smallest first: how far an edge moves, and by what share the wind's
 * speed changes. Three runs settle which of seven it takes, and a level that needs more is not a near miss.
 */
enum { STEP_COUNT = 7 };
static const float EDGE_STEPS[STEP_COUNT] = {0.1f, 0.2f, 0.3f, 0.4f, 0.5f, 0.75f, 1};
static const float SPEED_STEPS[STEP_COUNT] = {0.05f, 0.1f, 0.15f, 0.2f, 0.3f, 0.4f, 0.5f};
/* In capsule radii: a narrower passage is proved shut because hardly anyone can tow through it at all. */
static const float LEAST_WIDTH = 2.5f;

typedef struct {
    const LwMission *mission;
    LwCompass toward; /* a gust that was not crossed */
    LwPassage passage;
    LwWork work;
    LwAdjustment found[WAY_COUNT];
} Hinge;

static bool is_crossed(const LwWorld *world, LwCompass toward, const LwWork *work)
{
    g_autoptr(LwCrossing) crossing = lw_find_crossing(world, toward, 1, work);
    return crossing && crossing->flight_set;
}

static bool settles(const Hinge *hinge, Way way, LwAdjustment adjustment)
{
    g_autoptr(LwMission) mission = lw_mission_dup_adjusted(hinge->mission, adjustment);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    if (way == TOWARD_SHORTCUT)
        return is_crossed(world, hinge->toward, &hinge->work) &&
               (!mission->wind.reverses ||
                is_crossed(world, lw_compass_opposite(hinge->toward), &hinge->work));
    /* The quick proof asks for a little more change than the full one, which leaves the designer a margin. */
    g_autoptr(LwProof) proof = lw_prove_with(world, (LwProveOptions){.quick = true}, &hinge->work);
    if (!proof || !proof->gated)
        return false;
    g_autoptr(LwSeal) seal = lw_find_seal(world, &hinge->work);
    return !seal;
}

/* `means` is one of the passage's edges or, after those, the wind's speed. Returns how many it listed. */
static int list_steps(const Hinge *hinge, Way way, int means, LwAdjustment *steps)
{
    const LwMission *mission = hinge->mission;
    float sign = way == TOWARD_PROOF ? 1 : -1;
    int count = 0;
    for (int i = 0; i < STEP_COUNT; i++) {
        LwAdjustment step = {.kind = LW_ADJUST_SPEED,
                             .value = roundf(10 * mission->wind.speed * (1 + sign * SPEED_STEPS[i])) / 10};
        bool sound = sign * (step.value - mission->wind.speed) > 0 && step.value > 0;
        if (means < hinge->passage.edge_count) {
            step = (LwAdjustment){LW_ADJUST_EDGE, sign * EDGE_STEPS[i], hinge->passage.edges[means]};
            sound =
                sign < 0 || hinge->passage.width - step.value >= LEAST_WIDTH * mission->rules.capsule_radius;
        }
        g_autoptr(LwMission) adjusted = sound ? lw_mission_dup_adjusted(mission, step) : NULL;
        if (adjusted)
            steps[count++] = step;
    }
    return count;
}

/* Bisects, and so keeps only a step that was itself seen to settle it. */
static bool find_least_step(Hinge *hinge, Way way, int means)
{
    LwAdjustment steps[STEP_COUNT];
    int enough = list_steps(hinge, way, means, steps) - 1, too_small = -1;
    if (enough < 0 || !settles(hinge, way, steps[enough]))
        return false;
    while (enough - too_small > 1) {
        int middle = (enough + too_small) / 2;
        *(settles(hinge, way, steps[middle]) ? &enough : &too_small) = middle;
    }
    hinge->found[way] = steps[enough];
    return true;
}

static void settle(int way, void *data)
{
    Hinge *hinge = data;
    for (int means = 0; means <= hinge->passage.edge_count; means++)
        if (find_least_step(hinge, way, means))
            return;
}

static void offer_edge(LwValidation *validation, const Hinge *hinge, Way way, const char *id)
{
    const LwMission *mission = hinge->mission;
    LwAdjustment step = hinge->found[way];
    g_autofree char *wall =
        lw_object_dup_label(mission, lw_mission_get(mission, step.edge.kind, step.edge.index));
    /* Translators: in both, a compass point, a wall such as "Building 3", and a distance. */
    const char *format = way == TOWARD_PROOF
                             ? _("Move the %s side of %s into the passage by %s, and the gate is proved.")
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

void lw_explain_likely(const LwMission *mission, LwValidation *validation, const LwValidateOptions *options)
{
    const LwCrossing *failed = find_failed_crossing(validation);
    if (!failed)
        return;
    Hinge hinge = {.mission = mission, .toward = failed->toward, .work = lw_work_nested(&options->work)};
    float reach = mission->rules.cable_length;
    LwRect place = lw_rect_around(failed->stuck_at, reach / 2);
    /* Where a capsule can swing right round, the walls are not what stopped it. */
    if (lw_find_narrowest_passage(mission, failed->stuck_at, reach, &hinge.passage) &&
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
