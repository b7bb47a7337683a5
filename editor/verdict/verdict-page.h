/* The Verdict page of the side panel, and the commands that ask for a verdict. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_VERDICT_PAGE (lw_verdict_page_get_type())
G_DECLARE_FINAL_TYPE(LwVerdictPage, lw_verdict_page, LW, VERDICT_PAGE, AdwBin)

void lw_verdict_page_attach(LwWorkspace *workspace);
