/* What a command may not write over. Each of these passes with --overwrite. */
#pragma once

#include "command.h"

/* Fails if writing `output` would destroy `input`, under any name. */
bool lw_guard_input(const LwCall *call, const char *output, const char *input, GError **error);
/* Fails if `output` is one of the call's arguments, or lw_check_overwrite() refuses. */
bool lw_guard_output(const LwCall *call, const char *output, LwWrite write, GError **error);
/* The same for each -o. */
bool lw_guard_outputs(const LwCall *call, LwWrite write, GError **error);
