/* Where results go. Files are written all or nothing. */
#pragma once

#include "command.h"
#include "publish/escape.h"

/* A line on standard error, after "leeward: ". */
void lw_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* To standard output. Fails if that is full or closed. */
bool lw_print(const char *text, GError **error);
/* Ends the document's object and prints it. */
bool lw_print_json(LwJsonWriter *writer, GError **error);
/* Whether some -o names standard output. */
bool lw_prints_product(const LwCall *call);
/* Prints a command's account of its work: on standard error if its product goes to standard output. */
bool lw_print_account(const LwCall *call, const char *text, GError **error);

/* Whether it is somewhere other than standard output, under any name. */
bool lw_output_is_file(const char *output);
/* These all pass with --overwrite. Fails if writing `output` would destroy `input`, under any name. */
bool lw_guard_input(const LwCall *call, const char *output, const char *input, GError **error);
/* Fails if `output` is one of the call's arguments, or lw_check_overwrite() refuses. */
bool lw_guard_output(const LwCall *call, const char *output, LwWrite write, GError **error);
/* The same for each -o. */
bool lw_guard_outputs(const LwCall *call, LwWrite write, GError **error);

/* To standard output if `path` is NULL or "-". `length` may be -1 for a string. */
bool lw_write_output(const char *path, const void *data, gssize length, GError **error);
/* To each -o, once all are guarded. `source` is the file that it is the mended version of, or NULL. */
bool lw_write_mission(const LwCall *call, const LwMission *mission, const char *source, GError **error);
/* Takes `bytes`; NULL stands for a failure that has set `error` already. */
bool lw_write_bytes(const char *path, GBytes *bytes, GError **error);

/* On standard error, once for each project. */
void lw_name_project(const LwMission *mission);
/* Names the project too. On standard error, where no report will say it: the key may be a slip too far from
 * ours to be an error. */
void lw_warn_of_unknown_keys(const char *path, const LwMission *mission);
/* A line for each of the mission's problems. Returns whether any of them is an error. */
bool lw_append_problems(GString *out, const char *path, const GArray *problems);
