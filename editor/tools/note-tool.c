/* A click asks for the text of a new note, or of the one that is there. A drag moves a note, and so do two
 * clicks if the first is with Shift. */
#include "aimed.h"
#include "mission/model/fields.h"

#include <glib/gi18n.h>

/* In units. */
#define NOTE_GRID 0.01

typedef struct {
    LwDrag drag;
    int index; /* or LW_NEW_NOTE */
} NoteDrag;

static LwExtent find_box(const LwNote *note, double pixel)
{
    return (LwExtent){{note->x, note->y},
                      {note->x + LW_NOTE_WIDTH * pixel, note->y + LW_NOTE_HEIGHT * pixel}};
}

static int pick_note(const LwDrafting *drafting, const LwPointer *pointer)
{
    /* With a margin, so that the place where a note was stuck picks it. */
    LwExtent reach = {
        {pointer->at.on[0], pointer->at.on[1]},
        {pointer->at.on[0] + pointer->pixel + NOTE_GRID, pointer->at.on[1] + pointer->pixel + NOTE_GRID}};
    for (int i = (int)drafting->notes->len - 1; i >= 0; i--)
        if (lw_extent_touches(find_box(lw_drafting_get_note(drafting, (guint)i), pointer->pixel), reach))
            return i;
    return LW_NEW_NOTE;
}

static void update(LwDrag *drag, LwToolbox *toolbox, const LwPointer *pointer)
{
    int index = ((NoteDrag *)drag)->index;
    if (index == LW_NEW_NOTE || !lw_pointer_has_left(&toolbox->pressed, pointer))
        return;
    LwNote *note = lw_drafting_get_note(&lw_document_get_edited(toolbox->document)->drafting, (guint)index);
    note->x = (float)lw_round_to(note->x + pointer->at.on[0] - toolbox->pressed.at.on[0], NOTE_GRID);
    note->y = (float)lw_round_to(note->y + pointer->at.on[1] - toolbox->pressed.at.on[1], NOTE_GRID);
    lw_fields_clamp(lw_note_fields(), note);
}

static bool click(LwDrag *drag, LwToolbox *toolbox)
{
    int index = ((NoteDrag *)drag)->index;
    if (toolbox->pressed.shift && index != LW_NEW_NOTE)
        return lw_aimed_wait_for_second_click(drag, toolbox);
    LwSpot at = {{lw_round_to(toolbox->pressed.at.on[0], NOTE_GRID),
                  lw_round_to(toolbox->pressed.at.on[1], NOTE_GRID)}};
    if (toolbox->note_clicked)
        toolbox->note_clicked(toolbox->note_data, index, at);
    return true;
}

static LwDrag *start(LwToolbox *toolbox, G_GNUC_UNUSED GError **error)
{
    NoteDrag *self = g_new(NoteDrag, 1);
    self->drag = (LwDrag){update, .click = click};
    lw_aimed_begin(&self->drag, toolbox, _("Move a Note"));
    self->index = pick_note(&lw_document_get_mission(toolbox->document)->drafting, &toolbox->pressed);
    return &self->drag;
}

static void hover(LwToolbox *toolbox, const LwPointer *pointer)
{
    const LwDrafting *drafting = &lw_document_get_mission(toolbox->document)->drafting;
    int index = pick_note(drafting, pointer);
    if (index != LW_NEW_NOTE)
        lw_aimed_mark(toolbox, find_box(lw_drafting_get_note(drafting, (guint)index), pointer->pixel));
}

const LwAimedTool lw_note_tool = {hover, start};
