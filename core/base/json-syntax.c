#include "json-syntax.h"

#include "input-limits.h"

#include <glib/gi18n.h>

/* cJSON reads no more of a number than this. */
enum { MAX_NUMBER_LENGTH = 63 };
enum { DOUBLE_DIGITS = 15, MAX_DEPTH = LW_MAX_JSON_DEPTH + LW_JSON_CAMPAIGN_DEPTH };

typedef struct {
    const char *text, *at, *name;
    int values;
    int last_value; /* the scan stops at the start of this one */
    GError **error;
} Scanner;

static int line_of(const char *text, const char *at)
{
    int line = 1;
    for (const char *c = text; c < at; c++)
        line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    return line;
}

static bool fail_as(const Scanner *scanner, LwError code, const char *cause)
{
    if (!scanner->error)
        return false;
    const char *line_start = scanner->at;
    while (line_start > scanner->text && line_start[-1] != '\n' && line_start[-1] != '\r')
        line_start--;
    g_set_error(scanner->error, LW_ERROR, (int)code, "%s:%d:%ld: %s", scanner->name,
                line_of(scanner->text, scanner->at), g_utf8_pointer_to_offset(line_start, scanner->at) + 1,
                cause);
    return false;
}

static bool fail(const Scanner *scanner, const char *cause)
{
    return fail_as(scanner, LW_ERROR_SYNTAX, *scanner->at ? cause : _("the file is cut off here"));
}

static bool fail_limit(const Scanner *scanner, const char *format, int limit)
{
    g_autofree char *cause = g_strdup_printf(format, limit);
    return fail_as(scanner, LW_ERROR_LIMIT, cause);
}

/* Names the usual slips, and otherwise says what was expected. */
static bool unexpected(const Scanner *scanner, const char *expectation)
{
    const char *at = scanner->at;
    if (g_str_has_prefix(at, "//") || g_str_has_prefix(at, "/*") || *at == '#')
        return fail(scanner, _("JSON does not allow comments; remove this one"));
    if (g_str_has_prefix(at, "<<<<<<<"))
        return fail(scanner, _("this is the marker of a merge conflict; resolve it first"));
    if (g_str_has_prefix(at, "NaN") || g_str_has_prefix(at, "Infinity"))
        return fail(scanner, _("JSON does not allow NaN or Infinity"));
    if (*at == '`')
        return fail(scanner, _("this is a Markdown fence, not JSON; remove it"));
    gunichar found = g_utf8_get_char(at);
    if (found == '\'' || (found >= 0x2018 && found <= 0x201D))
        return fail(scanner, _("JSON needs plain double quotes"));
    if (g_unichar_isgraph(found) || found == 0)
        return fail(scanner, expectation);
    g_autofree char *cause = g_strdup_printf(_("there is an invisible character, U+%04X; remove it"), found);
    return fail(scanner, cause);
}

static void skip_space(Scanner *scanner)
{
    while (*scanner->at == ' ' || *scanner->at == '\n' || *scanner->at == '\r' || *scanner->at == '\t')
        scanner->at++;
}

static bool take(Scanner *scanner, char wanted)
{
    if (*scanner->at != wanted)
        return false;
    scanner->at++;
    return true;
}

/* The code unit of a \uXXXX at `at`, or -1. */
static int code_unit(const char *at)
{
    if (at[0] != '\\' || at[1] != 'u')
        return -1;
    int unit = 0;
    for (int i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return -1;
        unit = unit * 16 + g_ascii_xdigit_value(at[i]);
    }
    return unit;
}

static bool scan_escape(Scanner *scanner)
{
    const char *at = scanner->at;
    if (at[1] && strchr("\"\\/bfnrt", at[1])) {
        scanner->at += 2;
        return true;
    }
    int unit = code_unit(at);
    if (unit < 0)
        return fail(scanner, _("this is not an escape that JSON knows; write a backslash as \\\\"));
    bool paired = (unit & 0xFC00) == 0xD800 && (code_unit(at + 6) & 0xFC00) == 0xDC00;
    if (unit == 0 || ((unit & 0xF800) == 0xD800 && !paired))
        return fail(scanner, _("this escape does not stand for a character"));
    scanner->at += paired ? 12 : 6;
    return true;
}

static bool scan_string(Scanner *scanner)
{
    scanner->at++;
    while (!take(scanner, '"')) {
        if ((guchar)*scanner->at < ' ')
            return fail(scanner, _("the text has no closing quote, or holds a raw tab or line break"));
        if (*scanner->at != '\\')
            scanner->at++;
        else if (!scan_escape(scanner))
            return false;
    }
    return true;
}

static bool take_digits(Scanner *scanner)
{
    const char *start = scanner->at;
    while (g_ascii_isdigit(*scanner->at))
        scanner->at++;
    return scanner->at > start;
}

