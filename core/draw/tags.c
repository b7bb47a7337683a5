#include "tags.h"

#include "pen-private.h"

enum { GAP = 4 }; /* pixels between a tag and its subject */
/* A track has a point for each tick, which is far finer than a tag. */
enum { TRACK_STRIDE = 6 };

typedef struct {
    LwRect subject;
    LwCompass side;
    char *text;
    LwColour colour;
} Tag;

struct LwTags {
    const LwPainter *painter;
    GArray *waiting; /* of Tag */
    GArray *taken;   /* of LwRect */
    GPtrArray *tracks;
};

static void clear_tag(void *tag)
{
    g_free(((Tag *)tag)->text);
}

LwTags *lw_tags_new(const LwPainter *painter)
{
    LwTags *tags = g_new(LwTags, 1);
    *tags = (LwTags){painter, g_array_new(false, false, sizeof(Tag)),
                     g_array_new(false, false, sizeof(LwRect)), g_ptr_array_new()};
    g_array_set_clear_func(tags->waiting, clear_tag);
    return tags;
}

void lw_tags_free(LwTags *tags)
{
    g_array_unref(tags->waiting);
    g_array_unref(tags->taken);
    g_ptr_array_unref(tags->tracks);
    g_free(tags);
}

void lw_tags_keep_clear(LwTags *tags, LwRect mark)
{
    g_array_append_val(tags->taken, mark);
}

void lw_tags_spare_track(LwTags *tags, const GArray *track)
{
    if (track)
        g_ptr_array_add(tags->tracks, (void *)track);
}

void lw_tags_add(LwTags *tags, LwRect subject, LwCompass side, const char *text, LwColour colour)
{
    Tag tag = {subject, side, g_strdup(text), colour};
    g_array_append_val(tags->waiting, tag);
    lw_tags_keep_clear(tags, subject);
}

static LwRect box_beside(LwRect subject, LwCompass side, float width)
{
    LwVec at = lw_rect_centre(subject), half = {width / 2, LW_TAG_HEIGHT / 2.0f};
    if (side == LW_NORTH || side == LW_SOUTH)
        at.y = side == LW_NORTH ? subject.y0 - GAP - half.y : subject.y1 + GAP + half.y;
    else
        at.x = side == LW_WEST ? subject.x0 - GAP - half.x : subject.x1 + GAP + half.x;
    return lw_rect_spanning(lw_sub(at, half), lw_add(at, half));
}

static bool encloses(LwRect outer, LwRect inner)
{
    return outer.x0 <= inner.x0 && outer.y0 <= inner.y0 && outer.x1 >= inner.x1 && outer.y1 >= inner.y1;
}

/* A subject that lies inside a larger mark is tagged there too. */
static bool is_free(const LwTags *tags, LwRect box, LwRect subject)
{
    for (guint i = 0; i < tags->taken->len; i++) {
        LwRect taken = g_array_index(tags->taken, LwRect, i);
        if (lw_rect_overlaps(box, taken) && !encloses(taken, subject))
            return false;
    }
    return true;
}

static int count_hidden_points(const LwTags *tags, LwRect box)
{
    const LwView *view = &tags->painter->view;
    LwRect ground = lw_rect_spanning(lw_view_to_arena(view, (LwPixel){box.x0, box.y0}),
                                     lw_view_to_arena(view, (LwPixel){box.x1, box.y1}));
    int count = 0;
    for (guint i = 0; i < tags->tracks->len; i++) {
        const GArray *track = tags->tracks->pdata[i];
        for (guint k = 0; k < track->len; k += TRACK_STRIDE)
            count += lw_rect_contains(ground, g_array_index(track, LwVec, k));
    }
    return count;
}

static bool find_room(const LwTags *tags, const Tag *tag, LwRect *room)
{
    LwCompass across = tag->side == LW_NORTH || tag->side == LW_SOUTH ? LW_EAST : LW_SOUTH;
    const LwCompass sides[] = {tag->side, lw_compass_opposite(tag->side), across,
                               lw_compass_opposite(across)};
    float width = (float)lw_tag_measure(tags->painter, tag->text);
    LwPixel corner = tags->painter->view.origin;
    int least = G_MAXINT;
    for (gsize i = 0; i < G_N_ELEMENTS(sides) && least > 0; i++) {
        LwRect box = box_beside(tag->subject, sides[i], width);
        if (!is_free(tags, box, tag->subject))
            continue;
        /* A picture ends just beyond the arena. */
        bool cut_off = box.x0 < corner.x - LW_TAG_HEIGHT || lw_rect_centre(box).y < corner.y;
        int harm = cut_off ? G_MAXINT - 1 : count_hidden_points(tags, box);
        if (harm < least) {
            least = harm;
            *room = box;
        }
    }
    return least < G_MAXINT;
}

void lw_tags_draw(LwTags *tags)
{
    for (guint i = 0; i < tags->waiting->len; i++) {
        const Tag *tag = &g_array_index(tags->waiting, Tag, i);
        LwRect room;
        if (!find_room(tags, tag, &room))
            continue;
        lw_tags_keep_clear(tags, room);
        LwVec at = lw_rect_centre(room);
        lw_draw_tag(tags->painter, (LwPixel){at.x, at.y}, tag->text, tag->colour);
    }
}
