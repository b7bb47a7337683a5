#include "beam-private.h"
#include "flight.h"

/* It can turn back to every fourth step of the last 128. */
enum { SAVE_EVERY = 4, SAVES = 32 };
/* Flights are sorted into this many, by how far they lag. */
enum { BUCKETS = 512, NO_NODE = -1 };
/* Kinds are counted by the top bits of their hashes. The few that share those seem more alike. */
enum { SPARE_TALLY_BITS = 4 };

/* The flights that were kept after one step. */
typedef struct {
    GArray *nodes; /* of LwNode, best first; their steps are the last in the trail */
    guint trail_length;
    int steps;
    float finishes[LW_HOLD_UP_WINDOW]; /* when the leader seemed bound to end, after each of the last steps */
    float least_way;
    int least_way_step, least_way_trail; /* when that was reached, and by which step of the trail */
} Layer;

typedef struct {
    LwBeam beam;
    Layer layer, saves[SAVES];
    GArray *tallies; /* of guint16: how many flights of each kind have been kept in this step */
    int tries;       /* that have failed at this place; 0 while it is narrow */
    float least_way; /* of any flight, in any try */
} Search;

/* Takes the children in the order of their lag plus their penalties. Penalties only grow, so a child that
 * turns out to owe more than its bucket allows is moved to a later one, and looked at again there. */
static void keep_best(Search *search)
{
    LwBeam *beam = &search->beam;
    const LwBreadth *breadth = &beam->breadth;
    float least = INFINITY, per_step = BUCKETS / breadth->lag, per_second = per_step / beam->guesser.step;
    for (int i = 0; i < beam->child_count; i++)
        least = lw_min(least, lw_beam_get_node(beam, beam->children, i)->guess.seconds);
    int buckets[BUCKETS + 1];
    for (int bucket = 0; bucket <= BUCKETS; bucket++)
        buckets[bucket] = NO_NODE;
    for (int i = beam->child_count - 1; i >= 0; i--) {
        LwNode *child = lw_beam_get_node(beam, beam->children, i);
        int *first = &buckets[(int)lw_min((child->guess.seconds - least) * per_second, BUCKETS)];
        child->next = *first;
        *first = i;
    }
    GArray *nodes = g_array_set_size(search->layer.nodes, 0);
    guint bits = g_bit_storage((gulong)breadth->width) + SPARE_TALLY_BITS;
    guint16 *tallies =
        (void *)g_array_set_size(g_array_set_size(search->tallies, 0), LW_LIKENESS_COUNT << bits)->data;
    for (int bucket = 0; bucket < BUCKETS && (float)nodes->len < breadth->width; bucket++)
        for (int i = buckets[bucket], next; i != NO_NODE && (float)nodes->len < breadth->width; i = next) {
            LwNode *child = lw_beam_get_node(beam, beam->children, i);
            next = child->next;
            guint16 *kept[LW_LIKENESS_COUNT];
            float due = (child->guess.seconds - least) * per_second;
            for (LwLikeness likeness = 0; likeness < LW_LIKENESS_COUNT; likeness++) {
                kept[likeness] = &tallies[likeness << bits | child->kinds[likeness] >> (32 - bits)];
                due += per_step * breadth->penalties[likeness] * (float)*kept[likeness];
            }
            if (due > (float)(bucket + 1) + LW_PENALTY_SLACK * (per_step + (float)bucket)) {
                int *first = &buckets[(int)lw_min(due, BUCKETS)];
                child->next = *first;
                *first = i;
                continue;
            }
            /* Once flown it may turn out otherwise, so it is looked at again. */
            if (child->is_foreseen) {
                next = lw_beam_fly_foreseen(beam, child) ? i : next;
                continue;
            }
            for (LwLikeness likeness = 0; likeness < LW_LIKENESS_COUNT; likeness++)
                ++*kept[likeness];
            g_array_append_vals(nodes, child, 1);
            g_array_append_val(beam->trail, child->step);
        }
}

static void copy_layer(Layer *to, const Layer *from)
{
    GArray *nodes = to->nodes ? to->nodes : g_array_new(false, false, g_array_get_element_size(from->nodes));
    *to = *from;
    to->nodes = g_array_append_vals(g_array_set_size(nodes, 0), from->nodes->data, from->nodes->len);
}

static int count_ticks(const Search *search, int steps)
{
    return search->beam.start->ticks + steps * search->beam.guesser.step_ticks;
}

/* Sets the beam's run to that step's moment, and returns the wind then. */
static LwWindState set_clock(Search *search, int steps)
{
    LwRun *run = &search->beam.run;
    const LwWorld *world = search->beam.guesser.rescue.space.world;
    run->ticks = count_ticks(search, steps);
    lw_run_set_wind_start(run, world, run->wind_start);
    return lw_run_get_wind(run, world);
}

