/* What the checks share. Each check is one function, listed with its id and severity in checks.c. */
#pragma once

#include "checks.h"

typedef struct {
    const LwMission *mission;
    GArray *problems;
    const char *id; /* of the check that is running */
    LwSeverity severity;
    int found;                 /* by that check */
    LwFixFunc fix_all;         /* set by a check that may find thousands, to mend them in one pass */
    const char *fix_all_label; /* translated; or NULL for the usual words */
} LwChecker;

/* Both return the new problem, good until the next, or NULL if this check has listed enough. */
LwProblem *lw_add_problem(LwChecker *checker, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The one %s in `format` takes the object's label. */
LwProblem *lw_add_object_problem(LwChecker *checker, const LwObject *object, const char *format);
/* Makes the problem point at the object. Passes a NULL for either. */
void lw_problem_point_at(LwProblem *problem, const LwMission *mission, const LwObject *object);
/* Passes a NULL problem. `label` is translated. */
void lw_offer_fix(LwProblem *problem, const char *label, LwFixFunc fix, int detail);
/* Sets the error and returns false. */
bool lw_fail_fix(GError **error, const char *message);
/* The problem's object, or NULL with an error if it has gone. */
LwObject *lw_problem_find_object(const LwProblem *problem, LwMission *mission, GError **error);
bool lw_fix_by_removing(LwMission *mission, const LwProblem *problem, GError **error);

/* bodies.c */
void lw_check_ship_present(LwChecker *checker);
void lw_check_port_present(LwChecker *checker);
void lw_check_capsule_required(LwChecker *checker);
void lw_check_starts_in_arena(LwChecker *checker);
void lw_check_starts_out_of_walls(LwChecker *checker);
void lw_check_room_to_dock(LwChecker *checker);

/* scenery.c */
void lw_check_objects_on_arena(LwChecker *checker);
void lw_check_wall_thickness(LwChecker *checker);
void lw_check_zones_touch(LwChecker *checker);
void lw_check_blockades_pause(LwChecker *checker);

/* ids.c */
void lw_check_ids_differ(LwChecker *checker);

/* omissions.c */
void lw_check_omissions(LwChecker *checker);

/* crowding.c */
void lw_check_crowding(LwChecker *checker);

/* values.c */
void lw_check_ranges(LwChecker *checker);
void lw_check_counts(LwChecker *checker);
void lw_check_hook_range(LwChecker *checker);
void lw_check_sweep_step(LwChecker *checker);
void lw_check_wind_cycle(LwChecker *checker);
void lw_check_pin_lengths(LwChecker *checker);
void lw_check_expected_bounds(LwChecker *checker);
void lw_check_expected_capsules(LwChecker *checker);
void lw_check_capsule_names(LwChecker *checker);

/* team.c */
void lw_check_project_usable(LwChecker *checker);
void lw_check_team_keys(LwChecker *checker);

/* spelling.c */
void lw_check_misspelt_keys(LwChecker *checker);
void lw_check_unknown_expectations(LwChecker *checker);
void lw_check_unknown_keys(LwChecker *checker);
