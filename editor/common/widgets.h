/* Small pieces that panels and dialogs are built from. All text is plain, never markup. */
#pragma once

#include "draw/palette.h"

#include <adwaita.h>

/* The one that suits the theme. */
const LwPalette *lw_get_palette(void);

/* Wraps, and keeps to the left. `css_class` may be NULL. */
GtkWidget *lw_text_new(const char *text, const char *css_class);
/* One line, cut short where there is no room. */
GtkWidget *lw_line_new(const char *text, const char *css_class);
GtkWidget *lw_keycap_new(const char *key);
/* A box of two: the caption's own box, then `editor`. */
GtkWidget *lw_captioned_new(const char *caption, GtkWidget *editor);
void lw_set_accessible_name(GtkWidget *widget, const char *name);
void lw_set_css_class(GtkWidget *widget, const char *css_class, bool on);
void lw_box_clear(GtkBox *box);
/* `name` is its tooltip and its accessible name. */
GtkWidget *lw_icon_button_new(const char *icon, const char *name);
void lw_icon_button_set_name(GtkWidget *button, const char *name);
/* Calls `handler(data, index)` when the button is clicked. */
void lw_button_connect_indexed(GtkWidget *button, void (*handler)(void *data, int index), void *data,
                               int index);
/* Says it in the window that holds `widget`. */
void lw_toast_from(GtkWidget *widget, const char *text);
