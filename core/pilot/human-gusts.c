/* What a model player does about a gust. It pictures its tow going on through that gust, the way it will
 * blow. If the capsule would come too near a wall, it waits at the last place where the capsule can swing
 * freely; and where there is none it lets go, and hooks again when the picture is clear. One who rides gusts
 * first pictures the same along the upwind wall. */
#include "human-private.h"

/* Enough marks for the horizon at the usual top speed. */
enum { LONGEST_PICTURE = 320 };

/* The gust that is blowing, or else the next. Times are from now. */
typedef struct {
    LwCompass toward;
    float begins, ends;
    float quiet; /* between two gusts */
} Gust;

/* A capsule as it is pictured. */
typedef struct {
    const LwCourse *course;
    LwCompass toward;
    float margin;
    LwVec at;
    bool astray; /* off its track, at some time */
} Swing;

/* Moves the ship from one place to a mark, under `seconds` of gust. Returns whether the capsule kept clear.
 */
static bool swing_on(Swing *swing, LwVec from, const LwMark *to, float seconds)
{
    const LwWorld *world = swing->course->world;
    const LwWorldSpec *spec = swing->course->spec;
    const LwRules *rules = &spec->rules;
    /* A push of three cable lengths takes the capsule as far as it can go. */
    float push = lw_min(spec->wind.speed * seconds, 3 * rules->cable_length);
    float radius = rules->capsule_radius + lw_min(swing->margin, SHARE_OF_LINE_ROOM * to->capsule_room);
    int steps = 1 + (int)(push / (2 * MARK_SPACING));
    for (int step = 1; step <= steps; step++) {
        if (push > 0 && lw_world_is_exposed(world, swing->at, swing->toward)) {
            swing->at = lw_along(swing->at, lw_compass_vector(swing->toward), push / (float)steps);
            swing->astray = true;
        }
        swing->at = lw_towed_to(rules, lw_lerp(from, to->ship, (float)step / (float)steps), swing->at);
        if (swing->astray && !lw_world_is_free(world, swing->at, radius))
            return false;
    }
    return true;
}

/* The first mark at which a swung capsule would come too near a wall, if it were towed on in calm air. */
static int find_trouble_in_calm(Swing swing, const LwLeg *leg, int from)
{
    const LwMark *marks = swing.course->marks;
    int span = (int)(CABLES_TO_RECOVER * swing.course->spec->rules.cable_length / MARK_SPACING);
    for (int i = from + 1; swing.astray && i <= MIN(from + span, leg->last); i++)
        if (!swing_on(&swing, marks[i - 1].ship, &marks[i], 0))
            return i;
    return NO_MARK;
}

/* Whether the ship can stay at the mark through `seconds` of gust, and then tow on. */
static bool can_sit_out(Swing swing, const LwLeg *leg, int at, float seconds)
{
    const LwMark *mark = &swing.course->marks[at];
    return swing_on(&swing, mark->ship, mark, seconds) && find_trouble_in_calm(swing, leg, at) == NO_MARK;
}

/* The same from the still-air track, and also if the gust first carries the ship as far as it does a novice.
 */
static bool is_haven(const LwCourse *course, const LwLeg *leg, int at, LwCompass toward)
{
    const LwMark *mark = &course->marks[at];
    Swing swing = {course, toward, HAVEN_MARGIN, mark->capsule, false}, carried_swing = swing;
    LwMark carried = *mark;
    if (lw_world_is_exposed(course->world, mark->ship, toward))
        lw_world_sweep(course->world, &carried.ship,
                       lw_scale(lw_compass_vector(toward),
                                lw_skill_excursion(course->spec, &lw_traits[LW_SKILL_NOVICE])),
                       course->spec->rules.ship_radius);
    return !lw_gust_endangers_ship(course, at, &lw_traits[LW_SKILL_NOVICE], toward) &&
           can_sit_out(swing, leg, at, course->spec->wind.gust) &&
           swing_on(&carried_swing, carried.ship, &carried, course->spec->wind.gust);
}

