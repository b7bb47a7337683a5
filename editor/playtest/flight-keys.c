#include "flight-keys.h"

#include "base/key-places.h"

LwControl lw_control_of_key(guint key, guint code)
{
    static const struct {
        guint key, other_key, place;
    } keys[LW_CONTROL_COUNT] = {
        [LW_CONTROL_LEFT] = {GDK_KEY_Left, GDK_KEY_KP_Left, LW_KEY_PLACE_A},
        [LW_CONTROL_RIGHT] = {GDK_KEY_Right, GDK_KEY_KP_Right, LW_KEY_PLACE_D},
        [LW_CONTROL_UP] = {GDK_KEY_Up, GDK_KEY_KP_Up, LW_KEY_PLACE_W},
        [LW_CONTROL_DOWN] = {GDK_KEY_Down, GDK_KEY_KP_Down, LW_KEY_PLACE_S},
        [LW_CONTROL_BOOST] = {GDK_KEY_Shift_L, GDK_KEY_Shift_R, G_MAXUINT},
        [LW_CONTROL_HOOK] = {GDK_KEY_space, GDK_KEY_KP_Space, LW_KEY_PLACE_E},
    };
    LwControl control = 0;
    while (control < LW_CONTROL_COUNT && key != keys[control].key && key != keys[control].other_key &&
           code != keys[control].place)
        control++;
    return control;
}
