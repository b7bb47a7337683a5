/* The members of a JSON object by their exact keys. A game's own table may have many thousands, and cJSON
 * would search them one by one. */
#pragma once

#include "base/json-reader.h"

/* Maps each key to its cJSON, and borrows both. `object` may be NULL. */
static inline GHashTable *lw_index_members(const cJSON *object)
{
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    for (cJSON *member = object ? object->child : NULL; member; member = member->next)
        g_hash_table_insert(index, member->string, member);
    return index;
}
