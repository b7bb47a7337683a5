/* A fuzz target: libFuzzer calls it, and so does replay-corpus.c in the ordinary tests. */
#pragma once

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A reader gives a result or an error that can be shown, and never both. Takes the error. */
static inline void lw_fuzz_assert_outcome(const void *result, GError **error)
{
    g_assert_true(!result != !*error);
    g_assert_true(result || g_utf8_validate((*error)->message, -1, NULL));
    g_clear_error(error);
}
