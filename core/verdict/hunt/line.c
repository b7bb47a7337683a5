#include "line.h"

LwWaypoint lw_line_get_point(const GArray *line, float distance)
{
    const LwWaypoint *points = (const LwWaypoint *)line->data;
    if (distance <= 0)
        return points[0];
    for (guint i = 1; i < line->len; i++) {
        float length = lw_distance(points[i - 1].at, points[i].at);
        if (distance < length)
            return (LwWaypoint){lw_lerp(points[i - 1].at, points[i].at, distance / length), points[i].power};
        distance -= length;
    }
    return points[line->len - 1];
}

void lw_line_append_part(GArray *line, const GArray *whole, float from, float to)
{
    const LwWaypoint *points = (const LwWaypoint *)whole->data;
    LwWaypoint first = lw_line_get_point(whole, from), last = lw_line_get_point(whole, to);
    g_array_append_val(line, first);
    float distance = 0;
    for (guint i = 1; i + 1 < whole->len; i++) {
        distance += lw_distance(points[i - 1].at, points[i].at);
        if (distance > from && distance < to)
            g_array_append_val(line, points[i]);
    }
    g_array_append_val(line, last);
}
