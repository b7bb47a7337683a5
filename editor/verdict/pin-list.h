/* The flights and routes that are pinned to the mission, to watch or to unpin. */
#pragma once

#include "studio/studio.h"

/* At the end of the inspector. */
void lw_pin_list_attach(LwStudio *studio);
