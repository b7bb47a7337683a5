#include "properties.h"

#include "base/number.h"
#include "mission/format/keys.h"
#include "mission/model/names.h"
#include "mission/model/project.h"

#include <glib/gi18n.h>

static const char *shorten(const char *text)
{
    return strnlen(text, LW_MAX_NAME_BYTES + 1) <= LW_MAX_NAME_BYTES ? text : "";
}

LwProperty lw_property_of_text(const char *group, const char *name, const char *text)
{
    return (LwProperty){group ? shorten(group) : NULL, shorten(name), shorten(text), 0};
}

LwProperty lw_property_of_json(const char *group, const char *name, const cJSON *value)
{
    const char *flag = cJSON_IsTrue(value) ? "true" : cJSON_IsFalse(value) ? "false" : "";
    LwProperty property = lw_property_of_text(group, name, cJSON_IsString(value) ? value->valuestring : flag);
    if (cJSON_IsNumber(value)) {
        property.text = NULL;
        property.number = value->valuedouble;
    }
    return property;
}

static guint count_of(const GArray *properties)
{
    return properties ? properties->len : 0;
}

static bool read_word(const LwProperty *property, const char *const *words, int count, double *value)
{
    for (int i = 0; property->text && i < count; i++) {
        if (lw_json_key_matches(property->text, words[i])) {
            *value = i;
            return true;
        }
    }
    return false;
}

static bool read_number(const LwProperty *property, double *value)
{
    *value = property->number;
    return !property->text || lw_number_parse(property->text, value);
}

static bool read_flag(const LwProperty *property, double *value)
{
    return read_word(property, (const char *[]){"false", "true"}, 2, value) ||
           (read_number(property, value) && (*value == 0 || *value == 1));
}

static bool read_value(const LwField *field, const LwProperty *property, double *value)
{
    if (field->type == LW_FIELD_COMPASS)
        return read_word(property, lw_compass_ids, G_N_ELEMENTS(lw_compass_ids), value);
    if (field->type == LW_FIELD_FLAG)
        return read_flag(property, value);
    return read_number(property, value) && lw_field_accepts(field, *value);
}

bool lw_property_read_flag(const LwProperty *property, bool *flag)
{
    double value = 0;
    bool is_flag = read_flag(property, &value);
    *flag = is_flag && value == 1;
    return is_flag;
}

bool lw_property_is_about_solidity(const LwProperty *property)
{
    static const char *const names[] = {"collides", "collide", "collision", "collidable",
                                        "solid",    "wall",    NULL};
    return lw_keys_find((LwKeySet){.others = names}, property->name) != NULL;
}

/* Where a property says that it belongs among a mission's settings. */
typedef struct {
    bool stated;       /* by its group or its prefix, or by being a rule's name */
    const char *key;   /* its name without that prefix */
    LwSetting setting; /* with no field if there is none of that name */
} Address;

/* The prefix "wind" is stated in "wind.speed", "wind_speed" and "WindSpeed", but not in "window". */
static Address find_in_section(const LwProperty *property, const char *prefix, LwSection section,
                               LwFieldTable table)
{
    Address address = {property->group && lw_json_key_matches(property->group, prefix),
                       property->name,
                       {.section = section}};
    if (!address.stated && g_ascii_strncasecmp(property->name, prefix, strlen(prefix)) == 0) {
        const char *rest = property->name + strlen(prefix);
        bool has_separator = *rest && strchr("._- ", *rest);
        address.stated = has_separator || !*rest || lw_field_find(table, rest) ||
                         (g_ascii_isupper(*rest) && g_ascii_islower(rest[-1]));
        address.key = address.stated ? rest + has_separator : address.key;
    }
    address.setting.field = lw_field_find(table, address.key);
    return address;
}

static Address find_address(const LwProperty *property)
{
    Address wind = find_in_section(property, "wind", LW_SECTION_WIND, lw_wind_fields());
    if (wind.stated)
        return wind;
    Address rule = find_in_section(property, "rules", LW_SECTION_RULES, lw_rule_fields());
    rule.stated |= rule.setting.field != NULL;
    return rule;
}

static char *dup_name(const LwProperty *property)
{
    return property->group ? g_strjoin(".", property->group, property->name, NULL) : g_strdup(property->name);
}

static void note_bad_value(LwConversion *conversion, const LwProperty *property)
{
    g_autofree char *name = dup_name(property);
    LwDigits digits = lw_double_digits(property->number);
    lw_note_omission(conversion, NULL, _("Property \"%s\": Leeward cannot use the value \"%s\"."), name,
                     property->text ? property->text : digits.text);
}

