/* The sentences under a verdict, for reports that have no map to click on. */
#include "mission/checks/checks.h"
#include "report-private.h"
#include "sim/geometry.h"
#include "verdict/findings.h"

#include <glib/gi18n.h>

static void append_place(GString *places, LwRect place)
{
    LwVec centre = lw_rect_centre(place);
    g_string_append_printf(places, "%s(%s, %s)", places->len > 0 ? ", " : "",
                           lw_float_digits(roundf(centre.x * 10) / 10).text,
                           lw_float_digits(roundf(centre.y * 10) / 10).text);
}

/* `group` holds LwFindings that say the same. */
static char *dup_with_places(const GPtrArray *group)
{
    const char *text = ((const LwFinding *)group->pdata[0])->text;
    g_autoptr(GString) places = g_string_new(NULL);
    for (guint i = 0; i < group->len; i++) {
        const LwFinding *finding = group->pdata[i];
        if (finding->has_place)
            append_place(places, finding->place);
    }
    /* Translators: a sentence, and the places on the map that it is about. */
    return places->len > 0 ? g_strdup_printf(_("%s Near %s."), text, places->str) : g_strdup(text);
}

void lw_write_remarks(const LwSubject *subject, LwFindingLevel least, LwRemarkFunc write, GString *out)
{
    g_autoptr(GPtrArray) groups = lw_group_findings(subject->validation);
    g_autoptr(GArray) problems = lw_mission_check(subject->mission);
    for (int level = LW_FINDING_FAILURE; level >= (int)least; level--) {
        for (guint i = 0; i < groups->len; i++) {
            const GPtrArray *group = groups->pdata[i];
            if ((int)((const LwFinding *)group->pdata[0])->level != level)
                continue;
            g_autofree char *text = dup_with_places(group);
            write(level, text, out);
        }
        for (guint i = 0; level == LW_FINDING_WARNING && i < problems->len; i++)
            write(level, g_array_index(problems, LwProblem, i).text, out);
    }
}

const char *lw_finding_level_label(LwFindingLevel level)
{
    return level == LW_FINDING_FAILURE   ? _("Fails")
           : level == LW_FINDING_WARNING ? C_("finding", "Warning")
                                         : _("Note");
}
