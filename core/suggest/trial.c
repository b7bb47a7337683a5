#include "trial.h"

#include "balance/validate.h"

void lw_suggestion_free(LwSuggestion *suggestion)
{
    lw_mission_free(suggestion->mission);
    g_free(suggestion->description);
    g_ptr_array_unref(suggestion->edits);
    g_array_unref(suggestion->places);
    lw_validation_free(suggestion->validation);
    g_free(suggestion);
}

/* In binary32, as the bound is. */
static bool blind_share_is_too_high(const LwMission *mission, const LwValidation *validation)
{
    return (float)validation->blind_share > mission->expect.blind_share;
}

bool lw_needs_touching_up(const LwMission *mission, const LwValidation *validation)
{
    return validation->verdict == LW_VERDICT_PROVED && !validation->passed &&
           (blind_share_is_too_high(mission, validation) || validation->lucky_start ||
            validation->has_mending_offset);
}

/* Changes `wind`, which is the mission's. Returns false if there is nothing that it can mend. */
static bool touch_up(LwWind *wind, const LwMission *mission, const LwValidation *validation)
{
    if (!lw_needs_touching_up(mission, validation))
        return false;
    if (blind_share_is_too_high(mission, validation) && mission->expect.blind_share > 0) {
        /* The starts that get through keep their number, so a longer gust thins them in proportion. */
        float cycle = (float)lw_wind_cycle_ticks(wind) / LW_TICKS_PER_SECOND;
        wind->gust =
            floorf(wind->gust + cycle * ((float)validation->blind_share / mission->expect.blind_share - 1) +
                   (float)LW_START_STEP / LW_TICKS_PER_SECOND) +
            1;
        return true;
    }
    if (validation->has_mending_offset)
        wind->offset = validation->mending_offset;
    return validation->has_mending_offset;
}

/* Starting again from the proposal each time leaves one sentence for each value. */
static LwProposal *with_timing(const LwProposal *proposal, const LwWind *wind)
{
    LwProposal *timed = lw_proposal_copy(proposal);
    if (wind->gust != timed->mission->wind.gust)
        lw_proposal_set_gust(timed, wind->gust);
    if (wind->offset != timed->mission->wind.offset)
        lw_proposal_set_wind_offset(timed, wind->offset);
    return timed;
}

static LwSuggestion *try_from(const LwProposal *proposal, LwWind wind, const LwWork *work)
{
    g_autoptr(LwValidation) validation = NULL;
    g_autoptr(LwProposal) best = NULL;
    for (int i = 0; i <= MOST_TOUCH_UPS; i++) {
        g_autoptr(LwProposal) timed = with_timing(proposal, &wind);
        g_autoptr(LwValidation) flown =
            lw_validate(timed->mission, &(LwValidateOptions){.effort = 1, .work = *work}, NULL);
        if (!flown || (flown->verdict != LW_VERDICT_PROVED && flown->verdict != LW_VERDICT_WINNABLE))
            break;
        lw_validation_free(validation);
        lw_proposal_free(best);
        validation = g_steal_pointer(&flown);
        best = g_steal_pointer(&timed);
        if (proposal->keep->wind || !touch_up(&wind, best->mission, validation))
            break;
    }
    if (!best)
        return NULL;
    LwSuggestion *suggestion = g_new(LwSuggestion, 1);
    *suggestion = (LwSuggestion){.mission = lw_mission_copy(best->mission),
                                 .description = g_strdup(best->description->str),
                                 .edits = g_ptr_array_ref(best->edits),
                                 .places = g_array_ref(best->places),
                                 .size = best->size,
                                 .ground = best->ground,
                                 .seals = best->seals,
                                 .validation = g_steal_pointer(&validation)};
    return suggestion;
}

LwSuggestion *lw_try_proposal(const LwProposal *proposal, const LwValidation *known, const LwWork *work)
{
    LwWind wind = proposal->mission->wind;
    wind.gust = lw_max(wind.gust, proposal->gust);
    bool touched = known && !proposal->keep->wind && touch_up(&wind, proposal->mission, known);
    return touched || proposal->gust > 0 || proposal->edits->len > 0 ? try_from(proposal, wind, work) : NULL;
}
