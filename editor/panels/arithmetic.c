#include "arithmetic.h"

#include "base/number.h"

enum { DEEPEST_NESTING = 32 };

/* A fault anywhere gives NAN, which the rest of the sum keeps. */
typedef struct {
    const char *at;
    int depth;
} Reader;

static double read_sum(Reader *reader);

static bool take(Reader *reader, const char *sign)
{
    reader->at += strspn(reader->at, " ");
    if (!g_str_has_prefix(reader->at, sign))
        return false;
    reader->at += strlen(sign);
    return true;
}

static double read_number(Reader *reader)
{
    const char *end = reader->at + strspn(reader->at, "0123456789.,");
    if (*end == 'e' || *end == 'E') {
        end += end[1] == '+' || end[1] == '-' ? 2 : 1;
        end += strspn(end, "0123456789");
    }
    g_autofree char *digits = g_strndup(reader->at, end - reader->at);
    double value;
    reader->at = end;
    return lw_number_parse(digits, &value) ? value : NAN;
}

static double read_factor(Reader *reader)
{
    double sign = take(reader, "-") ? -1 : 1;
    if (sign > 0)
        take(reader, "+");
    if (!take(reader, "("))
        return sign * read_number(reader);
    if (++reader->depth > DEEPEST_NESTING)
        return NAN;
    double value = read_sum(reader);
    reader->depth--;
    return take(reader, ")") ? sign * value : NAN;
}

static double read_product(Reader *reader)
{
    double value = read_factor(reader);
    while (isfinite(value)) {
        if (take(reader, "*") || take(reader, "×"))
            value *= read_factor(reader);
        else if (take(reader, "/") || take(reader, "÷"))
            value /= read_factor(reader);
        else
            return value;
    }
    return NAN;
}

static double read_sum(Reader *reader)
{
    double value = read_product(reader);
    while (isfinite(value)) {
        if (take(reader, "+"))
            value += read_product(reader);
        else if (take(reader, "-"))
            value -= read_product(reader);
        else
            return value;
    }
    return NAN;
}

bool lw_arithmetic_evaluate(const char *text, double *value)
{
    if (lw_number_parse(text, value))
        return true;
    g_autofree char *narrow = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    g_autoptr(GString) plain = g_string_new(narrow);
    g_string_replace(plain, "−", "-", 0);
    /* What the minus key gives while a Japanese input method is on. */
    g_string_replace(plain, "ー", "-", 0);
    Reader reader = {plain->str, 0};
    double result = read_sum(&reader);
    /* So that 0.1 + 0.2 - 0.3 is 0. */
    *value = round(result * 1e9) / 1e9 + 0.0;
    return *reader.at == '\0' && isfinite(*value);
}
