#include "adjustment.h"

#include "mission/model/fields.h"

#include <glib/gi18n.h>

static bool set_wind_field(LwWind *wind, const char *key, float value)
{
    const LwField *field = lw_field_find(lw_wind_fields(), key);
    if (!lw_field_accepts(field, value))
        return false;
    lw_field_set(field, wind, value);
    return true;
}

bool lw_adjustment_apply(LwAdjustment adjustment, LwMission *mission)
{
    switch (adjustment.kind) {
    case LW_ADJUST_OFFSET:
        return set_wind_field(&mission->wind, "offset", adjustment.value);
    case LW_ADJUST_SPEED:
        return set_wind_field(&mission->wind, "speed", adjustment.value);
    case LW_ADJUST_EDGE:
        return lw_move_edge(mission, adjustment.edge, adjustment.value);
    case LW_ADJUST_NOTHING:
        break;
    }
    return false;
}

LwMission *lw_mission_dup_adjusted(const LwMission *mission, LwAdjustment adjustment)
{
    g_autoptr(LwMission) adjusted = lw_mission_copy(mission);
    return lw_adjustment_apply(adjustment, adjusted) ? g_steal_pointer(&adjusted) : NULL;
}

const char *lw_adjustment_label(LwAdjustment adjustment)
{
    if (adjustment.lengthens)
        return _("Lengthen the Passage");
    if (adjustment.kind == LW_ADJUST_EDGE)
        return adjustment.value > 0 ? _("Narrow the Passage") : _("Widen the Passage");
    return adjustment.kind == LW_ADJUST_OFFSET ? _("Set Wind Offset") : _("Set Wind Speed");
}
