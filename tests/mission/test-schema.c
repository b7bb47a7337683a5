/* The mission's schema says what the field tables say. */
#include "mission/format/game-data.h"
#include "mission/model/names.h"
#include "support/mission-helpers.h"

static LwJson *load_schema(void)
{
    const char *path = g_test_get_filename(G_TEST_DIST, "..", "data", "schemas", "mission.schema.json", NULL);
    LwJson *schema = lw_json_load(path, NULL);
    g_assert_nonnull(schema);
    return schema;
}

static bool lists(const cJSON *list, const char *word)
{
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
        if (g_str_equal(item->valuestring, word))
            return true;
    return false;
}

static void assert_words(const cJSON *property, const char *const *words, int count)
{
    g_assert_cmpint(cJSON_GetArraySize(lw_json_get(property, "enum")), ==, count);
    for (int i = 0; i < count; i++)
        g_assert_true(lists(lw_json_get(property, "enum"), words[i]));
}

static void assert_field(const LwField *field, const cJSON *property)
{
    const cJSON *usual = lw_json_get(property, "default"),
                *description = lw_json_get(property, "description");
    g_assert_cmpint(usual == NULL, ==, field->required);
    g_assert_cmpint(description && strstr(description->valuestring, "assumed"), ==, field->assumed);
    double value = lw_field_get_default(field);
    if (field->type == LW_FIELD_COMPASS) {
        assert_words(property, lw_compass_ids, G_N_ELEMENTS(lw_compass_ids));
        g_assert_cmpstr(cJSON_GetStringValue(usual), ==, lw_compass_id((LwCompass)value));
        return;
    }
    static const char *const types[] = {
        [LW_FIELD_NUMBER] = "number", [LW_FIELD_WHOLE] = "integer", [LW_FIELD_FLAG] = "boolean"};
    g_assert_cmpstr(lw_json_get(property, "type")->valuestring, ==, types[field->type]);
    if (field->type == LW_FIELD_FLAG) {
        g_assert_cmpint(cJSON_IsTrue(usual), ==, value != 0);
        return;
    }
    g_assert_cmpfloat(lw_json_get(property, "minimum")->valuedouble, ==, lw_float_decimal(field->min));
    g_assert_cmpfloat(lw_json_get(property, "maximum")->valuedouble, ==, lw_float_decimal(field->max));
    g_assert_true(!usual || (float)usual->valuedouble == value);
}

static void assert_keys(LwKeySet keys, const cJSON *definition)
{
    const cJSON *properties = lw_json_get(definition, "properties");
    g_assert_cmpint(cJSON_GetArraySize(properties), ==,
                    keys.table.count + (int)g_strv_length((char **)keys.others));
    for (const cJSON *property = properties->child; property; property = property->next) {
        g_test_message("%s", property->string);
        g_assert_cmpstr(lw_keys_find(keys, property->string), ==, property->string);
        const LwField *field = lw_field_find(keys.table, property->string);
        if (!field)
            continue;
        assert_field(field, property);
        g_assert_cmpint(lists(lw_json_get(definition, "required"), field->key), ==, field->required);
    }
}

static void test_parts(void)
{
    g_autoptr(LwJson) schema = load_schema();
    const cJSON *definitions = lw_json_get(schema->root, "$defs");
    /* These two are the game's, and are kept as they come. */
    cJSON *top = cJSON_GetObjectItemCaseSensitive(schema->root, "properties");
    cJSON_DeleteItemFromObjectCaseSensitive(top, LW_MISSION_ID_KEY);
    cJSON_DeleteItemFromObjectCaseSensitive(top, LW_BRIEFING_KEY);
    assert_keys(lw_part_keys(LW_PART_TOP), schema->root);
    assert_keys(lw_group_state_keys(), lw_json_get(definitions, "group_state"));
    assert_keys(lw_note_keys(), lw_json_get(definitions, "note"));
    assert_keys(lw_reference_image_keys(), lw_json_get(definitions, "reference_image"));
    assert_keys(lw_part_keys(LW_PART_ARENA), lw_json_get(definitions, "arena"));
    assert_keys(lw_part_keys(LW_PART_WIND), lw_json_get(definitions, "wind"));
    assert_keys(lw_part_keys(LW_PART_RULES), lw_json_get(definitions, "rules"));
    assert_keys(lw_expect_keys(), lw_json_get(definitions, "expect"));
    assert_keys(lw_pin_keys(), lw_json_get(definitions, "pin"));
    assert_words(lw_json_get(definitions, "verdict"), lw_verdict_ids, LW_VERDICT_COUNT);
}

static void test_kinds(void)
{
    g_autoptr(LwJson) schema = load_schema();
    const cJSON *definitions = lw_json_get(schema->root, "$defs");
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        assert_keys(lw_kind_keys(kind), lw_json_get(definitions, lw_kind_id(kind)));
        const cJSON *holder = kind == LW_KIND_ZONE ? lw_json_get(definitions, "wind") : schema->root;
        const cJSON *most =
            lw_json_get(lw_json_get(lw_json_get(holder, "properties"), lw_kind_key(kind)), "maxItems");
        g_assert_cmpint(most ? most->valueint : 1, ==, lw_kind_limit(kind));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/schema/parts", test_parts);
    g_test_add_func("/schema/kinds", test_kinds);
    return g_test_run();
}
