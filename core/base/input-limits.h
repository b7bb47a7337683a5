/* The most that Leeward reads. The range of each number is in fields.c. */
#pragma once

#include "sim/leeward-sim.h"

enum {
    LW_MAX_FILE_BYTES = 64 << 20,
    LW_MAX_JSON_VALUES = 5000000,
    LW_MAX_JSON_DEPTH = 64,
    LW_MAX_KEYS = 10000,      /* of one object that Leeward reads */
    LW_MAX_NAME_BYTES = 1024, /* of a name or an id */

    LW_MAX_ARENA = 4096,
    LW_MAX_COORDINATE = 100000, /* either side of 0; also the largest size */
    LW_MAX_WALLS = 50000,       /* of each kind */
    LW_MAX_ZONES = 1024,
    LW_MAX_OMISSIONS = 1000,
    LW_MAX_NOTES = 200,
    LW_MAX_GROUP_STATES = 10000, /* groups that are hidden or locked */
    LW_MAX_CYCLE_SECONDS = 300,

    /* These bound the work in one tick. */
    LW_MAX_SWEEP_PARTS = 128,
    LW_MAX_CABLE_SAMPLES = 2048,
    LW_MAX_CROWD = 1000, /* walls within a cable's reach of one spot */

    LW_MAX_REPLAY_TICKS = 10 * 3600 * LW_TICKS_PER_SECOND,
    LW_MAX_WIND_START = 1000000000,
    LW_MAX_PINS = 64,
    LW_MAX_PINNED_TICKS = 3600 * LW_TICKS_PER_SECOND, /* of all of a mission's pins together */
    /* A pin's rows times the seconds of the wind's period: each start time keeps its own copy of them. */
    LW_MAX_PINNED_ROW_SECONDS = 6000000,
    LW_MAX_ROUTE_POINTS = 4096,

    LW_MAX_CAMPAIGN_MISSIONS = 1000,

    LW_MAX_GRID_SIDE = 4096,
    LW_MAX_GRID_CELLS = 1 << 24, /* of all the levels or chosen layers of a file together */
    LW_MAX_IMPORT_LEVELS = 100000,
    LW_MAX_IMPORT_LAYERS = 1000,
    LW_MAX_IMPORT_TILES = 1 << 27,  /* of all the layers that are searched for classed tiles */
    LW_MAX_IMPORT_OBJECTS = 500000, /* objects, described tiles and their shapes */
    LW_MAX_IMPORT_STEPS = 2000000,  /* pieces and properties, counted at each place that they are used */
    LW_MAX_IMPORT_FILES = 1000,     /* that one level refers to */
    LW_MAX_POLYGON_POINTS = 1000,
    LW_MAX_XML_ATTRIBUTES = 100, /* of one element; its depth and count are limited as JSON's values are */
};
