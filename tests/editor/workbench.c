#include "workbench.h"

#include "base/number.h"
#include "document/carving.h"
#include "document/edits.h"
#include "document/game-keys.h"
#include "document/groups.h"
#include "document/prefabs.h"
#include "mission/model/fields.h"
#include "support/fixtures.h"

#define PIXEL 0.04

Workbench workbench_open(LwMission *mission)
{
    LwDocument *document = lw_document_new(mission);
    return (Workbench){document, lw_toolbox_new(document), .mission = lw_document_get_mission(document)};
}

Workbench workbench_new(const char *members)
{
    g_autofree char *json = g_strdup_printf(
        "{'format': 'leeward-mission', 'version': 1, 'arena': {'width': 44, 'height': 24},"
        "'ship': {'x': 5, 'y': 12}, 'port': {'x': 5, 'y': 12}, 'capsules': [{'x': 38, 'y': 12}]%s%s}",
        *members ? "," : "", members);
    return workbench_open(lw_test_parse_mission(g_strdelimit(json, "'", '"')));
}

void workbench_clear(Workbench *bench)
{
    lw_toolbox_free(bench->toolbox);
    g_assert_finalize_object(bench->document);
}

static LwPointer pointer_at(const Workbench *bench, double x, double y)
{
    return (LwPointer){{{x, y}}, PIXEL, bench->shift, bench->free};
}

void workbench_press(Workbench *bench, double x, double y)
{
    LwPointer pointer = pointer_at(bench, x, y);
    g_assert_true(lw_toolbox_press(bench->toolbox, &pointer, NULL));
}

void workbench_move(Workbench *bench, double x, double y)
{
    LwPointer pointer = pointer_at(bench, x, y);
    lw_toolbox_move(bench->toolbox, &pointer);
}

void workbench_release(Workbench *bench, double x, double y)
{
    LwPointer pointer = pointer_at(bench, x, y);
    lw_toolbox_release(bench->toolbox, &pointer);
}

void workbench_click(Workbench *bench, double x, double y)
{
    workbench_drag(bench, x, y, x, y);
}

void workbench_drag(Workbench *bench, double from_x, double from_y, double to_x, double to_y)
{
    workbench_press(bench, from_x, from_y);
    workbench_move(bench, (from_x + to_x) / 2, (from_y + to_y) / 2);
    workbench_release(bench, to_x, to_y);
}

void workbench_select(Workbench *bench, LwKind kind, int count)
{
    for (int i = 0; i < count; i++)
        lw_document_select(bench->document, &lw_mission_get(bench->mission, kind, i)->uid, 1,
                           i ? LW_SELECT_ADD : LW_SELECT_REPLACE);
}

char *workbench_describe(Workbench *bench, LwKind kind, int index)
{
    g_assert_cmpint(index, <, lw_mission_count(bench->mission, kind));
    const LwObject *object = lw_mission_get(bench->mission, kind, index);
    return g_strjoin(" ", lw_float_digits(object->x).text, lw_float_digits(object->y).text,
                     lw_kind_has_size(kind) ? lw_float_digits(object->width).text : NULL,
                     lw_float_digits(object->height).text, NULL);
}

static int pick(GRand *random, int count)
{
    return g_rand_int_range(random, 0, count);
}

/* Half the time on an object's corner or middle, where the handles and the objects are. */
static LwPointer random_pointer(const LwMission *mission, LwTool tool, GRand *random)
{
    LwPointer pointer = {{{g_rand_double_range(random, -2, mission->width + 2),
                           g_rand_double_range(random, -2, mission->height + 2)}},
                         PIXEL,
                         pick(random, 6) == 0,
                         pick(random, 4) == 0};
    LwKind kind = pick(random, LW_KIND_COUNT);
    if (tool == LW_TOOL_NOTE && mission->drafting.notes->len > 0 && pick(random, 2)) {
        const LwNote *note =
            lw_drafting_get_note(&mission->drafting, pick(random, (int)mission->drafting.notes->len));
        pointer.at = (LwSpot){{note->x, note->y}};
    } else if (lw_mission_count(mission, kind) > 0 && pick(random, 2)) {
        const LwObject *object = lw_mission_get(mission, kind, pick(random, lw_mission_count(mission, kind)));
        pointer.at = (LwSpot){{object->x + object->width * pick(random, 3) / 2.0,
                               object->y + object->height * pick(random, 3) / 2.0}};
    }
    return pointer;
}

