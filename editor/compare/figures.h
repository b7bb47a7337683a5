/* The few figures by which two versions of a mission are compared. */
#pragma once

#include "base/work.h"
#include "mission/model/mission.h"

typedef enum {
    LW_COMPARED_VERDICT,
    LW_COMPARED_COST,
    LW_COMPARED_PAR,
    LW_COMPARED_DIFFICULTY,
    LW_COMPARED_COUNT
} LwCompared;

typedef struct {
    LwVerdict verdict;
    bool passed;
    double values[LW_COMPARED_COUNT]; /* NAN where there is none */
    double difficulty_low, difficulty_high;
} LwComparedFigures;

/* As the Verdict and Balance pages would give them. Fails if the mission cannot be flown. Free with g_free().
 */
LwComparedFigures *lw_compared_figures_measure(const LwMission *mission, const LwWork *work, GError **error);
const char *lw_compared_label(LwCompared figure);
/* Translated. With `before`, which may be NULL, a number is followed by how far it moved. */
char *lw_compared_dup_text(const LwComparedFigures *figures, const LwComparedFigures *before,
                           LwCompared figure);
