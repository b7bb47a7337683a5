#include "products.h"

#include "balance/curve.h"
#include "draw/picture.h"
#include "mission/checks/checks.h"
#include "publish/export.h"
#include "publish/report.h"

static LwProduct *product_new(GBytes *bytes, const GError *refusal)
{
    if (!bytes)
        return NULL;
    LwProduct *product = g_new(LwProduct, 1);
    *product = (LwProduct){bytes, refusal ? g_strdup(refusal->message) : NULL};
    return product;
}

void lw_product_free(LwProduct *product)
{
    g_bytes_unref(product->bytes);
    g_free(product->refusal);
    g_free(product);
}

static GBytes *take_text(char *text)
{
    return text ? g_bytes_new_take(text, strlen(text)) : NULL;
}

static char *export_text(const LwCampaign *campaign, const LwJudgedMission *missions, bool insist,
                         GError **error)
{
    return campaign ? lw_export_campaign(campaign, missions, insist, error)
                    : lw_export_mission(missions[0], insist, error);
}

/* `campaign` is NULL for a single mission. */
static LwProduct *make_export(const LwCampaign *campaign, const LwJudgedMission *missions, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    char *text = export_text(campaign, missions, false, &refusal);
    if (g_error_matches(refusal, LW_ERROR, LW_ERROR_REFUSED))
        text = export_text(campaign, missions, true, error);
    else if (refusal)
        g_propagate_error(error, g_steal_pointer(&refusal));
    return product_new(take_text(text), refusal);
}

static LwProduct *make_picture(LwPictureFormat format, const LwMission *mission,
                               const LwValidation *validation, GError **error)
{
    LwMap map = {
        .mission = mission, .validation = validation, .palette = &lw_light_palette, .gusts = LW_GUSTS_BOTH};
    return product_new(lw_map_encode(&map, format, error), NULL);
}

LwProduct *lw_make_mission_product(LwProductKind kind, const char *name, const LwSnapshot *snapshot,
                                   const LwWork *work, GError **error)
{
    const LwMission *mission = snapshot->mission;
    bool is_picture = kind == LW_PRODUCT_PNG || kind == LW_PRODUCT_SVG;
    g_autoptr(LwValidation) validation = NULL;
    if (!is_picture || lw_mission_require_sound(mission, NULL)) {
        validation = lw_snapshot_validate(snapshot, work, error);
        if (!validation)
            return NULL;
    }
    if (is_picture)
        return make_picture(kind == LW_PRODUCT_PNG ? LW_PICTURE_PNG : LW_PICTURE_SVG, mission, validation,
                            error);
    LwJudgedMission judged;
    if (kind == LW_PRODUCT_EXPORT)
        return lw_judge_mission(mission, validation, work, &judged, error) ? make_export(NULL, &judged, error)
                                                                           : NULL;
    g_autoptr(LwBalance) balance = lw_measure_balance(validation, &(LwBalanceOptions){.work = *work}, error);
    LwSubject subject = {.file = name, .mission = mission, .validation = validation, .balance = balance};
    return balance ? product_new(take_text(lw_report_on_mission(LW_REPORT_HTML, &subject)), NULL) : NULL;
}

LwProduct *lw_make_campaign_product(LwProductKind kind, const char *name, const LwCampaign *campaign,
                                    const LwWork *work, GError **error)
{
    if (kind == LW_PRODUCT_EXPORT) {
        g_autoptr(GArray) judged = lw_judge_campaign(campaign, 1, work, error);
        return judged ? make_export(campaign, (const LwJudgedMission *)judged->data, error) : NULL;
    }
    g_autoptr(LwCurve) curve = lw_validate_campaign(campaign, 1, &(LwBalanceOptions){.work = *work}, error);
    return curve ? product_new(take_text(lw_report_on_campaign(LW_REPORT_HTML, name, campaign, curve)), NULL)
                 : NULL;
}
