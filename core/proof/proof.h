/* What geometry alone shows: that there is no way through, or none without waiting. */
#pragma once

#include "base/work.h"
#include "checker/certificate.h"

typedef struct {
    LwVec from, to;           /* from one wall's face to the other's */
    float shut_from, shut_to; /* seconds into the cycle */
    uint32_t capsules;        /* a bit for each capsule that it helps to cut off */
    unsigned toward;          /* a bit for each LwCompass toward which a gust shuts it */
    LwCompass heading;        /* of a capsule that crosses it on the way to the dock */
} LwGate;

static inline bool lw_gate_is_shut(const LwGate *gate, LwWindState wind)
{
    return gate->toward >> wind.toward & 1 && wind.tick_in_cycle >= lw_ticks(gate->shut_from) &&
           wind.tick_in_cycle < lw_ticks(gate->shut_to);
}

/* A narrow street that a gust would have had to shut, and in which no gate was found. */
typedef struct {
    LwRect place;
    LwVec narrowest;
    LwCompass toward;
} LwOpenStreet;

/* Its gates are as the checker confirmed them. */
typedef struct {
    uint32_t gated;             /* a bit for each required capsule that some gust cuts off */
    unsigned shut;              /* a bit for each LwCompass toward which a gust cuts one off */
    GArray *gates;              /* of LwGate */
    GArray *open_streets;       /* of LwOpenStreet, narrowest first for each gust */
    LwCertificate *certificate; /* NULL if `gated` is 0 */
} LwProof;

/* For floods. The fine one shuts streets that are about a tenth of a unit wider, for ten times the work, and
 * the finest gains a third as much again for four times that. */
typedef enum { LW_LATTICE_COARSE, LW_LATTICE_FINE, LW_LATTICE_FINEST } LwLattice;

typedef struct {
    unsigned toward;   /* a bit for each LwCompass to try; 0 for each way that the wind blows */
    LwLattice lattice; /* the last that is tried */
} LwProveOptions;

/* One that proves nothing. */
LwProof *lw_proof_new(void);
/* Returns NULL only if cancelled. Still air, and a capsule that walls alone seal in, give no gate. */
LwProof *lw_prove(const LwWorld *world, LwProveOptions options, const LwWork *work);
void lw_proof_free(LwProof *proof);

typedef enum { LW_GAP_PASSES_NOTHING, LW_GAP_PASSES_SHIP } LwGapKind;

/* A gap between walls that looks open, and that no capsule can be towed through. */
typedef struct {
    LwGapKind kind;
    LwVec from, to; /* across its narrowest part */
    float width;
    LwRect place; /* all of it */
} LwTightGap;

/* Of LwTightGap: each that joins two places with room for a capsule. Needs no ship, port or capsule, so it
 * suits drafts. */
GArray *lw_find_tight_gaps(const LwWorld *world);

/* Why no flight can win. */
typedef struct {
    int body;                   /* a capsule's index, or LW_BODY_SHIP */
    LwRect place;               /* the pinch, or the wall that seals it in */
    float gap;                  /* the pinch's width; 0 for a wall */
    char *text;                 /* translated, in a designer's words */
    LwWallRef walls[2];         /* the pinch's two sides; for a wall, the second is LW_WALL_NONE */
    LwCertificate *certificate; /* as the checker confirmed it */
} LwSeal;

/* Returns NULL unless geometry shows that the mission cannot be won. */
LwSeal *lw_find_seal(const LwWorld *world, const LwWork *work);
/* The same for one capsule alone, even an optional one. */
LwSeal *lw_find_capsule_seal(const LwWorld *world, int capsule, const LwWork *work);
void lw_seal_free(LwSeal *seal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProof, lw_proof_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSeal, lw_seal_free)
