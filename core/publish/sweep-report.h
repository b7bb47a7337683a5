/* A sweep as a table, or as a page with its chart. */
#pragma once

#include "balance/sweep.h"
#include "draw/picture.h"
#include "report.h"

/* In any format but JUnit. `file` names the mission. */
char *lw_report_on_sweep(LwReportFormat format, const char *file, const LwSweep *sweep);
GBytes *lw_sweep_encode_chart(const LwSweep *sweep, LwPictureFormat format, GError **error);
