#include "pilot-kind.h"

#include <glib/gi18n.h>

static const struct {
    const char *id, *replay_set, *label;
} names[LW_PILOT_COUNT] = {
    [LW_PILOT_WAITING] = {"waiting", "win", N_("Waits")},
    [LW_PILOT_REORDERED] = {"reordered", "reordered", N_("Waits, other order")},
    [LW_PILOT_RUSHING] = {"rushing", "rush", N_("Rushes")},
    [LW_PILOT_BLIND] = {"blind", "shortcut", N_("Best blind")},
    [LW_PILOT_STILL_AIR] = {"still", "still", N_("In still air")},
    [LW_PILOT_OPTIONAL] = {"optional", "optional", N_("Waits, every capsule")},
    [LW_PILOT_GUST_NORTH] = {"gust-north", "gust-north", N_("Steers, gust to north")},
    [LW_PILOT_GUST_EAST] = {"gust-east", "gust-east", N_("Steers, gust to east")},
    [LW_PILOT_GUST_SOUTH] = {"gust-south", "gust-south", N_("Steers, gust to south")},
    [LW_PILOT_GUST_WEST] = {"gust-west", "gust-west", N_("Steers, gust to west")},
};

const char *lw_pilot_kind_id(LwPilotKind kind)
{
    return names[kind].id;
}

const char *lw_replay_set_id(LwPilotKind kind)
{
    return names[kind].replay_set;
}

const char *lw_pilot_kind_label(LwPilotKind kind)
{
    return _(names[kind].label);
}
