/* The parts of a mission file. Each reader adds what `node` holds to what is there, and passes a NULL node.
 */
#pragma once

#include "keys.h"
#include "mission-file.h"

bool lw_field_read(const LwField *field, void *owner, const LwJson *json, const cJSON *node, GError **error);
bool lw_fields_read(LwKeySet keys, void *owner, GRefString **unknown, const LwJson *json, const cJSON *node,
                    GError **error);
void lw_fields_write(LwFieldTable table, const void *owner, LwJsonWriter *writer);
bool lw_part_read(LwMission *mission, LwPart part, const LwJson *json, const cJSON *node, GError **error);
/* The list, or the one ship or port. */
bool lw_objects_read(LwMission *mission, LwKind kind, const LwJson *json, const cJSON *node, GError **error);
void lw_objects_write(const GArray *objects, LwKind kind, LwJsonWriter *writer, LwWriteStyle style);
void lw_object_write(const LwObject *object, const char *key, LwJsonWriter *writer, LwWriteStyle style);
void lw_rules_write(const LwMission *mission, LwJsonWriter *writer, LwWriteStyle style);

bool lw_expect_read(LwExpect *expect, const LwJson *json, const cJSON *node, GError **error);
void lw_expect_write(const LwMission *mission, LwJsonWriter *writer, LwWriteStyle style);

bool lw_pins_read(LwMission *mission, const LwJson *json, const cJSON *node, GError **error);
void lw_pins_write(const GPtrArray *pins, LwJsonWriter *writer);

/* `mission` is the whole of it. */
bool lw_drafting_read(LwDrafting *drafting, const LwJson *json, const cJSON *mission, GError **error);
void lw_drafting_write(const LwDrafting *drafting, LwJsonWriter *writer);
