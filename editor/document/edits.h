/* Commands on the selection. Each is one undo step, and does nothing if nothing suitable is selected. Those
 * that can fail do so at a limit of the format or a locked kind, and then change nothing. */
#pragma once

#include "document.h"
#include "extent.h"
#include "mission/model/transform.h"

/* Commits the open edit, first putting out each ship or capsule that it left inside a wall. */
void lw_edit_commit(LwDocument *document);
/* Fails if that kind is locked, so that nothing may be added to it. */
bool lw_edit_check_unlocked(LwDocument *document, LwKind kind, GError **error);
/* Fails unless the mission can hold `count` more of that kind. */
bool lw_edit_check_room(const LwMission *mission, LwKind kind, int count, GError **error);

/* Selects the objects whose uid is at least `first`, which was the mission's next. */
void lw_edit_select_added(LwDocument *document, guint32 first, LwSelectMode mode);

void lw_edit_delete(LwDocument *document);
/* Of LwObject, which it clears. */
GArray *lw_edit_copy(LwDocument *document);
/* Adds and selects copies of `objects`, moved `by`. A second ship or port is left out. A capsule that had to
 * be gated when it was cut has to be again. */
bool lw_edit_insert(LwDocument *document, const char *name, const GArray *objects, LwSpot by, GError **error);
/* Copies the selection `step` to the south-east. If it is itself the latest duplicate, the copy is as far
 * from it as it now is from its original, so that one move and a few presses make a row. */
bool lw_edit_duplicate(LwDocument *document, double step, GError **error);
/* Moves each edge to the nearest line of the grid, and leaves nothing thinner than one step. */
void lw_edit_snap_to_grid(LwDocument *document, double grid);
/* Turns the selected buildings into low bridges, and the bridges into buildings. */
bool lw_edit_swap_walls(LwDocument *document, GError **error);

typedef enum { LW_ALIGN_LOW, LW_ALIGN_MIDDLE, LW_ALIGN_HIGH } LwAlignment;

/* With each other, or a single object with the arena. */
void lw_edit_align(LwDocument *document, LwAxis axis, LwAlignment alignment);
/* Makes the gaps between three or more objects equal. */
void lw_edit_distribute(LwDocument *document, LwAxis axis);
/* About the middle of the selection. */
void lw_edit_transform(LwDocument *document, LwTransform transform);
void lw_edit_transform_mission(LwDocument *document, LwTransform transform);
/* Adds ground to the west or the north, so that all that is in the mission gets a higher coordinate. */
void lw_edit_grow_arena(LwDocument *document, LwAxis axis, double by);