void lw_find_havens(LwCourse *course, const LwLeg *leg)
{
    const LwWind *wind = &course->spec->wind;
    const LwCompass ways[] = {wind->toward, lw_compass_opposite(wind->toward)};
    for (int i = leg->first; i <= leg->last; i++)
        course->marks[i].havens = 1u << ways[0] | 1u << ways[1];
    for (int i = leg->first; i <= leg->last && leg->towing && wind->blows; i++)
        for (int way = 0; way <= wind->reverses; way++)
            if (!is_haven(course, leg, i, ways[way]))
                for (int near = MAX(i - HOVER_MARKS, leg->first); near <= MIN(i + HOVER_MARKS, leg->last);
                     near++)
                    course->marks[near].havens &= ~(1u << ways[way]);
    /* Nobody should wait under a blockade. */
    for (const LwBlockadePass *pass = course->passes; pass < course->passes + course->pass_count; pass++)
        for (int i = MAX(pass->first - 1, leg->first); i <= MIN(pass->last + 1, leg->last); i++)
            course->marks[i].havens = 0;
}

bool lw_course_is_haven(const LwCourse *course, int mark)
{
    LwCompass toward = course->spec->wind.toward;
    guint both = 1u << toward | 1u << lw_compass_opposite(toward);
    return (course->marks[mark].havens & both) == both;
}

static Gust coming_gust(const LwPlayer *player)
{
    const LwWind *wind = &player->course->spec->wind;
    const LwCourse *course = player->course;
    int tick, cycle = course->cycle, length = course->gust_ends - course->gust_begins;
    LwCompass toward = lw_player_read_wind(player, 0, &tick);
    int ends = course->gust_ends - tick;
    bool next_cycle = ends <= 0;
    ends += next_cycle ? cycle : 0;
    return (Gust){next_cycle && wind->reverses ? lw_compass_opposite(toward) : toward,
                  (float)(ends - length) * LW_DT, (float)ends * LW_DT, (float)(cycle - length) * LW_DT};
}

bool lw_player_is_braced(const LwPlayer *player)
{
    if (!player->course->spec->wind.blows || player->to_gust.rash)
        return false;
    Gust gust = coming_gust(player);
    return gust.begins < BRACING_TIME || gust.quiet - gust.begins < BRACING_TIME;
}

typedef struct {
    const LwLeg *leg;
    int from;
    int stop;      /* the mark at which the ship stays, or NO_MARK */
    float caution; /* the share of its margins that the player keeps */
    bool leans;
} Intent;

/* From that mark on. It must be back on the plain line before it can lean the other way. */
static void turn_to(LwLean *lean, const LwMark *leaning, int mark)
{
    float share = lw_lean_get_share(lean, mark);
    bool leans = leaning && (leaning == lean->marks || share == 0);
    if (leans != lean->leans || (leans && leaning != lean->marks))
        *lean = (LwLean){leans ? leaning : lean->marks, mark, share, leans};
}

typedef struct {
    int trouble;  /* the first mark at which the ship or the capsule comes too near a wall, or NO_MARK */
    int let_go;   /* if the capsule does, the last mark at which to let go, so that it can be towed on
                     afterwards */
    int haven;    /* and the last one before that at which to wait instead, or NO_MARK */
    float wasted; /* the calm that is left on getting there */
} Outlook;

