/* Replays on the canvas: choosing them, drawing them, and the commands that drive them. */
#pragma once

#include "workspace/workspace.h"

void lw_replays_attach(LwWorkspace *workspace);

/* Plays one of a pilot's flights, with the other kind of pilot beside it as a ghost: the waiting one beside
 * one who rushes, and the other way round. Does nothing unless the verdict is current. */
void lw_replays_play_pilot(LwWorkspace *workspace, LwPilotKind pilot, int flight);
/* Plays the flight that shows the verdict best, or shows the place if it rests on no flight. */
void lw_replays_play_verdict(LwWorkspace *workspace);
/* Plays a person's flight of the open mission, with the waiting pilot beside it where that flew from the same
 * start time. */
void lw_replays_play(LwWorkspace *workspace, const char *name, const LwReplay *replay);
/* Pins it in the open mission, as one step to undo, and says how that went. */
void lw_replays_pin(LwWorkspace *workspace, LwPinRole role, const char *name, const LwReplay *replay);
/* Plays a saved replay, or says why it cannot. */
void lw_replays_open(LwWorkspace *workspace, GFile *file);
