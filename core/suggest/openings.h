/* Ways through what seals a mission. */
#pragma once

#include "base/work.h"
#include "proposal.h"

/* Of LwProposal *, smallest first: each is `proposal` with edits that leave it unsealed. */
GPtrArray *lw_propose_openings(const LwProposal *proposal, const LwWork *work);
