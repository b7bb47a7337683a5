#include "commands.h"

#include "common/keyboard.h"
#include "common/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    LwCommands *owner;
    const LwCommand *command;
    void *data;
    GSimpleAction *action;
    bool enabled; /* as its owner wishes, whatever the lock */
} Entry;

struct LwCommands {
    GtkApplicationWindow *window;
    LwCommandGuard guard;
    GPtrArray *entries;
    GHashTable *by_name;
    GMenu *menus[LW_GROUP_COUNT];
    GtkEventController *keys, *foreign_keys;
    bool locked;
};

const char *lw_command_group_label(LwCommandGroup group)
{
    static const char *const labels[LW_GROUP_COUNT] = {
        [LW_GROUP_FILE] = N_("File"),
        [LW_GROUP_WINDOW] = N_("Window"),
        [LW_GROUP_HISTORY] = N_("History"),
        [LW_GROUP_PUBLISH] = N_("Export"),
        [LW_GROUP_CAMPAIGN] = N_("Campaign"),
        [LW_GROUP_VERDICT] = N_("Validate"),
        [LW_GROUP_PLAY] = N_("Play"),
        [LW_GROUP_OVERLAY] = N_("Overlays"),
        [LW_GROUP_GRID] = N_("Snapping"),
        [LW_GROUP_EDIT] = N_("Edit"),
        [LW_GROUP_ARRANGE] = N_("Arrange"),
        [LW_GROUP_ALIGN] = N_("Align"),
        [LW_GROUP_MISSION] = N_("Whole Mission"),
        [LW_GROUP_SELECT] = N_("Select"),
        [LW_GROUP_TOOL] = N_("Tools"),
        [LW_GROUP_VIEW] = N_("View"),
        [LW_GROUP_HELP] = N_("Help"),
        [LW_GROUP_SHADOWS] = N_("Wind Shadows"),
    };
    return _(labels[group]);
}

static void free_entry(void *data)
{
    Entry *entry = data;
    g_signal_handlers_disconnect_by_data(entry->action, entry);
    g_action_map_remove_action(G_ACTION_MAP(entry->owner->window), entry->command->name);
    g_object_unref(entry->action);
    g_free(entry);
}

/* GTK finds a shortcut in any of the user's layouts. This is for one who has none with those letters. */
static gboolean on_foreign_key(LwCommands *self, guint key, guint code, GdkModifierType state)
{
    guint latin = lw_latin_key(key, code);
    GListModel *shortcuts = G_LIST_MODEL(self->keys);
    for (guint i = 0; latin != gdk_keyval_to_lower(key) && i < g_list_model_get_n_items(shortcuts); i++) {
        g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);
        GtkKeyvalTrigger *trigger = GTK_KEYVAL_TRIGGER(gtk_shortcut_get_trigger(shortcut));
        if (gtk_keyval_trigger_get_keyval(trigger) == latin &&
            gtk_keyval_trigger_get_modifiers(trigger) == (state & gtk_accelerator_get_default_mod_mask()) &&
            gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut), GTK_SHORTCUT_ACTION_EXCLUSIVE,
                                         GTK_WIDGET(self->window), gtk_shortcut_get_arguments(shortcut)))
            return GDK_EVENT_STOP;
    }
    return GDK_EVENT_PROPAGATE;
}

LwCommands *lw_commands_new(GtkApplicationWindow *window, LwCommandGuard guard)
{
    LwCommands *self = g_new(LwCommands, 1);
    *self = (LwCommands){window, guard, g_ptr_array_new_with_free_func(free_entry),
                         g_hash_table_new(g_str_hash, g_str_equal), .keys = gtk_shortcut_controller_new()};
    for (int group = 0; group < LW_GROUP_COUNT; group++)
        self->menus[group] = g_menu_new();
    self->foreign_keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(self->foreign_keys, "key-pressed", G_CALLBACK(on_foreign_key), self);
    /* Unlike the application's accelerators, these let the focused widget have its keys first. The one that
     * is added last is asked first. */
    gtk_widget_add_controller(GTK_WIDGET(window), self->foreign_keys);
    gtk_widget_add_controller(GTK_WIDGET(window), self->keys);
    return self;
}

void lw_commands_free(LwCommands *self)
{
    gtk_widget_remove_controller(GTK_WIDGET(self->window), self->keys);
    gtk_widget_remove_controller(GTK_WIDGET(self->window), self->foreign_keys);
    g_ptr_array_unref(self->entries);
    g_hash_table_unref(self->by_name);
    for (int group = 0; group < LW_GROUP_COUNT; group++)
        g_object_unref(self->menus[group]);
    g_free(self);
}

static bool get_state(const Entry *entry)
{
    g_autoptr(GVariant) state = g_action_get_state(G_ACTION(entry->action));
    return g_variant_get_boolean(state);
}

static void on_activate(const Entry *entry)
{
    const LwCommand *command = entry->command;
    int value = command->value;
    if (!entry->owner->guard(entry->owner->window, command))
        return;
    if (command->kind == LW_COMMAND_TOGGLE_OFF || command->kind == LW_COMMAND_TOGGLE_ON) {
        value = !get_state(entry);
        g_simple_action_set_state(entry->action, g_variant_new_boolean(value));
    }
    command->run(entry->data, value);
}

static bool is_game_key(guint key, GdkModifierType modifiers)
{
    return !(modifiers & GDK_CONTROL_MASK) && (key < GDK_KEY_F1 || key > GDK_KEY_F12);
}

/* A text field passes these on when it has nothing to cut or select, but they were not meant for the map. */
static bool is_text_key(guint key, GdkModifierType modifiers)
{
    return modifiers & GDK_CONTROL_MASK &&
           (key == GDK_KEY_a || key == GDK_KEY_c || key == GDK_KEY_v || key == GDK_KEY_x);
}

