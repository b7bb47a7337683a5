/* Where a model player waits for a blockade, and when it sets off. */
#include "human-private.h"

static void find_passes(const LwCourse *course, int blockade, GArray *passes)
{
    LwRect area = lw_rect_grown(course->spec->blockades[blockade].area, BLOCKADE_MARGIN);
    LwBlockadePass *open = NULL;
    for (int i = 0; i < course->mark_count; i++) {
        if (!lw_rect_contains(area, course->marks[i].ship) &&
            !lw_rect_contains(area, course->marks[i].capsule))
            continue;
        if (!open || i - open->last > LEAST_RESPITE) {
            g_array_append_vals(passes, &(LwBlockadePass){blockade, i, i, MAX(i - HOLD_BACK, 0)}, 1);
            open = &g_array_index(passes, LwBlockadePass, passes->len - 1);
        }
        open->last = i;
    }
}

static int compare_passes(const void *a, const void *b)
{
    return ((const LwBlockadePass *)a)->first - ((const LwBlockadePass *)b)->first;
}

static bool is_in_range(const LwWorldSpec *spec, LwVec at)
{
    for (int i = 0; i < spec->turret_count; i++)
        if (lw_distance(at, spec->turrets[i].at) <= spec->turrets[i].range + MARK_SPACING)
            return true;
    return false;
}

/* Nobody waits under a turret if there is cover a little way back. */
static int seek_cover(const LwCourse *course, int hold, int earliest)
{
    for (int mark = hold; mark >= MAX(hold - FURTHEST_COVER, earliest); mark--)
        if (!is_in_range(course->spec, course->marks[mark].ship))
            return mark;
    return hold;
}

void lw_find_blockade_passes(LwCourse *course)
{
    GArray *passes = g_array_new(FALSE, FALSE, sizeof(LwBlockadePass));
    for (int blockade = 0; blockade < course->spec->blockade_count; blockade++)
        find_passes(course, blockade, passes);
    g_array_sort(passes, compare_passes);
    course->pass_count = (int)passes->len;
    course->passes = (LwBlockadePass *)(void *)g_array_free(passes, FALSE);
    for (int i = 0, reached = -1; i < course->pass_count; i++) {
        LwBlockadePass *pass = &course->passes[i];
        pass->hold = pass->hold <= reached ? pass[-1].hold : seek_cover(course, pass->hold, reached + 1);
        reached = MAX(reached, pass->last);
    }
}

/* A blockade's round, in seconds: it is quiet, and then fires until the round ends. */
typedef struct {
    float quiet, length, now;
} Round;

static Round round_of(const LwPlayer *player, const LwBlockadePass *pass)
{
    const LwBlockade *blockade = &player->course->spec->blockades[pass->blockade];
    int length = lw_ticks(blockade->period);
    int now = (player->run.ticks + lw_ticks(blockade->offset) % length) % length;
    return (Round){(float)(length - lw_ticks(blockade->fire)) * LW_DT, (float)length * LW_DT,
                   (float)now * LW_DT};
}

/* How long it will stay quiet, counted from `later` seconds on. */
static float quiet_left(Round round, float later)
{
    return lw_max(round.quiet - fmodf(round.now + later + round.length, round.length), 0);
}

static float seconds_to(const LwPlayer *player, int mark, LwPaceKind kind)
{
    const LwMark *marks = player->course->marks;
    return lw_max(marks[mark].paces[player->skill][kind].seconds -
                      marks[player->mark].paces[player->skill][kind].seconds,
                  0);
}

static bool looks_clear(const LwPlayer *player, const LwBlockadePass *pass)
{
    const LwTraits *traits = player->traits;
    Round round = round_of(player, pass);
    /* It allows for getting there early and for getting out late, by what it knows of its own judgement. */
    float misjudging = player->to_blockade.misjudging;
    float enters = seconds_to(player, pass->first, LW_PACE_CALM) * lw_min(misjudging, 1);
    float leaves = seconds_to(player, pass->last, lw_player_is_braced(player) ? LW_PACE_GUST : LW_PACE_CALM) *
                       misjudging +
                   lw_player_lag(player, player->mark) + 2 * traits->timing_margin;
    /* Nobody sets off into a blockade close by that is still firing. */
    bool close_by = pass->first - player->mark <= 3 * HOLD_BACK;
    if (round.quiet <= 0 || (close_by && quiet_left(round, 0) == 0))
        return round.quiet <= 0;
    /* If the crossing hardly fits, it takes the first chance. */
    float most = round.quiet - 2 * lw_tap_seconds(traits) - (close_by ? enters : 0);
    return quiet_left(round, enters) >= lw_min(leaves - enters, most);
}

int lw_player_choose_blockade_hold(LwPlayer *player)
{
    const LwCourse *course = player->course;
    if (player->pass == course->pass_count)
        return NO_MARK;
    const LwBlockadePass *next = &course->passes[player->pass], *end = course->passes + course->pass_count;
    /* One that it has left for later is waited for at its own edge. */
    int hold = player->pass && next[-1].hold == next->hold ? next->first - 2 : next->hold;
    if (player->held_since < 0 && hold - player->mark > lw_player_braking_marks(player) + 2)
        return hold;
    if (player->held_since < 0) {
        player->held_since = player->run.ticks;
        player->to_blockade = lw_player_draw_attention(player);
    }

    float waited = (float)(player->run.ticks - player->held_since) * LW_DT;
    bool heeds = !player->to_blockade.rash && waited < LONGEST_WAIT + 2 * round_of(player, next).length;
    const LwBlockadePass *pass = next;
    do {
        if (heeds && !looks_clear(player, pass))
            return hold;
        pass++;
    } while (pass < end && pass->hold == next->hold && waited < LONGEST_WAIT);
    if (heeds && waited < LONGEST_WAIT && lw_player_sees_gust_stop_it(player, pass[-1].last))
        return hold;
    player->pass = (int)(pass - course->passes);
    player->held_since = -1;
    return NO_MARK;
}
