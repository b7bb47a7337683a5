#include "snapping.h"

#include <math.h>

/* In pixels: how near an edge must be to attract, and how near its object must be. */
enum { PULL = 6, NEIGHBOURHOOD = 160 };

typedef struct {
    double pull; /* what to add to the value; its size is also the distance to beat */
    double edge;
    bool found;
} Attraction;

static void attract(Attraction *best, LwExtent to, LwAxis axis, double value)
{
    const double edges[] = {to.low[axis], to.high[axis]};
    for (guint i = 0; i < G_N_ELEMENTS(edges); i++)
        if (fabs(edges[i] - value) < fabs(best->pull))
            *best = (Attraction){edges[i] - value, edges[i], true};
}

static bool is_beside(LwExtent box, LwAxis axis, double value, double reach)
{
    return fabs(box.low[axis] - value) < reach || fabs(box.high[axis] - value) < reach;
}

static void find_edge(Attraction *best, const LwToolbox *toolbox, const LwPointer *pointer, LwAxis axis,
                      double value, LwExtent context, bool skip_selected)
{
    if (!toolbox->snapping.to_edges || pointer->free)
        return;
    const LwMission *mission = lw_document_get_mission(toolbox->document);
    attract(best, lw_extent_of_arena(lw_document_get_before(toolbox->document)), axis, value);

    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        if (!lw_kind_has_size(kind) || lw_document_get_hidden_kinds(toolbox->document) & 1u << kind)
            continue;
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *object = lw_mission_get(mission, kind, i);
            LwExtent rough = lw_extent_from_rect(lw_object_get_rect(object));
            if (is_beside(rough, axis, value, fabs(best->pull)) &&
                lw_extent_gap(rough, context, !axis) < NEIGHBOURHOOD * pointer->pixel &&
                !lw_document_is_hidden(toolbox->document, object) &&
                !(skip_selected && lw_document_is_selected(toolbox->document, object->uid)))
                attract(best, lw_extent_of_object(object), axis, value);
        }
    }
}

static bool uses_grid(const LwToolbox *toolbox, const LwPointer *pointer)
{
    return toolbox->snapping.to_grid && !pointer->free;
}

double lw_snap_to_grid(const LwToolbox *toolbox, const LwPointer *pointer, double value)
{
    double step =
        uses_grid(toolbox, pointer) ? toolbox->snapping.grid : pow(10, floor(log10(pointer->pixel)));
    return lw_round_to(value, step);
}

/* Never so far that the next grid line cannot be reached. */
static Attraction no_attraction(const LwToolbox *toolbox, const LwPointer *pointer)
{
    double reach = PULL * pointer->pixel;
    return (Attraction){.pull =
                            uses_grid(toolbox, pointer) ? MIN(reach, 0.45 * toolbox->snapping.grid) : reach};
}

static void note_guide(LwToolbox *toolbox, LwAxis axis, const Attraction *best)
{
    toolbox->feedback.has_guide[axis] = best->found;
    toolbox->feedback.guide.on[axis] = best->edge;
}

double lw_snap_edge(LwToolbox *toolbox, const LwPointer *pointer, LwAxis axis, double value, LwExtent context,
                    bool skip_selected)
{
    Attraction best = no_attraction(toolbox, pointer);
    find_edge(&best, toolbox, pointer, axis, value, context, skip_selected);
    note_guide(toolbox, axis, &best);
    return best.found ? best.edge : lw_snap_to_grid(toolbox, pointer, value);
}

double lw_snap_offset(LwToolbox *toolbox, const LwPointer *pointer, LwAxis axis, LwExtent box, LwSpot offset)
{
    Attraction best = no_attraction(toolbox, pointer);
    double wanted = offset.on[axis];
    if (wanted == 0 || (!pointer->free && fabs(wanted) < fabs(best.pull)))
        return 0;

    LwExtent moved = lw_extent_moved(box, offset);
    if (lw_extent_size(box, axis) > 0) {
        find_edge(&best, toolbox, pointer, axis, moved.low[axis], moved, true);
        find_edge(&best, toolbox, pointer, axis, moved.high[axis], moved, true);
    }
    note_guide(toolbox, axis, &best);
    return best.found ? wanted + best.pull
                      : lw_snap_to_grid(toolbox, pointer, moved.low[axis]) - box.low[axis];
}
