/* The ways from one stretch of a cross to one of the box's rim make a square, with a corner for each two
 * ends. It is cut into two triangles, and each gets one price. No corner's cost may be above that price, so
 * neither is any that is interpolated between them. */
#include "costs.h"

/* In nodes from the vertex, with the angle as y: the stretch between two nodes, or a whole region that has
 * one label. */
typedef struct {
    LwPoint ends[2];
    int nodes[2];
    LwPoint doubt; /* half the size of a region */
} Place;

enum {
    START_PLACES = 4 * LW_ARM + 2,
    EXIT_PLACES = 16 * LW_ARM + 2,
    TRIANGLES = 2 * START_PLACES * EXIT_PLACES,
    CORNERS = 3
};

/* With the triangle as the last index, for vector instructions. */
struct LwWays {
    float x[CORNERS][TRIANGLES], y[CORNERS][TRIANGLES], doubt_x[TRIANGLES], doubt_y[TRIANGLES];
    uint8_t start[CORNERS][TRIANGLES], exit[CORNERS][TRIANGLES];
};

/* The stretches of a line along the angle, `x` from the vertex; or with `swap`, the same along x. */
static Place *lay_line(Place *places, int first_node, int reach, double x, bool swap)
{
    for (int i = -reach; i < reach; i++)
        *places++ = (Place){
            .ends = {lw_point_swapped((LwPoint){x, i}, swap), lw_point_swapped((LwPoint){x, i + 1}, swap)},
            .nodes = {first_node + reach + i, first_node + reach + i + 1}};
    return places;
}

static Place region(int node, double half_x, double half_angle)
{
    return (Place){.nodes = {node, node}, .doubt = {half_x, half_angle}};
}

static LwPoint way_between(const Place *start, int from, const Place *exit, int to)
{
    return (LwPoint){exit->ends[to].x - start->ends[from].x, exit->ends[to].y - start->ends[from].y};
}

/* A cost is linear along a ray, so the square is cut along the diagonal over which the way turns least. */
static void cut_square(LwWays *ways, int triangle, const Place *start, const Place *exit)
{
    double turns[2];
    for (int twist = 0; twist < 2; twist++) {
        LwPoint a = way_between(start, 0, exit, twist), b = way_between(start, 1, exit, !twist);
        turns[twist] = fabs(a.x * b.y - a.y * b.x);
    }
    int twist = turns[1] < turns[0];
    for (int half = 0; half < 2; half++, triangle++) {
        const int from[CORNERS] = {0, 1, half}, to[CORNERS] = {twist, !twist, half == twist};
        ways->doubt_x[triangle] = (float)(start->doubt.x + exit->doubt.x);
        ways->doubt_y[triangle] = (float)(start->doubt.y + exit->doubt.y);
        for (int corner = 0; corner < CORNERS; corner++) {
            LwPoint way = way_between(start, from[corner], exit, to[corner]);
            ways->x[corner][triangle] = (float)way.x;
            ways->y[corner][triangle] = (float)way.y;
            ways->start[corner][triangle] = (uint8_t)start->nodes[from[corner]];
            ways->exit[corner][triangle] = (uint8_t)exit->nodes[to[corner]];
        }
    }
}

LwWays *lw_ways_new(void)
{
    const int far = 2 * LW_ARM;
    Place starts[START_PLACES], exits[EXIT_PLACES], *place = starts;
    for (int line = 0; line < 2; line++)
        place = lay_line(place, line * LW_NODES_PER_LINE, LW_ARM, 0, line == 1);
    place[0] = region(LW_START_NEAR, LW_ARM, LW_ARM);
    place[1] = region(LW_START_SWUNG, far, LW_ARM);
    place = exits;
    for (int side = 0; side < 4; side++)
        place = lay_line(place, side * LW_NODES_PER_SIDE, far, side % 2 ? -far : far, side >= 2);
    place[0] = region(LW_EXIT_SWING, far, far);
    place[1] = region(LW_EXIT_GATE, 0, far);

    LwWays *ways = g_new(LwWays, 1);
    for (int pair = 0; pair < START_PLACES * EXIT_PLACES; pair++)
        cut_square(ways, 2 * pair, &starts[pair % START_PLACES], &exits[pair / START_PLACES]);
    return ways;
}

typedef struct {
    float x, y, rounding;
} Price;

static Price price_of(LwPrice price)
{
    return (Price){(float)price.per_node.x, (float)price.per_node.y, (float)price.rounding};
}

static inline float cost_at(const LwWays *ways, int corner, int triangle, Price price)
{
    return price.x * ways->x[corner][triangle] + price.y * ways->y[corner][triangle] -
           (fabsf(price.x) * ways->doubt_x[triangle] + fabsf(price.y) * ways->doubt_y[triangle] +
            price.rounding);
}

/* Any price is sound. The best falls least short of the corners' own costs. A corner that costs far more
 * than another, such as one that the tow can hardly get to, is not worth falling short at the other for. */
static void choose_prices(int *restrict chosen, const LwWays *restrict ways, const LwPrice *prices, int count,
                          float tolerance)
{
    float own[CORNERS][TRIANGLES], weights[CORNERS][TRIANGLES], shortfalls[TRIANGLES];
    for (int i = 0; i < TRIANGLES; i++) {
        own[0][i] = own[1][i] = own[2][i] = -INFINITY;
        shortfalls[i] = INFINITY;
        chosen[i] = 0;
    }
    for (int index = 0; index < count; index++) {
        Price price = price_of(prices[index]);
        for (int i = 0; i < TRIANGLES; i++)
            for (int corner = 0; corner < CORNERS; corner++) {
                float cost = cost_at(ways, corner, i, price);
                own[corner][i] = MAX(own[corner][i], cost);
            }
    }
    for (int i = 0; i < TRIANGLES; i++)
        for (int corner = 0; corner < CORNERS; corner++)
            weights[corner][i] = 1 / (own[corner][i] - MIN(own[0][i], MIN(own[1][i], own[2][i])) + tolerance);
    for (int index = 0; index < count; index++) {
        Price price = price_of(prices[index]);
        for (int i = 0; i < TRIANGLES; i++) {
            float worst = 0;
            for (int corner = 0; corner < CORNERS; corner++) {
                float shortfall = (own[corner][i] - cost_at(ways, corner, i, price)) * weights[corner][i];
                worst = MAX(worst, shortfall);
            }
            chosen[i] += (index - chosen[i]) & -(worst < shortfalls[i]);
            shortfalls[i] = MIN(shortfalls[i], worst);
        }
    }
}

LwStepCosts *lw_ways_find_costs(const LwWays *ways, const LwPrice *prices, int count, double tolerance)
{
    LwStepCosts *costs = g_new(LwStepCosts, 1);
    costs->hovers = count == 0;
    for (int exit = 0; exit < LW_EXITS; exit++)
        for (int start = 0; start < LW_STARTS; start++)
            costs->least[exit][start] = INFINITY;
    int chosen[TRIANGLES];
    choose_prices(chosen, ways, prices, count, (float)tolerance);
    for (int i = 0; count > 0 && i < TRIANGLES; i++) {
        for (int corner = 0; corner < CORNERS; corner++) {
            float *least = &costs->least[ways->exit[corner][i]][ways->start[corner][i]];
            float cost = cost_at(ways, corner, i, price_of(prices[chosen[i]]));
            *least = MIN(*least, cost);
        }
    }
    return costs;
}
