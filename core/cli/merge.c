/* A merge driver for git. */
#include "mission/compare/merge.h"

#include "base/file.h"
#include "mission/checks/checks.h"
#include "mission/format/mission-file.h"
#include "output.h"

static void remove_scratch_file(void *path)
{
    lw_file_remove(path, NULL);
    g_free(path);
}

/* Git's own merge of lines, which marks each conflict as its users know. The result takes the place of
 * `target`. */
static LwExit merge_lines(char *const files[LW_SIDE_COUNT], const char *target, GError **error)
{
    enum { MOST_CONFLICTS = 127 }; /* a higher status is a failure */
    g_autoptr(GSubprocess) git = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE, error, "git", "merge-file", "--stdout", "-L", "ours", "-L", "base",
        "-L", "theirs", "--", files[LW_SIDE_OURS], files[LW_SIDE_BASE], files[LW_SIDE_THEIRS], NULL);
    g_autoptr(GBytes) merged = NULL;
    if (!git || !g_subprocess_communicate(git, NULL, NULL, &merged, NULL, error))
        return LW_EXIT_UNUSABLE;
    if (!g_subprocess_get_if_exited(git) || g_subprocess_get_exit_status(git) > MOST_CONFLICTS)
        return lw_refuse(error, _("git could not merge the lines of %s."), target);
    gsize size;
    const char *data = g_bytes_get_data(merged, &size);
    lw_file_save(target, size > 0 ? data : "", (gssize)size, error);
    return g_subprocess_get_successful(git) ? LW_EXIT_PASSED : LW_EXIT_FAILED;
}

/* The merges that each side wins differ only where the sides conflict, so only those lines get markers. */
static void mark_conflicts(const LwMission *const sides[LW_SIDE_COUNT], const char *target, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(remove_scratch_file);
    for (LwSide winner = 0; winner < LW_SIDE_COUNT; winner++) {
        g_autoptr(LwMission) merged = lw_mission_merge(sides, winner, NULL, error);
        g_autofree char *text = merged ? lw_mission_to_json(merged) : NULL;
        char *path = text ? lw_file_save_scratch(text, error) : NULL;
        if (!path)
            return;
        g_ptr_array_add(files, path);
    }
    merge_lines((char **)files->pdata, target, error);
}

/* With no project: git's copies are not where the mission is. */
static LwMission *load_side(const char *path)
{
    g_autoptr(LwJson) json = lw_json_load(path, NULL);
    LwMission *mission = json ? lw_mission_read(json, json->root, NULL) : NULL;
    /* An export would lose its record of the verdict. */
    if (mission && mission->exported)
        g_clear_pointer(&mission, lw_mission_free);
    return mission;
}

static LwExit run(const LwCall *call, GError **error)
{
    const char *target = call->paths[LW_SIDE_OURS];
    const char *name = call->path_count > LW_SIDE_COUNT ? call->paths[LW_SIDE_COUNT] : target;
    g_autoptr(LwMission) base = load_side(call->paths[LW_SIDE_BASE]), ours = load_side(target),
                         theirs = load_side(call->paths[LW_SIDE_THEIRS]);
    if (!base || !ours || !theirs)
        return merge_lines(call->paths, target, error);

    const LwMission *sides[] = {[LW_SIDE_BASE] = base, [LW_SIDE_OURS] = ours, [LW_SIDE_THEIRS] = theirs};
    g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(LwMission) merged = lw_mission_merge(sides, LW_SIDE_OURS, conflicts, error);
    for (guint i = 0; i < conflicts->len; i++)
        lw_complain("%s: %s", name, (const char *)conflicts->pdata[i]);
    if (!merged) {
        g_prefix_error(error, "%s: ", name);
        return LW_EXIT_UNUSABLE;
    }
    if (conflicts->len > 0) {
        mark_conflicts(sides, target, error);
        if (!*error)
            lw_complain("%s: %s", name, _("The rest is merged. Choose between the lines that are marked."));
        return LW_EXIT_FAILED;
    }
    lw_mission_save(merged, target, error);
    return LW_EXIT_PASSED;
}

const LwSubcommand lw_merge_command = {
    .name = "merge",
    .arguments = N_("BASE OURS THEIRS [NAME]"),
    .summary = N_("Merge two versions of a mission into OURS, as git's merge driver"),
    .least_paths = LW_SIDE_COUNT,
    .most_paths = LW_SIDE_COUNT + 1,
    .run = run,
};
