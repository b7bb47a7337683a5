/* Random gestures, commands, typing, clicks and flights in real windows, with the live verdict running, and
 * windows closed while it runs. A sanitizer or a warning finds most faults; the test itself checks that undo
 * leads back to the opened mission, and that each window is freed. With -m slow it makes 10,000 actions, and
 * checks that each tool made an edit.
 * Run that in a plain build too: ASan does not see GTK read freed memory, but MALLOC_PERTURB_ shows it. */
#include "app/application.h"
#include "document/carving.h"
#include "document/storage.h"
#include "mission/format/mission-file.h"
#include "panels/value-entry.h"
#include "support/fixtures.h"
#include "window/preferences.h"
#include "window/window.h"
#include "workbench.h"

static GtkApplication *application;
static GHashTable *steps_made; /* the names of undo steps */

static int pick(GRand *random, guint count)
{
    return g_rand_int_range(random, 0, (int)count);
}

static const char *pick_text(GRand *random)
{
    static const char *const texts[] = {"0,5", "1", "2.25", "4",    "12", "0",
                                        "-3",  "",  "1e99", "<b>&", "７", "3+1/2"};
    return texts[pick(random, G_N_ELEMENTS(texts))];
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

/* Types something in its field, if it has one, and presses any of its buttons. */
static void answer(AdwMessageDialog *dialog, GRand *random)
{
    static const char *const responses[] = {"cancel", "risky", "safe", "safe"};
    const char *response = responses[pick(random, G_N_ELEMENTS(responses))];
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(dialog));
    if (GTK_IS_EDITABLE(focus))
        gtk_editable_set_text(GTK_EDITABLE(focus), pick_text(random));
    else if (GTK_IS_TEXT_VIEW(focus))
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(focus)), pick_text(random), -1);
    if (adw_message_dialog_has_response(dialog, response))
        adw_message_dialog_response(dialog, response);
    gtk_window_destroy(GTK_WINDOW(dialog));
}

