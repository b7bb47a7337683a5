#include "cost-field.h"

#include "base/heap.h"
#include "tow-model.h"

/* In body radii. A cell is less than the body's width, so that each gap that it fits holds a row of points.
 * Points are moved this far off walls, and a gap under this width is hard to pass. */
static const float CELL_RADII = 1.5f, ROOMY_RADII = 1.55f, NARROW_RADII = 2.9f;
/* Tiny bodies do not get a finer lattice than this. */
static const float SMALLEST_CELL = 0.2f;
/* In cells: any point has a lattice point this near, even after that was moved. */
static const float NEAR_CELLS = 1.6f;
/* The share of the step that met a wall that is taken to be free. */
static const float LAST_LEE_STEP = 0.7f;

enum { TILE_BITS = 4, TILE = 1 << TILE_BITS, ROW_SHIFT = 16, NO_CELL = -1, BEND_DEPTH = 3, LEE_STEPS = 8 };
static const float MOST_CELLS = 4e6f, CRAWL_PENALTY = 3;
/* How much the distance to the start counts in choosing the next cell. In full, a cell would often be
 * finished before the second of the two neighbours between which its straight way runs. */
static const float ANY_ANGLE_PULL = 0.85f;

typedef enum { CELL_UNSEEN, CELL_WALLED, CELL_OPEN, CELL_DONE } CellState;

typedef struct {
    LwVec at, fall; /* the cost falls by this much for each unit east and south */
    float room, penalty, cost;
    int next;         /* the cell to go to */
    guint8 state;     /* a CellState */
    guint8 lee_steps; /* of free swing downwind, in the worse gust direction */
} Cell;

struct LwCostField {
    LwSpace space;
    LwCostFieldSpec spec;
    float cell_size, roomy, narrow_width;
    int columns, rows, tile_columns, tile_count, start_cell;
    Cell **tiles;
    LwHeap open;
};

static int cell_id(int column, int row)
{
    return row << ROW_SHIFT | column;
}

static int column_of(int id)
{
    return id & ((1 << ROW_SHIFT) - 1);
}

static Cell **tile_of(const LwCostField *cost_field, int id)
{
    return &cost_field->tiles[(id >> ROW_SHIFT >> TILE_BITS) * cost_field->tile_columns +
                              (column_of(id) >> TILE_BITS)];
}

static Cell *peek_cell(const LwCostField *cost_field, int id)
{
    Cell *tile = *tile_of(cost_field, id);
    return tile ? &tile[(id >> ROW_SHIFT & (TILE - 1)) * TILE + (id & (TILE - 1))] : NULL;
}

static bool on_lattice(const LwCostField *cost_field, int column, int row)
{
    return column >= 0 && row >= 0 && column < cost_field->columns && row < cost_field->rows;
}

static int count_lee_steps(const LwSpace *space, LwVec at, float room, float radius)
{
    const LwWorldSpec *world = space->spec;
    float step = world->rules.cable_length / LEE_STEPS;
    int fewest = LEE_STEPS;
    for (int reversed = 0; reversed <= world->wind.reverses; reversed++) {
        LwCompass toward = reversed ? lw_compass_opposite(world->wind.toward) : world->wind.toward;
        LwVec stride = lw_scale(lw_compass_vector(toward), step);
        /* Steps that are within the room round an earlier one need no look. */
        int steps = 0;
        for (float spare = room - radius; spare >= 0 && steps <= fewest;) {
            steps += 1 + (int)lw_min(spare / step, LEE_STEPS);
            spare = lw_space_room(space, lw_along(at, stride, (float)steps)) - radius;
        }
        bool blown = steps <= fewest;
        for (int i = 0; i < steps && blown; i++)
            blown = lw_world_is_exposed(space->world, lw_along(at, stride, (float)i), toward);
        fewest = blown ? steps - 1 : fewest;
    }
    return fewest;
}

