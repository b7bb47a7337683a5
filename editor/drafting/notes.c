#include "notes.h"

#include "common/dialogs.h"
#include "common/widgets.h"

#include <glib/gi18n.h>

/* The same in both styles, as paper is. */
enum { PAPER = 0xffee99, PAPER_EDGE = 0x9a7b16, INK = 0x2b2300 };
/* In pixels. */
enum { PADDING = 6, TEXT_SIZE = 11, CORNER = 8 };

/* A line of the inspector's list. */
typedef struct {
    GtkWidget *box, *label, *reveal, *edit;
} Row;

typedef struct {
    LwWorkspace *workspace;
    GtkBox *section;
    GArray *rows;
    GHashTable *papers; /* from a text to its picture, as laying text out is too slow for each frame */
    int density;        /* of those pictures */
    bool shown;

    /* What the open dialog is about. */
    int index;
    LwSpot at;
    GtkEditable *entry;
} Notes;

static void notes_free(void *data)
{
    Notes *self = data;
    g_array_unref(self->rows);
    g_hash_table_unref(self->papers);
    g_free(self);
}

static const LwDrafting *get_drafting(const Notes *self)
{
    return &lw_workspace_get_mission(self->workspace)->drafting;
}

static cairo_surface_t *paint_paper(GtkWidget *canvas, const char *text, int density)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(canvas, text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_absolute_size(font, TEXT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, (LW_NOTE_WIDTH - 2 * PADDING) * PANGO_SCALE);
    pango_layout_set_height(layout, (LW_NOTE_HEIGHT - 2) * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    int height;
    pango_layout_get_pixel_size(layout, NULL, &height);

    cairo_surface_t *paper =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, LW_NOTE_WIDTH * density, LW_NOTE_HEIGHT * density);
    cairo_surface_set_device_scale(paper, density, density);
    cairo_t *cr = cairo_create(paper);
    lw_set_colour(cr, PAPER_EDGE, 1);
    cairo_paint(cr);
    lw_set_colour(cr, PAPER, 1);
    cairo_rectangle(cr, 1, 1, LW_NOTE_WIDTH - 2, LW_NOTE_HEIGHT - 2);
    cairo_fill(cr);
    lw_set_colour(cr, INK, 1);
    /* The corner that is stuck to the map. */
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, CORNER, 0);
    cairo_line_to(cr, 0, CORNER);
    cairo_fill(cr);
    cairo_move_to(cr, PADDING, round((LW_NOTE_HEIGHT - height) / 2.0));
    pango_cairo_show_layout(cr, layout);
    cairo_destroy(cr);
    return paper;
}

static cairo_surface_t *get_paper(Notes *self, const char *text)
{
    GtkWidget *canvas = GTK_WIDGET(self->workspace->canvas);
    int density = gtk_widget_get_scale_factor(canvas);
    if (density != self->density || g_hash_table_size(self->papers) > 2 * LW_MAX_NOTES)
        g_hash_table_remove_all(self->papers);
    self->density = density;
    if (!g_hash_table_contains(self->papers, text))
        g_hash_table_insert(self->papers, g_strdup(text), paint_paper(canvas, text, density));
    return g_hash_table_lookup(self->papers, text);
}

static void draw(cairo_t *cr, const LwViewport *viewport, void *data)
{
    Notes *self = data;
    const LwDrafting *drafting = get_drafting(self);
    bool is_wanted = self->shown || lw_canvas_get_toolbox(self->workspace->canvas)->tool == LW_TOOL_NOTE;
    if (!is_wanted || self->workspace->play_testing)
        return;
    LwView view = lw_viewport_get_view(viewport);
    for (guint i = 0; i < drafting->notes->len; i++) {
        const LwNote *note = lw_drafting_get_note(drafting, i);
        LwPixel at = lw_view_to_pixel(&view, (LwVec){note->x, note->y});
        if (at.x < -LW_NOTE_WIDTH || at.y < -LW_NOTE_HEIGHT || at.x > viewport->width ||
            at.y > viewport->height)
            continue;
        cairo_set_source_surface(cr, get_paper(self, note->text), round(at.x), round(at.y));
        cairo_rectangle(cr, round(at.x), round(at.y), LW_NOTE_WIDTH, LW_NOTE_HEIGHT);
        cairo_fill(cr);
    }
}

static void on_answered(void *data, LwAnswer answer)
{
    Notes *self = data;
    LwDocument *document = self->workspace->document;
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));
    bool keeps = answer == LW_ANSWER_SAFE && *text, is_new = self->index == LW_NEW_NOTE;
    if (answer == LW_ANSWER_CANCEL || (is_new ? !keeps : self->index >= (int)get_drafting(self)->notes->len))
        return;
    const char *step = is_new ? _("Add a Note") : keeps ? _("Edit the Note") : _("Delete the Note");
    LwDrafting *drafting = &lw_document_begin(document, step)->drafting;
    if (is_new)
        lw_drafting_add_note(drafting, text, (float)self->at.on[LW_AXIS_X], (float)self->at.on[LW_AXIS_Y]);
    else if (keeps)
        lw_note_set_text(lw_drafting_get_note(drafting, (guint)self->index), text);
    else
        g_array_remove_index(drafting->notes, (guint)self->index);
    lw_document_commit(document);
}

