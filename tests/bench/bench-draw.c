/* The painter's layers on a 1400 by 900 image, in milliseconds of CPU: the best of several runs. */
#include "draw/city.h"
#include "support/levels.h"

#include <stdio.h>
#include <time.h>

enum { WIDTH = 1400, HEIGHT = 900, RUNS = 15 };
typedef enum { GROUND, SHELTER, OBJECTS, STREAKS, LAYER_COUNT } Layer;

static double time_layer(const LwPainter *painter, const LwMission *mission, const LwWorld *world,
                         Layer layer)
{
    clock_t began = clock();
    if (layer == GROUND)
        lw_draw_ground(painter, mission, 1);
    else if (layer == SHELTER)
        lw_draw_shelter(painter, mission, LW_GUSTS_BOTH);
    else if (layer == OBJECTS)
        lw_draw_objects(painter, mission, LW_KINDS_ALL, NULL, NULL);
    else
        lw_draw_streaks(painter, world, LW_SOUTH, 0, 1);
    return 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC;
}

static void time_city(cairo_t *cr, int objects)
{
    g_autoptr(LwMission) mission = lw_generate_big_city(objects, 0);
    /* With no zones every building casts a shadow. */
    g_array_set_size(mission->objects[LW_KIND_ZONE], 0);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    const LwView views[] = {lw_view_fit((LwRect){0, 0, mission->width, mission->height}, WIDTH, HEIGHT, 0),
                            {4, {0, 0}},
                            {24, {-1500, -500}}};
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        printf("%7d %6.1f", objects, views[i].scale);
        for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
            double best = G_MAXDOUBLE;
            for (int run = 0; run < RUNS; run++)
                best = fmin(best,
                            time_layer(&(LwPainter){cr, views[i], &lw_light_palette}, mission, world, layer));
            printf(" %8.2f", best);
        }
        printf("\n");
    }
}

int main(void)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(image);
    printf("objects  scale   ground  shelter  objects  streaks\n");
    time_city(cr, 5000);
    time_city(cr, 20000);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return 0;
}
