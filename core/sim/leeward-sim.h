/* The rules of the towing game, bit for bit. Needs only libc and libm.
 *
 * Describe a mission in an LwWorldSpec, compile it with lw_world_new(), then call lw_run_step() sixty times
 * a second. A world never changes, so threads may share it. A run is a plain struct: copy it to branch.
 * Lengths are in arena units, with x east and y south; durations are in seconds unless named ticks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { LW_TICKS_PER_SECOND = 60, LW_MAX_CAPSULES = 32, LW_MAX_TURRETS = 32, LW_MAX_BLOCKADES = 64 };
/* In place of a capsule's index. */
enum { LW_NO_CAPSULE = -1, LW_BODY_SHIP = -2 };
#define LW_DT (1.0f / 60.0f)

typedef struct {
    float x, y;
} LwVec;

/* A point on the edge is inside. */
typedef struct {
    float x0, y0, x1, y1;
} LwRect;

typedef struct {
    float ship_radius, capsule_radius;
    float cable_length, cable_stretch, cable_radius, cable_drag;
    float cruise_speed, tow_speed, boost_factor, acceleration;
    float sweep_step, hurt_cooldown, impact_speed;
    int ship_health, capsule_health;
    float dock_radius, dock_speed, dock_time;
    float hook_range, reconnect_time;
    float shadow_length, ship_drift, shell_radius;
} LwRules;

typedef enum { LW_NORTH, LW_EAST, LW_SOUTH, LW_WEST } LwCompass;
typedef enum { LW_PHASE_CALM, LW_PHASE_WARNING, LW_PHASE_GUST, LW_PHASE_LULL } LwWindPhase;

typedef struct {
    bool blows; /* false is still air, and the rest is ignored */
    bool reverses;
    LwCompass toward;
    float speed, calm, warning, gust, lull, offset;
} LwWind;

typedef struct {
    LwVec at;
    bool required;
} LwCapsule;

typedef struct {
    LwVec at;
    float range, period, shell_speed;
} LwTurret;

typedef struct {
    LwRect area;
    float period, warning, fire, offset;
} LwBlockade;

typedef struct {
    LwVec size, ship, port;
    LwRules rules;
    LwWind wind;
    const LwCapsule *capsules;
    const LwRect *buildings, *bridges, *zones; /* with no zones the wind blows everywhere */
    const LwTurret *turrets;
    const LwBlockade *blockades;
    int capsule_count, building_count, bridge_count, zone_count, turret_count, blockade_count;
} LwWorldSpec;

extern const LwRules lw_default_rules;
extern const LwWind lw_default_wind;

/* Seconds as a whole number of ticks. */
int lw_ticks(float seconds);

/* ---- The wind's clock. `clock` is the ticks already run plus the run's wind_start. ---- */

typedef struct {
    LwWindPhase phase;
    LwCompass toward;  /* of this cycle's gust */
    int tick_in_cycle; /* counted from the start of the calm */
    int ticks_left;    /* of this phase, the coming tick included */
} LwWindState;

LwWindState lw_wind_at(const LwWind *wind, int clock);
int lw_wind_cycle_ticks(const LwWind *wind);
/* After this many ticks the wind repeats: two cycles if it reverses, and 1 in still air. */
int lw_wind_period_ticks(const LwWind *wind);
LwVec lw_compass_vector(LwCompass toward);
LwCompass lw_compass_opposite(LwCompass toward);
/* What a building shelters from a gust that blows `toward`. */
LwRect lw_shadow_of(LwRect building, LwCompass toward, float shadow_length);

typedef enum { LW_BLOCKADE_QUIET, LW_BLOCKADE_WARNING, LW_BLOCKADE_FIRING } LwBlockadePhase;
LwBlockadePhase lw_blockade_at(const LwBlockade *blockade, int ticks_run);
bool lw_blockade_never_stops(const LwBlockade *blockade);

/* ---- A compiled mission. ---- */

typedef struct LwWorld LwWorld;

/* Copies `spec`, whose values must be sane: finite, sizes and speeds positive, periods at least a tick.
 * Returns NULL if memory runs out or a count is past its LW_MAX. */
LwWorld *lw_world_new(const LwWorldSpec *spec);
void lw_world_free(LwWorld *world);
/* Good for as long as the world is. */
const LwWorldSpec *lw_world_get_spec(const LwWorld *world);

