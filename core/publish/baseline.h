/* An earlier JSON report, to tell which missions have changed since. */
#pragma once

#include "report.h"

LwBaseline *lw_baseline_load(const char *path, GError **error);
void lw_baseline_free(LwBaseline *baseline);
/* A comparison may judge missions again, to measure their noise. This says how. */
void lw_baseline_set_judging(LwBaseline *baseline, int effort, LwWork work);
/* Whether it has the model players' figures, which must then be measured again to be compared. */
bool lw_baseline_has_difficulty(const LwBaseline *baseline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwBaseline, lw_baseline_free)
