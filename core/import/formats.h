/* Telling what kind of file something is, by what it says of itself. */
#pragma once

#include "common/node.h"
#include "import.h"

/* Sets `format`, and for JSON and XML `tree` too. A kind of file that is not imported fails as
 * LW_ERROR_OTHER_FORMAT, with its name. */
bool lw_import_identify(GBytes *bytes, const char *path, LwImportFormat *format, LwTree **tree,
                        GError **error);
