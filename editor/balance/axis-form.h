/* Chooses one number of the mission to sweep, and its range. */
#pragma once

#include "balance/sweep.h"
#include "mission/model/setting.h"
#include "workspace/workspace.h"

#define LW_TYPE_AXIS_FORM (lw_axis_form_get_type())
G_DECLARE_FINAL_TYPE(LwAxisForm, lw_axis_form, LW, AXIS_FORM, GtkBox)

/* Call once. The mission must not change while the form is in use. The second axis starts as "Nothing". */
void lw_axis_form_set_up(LwAxisForm *self, LwDocument *document, bool second);
/* Returns false if nothing is chosen. Otherwise free `axis->path`. */
bool lw_axis_form_get(LwAxisForm *self, LwSweepAxis *axis, LwSetting *setting);
