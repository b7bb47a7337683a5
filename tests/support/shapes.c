/* But for the town, each shape is a way from west to east through a band of walls, with the wind blowing
 * south across it. The band is built in slices from its west face. */
#include "shapes.h"

#include "site.h"

static const float HEIGHT = 26, BANK = 11;
/* From the narrowest street that a capsule takes with ease to one that it can swing in, and the narrowest in
 * which it gets round a right angle. */
static const float NARROW = 1.5f, ROOMY = 3.6f, NARROW_BEND = 2.1f;

typedef struct {
    LwSite site;
    float x; /* how far east it has got */
} Band;

static float pick(Band *band, float low, float high)
{
    return lw_site_pick(&band->site, low, high);
}

static void put(Band *band, LwKind kind, LwRect rect)
{
    lw_site_put(band->site.mission, kind, rect);
}

static void slice_between(Band *band, float length, float top, float bottom, LwKind north, LwKind south)
{
    put(band, north, (LwRect){band->x, 0, band->x + length, top});
    put(band, south, (LwRect){band->x, bottom, band->x + length, HEIGHT});
    band->x += length;
}

/* Low bridges, open from `top` to `bottom`. */
static void slice(Band *band, float length, float top, float bottom)
{
    slice_between(band, length, top, bottom, LW_KIND_BRIDGE, LW_KIND_BRIDGE);
}

static void build_doorways(Band *band)
{
    float width = pick(band, NARROW, ROOMY);
    for (int doors = 0; doors < 3; doors++) {
        slice(band, pick(band, 2, 4), 12, 12 + width);
        float depth = pick(band, 0.6f, 2.5f), side = pick(band, 0, 1);
        slice(band, pick(band, 0.9f, 2), 12 - (side < 0.7f ? depth : 0),
              12 + width + (side > 0.3f ? depth : 0));
    }
    slice(band, 2, 12, 12 + width);
}

static void build_piers(Band *band)
{
    float width = pick(band, NARROW, ROOMY), pier = pick(band, 0.5f, 1.5f), bay = pick(band, 0.7f, 2.4f);
    for (int piers = 0; piers < 5; piers++) {
        slice(band, pier, 12, 12 + width);
        slice(band, bay, 9, 15 + width);
    }
}

static void build_steps(Band *band)
{
    float width = pick(band, NARROW + 0.4f, ROOMY), tread = pick(band, 1, 2.5f),
          rise = pick(band, -0.5f, 0.5f);
    for (int step = 0; step < 8; step++)
        slice(band, tread, 12 + (float)step * rise, 12 + (float)step * rise + width);
}

static void build_bend(Band *band)
{
    float width = pick(band, NARROW_BEND, ROOMY + 0.6f), jog = pick(band, 3, 7);
    slice(band, pick(band, 3, 6), 8, 8 + width);
    slice(band, width, 8, 8 + jog + width);
    slice(band, pick(band, 3, 6), 8 + jog, 8 + jog + width);
}

static void build_arch(Band *band)
{
    float width = pick(band, 1.2f, 2.4f);
    slice(band, pick(band, 1, 5), 12, 12 + width);
}

static void build_shelters(Band *band)
{
    float width = pick(band, NARROW, ROOMY - 0.6f);
    for (int block = 0; block < 5; block++)
        slice_between(band, pick(band, 2, 4.5f), 12, 12 + width,
                      block % 4 == 1 ? LW_KIND_BUILDING : LW_KIND_BRIDGE,
                      block % 4 == 3 ? LW_KIND_BUILDING : LW_KIND_BRIDGE);
}

static void build_baffles(Band *band)
{
    float width = pick(band, 5, 7), reach = pick(band, 0.35f, 0.55f) * width;
    for (int baffle = 0; baffle < 3; baffle++) {
        slice(band, pick(band, 0.5f, 1.2f), 10 + (baffle % 2 ? reach : 0),
              10 + width - (baffle % 2 ? 0 : reach));
        slice(band, pick(band, 3.5f, 5.5f), 10, 10 + width);
    }
}

static void build_yard(Band *band)
{
    float door = pick(band, NARROW, ROOMY - 0.6f), in = pick(band, 8, 15), out = pick(band, 8, 15);
    slice(band, pick(band, 2, 5), in, in + door);
    slice(band, pick(band, 5, 8), 6, 20);
    slice(band, pick(band, 2, 5), out, out + door);
}

static void build_hourglass(Band *band)
{
    float waist = pick(band, 1.2f, 2.4f), flare = pick(band, 0.1f, 0.4f);
    for (int step = -5; step <= 5; step++)
        slice(band, 1.2f, 12 - flare * (float)ABS(step), 12 + waist + flare * (float)ABS(step));
}

static void build_fork(Band *band)
{
    float length = pick(band, 6, 14), near = pick(band, NARROW, 2.4f), far = pick(band, NARROW, ROOMY + 0.6f);
    put(band, LW_KIND_BRIDGE, (LwRect){band->x, 3 + far, band->x + length, 14});
    slice(band, length, 3, 14 + near);
}

