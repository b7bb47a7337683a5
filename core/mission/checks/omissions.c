/* What an import could not take. */
#include "base/number.h"
#include "checker.h"

#include <glib/gi18n.h>

static bool fix_strike_off(LwMission *mission, const LwProblem *problem, GError **error)
{
    guint index = (guint)problem->detail;
    if (index >= mission->omissions->len ||
        !g_str_equal(lw_mission_get_omission(mission, index)->text, problem->key))
        return lw_fail_fix(error, _("That object is no longer in the mission."));
    g_array_remove_index(mission->omissions, index);
    return true;
}

static bool fix_strike_all_off(LwMission *mission, G_GNUC_UNUSED const LwProblem *problem,
                               G_GNUC_UNUSED GError **error)
{
    g_array_set_size(mission->omissions, 0);
    return true;
}

/* A verdict without what an importer could not take would be a verdict on another level. */
void lw_check_omissions(LwChecker *checker)
{
    checker->fix_all = fix_strike_all_off;
    checker->fix_all_label = _("Mark them all as dealt with");
    for (guint i = 0; i < checker->mission->omissions->len; i++) {
        const LwOmission *omission = lw_mission_get_omission(checker->mission, i);
        LwProblem *problem = omission->has_place
                                 ? lw_add_problem(checker, _("Not imported, at (%s, %s): %s"),
                                                  lw_rounded_digits(omission->x).text,
                                                  lw_rounded_digits(omission->y).text, omission->text)
                                 : lw_add_problem(checker, _("Not imported: %s"), omission->text);
        if (!problem)
            continue;
        problem->key = g_strdup(omission->text);
        problem->has_place = omission->has_place;
        problem->place =
            (LwRect){omission->x, omission->y, omission->x + omission->width, omission->y + omission->height};
        lw_offer_fix(problem, _("Mark it as dealt with"), fix_strike_off, (int)i);
        problem->fix_needs_a_person = true;
    }
}
