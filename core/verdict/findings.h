/* Puts a validation into a designer's words. */
#pragma once

#include "hunt/hunt.h"
#include "validation.h"

/* The finding is good until the next is added. */
LwFinding *lw_add_finding(LwValidation *validation, const char *id, LwFindingLevel level, const char *format,
                          ...) G_GNUC_PRINTF(4, 5);
void lw_finding_show(LwFinding *finding, LwRect place);
void lw_finding_play(LwFinding *finding, LwPilotKind pilot, int flight);
/* "1, 2, 4", from a bit for each capsule. */
char *lw_dup_capsule_numbers(uint32_t capsules);
/* Rounded so that only none is 0 and only all is 100. */
int lw_share_to_percent(double share);

/* Writes the headline, the notes and the warnings for a validation whose verdict is set. */
void lw_describe_verdict(LwValidation *validation, const LwPlan *plan, const LwHunt *hunt);
