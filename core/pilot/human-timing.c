/* When a model player sets off, and when it lets go. */
#include "human-private.h"

/* Seconds of waiting for several hazards to fall quiet together, before it takes them one at a time. */
#define PATIENCE 25.0f

/* A hazard's round, in seconds: it is quiet, and then does harm until the round ends. */
typedef struct {
    float quiet, length, now;
} Round;

static Round round_of(const LwPlayer *player, int hazard)
{
    const LwWorldSpec *spec = player->course->spec;
    const LwWind *wind = &spec->wind;
    int length, harm, now;
    if (hazard == LW_HAZARD_WIND) {
        length = lw_wind_cycle_ticks(wind);
        harm = lw_ticks(wind->gust);
        now = player->run.wind_tick + lw_ticks(wind->lull);
    } else {
        length = lw_ticks(spec->blockades[hazard].period);
        harm = lw_ticks(spec->blockades[hazard].fire);
        now = player->run.ticks + lw_ticks(spec->blockades[hazard].offset) % length;
    }
    return (Round){(float)(length - harm) * LW_DT, (float)length * LW_DT, (float)(now % length) * LW_DT};
}

/* How long it will stay quiet, counted from `later` seconds on. */
static float quiet_left(Round round, float later)
{
    return lw_max(round.quiet - fmodf(round.now + later + round.length, round.length), 0);
}

float lw_player_sense_calm(const LwPlayer *player)
{
    if (!player->course->spec->wind.blows)
        return INFINITY;
    float late = (float)player->traits->reaction * LW_DT;
    Round round = round_of(player, LW_HAZARD_WIND);
    return lw_min(quiet_left(round, -lw_min(late, round.quiet / 2)), quiet_left(round, 0));
}

static bool looks_clear(const LwPlayer *player, const LwHazardSpan *stretch)
{
    const LwMark *marks = player->course->marks;
    Round round = round_of(player, stretch->hazard);
    float arrival =
        lw_max(marks[stretch->first].seconds - marks[player->mark].seconds, 0) * player->misjudging;
    float crossing = (marks[stretch->last].seconds - marks[stretch->first].seconds) * player->misjudging;
    /* Nobody sets off into a hazard close by that is still at work. */
    bool close_by = stretch->first - player->mark <= 3 * LW_HOLD_BACK;
    float late = lw_min((float)player->traits->reaction * LW_DT, round.quiet / 8);
    if (close_by && quiet_left(round, -late) == 0)
        return round.quiet <= 0;
    /* It allows for getting there early. If the crossing hardly fits, it takes the first chance. */
    float early = lw_min(0.2f * arrival, 1), reach = arrival - early;
    float most = round.quiet - 2 * (float)player->traits->tap * LW_DT - (close_by ? reach + late : 0);
    return quiet_left(round, reach) >= lw_min(early + crossing + player->traits->timing_margin, most);
}

static void size_up(LwPlayer *player)
{
    player->held_since = player->run.ticks;
    player->misjudging = lw_max(1 + player->traits->timing_error * lw_player_slip(player), 0.1f);
    player->rash = lw_player_chances(player, player->traits->rashness);
    player->foresees = lw_player_chances(player, player->traits->foresight);
}

int lw_player_choose_hold(LwPlayer *player)
{
    const LwCourse *course = player->course;
    if (player->stretch == course->stretch_count)
        return G_MAXINT;
    const LwHazardSpan *next = &course->stretches[player->stretch],
                       *end = course->stretches + course->stretch_count;
    /* One that it has left for later is waited for at its own edge. */
    int hold = player->stretch && next[-1].hold == next->hold ? next->first - 2 : next->hold;
    float braking = lw_dot(player->run.velocity, player->run.velocity) / course->spec->rules.acceleration;
    if ((float)(hold - player->mark) * LW_MARK_SPACING > braking + 2 * LW_MARK_SPACING)
        return hold;
    if (player->held_since < 0)
        size_up(player);

    float waited = (float)(player->run.ticks - player->held_since) * LW_DT;
    bool heeds = !player->rash && waited < PATIENCE + 2 * round_of(player, next->hazard).length;
    const LwHazardSpan *stretch = next;
    do {
        if (heeds && !looks_clear(player, stretch))
            return hold;
        stretch++;
    } while (stretch < end && stretch->hold == next->hold && waited < PATIENCE);
    player->stretch = (int)(stretch - course->stretches);
    player->held_since = -1;
    return G_MAXINT;
}

/* Seconds until the capsule is out of the stretch that the wind sweeps, if it is in one or about to be. */
static float time_in_wind(const LwPlayer *player)
{
    const LwCourse *course = player->course;
    for (int i = player->stretch - 1; i >= 0; i--)
        if (course->stretches[i].hazard == LW_HAZARD_WIND && course->stretches[i].first <= player->mark + 4)
            return course->marks[course->stretches[i].last].seconds - course->marks[player->mark].seconds;
    return 0;
}

bool lw_player_wants_to_let_go(const LwPlayer *player, bool holding)
{
    const LwRun *run = &player->run;
    if (run->towed == LW_NO_CAPSULE)
        return false;
    float calm = lw_player_sense_calm(player);
    if (player->gust_hurt_at && run->ticks >= player->gust_hurt_at && calm == 0)
        return true;
    if (!player->foresees || calm > 2 * (float)player->traits->tap * LW_DT + 0.15f)
        return false;
    if (holding || player->task != LW_TASK_FOLLOW)
        return lw_world_is_exposed(
            player->course->world, run->capsules[run->towed].at,
            lw_wind_at(&player->course->spec->wind, run->wind_start + run->ticks + LW_TICKS_PER_SECOND / 2)
                .toward);
    return time_in_wind(player) > calm;
}
