/* Every object by kind, with each kind's switches to hide and lock it. Activating a row shows it on the map.
 */
#pragma once

#include "canvas/canvas.h"

GtkWidget *lw_object_list_new(LwDocument *document, LwCanvas *canvas);
