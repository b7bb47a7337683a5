/* What the tables of kinds must agree on, beyond their size, which the compiler checks. */
#include "common/kind-tools.h"
#include "mission/model/kinds.h"
#include "tools/picking.h"
#include "workbench.h"

static void test_each_kind_has_its_row_depth_and_icon(void)
{
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        const LwKindInfo *info = lw_kind_info(kind);
        g_assert_cmpint(info->kind, ==, kind);
        g_assert_cmpint(info->depth, <, LW_KIND_COUNT);
        g_assert_cmpint(lw_kind_at_depth(info->depth), ==, kind);
        g_assert_cmpint(lw_kind_has_size(kind), ==, lw_field_find(info->fields, "width") != NULL);
        g_assert_cmpint(lw_kind_has_size(kind), ==, info->usual_size.x > 0);
        g_autofree char *icon =
            g_strdup_printf("/app/leeward/Editor/icons/scalable/actions/%s.svg", lw_kind_tool(kind)->icon);
        g_assert_true(g_resources_get_info(icon, 0, NULL, NULL, NULL));
    }
}

static void test_the_highest_is_picked(void)
{
    g_auto(Workbench) bench = workbench_open(lw_mission_new(44, 24));
    for (int depth = 0; depth < LW_KIND_COUNT; depth++) {
        LwKind kind = lw_kind_at_depth(depth);
        LwObject *object = lw_mission_add(lw_document_begin(bench.document, "Add"), kind);
        object->x = object->y = 10;
        lw_document_commit(bench.document);
        g_assert_cmpint(lw_pick_for_click(bench.document, &(LwPointer){{{10, 10}}, .pixel = 0.05})->kind, ==,
                        kind);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/kinds/each-has-its-row-depth-and-icon", test_each_kind_has_its_row_depth_and_icon);
    g_test_add_func("/kinds/the-highest-is-picked", test_the_highest_is_picked);
    return g_test_run();
}
