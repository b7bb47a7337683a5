#include "error.h"

G_DEFINE_QUARK(leeward_error, lw_error)
