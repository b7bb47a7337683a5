#include "route.h"

LwRoute *lw_route_new(void)
{
    LwRoute *route = g_new0(LwRoute, 1);
    route->boost = true;
    return route;
}

LwRoute *lw_route_copy(const LwRoute *route)
{
    for (int i = 0; i < route->stage_count; i++)
        lw_path_ref(route->stages[i].path);
    return g_memdup2(route, sizeof *route);
}

void lw_route_free(LwRoute *route)
{
    if (!route)
        return;
    for (int i = 0; i < route->stage_count; i++)
        lw_path_unref(route->stages[i].path);
    g_free(route);
}

void lw_route_append(LwRoute *route, LwPath *path, int capsule, bool towing)
{
    route->stages[route->stage_count++] =
        (LwStage){.path = lw_path_ref(path), .capsule = capsule, .towing = towing};
}
