#include "solidity.h"

static bool has_any_stem(const char *name, const char *const *stems)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    while (*stems && !strstr(lower, *stems))
        stems++;
    return *stems != NULL;
}

/* Each engine has its own word. None is taken for a wall, since what blocks a walker may be only water. */
static bool suggests_wall(const char *name, bool value)
{
    static const char *const closed[] = {"colli", "colid",  "colis",  "solid",  "wall",
                                         "block", "obstac", "impass", "unwalk", NULL};
    static const char *const open[] = {"walk", "passable", NULL};
    return has_any_stem(name, closed) ? value : !value && has_any_stem(name, open);
}

static LwSolidity read_one(const LwProperty *property)
{
    bool value = false, is_flag = lw_property_read_flag(property, &value);
    if (!lw_property_is_about_solidity(property))
        return (LwSolidity){.hint = is_flag && suggests_wall(property->name, value) ? property->name : NULL};
    bool is_empty = property->text && !*property->text;
    return (LwSolidity){is_flag, value, is_flag || is_empty ? NULL : property->name};
}

LwSolidity lw_solidity_read(const GArray *properties)
{
    LwSolidity solidity = {0};
    for (guint i = 0; properties && i < properties->len; i++)
        solidity = lw_solidity_overrule(solidity, read_one(&g_array_index(properties, LwProperty, i)));
    return solidity;
}

LwSolidity lw_solidity_overrule(LwSolidity inherited, LwSolidity own)
{
    return own.is_stated || (own.hint && !inherited.is_stated) ? own : inherited;
}
