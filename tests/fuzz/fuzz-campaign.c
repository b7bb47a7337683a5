/* Campaigns and progress. The files that a campaign names are not opened. */
#include "campaign/progress.h"
#include "target.h"

#define PATH "/game/city/campaign.json"

static LwCampaign *parse(const char *text, gsize length, GError **error)
{
    g_autoptr(LwJson) json = lw_json_parse(text, length, "fuzz", error);
    return json ? lw_campaign_read(json, PATH, error) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    const char *path = lw_fuzz_file(data, size);
    g_autoptr(LwMission) mission = NULL;
    g_autoptr(LwCampaign) campaign = NULL;
    lw_fuzz_assert_outcome(lw_load_mission_or_campaign(path, &mission, &campaign, &error) ? path : NULL,
                           &error);
    if (campaign) {
        g_autofree char *text = lw_campaign_to_json(campaign, PATH);
        g_autoptr(LwCampaign) reopened = parse(text, strlen(text), &error);
        /* Saving refuses a path that has grown too long. */
        if (g_error_matches(error, LW_ERROR, LW_ERROR_LIMIT))
            return 0;
        g_assert_no_error(error);
        g_autofree char *again = lw_campaign_to_json(reopened, PATH);
        g_assert_cmpstr(again, ==, text);
    } else {
        campaign = lw_campaign_new("");
        lw_campaign_add(campaign, "/a", NULL);
        lw_campaign_add(campaign, "/b", NULL);
    }
    g_autoptr(LwProgress) progress = lw_progress_new(campaign, path);
    bool read = lw_progress_load(progress, &error);
    lw_fuzz_assert_outcome(read ? progress : NULL, &error);
    return 0;
}
