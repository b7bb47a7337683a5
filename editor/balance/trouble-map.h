/* Where each skill is lost or hurt, drawn over the city. */
#pragma once

#include "balance/balance.h"
#include "draw/painter.h"

void lw_draw_trouble_spots(const LwPainter *painter, const LwBalance *balance);
