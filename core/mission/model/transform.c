#include "transform.h"

#include "base/number.h"
#include "fields.h"

/* In doubles made from the digits that the designer sees, so that 7.15 mirrors to 12.85 and back. */
typedef struct {
    double x, y;
} Point;

static Point turn(Point v, LwTransform transform)
{
    switch (transform) {
    case LW_MIRROR_EAST_WEST:
        return (Point){-v.x, v.y};
    case LW_MIRROR_NORTH_SOUTH:
        return (Point){v.x, -v.y};
    case LW_TURN_RIGHT:
        return (Point){-v.y, v.x};
    case LW_TURN_LEFT:
        break;
    }
    return (Point){v.y, -v.x};
}

static Point decimal(float x, float y)
{
    return (Point){lw_float_decimal(x), lw_float_decimal(y)};
}

/* The pivot goes from `from` to `to`. */
typedef struct {
    LwTransform transform;
    Point from, to;
    bool only_shifts; /* and ignores `transform` */
} Move;

static float settle(double coordinate)
{
    /* A sum that should be 0 comes out near 1e-15, which a float would keep. */
    return ABS(coordinate) < 1e-9 ? 0 : (float)CLAMP(coordinate, -LW_MAX_COORDINATE, LW_MAX_COORDINATE);
}

static LwVec move_point(Move move, Point point)
{
    Point offset = {point.x - move.from.x, point.y - move.from.y};
    if (!move.only_shifts)
        offset = turn(offset, move.transform);
    return (LwVec){settle(move.to.x + offset.x), settle(move.to.y + offset.y)};
}

static void turn_size(float *width, float *height, LwTransform transform)
{
    Point size = turn((Point){*width, *height}, transform);
    *width = (float)ABS(size.x);
    *height = (float)ABS(size.y);
}

static void move_rect(float *x, float *y, float *width, float *height, Move move)
{
    Point corner = decimal(*x, *y), size = decimal(*width, *height);
    LwVec a = move_point(move, corner), b = move_point(move, (Point){corner.x + size.x, corner.y + size.y});
    *x = MIN(a.x, b.x);
    *y = MIN(a.y, b.y);
    if (!move.only_shifts)
        turn_size(width, height, move.transform);
}

static void move_object(LwObject *object, Move move)
{
    move_rect(&object->x, &object->y, &object->width, &object->height, move);
}

void lw_object_transform(LwObject *object, LwTransform transform, LwVec pivot)
{
    Point centre = decimal(pivot.x, pivot.y);
    move_object(object, (Move){transform, centre, centre, false});
}

static LwCompass turn_compass(LwCompass toward, LwTransform transform)
{
    LwVec vector = lw_compass_vector(toward);
    Point turned = turn((Point){vector.x, vector.y}, transform);
    if (turned.x != 0)
        return turned.x > 0 ? LW_EAST : LW_WEST;
    return turned.y > 0 ? LW_SOUTH : LW_NORTH;
}

static void move_pin(LwPin *pin, Move move)
{
    for (guint i = 0; pin->route && i < pin->route->len; i++) {
        LwVec *point = &g_array_index(pin->route, LwVec, i);
        *point = move_point(move, decimal(point->x, point->y));
    }
    for (guint i = 0; pin->replay && !move.only_shifts && i < pin->replay->rows->len; i++) {
        LwInput *input = &g_array_index(pin->replay->rows, LwReplayRow, i).input;
        Point stick = turn((Point){input->x, input->y}, move.transform);
        input->x = (int8_t)stick.x;
        input->y = (int8_t)stick.y;
    }
}

static void move_drafting(LwDrafting *drafting, Move move)
{
    for (guint i = 0; i < drafting->notes->len; i++) {
        LwNote *note = lw_drafting_get_note(drafting, i);
        LwVec at = move_point(move, decimal(note->x, note->y));
        note->x = at.x;
        note->y = at.y;
    }
    LwReferenceImage *image = &drafting->image;
    if (!image->path)
        return;
    move_rect(&image->x, &image->y, &image->width, &image->height, move);
    if (move.only_shifts)
        return;
    /* A mirror reverses the turns made so far, and a north-south one is an east-west one and half a turn. */
    static const int added[] = {[LW_MIRROR_NORTH_SOUTH] = 2, [LW_TURN_RIGHT] = 1, [LW_TURN_LEFT] = 3};
    bool mirrors = move.transform == LW_MIRROR_EAST_WEST || move.transform == LW_MIRROR_NORTH_SOUTH;
    image->turns = ((mirrors ? 4 - image->turns : image->turns) + added[move.transform]) % 4;
    image->mirrored ^= mirrors;
}

static Point centre_of(const LwMission *mission)
{
    Point size = decimal(mission->width, mission->height);
    return (Point){size.x / 2, size.y / 2};
}

static void move_contents(LwMission *mission, Move move)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        for (int i = 0; i < lw_mission_count(mission, kind); i++)
            move_object(lw_mission_get(mission, kind, i), move);
    move_drafting(&mission->drafting, move);
    for (guint i = 0; i < mission->pins->len; i++)
        move_pin(mission->pins->pdata[i], move);
    for (guint i = 0; i < mission->omissions->len; i++) {
        LwOmission *omission = lw_mission_get_omission(mission, i);
        if (omission->has_place)
            move_rect(&omission->x, &omission->y, &omission->width, &omission->height, move);
    }
}

void lw_mission_transform(LwMission *mission, LwTransform transform)
{
    Move move = {.transform = transform, .from = centre_of(mission)};
    turn_size(&mission->width, &mission->height, transform);
    move.to = centre_of(mission);
    move_contents(mission, move);
    if (mission->wind.blows || lw_mission_count(mission, LW_KIND_ZONE) > 0)
        mission->wind.toward = turn_compass(mission->wind.toward, transform);
}

void lw_mission_shift(LwMission *mission, double dx, double dy)
{
    move_contents(mission, (Move){.to = {dx, dy}, .only_shifts = true});
}
