/* JSON number grids: rows of 0 floor, 1 wall, 2 box, 3 goal and 4 player. The rows may stand alone, in an
 * object beside a name and a player, or in a list of such stages. */
#include "import/common/classes.h"
#include "mission/format/keys.h"
#include "stages.h"

#include <glib/gi18n.h>

static const guint8 contents[] = {0, LW_CELL_WALL, LW_CELL_BOX, LW_CELL_GOAL, LW_CELL_PLAYER};
static const char *const row_keys[] = {"grid",  "map",  "stage", "level", "cells",
                                       "tiles", "rows", "board", "data",  NULL};

/* A row that opens with text or null counts too, so that it gets the message that says so. */
static bool is_rows(const cJSON *node)
{
    const cJSON *first = cJSON_IsArray(node) && cJSON_IsArray(node->child) ? node->child->child : NULL;
    return first && !cJSON_IsArray(first) && !cJSON_IsObject(first);
}

static LwGrid *read_rows(LwStages *stages, const LwJson *json, const cJSON *rows, GError **error)
{
    int columns = cJSON_GetArraySize(rows->child);
    LwGrid *grid = lw_stages_add(stages, columns, cJSON_GetArraySize(rows), 0, error);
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

/* Walls, boxes, wind or the like that are given beside the rows; or NULL. */
static const char *find_unread_key(const cJSON *object, const cJSON *rows)
{
    static const char *const keys[] = {"rules", "expect", "boxes", "crates", "goals", "targets", NULL};
    for (const cJSON *member = object && cJSON_IsObject(object) ? object->child : NULL; member;
         member = member->next) {
        LwKind kind = lw_kind_named(member->string);
        bool is_ours = (kind != LW_KIND_COUNT && !lw_json_key_matches(member->string, "player") &&
                        !lw_json_key_matches(member->string, "player_start")) ||
                       lw_keys_find((LwKeySet){.others = keys}, member->string);
        /* A bare number is a count of what the rows hold. */
        if (is_ours && member != rows && member->child)
            return member->string;
    }
    return NULL;
}

/* `outer_key` is an unread key of an object that the stage is in, or NULL. */
static bool read_stage(LwStages *stages, const LwJson *json, const cJSON *rows, const cJSON *holder,
                       const char *outer_key, GError **error)
{
    /* The last two are ordinary words, and no slips for the first. */
    static const char *const player_keys[] = {"player", "player_start", "player_x", "player_y",
                                              "layer",  "layers",       NULL};
    LwGrid *grid = lw_json_expect_object(json, holder, error) ? read_rows(stages, json, rows, error) : NULL;
    const cJSON *name = get_either(holder, "name", "title");
    if (!grid || !read_player(grid, json, holder, error))
        return false;
    grid->unread_key = g_strdup(outer_key ? outer_key : find_unread_key(holder, rows));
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
    for (const char *const *key = row_keys; *key; key++)
        if (is_rows(lw_json_get(object, *key)))
            return lw_json_get(object, *key);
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

static bool read_stages(LwStages *stages, const LwJson *json, const cJSON *node, const char *outer_key,
                        GError **error)
{
    if (lw_stages_are_stopped(stages, error))
        return false;
    if (is_rows(node))
        return read_stage(stages, json, node, NULL, outer_key, error);
    if (find_rows(node))
        return read_stage(stages, json, find_rows(node), node, outer_key, error);
    outer_key = outer_key ? outer_key : find_unread_key(node, NULL);
    for (const cJSON *child = node->child; child; child = child->next)
        if (!read_stages(stages, json, child, outer_key, error))
            return false;
    return true;
}

static bool has_wall_box_and_goal(const cJSON *rows)
{
    guint8 found = 0;
    for (const cJSON *row = rows->child; row; row = row->next) {
        for (const cJSON *item = row->child; item; item = item->next) {
            double number = item->valuedouble;
            if (!cJSON_IsNumber(item) || number < 0 || number >= (int)G_N_ELEMENTS(contents) ||
                number != (int)number)
                return false;
            found |= contents[(int)number];
        }
    }
    return (found | LW_CELL_PLAYER) == (LW_CELL_WALL | LW_CELL_BOX | LW_CELL_GOAL | LW_CELL_PLAYER);
}

/* Any kind of file may have lists of numbers. They are taken for stages only where stages are kept, which is
 * what `in_place` says of `node`, or if they hold all that a stage holds. */
static bool has_stage(const cJSON *node, bool in_place)
{
    static const char *const list_keys[] = {"stages", "levels", "puzzles", "grids", "maps", NULL};
    if (is_rows(node))
        return in_place || has_wall_box_and_goal(node);
    for (const cJSON *child = node->child; child; child = child->next) {
        bool is_kept_here =
            !child->string ||
            lw_keys_find((LwKeySet){.others = is_rows(child) ? row_keys : list_keys}, child->string);
        if (has_stage(child, in_place && is_kept_here))
            return true;
    }
    return false;
}

bool lw_number_grid_read(LwStages *stages, const LwJson *json, GError **error)
{
    return !has_stage(json->root, true) || read_stages(stages, json, json->root, NULL, error);
}
