/* Some of the verdict's findings, each said once. A click shows the place or plays the run. */
#pragma once

#include "workspace/workspace.h"

typedef enum {
    LW_SENTENCES_WHY,     /* why it does not pass */
    LW_SENTENCES_NEXT,    /* advice, with a button for any change that it offers */
    LW_SENTENCES_EVIDENCE /* the rest */
} LwSentences;

#define LW_TYPE_SENTENCE_LIST (lw_sentence_list_get_type())
G_DECLARE_FINAL_TYPE(LwSentenceList, lw_sentence_list, LW, SENTENCE_LIST, GtkBox)

/* It follows the verdict, and is hidden while it has nothing to say. */
void lw_sentence_list_set_up(LwSentenceList *self, LwWorkspace *workspace, LwSentences kind);
/* Makes the change as one undo step. */
void lw_workspace_adjust(LwWorkspace *workspace, LwAdjustment adjustment);
