/* Every value that shapes the model players. They are our own guesses, and were not measured on people.
 * Lengths are in arena units and times in seconds, unless they are named ticks or marks. */
#pragma once

#include "mission/model/mission.h"

#include <math.h>

/* ---- What sets one skill apart from the next. docs/balance.md lists the main ones. ---- */

enum { LONGEST_REACTION = 32 };

typedef struct {
    int reaction;        /* ticks before a surprise is noticed; under LONGEST_REACTION */
    int tap;             /* ticks for which a choice of keys is held */
    int fluster;         /* ticks from a hurt to doing something about it */
    int hesitation;      /* the most ticks that it takes to get its bearings at the start */
    float aim_error;     /* the usual error, at its top speed, in where it thinks the ship is */
    float wobble;        /* the room that it wants beside it, for each unit of speed */
    float grip;          /* the share of the ship's acceleration that it plans on, in bends and to brake */
    float gust_margin;   /* that it wants between a blown capsule and a wall */
    float timing_error;  /* the usual error, as a share, in the time that it thinks a crossing takes */
    float timing_margin; /* the time that it likes to have in hand */
    float patience;      /* the most calm that it will sit out; with more it goes on, and lets go midway */
    float rashness;      /* the chance that it pays no heed to a gust or a blockade */
    float foresight;     /* the chance that it lets go before a gust does harm, and sees a snag coming */
    float vigilance;     /* the chance that it sees a shell */
    bool boosts;
    bool rides_gusts; /* it steers against a gust as that arrives, and tows through one along the upwind wall
                       */
} LwTraits;

static const LwTraits lw_traits[LW_SKILL_COUNT] = {
    [LW_SKILL_NOVICE] = {.reaction = 24,
                         .tap = 7,
                         .fluster = 45,
                         .hesitation = 150,
                         .aim_error = 0.16f,
                         .wobble = 0.12f,
                         .grip = 0.35f,
                         .gust_margin = 0.3f,
                         .timing_error = 0.35f,
                         .timing_margin = 0.3f,
                         .patience = INFINITY,
                         .rashness = 0.15f,
                         .foresight = 0.5f,
                         .vigilance = 0.35f},
    [LW_SKILL_REGULAR] = {.reaction = 16,
                          .tap = 5,
                          .fluster = 30,
                          .hesitation = 90,
                          .aim_error = 0.1f,
                          .wobble = 0.11f,
                          .grip = 0.45f,
                          .gust_margin = 0.25f,
                          .timing_error = 0.2f,
                          .timing_margin = 0.3f,
                          .patience = 5,
                          .rashness = 0.04f,
                          .foresight = 0.85f,
                          .vigilance = 0.7f,
                          .boosts = true},
    [LW_SKILL_EXPERT] = {.reaction = 11,
                         .tap = 3,
                         .fluster = 15,
                         .hesitation = 18,
                         .aim_error = 0.04f,
                         .wobble = 0.04f,
                         .grip = 0.7f,
                         .gust_margin = 0.12f,
                         .timing_error = 0.05f,
                         .timing_margin = 0.1f,
                         .patience = 1.5f,
                         .rashness = 0.002f,
                         .foresight = 0.995f,
                         .vigilance = 0.95f,
                         .boosts = true,
                         .rides_gusts = true},
};

/* ---- The line. ---- */

/* About half a body's radius, so that no corner hides between two marks. */
#define MARK_SPACING 0.25f
/* The gap from walls that the planner is asked to keep: it then prefers a street to a crack. */
#define ROUTE_CLEARANCE 0.6f
/* With this much room beside it a body wants no more. The regular needs about as much with boost. */
#define ROOM_TO_SPARE 0.8f
/* A capsule is hurt by the lightest touch and a ship only by a hard one, so its room counts for more. */
#define CAPSULE_WEIGHT 3.0f
/* How much a bend counts against a line, beside a lack of room, and how fast easing irons one out. */
#define LINE_STIFFNESS 20.0f
#define LINE_SMOOTHING 10.0f
/* Easing moves a mark by at most the first step, halves the step when a round does not help, and gives up at
 * the last. Each push is spread over a few marks, so that it leaves no kink. */
#define FIRST_EASING_STEP 0.06f
#define LAST_EASING_STEP 0.003f
enum { EASING_ROUNDS = 80, EASING_BLUR = 3 };

/* ---- The pace. ---- */

/* A bend is judged over this many marks each way, which evens out the tracing's small kinks. */
enum { BEND_SPAN = 2 };
/* Of a speed limit in the rules (impact, docking), the share that leaves room for a tap too many. */
#define SHARE_OF_LIMIT 0.75f
/* Whatever the rules, nobody plans to go slower than this share of the towing speed. */
#define SLOWEST_SHARE 0.25f
/* A capsule trails behind and smooths the ship's wobble, so it needs only this share of the ship's room. */
#define CAPSULE_WOBBLE 0.6f
/* A player keeps to its pace for gusts from this long before one until this long after, and for this many
 * marks after it has come into shelter. */
