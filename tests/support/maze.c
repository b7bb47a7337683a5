/* A perfect maze in still air, with corridors wide enough to tow along their middles. */
#include "site.h"

#include "sim/geometry.h"

enum { MAX_SIDE = 8, UNVISITED = -2, ROOT = -1 };

typedef struct {
    int columns, rows;
    float pitch;
    int parent[MAX_SIDE * MAX_SIDE];
} Maze;

static void carve(Maze *maze, GRand *rand, int cell)
{
    int first = g_rand_int_range(rand, 0, 4);
    for (int turn = 0; turn < 4; turn++) {
        LwVec step = lw_compass_vector((LwCompass)((first + turn) % 4));
        int column = cell % maze->columns + (int)step.x, row = cell / maze->columns + (int)step.y;
        int next = row * maze->columns + column;
        if (column >= 0 && column < maze->columns && row >= 0 && row < maze->rows &&
            maze->parent[next] == UNVISITED) {
            maze->parent[next] = cell;
            carve(maze, rand, next);
        }
    }
}

static LwVec middle_of(const Maze *maze, int cell)
{
    int column = cell % maze->columns, row = cell / maze->columns;
    return (LwVec){((float)column + 0.5f) * maze->pitch, ((float)row + 0.5f) * maze->pitch};
}

static bool are_joined(const Maze *maze, int a, int b)
{
    return maze->parent[a] == b || maze->parent[b] == a;
}

static void put_walls(LwMission *mission, const Maze *maze)
{
    float half = maze->pitch / 2;
    for (int cell = 0; cell < maze->columns * maze->rows; cell++) {
        LwRect room = lw_rect_around(middle_of(maze, cell), half), wall = lw_rect_grown(room, 0.5f);
        wall = (LwRect){lw_max(wall.x0, 0), lw_max(wall.y0, 0), lw_min(wall.x1, mission->width),
                        lw_min(wall.y1, mission->height)};
        if (cell % maze->columns + 1 < maze->columns && !are_joined(maze, cell, cell + 1))
            lw_site_put(mission, LW_KIND_BUILDING, (LwRect){room.x1 - 0.5f, wall.y0, wall.x1, wall.y1});
        if (cell / maze->columns + 1 < maze->rows && !are_joined(maze, cell, cell + maze->columns))
            lw_site_put(mission, LW_KIND_BUILDING, (LwRect){wall.x0, room.y1 - 0.5f, wall.x1, wall.y1});
    }
}

void lw_site_build_maze(LwSite *site)
{
    LwMission *mission = site->mission;
    Maze maze = {.columns = g_rand_int_range(site->rand, 4, MAX_SIDE + 1)};
    maze.rows = g_rand_int_range(site->rand, 4, MAX_SIDE + 1);
    maze.pitch = 2 * lw_site_pick(site, 2.3f, 2.7f);
    int cells = maze.columns * maze.rows;
    for (int cell = 0; cell < cells; cell++)
        maze.parent[cell] = cell ? UNVISITED : ROOT;
    carve(&maze, site->rand, 0);

    mission->wind.blows = false;
    mission->width = (float)maze.columns * maze.pitch;
    mission->height = (float)maze.rows * maze.pitch;
    put_walls(mission, &maze);
    lw_site_put(mission, LW_KIND_PORT, lw_rect_around(middle_of(&maze, 0), 0));
    lw_site_put(mission, LW_KIND_SHIP, lw_rect_around(middle_of(&maze, 0), 0));

    const int corners[] = {cells - 1, maze.columns - 1, cells - maze.columns};
    int capsules = g_rand_int_range(site->rand, 1, 4);
    for (int i = 0; i < MIN(capsules, (int)G_N_ELEMENTS(corners)); i++) {
        lw_site_put(mission, LW_KIND_CAPSULE, lw_rect_around(middle_of(&maze, corners[i]), 0));
        GArray *way = site->level->witness[i] = g_array_new(FALSE, FALSE, sizeof(LwVec));
        for (int cell = corners[i]; cell != ROOT; cell = maze.parent[cell]) {
            LwVec middle = middle_of(&maze, cell);
            g_array_prepend_val(way, middle);
        }
    }
}
