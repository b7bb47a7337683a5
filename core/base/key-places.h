/* The codes by which the window system names a key's place on the keyboard, whatever its layout. */
#pragma once

/* Named for the US layout. X11 and Wayland both give Linux's own code plus 8. */
enum {
    LW_KEY_PLACE_W = 25,
    LW_KEY_PLACE_E = 26,
    LW_KEY_PLACE_A = 38,
    LW_KEY_PLACE_S = 39,
    LW_KEY_PLACE_D = 40,
};

/* The letter or digit in that place; 0 for any other key. */
static inline char lw_key_place_on_us_layout(unsigned code)
{
    enum { FIRST = 10 };
    static const char keys[] = "1234567890    qwertyuiop    asdfghjkl     zxcvbnm";
    return code >= FIRST && code - FIRST < sizeof keys && keys[code - FIRST] != ' ' ? keys[code - FIRST]
                                                                                    : (char)0;
}
