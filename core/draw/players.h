/* What real players did, drawn over the city. */
#pragma once

#include "painter.h"
#include "players/players.h"

/* Their routes, the commoner the wider; where they wait; and where they are hurt. */
void lw_draw_players(const LwPainter *painter, const LwPlayers *players);
