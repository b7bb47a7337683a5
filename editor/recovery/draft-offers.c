#include "draft-offers.h"

#include "common/dialogs.h"

#include <glib/gi18n.h>

typedef struct {
    LwDraftStore *draft;
    LwDraftContents contents;
    GError *error;
} Offer;

/* Counted: the task holds it, and then each dialog. */
typedef struct {
    LwWindow *window;
    LwDraftChosen restore;
    GArray *offers; /* of Offer; the last is being made */
} Offers;

static void clear_offer(void *data)
{
    Offer *offer = data;
    g_object_unref(offer->draft);
    lw_draft_contents_clear(&offer->contents);
    g_clear_error(&offer->error);
}

static void clear_offers(void *data)
{
    g_array_unref(((Offers *)data)->offers);
}

static void release(void *offers)
{
    g_rc_box_release_full(offers, clear_offers);
}

static char *dup_text(const Offer *offer)
{
    const LwDraftContents *contents = &offer->contents;
    if (offer->error)
        return g_strdup_printf(_("A draft was left behind, but it cannot be read. %s"),
                               offer->error->message);
    g_autofree char *path = contents->file ? g_file_get_parse_name(contents->file) : NULL;
    g_autofree char *when = g_date_time_format(contents->written, "%F %R");
    const char *name = *contents->mission->name ? contents->mission->name : path ? path : _("Untitled");
    return g_strdup_printf(_("Leeward stopped while “%s” had unsaved changes, last made at %s."), name, when);
}

static void on_answered(void *data, LwAnswer answer);

static void offer_next(Offers *self)
{
    if (self->offers->len == 0)
        return;
    const Offer *offer = &g_array_index(self->offers, Offer, self->offers->len - 1);
    g_autofree char *text = dup_text(offer);
    LwQuestion question = {_("Restore Unsaved Work?"), text, _("_Not Now"), _("_Discard"),
                           .safe = offer->error ? NULL : _("_Restore")};
    GtkWindow *dialog = lw_dialog_ask(GTK_WINDOW(self->window), &question, on_answered, self);
    g_object_set_data_full(G_OBJECT(dialog), "owned-offers", g_rc_box_acquire(self), release);
}

static void on_answered(void *data, LwAnswer answer)
{
    Offers *self = data;
    const Offer *offer = &g_array_index(self->offers, Offer, self->offers->len - 1);
    if (answer == LW_ANSWER_SAFE)
        self->restore(self->window, offer->draft, &offer->contents);
    else if (answer == LW_ANSWER_RISKY)
        lw_draft_store_discard(offer->draft);
    g_array_set_size(self->offers, self->offers->len - 1);
    offer_next(self);
}

static void read_drafts(void *task, G_GNUC_UNUSED GError **error)
{
    Offers *self = task;
    g_autoptr(GPtrArray) drafts = lw_draft_store_list_abandoned();
    for (guint i = 0; i < drafts->len; i++) {
        Offer offer = {.draft = g_object_ref(drafts->pdata[i])};
        lw_draft_store_read(offer.draft, &offer.contents, &offer.error);
        g_array_append_val(self->offers, offer);
    }
}

static void on_read(G_GNUC_UNUSED void *window, void *task, G_GNUC_UNUSED const GError *error)
{
    offer_next(task);
}

void lw_offer_drafts(LwWindow *window, LwDraftChosen restore)
{
    static const LwFileTaskKind kind = {read_drafts, on_read, release};
    Offers *self = g_rc_box_new(Offers);
    *self = (Offers){window, restore, g_array_new(false, false, sizeof(Offer))};
    g_array_set_clear_func(self->offers, clear_offer);
    lw_file_queue_push(lw_window_get_file_queue(window), &kind, window, self);
}
