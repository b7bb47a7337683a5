#include "keep.h"

#include "mission/model/names.h"

#include <glib/gi18n.h>

bool lw_keep_has_kind(const LwKeep *keep, LwKind kind)
{
    return keep->kinds >> kind & 1 || (kind == LW_KIND_ZONE && keep->wind);
}

bool lw_keep_has_object(const LwKeep *keep, const LwMission *mission, const LwObject *object)
{
    for (guint i = 0; keep->uids && i < keep->uids->len; i++)
        if (g_array_index(keep->uids, guint32, i) == object->uid)
            return true;
    return lw_keep_has_kind(keep, object->kind) ||
           lw_drafting_get_group(&mission->drafting, object->group).locked;
}

/* A name that stands for several things, such as a wall with the id "wind", keeps them all. */
bool lw_keep_add_named(LwKeep *keep, const LwMission *mission, const char *name, GError **error)
{
    bool found = g_str_equal(name, "wind");
    keep->wind |= found;
    if (!keep->uids)
        keep->uids = g_array_new(false, false, sizeof(guint32));
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        if (g_str_equal(name, lw_kind_key(kind))) {
            keep->kinds |= 1u << kind;
            found = true;
        }
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *object = lw_mission_get(mission, kind, i);
            g_autofree char *numbered = g_strdup_printf("%s.%d", lw_kind_key(kind), i + 1);
            if (g_strcmp0(name, object->id) == 0 || g_strcmp0(name, object->group) == 0 ||
                g_str_equal(name, numbered)) {
                g_array_append_val(keep->uids, object->uid);
                found = true;
            }
        }
    }
    if (!found)
        g_set_error(error, LW_ERROR, LW_ERROR_INVALID,
                    _("There is no “%s” to keep. Name an id, a group, a list such as “buildings”, one of a "
                      "list such as "
                      "“bridges.2”, or “wind”."),
                    name);
    return found;
}

void lw_keep_clear(LwKeep *keep)
{
    g_clear_pointer(&keep->uids, g_array_unref);
}
