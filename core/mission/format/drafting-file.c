/* The keys that begin with "editor_". */
#include "mission-file-private.h"

LwKeySet lw_group_state_keys(void)
{
    static const char *const others[] = {"name", "hidden", "locked", NULL};
    return (LwKeySet){.others = others};
}

LwKeySet lw_note_keys(void)
{
    static const char *const others[] = {"text", NULL};
    return (LwKeySet){lw_note_fields(), others};
}

LwKeySet lw_reference_image_keys(void)
{
    static const char *const others[] = {"path", NULL};
    return (LwKeySet){lw_reference_image_fields(), others};
}

static bool require_text(const LwJson *json, const cJSON *object, const char *key, const char **text,
                         GError **error)
{
    return lw_json_expect_object(json, object, error) && lw_json_require(json, object, key, error) &&
           lw_json_read_string(json, lw_json_get(object, key), text, error);
}

static bool read_group(LwDrafting *drafting, const LwJson *json, const cJSON *node, GError **error)
{
    const char *name = NULL;
    bool hidden = false, locked = false;
    if (!require_text(json, node, "name", &name, error) ||
        !lw_json_read_bool(json, lw_json_get(node, "hidden"), &hidden, error) ||
        !lw_json_read_bool(json, lw_json_get(node, "locked"), &locked, error))
        return false;
    g_autoptr(GRefString) unknown = NULL;
    lw_unknown_collect(&unknown, lw_group_state_keys(), node);
    lw_drafting_set_group(drafting, (LwGroupState){(char *)name, unknown, hidden, locked});
    return true;
}

static bool read_note(LwDrafting *drafting, const LwJson *json, const cJSON *node, GError **error)
{
    const char *text = NULL;
    if (!require_text(json, node, "text", &text, error))
        return false;
    LwNote *note = lw_drafting_add_note(drafting, text, 0, 0);
    return lw_fields_read(lw_note_keys(), note, &note->unknown, json, node, error);
}

static bool read_image(LwReferenceImage *image, const LwJson *json, const cJSON *node, GError **error)
{
    const char *path = NULL;
    if (!require_text(json, node, "path", &path, error))
        return false;
    lw_reference_image_set_path(image, path);
    return lw_fields_read(lw_reference_image_keys(), image, &image->unknown, json, node, error);
}

bool lw_drafting_read(LwDrafting *drafting, const LwJson *json, const cJSON *mission, GError **error)
{
    const cJSON *groups = lw_json_get(mission, "editor_groups"),
                *notes = lw_json_get(mission, "editor_notes");
    if (!lw_json_expect_list(json, groups, error) ||
        !lw_json_limit(json, groups, LW_MAX_GROUP_STATES, error) ||
        !lw_json_expect_list(json, notes, error) || !lw_json_limit(json, notes, LW_MAX_NOTES, error))
        return false;
    for (const cJSON *item = groups ? groups->child : NULL; item; item = item->next)
        if (!read_group(drafting, json, item, error))
            return false;
    for (const cJSON *item = notes ? notes->child : NULL; item; item = item->next)
        if (!read_note(drafting, json, item, error))
            return false;
    const cJSON *image = lw_json_get(mission, "editor_image");
    return !image || read_image(&drafting->image, json, image, error);
}

static void write_groups(const GArray *groups, LwJsonWriter *writer)
{
    lw_json_begin_list(writer, "editor_groups", LW_JSON_LINES);
    for (guint i = 0; i < groups->len; i++) {
        const LwGroupState *group = &g_array_index(groups, LwGroupState, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(writer, "name", group->name);
        lw_json_put_bool(writer, "hidden", group->hidden);
        lw_json_put_bool(writer, "locked", group->locked);
        lw_unknown_write(group->unknown, writer);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

static void write_notes(const GArray *notes, LwJsonWriter *writer)
{
    lw_json_begin_list(writer, "editor_notes", LW_JSON_LINES);
    for (guint i = 0; i < notes->len; i++) {
        const LwNote *note = &g_array_index(notes, LwNote, i);
        lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
        lw_json_put_string(writer, "text", note->text);
        lw_fields_write(lw_note_fields(), note, writer);
        lw_unknown_write(note->unknown, writer);
        lw_json_end_object(writer);
    }
    lw_json_end_list(writer);
}

void lw_drafting_write(const LwDrafting *drafting, LwJsonWriter *writer)
{
    if (drafting->groups->len > 0)
        write_groups(drafting->groups, writer);
    if (drafting->notes->len > 0)
        write_notes(drafting->notes, writer);
    if (!drafting->image.path)
        return;
    lw_json_begin_object(writer, "editor_image", LW_JSON_INLINE);
    lw_json_put_string(writer, "path", drafting->image.path);
    lw_fields_write(lw_reference_image_fields(), &drafting->image, writer);
    lw_unknown_write(drafting->image.unknown, writer);
    lw_json_end_object(writer);
}
