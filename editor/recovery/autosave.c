#include "autosave.h"

#include <glib/gi18n.h>

enum { DRAFT_DELAY_MILLISECONDS = 500 };

struct LwAutosave {
    LwWorkspace *workspace;
    LwDraftStore *draft;
    guint timeout;
    bool has_failed;
};

static void write_draft(LwAutosave *self)
{
    LwDocument *document = self->workspace->document;
    lw_draft_store_write(self->draft, lw_document_get_before(document), lw_document_get_file(document),
                         lw_document_get_stamp(document));
}

static gboolean on_timeout(void *data)
{
    LwAutosave *self = data;
    self->timeout = 0;
    write_draft(self);
    return G_SOURCE_REMOVE;
}

static void on_state_changed(LwAutosave *self)
{
    if (!lw_document_is_modified(self->workspace->document)) {
        g_clear_handle_id(&self->timeout, g_source_remove);
        lw_draft_store_discard(self->draft);
    } else if (!self->timeout) {
        self->timeout = g_timeout_add(DRAFT_DELAY_MILLISECONDS, on_timeout, self);
    }
}

static void on_failed(LwAutosave *self, const char *cause)
{
    g_autofree char *text = g_strdup_printf(_("No draft can be kept, so save often. %s"), cause);
    if (!self->has_failed)
        lw_window_toast(self->workspace->window, text);
    self->has_failed = true;
}

static void use_draft(LwAutosave *self, LwDraftStore *draft)
{
    g_set_object(&self->draft, draft);
    lw_workspace_connect(self->workspace, draft, "failed", G_CALLBACK(on_failed), self);
}

static void on_closing(LwAutosave *self)
{
    if (self->timeout)
        write_draft(self);
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_clear_object(&self->draft);
}

void lw_autosave_restore(LwAutosave *self, LwDraftStore *draft, const LwDraftContents *contents)
{
    LwDocument *document = self->workspace->document;
    if (lw_document_is_modified(document))
        lw_document_reload(document, _("Restore Draft"), contents->mission, contents->stamp);
    else
        lw_document_load(document, lw_mission_copy(contents->mission), contents->file, contents->stamp, true);
    lw_draft_store_discard(self->draft);
    use_draft(self, draft);
}

LwAutosave *lw_autosave_new(LwWorkspace *workspace)
{
    g_autoptr(LwDraftStore) draft = lw_draft_store_new();
    LwAutosave *self = g_new0(LwAutosave, 1);
    self->workspace = workspace;
    use_draft(self, draft);
    lw_workspace_connect(workspace, workspace->document, "state-changed", G_CALLBACK(on_state_changed), self);
    g_signal_connect_swapped(workspace->window, "closing", G_CALLBACK(on_closing), self);
    return self;
}

void lw_autosave_free(LwAutosave *self)
{
    g_free(self);
}
