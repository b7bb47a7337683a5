#include "palette.h"

#include <math.h>

const LwPalette lw_light_palette = {
    .paper = 0xfafafa,
    .ink = 0x23272e,
    .faint_ink = 0x666d78,
    .rule = 0xd5d8dd,
    .ground = 0xe6e5e2,
    .grid = 0xdcdbd8,
    .grid_major = 0xcdccc9,
    .border = 0x5b6068,
    .exposed = 0x4f9be0,
    .streak = 0x2f6fb3,
    .shelter = 0xf3f1e4,
    .shelter_hatch = 0x8c9a86,
    .safe = 0xb5e2b4,
    .safe_hatch = 0x2f8a4c,
    .roof = 0x858a92,
    .roof_light = 0xa3a8af,
    .roof_edge = 0x33373e,
    .facade = 0x4c515a,
    .cast = 0x1c2026,
    .deck = 0xc2a878,
    .deck_line = 0xa99a7a,
    .deck_edge = 0x7a6f5a,
    .ship = 0x1663c7,
    .capsule = 0xf59e1b,
    .port = 0x0e8577,
    .cable = 0x2b2f36,
    .gun = 0xb83a2e,
    .good = 0x1f8449,
    .warning = 0xa86400,
    .danger = 0xd0222e,
    .gate = 0x8431b8,
    .accent = 0x1c71d8,
    .series = {0x1663c7, 0x0e8577, 0xc85a00, 0xc2257f},
};

const LwPalette lw_dark_palette = {
    .paper = 0x1b1d21,
    .ink = 0xe9ebee,
    .faint_ink = 0x9ba2ad,
    .rule = 0x3a3e45,
    .ground = 0x272a2f,
    .grid = 0x2d3036,
    .grid_major = 0x373b42,
    .border = 0x7c838e,
    .exposed = 0x3b7fc9,
    .streak = 0x8cc2f7,
    .shelter = 0x2c2f2c,
    .shelter_hatch = 0x7f8f7c,
    .safe = 0x24553a,
    .safe_hatch = 0x69cf8c,
    .roof = 0x7b828d,
    .roof_light = 0x969da8,
    .roof_edge = 0x41464f,
    .facade = 0x5a606a,
    .cast = 0x000000,
    .deck = 0x7d6a45,
    .deck_line = 0x453e30,
    .deck_edge = 0x93876f,
    .ship = 0x6db1ff,
    .capsule = 0xffb23e,
    .port = 0x3fd3bf,
    .cable = 0xe9ebee,
    .gun = 0xff8070,
    .good = 0x57cf8a,
    .warning = 0xf2b94b,
    .danger = 0xff6169,
    .gate = 0xd49bff,
    .accent = 0x78aeed,
    .series = {0x6db1ff, 0x3fd3bf, 0xff9d4d, 0xff7ac2},
};

static double channel(LwColour colour, int shift)
{
    return colour >> shift & 0xff;
}

void lw_set_colour(cairo_t *cr, LwColour colour, double alpha)
{
    cairo_set_source_rgba(cr, channel(colour, 16) / 255, channel(colour, 8) / 255, channel(colour, 0) / 255,
                          alpha);
}

LwColour lw_colour_mix(LwColour from, LwColour to, double share)
{
    LwColour mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8)
        mixed |= (LwColour)lround(channel(from, shift) * (1 - share) + channel(to, shift) * share) << shift;
    return mixed;
}

LwColour lw_colour_contrasting(LwColour background)
{
    double brightness =
        0.299 * channel(background, 16) + 0.587 * channel(background, 8) + 0.114 * channel(background, 0);
    return brightness > 140 ? 0x16181c : 0xffffff;
}

LwColour lw_palette_get_pilot(const LwPalette *palette, LwPilotKind pilot)
{
    if (pilot <= LW_PILOT_BLIND)
        return palette->series[pilot];
    return palette->series[lw_pilot_kind_is_crossing(pilot) ? LW_PILOT_BLIND : LW_PILOT_REORDERED];
}

LwColour lw_palette_get_verdict(const LwPalette *palette, LwVerdict verdict)
{
    switch (verdict) {
    case LW_VERDICT_PROVED:
    case LW_VERDICT_WINNABLE:
        return palette->good;
    case LW_VERDICT_LIKELY:
        return palette->warning;
    case LW_VERDICT_SHORTCUT:
        return palette->series[LW_PILOT_BLIND];
    case LW_VERDICT_UNWINNABLE:
        return palette->danger;
    default:
        return palette->faint_ink;
    }
}
