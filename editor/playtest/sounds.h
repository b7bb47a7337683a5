/* The play-test's sound cues. With no audio device it is silent and nothing else. */
#pragma once

#include "session.h"

/* Never blocks. Call it from the main thread. */
void lw_play_cue(LwCue cue);
