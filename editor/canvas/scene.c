#include "scene.h"

#include "document/patch.h"
#include "draw/evidence.h"
#include "draw/sinking.h"
#include "layer.h"
#include "mission/model/kinds.h"

/* In pixels: how far an object's marks and cast shadow can reach past it. */
enum { SPILL = 40 };
/* In a larger mission the gaps, the streaks and the sinking, which need it compiled, wait until a drag is
 * over. */
enum { MOST_WALLS_TO_COMPILE_LIVE = 400 };
#define LEAST_SCALE_FOR_STREAKS 6

typedef struct {
    LwStillDepth depth;
    LwStillPainter paint;
    void *data;
} Guest;

struct LwScene {
    LwDocument *document;
    LwLayer layer;
    GArray *guests;

    /* What the layer shows. */
    LwSceneStyle style;
    LwMission *mission;
    guint64 revision;
    guint hidden_kinds;
    GByteArray *selected; /* a flag for each uid */
    GArray *gaps;         /* of LwTightGap; or NULL */
    guint64 gaps_revision;

    bool has_change;
    LwRect change;
};

LwScene *lw_scene_new(LwDocument *document)
{
    LwScene *scene = g_new0(LwScene, 1);
    scene->document = g_object_ref(document);
    scene->selected = g_byte_array_new();
    scene->guests = g_array_new(false, false, sizeof(Guest));
    return scene;
}

void lw_scene_free(LwScene *scene)
{
    lw_layer_clear(&scene->layer);
    g_clear_pointer(&scene->mission, lw_mission_free);
    g_clear_pointer(&scene->gaps, g_array_unref);
    g_byte_array_unref(scene->selected);
    g_array_unref(scene->guests);
    g_object_unref(scene->document);
    g_free(scene);
}

void lw_trace_outline(const LwPainter *painter, const LwRules *rules, const LwObject *object)
{
    LwRect rect = lw_object_get_rect(object);
    LwPixel low = lw_view_to_pixel(&painter->view, (LwVec){rect.x0, rect.y0});
    if (lw_kind_has_size(object->kind)) {
        LwPixel high = lw_view_to_pixel(&painter->view, (LwVec){rect.x1, rect.y1});
        cairo_rectangle(painter->cr, round(low.x), round(low.y), round(high.x) - round(low.x),
                        round(high.y) - round(low.y));
    } else {
        double radius = lw_drawn_radius(&painter->view, rules, object->kind) * painter->view.scale;
        cairo_new_sub_path(painter->cr);
        cairo_arc(painter->cr, low.x, low.y, radius + 4, 0, 2 * G_PI);
    }
}

static bool shows_selected(const LwScene *scene, guint32 uid)
{
    return uid < scene->selected->len && scene->selected->data[uid];
}

static void paint_selection(const LwPainter *painter, const LwScene *scene)
{
    const LwMission *mission = scene->mission;
    LwRect visible = lw_rect_grown(lw_painter_get_visible(painter, SPILL), mission->rules.dock_radius);
    lw_set_colour(painter->cr, painter->palette->accent, 1);
    cairo_set_line_width(painter->cr, 2);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *object = lw_mission_get(mission, kind, i);
            if (shows_selected(scene, object->uid) && lw_rect_overlaps(visible, lw_object_get_rect(object))) {
                lw_trace_outline(painter, &mission->rules, object);
                cairo_stroke(painter->cr);
            }
        }
    }
}

void lw_scene_add_painter(LwScene *scene, LwStillDepth depth, LwStillPainter paint, void *data)
{
    Guest guest = {depth, paint, data};
    g_array_append_val(scene->guests, guest);
}

void lw_scene_spoil(LwScene *scene)
{
    if (scene->mission)
        lw_layer_spoil_all(&scene->layer);
}

bool lw_skip_hidden(const LwObject *object, void *document)
{
    return object->group && lw_document_is_hidden(document, object);
}

static void paint_guests(const LwPainter *painter, const LwScene *scene, LwStillDepth depth)
{
    for (guint i = 0; i < scene->guests->len; i++) {
        const Guest *guest = &g_array_index(scene->guests, Guest, i);
        if (guest->depth == depth && scene->style.is_editing)
            guest->paint(painter, guest->data);
    }
}

static void paint(const LwPainter *painter, void *data)
{
    const LwScene *scene = data;
    lw_draw_ground(painter, scene->mission, scene->style.grid);
    paint_guests(painter, scene, LW_STILL_UNDER);
    lw_draw_shelter(painter, scene->mission, scene->style.gusts);
    const LwWorld *world =
        scene->style.streaks || scene->style.sinking ? lw_document_get_world(scene->document) : NULL;
    if (world && scene->style.sinking)
        lw_draw_sinking(painter, world, scene->style.gusts);
    LwCompass toward = scene->mission->wind.toward;
    if (world && scene->style.streaks)
        lw_draw_streaks(painter, world,
                        scene->style.gusts == LW_GUSTS_REVERSED ? lw_compass_opposite(toward) : toward, 0,
                        0.5);
    lw_draw_objects(painter, scene->mission, LW_KINDS_ALL & ~LW_KINDS_MOVING & ~scene->hidden_kinds,
                    scene->style.is_editing ? lw_skip_hidden : NULL, scene->document);
    if (scene->gaps)
        lw_draw_tight_gaps(painter, scene->gaps);
    paint_guests(painter, scene, LW_STILL_OVER);
    paint_selection(painter, scene);
}