static void build_rubble(Band *band)
{
    float gap = pick(band, 2, 3.2f);
    for (int column = 0; column < 3; column++) {
        float thickness = pick(band, 1.5f, 3.5f), y = 0;
        while (y < HEIGHT - 1) {
            float end = MIN(HEIGHT, y + pick(band, 2, 6));
            put(band, pick(band, 0, 1) < 0.2f ? LW_KIND_BUILDING : LW_KIND_BRIDGE,
                (LwRect){band->x, y, band->x + thickness, end});
            y = end + pick(band, gap - 0.8f, gap);
        }
        band->x += thickness + (column < 2 ? gap + 0.6f : 0);
    }
}

static void build_hairpin(Band *band)
{
    float width = pick(band, NARROW_BEND + 0.4f, ROOMY + 0.6f), depth = pick(band, 5, 9);
    slice(band, 2, 6, 6 + width);
    slice(band, width, 6, 6 + depth + width);
    slice(band, pick(band, 1, 3), 6 + depth, 6 + depth + width);
    slice(band, width, 6, 6 + depth + width);
    slice(band, 2, 6, 6 + width);
}

static const struct {
    const char *name;
    void (*build)(Band *band);
} shapes[LW_SHAPE_COUNT] = {
    [LW_SHAPE_DOORWAYS] = {"doorways", build_doorways},
    [LW_SHAPE_PIERS] = {"piers", build_piers},
    [LW_SHAPE_STEPS] = {"steps", build_steps},
    [LW_SHAPE_BEND] = {"bend", build_bend},
    [LW_SHAPE_ARCH] = {"arch", build_arch},
    [LW_SHAPE_SHELTERS] = {"shelters", build_shelters},
    [LW_SHAPE_BAFFLES] = {"baffles", build_baffles},
    [LW_SHAPE_TOWN] = {"town", NULL},
    [LW_SHAPE_YARD] = {"yard", build_yard},
    [LW_SHAPE_HOURGLASS] = {"hourglass", build_hourglass},
    [LW_SHAPE_FORK] = {"fork", build_fork},
    [LW_SHAPE_RUBBLE] = {"rubble", build_rubble},
    [LW_SHAPE_HAIRPIN] = {"hairpin", build_hairpin},
};

const char *lw_shape_name(LwShape shape)
{
    return shapes[shape].name;
}

static void put_point(LwMission *mission, LwKind kind, float x, float y)
{
    LwObject *object = lw_mission_add(mission, kind);
    object->x = x;
    object->y = y;
}

static void put_home(LwMission *mission, float x, float y)
{
    put_point(mission, LW_KIND_SHIP, x, y);
    put_point(mission, LW_KIND_PORT, x, y);
    mission->wind = lw_default_wind;
}

LwMission *lw_generate_town(int blocks, int capsules, guint32 seed)
{
    const float pitch = 11, edge = 5, size = 2 * edge + pitch * (float)blocks;
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Band band = {.site = {.mission = lw_mission_new(size, size), .rand = rand}};
    for (int row = 0; row < blocks; row++)
        for (int column = 0; column < blocks; column++) {
            float x = edge + pitch * (float)column, y = edge + pitch * (float)row;
            LwRect block = {x, y, x + pitch, y + pitch};
            block.x0 += pick(&band, 0.9f, 2);
            block.y0 += pick(&band, 0.9f, 2);
            block.x1 -= pick(&band, 0.9f, 2);
            block.y1 -= pick(&band, 0.9f, 2);
            put(&band, pick(&band, 0, 1) < 0.6f ? LW_KIND_BUILDING : LW_KIND_BRIDGE, block);
        }
    put_home(band.site.mission, edge - 1, edge - 1);
    /* At crossroads, each at its own. */
    int corners = blocks * blocks, first = g_rand_int_range(rand, 0, corners);
    for (int i = 0; i < capsules; i++) {
        int corner = (first + i * (corners / capsules)) % corners, column = corner % blocks + 1,
            row = corner / blocks + 1;
        put_point(band.site.mission, LW_KIND_CAPSULE, edge + pitch * (float)column,
                  edge + pitch * (float)row);
    }
    lw_orient_mission(band.site.mission, (int)(seed % LW_ORIENTATION_COUNT));
    return band.site.mission;
}

LwMission *lw_generate_shape(LwShape shape, guint32 seed)
{
    if (shape == LW_SHAPE_TOWN)
        return lw_generate_town(4, 2, seed);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed * LW_SHAPE_COUNT + shape);
    Band band = {.site = {.mission = lw_mission_new(1, HEIGHT), .rand = rand}, .x = BANK};
    LwMission *mission = band.site.mission;
    shapes[shape].build(&band);
    mission->width = band.x + BANK;
    put(&band, LW_KIND_ZONE, (LwRect){BANK, 0, band.x, HEIGHT});
    put_home(mission, 4, pick(&band, 8, 18));
    for (guint32 i = 0; i < (seed % 5 == 4 ? 2 : 1); i++) {
        float x = band.x + pick(&band, 5, 9);
        put_point(mission, LW_KIND_CAPSULE, x, pick(&band, 4, 22));
    }
    mission->wind.speed = seed % 3 == 2 ? pick(&band, 2.5f, 7) : mission->wind.speed;
    mission->wind.offset = pick(&band, 0, 4);
    lw_orient_mission(mission, (int)(seed % LW_ORIENTATION_COUNT));
    return mission;
}
