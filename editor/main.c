#include "publish/language.h"
#include "window/application.h"

int main(int argc, char **argv)
{
    lw_init_locale();
    g_autoptr(GtkApplication) application = lw_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
