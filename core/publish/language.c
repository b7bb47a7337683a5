#include "language.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

void lw_init_locale(void)
{
    const char *folder = g_getenv("LEEWARD_LOCALEDIR");
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder && *folder ? folder : LW_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
