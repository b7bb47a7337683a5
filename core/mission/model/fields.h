/* One description of each value in a mission. Reading, writing, checks, the schema, the inspector and sweeps
 * all follow from it. */
#pragma once

#include "mission.h"

typedef enum { LW_FIELD_NUMBER, LW_FIELD_WHOLE, LW_FIELD_FLAG, LW_FIELD_COMPASS } LwFieldType;
typedef enum { LW_UNIT_NONE, LW_UNIT_LENGTH, LW_UNIT_SECONDS, LW_UNIT_SPEED, LW_UNIT_ACCELERATION } LwUnit;

typedef struct {
    const char *key;   /* in the file */
    const char *label; /* untranslated; see lw_field_label() */
    LwFieldType type;
    LwUnit unit;
    float min, max;
    bool required; /* a file must give it */
    bool assumed;  /* the default is our guess, not the game's own value */
    size_t offset;
    const void *defaults;
} LwField;

typedef struct {
    const LwField *fields;
    int count;
} LwFieldTable;

LwFieldTable lw_kind_fields(LwKind kind);     /* whose owner is an LwObject */
LwFieldTable lw_arena_fields(void);           /* an LwMission */
LwFieldTable lw_wind_fields(void);            /* an LwWind */
LwFieldTable lw_rule_fields(void);            /* an LwRules */
LwFieldTable lw_note_fields(void);            /* an LwNote */
LwFieldTable lw_reference_image_fields(void); /* an LwReferenceImage */

/* Matches as keys in files do. Returns NULL if there is none. */
const LwField *lw_field_find(LwFieldTable table, const char *key);
const char *lw_field_label(const LwField *field);
/* Translated and short, as "s"; empty for LW_UNIT_NONE. */
const char *lw_unit_label(LwUnit unit);

/* A flag is 0 or 1, and a compass point its LwCompass. */
double lw_field_get(const LwField *field, const void *owner);
double lw_field_get_default(const LwField *field);
bool lw_field_accepts(const LwField *field, double value);
/* Sets the nearest value that the field accepts. */
void lw_field_set(const LwField *field, void *owner, double value);
/* Brings each value into its range. */
void lw_fields_clamp(LwFieldTable table, void *owner);
bool lw_fields_equal(LwFieldTable table, const void *a, const void *b);
