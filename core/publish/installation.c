#include "installation.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

static const char *folder(const char *variable, const char *installed)
{
    const char *chosen = g_getenv(variable);
    return chosen && *chosen ? chosen : installed;
}

void lw_init_locale(void)
{
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder("LEEWARD_LOCALEDIR", LW_LOCALEDIR));
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

const char *lw_get_data_dir(void)
{
    return folder("LEEWARD_DATADIR", LW_PKGDATADIR);
}
