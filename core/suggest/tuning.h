/* Every value that steers the search for fixes. Lengths are in arena units. */
#pragma once

/* ---- The size of an edit, by which fixes are ranked. ---- */

/* Any edit to a wall costs this, and a share of the square root of the ground that it changes: one long
 * sliver is then about as large as one small pier. A new object is a little more to look at than a moved
 * edge. */
#define SIZE_OF_AN_EDIT 1.0f
#define SIZE_OF_GROUND 0.25f
/* And this much for each square unit, which tells only when a whole street is to change. */
#define SIZE_OF_BULK 0.04f
#define SIZE_OF_A_NEW_WALL 0.3f
/* For each piece of a channel; for a mouth with little room before it; and for each unit from the middle of
 * the doorway, so that the way through stays where it was. */
#define SIZE_OF_A_PART 0.3f
#define SIZE_OF_A_TIGHT_MOUTH 1.0f
#define SIZE_OF_STRAYING 0.05f
/* For each unit of a wall that closes a way, beside its ground: a long one cuts the level in two. */
#define SIZE_OF_WALLING_OFF 0.2f
/* The wind is felt all over the mission, so changing it counts for more than a wall does. */
#define SIZE_OF_WIND_CHANGE 1.5f
#define SIZE_OF_WIND_SHARE 3.0f
#define SIZE_OF_WIND_TURN 3.0f
#define SIZE_OF_A_ZONE 1.5f
/* Nobody sees the offset. */
#define SIZE_OF_AN_OFFSET 0.3f
/* Lowering a building leaves its ground as it was, but takes a shelter and a landmark away. */
#define SIZE_OF_LOWERING 2.5f
/* For each unit by which a gap is left narrower than is fair. */
#define SIZE_OF_A_SQUEEZE 4.0f
/* A fix that leaves some required capsule ungated mends less. */
#define SIZE_OF_A_CAPSULE_LEFT_OUT 1.0f
/* A gap that is shut as it stands is all but free. This keeps a ring from wandering through many. */
#define SIZE_OF_A_SHUT_GAP 0.01f
/* Beside a fix that passes, one that is this many times its size, or this much larger, is of no interest. */
#define LARGEST_SHARE_OF_BEST 2.2f
#define LARGEST_EXCESS 4.0f
/* A larger one redraws the level, and is offered only if nothing else passes. */
#define LARGEST_MODEST_FIX 16.0f

/* ---- Shapes. ---- */

/* Beyond the larger body's diameter: the width that the model novice mostly gets through, and the least that
 * a fix may leave. */
#define FAIR_PLAY 0.74f
#define LEAST_PLAY 0.39f
/* Of a new pier, rail or wall. */
#define WALL_THICKNESS 1.0f
/* A pier that stands out further, or an edge that moves further, is a wall across open ground. */
#define FURTHEST_NARROWING 4.0f
/* A new channel is as short as the estimate allows, between these. */
#define SHORTEST_CHANNEL 3.0f
#define LONGEST_CHANNEL 12.0f
/* An edge moves by tenths, as a designer would type. */
#define EDGE_STEP 0.1f

/* ---- Margins. ---- */

/* The proof must still hold with each changed gap this much wider, and with a raised wind this much weaker.
 */
#define GAP_MARGIN 0.1f
#define WIND_MARGIN 0.95f

/* ---- The estimate of where a gust shuts a street. ---- */

/* A bite is how deep the capsule is estimated to run into a wall. An edit needs the first at least, and a new
 * channel the second. */
#define FIRST_BITE 0.15f
#define CHANNEL_BITE 0.3f
/* A real pilot has tricks that the estimate lacks. Where the proof refuses an edit, the next must bite this
 * much deeper, and the next channel be this much longer. */
#define BOLDER_BITE 0.15f
#define BOLDER_CHANNEL 1.0f
/* Sections are this far apart: about the capsule's move in a tick. They reach this many to each side of a
 * gap, which is enough for a capsule to settle, and the gate may be this many away from it. */
#define SECTION_SPACING 0.1f
enum { SECTIONS_EACH_WAY = 150, FURTHEST_GATE = 70 };
/* With no wall this near, up or down the wind, the ground is open. */
#define OPEN_GROUND_REACH 7.0f
/* An opening upwind that is this long is a way in. */
#define SIDE_STREET 1.5f
/* Out of shelter or open ground, a pilot can swing the capsule so that it loses nothing over this length. */
#define RUN_IN 1.0f
/* Slopes at which the ship climbs into each opening upwind. A steep one lifts the capsule more, and a shallow
 * one loses less time; the estimate takes the best of them at each place. */
static const float CLIMBS[] = {2.0f, 0.7f, 0.25f};
/* The wind must reach this far before a gate, and this far past it. */
#define EXPOSED_RUN_UP 6.0f
#define EXPOSED_RUN_OUT 1.0f

/* ---- Budgets. A proof and a validation cost far more than all the geometry. ---- */

/* Gaps on the capsules' tracks to start rings from, and the least distance between two. */
enum { MOST_SITES = 24 };
#define SITE_SPACING 2.0f
/* A gap that no gust reaches is ranked as if it were this much wider. */
#define SHELTERED_SITE_PENALTY 3.0f
/* For one strategy: the plans that are put to the proof, and the gaps that are looked into for one gust. */
enum { MOST_PLANS = 14, MOST_GAPS_SURVEYED = 150 };
/* The open gaps in one ring, and the layouts of one channel that are put to the estimate. */
enum { MOST_GAPS = 16, MOST_LAYOUTS = 3 };
/* Walls further apart than this are open ground, and each wall is linked only to its nearest few. */
#define WIDEST_GAP 12.0f
enum { NEIGHBOURS = 12 };
/* Faster winds to try, as factors on the mission's own, or on this share of the towing speed if that is more.
 */
static const float WIND_FACTORS[] = {1.12f, 1.25f, 1.4f, 1.6f, 2.0f, 2.5f};
#define WEAKEST_USEFUL_WIND 0.75f
/* In towing speeds. Past this a gust throws even the empty ship about, and it is another game; a wind is
 * raised beyond it only by the first two factors. */
#define STRONGEST_FAIR_WIND 2.0f
enum { MODEST_WIND_FACTORS = 2 };
/* In seconds. A briefer gust shuts only the narrowest streets for long enough. */
#define BRIEF_GUST 2.0f
/* Changes to the gust's length and offset, after flying a fix. */
enum { MOST_TOUCH_UPS = 3 };
/* A sealed mission: the seals that one fix may break, the ways in that are followed up, and their length. */
enum { MOST_SEALS = 8, MOST_OPENINGS = 2 };
#define LONGEST_PASSAGE 80.0f
