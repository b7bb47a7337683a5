/* Seeded levels in the shapes that designers draw. Each can be won, and its verdict is not known: widths run
 * from what any gust shuts to what none does. */
#pragma once

#include "mission/model/mission.h"

typedef enum {
    LW_SHAPE_DOORWAYS,
    LW_SHAPE_PIERS,
    LW_SHAPE_STEPS,
    LW_SHAPE_BEND,
    LW_SHAPE_ARCH,
    LW_SHAPE_SHELTERS,
    LW_SHAPE_BAFFLES,
    LW_SHAPE_TOWN,
    /* No search was tuned on these. Keep it so, and they show how it does on shapes that it has not seen. */
    LW_SHAPE_YARD,
    LW_SHAPE_HOURGLASS,
    LW_SHAPE_FORK,
    LW_SHAPE_RUBBLE,
    LW_SHAPE_HAIRPIN,
    LW_SHAPE_COUNT,
    LW_SHAPE_FIRST_HELD_OUT = LW_SHAPE_YARD
} LwShape;

/* Each seed gives other sizes, in orientation seed % LW_ORIENTATION_COUNT. */
LwMission *lw_generate_shape(LwShape shape, guint32 seed);
const char *lw_shape_name(LwShape shape);
/* A town of `blocks` by `blocks`, with wind everywhere. */
LwMission *lw_generate_town(int blocks, int capsules, guint32 seed);
