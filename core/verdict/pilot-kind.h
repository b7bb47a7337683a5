/* The pilots whose flights a verdict rests on. */
#pragma once

#include "sim/leeward-sim.h"

typedef enum {
    LW_PILOT_WAITING,
    LW_PILOT_REORDERED, /* waits, and takes another rescue order */
    LW_PILOT_RUSHING,   /* the direct route at plain speed, with no waiting */
    LW_PILOT_BLIND,     /* the best that the hunt found */
    LW_PILOT_STILL_AIR, /* the fastest with the wind off */
    LW_PILOT_OPTIONAL,  /* waits, and rescues the optional capsules too */
    /* The crossings, in the order of LwCompass. Each flies in an endless gust. */
    LW_PILOT_GUST_NORTH,
    LW_PILOT_GUST_EAST,
    LW_PILOT_GUST_SOUTH,
    LW_PILOT_GUST_WEST,
    LW_PILOT_COUNT
} LwPilotKind;

static inline LwPilotKind lw_crossing_pilot(LwCompass toward)
{
    return (LwPilotKind)(LW_PILOT_GUST_NORTH + toward);
}

static inline bool lw_pilot_kind_is_crossing(LwPilotKind kind)
{
    return kind >= LW_PILOT_GUST_NORTH && kind <= LW_PILOT_GUST_WEST;
}

/* It must be a crossing. */
static inline LwCompass lw_pilot_kind_get_gust(LwPilotKind kind)
{
    return (LwCompass)(kind - LW_PILOT_GUST_NORTH);
}

/* The others fly once, from the real start. */
static inline bool lw_pilot_kind_flies_every_start(LwPilotKind kind)
{
    return kind == LW_PILOT_WAITING || kind == LW_PILOT_RUSHING || kind == LW_PILOT_BLIND;
}

static inline bool lw_pilot_kind_waits(LwPilotKind kind)
{
    return kind == LW_PILOT_WAITING || kind == LW_PILOT_REORDERED || kind == LW_PILOT_OPTIONAL;
}

/* These two are for programs, and never change. The second is what its replays are listed under. */
const char *lw_pilot_kind_id(LwPilotKind kind);
const char *lw_replay_set_id(LwPilotKind kind);
/* Translated. */
const char *lw_pilot_kind_label(LwPilotKind kind);
