/* What geometry alone shows: that there is no way through, or none without waiting. */
#pragma once

#include "pilot/work.h"
#include "sim/leeward-sim.h"

typedef struct {
    LwVec from, to;
    float shut_from, shut_to; /* seconds into the cycle */
    uint32_t capsules;        /* a bit for each capsule that it helps to cut off */
} LwGate;

/* A place where the proof fails. */
typedef struct {
    LwRect place;
    const char *id; /* stable, for programs */
    char *text;     /* translated, in a designer's words */
} LwLeak;

typedef struct LwCertificate LwCertificate;

typedef struct {
    uint32_t gated; /* a bit for each required capsule that is cut off, as the checker confirmed */
    GArray *gates;  /* of LwGate */
    GArray *leaks;  /* of LwLeak, for the required capsules that are not gated */
    LwCertificate *certificate; /* NULL if `gated` is 0 */
} LwProof;

/* Returns NULL only if cancelled. */
LwProof *lw_prove(const LwWorld *world, const LwWork *work);
void lw_proof_free(LwProof *proof);

/* Why no flight can win. */
typedef struct {
    int body;     /* a capsule's index, or LW_BODY_SHIP */
    LwRect place; /* the pinch, or the wall that seals it in */
    float gap;    /* the pinch's width; 0 for a wall */
    char *text;   /* translated, in a designer's words */
} LwSeal;

/* Returns NULL unless geometry shows that the mission cannot be won. */
LwSeal *lw_find_seal(const LwWorld *world, const LwWork *work);
void lw_seal_free(LwSeal *seal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProof, lw_proof_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSeal, lw_seal_free)
