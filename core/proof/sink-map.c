#include "sink-map.h"

#include "bound/tow-rates.h"

/* The map is made in squares of this many columns, each from its own short list of walls. */
enum { COLUMNS_PER_TILE = 128 };
/* The angles at which the ship can hold a capsule up are tried in this many ranges. */
enum { RANGES = 12, HALVINGS = 10 };
/* In capsule's radii: how much of the ground on which it holds is marked. */
static const double HOLD_DEPTH = 0.5;

typedef struct {
    const LwWorldSpec *spec;
    LwFrame frame;
    LwTowLimits limits;
    double column;
    LwBox cable_ends[RANGES]; /* where the ship is from the capsule, when it can hold it up */
    LwSinkMap map;
} Mapper;

static bool can_hold(const LwTowLimits *limits, double angle)
{
    g_autoptr(GArray) rates = g_array_new(false, false, sizeof(LwTowRate));
    limits->list_taut_rates(limits, angle, angle, rates);
    for (guint i = 0; i < rates->len; i++) {
        LwTowRate rate = g_array_index(rates, LwTowRate, i);
        if (rate.y <= 0 && rate.turn == 0)
            return true;
    }
    return false;
}

/* It holds from the least steep angle at which it can keep the cable still, over the top, to the same on the
 * other side. */
static void find_cable_ends(Mapper *mapper)
{
    double holding = -G_PI_2, sinking = 0, cable = mapper->limits.cable;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (holding + sinking) / 2;
        *(can_hold(&mapper->limits, middle) ? &holding : &sinking) = middle;
    }
    for (int i = 0; i < RANGES; i++) {
        double step = (-G_PI - 2 * sinking) / RANGES, from = sinking + i * step, to = from + step;
        mapper->cable_ends[i] = lw_box_spanning((LwPoint){cable * cos(from), cable * sin(from)},
                                                (LwPoint){cable * cos(to), cable * sin(to)});
    }
}

static void add_part(const Mapper *mapper, GArray *rects, LwBox column, double low, double high)
{
    column.y0 = MAX(column.y0, low);
    column.y1 = MIN(column.y1, high);
    LwRect rect = lw_box_to_rect(lw_frame_box_on_map(mapper->frame, column));
    if (column.y0 < column.y1)
        g_array_append_val(rects, rect);
}

static void map_column(Mapper *mapper, LwGround *ground, const GPtrArray *ship_columns, int first_ship_column,
                       LwBox column)
{
    g_autoptr(GArray) lanes = g_array_new(false, false, sizeof(LwSpan));
    g_autoptr(GArray) held = g_array_new(false, false, sizeof(LwSpan));
    double x = lw_box_centre(column).x;
    lw_ground_find_spans(ground, LW_GROUND_CAPSULE_FITS, x, x, lanes);
    lw_ground_find_spans(ground, LW_GROUND_SHELTERED, x, x, held);
    for (int i = 0; lanes->len > 0 && i < RANGES; i++) {
        LwBox end = mapper->cable_ends[i];
        for (int j = (int)floor((x + end.x0) / mapper->column); j * mapper->column < x + end.x1; j++) {
            const GArray *ship = ship_columns->pdata[j - first_ship_column];
            for (guint k = 0; k < ship->len; k++) {
                LwSpan span = g_array_index(ship, LwSpan, k);
                span = (LwSpan){span.low - end.y1, span.high - end.y0};
                LwSpan *last = held->len > 0 ? &g_array_index(held, LwSpan, held->len - 1) : NULL;
                if (last && span.low <= last->high && span.high >= last->low)
                    *last = (LwSpan){MIN(last->low, span.low), MAX(last->high, span.high)};
                else
                    g_array_append_val(held, span);
            }
        }
    }
    g_array_append_vals(held, &(LwSpan){INFINITY, INFINITY}, 1);
    lw_spans_merge(held);
    double depth = HOLD_DEPTH * mapper->spec->rules.capsule_radius;
    for (guint i = 0; i < lanes->len; i++) {
        LwSpan lane = g_array_index(lanes, LwSpan, i);
        for (guint j = 0; j < held->len && lane.low < lane.high; j++) {
            LwSpan hold = g_array_index(held, LwSpan, j);
            if (hold.low > lane.low) {
                add_part(mapper, mapper->map.sinks, column, lane.low, MIN(hold.low, lane.high));
                add_part(mapper, mapper->map.holds, column, hold.low,
                         MIN(MIN(hold.high, lane.high), hold.low + depth));
            }
            lane.low = MAX(lane.low, hold.high);
        }
    }
}

/* Those of its columns from `first` to `last`. */
static void map_tile(Mapper *mapper, LwBox tile, int first, int last)
{
    double width = mapper->column, reach = lw_sink_map_get_reach(&mapper->spec->rules, width);
    g_autoptr(LwGround) ground = lw_ground_new(mapper->spec, mapper->frame,
                                               lw_box_grown(tile, reach, 2 * reach), mapper->limits.radii);
    g_autoptr(GPtrArray) ship_columns = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    int aside = (int)ceil(mapper->limits.cable / width) + 1;
    for (int i = first - aside; i <= last + aside; i++) {
        GArray *spans = g_array_new(false, false, sizeof(LwSpan));
        lw_ground_find_spans(ground, LW_GROUND_SHIP_FITS, i * width, (i + 1) * width, spans);
        g_ptr_array_add(ship_columns, spans);
    }
    for (int i = first; i <= last; i++)
        map_column(mapper, ground, ship_columns, first - aside,
                   (LwBox){i * width, tile.y0, (i + 1) * width, tile.y1});
}

LwSinkMap lw_map_sinking(const LwWorldSpec *spec, LwCompass toward, LwRect area, double column)
{
    Mapper mapper = {
        .spec = spec,
        .frame = {.heading = lw_compass_is_along_x(toward) ? LW_SOUTH : LW_EAST, .toward = toward},
        .column = column,
        .map = {g_array_new(false, false, sizeof(LwRect)), g_array_new(false, false, sizeof(LwRect))}};
    LwTowBound bound;
    if (!lw_tow_bound_init(&bound, spec) || !lw_tow_bound_get_limits(&bound, spec, &mapper.limits))
        return mapper.map;
    find_cable_ends(&mapper);
    LwBox shown = lw_box_common(lw_box_of(area), (LwBox){0, 0, spec->size.x, spec->size.y});
    if (shown.x0 > shown.x1 || shown.y0 > shown.y1)
        return mapper.map;
    shown = lw_frame_box(mapper.frame, shown);
    double side = column * COLUMNS_PER_TILE;
    int first = (int)floor(shown.x0 / column), last = (int)floor(shown.x1 / column);
    for (int row = (int)floor(shown.y0 / side); row * side <= shown.y1; row++)
        for (int i = first / COLUMNS_PER_TILE; i <= last / COLUMNS_PER_TILE; i++)
            map_tile(&mapper, (LwBox){i * side, row * side, (i + 1) * side, (row + 1) * side},
                     MAX(first, i * COLUMNS_PER_TILE), MIN(last, (i + 1) * COLUMNS_PER_TILE - 1));
    return mapper.map;
}

float lw_sink_map_get_reach(const LwRules *rules, double column)
{
    return (float)(rules->cable_length + rules->ship_radius + rules->capsule_radius + 3 * column);
}

void lw_sink_map_clear(LwSinkMap *map)
{
    g_clear_pointer(&map->sinks, g_array_unref);
    g_clear_pointer(&map->holds, g_array_unref);
}
