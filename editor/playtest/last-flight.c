#include "last-flight.h"

#include "mission/format/replay-file.h"
#include "playback/replays.h"
#include "workspace/file-names.h"

#include <glib/gi18n.h>

struct LwLastFlight {
    LwWorkspace *workspace;
    LwReplay *replay;
    LwReplayOrigin origin; /* the mission as it was then */
};

static void watch(void *data, G_GNUC_UNUSED int value)
{
    LwLastFlight *self = data;
    lw_replays_play(self->workspace, _("You"), self->replay);
}

static void save_to(GFile *file, void *data)
{
    LwLastFlight *self = data;
    if (!self->replay)
        return;
    char *text = lw_replay_to_json(self->replay, &self->origin);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    lw_workspace_write_file(self->workspace, g_file_peek_path(file), bytes);
}

static void save(void *data, G_GNUC_UNUSED int value)
{
    LwLastFlight *self = data;
    g_autofree char *name = lw_workspace_dup_file_name(self->workspace, ".replay.json");
    lw_window_choose_target(self->workspace->window, _("Save Replay"), name, "*.json", LW_CONTENTS_REPLAY,
                            save_to, self);
}

static void pin(void *data, int role)
{
    LwLastFlight *self = data;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "%F %R");
    lw_replays_pin(self->workspace, role, name, self->replay);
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
    lw_replay_origin_clear(&self->origin);
    if (replay)
        self->origin = lw_replay_origin_of(lw_workspace_get_mission(self->workspace));
    lw_workspace_enable(self->workspace, commands, G_N_ELEMENTS(commands), replay != NULL);
}

static void forget(LwLastFlight *self)
{
    lw_last_flight_set(self, NULL);
}

void lw_last_flight_free(LwLastFlight *self)
{
    lw_replay_free(self->replay);
    lw_replay_origin_clear(&self->origin);
    g_free(self);
}

LwLastFlight *lw_last_flight_new(LwWorkspace *workspace)
{
    LwLastFlight *self = g_new0(LwLastFlight, 1);
    self->workspace = workspace;
    lw_window_add_commands(workspace->window, commands, G_N_ELEMENTS(commands), self);
    lw_workspace_connect(workspace, workspace->document, "loaded", G_CALLBACK(forget), self);
    forget(self);
    return self;
}
