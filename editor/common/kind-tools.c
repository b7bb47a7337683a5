#include "kind-tools.h"

#include <glib/gi18n.h>

static const LwKindTool tools[] = {
    {LW_KIND_SHIP, "lw-ship-symbolic", "tool-ship", N_("Place the Ship"), "s"},
    {LW_KIND_PORT, "lw-port-symbolic", "tool-port", N_("Place the Port"), "o"},
    {LW_KIND_CAPSULE, "lw-capsule-symbolic", "tool-capsule", N_("Place Capsules"), "c"},
    {LW_KIND_BUILDING, "lw-building-symbolic", "tool-building", N_("Draw Buildings"), "b"},
    {LW_KIND_BRIDGE, "lw-bridge-symbolic", "tool-bridge", N_("Draw Low Bridges"), "l"},
    {LW_KIND_ZONE, "lw-zone-symbolic", "tool-zone", N_("Draw Wind Zones"), "z"},
    {LW_KIND_TURRET, "lw-turret-symbolic", "tool-turret", N_("Place Turrets"), "t"},
    {LW_KIND_BLOCKADE, "lw-blockade-symbolic", "tool-blockade", N_("Draw Blockades"), "k"},
};

G_STATIC_ASSERT(G_N_ELEMENTS(tools) == LW_KIND_COUNT);

const LwKindTool *lw_kind_tool(LwKind kind)
{
    g_assert(tools[kind].kind == kind);
    return &tools[kind];
}
