/* No icon may be finalized on a worker, where it races with lookups on the main thread. */
#include "app/application.h"
#include "app/icon-guard.h"

/* The theme keeps a reference of its own to recent icons, but not to large ones. */
static GtkIconPaintable *look_up_large_icon(const char *name)
{
    return gtk_icon_theme_lookup_icon(gtk_icon_theme_get_for_display(gdk_display_get_default()), name, NULL,
                                      512, 1, GTK_TEXT_DIR_LTR, 0);
}

static void *drop(void *icon)
{
    g_object_unref(icon);
    return NULL;
}

static void test_an_icon_outlives_its_worker(void)
{
    GtkIconPaintable *icon = look_up_large_icon("lw-ship-symbolic");
    g_object_set_data(G_OBJECT(icon), "seen", icon);
    g_thread_join(g_thread_new("loader", drop, icon));
    g_autoptr(GtkIconPaintable) again = look_up_large_icon("lw-ship-symbolic");
    g_assert_nonnull(g_object_get_data(G_OBJECT(again), "seen"));
}

static void test_the_main_thread_frees_icons(void)
{
    g_assert_finalize_object(look_up_large_icon("lw-port-symbolic"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GtkApplication) application = lw_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    if (lw_icon_cache_has_race())
        g_test_add_func("/icon-guard/an-icon-outlives-its-worker", test_an_icon_outlives_its_worker);
    g_test_add_func("/icon-guard/the-main-thread-frees-icons", test_the_main_thread_frees_icons);
    return g_test_run();
}
