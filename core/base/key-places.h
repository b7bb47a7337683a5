/* The codes by which the window system names a key's place on the keyboard, whatever its layout. */
#pragma once

/* Named for the US layout. X11 and Wayland both give Linux's own code plus 8. */
enum {
    LW_KEY_PLACE_W = 25,
    LW_KEY_PLACE_E = 26,
    LW_KEY_PLACE_R = 27,
    LW_KEY_PLACE_P = 33,
    LW_KEY_PLACE_A = 38,
    LW_KEY_PLACE_S = 39,
    LW_KEY_PLACE_D = 40,
    LW_KEY_PLACE_M = 58,
};
