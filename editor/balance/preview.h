/* A suggested mission, shown on the canvas in place of the open one. */
#pragma once

#include "suggest/suggest.h"
#include "workspace/workspace.h"

typedef struct LwPreview LwPreview;

LwPreview *lw_preview_new(LwWorkspace *workspace);
void lw_preview_free(LwPreview *self);
/* `suggestion` must last until the next call. NULL ends the preview. */
void lw_preview_show(LwPreview *self, const LwSuggestion *suggestion);