/* Out of line, so that looking up a cell that is known stays cheap. */
static __attribute__((noinline)) Cell *survey_cell(const LwCostField *cost_field, int id)
{
    Cell **tile = tile_of(cost_field, id);
    if (!*tile)
        *tile = g_new0(Cell, TILE * TILE);
    Cell *cell = peek_cell(cost_field, id);
    const LwSpace *space = &cost_field->space;
    float radius = cost_field->spec.body_radius;
    LwVec at = lw_scale((LwVec){(float)column_of(id) + 0.5f, (float)(id >> ROW_SHIFT) + 0.5f},
                        cost_field->cell_size);
    float room = lw_space_room(space, at);
    bool near_wall = room > 0 && room < cost_field->roomy;
    if (near_wall) {
        at = lw_space_settle(space, at, cost_field->roomy);
        room = lw_space_room(space, at);
    }
    *cell = (Cell){.at = at, .room = room, .cost = INFINITY, .state = CELL_WALLED, .lee_steps = LEE_STEPS};
    if (room < radius)
        return cell;
    cell->state = CELL_OPEN;
    cell->penalty = lw_penalty_at(cost_field->spec.penalties, space, at);
    LwThroat throat;
    if (near_wall && lw_space_find_throat(space, at, cost_field->narrow_width, &throat))
        cell->penalty +=
            2 * (cost_field->narrow_width - throat.width) / (cost_field->narrow_width - 2 * radius);
    /* A capsule gets no further than the ship can pull it. */
    if (room < space->spec->rules.ship_radius)
        cell->penalty += 100;
    if (cost_field->spec.swing_penalty > 0)
        cell->lee_steps = (guint8)count_lee_steps(space, at, room, radius);
    return cell;
}

static Cell *get_cell(LwCostField *cost_field, int id)
{
    Cell *cell = peek_cell(cost_field, id);
    if (!cell || cell->state == CELL_UNSEEN)
        return survey_cell(cost_field, id);
    return cell;
}

/* Whether the body gets from one point to the other, bending a little round corners. Appends the points after
 * `from` to `trace`, unless that is NULL. */
static bool passes(const LwCostField *cost_field, LwVec from, LwVec to, int bends, GArray *trace)
{
    float radius = cost_field->spec.body_radius,
          room = lw_space_room_along(&cost_field->space, from, to, radius);
    if (room >= radius) {
        if (trace)
            g_array_append_val(trace, to);
        return true;
    }
    if (bends == 0 || room < radius / 2)
        return false;
    LwVec middle = lw_space_settle(&cost_field->space, lw_lerp(from, to, 0.5f), radius * 1.1f);
    return lw_space_room(&cost_field->space, middle) >= radius &&
           passes(cost_field, from, middle, bends - 1, trace) &&
           passes(cost_field, middle, to, bends - 1, trace);
}

static bool plainly_has_room(const Cell *from, const Cell *to, float length, float wanted)
{
    float room = lw_min(from->room, to->room);
    return room * room - length * length / 4 >= wanted * wanted;
}

static bool cells_connect(const LwCostField *cost_field, const Cell *from, const Cell *to, float length)
{
    return plainly_has_room(from, to, length, cost_field->spec.body_radius) ||
           passes(cost_field, from->at, to->at, BEND_DEPTH, NULL);
}

/* Two points with room enough can have a corner between them. */
static bool has_to_crawl(const LwCostField *cost_field, const Cell *from, const Cell *to, float length)
{
    float wanted = cost_field->spec.fast_room;
    return wanted > 0 && !plainly_has_room(from, to, length, wanted) &&
           lw_space_room_along(&cost_field->space, from->at, to->at, wanted) < wanted;
}

/* The share of a capsule's swing in a long gust that there is no room for, when it is towed along `heading`.
 */
static float swing_shortfall(const LwCostField *cost_field, const Cell *cell, LwVec heading)
{
    float swing = lw_swing_share(cost_field->space.spec, heading);
    float lee = ((float)cell->lee_steps + LAST_LEE_STEP) / LEE_STEPS;
    return swing > lee ? 1 - lee / swing : 0;
}

static void reach_cell(LwCostField *cost_field, int id, Cell *cell, LwSlope slope, int next)
{
    cell->cost = slope.cost;
    cell->fall = slope.way;
    cell->next = next;
    float pull = cost_field->spec.any_angle ? ANY_ANGLE_PULL : 1;
    lw_heap_push(&cost_field->open, slope.cost + pull * lw_distance(cell->at, cost_field->spec.start), id);
}

/* The point of the goal to make for. */
static LwVec goal_entry(const LwCostField *cost_field, LwVec from)
{
    LwVec out = lw_sub(from, cost_field->spec.goal);
    return lw_along(cost_field->spec.goal, lw_unit(out),
                    lw_min(lw_length(out), cost_field->spec.goal_radius));
}

