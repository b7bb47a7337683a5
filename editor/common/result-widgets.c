#include "result-widgets.h"

#include "mission/model/names.h"

#include <glib/gi18n.h>

void lw_label_printf(GtkLabel *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    gtk_label_set_text(label, text);
}

void lw_label_set_or_hide(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

void lw_set_tone(GtkWidget *widget, LwTone tone)
{
    static const char *const classes[] = {
        [LW_TONE_GOOD] = "success", [LW_TONE_WARNING] = "warning", [LW_TONE_BAD] = "error"};
    for (LwTone each = LW_TONE_GOOD; each <= LW_TONE_BAD; each++)
        lw_set_css_class(widget, classes[each], each == tone);
}

const char *lw_tone_icon(LwTone tone)
{
    static const char *const icons[] = {[LW_TONE_PLAIN] = "dialog-information-symbolic",
                                        [LW_TONE_GOOD] = "object-select-symbolic",
                                        [LW_TONE_WARNING] = "dialog-warning-symbolic",
                                        [LW_TONE_BAD] = "dialog-error-symbolic"};
    return icons[tone];
}

LwTone lw_verdict_tone(LwVerdict verdict, bool passed)
{
    if (passed)
        return LW_TONE_GOOD;
    return verdict == LW_VERDICT_PROVED || verdict == LW_VERDICT_LIKELY ? LW_TONE_WARNING : LW_TONE_BAD;
}

static GtkWidget *decoration_new(const char *icon)
{
    return g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                        GTK_ACCESSIBLE_ROLE_PRESENTATION, "valign", GTK_ALIGN_START, NULL);
}

GtkWidget *lw_sentence_new(LwTone tone, const char *text, const char *action_icon)
{
    GtkWidget *sentence = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8),
              *icon = decoration_new(lw_tone_icon(tone));
    lw_set_tone(icon, tone);
    gtk_box_append(GTK_BOX(sentence), icon);
    gtk_box_append(GTK_BOX(sentence), lw_text_new(text, NULL));
    if (action_icon) {
        gtk_box_append(GTK_BOX(sentence), decoration_new(action_icon));
        sentence = g_object_new(GTK_TYPE_BUTTON, "child", sentence, "has-frame", false, NULL);
        lw_set_accessible_name(sentence, text);
    }
    gtk_widget_add_css_class(sentence, "sentence");
    return sentence;
}

GtkWidget *lw_verdict_chip_new(LwVerdict verdict, bool passed)
{
    LwTone tone = lw_verdict_tone(verdict, passed);
    GtkWidget *chip =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *icon = gtk_image_new_from_icon_name(lw_tone_icon(tone));
    lw_set_accessible_name(icon, passed ? _("Passes") : _("Does not pass"));
    gtk_box_append(GTK_BOX(chip), icon);
    gtk_box_append(GTK_BOX(chip), gtk_label_new(lw_verdict_label(verdict)));
    gtk_widget_add_css_class(chip, "verdict-chip");
    lw_set_tone(chip, tone);
    return chip;
}

const char *lw_survey_label(const LwValidation *survey)
{
    if (!survey || (!survey->seal && !survey->proof))
        return NULL;
    return survey->seal ? _("no way through") : survey->proof->gated ? _("gate found") : _("no gate found");
}

void lw_table_set_cell(GtkGrid *table, int column, int row, const char *text)
{
    GtkWidget *label = lw_text_new(text, row == 0      ? "caption-heading"
                                         : column == 0 ? "dim-label"
                                                       : "numeric");
    g_object_set(label, "wrap-mode", PANGO_WRAP_WORD, "hexpand", column == 0, NULL);
    if (column > 0)
        g_object_set(label, "xalign", 1.0, "wrap", false, "justify", GTK_JUSTIFY_RIGHT, NULL);
    gtk_grid_attach(table, label, column, row, 1, 1);
}

void lw_table_clear(GtkGrid *table)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(table)));)
        gtk_grid_remove(table, child);
}
