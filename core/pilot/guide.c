#include "guide.h"

#include "heap.h"
#include "rig.h"

enum { TILE_BITS = 4, TILE = 1 << TILE_BITS, ROW_SHIFT = 16, NO_CELL = -1, BEND_DEPTH = 3, LEE_STEPS = 8 };
static const float MOST_CELLS = 4e6f, CRAWL_TOLL = 3;

typedef enum { CELL_UNSEEN, CELL_WALLED, CELL_OPEN, CELL_DONE } CellState;

typedef struct {
    LwVec at;
    float room, toll, cost;
    int next, throat; /* the cell to go to, and the first narrow one from here on */
    guint8 state;     /* a CellState */
    guint8 lee_steps; /* of free swing downwind, in the worse gust direction */
    bool narrow;
} Cell;

struct LwGuide {
    LwSpace space;
    LwGuideSpec spec;
    float cell_size, roomy, narrow_width;
    int columns, rows, tile_columns, tile_count, steps_ahead, start_cell;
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

static Cell **tile_of(const LwGuide *guide, int id)
{
    return &guide->tiles[(id >> ROW_SHIFT >> TILE_BITS) * guide->tile_columns + (column_of(id) >> TILE_BITS)];
}

static Cell *peek_cell(const LwGuide *guide, int id)
{
    Cell *tile = *tile_of(guide, id);
    return tile ? &tile[(id >> ROW_SHIFT & (TILE - 1)) * TILE + (id & (TILE - 1))] : NULL;
}

static bool on_lattice(const LwGuide *guide, int column, int row)
{
    return column >= 0 && row >= 0 && column < guide->columns && row < guide->rows;
}

static int count_lee_steps(const LwGuide *guide, LwVec at)
{
    const LwWorldSpec *world = guide->space.spec;
    float step = world->rules.cable_length / LEE_STEPS;
    int fewest = LEE_STEPS;
    for (int reversed = 0; reversed < 2; reversed++) {
        LwCompass toward = reversed ? lw_compass_opposite(world->wind.toward) : world->wind.toward;
        LwVec point = at;
        for (int i = 0; i < fewest && lw_world_is_exposed(guide->space.world, point, toward); i++) {
            point = lw_along(point, lw_compass_vector(toward), step);
            if (!lw_world_is_free(guide->space.world, point, guide->spec.body_radius))
                fewest = i;
        }
    }
    return fewest;
}

static void survey_cell(const LwGuide *guide, int id, Cell *cell)
{
    const LwSpace *space = &guide->space;
    float radius = guide->spec.body_radius;
    LwVec at =
        lw_scale((LwVec){(float)column_of(id) + 0.5f, (float)(id >> ROW_SHIFT) + 0.5f}, guide->cell_size);
    float room = lw_space_room(space, at);
    bool near_wall = room > 0 && room < guide->roomy;
    if (near_wall) {
        at = lw_space_settle(space, at, guide->roomy);
        room = lw_space_room(space, at);
    }
    *cell = (Cell){.at = at, .room = room, .cost = INFINITY, .state = CELL_WALLED, .lee_steps = LEE_STEPS};
    if (room < radius)
        return;
    cell->state = CELL_OPEN;
    cell->toll = lw_tolls_at(guide->spec.tolls, space, at);
    LwThroat throat;
    cell->narrow = near_wall && lw_space_find_throat(space, at, guide->narrow_width, &throat);
    if (cell->narrow)
        cell->toll += 2 * (guide->narrow_width - throat.width) / (guide->narrow_width - 2 * radius);
    /* A capsule gets no further than the ship can pull it. */
    if (room < space->spec->rules.ship_radius)
        cell->toll += 100;
    if (guide->spec.swing_toll > 0)
        cell->lee_steps = (guint8)count_lee_steps(guide, at);
}

static Cell *get_cell(LwGuide *guide, int id)
{
    Cell **tile = tile_of(guide, id);
    if (!*tile)
        *tile = g_new0(Cell, TILE * TILE);
    Cell *cell = peek_cell(guide, id);
    if (cell->state == CELL_UNSEEN)
        survey_cell(guide, id, cell);
    return cell;
}

/* Whether the body gets from one point to the other, bending a little round corners. Appends the points after
 * `from` to `trace`, unless that is NULL. */
static bool passes(const LwGuide *guide, LwVec from, LwVec to, int bends, GArray *trace)
{
    float radius = guide->spec.body_radius, room = lw_space_room_along(&guide->space, from, to, radius);
    if (room >= radius) {
        if (trace)
            g_array_append_val(trace, to);
        return true;
    }
    if (bends == 0 || room < radius / 2)
        return false;
    LwVec middle = lw_space_settle(&guide->space, lw_lerp(from, to, 0.5f), radius * 1.1f);
    return lw_space_room(&guide->space, middle) >= radius && passes(guide, from, middle, bends - 1, trace) &&
           passes(guide, middle, to, bends - 1, trace);
}

static bool plainly_has_room(const Cell *from, const Cell *to, float length, float wanted)
{
    float room = lw_min(from->room, to->room);
    return room * room - length * length / 4 >= wanted * wanted;
}

static bool cells_connect(const LwGuide *guide, const Cell *from, const Cell *to, float length)
{
    return plainly_has_room(from, to, length, guide->spec.body_radius) ||
           passes(guide, from->at, to->at, BEND_DEPTH, NULL);
}

/* Two points with room enough can have a corner between them. */
static bool has_to_crawl(const LwGuide *guide, const Cell *from, const Cell *to, float length)
{
    float wanted = guide->spec.fast_room;
    return wanted > 0 && !plainly_has_room(from, to, length, wanted) &&
           lw_space_room_along(&guide->space, from->at, to->at, wanted) < wanted;
}

/* The share of a capsule's swing in a long gust that there is no room for, when it is towed along `heading`.
 */
static float swing_shortfall(const LwGuide *guide, const Cell *cell, LwVec heading)
{
    const LwWorldSpec *world = guide->space.spec;
    float across = fabsf(lw_cross(heading, lw_compass_vector(world->wind.toward))) * world->wind.speed;
    float speed = lw_top_speed(&world->rules, true), swing = across / sqrtf(speed * speed + across * across);
    float lee = ((float)cell->lee_steps + 0.7f) / LEE_STEPS;
    return swing > lee ? 1 - lee / swing : 0;
}

static void reach_cell(LwGuide *guide, int id, Cell *cell, float cost, int next, int throat)
{
    cell->cost = cost;
    cell->next = next;
    cell->throat = cell->narrow ? id : throat;
    lw_heap_push(&guide->open, cost + lw_distance(cell->at, guide->spec.start), id);
}

/* The point of the goal to make for. */
static LwVec goal_entry(const LwGuide *guide, LwVec from)
{
    LwVec out = lw_sub(from, guide->spec.goal);
    return lw_along(guide->spec.goal, lw_unit(out), lw_min(lw_length(out), guide->spec.goal_radius));
}

static void seed_goal(LwGuide *guide)
{
    LwRect box = lw_rect_around(guide->spec.goal, guide->spec.goal_radius + 1.5f * guide->cell_size);
    float size = guide->cell_size;
    for (int row = MAX(0, (int)(box.y0 / size)); row <= MIN(guide->rows - 1, (int)(box.y1 / size)); row++)
        for (int column = MAX(0, (int)(box.x0 / size));
             column <= MIN(guide->columns - 1, (int)(box.x1 / size)); column++) {
            Cell *cell = get_cell(guide, cell_id(column, row));
            LwVec entry = goal_entry(guide, cell->at);
            if (cell->state == CELL_OPEN && passes(guide, cell->at, entry, BEND_DEPTH, NULL))
                reach_cell(guide, cell_id(column, row), cell, lw_distance(cell->at, entry) * cell->toll,
                           NO_CELL, NO_CELL);
        }
}

static void reach_neighbours(LwGuide *guide, int id, const Cell *cell)
{
    for (int row = (id >> ROW_SHIFT) - 1; row <= (id >> ROW_SHIFT) + 1; row++)
        for (int column = column_of(id) - 1; column <= column_of(id) + 1; column++) {
            Cell *other = on_lattice(guide, column, row) ? get_cell(guide, cell_id(column, row)) : NULL;
            if (!other || other->state != CELL_OPEN)
                continue;
            LwVec step = lw_sub(cell->at, other->at);
            float length = lw_length(step), toll = other->toll;
            if (other->lee_steps < LEE_STEPS)
                toll += guide->spec.swing_toll * swing_shortfall(guide, other, lw_unit(step));
            float cost = cell->cost + length * toll;
            if (cost < other->cost && has_to_crawl(guide, other, cell, length))
                cost += CRAWL_TOLL * length;
            if (cost < other->cost && cells_connect(guide, other, cell, length))
                reach_cell(guide, cell_id(column, row), other, cost, id, cell->throat);
        }
}

static void spread_from_goal(LwGuide *guide, const LwWork *work)
{
    float limit = INFINITY;
    for (guint turn = 0; guide->open.count > 0; turn++) {
        LwHeapItem item = lw_heap_pop(&guide->open);
        Cell *cell = peek_cell(guide, item.id);
        if (item.key > limit || (turn % 1024 == 0 && lw_work_is_cancelled(work)))
            return;
        if (cell->state == CELL_DONE)
            continue;
        cell->state = CELL_DONE;
        if (guide->start_cell == NO_CELL &&
            lw_distance(cell->at, guide->spec.start) < 1.6f * guide->cell_size &&
            passes(guide, guide->spec.start, cell->at, BEND_DEPTH, NULL)) {
            guide->start_cell = item.id;
            limit = item.key + guide->spec.spread;
        }
        reach_neighbours(guide, item.id, cell);
    }
}

LwGuide *lw_guide_new(const LwSpace *space, const LwGuideSpec *spec, const LwWork *work)
{
    LwVec size = space->spec->size;
    float radius = spec->body_radius;
    g_autoptr(LwGuide) guide = g_new0(LwGuide, 1);
    guide->space = *space;
    guide->spec = *spec;
    /* Less than the body's width, so that each gap that it fits holds a row of points. */
    guide->cell_size = lw_max(lw_max(1.5f * radius, 0.2f), sqrtf(size.x * size.y / MOST_CELLS));
    /* A point that is not in the middle of a channel would be charged for a berth that the channel has. */
    float berth = spec->tolls->berth > 0 ? space->spec->rules.capsule_radius + spec->tolls->berth : 0;
    guide->roomy = lw_clamp(berth, 1.55f * radius, 2 * radius);
    guide->narrow_width = 2.9f * radius;
    guide->columns = (int)(size.x / guide->cell_size) + 1;
    guide->rows = (int)(size.y / guide->cell_size) + 1;
    guide->tile_columns = guide->columns / TILE + 1;
    guide->tile_count = guide->tile_columns * (guide->rows / TILE + 1);
    guide->tiles = g_new0(Cell *, guide->tile_count);
    guide->steps_ahead = CLAMP((int)(space->spec->rules.cable_length / guide->cell_size), 1, 16);
    guide->start_cell = NO_CELL;
    seed_goal(guide);
    spread_from_goal(guide, work);
    return guide->start_cell != NO_CELL ? g_steal_pointer(&guide) : NULL;
}

void lw_guide_free(LwGuide *guide)
{
    for (int i = 0; i < guide->tile_count; i++)
        g_free(guide->tiles[i]);
    g_free(guide->tiles);
    g_free(guide->open.items);
    g_free(guide);
}

bool lw_guide_look_up(const LwGuide *guide, LwVec point, LwGuidance *guidance)
{
    int first_column = (int)(point.x / guide->cell_size + 0.5f) - 1;
    int first_row = (int)(point.y / guide->cell_size + 0.5f) - 1;
    /* A point any further could be on the far side of a thin wall. */
    float range = lw_max(2 * guide->spec.body_radius, guide->cell_size);
    const Cell *best = NULL;
    guidance->cost = INFINITY;
    for (int row = first_row; row <= first_row + 1; row++)
        for (int column = first_column; column <= first_column + 1; column++) {
            const Cell *cell = on_lattice(guide, column, row) ? peek_cell(guide, cell_id(column, row)) : NULL;
            if (!cell || cell->state < CELL_OPEN)
                continue;
            float distance = lw_distance(point, cell->at), cost = cell->cost + distance * cell->toll;
            if (distance <= range && cost < guidance->cost) {
                *guidance = (LwGuidance){.cost = cost, .cell = cell_id(column, row)};
                best = cell;
            }
        }
    if (!best)
        return false;
    int steps = guide->steps_ahead;
    for (; steps > 0 && best->next != NO_CELL; steps--)
        best = peek_cell(guide, best->next);
    guidance->ahead =
        lw_along(best->at, lw_unit(lw_sub(guide->spec.goal, point)), (float)steps * guide->cell_size);
    return true;
}

bool lw_guide_get_throat(const LwGuide *guide, const LwGuidance *guidance, LwThroat *throat)
{
    int id = peek_cell(guide, guidance->cell)->throat;
    if (id == NO_CELL)
        return false;
    const Cell *cell = peek_cell(guide, id), *later = cell;
    for (int i = 0; i < 2 && later->next != NO_CELL; i++)
        later = peek_cell(guide, later->next);
    lw_space_find_throat(&guide->space, cell->at, guide->narrow_width, throat);
    if (lw_dot(throat->axis, lw_sub(later == cell ? guide->spec.goal : later->at, cell->at)) < 0)
        throat->axis = lw_scale(throat->axis, -1);
    return true;
}

GArray *lw_guide_trace(const LwGuide *guide)
{
    GArray *trace = g_array_new(false, false, sizeof(LwVec));
    LwVec at = guide->spec.start;
    g_array_append_val(trace, at);
    for (int id = guide->start_cell; id != NO_CELL; id = peek_cell(guide, id)->next) {
        passes(guide, at, peek_cell(guide, id)->at, BEND_DEPTH, trace);
        at = peek_cell(guide, id)->at;
    }
    passes(guide, at, goal_entry(guide, at), BEND_DEPTH, trace);
    return trace;
}
