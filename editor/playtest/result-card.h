/* The screen at the end of a flight. */
#pragma once

#include "campaign/progress.h"
#include "draw/painter.h"
#include "session.h"

#include <gtk/gtk.h>

#define LW_TYPE_RESULT_CARD (lw_result_card_get_type())
G_DECLARE_FINAL_TYPE(LwResultCard, lw_result_card, LW, RESULT_CARD, GtkBox)

/* What a run meant for a campaign. All zeroes outside one. */
typedef struct {
    LwRunResult result;
    bool has_next;
    GError *save_error; /* the receiver's to free */
} LwStanding;

/* Puts it in the corner of a canvas of that size that is furthest from `site`. */
void lw_result_card_keep_clear_of(LwResultCard *self, LwPixel site, int width, int height);
/* Shows the card and gives it the focus. `par_seconds` is 0 if there is none. */
void lw_result_card_show(LwResultCard *self, const LwSession *session, float par_seconds,
                         const LwStanding *standing);