static gboolean on_key(GtkWidget *window, GVariant *keystroke, void *data)
{
    guint key, modifiers;
    g_variant_get(keystroke, "(uu)", &key, &modifiers);
    const Entry *entry = data;
    if (!g_action_get_enabled(G_ACTION(entry->action)) ||
        (entry->owner->locked && is_game_key(key, modifiers)) ||
        (GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(window))) && is_text_key(key, modifiers)))
        return false;
    g_action_activate(G_ACTION(entry->action), NULL);
    return true;
}

static GStrv split_keys(const LwCommand *command)
{
    return g_strsplit(command->keys ? command->keys : "", "|", -1);
}

static void add_keys(Entry *entry, GStrv keys)
{
    for (; *keys; keys++) {
        guint key;
        GdkModifierType modifiers;
        if (!gtk_accelerator_parse(*keys, &key, &modifiers))
            g_error("%s is not a key", *keys);
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_keyval_trigger_new(key, modifiers),
                                                 gtk_callback_action_new(on_key, entry, NULL));
        gtk_shortcut_set_arguments(shortcut, g_variant_new("(uu)", key, modifiers));
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(entry->owner->keys), shortcut);
    }
}

static void add_command(LwCommands *self, const LwCommand *command, void *data)
{
    Entry *entry = g_new(Entry, 1);
    GVariant *state = command->kind == LW_COMMAND_PLAIN
                          ? NULL
                          : g_variant_new_boolean(command->kind == LW_COMMAND_TOGGLE_ON);
    *entry = (Entry){self, command, data, g_simple_action_new_stateful(command->name, NULL, state), true};
    g_ptr_array_add(self->entries, entry);
    if (!g_hash_table_insert(self->by_name, (char *)command->name, entry))
        g_error("two commands are named %s", command->name);
    g_signal_connect_swapped(entry->action, "activate", G_CALLBACK(on_activate), entry);
    g_action_map_add_action(G_ACTION_MAP(self->window), G_ACTION(entry->action));

    g_auto(GStrv) keys = split_keys(command);
    g_autofree char *action = g_strconcat("win.", command->name, NULL);
    g_autoptr(GMenuItem) item = g_menu_item_new(_(command->label), action);
    if (keys[0])
        g_menu_item_set_attribute(item, "accel", "s", keys[0]);
    g_menu_append_item(self->menus[command->group], item);
    add_keys(entry, keys);
}

void lw_commands_add(LwCommands *self, const LwCommand *commands, guint count, void *data)
{
    for (guint i = 0; i < count; i++)
        add_command(self, &commands[i], data);
}

static Entry *get_entry(LwCommands *self, const char *name)
{
    Entry *entry = g_hash_table_lookup(self->by_name, name);
    if (!entry)
        g_error("no command is named %s", name);
    return entry;
}

static void apply_enabled(const Entry *entry)
{
    LwCommandGroup group = entry->command->group;
    bool edits = group >= LW_GROUP_TOOL && group <= LW_GROUP_SELECT;
    g_simple_action_set_enabled(entry->action, entry->enabled && !(edits && entry->owner->locked));
}

void lw_commands_enable(LwCommands *self, const char *name, bool enabled)
{
    Entry *entry = get_entry(self, name);
    entry->enabled = enabled;
    apply_enabled(entry);
}

void lw_commands_set_state(LwCommands *self, const char *name, bool on)
{
    g_simple_action_set_state(get_entry(self, name)->action, g_variant_new_boolean(on));
}

bool lw_commands_get_state(LwCommands *self, const char *name)
{
    return get_state(get_entry(self, name));
}

void lw_commands_set_locked(LwCommands *self, bool locked)
{
    self->locked = locked;
    for (guint i = 0; i < self->entries->len; i++)
        apply_enabled(self->entries->pdata[i]);
}

GMenuModel *lw_commands_get_menu(LwCommands *self, LwCommandGroup group)
{
    return G_MENU_MODEL(self->menus[group]);
}

GPtrArray *lw_commands_list(LwCommands *self)
{
    GPtrArray *commands = g_ptr_array_new();
    for (LwCommandGroup group = 0; group < LW_GROUP_COUNT; group++) {
        for (guint i = 0; i < self->entries->len; i++) {
            const Entry *entry = self->entries->pdata[i];
            if (entry->command->group == group)
                g_ptr_array_add(commands, (void *)entry->command);
        }
    }
    return commands;
}

char *lw_command_dup_key_label(const LwCommand *command)
{
    g_auto(GStrv) keys = split_keys(command);
    guint key;
    GdkModifierType modifiers;
    return keys[0] && gtk_accelerator_parse(keys[0], &key, &modifiers)
               ? gtk_accelerator_get_label(key, modifiers)
               : NULL;
}

void lw_commands_label_buttons(LwCommands *self, GtkWidget *widget)
{
    const char *action =
        GTK_IS_BUTTON(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    const Entry *entry = action && g_str_has_prefix(action, "win.")
                             ? g_hash_table_lookup(self->by_name, action + strlen("win."))
                             : NULL;
    if (entry && gtk_button_get_icon_name(GTK_BUTTON(widget))) {
        const char *label = _(entry->command->label);
        g_autofree char *key = lw_command_dup_key_label(entry->command);
        g_autofree char *tooltip = key ? g_strdup_printf("%s (%s)", label, key) : g_strdup(label);
        lw_set_accessible_name(widget, label);
        gtk_widget_set_tooltip_text(widget, tooltip);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        lw_commands_label_buttons(self, child);
}
