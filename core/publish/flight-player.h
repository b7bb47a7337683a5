/* Flights that play in a web page. The page holds where each body was, so the browser runs no rules. */
#pragma once

#include "report.h"

/* A player for the mission's flights, if it has any. */
void lw_flight_player_write(const LwSubject *subject, GString *out);
/* Once in a page, after its players. */
void lw_flight_player_write_script(GString *out);
/* For a Content-Security-Policy that lets that script run and no other: "sha256-…". */
char *lw_flight_player_dup_script_hash(void);
