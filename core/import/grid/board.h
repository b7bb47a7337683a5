/* A Sokoban board as it is written, plain or run-length coded. Both of its file formats have such rows. */
#pragma once

#include "stages.h"

#define LW_BOARD_FLOORS " -_"
#define LW_BOARD_PIECES "#@+$*."
#define LW_BOARD_LETTERS "pPbB"
#define LW_BOARD_CODING "0123456789()|"
#define LW_BOARD_SYMBOLS LW_BOARD_FLOORS LW_BOARD_PIECES LW_BOARD_LETTERS LW_BOARD_CODING
#define LW_BOARD_PLAYERS "@+pP"

typedef struct {
    LwStages *stages;
    GString *rows; /* so far, spelt out, and each ended by a bar */
    int line;      /* of the first */
} LwBoard;

/* `text` has only LW_BOARD_SYMBOLS. */
bool lw_board_add_rows(LwBoard *board, const char *text, int line, GError **error);
/* Makes a stage of the first `length` bytes of the rows. */
LwGrid *lw_board_add_stage(const LwBoard *board, gsize length, GError **error);
/* Fails, naming the character. */
bool lw_board_refuse(const LwBoard *board, gunichar stray, int line, GError **error);
