/* The files that are made from a mission or a campaign. Making one validates it, so call these on a worker.
 */
#pragma once

#include "campaign/campaign.h"
#include "workspace/live-verdict.h"

typedef enum { LW_PRODUCT_EXPORT, LW_PRODUCT_REPORT, LW_PRODUCT_PNG, LW_PRODUCT_SVG } LwProductKind;

typedef struct {
    GBytes *bytes;
    char *refusal; /* for an export that did not pass: why. `bytes` then record that the user insisted. */
} LwProduct;

/* `name` stands for the source's file in a report. A picture of a mission that cannot be flown is its bare
 * map. */
LwProduct *lw_make_mission_product(LwProductKind kind, const char *name, const LwSnapshot *snapshot,
                                   const LwWork *work, GError **error);
/* An export or a report. */
LwProduct *lw_make_campaign_product(LwProductKind kind, const char *name, const LwCampaign *campaign,
                                    const LwWork *work, GError **error);
void lw_product_free(LwProduct *product);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProduct, lw_product_free)
