/* Opening, checking, saving and importing, at a usual size and at ten times it. */
#include "import/import.h"
#include "mission/checks/checks.h"
#include "mission/format/mission-file.h"
#include "support/levels.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <time.h>

enum { RUNS = 5 };

typedef struct {
    LwMission *mission;
    char *json, *streets;
} Scene;

static void open_mission(const Scene *scene)
{
    g_autoptr(LwMission) mission = lw_mission_parse(scene->json, strlen(scene->json), "city", NULL);
    g_assert_nonnull(mission);
}

static void write_mission(const Scene *scene)
{
    g_free(lw_mission_to_json(scene->mission));
}

static void check_mission(const Scene *scene)
{
    g_array_unref(lw_mission_check(scene->mission));
}

static void copy_mission(const Scene *scene)
{
    lw_mission_free(lw_mission_copy(scene->mission));
}

static void import_streets(const Scene *scene)
{
    g_autoptr(LwImport) import = lw_import_open(scene->streets, NULL, NULL);
    g_autoptr(LwImported) imported = lw_import_convert(import, &(LwImportOptions){0}, NULL);
    g_assert_nonnull(imported);
}

/* The path of a temporary street grid of about that many blocks. */
static char *lay_streets(int blocks)
{
    enum { BLOCK = 6, COLUMNS = 1200 };
    int rows = blocks * BLOCK * BLOCK / COLUMNS;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "type octile\nheight %d\nwidth %d\nmap\n", rows, COLUMNS);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < COLUMNS; column++)
            g_string_append_c(text, row % BLOCK > 1 && column % BLOCK > 1 ? '@' : '.');
        g_string_append_c(text, '\n');
    }
    char *path = NULL;
    g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
    return path;
}

static double best_milliseconds(void (*job)(const Scene *), const Scene *scene)
{
    clock_t best = 0;
    for (int run = 0; run < RUNS; run++) {
        clock_t start = clock();
        job(scene);
        clock_t spent = clock() - start;
        best = run == 0 ? spent : MIN(best, spent);
    }
    return 1000.0 * (double)best / CLOCKS_PER_SEC;
}

int main(void)
{
    static const struct {
        const char *name;
        void (*run)(const Scene *);
    } jobs[] = {{"open", open_mission},
                {"write", write_mission},
                {"check", check_mission},
                {"copy", copy_mission},
                {"import", import_streets}};
    for (int objects = 2000; objects <= 20000; objects *= 10) {
        g_autoptr(LwMission) mission = lw_generate_big_city(objects, 1);
        g_autofree char *json = lw_mission_to_json(mission), *streets = lay_streets(objects);
        for (gsize i = 0; i < G_N_ELEMENTS(jobs); i++)
            printf("%-6s %5d objects %7.2f ms of CPU time\n", jobs[i].name, objects,
                   best_milliseconds(jobs[i].run, &(Scene){mission, json, streets}));
        g_remove(streets);
    }
    return 0;
}