static void ask_for_text(void *data, int index, LwSpot at)
{
    enum { LONGEST_CHARACTER = 4 };
    Notes *self = data;
    bool is_new = index == LW_NEW_NOTE;
    if (is_new && get_drafting(self)->notes->len >= LW_MAX_NOTES) {
        g_autofree char *message =
            g_strdup_printf(_("%s: a mission can have at most %d"), _("Notes"), LW_MAX_NOTES);
        lw_window_toast(self->workspace->window, message);
        return;
    }
    const char *text = is_new ? "" : lw_drafting_get_note(get_drafting(self), (guint)index)->text;
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", true, "width-chars", 40, NULL);
    gtk_entry_set_max_length(GTK_ENTRY(entry),
                             MAX(LW_MAX_NAME_BYTES / LONGEST_CHARACTER, (int)g_utf8_strlen(text, -1)));
    lw_set_accessible_name(entry, _("Text of the note"));
    self->entry = GTK_EDITABLE(entry);
    self->index = index;
    self->at = at;
    LwQuestion question = {is_new ? _("Add a Note") : _("Edit the Note"),
                           _("Notes are saved, but not exported."), .risky = is_new ? NULL : _("Delete"),
                           .safe = _("Save"), .field = entry};
    lw_dialog_ask(GTK_WINDOW(self->workspace->window), &question, on_answered, self);
}

static void edit_note(void *data, int index)
{
    ask_for_text(data, index, (LwSpot){0});
}

static void reveal_note(void *data, int index)
{
    const Notes *self = data;
    const LwNote *note = lw_drafting_get_note(get_drafting(self), (guint)index);
    lw_canvas_reveal(self->workspace->canvas, lw_rect_around((LwVec){note->x, note->y}, 0));
}

static void add_row(Notes *self)
{
    Row row = {gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), lw_text_new("", NULL),
               lw_icon_button_new("find-location-symbolic", ""),
               lw_icon_button_new("document-edit-symbolic", "")};
    lw_button_connect_indexed(row.reveal, reveal_note, self, (int)self->rows->len);
    lw_button_connect_indexed(row.edit, edit_note, self, (int)self->rows->len);
    gtk_box_append(GTK_BOX(row.box), row.label);
    gtk_box_append(GTK_BOX(row.box), row.reveal);
    gtk_box_append(GTK_BOX(row.box), row.edit);
    gtk_box_append(self->section, row.box);
    g_array_append_val(self->rows, row);
}

static void show_text(const Row *row, const char *text)
{
    if (g_str_equal(gtk_label_get_label(GTK_LABEL(row->label)), text))
        return;
    g_autofree char *reveal = g_strdup_printf(_("Go to “%s”"), text),
                    *edit = g_strdup_printf(_("Edit “%s”"), text);
    gtk_label_set_label(GTK_LABEL(row->label), text);
    lw_icon_button_set_name(row->reveal, reveal);
    lw_icon_button_set_name(row->edit, edit);
}

/* Rows are kept, as making them all afresh would stall each edit that moves the notes. */
static void refresh(Notes *self)
{
    const LwDrafting *drafting = get_drafting(self);
    guint count = drafting->notes->len;
    gtk_widget_set_visible(GTK_WIDGET(self->section), count > 0);
    while (self->rows->len < count)
        add_row(self);
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = &g_array_index(self->rows, Row, i);
        gtk_widget_set_visible(row->box, i < count);
        if (i < count)
            show_text(row, lw_drafting_get_note(drafting, i)->text);
    }
}

static void show_notes(void *data, int shown)
{
    Notes *self = data;
    self->shown = shown;
    lw_canvas_refresh(self->workspace->canvas);
}

void lw_notes_attach(LwWorkspace *workspace)
{
    static const LwCommand command = {"show-notes",     N_("Notes"), NULL,
                                      LW_GROUP_OVERLAY, show_notes,  .kind = LW_COMMAND_TOGGLE_ON};
    Notes *self = g_new(Notes, 1);
    *self = (Notes){
        workspace, GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2)), g_array_new(false, false, sizeof(Row)),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)cairo_surface_destroy),
        .shown = true};
    gtk_box_append(self->section, lw_text_new(_("Notes"), "heading"));
    g_object_set_data_full(G_OBJECT(self->section), "notes", self, notes_free);
    lw_window_add_to_slot(workspace->window, LW_SLOT_INSPECTOR_END, GTK_WIDGET(self->section));
    lw_window_add_commands(workspace->window, &command, 1, self);
    lw_canvas_add_overlay(workspace->canvas, draw, self);
    LwToolbox *toolbox = lw_canvas_get_toolbox(workspace->canvas);
    toolbox->note_clicked = ask_for_text;
    toolbox->note_data = self;
    lw_workspace_connect(workspace, workspace->document, "state-changed", G_CALLBACK(refresh), self);
    refresh(self);
}
