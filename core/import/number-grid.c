/* JSON number grids: rows of 0 floor, 1 wall, 2 box, 3 goal and 4 player. The rows may stand alone, in an
 * object beside a name and a player, or in a list of such stages. */
#include "import-private.h"
#include "mission/format/keys.h"

#include <glib/gi18n.h>

static const guint8 contents[] = {0, LW_CELL_WALL, LW_CELL_BOX, LW_CELL_GOAL, LW_CELL_PLAYER};

/* A row that opens with text or null counts too, so that it gets the message that says so. */
static bool is_rows(const cJSON *node)
{
    const cJSON *first = cJSON_IsArray(node) && cJSON_IsArray(node->child) ? node->child->child : NULL;
    return first && !cJSON_IsArray(first) && !cJSON_IsObject(first);
}

static LwGrid *read_rows(LwImport *import, const LwJson *json, const cJSON *rows, GError **error)
{
    int columns = cJSON_GetArraySize(rows->child);
    LwGrid *grid = lw_import_add_grid(import, columns, cJSON_GetArraySize(rows), 0, error);
    if (!grid)
        return NULL;
    guint8 *cell = grid->cells;
    for (const cJSON *row = rows->child; row; row = row->next) {
        if (!cJSON_IsArray(row) || cJSON_GetArraySize(row) != columns) {
            lw_json_fail(json, row, error, _("expected a row of %d numbers, as the first row is"), columns);
            return NULL;
        }
        for (const cJSON *item = row->child; item; item = item->next) {
            int number = 0;
            if (!lw_json_read_int(json, item, 0, G_N_ELEMENTS(contents) - 1, &number, error))
                return NULL;
            *cell++ = contents[number];
        }
    }
    return grid;
}

static const cJSON *get_either(const cJSON *object, const char *key, const char *other_key)
{
    return lw_json_get(object, key) ? lw_json_get(object, key) : lw_json_get(object, other_key);
}

/* `holder` is the object that has the rows, or NULL. */
static bool read_player(LwGrid *grid, const LwJson *json, const cJSON *holder, GError **error)
{
    const cJSON *node = lw_json_get(holder, "player_start") ? lw_json_get(holder, "player_start")
                                                            : get_either(holder, "player", "start");
    const cJSON *x = get_either(holder, "player_x", "start_x"),
                *y = get_either(holder, "player_y", "start_y");
    if (node) {
        bool listed = cJSON_IsArray(node) && cJSON_GetArraySize(node) == 2;
        x = listed ? node->child : get_either(node, "x", "col");
        y = listed ? node->child->next : get_either(node, "y", "row");
    } else if (x || y) {
        node = x ? x : y;
    } else {
        return true;
    }
    if (!x || !y)
        return lw_json_fail(json, node, error, _("expected a point, [x, y]"));
    int column = 0, row = 0;
    if (!lw_json_read_int(json, x, 0, grid->columns - 1, &column, error) ||
        !lw_json_read_int(json, y, 0, grid->rows - 1, &row, error))
        return false;
    if (lw_grid_at(grid, column, row) & (LW_CELL_WALL | LW_CELL_BOX))
        return lw_json_fail(json, node, error, _("the player stands on a wall or a box; cells count from 0"));
    grid->cells[row * grid->columns + column] |= LW_CELL_PLAYER;
    return true;
}

static bool read_stage(LwImport *import, const LwJson *json, const cJSON *rows, const cJSON *holder,
                       GError **error)
{
    /* The last two are ordinary words, and no slips for the first. */
    static const char *const player_keys[] = {"player", "player_start", "player_x", "player_y",
                                              "layer",  "layers",       NULL};
    LwGrid *grid = lw_json_expect_object(json, holder, error) ? read_rows(import, json, rows, error) : NULL;
    const cJSON *name = get_either(holder, "name", "title");
    if (!grid || !read_player(grid, json, holder, error))
        return false;
    grid->name = cJSON_IsString(name) ? lw_name_dup(name->valuestring) : NULL;
    if (lw_grid_find(grid, LW_CELL_PLAYER) >= 0)
        return true;
    if (holder && !lw_keys_refuse_misspelt((LwKeySet){.others = player_keys}, json, holder, error))
        return false;
    int goal = lw_grid_find(grid, LW_CELL_GOAL);
    grid->player_assumed = goal >= 0;
    if (grid->player_assumed)
        grid->cells[goal] |= LW_CELL_PLAYER;
    return true;
}

static const cJSON *find_rows(const cJSON *object)
{
    static const char *const keys[] = {"grid",  "map",  "stage", "level", "cells",
                                       "tiles", "rows", "board", "data"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        if (is_rows(lw_json_get(object, keys[i])))
            return lw_json_get(object, keys[i]);
    /* Under any other key they must be the only rows, or else they are several stages. */
    const cJSON *rows = NULL;
    int count = 0;
    for (const cJSON *member = cJSON_IsObject(object) ? object->child : NULL; member; member = member->next) {
        if (is_rows(member)) {
            rows = member;
            count++;
        }
    }
    return count == 1 ? rows : NULL;
}

static bool read_stages(LwImport *import, const LwJson *json, const cJSON *node, GError **error)
{
    if (lw_import_is_stopped(import, error))
        return false;
    if (is_rows(node))
        return read_stage(import, json, node, NULL, error);
    if (find_rows(node))
        return read_stage(import, json, find_rows(node), node, error);
    for (const cJSON *child = node->child; child; child = child->next)
        if (!read_stages(import, json, child, error))
            return false;
    return true;
}

bool lw_number_grid_read(LwImport *import, const LwJson *json, GError **error)
{
    return read_stages(import, json, json->root, error);
}
