/* Puts a proposal to the pilots. */
#pragma once

#include "proposal.h"
#include "suggest.h"

/* Validates it, and mends what only flying shows: too high a blind share, and a lucky start. Returns NULL
 * unless it is then `proved`, or `winnable` in still air. `known` is its own validation, or NULL. */
LwSuggestion *lw_try_proposal(const LwProposal *proposal, const LwValidation *known, const LwWork *work);

/* Whether a `proved` mission fails for a reason that the wind's timing can mend. */
bool lw_needs_touching_up(const LwMission *mission, const LwValidation *validation);
void lw_suggestion_free(LwSuggestion *suggestion);
