/* In the texts that these take, ' stands for ". Each fails the test if the import does. */
#pragma once

#include "support/mission-helpers.h"

/* At a cell size of 1. */
LwImported *lw_test_import_text(const char *quoted);
/* At the default cell size. */
LwImported *lw_test_import_path(const char *path, int level);
/* tests/fixtures/import/NAME */
const char *lw_test_import_fixture(const char *name);
/* A file beside the one that lw_test_import_text() reads. */
void lw_test_write_beside(const char *name, const char *quoted);

/* Its objects of that kind, in order, as "x y width height" or "x y" with ", " between. */
void lw_test_assert_objects(const LwImported *imported, LwKind kind, const char *expected);
/* That an omission has those words, and that it keeps the mission from passing. */
void lw_test_assert_omitted(const LwImported *imported, const char *words);
void lw_test_assert_complete(const LwImported *imported);
/* Each case is a file's text, and words of the error that opening or converting it gives. */
void lw_test_assert_refusals(const char *const (*cases)[2], gsize count);
