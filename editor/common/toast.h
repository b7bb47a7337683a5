/* Shows a line of plain text for a few seconds, at the foot of its content. */
#pragma once

#include <adwaita.h>

#define LW_TYPE_TOAST_AREA (lw_toast_area_get_type())
G_DECLARE_FINAL_TYPE(LwToastArea, lw_toast_area, LW, TOAST_AREA, AdwBin)

/* Call once, when it has its content as its child. */
void lw_toast_area_prepare(LwToastArea *self);
/* The newest matters most, so it takes the place of the last. */
void lw_toast_area_show(LwToastArea *self, const char *text);
