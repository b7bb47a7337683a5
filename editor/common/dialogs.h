/* Every dialog is shown from here. Each is modal, closes on Escape, and goes when its parent does. */
#pragma once

#include <adwaita.h>

/* A plain window round `content`, with a header bar unless `title` is NULL. */
GtkWindow *lw_dialog_new(const char *title, GtkWidget *content);
void lw_dialog_present(GtkWindow *dialog, GtkWindow *parent);

typedef enum { LW_ANSWER_CANCEL, LW_ANSWER_RISKY, LW_ANSWER_SAFE } LwAnswer;

/* All text is plain, and translated. All but `heading` may be NULL. */
typedef struct {
    const char *heading, *body;
    const char *cancel; /* "Cancel" unless it is given */
    const char *risky;  /* the button that loses something */
    const char *safe;   /* the default button; with none, the default is to cancel */
    GtkWidget *field;   /* under the body, with the focus; it can still be read in `answered` */
} LwQuestion;

/* `answered`, which may be NULL, is called at most once: not if the dialog is destroyed, as with its parent.
 */
GtkWindow *lw_dialog_ask(GtkWindow *parent, const LwQuestion *question,
                         void (*answered)(void *data, LwAnswer answer), void *data);
