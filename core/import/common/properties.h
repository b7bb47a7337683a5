/* Custom properties: an object's are named as its fields are, and a level's like "wind.speed". */
#pragma once

#include "conversion.h"

/* Its strings are lent. */
typedef struct {
    const char *group; /* the property of class type that it is a member of; or NULL */
    const char *name;
    const char *text; /* NULL if the value is `number` */
    double number;
} LwProperty;

/* With that text, or with a JSON value; one that is no text, number or flag is empty text. */
LwProperty lw_property_of_text(const char *group, const char *name, const char *text);
LwProperty lw_property_of_json(const char *group, const char *name, const cJSON *value);
/* Returns whether its value is true, false, 1 or 0. */
bool lw_property_read_flag(const LwProperty *property, bool *flag);
/* Whether it is named "collides", "solid" or the like. */
bool lw_property_is_about_solidity(const LwProperty *property);

/* Each of these takes an array of LwProperty, or NULL. */

void lw_properties_set_object(LwConversion *conversion, const GArray *properties, LwObject *object);
/* Sets the mission's name, wind and rules. */
void lw_properties_set_mission(LwConversion *conversion, const GArray *properties);
/* Sets the wind and the rules from a layer's properties, and returns the rest, which are for its objects. */
GArray *lw_properties_set_from_layer(LwConversion *conversion, const GArray *properties);
