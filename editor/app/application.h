#pragma once

#include <adwaita.h>

/* Opens a window for each file. Its actions are "new-window" and "quit". */
GtkApplication *lw_application_new(void);
