/* The few figures that stand beside a verdict, under the same names wherever it is shown. */
#pragma once

#include "validation.h"

typedef struct {
    const char *label, *meaning; /* translated */
    char *value;                 /* translated, with its unit */
    LwPilotKind pilot;           /* whose flight shows it */
} LwKeyFigure;

/* Of LwKeyFigure: those that the validation has. */
GArray *lw_list_key_figures(const LwValidation *validation);
/* Translated: "31/96", for the best blind pilot with its share, or that the pilot flew only once. */
char *lw_dup_clean_starts_text(const LwValidation *validation, LwPilotKind pilot);
/* Whether there is a shortcut, and a par to set beside it. */
bool lw_has_two_routes(const LwValidation *validation);
/* Translated: the name and the time of one of the two. */
char *lw_dup_route_caption(const LwValidation *validation, bool shortcut);
/* A shortcut's, translated: "0.12" or "0.48 or more". */
char *lw_dup_clearance_text(const LwValidation *validation);
