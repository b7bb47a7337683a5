/* Which of the lines between Sokoban boards are their titles. */
#pragma once

#include <glib.h>

typedef struct LwSokTitles LwSokTitles;

LwSokTitles *lw_sok_titles_new(void);
void lw_sok_titles_free(LwSokTitles *titles);
/* Call these in the file's order: for each line that is no row, blank ones too, and for each board. */
void lw_sok_titles_take_text(LwSokTitles *titles, const char *line);
void lw_sok_titles_take_board(LwSokTitles *titles);
/* Once the whole file is taken. NULL if that board has no title. */
char *lw_sok_titles_dup(const LwSokTitles *titles, guint board);

/* What follows "KEY:" on the line, in any letter case; or NULL. */
const char *lw_sok_value_of(const char *line, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSokTitles, lw_sok_titles_free)
