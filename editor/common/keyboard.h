/* Keys by their place on the keyboard, for layouts other than the US one. */
#pragma once

#include <gdk/gdk.h>
#include <stdbool.h>

/* The key in lower case if it is a Latin letter. Otherwise the letter or digit that a US keyboard has in its
 * place, `code`, where the layout has a letter of another script or, as AZERTY does, a sign for a digit. */
guint lw_latin_key(guint key, guint code);
/* What is printed on the key in that place, in the first layout. */
gunichar lw_key_cap(GdkDisplay *display, guint code);
