/* Seeded levels whose right verdict is known from how they are built. */
#pragma once

#include "mission/model/mission.h"

typedef enum {
    /* Every way to the port crosses a narrow channel that the gust shuts. */
    LW_FAMILY_CHANNEL,
    LW_FAMILY_SEVERAL_CHANNELS,
    LW_FAMILY_SERIES,
    LW_FAMILY_BENDS,
    LW_FAMILY_CLUTTERED,
    LW_FAMILY_OPEN_SKY,
    LW_FAMILY_LONG_CHANNEL,
    LW_FAMILY_GUNS,
    LW_FAMILY_RANDOM_RULES,
    /* A planted shortcut. */
    LW_FAMILY_SHELTERED_DETOUR,
    LW_FAMILY_FAR_DETOUR,
    LW_FAMILY_WIDE_SECOND,
    LW_FAMILY_UPWIND_LANE,
    LW_FAMILY_WEAK_WIND,
    LW_FAMILY_TIGHT_GAP,
    LW_FAMILY_DIAGONAL_GAP,
    LW_FAMILY_WINDING_SHADOWS,
    LW_FAMILY_ZONE_GAP,
    LW_FAMILY_TALL_RAILS,
    LW_FAMILY_LONG_SHADOW,
    LW_FAMILY_WIND_ALONG,
    /* No way through. */
    LW_FAMILY_PINCHED,
    LW_FAMILY_DIAGONAL_PINCH,
    LW_FAMILY_WALLED_OFF,
    LW_FAMILY_COURTYARD,
    /* Still air. */
    LW_FAMILY_MAZE,
    /* Channels near the edge of what forces waiting: all that is known is that they can be won. */
    LW_FAMILY_BORDERLINE,
    LW_FAMILY_COUNT
} LwFamily;

typedef enum {
    LW_TRUTH_GATED,
    LW_TRUTH_SHORTCUT,
    LW_TRUTH_SEALED,
    LW_TRUTH_STILL_AIR,
    LW_TRUTH_OPEN
} LwTruth;

enum { LW_ORIENTATION_COUNT = 8 };

typedef struct {
    LwMission *mission;
    LwTruth truth;
    /* The way that was left open or planted: for each capsule, the ship's waypoints (LwVec) from the port
     * to it. A sealed level has none. */
    GArray *witness[LW_MAX_CAPSULES];
    bool witness_boosts;
} LwLevel;

/* Each seed gives another shape, in orientation seed % LW_ORIENTATION_COUNT. */
LwLevel *lw_level_generate(LwFamily family, guint32 seed);
void lw_level_free(LwLevel *level);
/* Whether the verdict is true of the level. Of a gated one, `likely` is true but weaker than `proved`. */
bool lw_level_allows(const LwLevel *level, LwVerdict verdict);
/* Flies the witness with a plain blind pilot that shares no code with the product's. */
bool lw_level_witness_is_clean(const LwLevel *level, const LwWorld *world, int wind_start,
                               LwConditions conditions);

const char *lw_family_name(LwFamily family);
LwTruth lw_family_truth(LwFamily family);

/* Turns and mirrors a mission, wind included. Orientation 0 leaves it as it is. */
void lw_orient_mission(LwMission *mission, int orientation);
/* Where that takes a point of an arena that was `size` before. */
LwVec lw_orient_point(LwVec point, LwVec size, int orientation);

/* A town 512 units square, with straight and slanting streets, three capsules far from the port, and wind
 * everywhere. Its verdict is not known. */
LwMission *lw_generate_street_map(guint32 seed);
/* One gated channel in the corner of a city that brings the number of objects up to `objects`. */
LwMission *lw_generate_big_city(int objects, guint32 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwLevel, lw_level_free)
