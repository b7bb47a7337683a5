/* Random gestures, commands, typing, clicks and flights in real windows, with the live verdict running, and
 * windows closed while it runs. A sanitizer or a warning finds most faults; the test itself checks that undo
 * leads back to the opened mission, and that each window is freed. With -m slow it makes 10,000 actions.
 * Run that in a plain build too: ASan does not see GTK read freed memory, but MALLOC_PERTURB_ shows it. */
#include "app/application.h"
#include "mission/format/mission-file.h"
#include "panels/value-entry.h"
#include "support/fixtures.h"
#include "window/preferences.h"
#include "window/window.h"
#include "workbench.h"

static GtkApplication *application;

static int pick(GRand *random, guint count)
{
    return g_rand_int_range(random, 0, (int)count);
}

static gboolean set_flag(void *flag)
{
    *(bool *)flag = true;
    return G_SOURCE_REMOVE;
}

static void run_main_loop(guint milliseconds)
{
    bool is_over = false;
    g_timeout_add(milliseconds, set_flag, &is_over);
    while (!is_over)
        g_main_context_iteration(NULL, true);
}

static void close_dialogs(LwWindow *window)
{
    g_autoptr(GList) all = gtk_window_list_toplevels();
    g_autoptr(GPtrArray) dialogs = g_ptr_array_new_with_free_func(g_object_unref);
    for (GList *other = all; other; other = other->next)
        if (gtk_window_get_transient_for(other->data) == GTK_WINDOW(window))
            g_ptr_array_add(dialogs, g_object_ref(other->data));
    for (guint i = 0; i < dialogs->len; i++)
        gtk_window_close(dialogs->pdata[i]);
}

/* Those that leave the mission, ask for a file or turn on the sound are driven by the end-to-end tests. */
static bool stays_in_the_window(const char *name)
{
    static const char *const prefixes[] = {"new-window", "open",        "save",        "close",  "quit",
                                           "about",      "export",      "report",      "render", "campaign",
                                           "import",     "replay-open", "flight-save", "mute"};
    for (guint i = 0; i < G_N_ELEMENTS(prefixes); i++)
        if (g_str_has_prefix(name, prefixes[i]))
            return false;
    return true;
}

static void run_command(LwWindow *window, GRand *random)
{
    GActionGroup *actions = G_ACTION_GROUP(window);
    g_auto(GStrv) names = g_action_group_list_actions(actions);
    const char *name = names[pick(random, g_strv_length(names))];
    if (stays_in_the_window(name) && !g_action_group_get_action_parameter_type(actions, name))
        g_action_group_activate_action(actions, name, NULL);
}

static void list_controls(GtkWidget *widget, GPtrArray *controls)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) || ADW_IS_HEADER_BAR(widget) ||
        GTK_IS_MENU_BUTTON(widget) || GTK_IS_DROP_DOWN(widget))
        return;
    if (LW_IS_VALUE_ENTRY(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_EXPANDER(widget) ||
        GTK_IS_LIST_BOX_ROW(widget) ||
        (GTK_IS_BUTTON(widget) && !gtk_actionable_get_action_name(GTK_ACTIONABLE(widget))))
        g_ptr_array_add(controls, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        list_controls(child, controls);
}

static void use_control(LwWindow *window, GRand *random)
{
    static const char *const texts[] = {"0,5", "1", "2.25", "4", "12", "0", "-3", "", "1e99", "<b>&", "７"};
    g_autoptr(GPtrArray) controls = g_ptr_array_new();
    list_controls(GTK_WIDGET(window), controls);
    if (controls->len == 0)
        return;
    GtkWidget *control = controls->pdata[pick(random, controls->len)];
    gtk_widget_grab_focus(control);
    if (LW_IS_VALUE_ENTRY(control)) {
        gtk_editable_set_text(GTK_EDITABLE(control), texts[pick(random, G_N_ELEMENTS(texts))]);
        lw_value_entry_flush(LW_VALUE_ENTRY(control));
    } else if (GTK_IS_BUTTON(control)) {
        g_signal_emit_by_name(control, "clicked");
    } else {
        gtk_widget_activate(control);
    }
}

/* The play-test takes its keys before the focused widget can. */
static void press_flight_key(LwWindow *window, GRand *random)
{
    static const guint keys[] = {GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_space, GDK_KEY_r, GDK_KEY_Escape};
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(window));
    guint key = keys[pick(random, G_N_ELEMENTS(keys))];
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        gboolean handled;
        if (g_strcmp0(gtk_event_controller_get_name(controller), "flight-keys") != 0)
            continue;
        g_signal_emit_by_name(controller, "key-pressed", key, 0, 0, &handled);
        run_main_loop(50);
        g_signal_emit_by_name(controller, "key-released", key, 0, 0);
        return;
    }
    g_assert_not_reached();
}

static void fly(LwWindow *window, GRand *random)
{
    if (!g_action_group_get_action_enabled(G_ACTION_GROUP(window), "play-restart"))
        g_action_group_activate_action(G_ACTION_GROUP(window), "play-test", NULL);
    press_flight_key(window, random);
}

static void act(LwWindow *window, GRand *random)
{
    LwCanvas *canvas = lw_window_get_canvas(window);
    int choice = pick(random, 21);
    if (choice < 8)
        run_command(window, random);
    else if (choice < 12)
        use_control(window, random);
    else if (choice < 18)
        make_random_edit(lw_canvas_get_toolbox(canvas), random);
    else if (choice < 19)
        fly(window, random);
    else
        lw_canvas_pan(canvas, pick(random, 200) - 100, pick(random, 200) - 100);
    /* Now and then long enough for a verdict to arrive. */
    run_main_loop(pick(random, 40) == 0 ? 400 : pick(random, 3));
    close_dialogs(window);
}

static void run_session(guint32 seed, int actions)
{
    static const char *const missions[] = {"crosswind", "detour", "siege", "pinched", "still-air"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(LwMission) opened = lw_test_load_mission(missions[seed % G_N_ELEMENTS(missions)]);
    g_action_group_activate_action(G_ACTION_GROUP(application), "new-window", NULL);
    LwWindow *window = gtk_application_get_windows(application)->data;
    LwDocument *document = lw_window_get_document(window);
    lw_window_open_draft(window, lw_mission_copy(opened));

    for (int i = 0; i < actions; i++)
        act(window, random);
    while (lw_document_get_undo_name(document))
        lw_document_undo(document);
    g_assert_true(lw_mission_equal(lw_document_get_mission(document), opened));

    /* That set a verdict going. */
    run_main_loop(pick(random, 150));
    g_object_add_weak_pointer(G_OBJECT(document), (void **)&document);
    gtk_window_destroy(GTK_WINDOW(window));
    for (int waits = 0; document && waits < 3000; waits++)
        run_main_loop(20);
    g_assert_null(document);
}

static void test_random_sessions(void)
{
    for (guint32 seed = 1; seed <= (g_test_slow() ? 100 : 4); seed++) {
        g_test_message("seed %u", seed);
        run_session(seed, 100);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* Sounds would reach for the machine's own audio server. */
    lw_preferences_set_muted(true);
    application = lw_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    /* GTK 4.8 leaks a task for each read of a clipboard that nobody owns. */
    gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), "No objects");
    g_test_add_func("/session/random", test_random_sessions);
    int status = g_test_run();
    g_object_unref(application);
    return status;
}
