/* Offers the drafts that earlier runs left behind, one after another. */
#pragma once

#include "document/draft-store.h"
#include "window/window.h"

typedef void (*LwDraftChosen)(LwWindow *window, LwDraftStore *draft, const LwDraftContents *contents);

/* `restore` is called for each that the user wants back. */
void lw_offer_drafts(LwWindow *window, LwDraftChosen restore);
