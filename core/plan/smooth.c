#include "smooth.h"

#include "path.h"

/* Twice the sine of half the angle: a corner sharper than about 140 degrees is a stop, not a curve. */
static const float TURN_ABOUT = 1.9f;
/* A curve is made this much gentler, and of this many more pieces, than the ship could just hold. */
static const float CURVE_SPARE = 1.3f;
/* The share of the piece before a corner that its curve may take, which leaves that piece a heading. */
static const float MOST_CUT = 0.98f;

enum { MOST_ARC_POINTS = 48, ARC_TRIES = 5, STRAIGHTEN_ROUNDS = 2, MOST_SKIPPED = 256 };
static const float NEGLIGIBLE = 0.01f; /* seconds */
/* As a share of the dock's radius. */
static const float DOCK_DEPTH = 0.025f;
static const float SAME_PLACE = 0.002f;

typedef struct {
    LwVec waypoint;
    LwTowState state; /* on arrival */
    float cost;       /* of getting here from the knot before */
} Knot;

typedef struct {
    const LwTowModel *model;
    GQueue knots;
} Line;

static Knot *knot(const GList *link)
{
    return link->data;
}

static Knot *knot_new(LwVec waypoint)
{
    return g_memdup2(&(Knot){.waypoint = waypoint}, sizeof(Knot));
}

static bool same_capsules(const LwTowModel *model, const LwTowState *a, const LwTowState *b)
{
    for (int i = 0; i < model->capsule_count; i++)
        if (lw_distance(a->capsules[i], b->capsules[i]) > SAME_PLACE)
            return false;
    return true;
}

/* Flies the knots after `from` again, up to `changed` and on until the change has died away. */
static void refly(Line *line, GList *from, const GList *changed)
{
    bool past = false;
    for (GList *link = from->next; link; link = link->next) {
        LwTowState state = knot(link->prev)->state, before = knot(link)->state;
        knot(link)->cost = lw_tow_model_advance(line->model, &state, knot(link)->waypoint);
        knot(link)->state = state;
        if (past && same_capsules(line->model, &state, &before))
            return;
        past |= link == changed;
    }
}

/* What it would cost extra to go from `from` to `to` by `between` and not by the knots that are there. */
static float extra_cost(const Line *line, const GList *from, const GList *to, const LwVec *between, int count)
{
    const LwTowModel *model = line->model;
    LwTowState state = knot(from)->state;
    float extra = 0;
    for (int i = 0; i < count && extra < INFINITY; i++)
        extra += lw_tow_model_advance(model, &state, between[i]);
    for (const GList *link = from->next; link != to; link = link->next)
        extra -= knot(link)->cost;
    for (const GList *link = to; link && extra < INFINITY; link = link->next) {
        extra += lw_tow_model_advance(model, &state, knot(link)->waypoint) - knot(link)->cost;
        if (link != to && link->next && same_capsules(model, &state, &knot(link)->state))
            return extra;
    }
    return extra + lw_tow_model_dock(model, &state, DOCK_DEPTH) -
           lw_tow_model_dock(model, &knot(line->knots.tail)->state, DOCK_DEPTH);
}

static void replace(Line *line, GList *from, GList *to, const LwVec *between, int count)
{
    while (from->next != to) {
        g_free(from->next->data);
        g_queue_delete_link(&line->knots, from->next);
    }
    for (int i = 0; i < count; i++)
        g_queue_insert_before(&line->knots, to, knot_new(between[i]));
    refly(line, from, to);
}

static bool improves(float extra, float worth)
{
    return isfinite(extra) && extra <= worth;
}

static void open_line(Line *line, const LwTowModel *model, const GArray *waypoints, LwVec capsule)
{
    *line = (Line){.model = model};
    g_queue_push_tail(&line->knots, knot_new(g_array_index(waypoints, LwVec, 0)));
    for (guint i = 1; i < waypoints->len; i++) {
        LwVec waypoint = g_array_index(waypoints, LwVec, i);
        if (lw_distance(waypoint, knot(line->knots.tail)->waypoint) > 1e-4f)
            g_queue_push_tail(&line->knots, knot_new(waypoint));
    }
    knot(line->knots.head)->state = lw_tow_model_start(knot(line->knots.head)->waypoint, capsule);
    refly(line, line->knots.head, NULL);
}

