#include "expect.h"

#include "names.h"

enum { SKILL_BOUNDS = LW_SKILL_COUNT * LW_FIGURE_COUNT };
G_STATIC_ASSERT((guint64)LW_EXPECT_BOUNDS << (LW_BOUNDS_COUNT - 1) <= G_MAXUINT32);

const LwBounds *lw_expect_get_bounds(const LwExpect *expect, int index)
{
    if (index < SKILL_BOUNDS)
        return &expect->figures[index / LW_FIGURE_COUNT][index % LW_FIGURE_COUNT];
    return index < LW_BOUNDS_COUNT - 1 ? &expect->verdict_figures[index - SKILL_BOUNDS]
                                       : &expect->safe_window;
}

char *lw_expect_dup_bounds_key(int index)
{
    if (index < SKILL_BOUNDS)
        return g_strdup_printf("expect.%s.%s", lw_skill_id(index / LW_FIGURE_COUNT),
                               lw_figure_id(index % LW_FIGURE_COUNT));
    return g_strconcat(
        "expect.", index < LW_BOUNDS_COUNT - 1 ? lw_verdict_figure_ids[index - SKILL_BOUNDS] : "safe_window",
        NULL);
}

guint32 lw_expect_bit_of(const LwExpect *expect, const LwBounds *bounds)
{
    for (int i = 0; i < LW_BOUNDS_COUNT; i++)
        if (lw_expect_get_bounds(expect, i) == bounds)
            return (guint32)LW_EXPECT_BOUNDS << i;
    g_return_val_if_reached(0);
}

static bool bounds_equal(LwBounds a, LwBounds b)
{
    return a.has_min == b.has_min && a.has_max == b.has_max && (!a.has_min || a.min == b.min) &&
           (!a.has_max || a.max == b.max);
}

guint32 lw_expect_compare(const LwExpect *a, const LwExpect *b)
{
    guint32 differing = (a->verdicts != b->verdicts ? LW_EXPECT_VERDICTS : 0) |
                        (a->blind_share != b->blind_share ? LW_EXPECT_BLIND_SHARE : 0) |
                        (a->lucky_start != b->lucky_start ? LW_EXPECT_LUCKY_START : 0);
    for (int i = 0; i < LW_BOUNDS_COUNT; i++)
        if (!bounds_equal(*lw_expect_get_bounds(a, i), *lw_expect_get_bounds(b, i)))
            differing |= (guint32)LW_EXPECT_BOUNDS << i;
    return differing;
}

guint32 lw_expect_get_own(const LwExpect *expect, const LwExpect *defaults)
{
    return expect->stated | lw_expect_compare(expect, defaults);
}

void lw_expect_inherit(LwExpect *expect, const LwExpect *defaults)
{
    if (!(expect->stated & LW_EXPECT_VERDICTS))
        expect->verdicts = defaults->verdicts;
    if (!(expect->stated & LW_EXPECT_BLIND_SHARE))
        expect->blind_share = defaults->blind_share;
    if (!(expect->stated & LW_EXPECT_LUCKY_START))
        expect->lucky_start = defaults->lucky_start;
    for (int i = 0; i < LW_BOUNDS_COUNT; i++)
        if (!(expect->stated & (guint32)LW_EXPECT_BOUNDS << i))
            *(LwBounds *)lw_expect_get_bounds(expect, i) = *lw_expect_get_bounds(defaults, i);
}
