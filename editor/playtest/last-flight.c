#include "last-flight.h"

#include "mission/format/replay-file.h"
#include "playback/replays.h"
#include "studio/file-names.h"

#include <glib/gi18n.h>

struct LwLastFlight {
    LwStudio *studio;
    LwReplay *replay;
};

static void watch(void *data, G_GNUC_UNUSED int value)
{
    LwLastFlight *self = data;
    lw_replays_play(self->studio, _("You"), self->replay);
}

static void save_to(GFile *file, void *data)
{
    LwLastFlight *self = data;
    g_autoptr(GError) error = NULL;
    if (!self->replay)
        return;
    if (lw_studio_check_target(self->studio, file, &error) &&
        lw_replay_save(self->replay, g_file_peek_path(file), &error))
        lw_window_toast(self->studio->window, _("Saved the replay"));
    else
        lw_window_show_error(self->studio->window, _("The Replay Was Not Saved"), error->message);
}

static void save(void *data, G_GNUC_UNUSED int value)
{
    LwLastFlight *self = data;
    g_autofree char *name = lw_studio_dup_file_name(self->studio, ".replay.json");
    lw_window_choose_file(self->studio->window, _("Save Replay"), name, (const char *const[]){"*.json", NULL},
                          save_to, self);
}

static void pin(void *data, int role)
{
    LwLastFlight *self = data;
    LwStudio *studio = self->studio;
    g_autoptr(GError) error = NULL;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "%F %R");
    LwMission *mission = lw_document_begin(studio->document, _("Pin Flight"));
    if (lw_mission_add_pin(mission, lw_pin_new_replay(role, name, self->replay), &error)) {
        lw_document_commit(studio->document);
        lw_window_toast(studio->window,
                        role == LW_PIN_HINT ? _("Pinned as a route hint") : _("Pinned as a known exploit"));
    } else {
        lw_document_cancel(studio->document);
        lw_window_show_error(studio->window, _("The Flight Was Not Pinned"), error->message);
    }
}

static const LwCommand commands[] = {
    {"flight-watch", N_("Watch My Last Flight"), NULL, LW_GROUP_PLAY, .run = watch},
    {"flight-save", N_("Save My Last Flight…"), NULL, LW_GROUP_PLAY, .run = save},
    {"flight-pin-hint", N_("Pin My Last Flight as a Route Hint"), NULL, LW_GROUP_PLAY, .run = pin,
     .value = LW_PIN_HINT},
    {"flight-pin-exploit", N_("Pin My Last Flight as an Exploit"), NULL, LW_GROUP_PLAY, .run = pin,
     .value = LW_PIN_EXPLOIT},
};

void lw_last_flight_set(LwLastFlight *self, const LwReplay *replay)
{
    lw_replay_free(self->replay);
    self->replay = replay ? lw_replay_copy(replay) : NULL;
    lw_studio_enable(self->studio, commands, G_N_ELEMENTS(commands), replay != NULL);
}

static void forget(LwLastFlight *self)
{
    lw_last_flight_set(self, NULL);
}

static void last_flight_free(void *data)
{
    LwLastFlight *self = data;
    lw_replay_free(self->replay);
    g_free(self);
}

LwLastFlight *lw_last_flight_attach(LwStudio *studio)
{
    LwLastFlight *self = g_new0(LwLastFlight, 1);
    self->studio = studio;
    g_object_set_data_full(G_OBJECT(studio->window), "last-flight", self, last_flight_free);
    lw_window_add_commands(studio->window, commands, G_N_ELEMENTS(commands), self);
    lw_studio_connect(studio, studio->document, "loaded", G_CALLBACK(forget), self);
    forget(self);
    return self;
}
