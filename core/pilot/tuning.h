/* Every figure by which the beam search and the hunt can be tuned. None bears on whether a flight is valid,
 * since each is flown in the real rules. The weights and widths were fitted together, for the least flight
 * time and CPU time, on the generated shapes that are not held out; `./run benchmark shapes` shows what a
 * change does. */
#pragma once

/* ---- The guess at how long a flight still needs (guess.c) ---- */

/* The ship's velocity is compared with the field's way, bent toward how that goes on this share of a stopping
 * distance ahead. */
#define LW_GUESS_LOOK_AHEAD 0.65f
/* Speed across the way costs little time as long as there is room to shed it. */
#define LW_GUESS_SIDEWAYS_WEIGHT 0.07f
/* A ship cannot brake along both axes at full strength, so it needs this much more than a stopping distance.
 */
#define LW_GUESS_BRAKING_MARGIN 1.22f
/* What each unit that a body is bound to go into a wall counts as, in units of way. A capsule's course is
 * looked at near and far, in cable lengths. */
#define LW_GUESS_SHIP_CRASH_WEIGHT 1.2f
#define LW_GUESS_TOWING_CRASH_WEIGHT 2.4f
#define LW_GUESS_NEAR 0.28f
#define LW_GUESS_NEAR_WEIGHT 2.4f
#define LW_GUESS_FAR 0.95f
#define LW_GUESS_FAR_WEIGHT 1.5f
/* The share of a gust's push across the cable that the ship is not expected to make good. */
#define LW_GUESS_SINKING 0.67f
/* A ship that is not a whole cable ahead of its capsule makes up part of that at no cost, by cutting across.
 */
#define LW_GUESS_LEAD_WEIGHT 0.63f
/* In cable lengths: how far along the way the ship aims beyond the place that it should be pulling from. */
#define LW_GUESS_AIM 1.3f
/* In steps: turning about at a capsule, and taking one up again after letting go. */
#define LW_GUESS_HOOKING_STEPS 9
#define LW_GUESS_REHOOKING_STEPS 4
/* A way is plain if this many steps at the present velocity keep this share of full speed along it. */
#define LW_GUESS_PLAIN_STEPS 6
#define LW_GUESS_PLAIN_SHARE 0.95f

/* ---- The beam (beam.c, beam-moves.c) ---- */

/* The stick is held for this share of the time that a tow takes to go a cable's length, or to gather speed:
 * six ticks by the default rules. A stride is how far it goes in such a step. */
#define LW_STEP_SHARE 0.25f
enum { LW_FEWEST_STEP_TICKS = 2, LW_MOST_STEP_TICKS = 30 };

/* Flights that are alike. Each that the beam keeps makes the next of its kind seem slower by a penalty, so
 * that the beam spreads over lanes, speeds and waiting places instead of filling up with copies of its
 * leader. */
typedef enum {
    LW_ALIKE_IN_STATE,    /* ship, capsule and velocity */
    LW_ALIKE_IN_LOAD,     /* the capsule's place, or the ship's on its way there */
    LW_ALIKE_IN_SHIP,     /* the ship's place */
    LW_ALIKE_IN_PROGRESS, /* how far along the field */
    LW_ALIKE_IN_PACE,     /* that, and fast or slow */
    LW_ALIKE_IN_PHASE,    /* fetching, towing and so on */
    LW_LIKENESS_COUNT
} LwLikeness;
/* In strides: how near counts as alike. */
#define LW_LOAD_CELL 0.5f
#define LW_SHIP_CELL 0.62f
#define LW_PROGRESS_CELL 0.65f
/* A flight is not sorted again for penalties of less than this share of its lag plus a step. */
#define LW_PENALTY_SLACK 0.08f

typedef struct {
    float width, guided_width; /* flights kept */
    float lag;                 /* in steps: none is kept that seems this much slower than the leader */
    float state_cell;          /* in strides */
    float penalties[LW_LIKENESS_COUNT]; /* in steps */
    float wild, stop, creep;            /* the chances of trying those moves */
} LwBreadth;

typedef enum {
    LW_BREADTH_PLAIN,   /* straight ahead, where there is nothing to choose */
    LW_BREADTH_USUAL,   /* bends, hooking and docking */
    LW_BREADTH_HARD,    /* where the usual one failed; spreads over lanes */
    LW_BREADTH_WAITING, /* the same under a gust or guns; spreads back along the way */
    LW_BREADTH_RESTART, /* as the gust ends, when the best running start is chosen */
} LwBreadthKind;

