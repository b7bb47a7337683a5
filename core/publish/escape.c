#include "escape.h"

#include <stdbool.h>
#include <string.h>

static bool is_printable(gunichar c)
{
    bool barred_from_xml = c == 0xfffe || c == 0xffff;
    return c == '\n' || !(g_unichar_iscntrl(c) || barred_from_xml);
}

void lw_append_printable(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(out, is_printable(c) ? c : 0xfffd);
    }
}

void lw_append_line(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    lw_append_printable(out, text);
    g_string_append_c(out, '\n');
}

void lw_append_markup(GString *out, const char *text)
{
    g_autoptr(GString) printable = g_string_new(NULL);
    lw_append_printable(printable, text);
    g_autofree char *escaped = g_markup_escape_text(printable->str, -1);
    g_string_append(out, escaped);
}

void lw_append_element(GString *out, const char *tag, const char *text)
{
    g_string_append_printf(out, "<%s>", tag);
    lw_append_markup(out, text);
    g_string_append_printf(out, "</%.*s>", (int)strcspn(tag, " "), tag);
}

void lw_append_attribute(GString *out, const char *name, const char *text)
{
    g_string_append_printf(out, " %s=\"", name);
    lw_append_markup(out, text);
    g_string_append_c(out, '"');
}

void lw_append_csv(GString *out, const char *text)
{
    g_autoptr(GString) field = g_string_new(NULL);
    lw_append_printable(field, text);
    char first = field->str[strspn(field->str, " \n")];
    if (first && strchr("=+-@", first))
        g_string_prepend_c(field, '\'');
    /* Some spreadsheets split at semicolons. */
    if (!strpbrk(field->str, ",;\"\n")) {
        g_string_append(out, field->str);
        return;
    }
    g_string_replace(field, "\"", "\"\"", 0);
    g_string_append_printf(out, "\"%s\"", field->str);
}

void lw_finish_csv(GString *table)
{
    if (!g_str_is_ascii(table->str))
        g_string_prepend(table, "\xEF\xBB\xBF");
}