static void prepare_step(Search *search)
{
    LwBeam *beam = &search->beam;
    const LwRescue *rescue = &beam->guesser.rescue;
    int steps = search->layer.steps;
    bool gust_is_near = set_clock(search, steps + 1 + LW_GUST_NOTICE).phase == LW_PHASE_GUST;
    beam->wind = set_clock(search, steps + 1);
    set_clock(search, steps);
    beam->wind_tick = beam->run.wind_tick;
    bool gusting = beam->wind.phase == LW_PHASE_GUST,
         under_guns = beam->run.conditions & LW_WITH_GUNS && lw_has_guns(rescue->space.spec);
    beam->is_threatened = rescue->may_wait && (gusting || gust_is_near || under_guns);
    beam->is_wide = search->tries > 0;

    const LwNode *leader = lw_beam_get_node(beam, search->layer.nodes, 0);
    lw_beam_load(beam, leader);
    LwBreadthKind kind = LW_BREADTH_HARD;
    if (!beam->is_wide)
        kind = lw_is_plain_ahead(&beam->guesser, &beam->run, leader->guess.phase) ? LW_BREADTH_PLAIN
                                                                                  : LW_BREADTH_USUAL;
    else if (beam->is_threatened)
        kind = gusting && beam->wind.ticks_left < LW_RESTART_LEAD * beam->guesser.step_ticks
                   ? LW_BREADTH_RESTART
                   : LW_BREADTH_WAITING;
    beam->breadth = lw_breadths[kind];
    if (beam->spec->guide)
        beam->breadth.width = beam->breadth.guided_width;
    beam->breadth.width *= beam->is_wide ? beam->spec->width : 1;
    for (int retry = 1; retry < search->tries; retry++) {
        beam->breadth.width *= LW_RETRY_WIDTH;
        beam->breadth.state_cell /= LW_RETRY_FINENESS;
    }
    guint room = search->layer.nodes->len * LW_MOST_MOVES;
    g_array_set_size(beam->children, MAX(beam->children->len, room));
    beam->child_count = 0;
}

static void fly_step(Search *search)
{
    LwBeam *beam = &search->beam;
    Layer *layer = &search->layer;
    if (layer->steps % SAVE_EVERY == 0)
        copy_layer(&search->saves[layer->steps / SAVE_EVERY % SAVES], layer);
    prepare_step(search);
    int count = (int)layer->nodes->len;
    for (int i = 0; i < count; i++)
        lw_beam_branch(beam, lw_beam_get_node(beam, layer->nodes, i), (int)layer->trail_length - count + i);
    keep_best(search);
    layer->steps++;
    layer->trail_length = beam->trail->len;
    for (guint i = 0; i < layer->nodes->len; i++) {
        const LwNode *node = lw_beam_get_node(beam, layer->nodes, (int)i);
        if (node->guess.way < layer->least_way - beam->guesser.step / 2) {
            layer->least_way = node->guess.way;
            layer->least_way_step = layer->steps;
            layer->least_way_trail = (int)(layer->trail_length - layer->nodes->len + i);
        }
        if (node->guess.way < search->least_way) {
            search->least_way = node->guess.way;
            lw_beam_load(beam, node);
            beam->result.hooked = node->guess.phase != LW_FETCHING;
            beam->result.furthest = beam->result.hooked ? node->capsule.at : beam->run.ship.at;
        }
    }
}

/* Flies again the `ticks` that end in `step`. */
static GArray *retrace(const LwBeam *beam, LwStep step, int ticks)
{
    const LwRescue *rescue = &beam->guesser.rescue;
    int length = beam->guesser.step_ticks;
    GArray *moments = g_array_set_size(g_array_new(false, false, sizeof(LwMoment)), (guint)ticks);
    for (int tick = ticks - 1; tick >= 0; tick--) {
        LwInput *input = &g_array_index(moments, LwMoment, tick).input;
        *input = step.stick;
        input->hook = tick % length == step.press;
        step = tick % length ? step : g_array_index(beam->trail, LwStep, step.before);
    }
    LwRun run = *beam->start;
    for (int tick = 0; tick < ticks; tick++) {
        LwMoment *moment = &g_array_index(moments, LwMoment, tick);
        *moment = (LwMoment){run.ship.at, run.velocity, run.capsules[rescue->capsule].at, moment->input};
        lw_run_step(&run, rescue->space.world, moment->input, NULL);
    }
    return moments;
}

/* Or to the earliest after that step which is still saved. */
static void turn_back(Search *search, int steps)
{
    int save = MAX(0, steps) / SAVE_EVERY;
    while (search->saves[save % SAVES].steps != save * SAVE_EVERY)
        save++;
    copy_layer(&search->layer, &search->saves[save % SAVES]);
    g_array_set_size(search->beam.trail, search->layer.trail_length);
}

