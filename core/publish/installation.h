/* Where a program finds its translations and its examples. They are under the installation's prefix, unless
 * LEEWARD_LOCALEDIR and LEEWARD_DATADIR name other folders, as they do in the build tree. */
#pragma once

/* Takes up the user's locale and language. Call it first in main(). */
void lw_init_locale(void);
/* The folder that holds examples/ and templates/. */
const char *lw_get_data_dir(void);