static void seed_goal(LwCostField *cost_field)
{
    LwRect box = lw_rect_around(cost_field->spec.goal,
                                cost_field->spec.goal_radius + NEAR_CELLS * cost_field->cell_size);
    float size = cost_field->cell_size;
    for (int row = MAX(0, (int)(box.y0 / size)); row <= MIN(cost_field->rows - 1, (int)(box.y1 / size));
         row++)
        for (int column = MAX(0, (int)(box.x0 / size));
             column <= MIN(cost_field->columns - 1, (int)(box.x1 / size)); column++) {
            Cell *cell = get_cell(cost_field, cell_id(column, row));
            LwVec entry = goal_entry(cost_field, cell->at);
            if (cell->state == CELL_OPEN && passes(cost_field, cell->at, entry, BEND_DEPTH, NULL))
                reach_cell(cost_field, cell_id(column, row), cell,
                           (LwSlope){lw_distance(cell->at, entry) * cell->penalty,
                                     lw_scale(lw_unit(lw_sub(entry, cell->at)), cell->penalty)},
                           NO_CELL);
        }
}

/* Puts in `best` the way from `from` straight to the best point between `a` and `b`, if that is cheaper, and
 * returns how far from `a` to `b` that point lies; or else 0. Steps from point to point alone would make a
 * slanting way seem up to 8% longer than it is. */
static float cut_between(const Cell *from, const Cell *a, const Cell *b, float penalty, LwSlope *best)
{
    LwVec edge = lw_sub(b->at, a->at), out = lw_sub(from->at, a->at);
    float squared = lw_dot(edge, edge), rise = (b->cost - a->cost) / penalty;
    if (rise * rise >= squared)
        return 0;
    float share =
        (lw_dot(out, edge) - fabsf(lw_cross(out, edge)) * rise / sqrtf(squared - rise * rise)) / squared;
    LwVec step = lw_sub(lw_scale(edge, share), out);
    float length = lw_length(step), cost = a->cost + (share * rise + length) * penalty;
    if (share <= 0 || share >= 1 || cost >= best->cost || length == 0)
        return 0;
    *best = (LwSlope){cost, lw_scale(step, penalty / length)};
    return share;
}

static void reach_neighbours(LwCostField *cost_field, int id, const Cell *cell)
{
    static const int ring[][2] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    enum { RING = G_N_ELEMENTS(ring) };
    Cell *around[RING];
    int ids[RING];
    for (int i = 0; i < RING; i++) {
        int column = column_of(id) + ring[i][0], row = (id >> ROW_SHIFT) + ring[i][1];
        ids[i] = on_lattice(cost_field, column, row) ? cell_id(column, row) : NO_CELL;
        around[i] = ids[i] != NO_CELL ? get_cell(cost_field, ids[i]) : NULL;
    }
    float room = cost_field->spec.body_radius;
    for (int i = 0; i < RING; i++) {
        Cell *other = around[i];
        if (!other || other->state != CELL_OPEN || other->cost <= cell->cost)
            continue;
        LwVec step = lw_sub(cell->at, other->at), heading = lw_unit(step);
        float length = lw_length(step), penalty = other->penalty;
        if (other->lee_steps < LEE_STEPS)
            penalty += cost_field->spec.swing_penalty * swing_shortfall(cost_field, other, heading);
        LwSlope slope = {cell->cost + length * penalty, lw_scale(heading, penalty)};
        if (slope.cost < other->cost && has_to_crawl(cost_field, other, cell, length))
            slope.cost += CRAWL_PENALTY * length;
        /* The two lattice points that are next to both, on either side of the step. */
        int apart = i % 2 ? 1 : 2, next = id;
        for (int side = RING - apart; side <= RING + apart && cost_field->spec.any_angle; side += 2 * apart) {
            const Cell *beside = around[(i + side) % RING];
            if (beside && beside->cost < INFINITY &&
                plainly_has_room(other, beside, lw_distance(other->at, beside->at), room) &&
                cut_between(other, cell, beside, penalty, &slope) > 0.5f && beside->state == CELL_DONE)
                next = ids[(i + side) % RING];
        }
        if (slope.cost < other->cost && cells_connect(cost_field, other, cell, length))
            reach_cell(cost_field, ids[i], other, slope, next);
    }
}