static void close_dialogs(LwWindow *window, GRand *random)
{
    g_autoptr(GList) all = gtk_window_list_toplevels();
    g_autoptr(GPtrArray) dialogs = g_ptr_array_new_with_free_func(g_object_unref);
    for (GList *other = all; other; other = other->next)
        if (gtk_window_get_transient_for(other->data) == GTK_WINDOW(window))
            g_ptr_array_add(dialogs, g_object_ref(other->data));
    for (guint i = 0; i < dialogs->len; i++)
        if (ADW_IS_MESSAGE_DIALOG(dialogs->pdata[i]))
            answer(dialogs->pdata[i], random);
        else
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
            return g_str_equal(name, "save-prefab");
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
    g_autoptr(GPtrArray) controls = g_ptr_array_new();
    list_controls(GTK_WIDGET(window), controls);
    if (controls->len == 0)
        return;
    GtkWidget *control = controls->pdata[pick(random, controls->len)];
    gtk_widget_grab_focus(control);
    if (LW_IS_VALUE_ENTRY(control)) {
        gtk_editable_set_text(GTK_EDITABLE(control), pick_text(random));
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

static void drag(LwToolbox *toolbox, LwTool tool, LwVec from, LwVec to)
{
    LwPointer pointer = {lw_spot_from_vec(from), .pixel = 0.04};
    lw_toolbox_choose(toolbox, tool, LW_KIND_BUILDING);
    lw_toolbox_press(toolbox, &pointer, NULL);
    pointer.at = lw_spot_from_vec(to);
    lw_toolbox_release(toolbox, &pointer);
}

/* Chance alone seldom has a note under the pointer, or selects walls that can be merged. */
static void make_two_step_edit(LwToolbox *toolbox, GRand *random)
{
    LwVec at = {(float)pick(random, 30), (float)pick(random, 20)}, to = {at.x + 2, at.y + 2};
    if (pick(random, 2)) {
        lw_drafting_add_note(&lw_document_begin(toolbox->document, "Note")->drafting, "Move me", at.x, at.y);
        lw_document_commit(toolbox->document);
        drag(toolbox, LW_TOOL_NOTE, at, to);
    } else {
        drag(toolbox, LW_TOOL_PLACE, at, to);
        drag(toolbox, LW_TOOL_PLACE, (LwVec){to.x, at.y}, (LwVec){to.x + 2, to.y});
        lw_document_select_all(toolbox->document);
        lw_edit_merge(toolbox->document, NULL);
    }
}

static void act(LwWindow *window, GRand *random)
{
    LwCanvas *canvas = lw_window_get_canvas(window);
    /* Or most of the session would be spent with the panels and the editing commands away. */
    if (g_action_group_get_action_enabled(G_ACTION_GROUP(window), "play-restart") && pick(random, 4) == 0)
        g_action_group_activate_action(G_ACTION_GROUP(window), "play-test", NULL);
    if (pick(random, 25) == 0)
        g_action_group_activate_action(G_ACTION_GROUP(window), "inspect", NULL);
    int choice = pick(random, 22);
    if (choice < 8)
        run_command(window, random);
    else if (choice < 12)
        use_control(window, random);
    else if (choice < 18)
        make_random_edit(lw_canvas_get_toolbox(canvas), random);
    else if (choice < 19)
        fly(window, random);
    else if (choice < 20)
        make_two_step_edit(lw_canvas_get_toolbox(canvas), random);
    else
        lw_canvas_pan(canvas, pick(random, 200) - 100, pick(random, 200) - 100);
    /* Now and then long enough for a verdict to arrive. */
    run_main_loop(pick(random, 40) == 0 ? 400 : pick(random, 3));
    close_dialogs(window, random);
}

/* From a file, so that there is something to compare with and a place for prefabs. Returns a copy. */
static LwMission *load_with_image(LwDocument *document, const char *name)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "sketch.png", NULL);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, false, 8, 300, 170);
    gdk_pixbuf_fill(picture, 0xc08040ff);
    g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
    LwMission *mission = lw_test_load_mission(name);
    lw_reference_image_set_path(&mission->drafting.image, path);
    mission->drafting.image.width = 30;
    mission->drafting.image.height = 17;

    g_autoptr(GFile) file = g_file_new_build_filename(g_get_home_dir(), "mission.json", NULL);
    g_autofree char *stamp = lw_storage_write(mission, file, NULL);
    g_assert_nonnull(stamp);
    lw_document_load(document, lw_mission_copy(mission), file, stamp, false);
    return mission;
}

static void note_step(LwDocument *document)
{
    const char *name = lw_document_get_undo_name(document);
    if (name && g_hash_table_add(steps_made, g_strdup(name)))
        g_test_message("first step \"%s\"", name);
}

static void run_session(guint32 seed, int actions)
{
    static const char *const missions[] = {"crosswind", "detour", "siege", "pinched", "still-air"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_action_group_activate_action(G_ACTION_GROUP(application), "new-window", NULL);
    LwWindow *window = gtk_application_get_windows(application)->data;
    LwDocument *document = lw_window_get_document(window);
    g_autoptr(LwMission) opened = load_with_image(document, missions[seed % G_N_ELEMENTS(missions)]);
    g_signal_connect(document, "state-changed", G_CALLBACK(note_step), NULL);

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
    static const char *const wanted[] = {"Cut a Street",
                                         "Move a Street’s Side",
                                         "Subtract a Rectangle",
                                         "Split",
                                         "Merge",
                                         "Paint Walls",
                                         "Erase Walls",
                                         "Stamp a Prefab",
                                         "Add a Note",
                                         "Move a Note",
                                         "Make a Group",
                                         "Snap to the Grid",
                                         "Turn the Mission",
                                         "Resize the Arena",
                                         "Adjust the Reference Image",
                                         "Edit the Briefing"};
    steps_made = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint32 seed = 1; seed <= (g_test_slow() ? 100 : 4); seed++) {
        g_test_message("seed %u", seed);
        run_session(seed, 100);
    }
    g_autoptr(GString) missed = g_string_new(NULL);
    for (gsize i = 0; g_test_slow() && i < G_N_ELEMENTS(wanted); i++)
        if (!g_hash_table_contains(steps_made, wanted[i]))
            g_string_append_printf(missed, "%s; ", wanted[i]);
    g_hash_table_unref(steps_made);
    g_assert_cmpstr(missed->str, ==, "");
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
