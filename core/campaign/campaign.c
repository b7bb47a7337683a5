#include "campaign.h"

#include "base/file.h"
#include "base/path.h"
#include "base/shared-string.h"
#include "mission/format/key-meaning.h"
#include "mission/format/project-file.h"

#include <glib/gi18n.h>

static const char *const campaign_keys[] = {"format", "version", "name", "missions", "validation", NULL};

static void entry_free(void *data)
{
    LwCampaignEntry *entry = data;
    g_free(entry->path);
    lw_mission_free(entry->embedded);
    g_free(entry);
}

static LwCampaignEntry *append_entry(LwCampaign *campaign)
{
    LwCampaignEntry *entry = g_new0(LwCampaignEntry, 1);
    g_ptr_array_add(campaign->entries, entry);
    return entry;
}

LwCampaign *lw_campaign_new(const char *name)
{
    LwCampaign *campaign = g_new0(LwCampaign, 1);
    campaign->name = lw_name_dup(name);
    campaign->entries = g_ptr_array_new_with_free_func(entry_free);
    return campaign;
}

LwCampaign *lw_campaign_copy(const LwCampaign *campaign)
{
    LwCampaign *copy = lw_campaign_new(campaign->name);
    copy->file = g_strdup(campaign->file);
    copy->unknown = lw_shared_acquire(campaign->unknown);
    for (guint i = 0; i < campaign->entries->len; i++) {
        const LwCampaignEntry *entry = campaign->entries->pdata[i];
        *append_entry(copy) = (LwCampaignEntry){g_strdup(entry->path),
                                                entry->embedded ? lw_mission_copy(entry->embedded) : NULL};
    }
    return copy;
}

void lw_campaign_free(LwCampaign *campaign)
{
    if (!campaign)
        return;
    g_free(campaign->name);
    g_free(campaign->file);
    g_ptr_array_unref(campaign->entries);
    lw_shared_clear(&campaign->unknown);
    g_free(campaign);
}

bool lw_campaign_add(LwCampaign *campaign, const char *path, GError **error)
{
    if (campaign->entries->len >= LW_MAX_CAMPAIGN_MISSIONS) {
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("A campaign can have at most %d missions."),
                    LW_MAX_CAMPAIGN_MISSIONS);
        return false;
    }
    append_entry(campaign)->path = lw_path_dup_absolute(path, NULL);
    return true;
}

void lw_campaign_move(LwCampaign *campaign, int from, int to)
{
    g_ptr_array_insert(campaign->entries, to, g_ptr_array_steal_index(campaign->entries, (guint)from));
}

int lw_campaign_find_file(const LwCampaign *campaign, const char *path)
{
    for (guint i = 0; i < campaign->entries->len; i++) {
        const LwCampaignEntry *entry = campaign->entries->pdata[i];
        if (entry->path && lw_path_is_same_file(entry->path, path))
            return (int)i;
    }
    return -1;
}

static bool read_entry(LwCampaignEntry *entry, const char *folder, const LwJson *json, const cJSON *node,
                       GError **error)
{
    if (cJSON_IsObject(node)) {
        entry->embedded = lw_mission_read(json, node, error);
        /* The file is a campaign all the same, and must not be passed over as something else. */
        if (!entry->embedded && error && (*error)->code == LW_ERROR_OTHER_FORMAT)
            (*error)->code = LW_ERROR_INVALID;
        return entry->embedded != NULL;
    }
    const char *written = "";
    if (!lw_json_read_string(json, node, &written, error))
        return false;
    if (!*written)
        return lw_json_fail(json, node, error, _("expected the name of a mission's file"));
    entry->path = lw_path_dup_referred(written, folder);
    return true;
}

LwCampaign *lw_campaign_read(const LwJson *json, const char *path, GError **error)
{
    LwKeySet keys = {.others = campaign_keys};
    const char *name = NULL;
    if (!lw_json_expect_format(json, json->root, LW_CAMPAIGN_FORMAT, "missions", error) ||
        !lw_json_read_string(json, lw_json_get(json->root, "name"), &name, error))
        return NULL;
    const cJSON *missions = lw_json_require(json, json->root, "missions", error);
    if (!missions || !lw_json_expect_list(json, missions, error) ||
        !lw_json_limit(json, missions, LW_MAX_CAMPAIGN_MISSIONS, error))
        return NULL;

    g_autoptr(LwCampaign) campaign = lw_campaign_new(name);
    campaign->file = lw_path_dup_absolute(path, NULL);
    g_autofree char *folder = lw_path_dup_folder(path);
    g_autoptr(LwProject) project = lw_project_find_for(path);
    for (const cJSON *item = missions->child; item; item = item->next) {
        LwCampaignEntry *entry = append_entry(campaign);
        if (!read_entry(entry, folder, json, item, error))
            return NULL;
        if (entry->embedded && !entry->embedded->exported)
            lw_mission_set_project(entry->embedded, project);
    }
    lw_unknown_collect(&campaign->unknown, keys, json->root);
    return g_steal_pointer(&campaign);
}

