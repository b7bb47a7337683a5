/* What `leeward calibrate` found, for people and for programs. */
#pragma once

#include "base/json-writer.h"
#include "calibrate/calibrate.h"

/* `runs` are those that it was made from. */
void lw_calibration_write_text(const LwCalibration *calibration, const LwGameRun *runs, GString *out);
void lw_calibration_write_members(const LwCalibration *calibration, const LwGameRun *runs,
                                  LwJsonWriter *writer);
