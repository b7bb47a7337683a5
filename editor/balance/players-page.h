/* The Players page of the side panel: what a folder of real players' replays adds up to. It is there once a
 * folder has been chosen, and follows the mission as it is edited. */
#pragma once

#include "workspace/workspace.h"

#define LW_TYPE_PLAYERS_PAGE (lw_players_page_get_type())
G_DECLARE_FINAL_TYPE(LwPlayersPage, lw_players_page, LW, PLAYERS_PAGE, AdwBin)

void lw_players_page_attach(LwWorkspace *workspace);
