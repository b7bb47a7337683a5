#pragma once

/* Takes up the user's locale and language. Call it first in main(). Translations are under the installation's
 * prefix, unless LEEWARD_LOCALEDIR names another folder, as it does in the build tree. */
void lw_init_locale(void);
