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

/* Whether it is NULL or "-". */
bool lw_is_standard_output(const char *output);
/* Whether it is somewhere other than standard output, under any name. */
bool lw_output_is_file(const char *output);

/* To standard output if `path` is NULL or "-". `length` may be -1 for a string. */
bool lw_write_output(const char *path, const void *data, gssize length, GError **error);
/* Takes `bytes`; NULL stands for a failure that has set `error` already. */
bool lw_write_bytes(const char *path, GBytes *bytes, GError **error);
