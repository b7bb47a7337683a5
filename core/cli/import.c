#include "import/import.h"

#include "guard.h"
#include "missions.h"
#include "output.h"
#include "publish/evidence-json.h"
#include "publish/table.h"

static int level = 1;
static char *cell_size_text, **walls, **bridges, **left_out;
static gboolean list;

static const GOptionEntry options[] = {
    {"level", 0, 0, G_OPTION_ARG_INT, &level, N_("Which of the file's levels to take, counted from 1"), "N"},
    {"cell-size", 0, 0, G_OPTION_ARG_FILENAME, &cell_size_text, N_("Arena units to a cell or a tile"),
     N_("SIZE")},
    {"walls", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &walls, N_("Make buildings of this layer; may be repeated"),
     N_("LAYER")},
    {"bridges", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &bridges,
     N_("Make low bridges of this layer; may be repeated"), N_("LAYER")},
    {"leave-out", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &left_out,
     N_("Take nothing from this layer; may be repeated"), N_("LAYER")},
    {"list", 0, 0, G_OPTION_ARG_NONE, &list, N_("Only list the file's levels and layers"), NULL},
    G_OPTION_ENTRY_NULL,
};

static void list_contents(const char *path, LwImport *import, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    lw_append_line(out, "%s: %s", path, lw_import_format_label(lw_import_get_format(import)));
    g_autoptr(LwTable) levels = lw_table_new("rl");
    lw_table_add_headings(levels, (const char *[]){N_("Level"), N_("Name")});
    for (int i = 0; i < lw_import_count_levels(import); i++) {
        lw_table_addf(levels, "%d", i + 1);
        lw_table_add(levels, lw_import_get_level_name(import, i));
    }
    lw_table_write_text(levels, out);
    g_autoptr(LwTable) layers = lw_table_new("ll");
    lw_table_add_headings(layers, (const char *[]){N_("Layer"), N_("Holds")});
    for (int i = 0; i < lw_import_count_layers(import); i++) {
        const LwImportLayer *layer = lw_import_get_layer(import, i);
        lw_table_add(layers, layer->name);
        g_autofree char *summary = lw_import_layer_dup_summary(layer);
        lw_table_add(layers, summary);
    }
    lw_table_write_text(layers, out);
    lw_print(out->str, error);
}

static void list_contents_as_json(LwImport *import, GError **error)
{
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, "leeward-contents");
    lw_json_begin_list(&writer, "levels", LW_JSON_LINES);
    for (int i = 0; i < lw_import_count_levels(import); i++)
        lw_json_put_string(&writer, NULL, lw_import_get_level_name(import, i));
    lw_json_end_list(&writer);
    lw_json_begin_list(&writer, "layers", LW_JSON_LINES);
    for (int i = 0; i < lw_import_count_layers(import); i++)
        lw_json_put_string(&writer, NULL, lw_import_get_layer(import, i)->name);
    lw_json_end_list(&writer);
    lw_print_json(&writer, error);
}

static bool choose_layers(LwImport *import, char **names, LwLayerRole role, GError **error)
{
    for (; names && *names; names++)
        if (!lw_import_choose_layer(import, *names, role, error))
            return false;
    return true;
}

static void put_sentences(LwJsonWriter *writer, const char *key, const GPtrArray *sentences)
{
    lw_json_begin_list(writer, key, LW_JSON_LINES);
    for (guint i = 0; i < sentences->len; i++)
        lw_json_put_string(writer, NULL, sentences->pdata[i]);
    lw_json_end_list(writer);
}

static void append_sentences(GString *out, const char *heading, const GPtrArray *sentences)
{
    if (sentences->len > 0)
        lw_append_line(out, "%s", heading);
    for (guint i = 0; i < sentences->len; i++)
        lw_append_line(out, "  %s", (const char *)sentences->pdata[i]);
}

static char *dup_account(const LwCall *call, const LwImported *imported)
{
    g_autoptr(GArray) problems = lw_mission_check(imported->mission);
    if (call->format == LW_REPORT_JSON) {
        LwJsonWriter writer = {0};
        lw_json_begin_document(&writer, NULL, "leeward-import");
        put_sentences(&writer, "taken", imported->taken);
        g_autoptr(GPtrArray) all = g_ptr_array_new();
        for (guint i = 0; i < imported->mission->omissions->len; i++)
            g_ptr_array_add(all, lw_mission_get_omission(imported->mission, i)->text);
        g_ptr_array_extend(all, imported->left_out, NULL, NULL);
        put_sentences(&writer, "left_out", all);
        lw_json_put_problems(&writer, "problems", problems);
        lw_json_end_object(&writer);
        return lw_json_finish(&writer);
    }
    GString *out = g_string_new(NULL);
    append_sentences(out, _("Taken:"), imported->taken);
    append_sentences(out, _("Left out:"), imported->left_out);
    bool unsound = lw_append_problems(out, call->output, problems);
    if (imported->mission->omissions->len > 0)
        lw_append_line(out, "%s",
                       _("Once you have dealt with something that was not imported, mark it so in the "
                         "editor, or delete it from the file's \"not_imported\" list."));
    lw_append_line(out,
                   unsound ? _("Wrote %s as a draft, which cannot be flown until its errors are mended.")
                           : _("Wrote %s."),
                   call->output);
    return g_string_free(out, FALSE);
}

static bool guard_linked_files(const LwCall *call, const LwImported *imported, GError **error)
{
    for (char **output = call->output_paths; *output; output++)
        for (guint i = 0; i < imported->linked_paths->len; i++)
            if (!lw_guard_input(call, *output, imported->linked_paths->pdata[i], error))
                return false;
    return true;
}

static LwExit run(const LwCall *call, GError **error)
{
    if (!list && !call->output)
        return lw_refuse(error, _("Name the file to write, with -o FILE."));
    LwImportOptions chosen = {0};
    if (!lw_option_read_number("--cell-size", cell_size_text, 0.01f, LW_MAX_ARENA, &chosen.cell_size, error))
        return LW_EXIT_UNUSABLE;
    g_autoptr(LwImport) import = lw_import_open(call->paths[0], NULL, error);
    if (import && list) {
        if (call->format == LW_REPORT_JSON)
            list_contents_as_json(import, error);
        else
            list_contents(call->paths[0], import, error);
        return LW_EXIT_PASSED;
    }
    if (!import || !lw_option_in_range("--level", level, 1, lw_import_count_levels(import), error) ||
        !choose_layers(import, walls, LW_LAYER_BUILDINGS, error) ||
        !choose_layers(import, bridges, LW_LAYER_BRIDGES, error) ||
        !choose_layers(import, left_out, LW_LAYER_LEFT_OUT, error))
        return LW_EXIT_UNUSABLE;
    chosen.level = level - 1;
    g_autoptr(LwImported) imported = lw_import_convert(import, &chosen, error);
    if (!imported || !guard_linked_files(call, imported, error) ||
        !lw_write_mission(call, imported->mission, NULL, error))
        return LW_EXIT_UNUSABLE;
    g_autofree char *account = dup_account(call, imported);
    lw_print_account(call, account, error);
    return LW_EXIT_PASSED;
}

const LwSubcommand lw_import_command = {
    .name = "import",
    .arguments = N_("FILE -o FILE"),
    .summary = N_("Make a mission from a Tiled map, an LDtk level, a Sokoban level or a number grid"),
    .least_paths = 1,
    .most_paths = 1,
    .shared = LW_TAKES_OUTPUT,
    .formats = LW_TEXT_OR_JSON,
    .writes = LW_CONTENTS_MISSION,
    .options = options,
    .run = run,
};
