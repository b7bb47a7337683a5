#include "findings.h"

#include <glib/gi18n.h>

LwFinding *lw_add_finding(LwValidation *validation, const char *id, LwFindingLevel level, const char *format,
                          ...)
{
    va_list values;
    va_start(values, format);
    LwFinding finding = {.id = id, .level = level, .text = g_strdup_vprintf(format, values)};
    va_end(values);
    g_array_append_val(validation->findings, finding);
    return &g_array_index(validation->findings, LwFinding, validation->findings->len - 1);
}

void lw_finding_show(LwFinding *finding, LwRect place)
{
    finding->has_place = true;
    finding->place = place;
}

void lw_finding_play(LwFinding *finding, LwPilotKind pilot, int flight)
{
    finding->has_flight = true;
    finding->pilot = pilot;
    finding->flight = flight;
}

void lw_finding_blame(LwFinding *finding, LwRect place)
{
    lw_finding_show(finding, place);
    finding->is_cause = true;
}

void lw_finding_advise(LwFinding *finding, LwAdjustment adjustment)
{
    finding->is_advice = true;
    finding->adjustment = adjustment;
}

static int urgency_of(const void *group)
{
    const LwFinding *first = (*(GPtrArray *const *)group)->pdata[0];
    return 4 * (int)first->level + 2 * first->is_cause + first->is_advice;
}

static int compare_urgency(const void *a, const void *b)
{
    return urgency_of(b) - urgency_of(a);
}

GPtrArray *lw_group_findings(const LwValidation *validation)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_text = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < validation->findings->len; i++) {
        LwFinding *finding = &g_array_index(validation->findings, LwFinding, i);
        GPtrArray *group = g_hash_table_lookup(by_text, finding->text);
        if (!group) {
            group = g_ptr_array_new();
            g_ptr_array_add(groups, group);
            g_hash_table_insert(by_text, finding->text, group);
        }
        g_ptr_array_add(group, finding);
    }
    g_ptr_array_sort(groups, compare_urgency);
    return groups;
}

char *lw_dup_capsule_numbers(uint32_t capsules)
{
    GString *numbers = g_string_new(NULL);
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        if (capsules >> i & 1)
            g_string_append_printf(numbers, "%s%d",
                                   numbers->len ? C_("between the items of a list", ", ") : "", i + 1);
    return g_string_free(numbers, false);
}

int lw_share_to_percent(double share)
{
    return CLAMP((int)(share * 100 + 0.5), share > 0, 100 - (share < 1));
}

const char *lw_compass_word(LwCompass way)
{
    static const char *const words[] = {NC_("in a sentence", "north"), NC_("in a sentence", "east"),
                                        NC_("in a sentence", "south"), NC_("in a sentence", "west")};
    return g_dpgettext2(NULL, "in a sentence", words[way]);
}
