/* The verdict's evidence on the canvas, with a switch for each kind. */
#pragma once

#include "studio/studio.h"

void lw_evidence_overlay_attach(LwStudio *studio);
