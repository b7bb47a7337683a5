/* Small pieces that show results: tones, sentences, verdicts and tables. All text is plain, never markup. */
#pragma once

#include "verdict/validation.h"
#include "widgets.h"

void lw_label_printf(GtkLabel *label, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Hides the label if `text` is NULL or empty. */
void lw_label_set_or_hide(GtkLabel *label, const char *text);

typedef enum { LW_TONE_PLAIN, LW_TONE_GOOD, LW_TONE_WARNING, LW_TONE_BAD } LwTone;

void lw_set_tone(GtkWidget *widget, LwTone tone);
const char *lw_tone_icon(LwTone tone);
LwTone lw_verdict_tone(LwVerdict verdict, bool passed);

/* A sentence after its tone's icon. With an `action_icon` at its end it is a button. */
GtkWidget *lw_sentence_new(LwTone tone, const char *text, const char *action_icon);
/* The verdict's name on a plate, marked as passing or not. */
GtkWidget *lw_verdict_chip_new(LwVerdict verdict, bool passed);

/* What a survey found, in a word or two, such as "gate found". NULL if it has nothing to tell. */
const char *lw_survey_label(const LwValidation *survey);

/* Row 0 holds the headings; all but the first column are figures. */
void lw_table_set_cell(GtkGrid *table, int column, int row, const char *text);
void lw_table_clear(GtkGrid *table);