static Outlook picture(const LwPlayer *player, Gust gust, Intent intent)
{
    const LwCourse *course = player->course;
    const LwTraits *traits = player->traits;
    const LwMark *marks = course->marks;
    float margin = intent.caution * (traits->gust_margin + lw_skill_excursion(course->spec, traits) / 2);
    float begins = gust.begins - intent.caution * traits->timing_margin;
    /* Getting there early matters when the gust is about to end, as getting there late does before it. */
    float ends = gust.ends + intent.caution * traits->timing_margin;
    float misjudging = gust.begins > 0 ? player->to_gust.misjudging : 1;

    Swing swings[LONGEST_PICTURE];
    float times[LONGEST_PICTURE];
    Swing swing = {course, gust.toward, margin, player->run.capsules[intent.leg->capsule].at, false};
    Outlook outlook = {NO_MARK, NO_MARK, NO_MARK, 0};
    int last = MIN(MIN(intent.stop, intent.leg->last), intent.from + LONGEST_PICTURE - 1), mark = intent.from;
    float time = 0;
    int ship_trouble = NO_MARK;
    LwLean lean = player->lean;
    for (; outlook.trouble == NO_MARK; mark++) {
        swings[mark - intent.from] = swing;
        times[mark - intent.from] = time;
        if (time >= ends || time > PLANNING_HORIZON) {
            outlook.trouble = time >= ends ? find_trouble_in_calm(swing, intent.leg, mark) : NO_MARK;
            break;
        }
        if (ship_trouble == NO_MARK && time > begins &&
            lw_gust_endangers_ship(course, mark, traits, gust.toward))
            ship_trouble = mark;
        turn_to(&lean,
                intent.leans && gust.begins - time < LEANING_TIME ? course->leaning[gust.toward] : NULL,
                mark);
        /* Off the plain line, the capsule is off the track that is known to be clear. */
        swing.astray |= lw_lean_get_share(&lean, mark) > 0;
        int next = MIN(mark + 1, last);
        const LwMark *paced = lw_lean_get_marks(&lean, course, mark);
        LwPaceKind kind = time > begins - BRACING_TIME ? LW_PACE_GUST : LW_PACE_CALM;
        float step = misjudging * (paced[next].paces[player->skill][kind].seconds -
                                   paced[mark].paces[player->skill][kind].seconds);
        if (mark >= last)
            step = mark >= intent.stop ? ends - time : course->spec->rules.dock_time + traits->timing_margin;
        else if (mark == intent.from)
            step += lw_player_lag(player, mark);
        LwMark to = {lw_lean_get_ship(&lean, course, next), .capsule_room = marks[next].capsule_room};
        if (!swing_on(&swing, lw_lean_get_ship(&lean, course, mark), &to,
                      lw_min(time + step, ends) - lw_max(time, begins)))
            outlook.trouble = mark;
        if (mark >= last || outlook.trouble != NO_MARK)
            break;
        time += step;
    }
    bool troubles_capsule = outlook.trouble != NO_MARK;
    outlook.trouble = MIN(outlook.trouble, ship_trouble);
    if (outlook.trouble == NO_MARK)
        return outlook;
    int nearest_stop = MIN(intent.from + lw_player_braking_marks(player), player->plan.hold);
    for (int at = MIN(mark, ship_trouble); at >= MAX(nearest_stop, intent.from) && outlook.haven == NO_MARK;
         at--) {
        Swing arriving = swings[at - intent.from];
        time = times[at - intent.from];
        /* It takes more to give up a place than to choose it. */
        arriving.margin *= at == player->plan.hold ? COMMITTED_SHARE : 1;
        bool settled = at == player->plan.hold && !player->to_gust.foresees;
        if (marks[at].havens & 1u << gust.toward &&
            (!arriving.astray || settled || can_sit_out(arriving, intent.leg, at, ends - time))) {
            outlook.haven = at;
            outlook.wasted = gust.begins - time;
        }
    }
    if (!troubles_capsule)
        return outlook;
    /* The capsule must be left where a tow can take it up again. */
    outlook.let_go = MAX(mark - 1, intent.from);
    while (outlook.let_go > intent.from &&
           find_trouble_in_calm(swings[outlook.let_go - intent.from], intent.leg, outlook.let_go) != NO_MARK)
        outlook.let_go = MAX(outlook.let_go - 2, intent.from);
    return outlook;
}

/* Sets whether it leans. Having begun to, it keeps to that for as long as it does as well. */
static Outlook picture_best(const LwPlayer *player, Gust gust, Intent *intent)
{
    intent->leans = player->lean.leans && player->lean.marks == player->course->leaning[gust.toward];
    Outlook first = picture(player, gust, *intent);
    if (first.trouble == NO_MARK || !player->traits->rides_gusts)
        return first;
    Intent other = *intent;
    other.leans = !intent->leans;
    Outlook second = picture(player, gust, other);
    bool gets_further =
        second.haven != NO_MARK && (first.haven == NO_MARK || second.haven > first.haven + LEANING_MARKS);
    if (second.trouble != NO_MARK && !gets_further)
        return first;
    *intent = other;
    return second;
}

bool lw_player_sees_gust_stop_it(const LwPlayer *player, int mark)
{
    if (!player->course->spec->wind.blows || !player->leg->towing || player->to_gust.rash)
        return false;
    Intent intent = {player->leg, player->mark, NO_MARK, .caution = 1};
    return picture_best(player, coming_gust(player), &intent).let_go <= mark + HOLD_BACK;
}

/* Whether so much calm is left that it is better used, even if that means letting go further on. */
static bool is_worth_pressing_on(const LwPlayer *player, Gust gust, float calm)
{
    return calm > lw_min(player->traits->patience, lw_max(gust.quiet - FIRST_CHANCE, gust.quiet / 2));
}

