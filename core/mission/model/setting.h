/* One value of a mission, by name: "wind.speed", "rules.tow_speed", "arena.width", "ship.x",
 * "buildings.3.width" (counted from 1) or, by an object's id, "b7.width". */
#pragma once

#include "fields.h"

typedef enum { LW_SECTION_ARENA, LW_SECTION_WIND, LW_SECTION_RULES, LW_SECTION_OBJECT } LwSection;

/* Good for the mission that it was made for, and its copies. */
typedef struct {
    LwSection section;
    const LwField *field;
    guint32 uid; /* for LW_SECTION_OBJECT */
} LwSetting;

bool lw_setting_parse(const LwMission *mission, const char *name, LwSetting *setting, GError **error);
/* For the rest, the setting's object must still be in the mission. */
char *lw_setting_dup_name(const LwMission *mission, LwSetting setting);
/* Translated: "Wind: Speed". */
char *lw_setting_dup_label(const LwMission *mission, LwSetting setting);
double lw_setting_get(const LwMission *mission, LwSetting setting);
/* Sets the nearest value that the field accepts. */
void lw_setting_set(LwMission *mission, LwSetting setting, double value);
