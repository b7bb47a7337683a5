#include "picture.h"

#include "sinking.h"

#include "mission/compare/diff.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <png.h>

enum { MAP_MARGIN = 16, NARROWEST_TAGGED_SKETCH = 300 };

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static bool check_status(cairo_status_t status, GError **error)
{
    if (status != CAIRO_STATUS_SUCCESS)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The picture could not be drawn: %s"),
                    cairo_status_to_string(status));
    return status == CAIRO_STATUS_SUCCESS;
}

/* Spoils the image. Cairo's own writer tries every filter on every row, which takes longer than all else. */
static GBytes *encode_png(cairo_surface_t *image, GError **error)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = cairo_image_surface_get_width(image),
                     .height = cairo_image_surface_get_height(image),
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    cairo_surface_flush(image);
    guint8 *packed = cairo_image_surface_get_data(image);
    const guint32 *pixels = (void *)packed;
    for (gsize i = 0, count = (gsize)png.width * png.height; i < count; i++) {
        guint32 pixel = pixels[i];
        packed[3 * i] = pixel >> 16;
        packed[3 * i + 1] = pixel >> 8;
        packed[3 * i + 2] = pixel;
    }
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    g_autofree guint8 *file = g_try_malloc(size);
    bool written = file && png_image_write_to_memory(&png, file, &size, FALSE, packed, 0, NULL);
    return check_status(written ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY, error)
               ? g_bytes_new(file, size)
               : NULL;
}

GBytes *lw_picture_encode(LwPictureFormat format, int width, int height, LwPictureFunc draw, const void *data,
                          GError **error)
{
    g_autoptr(GByteArray) svg = g_byte_array_new();
    cairo_surface_t *surface;
    if (format == LW_PICTURE_SVG) {
        surface = cairo_svg_surface_create_for_stream(append_bytes, svg, width, height);
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    } else {
        surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    }
    cairo_t *cr = cairo_create(surface);
    if (cairo_status(cr) == CAIRO_STATUS_SUCCESS)
        draw(cr, width, height, data);
    bool drawn = check_status(cairo_status(cr), error);
    cairo_destroy(cr);
    GBytes *bytes = NULL;
    if (drawn && format == LW_PICTURE_PNG) {
        bytes = encode_png(surface, error);
    } else if (drawn) {
        cairo_surface_finish(surface);
        if (check_status(cairo_surface_status(surface), error))
            bytes = g_byte_array_free_to_bytes(g_steal_pointer(&svg));
    }
    cairo_surface_destroy(surface);
    return bytes;
}

static void draw_mark(const LwPainter *painter, const LwMission *mission, const LwObject *object)
{
    LwRect rect = lw_object_get_rect(object);
    LwPixel from = lw_view_to_pixel(&painter->view, (LwVec){rect.x0, rect.y0});
    LwPixel to = lw_view_to_pixel(&painter->view, (LwVec){rect.x1, rect.y1});
    /* A point's frame goes round its symbol, and its name above that. */
    double margin = lw_kind_has_size(object->kind) ? 1 : 10;
    LwColour colour = painter->palette->accent;
    cairo_save(painter->cr);
    lw_set_colour(painter->cr, colour, 1);
    cairo_set_line_width(painter->cr, 2.5);
    cairo_rectangle(painter->cr, from.x - margin, from.y - margin, to.x - from.x + 2 * margin,
                    to.y - from.y + 2 * margin);
    cairo_stroke(painter->cr);
    cairo_restore(painter->cr);
    g_autofree char *name = lw_object_dup_name(mission, object);
    lw_draw_tag(painter, (LwPixel){(from.x + to.x) / 2, (from.y + to.y) / 2 - 2 * margin}, name, colour);
}

void lw_draw_map(cairo_t *cr, double width, double height, const LwMap *map)
{
    const LwMission *mission = map->mission;
    LwRect arena = {0, 0, mission->width, mission->height};
    LwPainter painter = {cr, lw_view_fit(arena, width, height, MAP_MARGIN), map->palette};
    lw_draw_ground(&painter, mission, 1);
    lw_draw_shelter(&painter, mission, map->gusts);
    lw_draw_objects(&painter, mission, LW_KINDS_ALL & ~LW_KINDS_MOVING, NULL, NULL);
    g_autoptr(LwWorld) compiled = map->validation ? NULL : lw_mission_compile(mission);
    const LwWorld *world = map->validation ? map->validation->world : compiled;
    if (world && mission->wind.blows && map->gusts != LW_GUSTS_NONE) {
        LwCompass toward = map->gusts == LW_GUSTS_REVERSED ? lw_compass_opposite(mission->wind.toward)
                                                           : mission->wind.toward;
        lw_draw_sinking(&painter, world, map->gusts);
        lw_draw_streaks(&painter, world, toward, 0, 0.85);
    }
    if (world) {
        g_autoptr(GArray) gaps = lw_find_tight_gaps(world);
        lw_draw_tight_gaps(&painter, gaps);
    }
    if (map->validation)
        lw_draw_evidence(&painter, map->validation, LW_EVIDENCE_ALL, LW_NO_CLOCK);
    if (map->players)
        lw_draw_players(&painter, map->players);
    lw_draw_objects(&painter, mission, LW_KINDS_MOVING, NULL, NULL);
    for (guint i = 0; map->marked && i < map->marked->len; i++)
        draw_mark(&painter, mission, map->marked->pdata[i]);
}

void lw_draw_route_sketch(cairo_t *cr, const LwPalette *palette, double width, double height,
                          const LwMission *mission, const LwValidation *validation, bool shortcut)
{
    LwRect arena = {0, 0, mission->width, mission->height};
    LwPainter painter = {cr, lw_view_fit(arena, width, height, 2), palette};
    LwPilotKind pilot = shortcut ? validation->shortcut.pilot : LW_PILOT_WAITING;
    lw_draw_ground(&painter, mission, 0);
    lw_draw_shelter(&painter, mission, LW_GUSTS_BOTH);
    lw_draw_objects(&painter, mission, LW_KINDS_ALL & ~LW_KINDS_MOVING, NULL, NULL);
    lw_draw_route(&painter, validation->flight_sets[pilot], pilot);
    if (!shortcut && validation->waits && width >= NARROWEST_TAGGED_SKETCH) {
        g_autoptr(LwTags) tags = lw_tags_new(&painter);
        lw_draw_waits(&painter, validation->waits, tags);
        lw_tags_draw(tags);
    }
    lw_draw_objects(&painter, mission, 1u << LW_KIND_CAPSULE, NULL, NULL);
}

static void draw_map(cairo_t *cr, double width, double height, const void *map)
{
    lw_draw_map(cr, width, height, map);
}

GBytes *lw_map_encode(const LwMap *map, LwPictureFormat format, GError **error)
{
    double longer = MAX(map->mission->width, map->mission->height);
    double side = map->side > 0 ? map->side : CLAMP(longer * 8, 1200, 2048);
    double scale = MAX(side - 2 * MAP_MARGIN, 1) / longer;
    return lw_picture_encode(format, (int)lround(map->mission->width * scale) + 2 * MAP_MARGIN,
                             (int)lround(map->mission->height * scale) + 2 * MAP_MARGIN, draw_map, map,
                             error);
}
