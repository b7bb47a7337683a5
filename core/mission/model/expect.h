/* A mission's expectations, one value at a time, as a project hands them down. */
#pragma once

#include "mission.h"

/* The bits of an LwExpect's `stated`. Each of its LwBounds has one, from LW_EXPECT_BOUNDS on. */
typedef enum {
    LW_EXPECT_VERDICTS = 1 << 0,
    LW_EXPECT_BLIND_SHARE = 1 << 1,
    LW_EXPECT_LUCKY_START = 1 << 2,
    LW_EXPECT_BOUNDS = 1 << 3,
} LwExpectValue;

enum { LW_BOUNDS_COUNT = LW_SKILL_COUNT * LW_FIGURE_COUNT + LW_VERDICT_FIGURE_COUNT + 1 };

/* Each of its LwBounds by number, and where that is in a file, such as "expect.novice.win_rate". */
const LwBounds *lw_expect_get_bounds(const LwExpect *expect, int index);
char *lw_expect_dup_bounds_key(int index);

/* `bounds` is one of `expect`'s own. */
guint32 lw_expect_bit_of(const LwExpect *expect, const LwBounds *bounds);
/* A bit for each value in which they differ. `gated` is no project's, and has none. */
guint32 lw_expect_compare(const LwExpect *a, const LwExpect *b);
/* The values that were stated, or that differ from `defaults`. */
guint32 lw_expect_get_own(const LwExpect *expect, const LwExpect *defaults);
/* Copies the values that were not stated. */
void lw_expect_inherit(LwExpect *expect, const LwExpect *defaults);