LwCampaign *lw_campaign_load(const char *path, GError **error)
{
    g_autoptr(LwJson) json = lw_json_load(path, error);
    return json ? lw_campaign_read(json, path, error) : NULL;
}

char *lw_campaign_to_json(const LwCampaign *campaign, const char *path)
{
    g_autofree char *folder = lw_path_dup_folder(path);
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, LW_CAMPAIGN_FORMAT);
    lw_json_put_string(&writer, "name", campaign->name);
    lw_json_begin_list(&writer, "missions", LW_JSON_LINES);
    for (guint i = 0; i < campaign->entries->len; i++) {
        const LwCampaignEntry *entry = campaign->entries->pdata[i];
        if (entry->embedded) {
            lw_json_begin_document(&writer, NULL, LW_MISSION_FORMAT);
            lw_mission_write_members(entry->embedded, &writer, LW_WRITE_SOURCE);
            lw_json_end_object(&writer);
        } else {
            g_autofree char *relative = lw_path_dup_relative(entry->path, folder);
            lw_json_put_string(&writer, NULL, relative);
        }
    }
    lw_json_end_list(&writer);
    lw_unknown_write(campaign->unknown, &writer);
    lw_json_end_object(&writer);
    return lw_json_finish(&writer);
}

bool lw_campaign_save(const LwCampaign *campaign, const char *path, GError **error)
{
    g_autofree char *text = lw_campaign_to_json(campaign, path);
    g_autofree char *name = g_filename_display_name(path);
    /* From another folder, a mission's path may have grown past the limit. */
    g_autoptr(LwJson) json = lw_json_parse(text, strlen(text), name, error);
    g_autoptr(LwCampaign) reopened = json ? lw_campaign_read(json, path, error) : NULL;
    return reopened && lw_file_save(path, text, -1, error);
}

bool lw_campaign_require_sound(const LwCampaign *campaign, GError **error)
{
    if (campaign->entries->len == 0) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_UNSOUND, _("The campaign has no missions."));
        return false;
    }
    const char *cursor = campaign->unknown;
    for (LwUnknownMember member; lw_unknown_next(&cursor, &member);) {
        LwKeyMeaning meaning =
            lw_unknown_guess_meaning(LW_SCOPE_OTHER_FILE, (LwKeySet){.others = campaign_keys}, member);
        if (meaning.reading != LW_KEY_NOTE) {
            g_autofree char *key = g_strndup(member.key, member.key_length);
            g_autofree char *text = lw_key_meaning_dup_text(meaning, LW_SCOPE_OTHER_FILE, key);
            g_set_error_literal(error, LW_ERROR, LW_ERROR_UNSOUND, text);
            return false;
        }
    }
    return true;
}

LwMission *lw_campaign_load_mission(const LwCampaign *campaign, int index, GError **error)
{
    const LwCampaignEntry *entry = campaign->entries->pdata[index];
    if (!entry->embedded)
        return lw_mission_load(entry->path, error);
    LwMission *mission = lw_mission_copy(entry->embedded);
    if (entry->path || campaign->file)
        lw_mission_join_project(mission, entry->path ? entry->path : campaign->file);
    return mission;
}

char *lw_campaign_dup_entry_label(const LwCampaign *campaign, int index)
{
    const LwCampaignEntry *entry = campaign->entries->pdata[index];
    if (entry->path)
        return g_filename_display_basename(entry->path);
    return *entry->embedded->name ? g_strdup(entry->embedded->name)
                                  : g_strdup_printf(_("Mission %d"), index + 1);
}

/* A report has "missions" too, but they are neither names of files nor missions. Those mark a campaign even
 * if its "format" is misspelt, so that it is not passed over as some other kind of file. */
static bool is_campaign(const cJSON *root)
{
    const char *format = cJSON_GetStringValue(lw_json_get(root, "format"));
    if (format && lw_json_key_matches(format, LW_CAMPAIGN_FORMAT))
        return true;
    const cJSON *missions = lw_json_get(root, "missions");
    return missions && !lw_json_get(root, "arena") &&
           (cJSON_IsString(missions->child) || lw_json_get(missions->child, "arena"));
}

bool lw_load_mission_or_campaign(const char *path, LwMission **mission, LwCampaign **campaign, GError **error)
{
    *mission = NULL;
    *campaign = NULL;
    g_autoptr(LwJson) json = lw_json_load(path, error);
    if (json && is_campaign(json->root))
        *campaign = lw_campaign_read(json, path, error);
    else if (json)
        *mission = lw_mission_read(json, json->root, error);
    if (*mission)
        lw_mission_join_project(*mission, path);
    return *mission || *campaign;
}
