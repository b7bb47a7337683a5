/* Why a file or a mission could not be used. Messages are translated, and say what and where. */
#pragma once

#include <glib.h>

#define LW_ERROR (lw_error_quark())

typedef enum {
    LW_ERROR_SYNTAX,       /* not JSON, or not text */
    LW_ERROR_OTHER_FORMAT, /* JSON, but not the kind of file that was asked for */
    LW_ERROR_INVALID,
    LW_ERROR_LIMIT,
    LW_ERROR_UNSOUND,   /* the mission has a problem that stops it being flown */
    LW_ERROR_REFUSED,   /* the mission did not pass, so it is not exported */
    LW_ERROR_OVERWRITE, /* the write would destroy someone's work */
} LwError;

GQuark lw_error_quark(void);
