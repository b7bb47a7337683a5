/* Custom properties. A map holds only the values that differ from their class's; the classes are in the
 * project. */
#include "import/common/properties.h"
#include "reader.h"

#include <glib/gi18n.h>

typedef struct {
    LwTiledReader *reader;
    LwNode node; /* for a fault */
    GArray *properties;
} List;

bool lw_tiled_count_properties(LwTiledReader *reader, LwNode node, guint count)
{
    reader->property_count += count;
    if (reader->property_count > LW_MAX_IMPORT_STEPS)
        lw_node_fail(node, NULL, LW_ERROR_LIMIT, _("the level is past the limit of %d pieces and properties"),
                     LW_MAX_IMPORT_STEPS);
    return !node.reading->error;
}

static void append(List *list, LwProperty property)
{
    if (!lw_tiled_count_properties(list->reader, list->node, 1))
        return;
    if (!list->properties)
        list->properties = lw_tiled_new_array(list->reader, sizeof property);
    g_array_append_val(list->properties, property);
}

static void append_json(List *list, const char *group, const char *name, const cJSON *value)
{
    if (!cJSON_IsObject(value))
        append(list, lw_property_of_json(group, name, value));
    for (const cJSON *member = cJSON_IsObject(value) ? value->child : NULL; member; member = member->next)
        append_json(list, name, member->string, member);
}

static void append_item(List *list, const char *group, LwNode item, int depth);

static void append_defaults(List *list, const char *group, const char *class_name, int depth)
{
    const LwNode *class = g_hash_table_lookup(list->reader->classes, class_name);
    if (!class || !lw_tiled_count_properties(list->reader, list->node, 1))
        return;
    if (depth >= LW_MAX_JSON_DEPTH)
        lw_node_fail(*class, NULL, LW_ERROR_INVALID, _("the class \"%s\" contains itself"), class_name);
    for (LwNode member = lw_node_first(*class, "members", "property"); lw_node_exists(member);
         member = lw_node_next(member, "property"))
        append_item(list, group, member, depth + 1);
}

static void append_listed(List *list, const char *group, LwNode node, int depth)
{
    LwNode holder = node.xml ? lw_node_child(node, "properties") : node;
    for (LwNode item = lw_node_first(holder, "properties", "property"); lw_node_exists(item);
         item = lw_node_next(item, "property"))
        append_item(list, group, item, depth);
}

static const char *xml_value_of(const LwXmlElement *element)
{
    /* Text of several lines is the element's content, and an object type's value is its "default". */
    const char *value =
        lw_xml_get(element, "value") ? lw_xml_get(element, "value") : lw_xml_get(element, "default");
    return value ? value : element->text ? element->text->str : "";
}

static void append_item(List *list, const char *group, LwNode item, int depth)
{
    const char *name = lw_node_text(item, "name");
    const cJSON *value = lw_json_get(item.json, "value");
    if (!cJSON_IsObject(value) && !g_str_equal(lw_node_text(item, "type"), "class")) {
        append(list, item.xml ? lw_property_of_text(group, name, xml_value_of(item.xml))
                              : lw_property_of_json(group, name, value));
        return;
    }
    /* A property of class Wind is the wind, whatever it is called. */
    const char *class_name = lw_node_text(item, "propertytype");
    bool is_section = lw_json_key_matches(class_name, "wind") || lw_json_key_matches(class_name, "rules");
    const char *own_group = is_section ? class_name : name;
    gint64 before = list->reader->property_count;
    append_defaults(list, own_group, class_name, depth);
    if (value)
        append_json(list, NULL, own_group, value);
    append_listed(list, own_group, item, depth + 1);
    /* All its values are the defaults of a project that is not there. */
    if (list->reader->property_count == before)
        append(list, lw_property_of_text(group, own_group, ""));
}

const GArray *lw_tiled_read_keyed_properties(LwTiledReader *reader, LwNode object)
{
    List list = {reader, object, NULL};
    for (const cJSON *member = object.json ? object.json->child : NULL; member; member = member->next)
        append_json(&list, NULL, member->string, member);
    return list.properties;
}

static const GArray *read_list(LwTiledReader *reader, LwNode node, const char *class_name)
{
    if (cJSON_IsObject(lw_json_get(node.json, "properties")))
        return lw_tiled_read_keyed_properties(reader, lw_node_child(node, "properties"));
    List list = {reader, node, NULL};
    if (*class_name)
        append_defaults(&list, NULL, class_name, 0);
    append_listed(&list, NULL, node, 0);
    return list.properties;
}

const GArray *lw_tiled_read_properties(LwTiledReader *reader, LwNode node)
{
    return read_list(reader, node, "");
}

const GArray *lw_tiled_read_all_properties(LwTiledReader *reader, LwNode node)
{
    return read_list(reader, node, lw_node_text(node, "class"));
}

/* The first by name in the nearest folder that has one, from `folder` upward; or NULL. */
static char *find_project(const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autofree char *first = NULL;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (g_str_has_suffix(name, ".tiled-project") && name[0] != '.' &&
            (!first || strcmp(name, first) < 0)) {
            g_free(first);
            first = g_strdup(name);
        }
    }
    if (first)
        return g_build_filename(folder, first, NULL);
    g_autofree char *parent = g_path_get_dirname(folder);
    return g_str_equal(parent, folder) ? NULL : find_project(parent);
}

static void list_classes(LwTiledReader *reader, LwNode holder)
{
    for (LwNode node = lw_node_first(holder, "propertyTypes", "objecttype"); lw_node_exists(node);
         node = lw_node_next(node, "objecttype"))
        g_hash_table_insert(reader->classes, (char *)lw_node_text(node, "name"),
                            g_memdup2(&node, sizeof node));
}

void lw_tiled_read_project(LwTiledReader *reader, LwNode map)
{
    g_autofree char *path = find_project(map.tree->folder);
    if (!path)
        return;
    LwNode project = lw_linked_files_open(reader->map->files, map, path);
    /* Before 1.9 the classes of objects were in a file of their own. */
    const char *object_types = lw_node_text(project, "objectTypesFile");
    if (g_str_has_suffix(object_types, ".xml"))
        list_classes(reader, lw_linked_files_open(reader->map->files, project, object_types));
    list_classes(reader, project);

    GHashTableIter classes;
    g_hash_table_iter_init(&classes, reader->classes);
    for (void *name; g_hash_table_iter_next(&classes, &name, NULL);) {
        List list = {reader, project, NULL};
        append_defaults(&list, NULL, name, 0);
        LwTiledClass defaults = {list.properties, lw_solidity_read(list.properties)};
        g_hash_table_insert(reader->map->class_defaults, name, g_memdup2(&defaults, sizeof defaults));
    }
    if (g_hash_table_size(reader->classes) > 0)
        reader->map->project_name = g_filename_display_basename(path);
}
