#include "sounds.h"

#include "config.h"

#include <canberra.h>
#include <gio/gio.h>

/* Reaching a sound server can take many frames, so one worker thread does all the talking. */
struct LwSounds {
    GThreadPool *worker;
    ca_context *context;
    char *paths[LW_CUE_COUNT];
};

/* libcanberra plays only files, so the cue is copied out of our resources. Returns NULL if it cannot be. */
static char *unpack(LwCue cue)
{
    static const char *const files[LW_CUE_COUNT] = {
        [LW_CUE_WARNING] = "warning.wav", [LW_CUE_GUST] = "gust.wav",       [LW_CUE_LET_GO] = "let-go.wav",
        [LW_CUE_HOOKED] = "hooked.wav",   [LW_CUE_RESCUED] = "rescued.wav", [LW_CUE_HURT] = "hurt.wav",
        [LW_CUE_WON] = "won.wav",         [LW_CUE_LOST] = "lost.wav"};
    g_autofree char *resource = g_strconcat("/app/leeward/Editor/playtest/", files[cue], NULL);
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "leeward", "sounds", NULL);
    g_autofree char *path = g_build_filename(folder, files[cue], NULL);
    g_autoptr(GBytes) wave = g_resources_lookup_data(resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    bool written =
        g_mkdir_with_parents(folder, 0700) == 0 &&
        g_file_set_contents(path, g_bytes_get_data(wave, NULL), (gssize)g_bytes_get_size(wave), NULL);
    return written ? g_steal_pointer(&path) : NULL;
}

static void play_on_worker(void *cue, void *data)
{
    LwSounds *self = data;
    char **path = &self->paths[GPOINTER_TO_INT(cue)];
    if (!*path)
        *path = unpack(GPOINTER_TO_INT(cue));
    if (!self->context || !*path)
        return;
    int error = ca_context_play(self->context, 0, CA_PROP_MEDIA_FILENAME, *path, CA_PROP_APPLICATION_ID,
                                LW_APP_ID, NULL);
    if (error != CA_SUCCESS) {
        /* ALSA would complain on stderr at each further try. */
        g_debug("No sound: %s", ca_strerror(error));
        g_clear_pointer(&self->context, ca_context_destroy);
    }
}

LwSounds *lw_sounds_new(void)
{
    LwSounds *self = g_new0(LwSounds, 1);
    ca_context_create(&self->context);
    self->worker = g_thread_pool_new(play_on_worker, self, 1, false, NULL);
    return self;
}

void lw_sounds_free(LwSounds *self)
{
    g_thread_pool_free(self->worker, true, true);
    g_clear_pointer(&self->context, ca_context_destroy);
    for (int i = 0; i < LW_CUE_COUNT; i++)
        g_free(self->paths[i]);
    g_free(self);
}

void lw_sounds_play(LwSounds *self, LwCue cue)
{
    if (cue != LW_CUE_NONE)
        g_thread_pool_push(self->worker, GINT_TO_POINTER(cue), NULL);
}