/* With an empty hook: the mark at which to wait, short of a gap in which the gust would catch the ship. */
static int find_hold_for_ship(const LwPlayer *player, Gust gust)
{
    const LwCourse *course = player->course;
    const LwTraits *traits = player->traits;
    const LwMark *marks = course->marks;
    int nearest_stop = MIN(player->mark + lw_player_braking_marks(player), player->plan.hold), hold = NO_MARK;
    float misjudging = gust.begins > 0 ? player->to_gust.misjudging : 1, wasted = 0;
    float now =
        marks[player->mark].paces[player->skill][LW_PACE_CALM].seconds - lw_player_lag(player, player->mark);
    for (int mark = player->mark, clear = 0; mark <= player->leg->last; mark++) {
        float time = misjudging * (marks[mark].paces[player->skill][LW_PACE_CALM].seconds - now);
        if (time > gust.ends + traits->timing_margin)
            break;
        bool endangers = lw_gust_endangers_ship(course, mark, traits, gust.toward);
        if (endangers && time > gust.begins - traits->timing_margin)
            return is_worth_pressing_on(player, gust, wasted) ? NO_MARK : hold;
        clear = endangers ? 0 : clear + 1;
        int spot = mark - HOLD_BACK;
        if (spot == player->plan.hold || (clear > MIN(HOLD_BACK + HOVER_MARKS, mark - player->mark) &&
                                          spot >= nearest_stop && marks[spot].havens)) {
            hold = spot;
            wasted = gust.begins - time;
        }
    }
    return NO_MARK;
}

static LwGustPlan make_plan(const LwPlayer *player, Gust gust, int held_at)
{
    LwGustPlan plan = {NO_MARK, .let_go = NO_MARK};
    if (!player->leg->towing && player->task != LW_TASK_HOOK) {
        plan.hold = player->task == LW_TASK_FOLLOW ? find_hold_for_ship(player, gust) : NO_MARK;
        return plan;
    }
    bool hooked = player->run.towed != LW_NO_CAPSULE;
    const LwLeg *leg = player->leg->towing ? player->leg : player->leg + 1;
    Intent intent = {leg, MAX(player->mark, leg->first), held_at, .caution = 1};
    if (player->task == LW_TASK_BACK_OFF || player->task == LW_TASK_PULL_CLEAR)
        intent.stop = intent.from;
    Outlook outlook = picture_best(player, gust, &intent);
    plan.leans = intent.leans;
    if (outlook.trouble == NO_MARK)
        return plan;

    bool can_wait = outlook.haven != NO_MARK && intent.stop == NO_MARK && player->task != LW_TASK_DOCK;
    if (can_wait && !is_worth_pressing_on(player, gust, outlook.wasted) &&
        (hooked || outlook.haven > intent.from + HOLD_BACK)) {
        plan.hold = outlook.haven;
    } else if (!hooked) {
        plan.leaves_it = !is_worth_pressing_on(player, gust, gust.begins);
    } else if (player->to_gust.foresees &&
               gust.begins < (float)(PLANNING_TICKS + player->traits->tap) * LW_DT) {
        intent.caution = COMMITTED_SHARE;
        plan.let_go = picture(player, gust, intent).let_go;
    }
    return plan;
}

void lw_player_plan_for_gust(LwPlayer *player, int held_at)
{
    const LwWind *wind = &player->course->spec->wind;
    int now = player->run.ticks;
    if (!wind->blows || now < player->planned_at + PLANNING_TICKS)
        return;
    Gust gust = coming_gust(player);
    bool is_at_ease = player->task == LW_TASK_FOLLOW && held_at == NO_MARK && gust.begins > NEAR_GUST &&
                      now < player->gust_ends_at && player->plan.hold - player->mark > NEAR_HOLD;
    if (is_at_ease && now < player->planned_at + IDLE_PLANNING_TICKS)
        return;
    player->planned_at = now;
    if (now >= player->gust_ends_at) {
        player->to_gust = lw_player_draw_attention(player);
        player->gust_ends_at = now + lw_ticks(gust.ends);
    }
    float waited = (float)(now - player->headway_at) * LW_DT;
    bool heeds = !player->to_gust.rash && waited < LONGEST_WAIT + 2 * (gust.quiet + wind->gust);
    player->plan = heeds && gust.begins < PLANNING_HORIZON ? make_plan(player, gust, held_at)
                                                           : (LwGustPlan){NO_MARK, .let_go = NO_MARK};
    bool leans = player->plan.leans && player->task == LW_TASK_FOLLOW && gust.begins < LEANING_TIME;
    turn_to(&player->lean, leans ? player->course->leaning[gust.toward] : NULL, player->mark);
}
