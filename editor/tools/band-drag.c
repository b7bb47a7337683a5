/* Rubber-band selection. */
#include "drag.h"

#include "document/groups.h"
#include "mission/model/kinds.h"
#include "sim/geometry.h"

/* An area lies under much else, so it is taken only if the band holds all of it. */
static bool is_caught(LwRect band, const LwObject *object)
{
    LwRect rect = lw_object_get_rect(object);
    if (!lw_kind_is_area(object->kind))
        return lw_rect_overlaps(band, rect);
    return lw_rect_contains(band, (LwVec){rect.x0, rect.y0}) &&
           lw_rect_contains(band, (LwVec){rect.x1, rect.y1});
}

static void update(G_GNUC_UNUSED LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    const LwMission *mission = lw_document_get_mission(toolbox->document);
    toolbox->feedback.has_band = true;
    toolbox->feedback.band = lw_extent_spanning(toolbox->pressed.at, pointer->at);
    LwRect band = lw_extent_to_rect(toolbox->feedback.band);

    g_autoptr(GArray) uids = toolbox->pressed.shift ? g_array_copy(toolbox->selected_at_press)
                                                    : g_array_new(false, false, sizeof(guint32));
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            if (is_caught(band, lw_mission_get(mission, kind, i)) &&
                lw_document_can_edit(toolbox->document, lw_mission_get(mission, kind, i)))
                g_array_append_val(uids, lw_mission_get(mission, kind, i)->uid);
    if (!pointer->free)
        lw_groups_complete(mission, uids);
    lw_document_select(toolbox->document, (const guint32 *)uids->data, uids->len, LW_SELECT_REPLACE);
}

LwDrag *lw_band_drag_new(void)
{
    LwDrag *drag = g_new0(LwDrag, 1);
    drag->update = update;
    return drag;
}
