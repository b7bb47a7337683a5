#include "kinds.h"

#include "fields-private.h"

#include <glib/gi18n.h>

static const LwObject object_defaults = {.width = 1, .height = 1, .required = true};
static const LwObject turret_defaults = {.range = 8, .period = 2.5f, .shell_speed = 6};
static const LwObject blockade_defaults = {.period = 8, .warning = 2, .fire = 1};

static float ship_radius(const LwRules *rules)
{
    return rules->ship_radius;
}

static float capsule_radius(const LwRules *rules)
{
    return rules->capsule_radius;
}

static float dock_radius(const LwRules *rules)
{
    return rules->dock_radius;
}

// clang-format off
#define PLACE(member, label, min) \
    FIELD(LwObject, object_defaults, member, label, NUMBER, LENGTH, min, LW_MAX_COORDINATE, REQUIRED)
#define POSITION PLACE(x, N_("X"), -LW_MAX_COORDINATE), PLACE(y, N_("Y"), -LW_MAX_COORDINATE)
#define SIZE PLACE(width, N_("Width"), TINY), PLACE(height, N_("Height"), TINY)
#define TURRET(...) FIELD(LwObject, turret_defaults, __VA_ARGS__, ASSUMED)
#define BLOCKADE(...) FIELD(LwObject, blockade_defaults, __VA_ARGS__, ASSUMED)

static const LwField point_fields[] = {POSITION};
static const LwField area_fields[] = {POSITION, SIZE};

static const LwField capsule_fields[] = {
    POSITION,
    FIELD(LwObject, object_defaults, required, N_("Required"), FLAG, NONE, 0, 1, OPTIONAL),
};

static const LwField turret_fields[] = {
    POSITION,
    TURRET(range,       N_("Range"),       NUMBER, LENGTH,  TINY,     10000),
    TURRET(period,      N_("Period"),      NUMBER, SECONDS, ONE_TICK, HOUR),
    TURRET(shell_speed, N_("Shell speed"), NUMBER, SPEED,   0.01f,    1000),
};

static const LwField blockade_fields[] = {
    POSITION,
    SIZE,
    BLOCKADE(period,  N_("Period"),      NUMBER, SECONDS, ONE_TICK, HOUR),
    BLOCKADE(warning, N_("Warning"),     NUMBER, SECONDS, 0,        HOUR),
    BLOCKADE(fire,    N_("Firing time"), NUMBER, SECONDS, 0,        HOUR),
    BLOCKADE(offset,  N_("Offset"),      NUMBER, SECONDS, 0,        24 * HOUR),
};

/* Without designators, so that a kind that is left out makes it too short. */
static const LwKindInfo kinds[] = {
    {LW_KIND_SHIP, "ship", "ship", N_("Ship"), N_("Ship"), NULL,
     LW_FORM_BODY, 1, .depth = 7, .fields = TABLE(point_fields), .radius = ship_radius},
    {LW_KIND_PORT, "port", "port", N_("Port"), N_("Port"), NULL,
     LW_FORM_MARKER, 1, .depth = 2, .fields = TABLE(point_fields), .radius = dock_radius},
    {LW_KIND_CAPSULE, "capsule", "capsules", N_("Capsule"), N_("Capsules"), N_("Capsule %d"),
     LW_FORM_BODY, LW_MAX_CAPSULES, .depth = 6, .fields = TABLE(capsule_fields), .radius = capsule_radius},
    {LW_KIND_BUILDING, "building", "buildings", N_("Building"), N_("Buildings"), N_("Building %d"),
     LW_FORM_WALL, LW_MAX_WALLS, .depth = 4, .fields = TABLE(area_fields), .usual_size = {4, 4}},
    {LW_KIND_BRIDGE, "bridge", "bridges", N_("Low bridge"), N_("Low bridges"), N_("Low bridge %d"),
     LW_FORM_WALL, LW_MAX_WALLS, .depth = 3, .fields = TABLE(area_fields), .usual_size = {6, 2}},
    {LW_KIND_ZONE, "zone", "zones", N_("Wind zone"), N_("Wind zones"), N_("Wind zone %d"),
     LW_FORM_AREA, LW_MAX_ZONES, .depth = 0, .fields = TABLE(area_fields), .usual_size = {12, 12}},
    {LW_KIND_TURRET, "turret", "turrets", N_("Turret"), N_("Turrets"), N_("Turret %d"),
     LW_FORM_MARKER, LW_MAX_TURRETS, .depth = 5, .fields = TABLE(turret_fields)},
    {LW_KIND_BLOCKADE, "blockade", "blockades", N_("Blockade"), N_("Blockades"), N_("Blockade %d"),
     LW_FORM_AREA, LW_MAX_BLOCKADES, .depth = 1, .fields = TABLE(blockade_fields), .usual_size = {3, 10}},
};
// clang-format on

G_STATIC_ASSERT(G_N_ELEMENTS(kinds) == LW_KIND_COUNT);

const LwKindInfo *lw_kind_info(LwKind kind)
{
    return &kinds[kind];
}

LwKind lw_kind_at_depth(int depth)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (kinds[kind].depth == depth)
            return kind;
    g_assert_not_reached();
}

float lw_kind_radius(LwKind kind, const LwRules *rules)
{
    return kinds[kind].radius ? kinds[kind].radius(rules) : 0;
}

LwFieldTable lw_kind_fields(LwKind kind)
{
    return kinds[kind].fields;
}

int lw_kind_limit(LwKind kind)
{
    return kinds[kind].limit;
}

bool lw_kind_has_size(LwKind kind)
{
    return lw_kind_is_wall(kind) || lw_kind_is_area(kind);
}

bool lw_kind_is_wall(LwKind kind)
{
    return kinds[kind].form == LW_FORM_WALL;
}
