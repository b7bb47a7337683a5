/* The tables that the text report and the page share. All are translated. */
#pragma once

#include "balance/balance.h"
#include "table.h"

/* How each pilot's flight from the real start ended, and from how many start times it was clean. */
LwTable *lw_tabulate_pilots(const LwValidation *validation);
/* What goes under that table. */
const char *lw_pilots_note(void);
/* How one run ended. */
LwTable *lw_tabulate_run(const LwRun *run, const LwWorld *world);
LwTable *lw_tabulate_gates(const LwValidation *validation);
/* Real `people` come before the models. Either may be NULL. */
LwTable *lw_tabulate_skills(const LwBalance *balance, const LwSkillFigures *people);
LwTable *lw_tabulate_losses(const LwBalance *balance, const LwSkillFigures *people);
LwTable *lw_tabulate_trouble_spots(const LwBalance *balance);
LwTable *lw_tabulate_medals(const LwMedals *medals);
LwTable *lw_tabulate_windows(const LwBalance *balance);
/* Every rule's value, and whether it is the game's own, assumed, measured, or set by the project or the
 * mission. */
LwTable *lw_tabulate_rules(const LwMission *mission);

/* A cell: the percentage, or a dash if no blind pilot flew. */
void lw_table_add_blind_share(LwTable *table, LwVerdict verdict, double share);
