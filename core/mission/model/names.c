#include "names.h"

#include "kinds.h"

#include <glib/gi18n.h>

const char *const lw_verdict_ids[] = {"unwinnable", "shortcut", "unsolved", "proved", "likely", "winnable"};
const char *const lw_figure_ids[] = {"win_rate", "seconds", "damage", "waiting"};
const char *const lw_verdict_figure_ids[] = {"wind_cost", "par", "extra_seconds", "clearance"};
const char *const lw_compass_ids[] = {"north", "east", "south", "west"};
const char *const lw_pin_role_ids[] = {"hint", "exploit"};

typedef struct {
    const char *id, *label;
} Name;

static const Name causes[] = {
    [LW_CAUSE_NONE] = {NULL, N_("Unhurt")},
    [LW_CAUSE_CONTACT] = {"contact", N_("Contact")},
    [LW_CAUSE_WIND] = {"wind", N_("Wind")},
    [LW_CAUSE_SHELL] = {"shell", N_("Shell")},
    [LW_CAUSE_BLOCKADE] = {"blockade", N_("Blockade")},
};

static const Name outcomes[] = {
    [LW_RUNNING] = {"running", N_("Unfinished")},
    [LW_WON] = {"won", N_("Won")},
    [LW_LOST] = {"lost", N_("Lost")},
};

static const Name events[] = {
    [LW_EVENT_HURT] = {"hurt", N_("Hurt")},
    [LW_EVENT_HOOKED] = {"hooked", N_("Hooked")},
    [LW_EVENT_LET_GO] = {"let_go", N_("Let go")},
    [LW_EVENT_RESCUED] = {"rescued", N_("Rescued")},
};

const char *lw_kind_id(LwKind kind)
{
    return lw_kind_info(kind)->id;
}

const char *lw_kind_key(LwKind kind)
{
    return lw_kind_info(kind)->key;
}

const char *lw_kind_label(LwKind kind)
{
    return _(lw_kind_info(kind)->label);
}

const char *lw_kind_plural_label(LwKind kind)
{
    return _(lw_kind_info(kind)->plural);
}

const char *lw_verdict_id(LwVerdict verdict)
{
    return lw_verdict_ids[verdict];
}

const char *lw_verdict_label(LwVerdict verdict)
{
    static const char *const labels[] = {N_("Unwinnable"), N_("Shortcut"), N_("Unsolved"),
                                         N_("Proved"),     N_("Likely"),   N_("Winnable")};
    return _(labels[verdict]);
}

const char *lw_skill_id(LwSkill skill)
{
    static const char *const ids[] = {"novice", "regular", "expert"};
    return ids[skill];
}

const char *lw_skill_label(LwSkill skill)
{
    static const char *const labels[] = {N_("Novice"), N_("Regular"), N_("Expert")};
    return _(labels[skill]);
}

const char *lw_figure_id(LwFigure figure)
{
    return lw_figure_ids[figure];
}

const char *lw_figure_label(LwFigure figure)
{
    static const char *const labels[] = {N_("Win rate"), N_("Time"), N_("Damage"), N_("Time spent waiting")};
    return _(labels[figure]);
}

const char *lw_compass_id(LwCompass toward)
{
    return lw_compass_ids[toward];
}

const char *lw_compass_label(LwCompass toward)
{
    static const char *const labels[] = {N_("North"), N_("East"), N_("South"), N_("West")};
    return _(labels[toward]);
}

const char *lw_phase_label(LwWindPhase phase)
{
    static const char *const labels[] = {N_("Calm"), N_("Warning"), N_("Gust"), N_("Lull")};
    return _(labels[phase]);
}

const char *lw_cause_id(LwCause cause)
{
    return causes[cause].id;
}

const char *lw_cause_label(LwCause cause)
{
    return _(causes[cause].label);
}

const char *lw_outcome_id(LwOutcome outcome)
{
    return outcomes[outcome].id;
}

const char *lw_outcome_label(LwOutcome outcome)
{
    return _(outcomes[outcome].label);
}

const char *lw_event_kind_id(LwEventKind kind)
{
    return events[kind].id;
}

const char *lw_event_kind_label(LwEventKind kind)
{
    return _(events[kind].label);
}

const char *lw_pin_role_label(LwPinRole role)
{
    return role == LW_PIN_HINT ? _("Route hint") : _("Known exploit");
}

static char *dup_numbered(LwKind kind, int index)
{
    const char *numbered = lw_kind_info(kind)->numbered;
    return numbered ? g_strdup_printf(_(numbered), index + 1) : g_strdup(lw_kind_label(kind));
}

char *lw_body_dup_label(int body)
{
    return dup_numbered(body == LW_BODY_SHIP ? LW_KIND_SHIP : LW_KIND_CAPSULE, body);
}

char *lw_object_dup_label(const LwMission *mission, const LwObject *object)
{
    g_autofree char *label = dup_numbered(object->kind, lw_mission_index_of(mission, object));
    return object->id ? g_strdup_printf("%s (%s)", label, object->id) : g_steal_pointer(&label);
}
