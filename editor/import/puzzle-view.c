#include "puzzle-view.h"

#include "common/result-widgets.h"

#include <glib/gi18n.h>

/* In pixels. A stage that does not fit at the least size scrolls with the player. */
enum { LEAST_CELL = 12, MOST_CELL = 56 };

struct _LwPuzzleView {
    GtkBox parent_instance;
    const LwGrid *grid;
    LwBoxPuzzle *puzzle;
    GtkDrawingArea *board;
    GtkLabel *status;
};

G_DEFINE_FINAL_TYPE(LwPuzzleView, lw_puzzle_view, GTK_TYPE_BOX)

/* In a unit square. */
static void draw_cell(cairo_t *cr, const LwPalette *palette, guint8 cell, bool has_player)
{
    lw_set_colour(cr, cell & LW_CELL_WALL ? palette->facade : palette->ground, 1);
    cairo_rectangle(cr, 0, 0, 1, 1);
    cairo_fill(cr);
    if (cell & LW_CELL_BOX) {
        lw_set_colour(cr, palette->capsule, 1);
        cairo_rectangle(cr, 0.12, 0.12, 0.76, 0.76);
        cairo_fill(cr);
    }
    if (has_player) {
        lw_set_colour(cr, palette->ship, 1);
        cairo_arc(cr, 0.5, 0.5, 0.36, 0, 2 * G_PI);
        cairo_fill(cr);
    }
    if (cell & LW_CELL_GOAL) {
        lw_set_colour(cr, cell & LW_CELL_BOX || has_player ? palette->paper : palette->port, 1);
        cairo_set_line_width(cr, 0.1);
        cairo_arc(cr, 0.5, 0.5, 0.2, 0, 2 * G_PI);
        cairo_stroke(cr);
    }
}

static int find_offset(int room, int cells, int size, int player)
{
    if (cells * size <= room)
        return (room - cells * size) / 2;
    return CLAMP(room / 2 - player * size, room - cells * size, 0);
}

static void draw_board(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const LwBoxPuzzle *puzzle = LW_PUZZLE_VIEW(data)->puzzle;
    if (!puzzle)
        return;
    const LwGrid *grid = puzzle->grid;
    int size = CLAMP(MIN(width / grid->columns, height / grid->rows), LEAST_CELL, MOST_CELL);
    int left = find_offset(width, grid->columns, size, puzzle->column),
        top = find_offset(height, grid->rows, size, puzzle->row);
    for (int row = MAX(0, -top / size); row < grid->rows && top + row * size < height; row++) {
        for (int column = MAX(0, -left / size); column < grid->columns && left + column * size < width;
             column++) {
            cairo_save(cr);
            cairo_translate(cr, left + column * size, top + row * size);
            cairo_scale(cr, size, size);
            draw_cell(cr, lw_get_palette(), lw_grid_at(grid, column, row),
                      column == puzzle->column && row == puzzle->row);
            cairo_restore(cr);
        }
    }
}

static void refresh(LwPuzzleView *self)
{
    const LwBoxPuzzle *puzzle = self->puzzle;
    bool solved = lw_box_puzzle_is_solved(puzzle);
    if (solved || puzzle->moves > 0)
        lw_label_printf(self->status,
                        solved ? _("Every box is on a goal! Moves: %d. Pushes: %d.")
                               : _("Moves: %d. Pushes: %d."),
                        puzzle->moves, puzzle->pushes);
    else
        gtk_label_set_text(self->status, _("The arrow keys push one box at a time."));
    lw_set_tone(GTK_WIDGET(self->status), solved ? LW_TONE_GOOD : LW_TONE_PLAIN);
    gtk_widget_queue_draw(GTK_WIDGET(self->board));
}

bool lw_puzzle_view_set_grid(LwPuzzleView *self, const LwGrid *grid)
{
    g_clear_pointer(&self->puzzle, lw_box_puzzle_free);
    self->grid = grid;
    self->puzzle = grid ? lw_box_puzzle_new(grid) : NULL;
    if (self->puzzle)
        refresh(self);
    return self->puzzle != NULL;
}

void lw_puzzle_view_focus(LwPuzzleView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void restart(LwPuzzleView *self)
{
    lw_puzzle_view_set_grid(self, self->grid);
    lw_puzzle_view_focus(self);
}

static gboolean on_key_pressed(LwPuzzleView *self, guint key)
{
    static const guint keys[] = {[LW_NORTH] = GDK_KEY_Up,
                                 [LW_EAST] = GDK_KEY_Right,
                                 [LW_SOUTH] = GDK_KEY_Down,
                                 [LW_WEST] = GDK_KEY_Left};
    for (LwCompass toward = LW_NORTH; self->puzzle && toward <= LW_WEST; toward++) {
        if (key != keys[toward])
            continue;
        if (!lw_box_puzzle_is_solved(self->puzzle) && lw_box_puzzle_move(self->puzzle, toward))
            refresh(self);
        return true;
    }
    return false;
}

static void finalize(GObject *object)
{
    g_clear_pointer(&LW_PUZZLE_VIEW(object)->puzzle, lw_box_puzzle_free);
    G_OBJECT_CLASS(lw_puzzle_view_parent_class)->finalize(object);
}

static void lw_puzzle_view_class_init(LwPuzzleViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/import/puzzle-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LwPuzzleView, board);
    gtk_widget_class_bind_template_child(widget_class, LwPuzzleView, status);
    gtk_widget_class_bind_template_callback(widget_class, restart);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, lw_puzzle_view_focus);
}

static void lw_puzzle_view_init(LwPuzzleView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->board, draw_board, self, NULL);
}
