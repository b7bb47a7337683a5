/* Runs and their events in a designer's words. Each result is translated, and the caller's to free. */
#pragma once

#include "pilot/measure.h"

/* "Lost · 9.6 s · damage 3 · capsule health 0, 3, 3", and on a further line each body that was lost, with the
 * cause.
 */
char *lw_run_dup_summary(const LwRun *run, const LwWorld *world);
/* "Capsule 1 was lost (Wind)", for a capsule's index or LW_BODY_SHIP. NULL if it was never hurt. */
char *lw_run_dup_harm(const LwRun *run, int body);
/* "6.8 s: Capsule 1 is hurt (wind)". */
char *lw_event_dup_text(const LwEvent *event);
char *lw_wait_dup_text(const LwWait *wait);
/* "Gust ↓ in 1.5 s". */
char *lw_wind_dup_text(const LwWind *wind, LwWindState state);
