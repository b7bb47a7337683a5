/* GTK loads icons on worker threads, and a worker can be left with an icon's last reference. The theme's
 * cache holds none, and forgets the icon only once it is being finalized (gtkicontheme.c). A
 * lookup on the main thread in between takes a dead object. So an icon that would die on a worker is kept
 * instead. Later lookups find it in the cache, so at most one of each name and size is kept. */
#include "icon-guard.h"

#include <gtk/gtk.h>

/* The latest GTK 4 that was seen to work so. A later one is left as it is. */
enum { LAST_MINOR_WITH_RACE = 22 };

static GThread *main_thread;
static void (*usual_dispose)(GObject *icon);

static void dispose_on_main_thread_only(GObject *icon)
{
    if (g_thread_self() == main_thread)
        usual_dispose(icon);
    else
        g_object_ref(icon);
}

bool lw_icon_cache_has_race(void)
{
    return gtk_get_minor_version() <= LAST_MINOR_WITH_RACE;
}

void lw_guard_icon_cache(void)
{
    if (!lw_icon_cache_has_race())
        return;
    GObjectClass *class = g_type_class_ref(GTK_TYPE_ICON_PAINTABLE);
    main_thread = g_thread_self();
    usual_dispose = class->dispose;
    class->dispose = dispose_on_main_thread_only;
}
