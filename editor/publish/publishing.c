#include "publishing.h"

#include "common/dialogs.h"
#include "common/job-bar.h"
#include "products.h"
#include "workspace/file-names.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title, *ending, *pattern;
    LwProductKind kind;
    bool of_campaign;
} Recipe;

enum { EXPORT, REPORT, PNG, SVG, CAMPAIGN_EXPORT, CAMPAIGN_REPORT };

static const Recipe recipes[] = {
    [EXPORT] = {N_("Export for the Game"), ".export.json", "*.json", LW_PRODUCT_EXPORT, false},
    [REPORT] = {N_("Write Report"), ".html", "*.html", LW_PRODUCT_REPORT, false},
    [PNG] = {N_("Save Picture"), ".png", "*.png", LW_PRODUCT_PNG, false},
    [SVG] = {N_("Save Picture"), ".svg", "*.svg", LW_PRODUCT_SVG, false},
    [CAMPAIGN_EXPORT] = {N_("Export for the Game"), ".export.json", "*.json", LW_PRODUCT_EXPORT, true},
    [CAMPAIGN_REPORT] = {N_("Write Report"), ".html", "*.html", LW_PRODUCT_REPORT, true},
};

struct LwPublishing {
    LwWorkspace *workspace;
    LwOpenCampaign *campaign;
    LwCampaignNavigator *navigator;
    LwJob *job;
    const Recipe *recipe;
    bool is_ordered; /* from the choice of a file until it goes to be written, or is given up */
    char *target;
    LwProduct *product; /* while the user is asked whether to insist */
};

typedef struct {
    LwProductKind kind;
    char *name;
    LwSnapshot *snapshot; /* one of these two */
    LwCampaign *campaign;
    LwCampaign *listed; /* what the campaign's file should hold */
    char *campaign_path;
} Order;

static void order_free(void *data)
{
    Order *order = data;
    g_clear_pointer(&order->snapshot, lw_snapshot_free);
    g_clear_pointer(&order->campaign, lw_campaign_free);
    g_clear_pointer(&order->listed, lw_campaign_free);
    g_free(order->campaign_path);
    g_free(order->name);
    g_free(order);
}

static void *make_on_worker(void *input, const LwWork *work, GError **error)
{
    const Order *order = input;
    if (order->campaign && !lw_campaign_check_unchanged(order->listed, order->campaign_path, NULL, error))
        return NULL;
    return order->campaign ? lw_make_campaign_product(order->kind, order->name, order->campaign, work, error)
                           : lw_make_mission_product(order->kind, order->name, order->snapshot, work, error);
}

static void enable_commands(LwPublishing *self);

static void end_order(LwPublishing *self, bool failed)
{
    g_clear_pointer(&self->product, lw_product_free);
    self->is_ordered = false;
    enable_commands(self);
    lw_window_release(self->workspace->window, failed);
}

static void write_product(LwPublishing *self)
{
    lw_workspace_write_file(self->workspace, self->target, self->product->bytes);
    end_order(self, false);
}

static void on_refusal_answered(void *self, LwAnswer answer)
{
    if (answer == LW_ANSWER_RISKY)
        write_product(self);
    else
        end_order(self, true);
}

static void on_made(void *owner, void *result, const GError *error)
{
    LwPublishing *self = owner;
    self->product = result;
    if (error) {
        if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
            lw_open_campaign_refresh(self->campaign);
        lw_window_show_error(self->workspace->window, _("The File Was Not Written"), error->message);
        end_order(self, true);
    } else if (self->product->refusal) {
        g_autofree char *body = g_strconcat(self->product->refusal, "\n\n",
                                            _("If you export it anyway, the file will record that."), NULL);
        lw_dialog_ask(GTK_WINDOW(self->workspace->window),
                      &(LwQuestion){_("It Does Not Pass"), body, .risky = _("_Export Anyway")},
                      on_refusal_answered, self);
    } else {
        write_product(self);
    }
}

static void on_cancelled(LwPublishing *self)
{
    end_order(self, false);
}

static char *dup_source_name(LwPublishing *self, const char *ending)
{
    return self->recipe->of_campaign
               ? lw_file_name_with_ending(lw_open_campaign_get_path(self->campaign), ending)
               : lw_workspace_dup_file_name(self->workspace, ending);
}

