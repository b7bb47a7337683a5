/* Keeps a race in GTK's icon cache from crashing the editor. */
#pragma once

#include <stdbool.h>

bool lw_icon_cache_has_race(void);
/* Call it once, on the main thread, before any icon is shown. */
void lw_guard_icon_cache(void);