void make_random_gesture(LwToolbox *toolbox, GRand *random)
{
    const LwMission *mission = lw_document_get_mission(toolbox->document);
    /* The first two are used most. */
    LwTool tool = pick(random, 2)   ? pick(random, LW_TOOL_COUNT)
                  : pick(random, 3) ? LW_TOOL_SELECT
                                    : LW_TOOL_PLACE;
    lw_toolbox_choose(toolbox, tool, pick(random, LW_KIND_COUNT));
    toolbox->erases = pick(random, 3) == 0;
    LwPointer pointer = random_pointer(mission, tool, random);
    lw_toolbox_move(toolbox, &pointer);
    lw_toolbox_press(toolbox, &pointer, NULL);
    for (int moves = pick(random, 4); moves > 0; moves--) {
        if (lw_toolbox_is_aimed(toolbox) && pick(random, 2))
            lw_toolbox_release(toolbox, &pointer);
        for (LwAxis axis = 0; axis < LW_AXIS_COUNT; axis++)
            pointer.at.on[axis] += g_rand_double_range(random, -4, 4);
        lw_toolbox_move(toolbox, &pointer);
        if (lw_toolbox_is_aimed(toolbox) && toolbox->drag && !toolbox->is_pressed)
            lw_toolbox_press(toolbox, &pointer, NULL);
    }
    if (pick(random, 8) == 0)
        lw_toolbox_cancel(toolbox);
    lw_toolbox_release(toolbox, &pointer);
    lw_toolbox_finish(toolbox);
}

static void change_random_setting(LwDocument *document, GRand *random)
{
    LwMission *mission = lw_document_begin(document, "Change");
    bool is_rule = pick(random, 2);
    LwFieldTable table = is_rule ? lw_rule_fields() : lw_wind_fields();
    const LwField *field = &table.fields[pick(random, table.count)];
    mission->wind.blows = pick(random, 5) > 0;
    if (is_rule || mission->wind.blows)
        lw_field_set(field, is_rule ? (void *)&mission->rules : &mission->wind,
                     lw_field_get_default(field) * g_rand_double_range(random, 0.7, 1.4));
    g_autofree char *name = g_strdup_printf("Mission %d", pick(random, 3));
    lw_mission_set_name(mission, name);
    lw_edit_commit(document);
}

static void duplicate(LwDocument *document)
{
    g_autoptr(GArray) objects = lw_edit_copy(document);
    if (objects->len < 20)
        lw_edit_insert(document, "Duplicate", objects, (LwSpot){{1, 1}}, NULL);
}

static void make_random_drafting_edit(LwToolbox *toolbox, GRand *random)
{
    LwDocument *document = toolbox->document;
    const char *group = lw_document_get_selected_group(document);
    g_autoptr(LwMission) prefab = lw_prefab_from_selection(document, "Prefab", NULL);
    if (prefab && lw_document_count_selected(document) < 20)
        lw_toolbox_set_prefab(toolbox, prefab);
    switch (pick(random, 4)) {
    case 0:
        lw_edit_add_game_key(document, pick(random, 2), pick(random, 2) ? "crew" : "music", pick(random, 3),
                             NULL);
        break;
    case 1:
        lw_drafting_add_note(&lw_document_begin(document, "Note")->drafting, "<b>&", (float)pick(random, 40),
                             3);
        lw_document_commit(document);
        break;
    default:
        if (group)
            lw_edit_set_group_state(document, group, pick(random, 2), pick(random, 2), NULL);
        else
            lw_edit_group(document);
    }
}

void make_random_edit(LwToolbox *toolbox, GRand *random)
{
    LwDocument *document = toolbox->document;
    switch (pick(random, 20)) {
    case 0:
        if (lw_document_count_selected(document) < 6)
            lw_edit_delete(document);
        break;
    case 1:
        duplicate(document);
        break;
    case 2:
        lw_edit_swap_walls(document, NULL);
        break;
    case 3:
        lw_edit_align(document, pick(random, 2), pick(random, 3));
        break;
    case 4:
        lw_edit_distribute(document, pick(random, 2));
        break;
    case 5:
        (pick(random, 3) ? lw_edit_transform : lw_edit_transform_mission)(document, pick(random, 4));
        break;
    case 6:
        lw_toolbox_nudge(toolbox, (LwSpot){{0.5, -0.05}}, pick(random, 2));
        lw_toolbox_end_nudge(toolbox);
        break;
    case 7:
        change_random_setting(document, random);
        break;
    case 8:
        lw_edit_merge(document, NULL);
        break;
    case 9:
        make_random_drafting_edit(toolbox, random);
        break;
    default:
        make_random_gesture(toolbox, random);
    }
}
