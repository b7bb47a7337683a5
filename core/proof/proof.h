/* What geometry alone shows: that there is no way through, or none without waiting. */
#pragma once

#include "base/work.h"
#include "sim/leeward-sim.h"

#include <cJSON.h>

typedef enum { LW_WALL_NONE, LW_WALL_BUILDING, LW_WALL_BRIDGE, LW_WALL_EDGE } LwWallKind;

typedef struct {
    LwWallKind kind;
    int index; /* among the buildings or the bridges; for the arena's edge, an LwCompass */
} LwWallRef;

/* A straight stretch between two rails, with the wind across it. */
typedef struct {
    LwRect area; /* the open space, from one rail's face to the other's */
    float width, length;
    LwWallRef rails[2]; /* at its middle; the northern or western one first */
} LwChannel;

typedef struct {
    LwVec from, to;           /* from one rail's face to the other's */
    float shut_from, shut_to; /* seconds into the cycle */
    uint32_t capsules;        /* a bit for each capsule that it helps to cut off */
    LwChannel channel;
    LwCompass heading; /* of a capsule that crosses it on the way to the dock */
} LwGate;

typedef enum {
    LW_LEAK_UNPROVABLE_RULES, /* the rules are outside what the proof covers */
    LW_LEAK_SHORT_GUST,       /* `needed` is a gust, in seconds, that shuts the channel for half a second */
    LW_LEAK_OPEN_ROUTE,       /* the way to the port passes no channel that lies across the wind */
    LW_LEAK_NO_WIND,          /* the channel is outside the wind zones */
    LW_LEAK_SHELTERED,        /* `wall` is the building whose shadow reaches into the channel */
    LW_LEAK_THIN_RAIL,        /* the ship fits behind `wall`; `needed` is a thickness that keeps it away */
    LW_LEAK_BROKEN_RAIL,      /* the ship fits into a break in a rail */
    LW_LEAK_WIDE_CHANNEL,     /* `needed` is a width that would do */
    LW_LEAK_SHORT_CHANNEL,    /* `needed` is a length that would do */
    LW_LEAK_WEAK_WIND,        /* no channel that a capsule fits would be shut at this speed */
    LW_LEAK_STARTS_INSIDE,    /* the capsule starts too far along the channel, or the dock reaches into it */
    LW_LEAK_UNCONFIRMED,      /* the checker refused what the prover found */
    LW_LEAK_KIND_COUNT
} LwLeakKind;

/* A place where the proof fails. */
typedef struct {
    LwRect place;
    const char *id; /* stable, for programs */
    char *text;     /* translated, in a designer's words */
    LwLeakKind kind;
    uint32_t capsules; /* a bit for each capsule that gets through here */
    bool has_channel;
    LwChannel channel;
    LwWallRef wall;
    float needed; /* 0 where the kind has no such figure, or none was found */
} LwLeak;

typedef struct LwCertificate LwCertificate;

typedef struct {
    uint32_t gated; /* a bit for each required capsule that is cut off, as the checker confirmed */
    GArray *gates;  /* of LwGate */
    GArray *leaks;  /* of LwLeak, for the required capsules that are not gated */
    LwCertificate *certificate; /* NULL if `gated` is 0 */
} LwProof;

/* Returns NULL only if cancelled. Still air, and a capsule that walls alone seal in, give no gate and no
 * leak. */
LwProof *lw_prove(const LwWorld *world, const LwWork *work);
void lw_proof_free(LwProof *proof);

/* In the format that docs/proof.md gives. The caller owns the result. */
cJSON *lw_certificate_to_json(const LwCertificate *certificate);

/* Of LwChannel: each that a capsule fits and that is at most `max_width` wide, whether or not the wind
 * reaches it. They lie across the wind's direction, even in still air. */
GArray *lw_find_channels(const LwWorld *world, float max_width);

/* A place where two walls, or a wall and the arena's edge, come close. */
typedef struct {
    LwVec from, to; /* the nearest points of the two */
    float width;
    LwRect place; /* all the space between them; for two corners, the box that they span */
    LwWallRef walls[2];
} LwGap;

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
    int body;           /* a capsule's index, or LW_BODY_SHIP */
    LwRect place;       /* the pinch, or the wall that seals it in */
    float gap;          /* the pinch's width; 0 for a wall */
    char *text;         /* translated, in a designer's words */
    LwWallRef walls[2]; /* the pinch's two sides; for a wall, the second is LW_WALL_NONE */
} LwSeal;

/* Returns NULL unless geometry shows that the mission cannot be won. */
LwSeal *lw_find_seal(const LwWorld *world, const LwWork *work);
/* The same for one capsule alone, even an optional one. */
LwSeal *lw_find_capsule_seal(const LwWorld *world, int capsule, const LwWork *work);
void lw_seal_free(LwSeal *seal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProof, lw_proof_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSeal, lw_seal_free)
