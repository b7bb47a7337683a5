#include "sounds.h"

#include "config.h"

#include <canberra.h>
#include <gio/gio.h>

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

static void *play_cues(void *cues)
{
    ca_context *context;
    char *paths[LW_CUE_COUNT] = {0};
    int error = ca_context_create(&context);
    for (;;) {
        LwCue cue = GPOINTER_TO_INT(g_async_queue_pop(cues));
        /* After one failure, ALSA would only complain on stderr at each further try. */
        if (error != CA_SUCCESS)
            continue;
        if (!paths[cue])
            paths[cue] = unpack(cue);
        if (paths[cue])
            error = ca_context_play(context, 0, CA_PROP_MEDIA_FILENAME, paths[cue], CA_PROP_APPLICATION_ID,
                                    LW_APP_ID, NULL);
    }
    return NULL;
}

/* Reaching a sound server can take many frames, so a thread does all the talking. It and its context last as
 * long as the process: closing a context unloads its driver, whose own thread may still be running. */
void lw_play_cue(LwCue cue)
{
    static GAsyncQueue *cues;
    if (cue == LW_CUE_NONE)
        return;
    if (!cues) {
        cues = g_async_queue_new();
        g_thread_unref(g_thread_new("leeward-sounds", play_cues, cues));
    }
    g_async_queue_push(cues, GINT_TO_POINTER(cue));
}
