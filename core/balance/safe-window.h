/* How long a player has to set off for each gate. */
#pragma once

#include "pilot/human-course.h"
#include "proof/proof.h"

/* Of LwSafeWindow, one for each gate. Either argument may be NULL. */
GArray *lw_find_safe_windows(const LwCourse *course, const LwProof *proof);
