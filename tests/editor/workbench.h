/* A document with its tools and no window, driven in arena units. */
#pragma once

#include "tools/toolbox.h"

typedef struct {
    LwDocument *document;
    LwToolbox *toolbox;
    const LwMission *mission;
    bool shift, free; /* the keys that are held */
} Workbench;

/* Takes `mission`. */
Workbench workbench_open(LwMission *mission);
/* An arena 44 by 24, with the ship and the port at (5, 12), a capsule at (38, 12), and `members` besides. */
Workbench workbench_new(const char *members);
void workbench_clear(Workbench *bench);

void workbench_press(Workbench *bench, double x, double y);
void workbench_move(Workbench *bench, double x, double y);
void workbench_release(Workbench *bench, double x, double y);
void workbench_click(Workbench *bench, double x, double y);
void workbench_drag(Workbench *bench, double from_x, double from_y, double to_x, double to_y);
/* The first `count` objects of that kind. */
void workbench_select(Workbench *bench, LwKind kind, int count);

/* Compares the digits that would be saved: "x y" for a point, "x y width height" for the rest. */
#define assert_object(bench, kind, index, expected)                                                          \
    G_STMT_START                                                                                             \
    {                                                                                                        \
        g_autofree char *actual = workbench_describe(bench, kind, index);                                    \
        g_assert_cmpstr(actual, ==, expected);                                                               \
    }                                                                                                        \
    G_STMT_END
char *workbench_describe(Workbench *bench, LwKind kind, int index);

/* A gesture with any tool at a random place, which may be cancelled. */
void make_random_gesture(LwToolbox *toolbox, GRand *random);
/* That, or any of the commands on the selection. */
void make_random_edit(LwToolbox *toolbox, GRand *random);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Workbench, workbench_clear)