static void spread_from_goal(LwCostField *cost_field, const LwWork *work)
{
    float limit = INFINITY;
    for (guint turn = 0; cost_field->open.count > 0; turn++) {
        LwHeapItem item = lw_heap_pop(&cost_field->open);
        Cell *cell = peek_cell(cost_field, item.id);
        if (item.key > limit || (turn % 1024 == 0 && lw_work_is_cancelled(work)))
            return;
        if (cell->state == CELL_DONE)
            continue;
        cell->state = CELL_DONE;
        if (cost_field->start_cell == NO_CELL &&
            lw_distance(cell->at, cost_field->spec.start) < NEAR_CELLS * cost_field->cell_size &&
            passes(cost_field, cost_field->spec.start, cell->at, BEND_DEPTH, NULL)) {
            cost_field->start_cell = item.id;
            limit = item.key + cost_field->spec.spread;
        }
        reach_neighbours(cost_field, item.id, cell);
    }
}

LwCostField *lw_cost_field_new(const LwSpace *space, const LwCostFieldSpec *spec, const LwWork *work)
{
    LwVec size = space->spec->size;
    float radius = spec->body_radius;
    g_autoptr(LwCostField) cost_field = g_new0(LwCostField, 1);
    cost_field->space = *space;
    cost_field->spec = *spec;

    cost_field->cell_size =
        lw_max(lw_max(CELL_RADII * radius, SMALLEST_CELL), sqrtf(size.x * size.y / MOST_CELLS));
    /* A point that is not in the middle of a channel would be charged for a clearance that the channel has.
     */
    float clearance =
        spec->penalties->clearance > 0 ? space->spec->rules.capsule_radius + spec->penalties->clearance : 0;
    cost_field->roomy = lw_clamp(clearance, ROOMY_RADII * radius, 2 * radius);
    cost_field->narrow_width = NARROW_RADII * radius;
    cost_field->columns = (int)(size.x / cost_field->cell_size) + 1;
    cost_field->rows = (int)(size.y / cost_field->cell_size) + 1;
    cost_field->tile_columns = cost_field->columns / TILE + 1;
    cost_field->tile_count = cost_field->tile_columns * (cost_field->rows / TILE + 1);
    cost_field->tiles = g_new0(Cell *, cost_field->tile_count);
    cost_field->start_cell = NO_CELL;
    seed_goal(cost_field);
    spread_from_goal(cost_field, work);
    return cost_field->start_cell != NO_CELL ? g_steal_pointer(&cost_field) : NULL;
}

void lw_cost_field_free(LwCostField *cost_field)
{
    for (int i = 0; i < cost_field->tile_count; i++)
        g_free(cost_field->tiles[i]);
    g_free(cost_field->tiles);
    g_free(cost_field->open.items);
    g_free(cost_field);
}

LwSlope lw_cost_field_get_slope(const LwCostField *cost_field, LwVec point)
{
    float cells_per_unit = 1 / cost_field->cell_size;
    int first_column = (int)(point.x * cells_per_unit + 0.5f) - 1,
        first_row = (int)(point.y * cells_per_unit + 0.5f) - 1;
    float range = lw_max(2 * cost_field->spec.body_radius, cost_field->cell_size), weights = 0;
    LwSlope sum = {0};
    for (int row = first_row; row <= first_row + 1; row++)
        for (int column = first_column; column <= first_column + 1; column++) {
            const Cell *cell =
                on_lattice(cost_field, column, row) ? peek_cell(cost_field, cell_id(column, row)) : NULL;
            if (!cell || cell->state != CELL_DONE)
                continue;
            LwVec off = lw_sub(point, cell->at);
            float near = lw_max(0, range * range - lw_dot(off, off)), weight = near * near;
            sum.cost += weight * (cell->cost - lw_dot(off, cell->fall));
            sum.way = lw_along(sum.way, cell->fall, weight);
            weights += weight;
        }
    return (LwSlope){weights > 0 ? lw_max(0, sum.cost / weights) : INFINITY, lw_unit(sum.way)};
}

GArray *lw_cost_field_trace(const LwCostField *cost_field)
{
    GArray *trace = g_array_new(false, false, sizeof(LwVec));
    LwVec at = cost_field->spec.start;
    g_array_append_val(trace, at);
    for (int id = cost_field->start_cell; id != NO_CELL; id = peek_cell(cost_field, id)->next) {
        passes(cost_field, at, peek_cell(cost_field, id)->at, BEND_DEPTH, trace);
        at = peek_cell(cost_field, id)->at;
    }
    passes(cost_field, at, goal_entry(cost_field, at), BEND_DEPTH, trace);
    return trace;
}

LwVec lw_cost_field_get_end(const LwCostField *cost_field)
{
    const Cell *cell = peek_cell(cost_field, cost_field->start_cell);
    while (cell->next != NO_CELL)
        cell = peek_cell(cost_field, cell->next);
    return cell->at;
}