#define BRACING_TIME 0.6f
enum { BRACING_MARKS = 8 };

/* ---- Hands and eyes. ---- */

/* An error of aim is forgotten, and a new one made, in this time. */
#define AIM_MEMORY 0.8f
/* The share of the error of aim that is left at a standstill: care buys accuracy. */
#define AIM_AT_REST 0.3f
/* A player means to be back on its line after this many taps. Fewer would overshoot. */
#define TAPS_TO_REJOIN 3.5f
/* Asking for just over half of the speed that one tap gives is enough to press a key. */
#define SHARE_OF_TAP 0.6f
/* How much worse it is to go off the line than along it at the wrong speed. */
#define ASTRAY_WEIGHT 2.0f
/* How much a shell's coming too close, or a speed at which the wall beside it would hurt, outweighs both. */
#define DANGER_WEIGHT 60.0f
/* The gaps that a dodge leaves to a shell and to a blockade. */
#define SHELL_CLEARANCE 0.25f
#define DODGE_BLOCKADE_CLEARANCE 0.5f

/* ---- Gusts. ---- */

/* A player thinks about the wind this often, and this far ahead: a little over the usual cycle. */
enum { PLANNING_TICKS = 6 };
#define PLANNING_HORIZON 14.0f
/* It thinks less often while the gust is more than this far off, and the place to wait more than this many
 * marks. */
#define NEAR_GUST 2.0f
enum { IDLE_PLANNING_TICKS = 30, NEAR_HOLD = 24 };
/* Once there is no place left to wait, it makes do with this share of its margins before it lets go. */
#define COMMITTED_SHARE 0.5f
/* A place to wait keeps a swinging capsule this far from walls, for the novice's unsteady hover. */
#define HAVEN_MARGIN 0.3f
/* Nobody stops just at a mark, so a place to wait must be good for this many marks each way. */
enum { HOVER_MARKS = 2 };
/* Where the line itself has little room, a blown capsule may use up all but this share of it. */
#define SHARE_OF_LINE_ROOM 0.7f
/* A swung capsule is back in line after a tow of this many cable lengths. */
#define CABLES_TO_RECOVER 2.5f
/* Whoever sets off within this time of a gust's end will get no better chance by waiting. */
#define FIRST_CHANCE 1.2f

/* A player who rides a gust starts for the upwind wall this long before it, and gets there, or back, in this
 * many marks. */
#define LEANING_TIME 1.2f
enum { LEANING_MARKS = 10 };
/* Times the error of timing, it is the usual error in the moment at which that player meets a gust. */
#define GUST_CUE 0.5f

/* ---- Guns. ---- */

/* The gap that a waiting player leaves to a blockade. */
#define BLOCKADE_MARGIN 0.3f
/* In marks: how far before a blockade a player waits, the least ground between two passes of one blockade
 * that is worth stopping on, and how far back it goes for cover from turrets. */
enum { HOLD_BACK = 5, LEAST_RESPITE = 10, FURTHEST_COVER = 32 };
/* How long it waits for several hazards to fall quiet together, before it takes them one at a time. After two
 * more of a hazard's rounds it goes regardless, as a person would. */
#define LONGEST_WAIT 25.0f

/* ---- Mishaps. ---- */

/* In ticks: without headway before a player counts itself stuck, for one step of getting free, and of going
 * gently afterwards. */
enum { STALL_TICKS = 100, TASK_TICKS = 240, CAREFUL_TICKS = 120 };
/* It sees a snag this many marks ahead: about what it needs to stop in. */
enum { SNAG_SIGHT = 4 };
/* Further than this from its line, as after a dodge, it makes for the line before it goes on. */
#define FURTHEST_ASTRAY 2.0f
/* How far it draws a snagged capsule to free it: about a radius. */
#define FREEING_PULL 0.5f
/* Eight keys cannot follow a line that grazes a corner: the nearest of them may lead straight into it. */
#define CORNER_ROOM 0.05f
/* Where the hook does not take, it goes this much closer: more than what counts as having arrived. */
#define STEP_CLOSER (1.5f * MARK_SPACING)
/* Of the hook's range and the dock's radius, the shares that a player trusts. */
#define SHARE_OF_HOOK_RANGE 0.95f
#define SHARE_OF_DOCK 0.9f
/* A run is out of time after this many times the novice's plain time, and a minute. Waiting at every gust of
 * the usual wind takes under half of that. */
#define TIME_LIMIT_FACTOR 6.0f