static void note_change(LwScene *scene, const LwObject *object, float reach)
{
    reach = lw_max(reach, lw_kind_radius(object->kind, &scene->mission->rules));
    LwRect area = lw_rect_grown(lw_object_get_rect(object), lw_max(reach, object->range));
    scene->change = scene->has_change ? lw_rect_union(scene->change, area) : area;
    scene->has_change = true;
}

static void note_edited(const LwObject *object, G_GNUC_UNUSED bool is_before, void *data)
{
    LwScene *scene = data;
    const LwRules *rules = &scene->mission->rules;
    float body = lw_max(rules->ship_radius, rules->capsule_radius);
    note_change(scene, object,
                object->kind == LW_KIND_BUILDING ? lw_max(rules->shadow_length, 1) : lw_max(body, 1));
}

static bool differs_everywhere(const LwMission *a, const LwMission *b)
{
    return !lw_drafting_groups_equal(&a->drafting, &b->drafting) || a->width != b->width ||
           a->height != b->height || a->wind.blows != b->wind.blows ||
           !lw_fields_equal(lw_wind_fields(), &a->wind, &b->wind) ||
           !lw_fields_equal(lw_rule_fields(), &a->rules, &b->rules) ||
           (lw_mission_count(a, LW_KIND_ZONE) == 0) != (lw_mission_count(b, LW_KIND_ZONE) == 0);
}

static void follow_mission(LwScene *scene)
{
    const LwMission *mission = lw_document_get_mission(scene->document);
    if (scene->mission && scene->revision == lw_document_get_revision(scene->document))
        return;
    if (!scene->mission || differs_everywhere(scene->mission, mission))
        lw_layer_spoil_all(&scene->layer);
    else
        for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
            lw_visit_differences(scene->mission, mission, kind, note_edited, scene);
    g_clear_pointer(&scene->mission, lw_mission_free);
    scene->mission = lw_mission_copy(mission);
    scene->revision = lw_document_get_revision(scene->document);
}

static void follow_selection(LwScene *scene)
{
    const LwMission *mission = scene->mission;
    guint8 *flags = g_new0(guint8, mission->next_uid + 1);
    float body = lw_max(mission->rules.ship_radius, mission->rules.capsule_radius);
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++) {
        for (int i = 0; i < lw_mission_count(mission, kind); i++) {
            const LwObject *object = lw_mission_get(mission, kind, i);
            flags[object->uid] =
                scene->style.is_editing && lw_document_is_selected(scene->document, object->uid);
            if (flags[object->uid] != shows_selected(scene, object->uid))
                note_change(scene, object, lw_max(body, 1));
        }
    }
    g_byte_array_unref(scene->selected);
    scene->selected = g_byte_array_new_take(flags, mission->next_uid + 1);
}

static bool same_gaps(const GArray *a, const GArray *b)
{
    guint count = a ? a->len : 0;
    return count == (b ? b->len : 0) &&
           (count == 0 || memcmp(a->data, b->data, count * sizeof(LwTightGap)) == 0);
}

static void follow_gaps(LwScene *scene)
{
    bool wanted = scene->style.gaps;
    if (wanted && scene->gaps && scene->gaps_revision == scene->revision)
        return;

    const LwWorld *world = wanted ? lw_document_get_world(scene->document) : NULL;
    GArray *gaps = world ? lw_find_tight_gaps(world) : NULL;
    if (!same_gaps(gaps, scene->gaps))
        lw_layer_spoil_all(&scene->layer);
    g_clear_pointer(&scene->gaps, g_array_unref);
    scene->gaps = gaps;
    scene->gaps_revision = scene->revision;
}

cairo_surface_t *lw_scene_render(LwScene *scene, const LwViewport *viewport, int density, LwSceneStyle style)
{
    const LwMission *mission = lw_document_get_mission(scene->document);
    int walls = lw_mission_count(mission, LW_KIND_BUILDING) + lw_mission_count(mission, LW_KIND_BRIDGE);
    bool can_compile = walls <= MOST_WALLS_TO_COMPILE_LIVE || !lw_document_get_open_edit(scene->document);
    style.gaps &= can_compile;
    style.sinking &= can_compile && mission->wind.blows && style.gusts != LW_GUSTS_NONE &&
                     lw_sinking_shows(viewport->scale, &mission->rules);
    style.streaks &= can_compile && mission->wind.blows && style.gusts != LW_GUSTS_NONE &&
                     viewport->scale >= LEAST_SCALE_FOR_STREAKS;

    guint hidden_kinds = lw_document_get_hidden_kinds(scene->document);
    lw_layer_set_viewport(&scene->layer, viewport, density);
    if (style.gusts != scene->style.gusts || style.grid != scene->style.grid ||
        style.streaks != scene->style.streaks || style.sinking != scene->style.sinking ||
        style.is_editing != scene->style.is_editing || hidden_kinds != scene->hidden_kinds)
        lw_layer_spoil_all(&scene->layer);
    scene->style = style;
    scene->hidden_kinds = hidden_kinds;

    scene->has_change = false;
    follow_mission(scene);
    if (scene->has_change && style.sinking)
        scene->change = lw_rect_grown(scene->change, lw_sinking_get_reach(viewport->scale, &mission->rules));
    follow_selection(scene);
    follow_gaps(scene);
    if (scene->has_change)
        lw_layer_spoil(&scene->layer, scene->change, SPILL);
    lw_layer_mend(&scene->layer, paint, scene);
    return scene->layer.image;
}