static GArray *close_line(Line *line)
{
    GArray *waypoints = g_array_new(false, false, sizeof(LwVec));
    for (GList *link = line->knots.head; link; link = link->next)
        g_array_append_val(waypoints, knot(link)->waypoint);
    g_queue_clear_full(&line->knots, g_free);
    return waypoints;
}

static void skip_knots(Line *line, GList *from)
{
    GList *best = NULL, *to = from->next;
    for (int count = 1, misses = 0; count < MOST_SKIPPED && misses < 2 && to->next;) {
        for (int further = count + (count + 1) / 2; count < further && to->next; count++)
            to = to->next;
        if (improves(extra_cost(line, from, to, NULL, 0), NEGLIGIBLE))
            best = to;
        else
            misses++;
    }
    if (best)
        replace(line, from, best, NULL, 0);
}

GArray *lw_straighten(const LwTowModel *model, const GArray *waypoints, LwVec capsule)
{
    Line line;
    open_line(&line, model, waypoints, capsule);
    for (int round = 0; round < STRAIGHTEN_ROUNDS; round++)
        for (GList *link = line.knots.head; link->next; link = link->next)
            skip_knots(&line, link);
    return close_line(&line);
}

/* Replaces the corner by the cheapest curve that does no harm. */
static void round_corner(Line *line, GList *corner)
{
    LwVec at = knot(corner)->waypoint, next = knot(corner->next)->waypoint;
    LwVec back = lw_sub(knot(corner->prev)->waypoint, at), on = lw_sub(next, at);
    float turn = lw_length(lw_add(lw_unit(back), lw_unit(on))); /* twice the sine of half the angle */
    const LwRules *rules = &line->model->space.spec->rules;
    float speed = line->model->speed;
    if (turn * speed <= lw_path_kink_speed(rules) || turn > TURN_ABOUT)
        return;
    int count = MIN(MOST_ARC_POINTS, (int)(CURVE_SPARE * turn * speed / lw_path_kink_speed(rules)) + 2);
    float radius = speed * speed / (LW_CORNERING_SHARE * rules->acceleration);
    float cut = lw_min(CURVE_SPARE * radius * turn / sqrtf(4 - turn * turn),
                       lw_min(MOST_CUT * lw_length(back), lw_length(on) / 2));

    /* A corner that stays sharp brings the ship almost to a stop, which the model does not charge for. */
    float least = 2 * speed / rules->acceleration;
    LwVec arc[MOST_ARC_POINTS], best[MOST_ARC_POINTS];
    bool found = false;
    for (int try = 0; try < ARC_TRIES && least > NEGLIGIBLE; try++, cut /= 2) {
        LwVec first = lw_along(at, lw_unit(back), cut), last = lw_along(at, lw_unit(on), cut);
        for (int i = 0; i < count; i++) {
            float share = (float)i / (float)(count - 1);
            arc[i] = lw_lerp(lw_lerp(first, at, share), lw_lerp(at, last, share), share);
        }
        float extra = extra_cost(line, corner->prev, corner->next, arc, count);
        if (improves(extra, least)) {
            least = extra;
            found = true;
            memcpy(best, arc, count * sizeof *arc);
        }
    }
    if (found)
        replace(line, corner->prev, corner->next, best, count);
}

GArray *lw_round_corners(const LwTowModel *model, const GArray *waypoints, LwVec capsule)
{
    Line line;
    open_line(&line, model, waypoints, capsule);
    for (GList *corner = line.knots.head->next, *next; corner && (next = corner->next); corner = next)
        round_corner(&line, corner);
    return close_line(&line);
}
