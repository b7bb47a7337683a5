/* Coordinates in which a gust blows toward growing y, and a capsule heads toward growing x. */
#pragma once

#include "box.h"

typedef struct {
    LwPoint origin;            /* on the map */
    LwCompass heading, toward; /* at right angles */
} LwFrame;

static inline double lw_point_along(LwPoint point, LwCompass way)
{
    return lw_compass_sign(way) * (lw_compass_is_along_x(way) ? point.x : point.y);
}

static inline LwPoint lw_frame_point(LwFrame frame, LwPoint on_map)
{
    LwPoint offset = {on_map.x - frame.origin.x, on_map.y - frame.origin.y};
    return (LwPoint){lw_point_along(offset, frame.heading), lw_point_along(offset, frame.toward)};
}

static inline LwPoint lw_frame_point_on_map(LwFrame frame, LwPoint point)
{
    LwPoint offset = {lw_compass_sign(frame.heading) * point.x, lw_compass_sign(frame.toward) * point.y};
    offset = lw_point_swapped(offset, lw_compass_is_along_x(frame.toward));
    return (LwPoint){frame.origin.x + offset.x, frame.origin.y + offset.y};
}

static inline LwBox lw_frame_box(LwFrame frame, LwBox on_map)
{
    return lw_box_spanning(lw_frame_point(frame, (LwPoint){on_map.x0, on_map.y0}),
                           lw_frame_point(frame, (LwPoint){on_map.x1, on_map.y1}));
}

static inline LwBox lw_frame_box_on_map(LwFrame frame, LwBox box)
{
    return lw_box_spanning(lw_frame_point_on_map(frame, (LwPoint){box.x0, box.y0}),
                           lw_frame_point_on_map(frame, (LwPoint){box.x1, box.y1}));
}
