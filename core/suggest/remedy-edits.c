/* Makes a remedy's edits, and says what they are. */
#include "remedy.h"

#include "verdict/edges.h"

#include <glib/gi18n.h>

typedef struct {
    LwDigits x, y;
} Place;

static Place place_of(const LwRemedy *remedy, LwRect in_frame)
{
    LwVec at = lw_rect_centre(lw_street_frame_leave(remedy->frame, in_frame));
    return (Place){lw_rounded_digits(roundf(2 * at.x) / 2), lw_rounded_digits(roundf(2 * at.y) / 2)};
}

static LwDigits width_of(LwRect in_frame)
{
    return lw_rounded_digits(in_frame.y1 - in_frame.y0);
}

static void move_edge(LwProposal *proposal, const LwRemedy *remedy, float slack)
{
    const LwObject *wall = lw_mission_find(proposal->mission, remedy->wall);
    LwEdge edge = {wall->kind, lw_mission_index_of(proposal->mission, wall),
                   remedy->moves_ceiling ? remedy->frame.toward : lw_compass_opposite(remedy->frame.toward)};
    float distance = lw_snap(remedy->ground.y1 - remedy->ground.y0 - slack);
    if (!lw_move_edge(proposal->mission, edge, distance))
        return;
    lw_proposal_mark(proposal, lw_street_frame_leave(remedy->frame, remedy->ground));
    Place at = place_of(remedy, remedy->gate);
    g_autofree char *name = lw_proposal_dup_label(proposal, wall);
    lw_proposal_note(proposal, "narrow-channel",
                     /* Translators: a place, two widths, and a wall such as "Low bridge 2". */
                     _("Narrow the street at (%s, %s) from %s to %s, by moving one edge of %s."), at.x.text,
                     at.y.text, lw_rounded_digits(remedy->width_before).text, width_of(remedy->gate).text,
                     name);
}

static void add_pier(LwProposal *proposal, const LwRemedy *remedy, float slack)
{
    LwRect pier = remedy->ground;
    pier.y0 += slack;
    lw_proposal_add_wall(proposal, lw_street_frame_leave(remedy->frame, pier));
    Place at = place_of(remedy, pier);
    lw_proposal_note(proposal, "add-pier",
                     _("Add a pier at (%s, %s), which narrows the street from %s to %s."), at.x.text,
                     at.y.text, lw_rounded_digits(remedy->width_before).text, width_of(remedy->gate).text);
}

static void build_channel(LwProposal *proposal, const LwRemedy *remedy, float slack)
{
    for (int i = 0; i < remedy->part_count; i++) {
        LwRect part = remedy->parts[i];
        if (fabsf(part.y0 - remedy->gate.y1) < LW_LENGTH_SLACK)
            part.y0 += slack;
        lw_proposal_add_wall(proposal, lw_street_frame_leave(remedy->frame, part));
    }
    Place at = place_of(remedy, remedy->gate);
    proposal->seals |= remedy->walls_off;
    lw_proposal_note(proposal, remedy->walls_off ? "build-channel" : "lengthen-channel",
                     remedy->walls_off
                         ? _("Wall off the ground at (%s, %s), but for a channel %s wide and %s long.")
                         : _("Draw the gap at (%s, %s) out into a channel %s wide and %s long."),
                     at.x.text, at.y.text, width_of(remedy->gate).text,
                     lw_rounded_digits(remedy->gate.x1 - remedy->gate.x0).text);
}

static void seal(LwProposal *proposal, const LwRemedy *remedy)
{
    LwRect wall = remedy->gate;
    lw_proposal_add_wall(proposal, lw_street_frame_leave(remedy->frame, wall));
    Place at = place_of(remedy, wall);
    proposal->seals = true;
    lw_proposal_note(proposal, "close-bypass", _("Seal the way at (%s, %s) with a wall %s long."), at.x.text,
                     at.y.text, lw_rounded_digits(lw_max(wall.x1 - wall.x0, wall.y1 - wall.y0)).text);
}

