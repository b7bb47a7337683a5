/* The sentences under a verdict, and the words that they share. */
#pragma once

#include "validation.h"

/* The finding is good until the next is added. */
LwFinding *lw_add_finding(LwValidation *validation, const char *id, LwFindingLevel level, const char *format,
                          ...) G_GNUC_PRINTF(4, 5);
void lw_finding_show(LwFinding *finding, LwRect place);
void lw_finding_play(LwFinding *finding, LwPilotKind pilot, int flight);
/* Shows the place too. */
void lw_finding_blame(LwFinding *finding, LwRect place);
void lw_finding_advise(LwFinding *finding, LwAdjustment adjustment);

/* A sentence is said once, however many places it is true of. Returns a GPtrArray of LwFinding for each,
 * which borrows from the validation: by level, the gravest first, and within a level causes and then advice
 * first. */
GPtrArray *lw_group_findings(const LwValidation *validation);

/* "1, 2, 4", from a bit for each capsule. */
char *lw_dup_capsule_numbers(uint32_t capsules);
/* Rounded so that only none is 0 and only all is 100. */
int lw_share_to_percent(double share);
/* Translated, for the middle of a sentence: "south". */
const char *lw_compass_word(LwCompass way);
