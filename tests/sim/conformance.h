/* The conformance runs as C data, so that they can be flown with any compiler and nothing but libc. */
#pragma once

#include "sim/leeward-sim.h"

typedef struct {
    int ticks;
    LwInput input;
} LwConformanceRow;

typedef struct {
    const char *name;
    LwWorldSpec spec;
    const LwConformanceRow *rows;
    int row_count, wind_start;
    LwRun end;
} LwConformanceRun;

/* Calls `check` for each run. tabulate_runs.py writes it. */
void lw_each_conformance_run(void (*check)(const LwConformanceRun *run));