/* On the map: where the capsule's centre must feel the gust. */
static LwRect get_run_up(const LwRules *rules, const LwRemedy *remedy)
{
    LwRect lane = remedy->gate;
    float inset = lw_min(rules->capsule_radius, (lane.y1 - lane.y0) / 2) - LW_LENGTH_SLACK;
    if (remedy->kind != LW_REMEDY_CHANNEL) {
        lane.x0 -= EXPOSED_RUN_UP;
        lane.x1 += EXPOSED_RUN_OUT;
    }
    return lw_street_frame_leave(remedy->frame, (LwRect){lane.x0, lane.y0 + inset, lane.x1, lane.y1 - inset});
}

static bool lacks_a_zone(const LwMission *mission, LwRect area)
{
    enum { STEPS = 8 };
    int count = lw_mission_count(mission, LW_KIND_ZONE);
    for (int row = 0; row <= STEPS; row++)
        for (int column = 0; column <= STEPS; column++) {
            LwVec at = {area.x0 + (area.x1 - area.x0) * (float)column / STEPS,
                        area.y0 + (area.y1 - area.y0) * (float)row / STEPS};
            bool covered = count == 0;
            for (int i = 0; i < count && !covered; i++)
                covered = lw_rect_contains(lw_object_get_rect(lw_mission_get(mission, LW_KIND_ZONE, i)), at);
            if (!covered)
                return true;
        }
    return false;
}

static bool shelters(const LwMission *mission, int building, const LwRemedy *remedy)
{
    LwRect wall = lw_object_get_rect(lw_mission_get(mission, LW_KIND_BUILDING, building));
    return lw_rect_intrudes(lw_shadow_of(wall, remedy->frame.toward, mission->rules.shadow_length),
                            get_run_up(&mission->rules, remedy));
}

float lw_size_of_exposing(const LwProposal *proposal, const LwRemedy *remedy)
{
    const LwMission *mission = proposal->mission;
    float size = 0;
    if (lacks_a_zone(mission, get_run_up(&mission->rules, remedy)))
        size += lw_keep_has_kind(proposal->keep, LW_KIND_ZONE) ? INFINITY : SIZE_OF_A_ZONE;
    for (int i = 0; i < lw_mission_count(mission, LW_KIND_BUILDING); i++)
        if (shelters(mission, i, remedy)) {
            bool kept =
                lw_keep_has_object(proposal->keep, mission, lw_mission_get(mission, LW_KIND_BUILDING, i)) ||
                lw_keep_has_kind(proposal->keep, LW_KIND_BRIDGE);
            size += kept ? INFINITY : SIZE_OF_LOWERING;
        }
    return size;
}

static void expose(LwProposal *proposal, const LwRemedy *remedy)
{
    const LwMission *mission = proposal->mission;
    LwRect run_up = get_run_up(&mission->rules, remedy);
    Place at = place_of(remedy, remedy->gate);
    if (lacks_a_zone(mission, run_up)) {
        run_up = lw_rect_grown(run_up, WALL_THICKNESS);
        lw_proposal_add(proposal, LW_KIND_ZONE,
                        (LwRect){floorf(run_up.x0), floorf(run_up.y0), ceilf(run_up.x1), ceilf(run_up.y1)});
        lw_proposal_note(proposal, "add-wind-zone", _("Put a wind zone over the street at (%s, %s)."),
                         at.x.text, at.y.text);
    }
    int count = 0;
    for (int i = lw_mission_count(mission, LW_KIND_BUILDING) - 1; i >= 0; i--)
        if (shelters(mission, i, remedy)) {
            lw_proposal_make_bridge(proposal, i);
            count++;
        }
    if (count)
        lw_proposal_note(proposal, "lower-buildings",
                         ngettext("Turn %d building that shelters the street at (%s, %s) into a low bridge.",
                                  "Turn %d buildings that shelter the street at (%s, %s) into low bridges.",
                                  count),
                         count, at.x.text, at.y.text);
}

void lw_apply_remedy(LwProposal *proposal, const LwRemedy *remedy, float slack)
{
    proposal->size += remedy->size;
    if (remedy->exposes)
        expose(proposal, remedy);
    if (remedy->kind == LW_REMEDY_EDGE)
        move_edge(proposal, remedy, slack);
    else if (remedy->kind == LW_REMEDY_PIER)
        add_pier(proposal, remedy, slack);
    else if (remedy->kind == LW_REMEDY_CHANNEL)
        build_channel(proposal, remedy, slack);
    else if (remedy->kind == LW_REMEDY_SEAL)
        seal(proposal, remedy);
}