static bool scan_number(Scanner *scanner)
{
    const char *start = scanner->at;
    take(scanner, '-');
    bool good = take(scanner, '0') ? !g_ascii_isdigit(*scanner->at) : take_digits(scanner);
    if (good && take(scanner, '.'))
        good = take_digits(scanner);
    if (good && (take(scanner, 'e') || take(scanner, 'E'))) {
        scanner->at += *scanner->at == '+' || *scanner->at == '-';
        good = take_digits(scanner);
    }
    if (!good)
        return fail(scanner, _("expected a number written like 12, -0.5 or 1e3"));
    if (scanner->at - start > MAX_NUMBER_LENGTH)
        return fail_limit(scanner, _("the number is past the limit of %d characters"), MAX_NUMBER_LENGTH);
    return true;
}

static bool scan_key(Scanner *scanner)
{
    if (g_ascii_isdigit(*scanner->at) && scanner->at[-1] == ',' && g_ascii_isdigit(scanner->at[-2]))
        return fail(scanner, _("JSON needs a decimal point, not a decimal comma"));
    if (*scanner->at != '"')
        return unexpected(scanner, _("expected a key in double quotes"));
    if (!scan_string(scanner))
        return false;
    skip_space(scanner);
    return take(scanner, ':') || unexpected(scanner, _("expected a colon after the key"));
}

static bool scan_value(Scanner *scanner, int depth);

static bool scan_items(Scanner *scanner, int depth)
{
    if (depth == MAX_DEPTH)
        return fail_limit(scanner, _("values are nested past the limit of %d deep"), LW_MAX_JSON_DEPTH);
    char closer = *scanner->at++ == '{' ? '}' : ']';
    skip_space(scanner);
    if (take(scanner, closer))
        return true;
    while (true) {
        if ((closer == '}' && !scan_key(scanner)) || !scan_value(scanner, depth + 1))
            return false;
        skip_space(scanner);
        if (take(scanner, closer))
            return true;
        const char *comma = scanner->at;
        if (!take(scanner, ','))
            return unexpected(scanner,
                              closer == '}' ? _("expected a comma or }") : _("expected a comma or ]"));
        skip_space(scanner);
        if (*scanner->at == closer) {
            scanner->at = comma;
            return fail(scanner, _("JSON does not allow a trailing comma; remove it"));
        }
    }
}

static bool scan_word(Scanner *scanner)
{
    static const char *const words[] = {"true", "false", "null"};
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        gsize same = 0;
        while (words[i][same] && words[i][same] == scanner->at[same])
            same++;
        if (!words[i][same] || !scanner->at[same]) {
            scanner->at += same;
            return !words[i][same] || fail(scanner, NULL);
        }
    }
    return unexpected(scanner, _("expected a number, text in double quotes, true, false, null, { or ["));
}

static bool scan_value(Scanner *scanner, int depth)
{
    skip_space(scanner);
    if (scanner->values++ == scanner->last_value)
        return fail_limit(scanner, _("the file is past the limit of %d values"), LW_MAX_JSON_VALUES);
    char first = *scanner->at;
    if (first == '-' || first == '+' || first == '.' || g_ascii_isdigit(first))
        return scan_number(scanner);
    if (first == '{' || first == '[')
        return scan_items(scanner, depth);
    return first == '"' ? scan_string(scanner) : scan_word(scanner);
}

bool lw_json_find_fault(const char *text, const char *name, GError **error)
{
    Scanner scanner = {
        .text = text, .at = text, .name = name, .last_value = LW_MAX_JSON_VALUES, .error = error};
    skip_space(&scanner);
    if (!*scanner.at)
        return !fail_as(&scanner, LW_ERROR_SYNTAX, _("the file is empty"));
    if (!scan_value(&scanner, 0))
        return true;
    skip_space(&scanner);
    return *scanner.at && !unexpected(&scanner, _("there is more text after the end of the JSON"));
}

int lw_json_find_line(const char *text, int ordinal)
{
    Scanner scanner = {.text = text, .at = text, .last_value = ordinal};
    scan_value(&scanner, 0);
    return line_of(text, scanner.at);
}

char *lw_json_screen(const char *text, gsize length)
{
    g_autoptr(GString) screened = g_string_sized_new(length);
    Scanner scanner = {.text = text, .at = text};
    const char *copied = text;
    int depth = 0;
    for (skip_space(&scanner); *scanner.at;) {
        const char *start = scanner.at;
        bool number = *start == '-' || g_ascii_isdigit(*start);
        if (*start == '"' ? !scan_string(&scanner)
            : number      ? !scan_number(&scanner)
                          : !g_ascii_isgraph(*scanner.at++))
            return NULL;
        if (number && scanner.at - start > DOUBLE_DIGITS) {
            g_string_append_len(screened, copied, start - copied);
            g_string_append_printf(screened, "\"%c%.*s\"", LW_JSON_LONG_NUMBER, (int)(scanner.at - start),
                                   start);
            copied = scanner.at;
        }
        /* cJSON takes far more memory for a value than its text does, so they are counted beforehand. */
        bool opens = *start == '{' || *start == '[';
        depth += opens - (*start == '}' || *start == ']');
        skip_space(&scanner);
        scanner.values += *start == ',' || (opens && *scanner.at != '}' && *scanner.at != ']');
        if (depth > MAX_DEPTH || scanner.values >= LW_MAX_JSON_VALUES)
            return NULL;
    }
    return g_string_free(g_string_append(g_steal_pointer(&screened), copied), false);
}
