#include "game-keys.h"

#include "mission/format/game-data.h"

#include <glib/gi18n.h>

/* Of the holders' `unknown` members. Sets `places` to what they are, as in LwTeamKey. */
static GPtrArray *list_holders(LwDocument *document, LwKeyHolder holder, guint *places)
{
    GPtrArray *holders =
        holder == LW_KEYS_OF_SELECTION ? lw_document_list_selected(document) : g_ptr_array_new();
    *places = holder == LW_KEYS_OF_MISSION ? LW_PLACE_MISSION : 0;
    for (guint i = 0; i < holders->len; i++) {
        LwObject *object = holders->pdata[i];
        *places |= 1u << object->kind;
        holders->pdata[i] = &object->unknown;
    }
    if (holder == LW_KEYS_OF_MISSION)
        g_ptr_array_add(holders, (void *)&lw_document_get_mission(document)->unknown[LW_PART_TOP]);
    return holders;
}

static void key_clear(void *data)
{
    LwGameKey *key = data;
    g_free(key->key);
    g_free(key->json);
    g_strfreev(key->choices);
}

static void find_type(LwGameKey *key, const char *example, const LwTeamKey *declared)
{
    if (example) {
        bool is_number = *example == '-' || g_ascii_isdigit(*example);
        key->is_raw = strchr("[{n", *example) != NULL;
        key->type = is_number                ? LW_KEY_TYPE_NUMBER
                    : strchr("tf", *example) ? LW_KEY_TYPE_SWITCH
                                             : LW_KEY_TYPE_TEXT;
    }
    if (declared && (!example || (declared->type == LW_KEY_TYPE_CHOICE && *example == '"')))
        key->type = declared->type;
    if (declared && key->type == LW_KEY_TYPE_CHOICE)
        key->choices = g_strdupv(declared->choices);
}

static void add_key(GArray *keys, const char *name, const GPtrArray *distinct, const LwProject *project)
{
    for (guint i = 0; i < keys->len; i++)
        if (lw_json_key_matches(g_array_index(keys, LwGameKey, i).key, name))
            return;
    LwGameKey key = {.key = g_strdup(name), .json = lw_game_data_dup_json(distinct->pdata[0], name)};
    for (guint i = 1; i < distinct->len && !key.is_mixed; i++) {
        g_autofree char *json = lw_game_data_dup_json(distinct->pdata[i], name);
        key.is_mixed = g_strcmp0(json, key.json) != 0;
        if (!key.json)
            key.json = g_steal_pointer(&json);
    }
    find_type(&key, key.json, lw_project_find_key(project, name));
    if (key.is_mixed)
        g_clear_pointer(&key.json, g_free);
    g_array_append_val(keys, key);
}

GArray *lw_game_keys_list(LwDocument *document, LwKeyHolder holder, guint most)
{
    guint places;
    g_autoptr(GPtrArray) holders = list_holders(document, holder, &places);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) distinct = g_ptr_array_new();
    for (guint i = 0; i < holders->len; i++) {
        char *members = *(GRefString **)holders->pdata[i];
        if (g_hash_table_add(seen, members ? members : (char *)""))
            g_ptr_array_add(distinct, members);
    }

    GArray *keys = g_array_new(false, false, sizeof(LwGameKey));
    g_array_set_clear_func(keys, key_clear);
    const LwProject *project = lw_document_get_mission(document)->project;
    for (guint i = 0; project && places && i < project->keys->len && keys->len < most; i++) {
        const LwTeamKey *declared = &g_array_index(project->keys, LwTeamKey, i);
        if ((declared->places & places) == places)
            add_key(keys, declared->key, distinct, project);
    }
    for (guint i = 0; i < distinct->len && keys->len < most; i++) {
        g_auto(GStrv) names = lw_game_data_list_keys(distinct->pdata[i]);
        for (char **name = names; *name && keys->len < most; name++)
            add_key(keys, *name, distinct, project);
    }
    return keys;
}

char *lw_game_key_dup_text(const LwGameKey *key)
{
    if (!key->json || *key->json != '"')
        return g_strdup(key->json ? key->json : "");
    g_autoptr(LwJson) value = lw_json_parse(key->json, strlen(key->json), key->key, NULL);
    return g_strdup(value ? value->root->valuestring : "");
}

bool lw_game_key_parse(const LwGameKey *key, const char *text, char **json, GError **error)
{
    bool is_text = !key->is_raw && key->type != LW_KEY_TYPE_NUMBER;
    *json = is_text ? lw_game_data_quote(text) : NULL;
    if (is_text || !*text)
        return true;
    /* As JSON first, which keeps every digit of a long whole number. */
    g_autoptr(LwJson) value = lw_json_parse(text, strlen(text), key->key, key->is_raw ? error : NULL);
    double number;
    if (value && (key->is_raw || cJSON_IsNumber(value->root)))
        *json = lw_json_dup_text(value->root);
    else if (!key->is_raw && lw_number_parse(text, &number))
        *json = g_strdup(lw_double_digits(number).text);
    else if (!key->is_raw)
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID, _("“%s” is not a number"), text);
    return *json != NULL;
}

static void set_key(LwDocument *document, LwKeyHolder holder, const char *key, const char *json,
                    bool replaces)
{
    /* Translators: undo steps. %s is a key, such as "x-music". */
    g_autofree char *step = g_strdup_printf(json ? _("Set %s") : _("Remove %s"), key);
    lw_document_begin(document, step);
    guint places;
    g_autoptr(GPtrArray) holders = list_holders(document, holder, &places);
    for (guint i = 0; i < holders->len; i++) {
        g_autofree char *old = lw_game_data_dup_json(*(GRefString **)holders->pdata[i], key);
        if (replaces || !old)
            lw_game_data_set(holders->pdata[i], key, json);
    }
    lw_document_commit(document);
}

void lw_edit_set_game_key(LwDocument *document, LwKeyHolder holder, const char *key, const char *json)
{
    set_key(document, holder, key, json, true);
}

bool lw_edit_add_game_key(LwDocument *document, LwKeyHolder holder, const char *name, LwKeyType type,
                          GError **error)
{
    static const char *const empty[LW_KEY_TYPE_COUNT] = {[LW_KEY_TYPE_TEXT] = "\"\"",
                                                         [LW_KEY_TYPE_NUMBER] = "0",
                                                         [LW_KEY_TYPE_SWITCH] = "false",
                                                         [LW_KEY_TYPE_CHOICE] = "\"\""};
    g_autofree char *bare = g_strstrip(lw_name_dup(name + (g_ascii_strncasecmp(name, "x-", 2) == 0 ? 2 : 0)));
    g_autofree char *key = g_strconcat("x-", bare, NULL);
    if (!*bare) {
        g_set_error_literal(error, LW_ERROR, LW_ERROR_INVALID, _("A key needs a name"));
        return false;
    }
    set_key(document, holder, key, empty[type], false);
    return true;
}
