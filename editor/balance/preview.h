/* A suggested mission, shown on the canvas in place of the open one. */
#pragma once

#include "studio/studio.h"
#include "suggest/suggest.h"

typedef struct LwPreview LwPreview;

/* It belongs to the window. */
LwPreview *lw_preview_attach(LwStudio *studio);
/* `suggestion` must last until the next call. NULL ends the preview. */
void lw_preview_show(LwPreview *self, const LwSuggestion *suggestion);
