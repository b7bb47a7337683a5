/* The designer flies the open mission on the canvas, by keyboard. */
#pragma once

#include "result-card.h"
#include "workspace/workspace.h"

typedef struct LwPlaytest LwPlaytest;

/* `timeline` is hidden during a flight. */
LwPlaytest *lw_playtest_new(LwWorkspace *workspace, GtkWidget *timeline);
void lw_playtest_free(LwPlaytest *self);

/* Called once as each run ends. */
typedef LwStanding (*LwScorer)(const LwRun *run, void *data);

/* Starts a flight from the real start, whose runs count, restarts included, until the play-test stops. */
void lw_playtest_start_scored(LwPlaytest *self, LwScorer scorer, void *data);
void lw_playtest_stop(LwPlaytest *self);
