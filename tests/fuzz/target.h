/* A fuzz target: libFuzzer calls it, and so does replay-corpus.c in the ordinary tests. */
#pragma once

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The path of a file in memory that holds those bytes until the next call. */
const char *lw_fuzz_file(const void *data, size_t size);
/* A reader gives a result or an error that can be shown, and never both. Takes the error. */
void lw_fuzz_assert_outcome(const void *result, GError **error);
