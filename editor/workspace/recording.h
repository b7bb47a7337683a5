/* A replay that has been flown once, so that any moment of it can be looked at. */
#pragma once

#include "mission/model/replay.h"

typedef struct LwRecording LwRecording;

/* Copies `replay`. `world` must outlive the recording. */
LwRecording *lw_recording_new(const LwWorld *world, const LwReplay *replay, LwConditions conditions);
void lw_recording_free(LwRecording *self);

const LwRun *lw_recording_get_end(const LwRecording *self);
/* Of LwEvent, in order. */
const GArray *lw_recording_get_events(const LwRecording *self);
/* The run after `ticks`, or as it ended if that was sooner. */
void lw_recording_seek(const LwRecording *self, int ticks, LwRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwRecording, lw_recording_free)
