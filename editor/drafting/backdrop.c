#include "backdrop.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

/* In pixels: the longest side that is read, and the longest that is kept, which takes 64 MB at most. */
enum { LONGEST_READ = 16384, LONGEST_KEPT = 4096, SHORTEST_LEVEL = 32 };

static cairo_surface_t *to_surface(GdkPixbuf *pixbuf)
{
    g_autoptr(GdkTexture) texture = gdk_texture_new_for_pixbuf(pixbuf);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, gdk_texture_get_width(texture),
                                                          gdk_texture_get_height(texture));
    gdk_texture_download(texture, cairo_image_surface_get_data(surface),
                         (gsize)cairo_image_surface_get_stride(surface));
    cairo_surface_mark_dirty(surface);
    return surface;
}

static cairo_surface_t *halve(cairo_surface_t *larger)
{
    int width = cairo_image_surface_get_width(larger), height = cairo_image_surface_get_height(larger);
    int half_width = (width + 1) / 2, half_height = (height + 1) / 2;
    cairo_surface_t *smaller = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, half_width, half_height);
    cairo_t *cr = cairo_create(smaller);
    cairo_scale(cr, (double)half_width / width, (double)half_height / height);
    cairo_set_source_surface(cr, larger, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_destroy(cr);
    return smaller;
}

static GdkPixbuf *read_picture(const char *path, int *width, int *height, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("There is no file %s."), name);
    else if (!gdk_pixbuf_get_file_info(path, width, height) || *width <= 0 || *height <= 0)
        g_set_error(error, LW_ERROR, LW_ERROR_OTHER_FORMAT,
                    _("%s is not a picture, such as a PNG or a JPEG."), name);
    else if (MAX(*width, *height) > LONGEST_READ)
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("%s is more than %d pixels long."), name,
                    LONGEST_READ);
    else if (MAX(*width, *height) > LONGEST_KEPT)
        return gdk_pixbuf_new_from_file_at_size(path, LONGEST_KEPT, LONGEST_KEPT, error);
    else
        return gdk_pixbuf_new_from_file(path, error);
    return NULL;
}

LwBackdrop *lw_backdrop_load(const char *path, GError **error)
{
    int width = 0, height = 0;
    g_autoptr(GdkPixbuf) read = read_picture(path, &width, &height, error);
    if (!read)
        return NULL;
    /* A photograph of a sketch often says that it lies on its side. */
    g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(read);
    bool is_turned = gdk_pixbuf_get_width(upright) != gdk_pixbuf_get_width(read);
    LwBackdrop *backdrop = g_new(LwBackdrop, 1);
    *backdrop = (LwBackdrop){is_turned ? height : width, is_turned ? width : height,
                             g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy)};
    for (cairo_surface_t *level = to_surface(upright);; level = halve(level)) {
        g_ptr_array_add(backdrop->levels, level);
        if (cairo_image_surface_get_width(level) <= SHORTEST_LEVEL)
            return backdrop;
    }
}

void lw_backdrop_free(LwBackdrop *backdrop)
{
    if (!backdrop)
        return;
    g_ptr_array_unref(backdrop->levels);
    g_free(backdrop);
}

void lw_backdrop_paint(const LwBackdrop *backdrop, const LwPainter *painter, const LwReferenceImage *place)
{
    cairo_t *cr = painter->cr;
    bool is_sideways = place->turns % 2;
    double across = (is_sideways ? place->height : place->width) * painter->view.scale;
    double down = (is_sideways ? place->width : place->height) * painter->view.scale;
    double density, density_down;
    cairo_surface_get_device_scale(cairo_get_target(cr), &density, &density_down);
    guint index = 0;
    while (index + 1 < backdrop->levels->len &&
           cairo_image_surface_get_width(backdrop->levels->pdata[index + 1]) >= across * density)
        index++;
    cairo_surface_t *level = backdrop->levels->pdata[index];
    double width = cairo_image_surface_get_width(level), height = cairo_image_surface_get_height(level);

    LwPixel centre =
        lw_view_to_pixel(&painter->view, (LwVec){place->x + place->width / 2, place->y + place->height / 2});
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    /* Exactly, as a matrix that is a hair off upright is painted several times more slowly. */
    for (int turn = 0; turn < place->turns; turn++)
        cairo_transform(cr, &(cairo_matrix_t){.yx = 1, .xy = -1});
    cairo_scale(cr, (place->mirrored ? -across : across) / width, down / height);
    cairo_set_source_surface(cr, level, -width / 2, -height / 2);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, place->opacity);
    cairo_restore(cr);
}