static void on_target_chosen(GFile *file, void *data)
{
    static const LwJobKind kind = {make_on_worker, on_made, order_free, (GDestroyNotify)lw_product_free};
    LwPublishing *self = data;
    if (self->recipe->of_campaign && !lw_open_campaign_get(self->campaign))
        return;
    self->is_ordered = true;
    enable_commands(self);
    lw_window_hold(self->workspace->window);
    g_free(self->target);
    self->target = g_file_get_path(file);
    Order *order = g_new(Order, 1);
    *order = (Order){.kind = self->recipe->kind, .name = dup_source_name(self, ".json")};
    if (self->recipe->of_campaign) {
        order->campaign = lw_campaign_navigator_take_snapshot(self->navigator);
        order->listed = lw_campaign_copy(lw_open_campaign_get(self->campaign));
        order->campaign_path = g_strdup(lw_open_campaign_get_path(self->campaign));
    } else {
        order->snapshot = lw_live_verdict_take_snapshot(self->workspace->verdict);
    }
    lw_job_start(self->job, &kind, order);
}

static void publish(void *data, int recipe_index)
{
    LwPublishing *self = data;
    const Recipe *recipe = self->recipe = &recipes[recipe_index];
    g_autofree char *name = dup_source_name(self, recipe->ending);
    lw_window_choose_target(self->workspace->window, _(recipe->title), name, recipe->pattern,
                            recipe->kind == LW_PRODUCT_EXPORT ? LW_CONTENTS_EXPORT : LW_CONTENTS_OTHER,
                            on_target_chosen, self);
}

static const LwCommand of_mission[] = {
    {"export", N_("Export for the Game…"), "<Control>e", LW_GROUP_PUBLISH, .run = publish, .value = EXPORT},
    {"report", N_("HTML Report…"), NULL, LW_GROUP_PUBLISH, .run = publish, .value = REPORT},
    {"render-png", N_("Picture as PNG…"), NULL, LW_GROUP_PUBLISH, .run = publish, .value = PNG},
    {"render-svg", N_("Picture as SVG…"), NULL, LW_GROUP_PUBLISH, .run = publish, .value = SVG},
};

static const LwCommand of_campaign[] = {
    {"export-campaign", N_("Export Campaign…"), "<Control><Shift>e", LW_GROUP_PUBLISH, .run = publish,
     .value = CAMPAIGN_EXPORT},
    {"report-campaign", N_("Campaign Report…"), NULL, LW_GROUP_PUBLISH, .run = publish,
     .value = CAMPAIGN_REPORT},
};

/* A second file would cancel the first. */
static void enable_commands(LwPublishing *self)
{
    bool idle = !self->is_ordered;
    lw_workspace_enable(self->workspace, of_mission, G_N_ELEMENTS(of_mission), idle);
    lw_workspace_enable(self->workspace, of_campaign, G_N_ELEMENTS(of_campaign),
                        idle && lw_open_campaign_count(self->campaign) > 0);
}

void lw_publishing_free(LwPublishing *self)
{
    g_object_unref(self->job);
    g_clear_pointer(&self->product, lw_product_free);
    g_free(self->target);
    g_free(self);
}

LwPublishing *lw_publishing_new(LwWorkspace *workspace, LwOpenCampaign *campaign,
                                LwCampaignNavigator *navigator)
{
    LwPublishing *self = g_new(LwPublishing, 1);
    *self = (LwPublishing){.workspace = workspace,
                           .campaign = campaign,
                           .navigator = navigator,
                           .job = lw_workspace_new_job(workspace, self)};
    lw_window_add_commands(workspace->window, of_mission, G_N_ELEMENTS(of_mission), self);
    lw_window_add_commands(workspace->window, of_campaign, G_N_ELEMENTS(of_campaign), self);
    lw_window_add_to_slot(workspace->window, LW_SLOT_HEADER,
                          g_object_new(GTK_TYPE_BUTTON, "label", _("Export"), "action-name", "win.export",
                                       "tooltip-text", _("Export for the Game (Ctrl+E)"), NULL));

    GtkWidget *bar = g_object_new(LW_TYPE_JOB_BAR, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START,
                                  "width-request", 340, NULL);
    gtk_widget_add_css_class(bar, "canvas-notice");
    lw_job_bar_watch(LW_JOB_BAR(bar), self->job);
    lw_window_add_to_slot(workspace->window, LW_SLOT_OVER_CANVAS, bar);
    lw_workspace_connect(workspace, campaign, "changed", G_CALLBACK(enable_commands), self);
    lw_workspace_connect(workspace, self->job, "cancelled", G_CALLBACK(on_cancelled), self);
    enable_commands(self);
    return self;
}
