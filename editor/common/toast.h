/* A line of plain text that shows for a few seconds at the foot of a GtkOverlay. */
#pragma once

#include <adwaita.h>

#define LW_TYPE_TOAST (lw_toast_get_type())
G_DECLARE_FINAL_TYPE(LwToast, lw_toast, LW, TOAST, AdwBin)

LwToast *lw_toast_new(void);
/* The newest matters most, so it takes the place of the last. */
void lw_toast_show(LwToast *self, const char *text);
