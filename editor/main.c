#include "app/application.h"
#include "publish/language.h"

int main(int argc, char **argv)
{
    lw_init_locale();
    g_autoptr(GtkApplication) application = lw_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
