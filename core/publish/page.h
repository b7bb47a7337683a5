/* The parts of a web page that needs no other file and runs no script but the flight player. Text is plain,
 * and is escaped. */
#pragma once

#include "draw/picture.h"
#include "table.h"

/* Of the text column, in pixels. */
enum { LW_PAGE_WIDTH = 954 };

void lw_page_begin(GString *out, const char *title);
void lw_page_end(GString *out);

/* Frees the table. */
void lw_page_add_table(GString *out, LwTable *table);
/* `description` is for those who cannot see it. A NULL picture leaves only that. */
void lw_page_add_picture(GString *out, GBytes *picture, LwPictureFormat format, const char *description);
void lw_page_add_drawing(GString *out, int width, int height, LwPictureFunc draw, const void *data,
                         const char *description);