/* `is_ours` is whether it would bear on a flight if it stood elsewhere. `meant` may be NULL. */
static void note_unknown(LwConversion *conversion, const LwProperty *property, const char *meant,
                         bool is_ours)
{
    g_autofree char *name = dup_name(property);
    if (meant)
        lw_note_omission(conversion, NULL, _("Property \"%s\", which looks like a slip for \"%s\"."), name,
                         meant);
    else if (is_ours)
        lw_note_omission(conversion, NULL,
                         _("Property \"%s\", which has no effect there. The wind and the rules are the whole "
                           "level's, and are named like \"wind.speed\" and \"tow_speed\"."),
                         name);
    else
        lw_note_left_out(conversion, _("Property \"%s\", which Leeward does not have."), name);
}

static void set_field(LwConversion *conversion, const LwProperty *property, LwObject *object)
{
    LwKind kind = object->kind;
    Address address = find_address(property);
    const LwField *field = address.stated ? NULL : lw_field_find(lw_kind_fields(kind), property->name);
    double value = 0;
    if (field && !field->required) {
        if (read_value(field, property, &value))
            lw_field_set(field, object, value);
        else
            note_bad_value(conversion, property);
        return;
    }
    if (lw_property_is_about_solidity(property) ||
        !lw_conversion_is_new(conversion, g_strdup_printf("%d %d %s", kind, address.stated, property->name)))
        return;
    /* On a ship or a wall, "speed" is more likely another game's. */
    bool is_hazard = kind == LW_KIND_ZONE || kind == LW_KIND_TURRET || kind == LW_KIND_BLOCKADE;
    bool of_wind = is_hazard && (lw_field_find(lw_wind_fields(), property->name) ||
                                 lw_keys_find_meant(lw_part_keys(LW_PART_WIND), property->name));
    note_unknown(conversion, property, field ? NULL : lw_keys_find_meant(lw_kind_keys(kind), property->name),
                 address.stated || of_wind);
}

void lw_properties_set_object(LwConversion *conversion, const GArray *properties, LwObject *object)
{
    for (guint i = 0; i < count_of(properties) && lw_conversion_spend(conversion, 1); i++)
        set_field(conversion, &g_array_index(properties, LwProperty, i), object);
}

static void set_setting(LwConversion *conversion, const LwProperty *property, Address address)
{
    LwMission *mission = conversion->imported->mission;
    double value = 0;
    if (!property->group && lw_json_key_matches(property->name, "wind") && read_flag(property, &value)) {
        mission->wind.blows = true;
        conversion->wind_is_off = value == 0;
    } else if (!address.setting.field) {
        LwPart part = address.setting.section == LW_SECTION_WIND ? LW_PART_WIND : LW_PART_RULES;
        note_unknown(conversion, property, lw_keys_find_meant(lw_part_keys(part), address.key), true);
    } else if (read_value(address.setting.field, property, &value)) {
        lw_mission_state(mission, address.setting, value);
        mission->wind.blows |= address.setting.section == LW_SECTION_WIND;
    } else {
        note_bad_value(conversion, property);
    }
}

/* Call once `properties` are set. A mission has one wind, so two layers cannot each have their own. */
static void note_conflicts(LwConversion *conversion, const GArray *properties)
{
    const LwMission *mission = conversion->imported->mission;
    for (guint i = 0; i < count_of(properties) && !conversion->reading.error; i++) {
        LwSetting setting = find_address(&g_array_index(properties, LwProperty, i)).setting;
        if (!setting.field)
            continue;
        g_autofree char *name = lw_setting_dup_name(mission, setting);
        bool is_first = lw_conversion_is_new(conversion, g_strdup(name));
        if (lw_conversion_is_new(conversion,
                                 g_strdup_printf("%s %a", name, lw_setting_get(mission, setting))) &&
            !is_first)
            lw_note_omission(
                conversion, NULL,
                _("Property \"%s\" has different values in different places, but a mission has one."), name);
    }
}

void lw_properties_set_mission(LwConversion *conversion, const GArray *properties)
{
    for (guint i = 0; i < count_of(properties) && lw_conversion_spend(conversion, 1); i++) {
        const LwProperty *property = &g_array_index(properties, LwProperty, i);
        Address address = find_address(property);
        if (address.stated)
            set_setting(conversion, property, address);
        else if (property->group || !lw_json_key_matches(property->name, "name") || !property->text)
            note_unknown(conversion, property,
                         lw_keys_find_meant(lw_part_keys(LW_PART_RULES), property->name),
                         lw_field_find(lw_wind_fields(), property->name) != NULL);
        else if (*property->text)
            lw_mission_set_name(conversion->imported->mission, property->text);
    }
    note_conflicts(conversion, properties);
}

GArray *lw_properties_set_from_layer(LwConversion *conversion, const GArray *properties)
{
    GArray *rest = g_array_new(false, false, sizeof(LwProperty));
    for (guint i = 0; i < count_of(properties) && lw_conversion_spend(conversion, 1); i++) {
        const LwProperty *property = &g_array_index(properties, LwProperty, i);
        Address address = find_address(property);
        if (address.stated)
            set_setting(conversion, property, address);
        else
            g_array_append_vals(rest, property, 1);
    }
    note_conflicts(conversion, properties);
    return rest;
}
