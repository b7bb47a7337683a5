/* The play-test's sound cues. With no audio device it is silent and nothing else. */
#pragma once

#include "session.h"

typedef struct LwSounds LwSounds;

LwSounds *lw_sounds_new(void);
void lw_sounds_free(LwSounds *self);
/* Never blocks. */
void lw_sounds_play(LwSounds *self, LwCue cue);