/* Whether the circle is in the arena and touches no building or low bridge. */
bool lw_world_is_free(const LwWorld *world, LwVec centre, float radius);
/* Moves the circle as the rules do, sliding along walls. Returns whether it made contact. */
bool lw_world_sweep(const LwWorld *world, LwVec *centre, LwVec move, float radius);
bool lw_world_cable_blocked(const LwWorld *world, LwVec from, LwVec to);
/* Whether a gust that blows `toward` pushes a body here. False for a way that this wind never blows. */
bool lw_world_is_exposed(const LwWorld *world, LwVec point, LwCompass toward);

/* ---- A run. ---- */

typedef enum { LW_RUNNING, LW_WON, LW_LOST } LwOutcome;
typedef enum { LW_CAUSE_NONE, LW_CAUSE_CONTACT, LW_CAUSE_WIND, LW_CAUSE_SHELL, LW_CAUSE_BLOCKADE } LwCause;

/* The game is LW_FULL_GAME. The others switch parts off, to tell one cause from another. */
typedef enum {
    LW_BARE = 0,
    LW_WITH_WIND = 1,
    LW_WITH_GUNS = 2,
    LW_FULL_GAME = 3,
    LW_WITH_CONSTANT_FIRE = 4, /* of the guns, only the blockades that never stop firing */
    LW_UNARMED = 5             /* those, and the wind */
} LwConditions;

typedef struct {
    int8_t x, y; /* the stick, -100 to 100 */
    bool boost;
    bool hook; /* a press on this tick */
} LwInput;

typedef struct {
    LwVec at;
    float cooldown;
    int health;
    LwCause cause; /* of the last hurt */
    bool rescued;
} LwBody;

typedef struct {
    LwVec at, velocity;
    int life; /* in ticks; 0 when no shell is flying */
} LwShell;

typedef struct {
    LwOutcome outcome;
    LwConditions conditions;
    int ticks, wind_start;
    float seconds;
    int damage, rescued_count;
    int towed; /* a capsule's index, or LW_NO_CAPSULE */
    bool cable_blocked;
    float reconnect; /* seconds until the hook works again */
    float docked;    /* seconds that the towed capsule has been docking */
    LwVec velocity;
    LwBody ship, capsules[LW_MAX_CAPSULES];
    LwShell shells[LW_MAX_TURRETS];

    /* Derived from the above, and kept so that a tick need not work them out. */
    int wind_tick, required_left;
    uint32_t cooling_capsules;
} LwRun;

typedef enum { LW_EVENT_HURT, LW_EVENT_HOOKED, LW_EVENT_LET_GO, LW_EVENT_RESCUED } LwEventKind;

typedef struct {
    LwEventKind kind;
    int tick; /* ticks run before the one in which it happened */
    int body; /* a capsule's index, or LW_BODY_SHIP */
    LwCause cause;
    LwVec at;
} LwEvent;

/* With no hurt cooldown every gun can hit both bodies in one tick. */
enum { LW_MAX_TICK_EVENTS = 5 + LW_MAX_TURRETS + 2 * LW_MAX_BLOCKADES };

typedef struct {
    int count;
    LwEvent events[LW_MAX_TICK_EVENTS];
} LwTickEvents;

/* Why a run is not won yet. */
typedef enum {
    LW_PENDING_NOTHING,
    LW_PENDING_CAPSULES_OUT,
    LW_PENDING_AWAY_FROM_PORT,
    LW_PENDING_TOO_FAST
} LwPending;

void lw_run_start(LwRun *run, const LwWorld *world, int wind_start, LwConditions conditions);
/* Sets the wind's clock as if the run had set off at `wind_start`, and changes nothing else. */
void lw_run_set_wind_start(LwRun *run, const LwWorld *world, int wind_start);
/* Runs one tick, unless the run is over. `events` may be NULL; else it gets this tick's. Never allocates. */
void lw_run_step(LwRun *run, const LwWorld *world, LwInput input, LwTickEvents *events);
/* The wind on the coming tick. */
LwWindState lw_run_get_wind(const LwRun *run, const LwWorld *world);
/* Whether this cycle's gust leaves the body (a capsule's index, or LW_BODY_SHIP) alone where it is. */
bool lw_run_is_sheltered(const LwRun *run, const LwWorld *world, int body);
LwPending lw_run_get_pending(const LwRun *run, const LwWorld *world);

#ifdef __cplusplus
}
#endif