static const LwBreadth lw_breadths[] = {
    [LW_BREADTH_PLAIN] = {4, 8, 3.3f, 0.3f, {2.7f, 0.05f, 0.11f, 0.03f, 0.08f, 0.1f}, 0.4f, 0.12f, 0},
    [LW_BREADTH_USUAL] = {15, 30, 3.3f, 0.3f, {2.7f, 0.05f, 0.11f, 0.03f, 0.08f, 0.1f}, 0.4f, 0.12f, 0},
    [LW_BREADTH_HARD] = {60, 60, 36, 0.84f, {4, 0.8f, 1, 0.035f, 0.1f, 0.035f}, 0.7f, 0.55f, 0.35f},
    [LW_BREADTH_WAITING] = {120, 20, 36, 0.84f, {8, 0.6f, 0.5f, 0.37f, 1, 0.07f}, 0.7f, 0.55f, 0.35f},
    [LW_BREADTH_RESTART] = {250, 40, 36, 0.84f, {8, 0.6f, 0.5f, 0.37f, 1, 0.07f}, 0.7f, 0.55f, 0.35f},
};
/* Each retry at one place keeps this many times the flights, in cells this many times finer. */
#define LW_RETRY_WIDTH 2.8f
#define LW_RETRY_FINENESS 1.4f
/* As shares of the sharpest turn that loses no speed. Most turns are gentle, and a few brake as well. */
#define LW_SLIGHT_TURN 0.6f
#define LW_SHARPEST_TURN 5.5f

/* In steps. */
enum {
    LW_GUST_NOTICE = 4,     /* it spreads back this long before a gust */
    LW_RESTART_LEAD = 12,   /* and widens this long before the gust's end */
    LW_HOLD_UP = 8,         /* it is held up if its leader loses this much, */
    LW_HOLD_UP_WINDOW = 10, /* within this long */
    LW_PATIENCE = 20,       /* and stuck if nothing gets further for this long, gusts and guns aside */
    LW_TURN_BACK = 11,      /* it then turns back this far, and that much more for each retry, */
    LW_PAST_TROUBLE = 4,    /* and narrows again this far beyond the place */
    LW_FINISH_WAIT = 2,     /* for a flight that ends later but better placed for the next rescue */
};

/* ---- Polishing: a search that keeps near a guide (beam-moves.c, whole-flight.c) ---- */

/* In steps: what it counts to be a stride away from the guide. That grows with the square, up to the most. */
#define LW_GUIDE_PULL 1.0f
#define LW_GUIDE_MOST_PULL 6.0f
/* A difference in velocity counts as the distance that it makes in this many steps. */
#define LW_GUIDE_VELOCITY_STEPS 2.0f
/* The share of its distance from the guide that a flight which follows it sets out to make good in a step. */
#define LW_GUIDE_RETURN 0.2f
enum {
    LW_MOST_POLISHES = 5,
    LW_WORTH_POLISHING = 3, /* ticks that one pass must save for there to be another */
};

/* ---- Optimising a line past a place where the beam is stuck (soft-tow.c, optimiser.c) ---- */

/* In strides: how far ahead on its line the ship aims, and how far apart waypoints are. */
#define LW_SOFT_LEAD 3.0f
#define LW_WAYPOINT_SPACING 2.2f
/* Harm for each unit that the capsule ends short of its goal, up to this many cable lengths. */
#define LW_SOFT_WAY_WEIGHT 0.3f
#define LW_SOFT_MOST_WAY 6.0f
/* In cable lengths: how far beyond the stuck place the goal is, and how far beyond that the line goes. */
#define LW_OPTIMISER_GOAL 1.5f
#define LW_OPTIMISER_RUN_OUT 2.0f
/* In capsule radii: the buffer round the walls, and how deep in one the best line may be after the first heat
 * for the others to be run. Both shrink with each heat. */
#define LW_OPTIMISER_BUFFER 0.08f
#define LW_OPTIMISER_BUFFER_DECAY 0.7f
#define LW_OPTIMISER_HOPELESS 0.4f
#define LW_OPTIMISER_HOPE_DECAY 0.6f
/* The chance that a bump is anywhere on the line, and not just before the harm. */
#define LW_BUMP_ANYWHERE 0.15f
/* In cable lengths: how far upwind and aside a run-up may begin, and its waypoints' spacing out and back in.
 */
