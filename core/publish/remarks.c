/* The sentences under a verdict, for reports that have no map to click on. */
#include "mission/checks/checks.h"
#include "report-private.h"
#include "sim/geometry.h"

#include <glib/gi18n.h>

static void append_place(GString *places, LwRect place)
{
    LwVec centre = lw_rect_centre(place);
    g_string_append_printf(places, "%s(%s, %s)", places->len > 0 ? ", " : "",
                           lw_float_digits(roundf(centre.x * 10) / 10).text,
                           lw_float_digits(roundf(centre.y * 10) / 10).text);
}

/* The finding at `first`, with its place and those of the later ones that say the same. */
static char *dup_with_places(const GArray *findings, guint first)
{
    const char *text = g_array_index(findings, LwFinding, first).text;
    g_autoptr(GString) places = g_string_new(NULL);
    for (guint i = first; i < findings->len; i++) {
        const LwFinding *finding = &g_array_index(findings, LwFinding, i);
        if (finding->has_place && g_str_equal(finding->text, text))
            append_place(places, finding->place);
    }
    /* Translators: a sentence, and the places on the map that it is about. */
    return places->len > 0 ? g_strdup_printf(_("%s Near %s."), text, places->str) : g_strdup(text);
}

void lw_write_remarks(const LwSubject *subject, LwFindingLevel least, LwRemarkFunc write, GString *out)
{
    const GArray *findings = subject->validation->findings;
    g_autoptr(GArray) problems = lw_mission_check(subject->mission);
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    for (int level = LW_FINDING_FAILURE; level >= (int)least; level--) {
        for (guint i = 0; i < findings->len; i++) {
            const LwFinding *finding = &g_array_index(findings, LwFinding, i);
            if ((int)finding->level != level || !g_hash_table_add(said, finding->text))
                continue;
            g_autofree char *text = dup_with_places(findings, i);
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
