/* Edits the types and choices of a project's "x-" keys, a row for each. */
#pragma once

#include "mission/model/project.h"

#include <gtk/gtk.h>

#define LW_TYPE_KEY_LIST (lw_key_list_get_type())
G_DECLARE_FINAL_TYPE(LwKeyList, lw_key_list, LW, KEY_LIST, GtkBox)

LwKeyList *lw_key_list_new(LwProject *project);
/* Appends the keys as they are shown to those of `project`, which is another one. */
void lw_key_list_fill(LwKeyList *self, LwProject *project);