/* In steps: for how long a search that is not stuck may get no further. */
static int choose_patience(const LwBeam *beam)
{
    const LwWorldSpec *spec = beam->guesser.rescue.space.spec;
    float gust = spec->wind.blows && beam->start->conditions & LW_WITH_WIND ? spec->wind.gust : 0, fire = 0;
    for (int i = 0; i < spec->blockade_count && beam->start->conditions & LW_WITH_GUNS; i++)
        if (!lw_blockade_never_stops(&spec->blockades[i]))
            fire = lw_max(fire, spec->blockades[i].fire);
    float waiting =
        beam->guesser.rescue.may_wait ? gust + fire + spec->rules.reconnect_time : beam->start->reconnect;
    /* The ship has to stop and turn about at the capsule. */
    return LW_PATIENCE + (int)((waiting + beam->guesser.tow / spec->rules.acceleration) / beam->guesser.step);
}

/* Returns false if it gets stuck. */
static bool fly_to_first_end(Search *search, const LwWork *work)
{
    LwBeam *beam = &search->beam;
    Layer *layer = &search->layer;
    float step = beam->guesser.step, past_trouble = 0;
    int patience = choose_patience(beam);
    while (count_ticks(search, layer->steps) < beam->spec->deadline && *beam->budget > 0 &&
           !lw_work_is_cancelled(work)) {
        fly_step(search);
        if (beam->result_finish < INFINITY)
            break;
        const LwGuess *leader = layer->nodes->len ? &lw_beam_get_node(beam, layer->nodes, 0)->guess : NULL;
        float finish = leader ? (float)layer->steps * step + leader->seconds : INFINITY;
        float *earlier = &layer->finishes[layer->steps % LW_HOLD_UP_WINDOW];
        bool held_up = layer->steps > LW_HOLD_UP_WINDOW && finish > *earlier + LW_HOLD_UP * step;
        *earlier = finish;
        if (!leader || layer->steps - layer->least_way_step > patience || (held_up && search->tries == 0)) {
            if (search->tries++ > beam->spec->retries)
                return false;
            beam->result.was_hard = true;
            past_trouble = search->least_way - LW_PAST_TROUBLE * step;
            turn_back(search, layer->least_way_step - LW_TURN_BACK * search->tries);
        } else if (!held_up && leader->way < past_trouble && leader->phase != LW_STANDING_BY) {
            search->tries = 0;
        }
    }
    return true;
}

LwBeamResult lw_beam_search(const LwRescue *rescue, const LwRun *start, const LwBeamSpec *spec,
                            gint64 *budget, const LwWork *work)
{
    size_t shell_bytes =
        start->conditions & LW_WITH_GUNS ? (size_t)rescue->space.spec->turret_count * sizeof(LwShell) : 0;
    g_autoptr(GArray) nodes = g_array_new(false, true, (guint)(sizeof(LwNode) + shell_bytes));
    g_autoptr(GArray) children = g_array_copy(nodes);
    g_autoptr(GArray) trail = g_array_new(false, true, sizeof(LwStep));
    g_autoptr(GArray) tallies = g_array_new(false, true, sizeof(guint16));
    Search search = {
        .beam = {lw_guesser_new(rescue), start, spec, .result_finish = INFINITY, .chance = spec->seed,
                 .shell_bytes = shell_bytes, .run = *start, .breadth = lw_breadths[LW_BREADTH_USUAL],
                 .children = children, .trail = g_array_set_size(trail, 1),
                 .result.furthest = start->ship.at},
        .layer = {g_array_set_size(nodes, 1), .trail_length = 1, .least_way = INFINITY},
        .tallies = tallies,
        .least_way = INFINITY,
    };
    LwBeam *beam = &search.beam;
    beam->budget = budget;
    lw_beam_store(beam, lw_beam_get_node(beam, nodes, 0), (LwStep){0});
    bool stuck = !fly_to_first_end(&search, work);
    for (int i = 0;
         i < LW_FINISH_WAIT && beam->result_finish < INFINITY && !rescue->is_last && nodes->len > 0; i++)
        fly_step(&search);
    if (beam->result_finish < INFINITY)
        beam->result.moments = retrace(beam, beam->last_step, beam->result.end.ticks - start->ticks);
    else if (stuck && spec->attempt) {
        g_autoptr(GArray) attempt = retrace(beam, g_array_index(trail, LwStep, search.layer.least_way_trail),
                                            search.layer.least_way_step * beam->guesser.step_ticks);
        g_array_append_vals(spec->attempt, attempt->data, attempt->len);
    }

    for (int i = 0; i < SAVES; i++)
        g_clear_pointer(&search.saves[i].nodes, g_array_unref);
    beam->result.stuck = stuck;
    return beam->result;
}
