/* What a team sets once for all the missions in and below a folder. A mission's own values win. */
#pragma once

#include "setting.h"

typedef enum {
    LW_KEY_TYPE_TEXT,
    LW_KEY_TYPE_NUMBER,
    LW_KEY_TYPE_SWITCH,
    LW_KEY_TYPE_CHOICE,
    LW_KEY_TYPE_COUNT
} LwKeyType;

extern const char *const lw_key_type_ids[LW_KEY_TYPE_COUNT];
const char *lw_key_type_label(LwKeyType type);

/* Among an LwTeamKey's `places`, beside a bit for each LwKind. */
enum { LW_PLACE_MISSION = 1 << LW_KIND_COUNT, LW_PLACE_ANY = 2 * LW_PLACE_MISSION - 1 };

/* One of the game's own keys. */
typedef struct {
    char *key; /* with its "x-" */
    LwKeyType type;
    GStrv choices; /* never NULL, and empty unless it is a choice */
    guint places;  /* what may have it */
    GRefString *unknown;
} LwTeamKey;

/* A value that was measured in the game, so that it is no longer our guess. */
typedef struct {
    LwSetting setting; /* a rule, or the wind's speed */
    float value;
} LwMeasurement;

/* Shared between missions and threads, so change only one that you have just loaded or made. */
struct LwProject {
    char *path;  /* of its file; absolute */
    char *fault; /* why the file could not be used, and then the rest is as in a new one; or NULL */
    /* Its rules, wind speed and expectations are the project's. It has no objects, and no project. */
    LwMission *defaults;
    GArray *measurements; /* of LwMeasurement */
    GArray *keys;         /* of LwTeamKey, which it clears */
    char *prefabs;        /* the folder as it was written, from the project's own; or NULL */
};

/* One that changes nothing. */
LwProject *lw_project_new(const char *path);
/* Both pass NULL. */
LwProject *lw_project_ref(LwProject *project);
void lw_project_unref(LwProject *project);

/* Appends one, which may stand anywhere. It is good until the next change to the keys. */
LwTeamKey *lw_project_add_key(LwProject *project, const char *key, LwKeyType type);
/* Or NULL. `project` may be NULL. */
const LwTeamKey *lw_project_find_key(const LwProject *project, const char *key);
/* Absolute; "prefabs" beside the file unless it says otherwise. It need not exist. */
char *lw_project_dup_prefab_folder(const LwProject *project);
/* Sets a rule or the wind's speed, and notes that this value was measured. */
void lw_project_set_measured(LwProject *project, LwSetting setting, double value);

/* Values that the mission does not give itself become those of `project`, which may be NULL. */
void lw_mission_set_project(LwMission *mission, LwProject *project);
/* The same for one that is saved where `project` holds. If it leaves a project it keeps its rules, wind
 * and expectations, and so flies as it was judged. It gains the expectations that only `project` has. */
void lw_mission_move_to_project(LwMission *mission, LwProject *project);
/* What the mission would have if it gave no values itself: its project's, or else the usual ones. */
const LwMission *lw_mission_get_defaults(const LwMission *mission);
const LwMission *lw_get_usual_defaults(void);
/* Whether the mission's value for it is the one that its project records as measured. */
bool lw_mission_is_measured(const LwMission *mission, LwSetting setting);

/* As lw_setting_set(), and the value is then the mission's own even if it is the usual one. */
void lw_mission_state(LwMission *mission, LwSetting setting, double value);
/* What the mission gives itself: what its file stated, and whatever was changed since. */
guint32 lw_mission_get_own_rules(const LwMission *mission); /* a bit for each rule field */
bool lw_mission_has_own_wind_speed(const LwMission *mission);
LwSetting lw_wind_speed_setting(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProject, lw_project_unref)
