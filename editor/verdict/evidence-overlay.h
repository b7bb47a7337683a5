/* The verdict's evidence on the canvas, with a switch for each kind. */
#pragma once

#include "workspace/workspace.h"

typedef struct LwEvidenceOverlay LwEvidenceOverlay;

LwEvidenceOverlay *lw_evidence_overlay_new(LwWorkspace *workspace);
void lw_evidence_overlay_free(LwEvidenceOverlay *self);
