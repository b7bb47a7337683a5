/* What is wrong with the mission. A row shows its place, and its button mends it in one undo step. */
#pragma once

#include "canvas/canvas.h"

#define LW_TYPE_PROBLEM_LIST (lw_problem_list_get_type())
G_DECLARE_FINAL_TYPE(LwProblemList, lw_problem_list, LW, PROBLEM_LIST, GtkBox)

LwProblemList *lw_problem_list_new(LwDocument *document, LwCanvas *canvas);
/* Goes to the next problem, and puts the keyboard on it. */
void lw_problem_list_show_next(LwProblemList *self);
