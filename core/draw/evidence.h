/* What the validator found, drawn over the city. */
#pragma once

#include "tags.h"
#include "verdict/validation.h"

/* Pass as `moment` to show gates with no clock running. */
#define LW_NO_CLOCK NULL

/* "↓" for the south. */
const char *lw_compass_arrow(LwCompass toward);

typedef enum { LW_LINE_SOLID, LW_LINE_DASHED, LW_LINE_DOTTED } LwLineStyle;

/* A line through `count` points, with arrowheads along it. */
void lw_draw_track(const LwPainter *painter, const LwVec *points, int count, LwColour colour,
                   LwLineStyle style);
/* The ship's track, thin, and each capsule's, in that pilot's colour and line style. */
void lw_draw_route(const LwPainter *painter, const LwFlightSet *flight_set, LwPilotKind pilot);
LwLineStyle lw_pilot_line_style(LwPilotKind pilot);

/* Brackets round a place. */
void lw_draw_focus(const LwPainter *painter, LwRect place);
/* A dimension line across a gap, tagged with `label` unless that is NULL. One that is `blocked` is crossed.
 */
void lw_draw_gap(const LwPainter *painter, LwVec from, LwVec to, bool blocked, const char *label);
/* `gaps` holds LwTightGap. They are labelled where the map has room for that. */
void lw_draw_tight_gaps(const LwPainter *painter, const GArray *gaps);
/* `waits` holds LwWait. Each is tagged with how long it is. */
void lw_draw_waits(const LwPainter *painter, const GArray *waits, LwTags *tags);
/* `corners` holds LwVec: LwFlightSet's snags. */
void lw_draw_snags(const LwPainter *painter, const GArray *corners);
/* A burst, where a body was hurt. */
void lw_draw_hurt(const LwPainter *painter, LwVec at);
/* Where the flight set was hurt, over all its start times: the more often, the larger and the hotter. */
void lw_draw_heat(const LwPainter *painter, const LwFlightSet *flight_set);

typedef enum {
    LW_EVIDENCE_ROUTE = 1 << 0,    /* the waiting pilot's, and where it waits */
    LW_EVIDENCE_SHORTCUT = 1 << 1, /* its route and bypasses, if that is the verdict */
    LW_EVIDENCE_GATES = 1 << 2,
    LW_EVIDENCE_PLACES = 1 << 3, /* the pinches, or where a `likely` hangs */
    LW_EVIDENCE_SNAGS = 1 << 4,
    LW_EVIDENCE_HEAT = 1 << 5, /* the rushing pilot's damage, and the waiting pilot's if it had any */
    LW_EVIDENCE_ALL = (1 << 6) - 1,
} LwEvidence;

/* Those of the above that are in `parts`, a mask of LwEvidence. A gate is barred if it is shut at
 * that `moment` and dotted if it is open. With LW_NO_CLOCK each is barred, and tagged
 * with how long it is shut. */
void lw_draw_evidence(const LwPainter *painter, const LwValidation *validation, guint parts,
                      const LwWindState *moment);
/* The route and the gates of a mended mission, and the `places` that were changed, which are LwRect. */
void lw_draw_fix(const LwPainter *painter, const LwValidation *validation, const GArray *places);
