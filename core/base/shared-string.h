/* Reference-counted strings that may be NULL. */
#pragma once

#include <glib.h>

static inline GRefString *lw_shared_acquire(GRefString *string)
{
    return string ? g_ref_string_acquire(string) : NULL;
}

static inline void lw_shared_clear(GRefString **string)
{
    g_clear_pointer(string, g_ref_string_release);
}