#define LW_RUN_UP_LENGTH 5.0f
#define LW_RUN_UP_SLANT 1.5f
#define LW_RUN_UP_OUT_SPACING 1.5f
#define LW_RUN_UP_IN_SPACING 0.8f
enum {
    LW_SOFT_MOVES_PER_STEP = 3, /* a dive needs finer steering than the beam's */
    LW_SOFT_MOST_STEPS = 150,
    LW_OPTIMISER_BACK = 50,             /* steps before the stuck place at which the line begins */
    LW_OPTIMISER_STARTS = 24,           /* lines in the first heat */
    LW_OPTIMISER_HEAT_TICKS = 1600000,  /* shared among the lines of a heat */
    LW_OPTIMISER_KNOWN_TICKS = 1000000, /* for fitting a line that has served to another capsule, or margin */
    LW_RUN_UP_TRIES = 30,               /* at finding one that no wall is in the way of */
    LW_RUN_UP_MOST_BACK = 6,            /* waypoints before the stuck place at which it rejoins the line */
    LW_BUMP_MOST_BACK = 9,              /* waypoints before the harm */
    LW_BUMP_REACHES = 3,                /* in waypoints to each side, from none */
    LW_BUMP_SIZES = 6,                  /* from a cable's length down, by halves */
    LW_BUMP_TICKS = 4,                  /* that take as long as making one */
};

/* ---- Cost fields (field-cache.c) ---- */

/* In cable lengths: how much longer than the best a way may be and still be mapped. */
#define LW_FIELD_SPREAD 4.0f
/* The beam dodges shells, so it shuns guns less than a pilot that flies a fixed line. */
#define LW_FIELD_GUNS 0.3f
/* The wary way: what a unit with no room to swing costs on top, and the gap to keep, in capsule radii. */
#define LW_WARY_SWING_PENALTY 2.1f
#define LW_WARY_CLEARANCE 1.5f

/* ---- Budgets (whole-flight.c, fastest.c, crossing.c) ---- */

enum {
    LW_WHOLE_FLIGHT_TICKS = 40000000, /* tried in one search of a whole mission: about a second */
    LW_MOST_RETRIES = 2,              /* at one place */
    LW_MOST_DETOURS = 6,              /* in one rescue */
    LW_WORTH_ANOTHER_TRY = 30,        /* ticks that the wind must cost a rescue for it to be searched again */
    LW_SECOND_TRY_TICKS = 6000000, /* for pressing on and polishing, shared among the rescues of a flight */
    LW_POLISH_SLACK = 20,          /* ticks by which a rescue may miss its deadline before it is polished */
    LW_WORTH_ORDER = 20, /* ticks that another rescue order must promise to save for it to be flown */
    LW_ORDERS_PER_EFFORT = 3,
    LW_CROSSING_ROUNDS_PER_EFFORT = 3, /* where the first leaves a level undecided */
    LW_OPTIMISER_TICKS = 16000000,     /* in the last of those rounds: about two thirds of a second */
    LW_CLEARANCE_SEARCHES = 4,         /* each halves the doubt about how much room a crossing can keep */
};

/* Of a second search of a hard place, and how much wider each further one for a way through a gust is. */
#define LW_SECOND_TRY_WIDTH 3.0f
#define LW_PRESS_ON_GROWTH 1.3f

/* ---- The hunt for a blind pilot (verdict/hunt/hunt.c) ---- */

typedef struct {
    float wary_margin, wind_proof_margin; /* that the planner keeps between a blown capsule and the walls */
    int levels;                           /* of ever finer search that it may use at a hard place */
} LwHuntRound;

/* The first is quick, and is all that a proved level gets at the usual effort. The last is for more effort.
 */
static const LwHuntRound lw_hunt_rounds[] = {{0.05f, 0.05f, 1}, {0.15f, 0.05f, 2}, {0.015f, 0.015f, 2}};
enum {
    LW_HUNT_TICKS = 6000000, /* the budget for each unit of effort, and for a round's first strategies */
    /* For its later ones, since a street that is nearly safe uses the first up. */
    LW_SECOND_THOUGHTS_TICKS = LW_HUNT_TICKS / 2,
    LW_BENDING_TICKS = LW_HUNT_TICKS / 8, /* of those, for bending one tow */
    LW_HUNT_POSITION_TICKS = 350, /* the ticks that take as long as a position of the planner's search */
    LW_HUNT_BATCH = 4,            /* capsules tried side by side, between two looks at the budget */
};
/* A pin says that there is a way, so the search along it is a fine one. */
enum { LW_PINNED_LEVELS = 4 };
